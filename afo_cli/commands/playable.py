"""afo card --commander."""

from collections.abc import Sequence
from typing import NamedTuple

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.decks import checks
from afo_cli.decks.deck import Deck, Entry
from afo_cli.decks.problem import Problem
from afo_cli.decks.report import verdict_on


class Playable(NamedTuple):
    commanders: list[str]
    verdict: str
    problems: list[Problem]


def playable(index: CardIndex, card: Card, commanders: Sequence[str]) -> Playable:
    """Holds the card and the commanders to every check that needs no whole deck."""
    leaders = [index.require(name) for name in commanders]
    entries = [Entry(None, 1, each.name, each, "", True) for each in [*leaders, card]]
    deck = Deck(entries, entries[:-1], [])
    needed = (checks.commanders, checks.pairing, checks.legality, checks.color_identity)
    problems = [problem for check in needed for problem in check(deck, checks.Format(index))]
    return Playable([leader.name for leader in leaders], verdict_on(problems), problems)
