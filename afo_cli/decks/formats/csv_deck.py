"""Tables with a header row: CSV with any usual separator, and Markdown."""

import csv

from afo_cli.decks.decklist import COMMANDER, COMPANION, LEFT_OUT, MAIN, SIDEBOARD, Decklist, Line, count_from
from afo_cli.decks.formats.card_line import LONGEST_LINE, name_and_zone
from afo_cli.decks.formats.columns import Header
from afo_cli.decks.formats.headings import heading_kind, zone_of_categories
from afo_cli.errors import BadInput

_FLAGS = {"commander": COMMANDER, "companion": COMPANION, "sideboard": SIDEBOARD, "maybeboard": LEFT_OUT}
_OTHER_BOARDS = frozenset(["acquire", "maybe"])  # as headings, one is a card and the other unclear
_YES = frozenset(["true", "yes", "y", "x", "1", "1.0", "wahr", "vrai", "commander"])


def read_csv(text: str, header: Header) -> Decklist:
    lines = text.split("\n")
    deck = Decklist()
    deck.ordered = deck.has_main_heading = True
    deck.title = " ".join(lines[: header.number - 1]).strip(header.separator + ' "')
    body = [line + "\n" for line in lines[header.number :]]
    rows = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    try:
        for row in rows:
            _read_row(deck, header.number + rows.line_num, row, header)
    except csv.Error as error:
        raise BadInput(f"broken CSV on line {header.number + rows.line_num}: {error}") from None
    return deck


def _read_row(deck: Decklist, number: int, row: list[str], header: Header) -> None:
    if not any(map(str.isalnum, "".join(row))) or row[0].startswith(("#", "//")):
        return
    place, extra = header.columns["name"], len(row) - header.width
    if extra > 0 and header.separator == "," and row[-1]:  # a name's own comma, typed without quotes
        row[place : place + extra + 1] = [", ".join(row[place : place + extra + 1])]
    cells = {role: row[place].strip() for role, place in header.columns.items() if place < len(row)}
    written = cells.get("name", "")[:LONGEST_LINE]
    if "\n" in written:
        raise BadInput(f"a card name runs over several lines, up to line {number}: is a quote not closed?")
    if not written:
        first = next(filter(str.strip, row))
        if not heading_kind(first):
            deck.add(Line(number, None, header.separator.join(row)[:LONGEST_LINE], MAIN))
        return
    if heading_kind(written) or cells.get("count", "").lower() == "total":
        return  # the header again, or a total
    name, marked = name_and_zone(written)
    flagged = [zone for role, zone in _FLAGS.items() if cells.get(role, "").lower() in _YES]
    boards = cells.get("board", "").lower().split(",")
    zone = flagged[0] if flagged else marked or zone_of_categories(boards, _OTHER_BOARDS)
    deck.add(Line(number, count_from(cells.get("count"), number), name, zone, written))
