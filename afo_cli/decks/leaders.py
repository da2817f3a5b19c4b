"""Finds who can lead a set of cards, alone or in a pair."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from afo_cli.cards.card import Card
from afo_cli.colors import WUBRG, in_order
from afo_cli.decks.identity import color_fit
from afo_cli.decks.pairs import is_background, is_pair, may_be_a_commander
from afo_cli.errors import Refused


class Leaders(NamedTuple):
    commanders: tuple[Card, ...]
    identity: str  # with any colour that has to be chosen
    among_cards: bool  # each of them is one of the cards to lead


def leaders_of(cards: list[Card], candidates: list[Card], beside: Card | None = None) -> list[Leaders]:
    """Returns who can lead the cards: those among them first, then by fewest colours, number and rank.

    A pair is there only if neither can do it alone; or, with `beside`, if that card is one of the two.
    """
    needed = in_order("".join([card.identity for card in cards]))
    if beside:
        found = _leading([(beside, card) for card in candidates if card.name != beside.name], cards, needed)
    else:
        found = _leading([(card,) for card in candidates if card.leads], cards, needed)
        alone = {each.commanders[0] for each in found}
        pairing = [card for card in candidates if _may_pair(card) and card not in alone]
        found += _leading(combinations(sorted(pairing, key=is_background), 2), cards, needed)
    return sorted(found, key=lambda leaders: _merit(leaders, needed if cards else WUBRG))


def _leading(lineups: Iterable[tuple[Card, ...]], cards: list[Card], needed: str) -> list[Leaders]:
    """Returns the lineups that can lead the cards, which have the `needed` colours."""
    names = {card.name for card in cards}
    found = []
    for lineup in lineups:
        has_the_colors = not needed.strip("".join([card.identity for card in lineup]))
        may_fit = has_the_colors or any(card.chooses_color or card.rulebreaker for card in lineup)
        if may_fit and (len(lineup) == 1 or is_pair(*lineup)):
            fit = color_fit(list(lineup), [] if has_the_colors else cards)
            if not fit.strays:
                found.append(Leaders(lineup, fit.identity, names.issuperset(card.name for card in lineup)))
    return found


def require_lineup(commanders: list[Card]) -> None:
    """Refuses cards that cannot lead together. A lone Background passes, as a pair may be sought for it."""
    for card in commanders:
        if not may_be_a_commander(card):
            raise Refused(f"{card.name} cannot be a commander")
    if len(commanders) > 2 or (len(commanders) == 2 and not is_pair(*commanders)):
        raise Refused(f"{' and '.join([card.name for card in commanders])} cannot lead a deck together")


def _may_pair(card: Card) -> bool:
    return bool(card.pairings) or is_background(card) or card.is_a("Doctor")


def _merit(leaders: Leaders, needed: str) -> tuple[bool, int, int, int]:
    played = sum([card.rank for card in leaders.commanders])
    return not leaders.among_cards, len(set(leaders.identity + needed)), len(leaders.commanders), played
