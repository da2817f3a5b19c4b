"""Writes rows as CSV, in which no text can be taken for a formula."""

import csv
import io
from collections.abc import Iterable

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def spreadsheet_lines(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> list[str]:
    """Returns a line with the columns' names, and one for each row."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return [",".join(columns), *out.getvalue().split("\n")[:-1]]


def _as_text(cell: str) -> str:
    """Returns the cell with an apostrophe before each formula, also before one after a semicolon."""
    cell = cell.replace("\n", " ").replace("\r", " ").replace("\t", " ")
    pieces = [
        f"'{piece}" if piece.lstrip(' "').startswith(_FORMULA_STARTS) else piece for piece in cell.split(";")
    ]
    return ";".join(pieces)
