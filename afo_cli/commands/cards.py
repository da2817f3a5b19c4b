"""afo card, identity and banned."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.cards.record import Record

if TYPE_CHECKING:
    from afo_cli.decks.problem import Problem


class CardPage(NamedTuple):
    card: Card
    record: Record
    rulings: list[tuple[str, str]]


class Playable(NamedTuple):
    commanders: list[str]
    verdict: str
    problems: "list[Problem]"


def card_page(index: CardIndex, name: str) -> CardPage:
    card = index.require(name)
    return CardPage(card, index.record(card), index.rulings(card))


def playable(index: CardIndex, card: Card, commanders: Sequence[str]) -> Playable:
    """Holds the card and the commanders to every check that needs no whole deck."""
    from afo_cli.decks import checks
    from afo_cli.decks.deck import Deck, Entry
    from afo_cli.decks.report import verdict_on

    leaders = [index.require(name) for name in commanders]
    entries = [Entry(None, 1, each.name, each, "", True) for each in [*leaders, card]]
    deck = Deck(entries, entries[:-1], [])
    needed = (checks.commanders, checks.pairing, checks.legality, checks.color_identity)
    problems = [problem for check in needed for problem in check(deck, checks.Format(index))]
    return Playable([leader.name for leader in leaders], verdict_on(problems), problems)


def cards_named(index: CardIndex, words: Sequence[str]) -> list[Card]:
    """A card for each word; or one, if they are the words of a name typed without quotes."""
    if len(words) > 1 and not all(index.find_all(words)):
        whole = " ".join(words)
        if index.find(whole) or index.find_loosely(whole):
            return [index.require(whole)]
    return [index.require(word) for word in words]
