"""What Look up adds to the command line's answers, and what it leaves out of them."""

import re
from collections.abc import Iterable
from typing import cast

from afo_cli.game.relics import Relic
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import without_commands

Line = list[tuple[list[str], str]]  # each run of text with its styles
_FILLERS = ("the", "relic", "emblem")


def _plain(text: str) -> str:
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join([word for word in words if word not in _FILLERS])} "


def _relic_lines(relic: Relic) -> list[Line]:
    parts = {"Goal": relic.goal, "Consume": relic.spell, "Keep": relic.emblem}
    title = f"{relic.name} ({relic.id}{', house' if relic.origin == 'house' else ''})"
    return [[(["bold"], title)], *[[(["yellow"], f"{label}  "), ([], text)] for label, text in parts.items()]]


def relic_answer(question: str, relics: Iterable[Relic]) -> Json | None:
    """Returns the relic's text, if the question is only its name."""
    relic = next((relic for relic in relics if _plain(relic.name) == _plain(question)), None)
    return {"lines": _relic_lines(relic)} if relic else None


def for_look_up(answer: Json, question: str, relics: Iterable[Relic]) -> Json:
    """Returns the answer without its shell commands, under the text of each house relic that is named."""
    # The published relics are called by their colours, which a question may mean otherwise.
    named = [relic for relic in relics if relic.origin == "house" and _plain(relic.name) in _plain(question)]
    lines = [line for relic in named for line in [*_relic_lines(relic), []]]
    for line in cast(list[Line], answer["lines"]):
        kept = [(styles, without_commands(text)) for styles, text in line]
        if not line or kept[-1][1]:
            lines.append(kept)
    return answer | {"lines": lines}
