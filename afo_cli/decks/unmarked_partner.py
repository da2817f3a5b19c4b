"""Tells when many cards are off-colour only because the list does not mark a second commander."""

from collections.abc import Iterator

from afo_cli.cards.card import Card
from afo_cli.decks.deck import Deck, DeckEntry, known
from afo_cli.decks.identity import color_fit
from afo_cli.decks.pairs import is_pair, may_be_a_commander
from afo_cli.decks.problem import Problem, counted, listing

_FEW = 3  # cards that are off-colour even so


def unmarked_partner(deck: Deck, identity: str, strays: list[Card]) -> tuple[list[Problem], list[Card]]:
    """Returns one problem, if that is the likely cause, and the cards that it does not explain."""
    (leader,) = known(deck.commanders)
    options = list(_partners(leader, deck, strays))
    fewest = min([len(left) for _, left in options], default=len(strays))
    if fewest > _FEW or 2 * fewest >= len(strays):
        return [], strays
    best = [(entry, left) for entry, left in options if len(left) == fewest]
    entry, left = best[0]
    names = tuple(dict.fromkeys([entry.full_name for entry, _ in best]))
    explained = sorted({card.name for card in strays} - {card.name for card in left})
    message = (
        f"{leader.name} is the only commander, which leaves {counted(len(explained), 'card')} outside"
        f" the deck's colour identity ({identity or 'C'}): {listing(explained, most=3)}."
    )
    fix = f"If {listing(names, 'or')} is your second commander, mark it so, or name both with --commander."
    return [Problem("color-identity", message, fix, "903.5c", entry.full_name, entry.line, names)], left


def _partners(leader: Card, deck: Deck, strays: list[Card]) -> Iterator[tuple[DeckEntry, list[Card]]]:
    """Yields each entry that could lead beside this card, with the cards that would still be off-colour."""
    for entry in deck.cards:
        if (card := entry.card) and card != leader and may_be_a_commander(card) and is_pair(leader, card):
            yield entry, color_fit([leader, card], strays).strays
