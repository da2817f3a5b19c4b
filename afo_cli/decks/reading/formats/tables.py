"""Reads a table: CSV, a spreadsheet's sheet, or one in Markdown."""

import csv
import re
from collections.abc import Iterator

from afo_cli.decks.deck import DeckEntry, Zone
from afo_cli.decks.reading.formats.columns import MAX_COLUMNS, Columns, Row, card_in, is_header
from afo_cli.decks.reading.lines.card_line import CardLine, read_name
from afo_cli.decks.reading.lines.exported import bare_name
from afo_cli.decks.reading.lines.keys import read_key
from afo_cli.decks.reading.lines.markup import without_markup
from afo_cli.decks.reading.lines.numbers import count_from, digits_in
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup, is_name_like
from afo_cli.decks.reading.outline import (
    FLAT,
    MAX_CARD_LINES,
    Group,
    Outline,
    OutlinePart,
    perhaps_a_card,
    several_decks,
    too_many_cards,
)
from afo_cli.decks.reading.words import exact_role, heading_role, usual_role, word_key
from afo_cli.errors import BadInput

_COMMENT = r"//|#(?!\d|N/A|[A-Z/0]+[!?])"  # not a row's number, nor a spreadsheet's error
_TITLE_ROWS = 20
_MOST_STRAYS = 20
_TOTALS = ("total", "totals", "sum", "totalcards", "grandtotal")


def read_csv(
    lines: list[str], separator: str, parted: list[str], sampled: int, lookup: Lookup
) -> Outline | None:
    """Reads the lines as a table, if the `parted` ones of a sample are regular or hold a header."""
    widths = [line.count(separator) for line in parted]
    is_regular = 2 * widths.count(min(widths)) > len(widths) and len(parted) > 0.8 * sampled
    if not is_regular and not any(is_header(line.split(separator)) for line in parted):
        return None
    outline = Outline()
    outline.source = lines
    return outline if read_table(list(_csv_rows(lines, separator)), outline, lookup) else None


def _csv_rows(lines: list[str], separator: str) -> Iterator[Row]:
    rows = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        for cells in rows:
            yield rows.line_num, cells
    except csv.Error as error:
        raise BadInput(f"broken CSV on line {rows.line_num}: {error}") from None


def read_pipe_table(lines: list[str], first: int, outline: Outline, lookup: Lookup) -> bool:
    """Reads lines that all hold a `|`, from line `first` on, and tells whether they were a table."""
    rows = list(enumerate(map(_pipe_cells, lines), first))
    header = rows[0][1]
    is_ruled = len(lines) > 1 and not lines[1].strip("|-:+ ")
    if not is_ruled and not is_header(header) and not lines[0].startswith("|"):
        return False
    around = outline.part.heading
    outline.resume(around, is_block=is_ruled)
    if is_ruled and len(rows) > 2 and not any(_filled(cells) for _, cells in rows[2:]):
        _read_pictures(lines[2:], first + 2, header, outline.part, lookup)
    elif not read_table(rows, outline, lookup, has_header=is_ruled):
        # A single row of facts has each under its key.
        facts = [(first + 2, list(pair)) for pair in zip(header, rows[-1][1], strict=False)]
        for row in facts if len(rows) == 3 and "commander" in map(exact_role, header) else rows:
            _key_or_text(row, outline, lookup)
    outline.resume(around)
    return True


def _read_pictures(
    lines: list[str], first: int, header: list[str], part: OutlinePart, lookup: Lookup
) -> None:
    """Reads a grid of cards' pictures by the words that stand for them, with any count above each column."""
    for number, line in enumerate(lines, first):
        for cell, above in zip(line.removeprefix("|").split("|"), header, strict=False):
            if name := cell.partition("![")[2].partition("]")[0]:
                read_name(name, lookup, count_from(digits_in(above), first)).add_to(part, number)


