"""Finds where each colour of a card's identity comes from (903.4)."""

from collections.abc import Iterator
from functools import cache

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.cards.record import BulkRecord, Face, faces_of, symbols, without_reminders
from afo_cli.colors import LAND_COLORS, in_order


def color_sources(card: Card, index: CardIndex) -> dict[str, str]:
    """Returns for each colour, in WUBRG order, the first thing on the card that brings it."""
    # The cost comes first and explains most cards, which spares reading their records.
    by_cost = " // " not in card.name and _sources_in_cost(card.mana_cost, card.identity)
    return dict(by_cost) if by_cost else _sources_in_record(index.record(card))


@cache
def _sources_in_cost(cost: str, identity: str) -> dict[str, str]:
    """Returns the source of each colour, or nothing unless the cost has them all."""
    if not set(identity) <= set(cost):
        return {}
    return _sources_in_record({"mana_cost": cost, "color_identity": list(identity)})


def _sources_in_record(record: BulkRecord) -> dict[str, str]:
    found: dict[str, str] = {}
    for place, face in enumerate(faces_of(record)):
        for color, source in _sources(face, f"{face.get('name')}'s" if place else "its"):
            found.setdefault(color, source)
    for color in record.get("color_indicator", ()):
        found.setdefault(color, "its colour indicator")
    if record.get("abridged"):
        otherwise = "its rules text or colour indicator"
    else:
        otherwise = "the cards that meld into it" if record.get("layout") == "meld" else "its rules text"
    return {color: found.get(color, otherwise) for color in in_order(record.get("color_identity", ()))}


def _sources(face: Face, whose: str) -> Iterator[tuple[str, str]]:
    text = without_reminders(face.get("oracle_text", ""))
    for place, written in (("mana cost", face.get("mana_cost", "")), ("rules text", text)):
        for symbol in symbols(written):
            for color in symbol.split("/"):
                yield color, f"{{{symbol}}} in {whose} {place}"
    for color in face.get("color_indicator", ()):
        yield color, f"{whose} colour indicator"
    for word in face.get("type_line", "").split():
        if word in LAND_COLORS:
            yield LAND_COLORS[word], f"{whose} land type {word}"
