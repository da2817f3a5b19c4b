"""Tells what went into a deck and out of it."""

from collections import Counter
from typing import NamedTuple

from afo_cli.decks.deck import Deck


class Copies(NamedTuple):
    card: str
    copies: int


def in_and_out(old: Deck, new: Deck) -> tuple[list[Copies], list[Copies]]:
    """Returns the cards that were added, and those removed. The companion counts; a sideboard does not."""
    spellings: dict[str, str] = {}
    before, after = _copies(old, spellings), _copies(new, spellings)
    return _sorted(after - before), _sorted(before - after)


def _copies(deck: Deck, spellings: dict[str, str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in deck.with_companions:
        copies[spellings.setdefault(entry.full_name.casefold(), entry.full_name)] += entry.copies
    return copies


def _sorted(copies: Counter[str]) -> list[Copies]:
    return [Copies(name, copies[name]) for name in sorted(copies, key=str.casefold)]