def _pipe_cells(line: str) -> list[str]:
    return list(map(without_markup, re.split(r"(?<!\\)\|", line.removeprefix("|"), maxsplit=MAX_COLUMNS)))


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _key_or_text(row: Row, outline: Outline, lookup: Lookup) -> None:
    number, words = row[0], _filled(row[1])
    line = ": ".join([word.rstrip(":") for word in words])
    if len(words) > 2 or not read_key(number, line, outline, lookup):
        outline.part.text[number] = " | ".join(words)


def read_table(rows: list[Row], outline: Outline, lookup: Lookup, has_header: bool = False) -> bool:
    """Reads the rows into the outline, if they are a table of cards, and tells whether they were."""
    rows = [row for row in rows if any(map(str.isalnum, "".join(row[1])))]
    if len(rows) > MAX_CARD_LINES + _TITLE_ROWS:
        raise too_many_cards()
    start = _first_after_the_header(rows, lookup, has_header)
    body = [row for row in rows[start:] if not re.match(_COMMENT, row[1][0])]
    columns = Columns(rows[start - 1][1] if start else [], body, lookup)
    if not (places := columns.of_names()):
        return False
    if columns.names_several_decks():
        raise several_decks()
    for row in rows[: max(start - 1, 0)]:
        outline.title += " " + " ".join(_filled(row[1]))
        _key_or_text(row, outline, lookup)
    table = _TableReader(columns, outline, lookup)
    if len(places) == 1:
        table.read(places[0])
    elif len(columns.holding("name")) > 1 and not outline.is_document:
        raise BadInput("the table has several columns of card names: put all cards in one")
    else:
        table.read_side_by_side(places, rows[start - 1][0] if start else None)
    return True


def _first_after_the_header(rows: list[Row], lookup: Lookup, has_header: bool) -> int:
    """Returns 0 if there is none. A header in unknown words is the row above the first card or number."""
    top = [cells for _, cells in rows[:_TITLE_ROWS]]
    if headers := [place for place, cells in enumerate(top) if is_header(cells)]:
        return headers[0] + 1
    if has_header and top:
        return 1
    for place, cells in enumerate(top):
        if any(card_in(cell, lookup) or digits_in(cell) for cell in cells[:MAX_COLUMNS]):
            return place if place and len(_filled(top[place - 1])) > 1 else 0
    return 0


