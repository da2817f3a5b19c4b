"""Reads a text list. Runs of plain card lines and the usual headings are read here, at speed."""

from collections import Counter
from functools import cached_property
from itertools import repeat

from afo_cli.decks.deck import DeckEntry, Zone
from afo_cli.decks.reading.lines.exported import bare_name, exported_zone, has_marks, last_tags
from afo_cli.decks.reading.lines.text_lines import TextLines
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline
from afo_cli.decks.reading.words import exact_role
from afo_cli.errors import BadInput
from afo_cli.light_typing import TYPE_CHECKING

if TYPE_CHECKING:
    from afo_cli.decks.reading.lines.odd_lines import OddLines

MAX_LINES = 40_000
_COUNTS = {f"{count}{times}": count for count in range(1, 101) for times in ("", "x")}
_new_entry = tuple.__new__  # Entry's own constructor takes three times as long


def lines_of(text: str) -> list[str]:
    lines = text.split("\n", MAX_LINES + 1)
    if len(lines) > MAX_LINES + 1:
        raise BadInput(f"more than the limit of {MAX_LINES:,} lines")
    return lines


def read_text_list(text: str, lookup: Lookup) -> Outline:
    reader = TextReader(lines_of(text), lookup, has_marks=has_marks(text))
    reader.read(0, len(reader.lines))
    return reader.outline


class TextReader(TextLines):
    def __init__(self, source: list[str], lookup: Lookup, has_marks: bool = True) -> None:
        super().__init__(source, lookup)
        counts, _, names = zip(*map(str.partition, self.lines or [""], repeat(" ")), strict=True)
        self._copies = list(map(_COUNTS.get, counts))
        self._names = [name if copies else "" for copies, name in zip(self._copies, names, strict=True)]
        self._zones: dict[int, Zone] = {}  # of the lines that are marked with one
        if has_marks:
            self._take_marks_off()
        self._cards = lookup.index.find_all(self._names)
        self._no_table_before = 0

    def _take_marks_off(self) -> None:
        """Leaves the bare name of each line that has only an exporter's marks, and none on the others."""
        tags = Counter([tag for written in self._names for tag in last_tags(written)])
        # A tag that several cards have is a category, whatever it is named like.
        cards_as_tags = {tag for tag, lines in tags.items() if lines == 1 and self.lookup.card(tag)}
        for place, written in enumerate(self._names):
            name = bare_name(written)
            if len(name) < len(written):
                zone = exported_zone(written[len(name) :]) if len(written) < LONGEST_LINE else None
                hides_a_card = cards_as_tags and not cards_as_tags.isdisjoint(last_tags(written))
                self._names[place] = name if zone and not hides_a_card else ""
                if zone and zone != "main":
                    self._zones[place] = zone

    def read(self, start: int, end: int) -> None:
        """Reads the lines from one place up to another."""
        cards = enumerate(self._cards[start:end], start)
        for place in [place for place, card in cards if not card or card.extra]:
            if place >= start:
                self._add_cards(start, place)
                start = self._read_other_line(place, end)
        self._add_cards(start, end)

    def _read_other_line(self, place: int, end: int) -> int:
        """Reads a line that is no plain card, or the table that it begins. Returns where to go on."""
        line = self.lines[place]
        if not line:
            self.after_break |= self.step == 1 or place % 2 == 0
        elif line.isalpha() and (role := exact_role(line)) and not self.lookup.card(line):
            self.open(place + 1, line, role)
        elif "|" in line and not line[0].isdecimal() and (last := self._read_table(place, end)):
            return last
        else:
            self._odd_lines.read(place + 1)
        return place + 1

    def _read_table(self, place: int, end: int) -> int | None:
        """Reads the table with bars that begins here, if one does, and returns where it ends."""
        from afo_cli.decks.reading.formats.tables import read_pipe_table

        if place < self._no_table_before:
            return None
        last = next((below for below in range(place, end) if "|" not in self.lines[below]), end)
        self._no_table_before = last
        return last if read_pipe_table(self.lines[place:last], place + 1, self.outline, self.lookup) else None

    @cached_property
    def _odd_lines(self) -> "OddLines":
        from afo_cli.decks.reading.lines.odd_lines import OddLines

        return OddLines(self)

    def _add_cards(self, start: int, end: int) -> None:
        if start >= end:
            return
        part, run = self.outline.part, slice(start, end)
        self.before_a_card()
        zones = map(self._zones.get, range(start, end), repeat(part.zone))
        numbers = range(start + 1, end + 1)
        fields = zip(numbers, self._copies[run], self._names[run], self._cards[run], zones, repeat(True))
        part.entries += map(_new_entry, repeat(DeckEntry), fields)
