"""afo card, identity and banned."""

from collections.abc import Sequence
from typing import NamedTuple

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.cards.record import Record


class CardPage(NamedTuple):
    card: Card
    record: Record
    rulings: list[tuple[str, str]]


def card_page(index: CardIndex, name: str) -> CardPage:
    card = index.require(name)
    return CardPage(card, index.record(card), index.rulings(card))


def cards_named(index: CardIndex, words: Sequence[str]) -> list[Card]:
    """A card for each word; or one, if they are the words of a name typed without quotes."""
    if len(words) > 1 and not all(index.find_all(words)):
        whole = " ".join(words)
        if index.find(whole) or index.find_loosely(whole):
            return [index.require(whole)]
    return [index.require(word) for word in words]