class _TableReader:
    def __init__(self, columns: Columns, outline: Outline, lookup: Lookup) -> None:
        self._columns, self._outline, self._lookup = columns, outline, lookup
        self._level = max(outline.part.heading.level, FLAT)

    def read_side_by_side(self, places: list[int], line: int | None) -> None:
        """Reads each column as a list of its own, under its header, with any counts to its left or right."""
        columns, around = self._columns, self._outline.part.heading
        if len(columns.rows) * len(places) > MAX_CARD_LINES:
            raise too_many_cards()
        self._level += 1
        side = -1 if columns.is_numbers(places[0] - 1) else 1
        for place in places:
            words = columns.header[place]
            role = around.role if not words or exact_role(words) == "main" else heading_role(words)
            self._outline.open(line, words or around.words, role, self._level)
            beside = place + side
            counts = columns.cells(beside) if columns.is_numbers(beside) else [""] * len(columns.rows)
            for (number, _), name, count in zip(columns.rows, columns.cells(place), counts, strict=True):
                self._read_cell(number, name, digits_in(count))
        self._outline.resume(around)

    def read(self, place: int) -> None:
        """Reads a table that has a row for each card, and its names in this column."""
        columns, outline = self._columns, self._outline
        if outline.is_document and heading_role(columns.header[place]) == "set aside":
            outline.open(None, columns.header[place], "set aside", self._level + 1)
        if not outline.is_document:
            self._join_names(place)
        names = columns.cells(place)
        self._lookup.index.find_all([bare_name(name[:LONGEST_NAME]) for name in names])
        for number, card in columns.strays(place)[:_MOST_STRAYS]:
            entry = DeckEntry(number, 1, card.name, card, "main", counted=False)
            fix = "Move it into the column of names, or give its column a header."
            stray = Group([entry], "unsure", f"{card.name}, which stands beside the table", fix)
            outline.part.doubts.append(stray)
        rows = zip(columns.rows, names, self._counts(names), columns.zones(), columns.notes(), strict=True)
        for row, name, count, zone, note in rows:
            # A column that states the zone beats a note.
            is_noted = note and not zone and note != name and card_in(name, self._lookup)
            self._read_row(row, f"{name} ({note})" if is_noted else name, count, zone)

    def _join_names(self, place: int) -> None:
        """Mends the names whose own comma was typed without quotes."""
        columns = self._columns
        for _, cells in columns.rows:
            extra = len(cells) - columns.width if cells[-1] else 0
            if not any(columns.header) and self._lookup.card(", ".join(cells[place : place + 2])):
                extra = 1
            if extra > 0:
                cells[place : place + extra + 1] = [", ".join(cells[place : place + extra + 1])]

    def _counts(self, names: list[str]) -> list[str]:
        place, unclear = self._columns.of_counts(names)
        for other in unclear:
            column = f"'{header[:40]}'" if (header := self._columns.header[other]) else str(other + 1)
            fix = "Keep one column of counts, and head it Quantity."
            self._outline.part.doubt_count(f"the column {column} as counts", fix)
        return [""] * len(names) if place is None else self._columns.cells(place)

    def _read_row(self, row: Row, name: str, count: str, zone: Zone | None) -> None:
        number, filled = row[0], _filled(row[1])
        if "\n" in name:
            message = f"a card name runs over several lines, up to line {number}: is a quote not closed?"
            raise BadInput(message)
        if filled == _filled(self._columns.header) or word_key(filled[0]) in _TOTALS:
            return
        if len(filled) == 1:
            self._read_cell(number, filled[0], "", may_head=bool(self._columns.holding("count")))
        elif name:
            self._read_cell(number, name, count, zone)
        elif count and len(filled) > 2 and not usual_role(filled[0]):
            self._read_cell(number, " ".join(filled), "", zone)  # a card whose name is missing
        else:
            self._outline.part.text[number] = " ".join(filled)

    def _read_cell(
        self, number: int, name: str, count: str, zone: Zone | None = None, may_head: bool = False
    ) -> None:
        part = self._outline.part
        if not (name := without_markup(name)):
            return
        if count and (digits_in(count) or not self._outline.is_document):
            cards = self._counted(name, count_from(count, number), number, zone or part.zone)
        else:
            cards = read_cards(f"{name}; {count}" if count else name, self._lookup, number, zone or part.zone)
        if cards[0].is_a_card or not self._read_no_card(number, name, bool(count), may_head):
            stated = None if zone in ("main", "set aside") and part.zone != "main" else zone
            for card in cards:
                card._replace(zone=stated or card.zone).add_to(part, number)

    def _counted(self, cell: str, count: int | None, number: int, zone: Zone) -> list[CardLine]:
        """Returns one card with its copies, or a category's cards if the count is how many they are."""
        one = read_name(cell, self._lookup, count)
        if one.card and not one.unexplained and not one.is_remarked:
            return [one]
        cards = read_cards(cell, self._lookup, number, zone)
        return cards if len(cards) > 1 and sum([card.copies or 1 for card in cards]) == count else [one]

    def _read_no_card(self, number: int, words: str, is_counted: bool, may_head: bool) -> bool:
        """Reads a cell as a heading, a key or text, and tells whether it was one."""
        outline = self._outline
        if (role := usual_role(words)) and not (is_counted and role == "set aside"):  # Cut is a card too
            outline.open(number, words, role, self._level)
        elif is_counted:
            return False
        elif words.isdecimal() or not is_name_like(bare_name(words)):
            _key_or_text((number, [words]), outline, self._lookup)
        elif may_head and not self._lookup.is_misspelt(words):
            doubt = perhaps_a_card(DeckEntry(number, 1, words, None, "main", counted=False))
            outline.open(number, words, heading_role(words), self._level).doubts.append(doubt)
        else:
            return read_key(number, words, outline, self._lookup)
        return True
