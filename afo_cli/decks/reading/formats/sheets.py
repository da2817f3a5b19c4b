"""Reads the sheets of a spreadsheet, each as a table or as a list of lines."""

from afo_cli.decks.reading.formats.tables import read_table
from afo_cli.decks.reading.formats.text import TextReader
from afo_cli.decks.reading.formats.workbook import Sheet, sheets_in
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline
from afo_cli.decks.reading.words import HeadingRole, heading_role

_FEW_ROWS = 5


def read_sheets(data: bytes, lookup: Lookup) -> Outline:
    """Returns the outline of a spreadsheet. The rows of later sheets are numbered on from the first's."""
    sheets = [sheet for sheet in sheets_in(data) if sheet.rows]
    source: list[str] = []
    starts = []
    for sheet in sheets:
        starts.append(len(source))
        lines = {number: "\t".join(filter(None, cells))[:LONGEST_LINE] for number, cells in sheet.rows}
        source += [lines.get(number, "") for number in range(1, max(lines) + 1)]
    reader = TextReader(source, lookup)
    outline = reader.outline
    for sheet, start in zip(sheets, starts, strict=True):
        outline.title += f" {sheet.name}"
        if len(sheets) > 1:
            outline.open(None, sheet.name, _role_of(sheet), level=1)
        rows = [(start + number, cells) for number, cells in sheet.rows]
        has_columns = any(sum(map(bool, cells)) > 1 for _, cells in rows)
        if not has_columns or not read_table(rows, outline, lookup):
            reader.read(start, rows[-1][0])
    return outline


def _role_of(sheet: Sheet) -> HeadingRole:
    role = "set aside" if sheet.hidden else heading_role(sheet.name)
    # Above a whole list, Commander is the format.
    return "own" if role == "commander" and len(sheet.rows) > _FEW_ROWS else role
