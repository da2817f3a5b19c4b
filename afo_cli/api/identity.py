"""Finds the colour identity of some cards."""

from collections.abc import Sequence
from contextlib import closing

from afo_cli.cards.card import Card
from afo_cli.cards.color_sources import color_sources
from afo_cli.cards.index import CardIndex
from afo_cli.cards.store import open_index
from afo_cli.colors import in_order
from afo_cli.home import Home
from afo_cli.record import Record


class Identity(Record):
    colors: str  # such as URG, or C
    cards: list[tuple[Card, dict[str, str]]]  # each with where its colours come from


def color_identity(home: Home, names: Sequence[str]) -> Identity:
    with closing(open_index(home)) as index:
        cards = [(card, color_sources(card, index)) for card in cards_named(index, names)]
    return Identity(in_order("".join([card.identity for card, _ in cards])) or "C", cards)


def cards_named(index: CardIndex, words: Sequence[str]) -> list[Card]:
    """Returns a card for each word; or one, if they are the words of a name typed without quotes."""
    if len(words) > 1 and not all(index.find_all(words)):
        whole = " ".join(words)
        if index.find(whole) or index.find_loosely(whole) or index.nicknamed(whole):
            return [index.require(whole)]
    return [index.require(word) for word in words]
