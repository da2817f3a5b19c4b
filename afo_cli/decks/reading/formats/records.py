"""Reads a deck of lists and maps, in which each key is a heading: an export, or a home-made file."""

import re
from itertools import compress, islice
from typing import Any

from afo_cli.decks.deck import known
from afo_cli.decks.league import is_a_house_file
from afo_cli.decks.reading.formats.fields import as_record, fields, name_in, value_at, zone_in
from afo_cli.decks.reading.formats.notations import Records
from afo_cli.decks.reading.lines.card_line import read_name
from afo_cli.decks.reading.lines.exported import bare_name, leading_count
from afo_cli.decks.reading.lines.numbers import count_from, kind_of_numbers
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup
from afo_cli.decks.reading.outline import (
    ABOVE_THE_DECK,
    LONGEST_LINE,
    MAX_CARD_LINES,
    Heading,
    Outline,
    several_decks,
)
from afo_cli.decks.reading.words import exact_role, heading_role, key_role, usual_role
from afo_cli.errors import BadInput

_SAMPLE = 10
_MAX_VALUES = 50_000
_BRACKET_KEYS = ("bracket", "Bracket", "edhBracket")  # the last is Archidekt's
_WRAPPERS = ("data", "decks", "boards", "entries", "converted Deck", "meta", "metadata", "info")


def read_records(records: Records, outline: Outline, lookup: Lookup, level: int = 0) -> None:
    """Reads the records into the outline, with their keys as headings below this level."""
    if isinstance(records.data, dict) and is_a_house_file(records.data):
        raise BadInput("it is a house file, not a deck")
    _RecordReader(records.notation, outline, lookup, level).read(records.data, level)
    if _holds_several_decks(outline):
        raise several_decks()


def _holds_several_decks(outline: Outline) -> bool:
    """Tells whether different commanders stand in different maps, or each of the owner's keys has its own."""
    parts = [part for part in outline.parts if part.entries and not part.heading.is_aside]
    marked = {part.heading.parent: part.entries[0].card for part in parts if part.zone == "commander"}
    tops: dict[Heading, bool] = {}
    for part in parts:
        top = part.heading.chain[-1]
        tops[top] = tops.get(top) or any(card.leads for card in known(part.entries))
    is_each_led = all(is_led and top.role == "own" for top, is_led in tops.items())
    return len(set(marked.values())) > 1 if marked else len(tops) > 1 and is_each_led


