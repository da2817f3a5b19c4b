"""A row for each deck, for a spreadsheet."""

import csv
import io

from afo_cli.decks.problem import UNREADABLE
from afo_cli.decks.report import Report
from afo_cli.render.brackets import bracket_doubt
from afo_cli.render.problems import GUESSES

_HEADER = (
    "deck verdict commanders companion identity size lowest_bracket game_changers problems details"
    " player doubts guesses declared_bracket"
)
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_lines(reports: list[Report]) -> list[str]:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for report in reports:
        row = [
            report.deck,
            report.verdict,
            " + ".join(report.commanders),
            report.companion,
            report.identity,
            report.size,
            None if report.verdict == UNREADABLE else report.lowest_bracket,
            " | ".join(report.standing.game_changers),
            len(report.problems),
            " | ".join([f"{problem.code}: {problem.message}" for problem in report.problems]),
            report.player,
            "" if report.verdict == UNREADABLE else bracket_doubt(report.standing),
            GUESSES.get(report.found_by),
            report.declared_bracket,
        ]
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return [_HEADER.replace(" ", ","), *out.getvalue().split("\n")[:-1]]


def _as_text(cell: str) -> str:
    """Returns the cell with an apostrophe before each formula, also before one after a semicolon."""
    cell = cell.replace("\n", " ").replace("\r", " ").replace("\t", " ")
    pieces = [
        f"'{piece}" if piece.lstrip(' "').startswith(_FORMULA_STARTS) else piece for piece in cell.split(";")
    ]
    return ";".join(pieces)
