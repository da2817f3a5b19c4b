"""Describes the fields of Scryfall's bulk records that afo reads, and reads their text."""

import re
from typing import TypedDict

_THIS = r"[Tt]his (?:creature|artifact|enchantment|land|planeswalker|battle|permanent|spell|card|[A-Z]\w+)\b"
# A short name, here \0, that is part of another word or name, or is a type: "a Gideon planeswalker".
_NOT_ITSELF = r"(?<=\w)\0|\0(?=\w| [A-Z]| planeswalker)|(?:(?<=named )|(?<=\ba )|(?<=each ))\0"


class Face(TypedDict, total=False):
    oracle_id: str
    name: str
    flavor_name: str
    printed_name: str
    mana_cost: str
    type_line: str
    oracle_text: str
    colors: list[str]
    color_indicator: list[str]
    power: str
    toughness: str
    loyalty: str
    defense: str


class Legalities(TypedDict, total=False):
    commander: str


class BulkRecord(Face, total=False):
    layout: str
    cmc: float
    color_identity: list[str]
    card_faces: list[Face]
    legalities: Legalities
    game_changer: bool | None
    keywords: list[str]
    produced_mana: list[str]
    edhrec_rank: int
    released_at: str
    digital: bool
    set_type: str
    promo_types: list[str]
    # A ruling has these, and shares only oracle_id with a card.
    source: str
    published_at: str
    comment: str
    # A starter card has this, as its text is only the lines that bear on deck building.
    abridged: bool


def faces_of(record: BulkRecord) -> list[Face]:
    return record.get("card_faces") or [record]


def without_reminders(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text) if "(" in text else text


def own_text(face: Face) -> str:
    """Returns the rules text with `~` for the card's name, a legend's short name, and "this creature"."""
    name, text = face.get("name") or "~", face.get("oracle_text", "")
    short = _short_name(name, face.get("type_line", ""), text)
    text = text.replace(name, "~")
    if short:
        text = re.sub(_NOT_ITSELF, lambda _: short, text.replace(short, "\0")).replace("\0", "~")
    return re.sub(_THIS, "~", text)


def _short_name(name: str, type_line: str, text: str) -> str:
    """Returns what a legend's text may call it: Edgar for Edgar Markov, but not Sliver for Sliver Queen."""
    if "Legendary" not in type_line:
        return ""
    short = name.partition(",")[0] if "," in name else re.split(" (?:and )?the | of ", name)[0]
    if short != name:
        return short
    if name in text or not re.search("Creature|Planeswalker", type_line):
        return ""
    words = name.split()
    starts = [" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)]
    no_names = ["The", *type_line.split()] if "Creature" in type_line else ["The"]
    return next((start for start in starts if start in text and start not in no_names), "")


def symbols(cost: str) -> list[str]:
    """Returns the symbols of a cost: `2` and `R/G` for `{2}{R/G}`."""
    return [part.partition("}")[0] for part in cost.split("{")[1:]]
