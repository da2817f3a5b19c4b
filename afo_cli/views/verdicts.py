"""Verdicts and problems, as the deck and card commands show them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from afo_cli.cards.index import STARTER, About
from afo_cli.errors import BAD_INPUT, CANNOT_TELL, NO, YES
from afo_cli.views.terminal import paint, wrap

if TYPE_CHECKING:
    from afo_cli.decks.problem import Problem
    from afo_cli.decks.report import Report

STATUSES = {"legal": YES, "illegal": NO, "unverified": CANNOT_TELL, "unreadable": BAD_INPUT}
COLORS = {"legal": "green", "illegal": "red", "unverified": "yellow", "unreadable": "red"}


def cards_used(about: About) -> str:
    if about.source == STARTER:
        return f"Card data: {about.cards} starter cards, as of {about.date}. `afo update` gets the rest."
    return f"Card data as of {about.date or 'an unknown date'}."


def headline(report: "Report") -> str:
    count = len(report.problems)
    problems = f": {count} problem{'s' * (count > 1)}" if count else ""
    return f"{paint(report.verdict.upper(), 'bold', COLORS[report.verdict])}  {report.deck}{problems}"


def problem_lines(problems: "Sequence[Problem]") -> list[str]:
    lines = []
    for problem in problems:
        where = ", ".join(
            [f"{what} {it}" for what, it in [("line", problem.line), ("rule", problem.rule)] if it]
        )
        lines.append(f"  {paint(problem.code, 'bold')}" + (f"  {paint(where, 'dim')}" if where else ""))
        lines.append(wrap(f"{problem.message} {problem.fix}", "    "))
    return lines
