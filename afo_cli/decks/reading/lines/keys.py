"""Reads lines of the form `Key: value`, such as `Commander: Name` and `Ramp: Sol Ring, Mind Stone`."""

import re

from afo_cli.decks.deck import DeckEntry, Zone, known
from afo_cli.decks.reading.lines.exported import leading_count
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lookup import Lookup, has_capitals, is_name_like
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, FLAT, Outline
from afo_cli.decks.reading.words import exact_role, heading_role, key_role, usual_role

_NOBODY = ("none", "n/a", "no", "-", "—", "tbd", "null")
_KEY = r"\D[^ ]*(?: \(\d+\)\.?)?"


def read_keys(number: int, line: str, outline: Outline, lookup: Lookup) -> bool:
    """Reads a line of one key or several, whose colon may be a dash. Tells whether it was one."""
    pieces = re.split(" [|·•] ", line) if line.count(":") > 1 else []
    if len(pieces) > 1 and key_role(line.partition(":")[0]) in ("title", "metadata", *ABOVE_THE_DECK):
        for piece in pieces:
            read_key(number, piece, outline, lookup)
        return True
    if (":" in line or "=" in line) and read_key(number, line, outline, lookup):
        return True
    mended = with_a_colon(line, lookup)
    return bool(mended) and read_key(number, mended, outline, lookup)


def with_a_colon(line: str, lookup: Lookup) -> str:
    """Returns `Commander - Name` or `Lands (3) A, B, C` with its colon, and nothing for other lines."""
    key = found[0] if (found := re.match(_KEY, line)) else ""
    value = line[len(key) :].lstrip(" -–—")
    role = usual_role(key) if value else None
    if not role or lookup.opening_card(line):
        return ""
    cards = read_cards(value, lookup, None, "commander" if role == "commander" else "main")
    first = cards[0].card
    return f"{key}: {value}" if first and (first.leads if role == "commander" else len(cards) > 1) else ""


def read_key(
    number: int | None, line: str, outline: Outline, lookup: Lookup, in_comment: bool = False
) -> bool:
    """Reads one key with its value, and tells whether the line was one."""
    key, _, value = line.replace("=", ":", 1).partition(":")
    key, value = key.strip(), value.strip(" \t*_")
    if not value or not _may_be_a_key(key):
        return False
    role = key_role(key)
    if role == "title" and outline.part.zone == "commander" and lookup.card(value):
        role = "commander"
    if role in ("title", "metadata") and not _lists_a_card(value, lookup):
        _note_about_the_deck(key, value, outline)
        return True
    if value.removesuffix(" cards").isdecimal():
        return False
    if zone := next((zone for zone in ABOVE_THE_DECK if zone == role), None):
        _read_commanders(number, value, zone, outline, lookup, in_comment)
        return True
    return not in_comment and _read_list(number, key, value, outline, lookup)


def _may_be_a_key(words: str) -> bool:
    return "[" not in words and bool(not leading_count(words)[0] or exact_role(words))


def _note_about_the_deck(key: str, value: str, outline: Outline) -> None:
    """Keeps the deck's title or its bracket, if the key gives one."""
    if key_role(key) == "title" and not outline.part.entries:
        outline.title = value
    elif key.lower() == "bracket":
        outline.bracket = outline.bracket or value


def _lists_a_card(value: str, lookup: Lookup) -> bool:
    """Tells whether the value begins with a count and a card's name, which no key may hide."""
    count, rest = leading_count(value)
    return bool(count) and len(count) < 3 and bool(lookup.card(rest.partition(",")[0]) or lookup.card(rest))


def entries_named(text: str, zone: Zone, lookup: Lookup, line: int | None = None) -> list[DeckEntry]:
    """Returns the card, or the two commanders, that a key's value or an option names."""
    cards = read_cards(text, lookup, line, zone)
    return [card._replace(zone=zone).entry(line, zone) for card in cards]


def _read_commanders(
    number: int | None, value: str, zone: Zone, outline: Outline, lookup: Lookup, in_comment: bool
) -> None:
    if value.partition(" (")[0].lower().rstrip(".") in _NOBODY:
        return
    entries = entries_named(value, zone, lookup, number)
    is_a_sentence = not entries[0].card and (value.endswith(".") or not has_capitals(value))
    if is_a_sentence and (card := lookup.opening_card(value)) and card.leads:
        entries = entries_named(card.name, zone, lookup, number)
    are_names = all(_may_be_a_name(entry.name, lookup) for entry in entries if not entry.card)
    if in_comment or outline.part.heading.is_aside or not are_names:
        outline.hints += entries if len(known(entries)) == len(entries) else []
    elif leading_count(value)[0]:
        outline.part.entries += entries
    else:
        outline.named += entries


def _may_be_a_name(words: str, lookup: Lookup) -> bool:
    """Tells a card that the data lacks from the story in `Background: I built this for a league`."""
    return is_name_like(words) and (" " not in words or has_capitals(words) or lookup.is_misspelt(words))


def _read_list(number: int | None, key: str, value: str, outline: Outline, lookup: Lookup) -> bool:
    """Reads a heading that has its cards on the same line, and tells whether the line was one."""
    has_a_count = _lists_a_card(value, lookup)
    is_a_card = not exact_role(key) and (lookup.card(key) or lookup.card(f"{key}: {value}"))
    if not is_name_like(key) or (is_a_card and (" " in key or not has_a_count)):
        return False
    cards = read_cards(value, lookup, number, "main")
    if not cards[0].card or not (len(cards) > 1 or has_a_count or key_role(key) or key.endswith("(1)")):
        return False
    around = outline.part.heading
    part = outline.open(number, key, heading_role(key), max(around.level, FLAT) + 1)
    for card in cards:
        card._replace(is_remarked=True).add_to(part, number)
    outline.resume(around)
    return True
