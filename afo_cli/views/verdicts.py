"""Verdicts and problems, as the deck and card commands show them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from afo_cli.cards.index import STARTER, About
from afo_cli.errors import BAD_INPUT, CANNOT_TELL, NO, YES
from afo_cli.views.terminal import paint, wrap

if TYPE_CHECKING:
    from afo_cli.decks.problem import Problem

STATUSES = {"legal": YES, "illegal": NO, "unverified": CANNOT_TELL, "unreadable": BAD_INPUT}
COLORS = {"legal": "green", "illegal": "red", "unverified": "yellow", "unreadable": "red"}


def cards_used(about: About) -> str:
    if about.source == STARTER:
        return f"Card data: {about.cards} starter cards, as of {about.date}. `afo update` gets the rest."
    return f"Card data as of {about.date or 'an unknown date'}."


def problem_lines(problems: "Sequence[Problem]") -> list[str]:
    lines = []
    for problem in problems:
        where = [f"line {problem.line}"] if problem.line else []
        rule = [f"rule {problem.rule}"] if problem.rule else []
        lines.append(
            f"  {paint(problem.code, 'bold')}  {paint(', '.join(where + rule), 'dim')}"
            if where or rule
            else f"  {paint(problem.code, 'bold')}"
        )
        lines.append(wrap(f"{problem.message} {problem.fix}", "    "))
    return lines
