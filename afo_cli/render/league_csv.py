"""Writes a row for each deck, for a spreadsheet."""

from afo_cli.decks.report import Report
from afo_cli.render.brackets import shown_bracket
from afo_cli.render.problems import GUESSES
from afo_cli.render.spreadsheet import spreadsheet_lines

_HEADER = (
    "deck verdict commanders companion identity size lowest_bracket game_changers problems details"
    " player doubts guesses declared_bracket"
)


def csv_lines(reports: list[Report]) -> list[str]:
    return spreadsheet_lines(_HEADER.split(), map(_row, reports))


def _row(report: Report) -> list[object]:
    bracket = shown_bracket(report)
    return [
        report.deck,
        report.verdict,
        " + ".join(report.commanders),
        report.companion,
        report.identity,
        report.size,
        bracket.lowest,
        " | ".join(report.standing.game_changers),
        len(report.problems),
        " | ".join([f"{problem.code}: {problem.message}" for problem in report.problems]),
        report.player,
        bracket.doubt,
        GUESSES.get(report.found_by),
        report.declared_bracket,
    ]
