"""A deck's verdict and problems, for one deck and for a league alike."""

from collections.abc import Sequence

from afo_cli.decks.problem import Problem, counted
from afo_cli.decks.report import Report
from afo_cli.views.terminal import paint, wrap
from afo_cli.views.verdicts import COLORS


def headline(report: Report) -> str:
    problems = f": {counted(len(report.problems), 'problem')}" if report.problems else ""
    return f"{paint(report.verdict.upper(), 'bold', COLORS[report.verdict])}  {report.deck}{problems}"


def problem_lines(problems: Sequence[Problem]) -> list[str]:
    lines = []
    for problem in problems:
        where = ", ".join(
            [f"{what} {it}" for what, it in [("line", problem.line), ("rule", problem.rule)] if it]
        )
        lines.append(f"  {paint(problem.code, 'bold')}" + (f"  {paint(where, 'dim')}" if where else ""))
        lines.append(wrap(f"{problem.message} {problem.fix}", "    "))
    return lines
