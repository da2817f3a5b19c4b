"""Spreadsheets: .xlsx and .ods."""

from afo_cli.decks.deck import COMMANDER, DOUBTFUL
from afo_cli.decks.reading.columns import Row
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline
from afo_cli.decks.reading.tables import read_table
from afo_cli.decks.reading.text import TextReader
from afo_cli.decks.reading.words import OWN, heading_role
from afo_cli.decks.reading.workbook import sheets_in

_FEW_ROWS = 5


def read_archive(data: bytes, lookup: Lookup) -> Outline:
    sheets = sheets_in(data)
    hidden = [sheet.name for sheet in sheets if sheet.hidden]
    source: list[str] = []
    tables: dict[str, list[Row]] = {}
    for name, _, rows in sheets:
        filled, last = dict(rows), rows[-1][0] if rows else 0
        # The rows of later sheets are numbered on from the first's.
        tables[name] = [(len(source) + number, filled.get(number, [])) for number in range(1, last + 1)]
        source += ["\t".join(filter(None, cells))[:LONGEST_LINE] for _, cells in tables[name]]
    reader = TextReader(source, lookup)
    outline = reader.outline
    for name, table in tables.items():
        if table:
            outline.title += f" {name}"
            if len(tables) > 1:
                role = DOUBTFUL if name in hidden else heading_role(name)
                # Above a whole list, Commander is the format.
                outline.open(
                    None, name, OWN if role == COMMANDER and len(table) > _FEW_ROWS else role, level=1
                )
            if max(sum(map(bool, cells)) for _, cells in table) < 2 or not read_table(table, outline, lookup):
                reader.read(table[0][0] - 1, table[-1][0])
    return outline