class _RecordReader:
    def __init__(self, notation: str, outline: Outline, lookup: Lookup, top: int) -> None:
        self.outline = outline
        self._top = top
        self._notation, self._lookup = notation, lookup
        self._is_included: dict[str, bool] = {}
        self._values = 0

    def read(self, value: Any, level: int) -> None:
        """Reads whatever stands under the heading of this level."""
        self._values += len(value) if isinstance(value, list | dict) else 1
        if self._values > _MAX_VALUES:
            limit = f"{_MAX_VALUES:,} keys and items outside the cards' records"
            raise BadInput(f"more than the limit of {limit}")
        if isinstance(value, str):
            self._read_text(value, level)
        elif isinstance(value, list):
            self._read_list([as_record(item) for item in value], level)
        elif isinstance(value, dict):
            self._read_map(value, level)

    def _read_text(self, text: str, level: int) -> None:
        lines = [line.strip() for line in text.splitlines()[:MAX_CARD_LINES] if line.strip()]
        role = self.outline.part.heading.role
        is_a_list = len(lines) > 1 or leading_count(text)[0] or role not in ("own", "notes")
        if is_a_list and self._lists_cards(lines):
            self._read_list(lines, level)
        elif lines and self.outline.part.zone in ABOVE_THE_DECK:
            self._add(text)
        elif lines:
            self._pass_over(text)

    def _pass_over(self, text: str) -> None:
        self.outline.other_text.append(f"{self.outline.part.heading.words}: {text}"[:LONGEST_LINE])

    def _read_list(self, items: list[Any], level: int) -> None:
        sections = [item for item in items if self._is_section(item)]
        if sections:
            self._read_sections(sections, level)
            items = [item for item in items if not self._is_section(item)]
        if self._is_for_cards(items) or self._lists_cards(items):
            self._add_all(items, level)
        else:
            for item in items:
                self._pass_over(str(item))

    def _read_sections(self, sections: list[Any], level: int) -> None:
        around = self.outline.part.heading
        are_titled = len(sections) > 1 or level > self._top
        for section in sections:
            if are_titled:
                self._open(str(name_in(section) or value_at(section, "category") or "section"), level + 1)
            self.read(section, level + 1 if are_titled else level)
        self.outline.resume(around)

    def _is_for_cards(self, items: list[Any]) -> bool:
        """Tells whether the items are cards even if none is known, by their heading or by their counts."""
        heading = self.outline.part.heading
        if heading.words:
            return heading.role not in ("own", "notes", "tokens", "summary")
        return any(fields(item, "count") and name_in(item) for item in items[:_SAMPLE])

    def _is_section(self, item: Any) -> bool:
        """Tells whether an item holds lists of cards, and is not itself a card's record."""
        if not isinstance(item, dict) or isinstance(value_at(item, "cards"), list | dict):
            return isinstance(item, dict | list) and bool(item)
        is_a_card = fields(item, "count") or "raw_text" in item or self._is_card(name_in(item))
        lists = [value for value in item.values() if isinstance(value, list)]
        holds_sections = any(value_at(inner, "cards") for items in lists for inner in items)
        return not is_a_card and (holds_sections or any(map(self._lists_cards, lists)))

    def _read_map(self, found: dict[Any, Any], level: int) -> None:
        is_a_record = level > self._top and name_in(found) and not self._is_section(found)
        if is_a_record and (self.outline.part.zone in ABOVE_THE_DECK or fields(found, "count")):
            self._add(found)
        elif self._is_map_of_cards(found):
            records = [self._record_of(str(name), value) for name, value in found.items()]
            self._add_all(records, level)
        else:
            self._read_keys(found, level)

    def _is_map_of_cards(self, found: dict[Any, Any]) -> bool:
        """Tells whether each key stands for a card: `"Opt": 1`, or `"Opt": {"quantity": 1}`."""
        sample = islice(found.values(), _SAMPLE)
        if any(isinstance(value, list) or self._is_section(value) for value in sample):
            return False
        records = [self._record_of(str(key), value) for key, value in found.items() if not key_role(str(key))]
        are_counted = all(fields(record, "count") for record in records) and self._is_for_cards([])
        return 2 * len(records) > len(found) and (are_counted or self._lists_cards(records))

    def _record_of(self, name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return value if name_in(value) else value | {"name": name}
        is_a_number = isinstance(value, int | float) and not isinstance(value, bool)
        is_a_count = is_a_number or (isinstance(value, str) and not value.strip("xX× 0123456789"))
        return {"name": name, "count": value if is_a_count else None}

    def _read_keys(self, found: dict[Any, Any], level: int) -> None:
        # Archidekt says which categories are outside the deck.
        if isinstance(categories := found.get("categories"), list):
            for category in categories:
                self._is_included[str(value_at(category, "name"))] = value_at(category, "includedInDeck")
        around = self.outline.part.heading
        for key, value in found.items():
            is_cover = key == "main" and ("mainboard" in found or "boards" in found)  # Moxfield's picture
            if key in _BRACKET_KEYS and isinstance(value, str | int):
                self.outline.bracket = self.outline.bracket or str(value)
            if value and isinstance(value, str | list | dict) and not is_cover:
                self._read_key(_words_of(key), value, level)
                self.outline.resume(around)

    def _read_key(self, words: str, value: Any, level: int) -> None:
        is_text = isinstance(value, str)
        if is_text and key_role(words) == "title" and "\n" not in value and not leading_count(value)[0]:
            self.outline.title = self.outline.title or value[:LONGEST_LINE]
        elif not is_text and (words in _WRAPPERS or (words == "cards" and level > self._top)):
            self.read(value, level)
        else:
            self._open(words, level + 1)
            self.read(value, level + 1)

    def _open(self, words: str, level: int) -> None:
        role = "notes" if key_role(words) == "metadata" else heading_role(words)
        self.outline.open(None, words[:LONGEST_NAME], role, level)

    def _is_card(self, text: str) -> bool:
        return bool(self._lookup.card(bare_name(leading_count(text[:LONGEST_NAME])[1]).partition(" - ")[0]))

    def _lists_cards(self, items: list[Any]) -> bool:
        """Tells whether most of the first items are cards, or any item is a card with a count."""
        names = [name_in(as_record(item)) for item in items[:_SAMPLE]]
        names = [name for name in names if not usual_role(name)]
        if 2 * len(list(filter(self._is_card, names))) > len(names):
            return True
        counted = [item for item in items if fields(item, "count") or leading_count(name_in(item))[0]]
        return any(self._is_card(name_in(item)) for item in counted[:MAX_CARD_LINES])

    def _add_all(self, items: list[Any], level: int) -> None:
        self._lookup.index.find_all([name_in(item)[:LONGEST_NAME] for item in items])
        numbers = self._bare_numbers(items)
        for item, number in zip(items, numbers, strict=True):
            name = name_in(item)
            is_bare = not fields(item, "count") and not self._lookup.card(name)
            if is_bare and (role := usual_role(name) if isinstance(item, str) else exact_role(name)):
                self.outline.open(None, name, role, max(level, 1))
            elif name:
                self._add(item | {"count": number} if number else item)
            elif item and "raw_text" not in str(item)[:LONGEST_LINE] and fields(item, "count"):
                raise BadInput(f"{self._notation}, but not a deck: an entry has no card name")

    def _bare_numbers(self, items: list[Any]) -> list[int | None]:
        """Returns each record's `number` or the like, if these are counts and not collectors' numbers."""
        found = [next((one for one in fields(item, "number") if type(one) is int), None) for item in items]
        if any(found) and not any(fields(item, "count") for item in compress(items, found)):
            cards = [self._lookup.card(name_in(item)) for item in items]
            kind = kind_of_numbers([number or 1 for number in found], cards)
            if kind == "counts":
                return found
            if kind == "unclear":
                self.outline.part.doubt_count("the cards' numbers as counts", "Call the counts `quantity`.")
        return [None] * len(items)

    def _add(self, item: Any) -> None:
        name, part = name_in(item), self.outline.part
        counts = [count for one in fields(item, "count") if (count := count_from(one, None)) is not None]
        if len(set(counts)) > 1:
            part.doubt_count(f"the second count of {name[:60]}", "Keep one count.")
        if counts:
            cards = [read_name(name, self._lookup, counts[0])]
        else:
            cards = read_cards(name, self._lookup, None, part.zone)
        for card in cards:
            card._replace(is_remarked=False).add_to(part, None, zone_in(item, self._is_included))


def _words_of(key: Any) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", str(key)[:LONGEST_NAME])
