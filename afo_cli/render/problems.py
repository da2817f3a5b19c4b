"""A deck's verdict and problems, for one deck and for a league alike."""

from collections.abc import Sequence

from afo_cli.decks.problem import Problem, counted
from afo_cli.decks.report import Report
from afo_cli.render.page import Page, one_line, paint
from afo_cli.render.verdicts import COLORS


def headline(report: Report) -> str:
    problems = f": {counted(len(report.problems), 'problem')}" if report.problems else ""
    verdict = paint(report.verdict.upper(), "bold", COLORS[report.verdict])
    return f"{verdict}  {one_line(report.deck)}{problems}"


def has_unread_notes(report: Report) -> bool:
    """Whether more went unread than a sideboard or the like."""
    return any(part.why != "another board" for part in report.passed_over)


def problem_lines(problems: Sequence[Problem], page: Page) -> list[str]:
    lines = []
    for problem in problems:
        where = ", ".join(
            [f"{what} {it}" for what, it in [("line", problem.line), ("rule", problem.rule)] if it]
        )
        lines.append(f"  {paint(problem.code, 'bold')}" + (f"  {paint(where, 'dim')}" if where else ""))
        lines.append(page.wrap(f"{problem.message} {problem.fix}", "    "))
    return lines
