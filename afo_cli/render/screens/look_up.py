"""Shows a rule, a card or a relic on a page, in the words that the command line uses."""

import re
from collections.abc import Iterable

from afo_cli.api.cards import CardPage
from afo_cli.game.relics import Relic
from afo_cli.render.cards import card_lines, guess_lines
from afo_cli.render.page import Page, paint, spans
from afo_cli.render.rule import answer_lines, no_answer_lines
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import without_commands
from afo_cli.rulebook.search import Answer

_UNWRAPPED = Page(width=1_000_000, on_screen=True)
_FILLERS = ("the", "relic", "emblem")


def rule_lines(answer: Answer) -> list[str]:
    """Returns the answer without its examples of entries, for which a page has buttons."""
    best, *related = [ruling and ruling._replace(enter=[]) for ruling in (answer.best, *answer.related)]
    answer = answer._replace(best=best, related=related)
    return [*answer_lines(answer, _UNWRAPPED), *no_answer_lines(answer, _UNWRAPPED)]


def card_page_lines(found: CardPage) -> list[str]:
    return card_lines(found, _UNWRAPPED)


def guessed_card_lines(typed: str, best: CardPage, others: list[str]) -> list[str]:
    return guess_lines(typed, best, others, _UNWRAPPED)


def _plain(text: str) -> str:
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join([word for word in words if word not in _FILLERS])} "


def _relic_lines(relic: Relic) -> list[str]:
    parts = {"Goal": relic.goal, "Consume": relic.spell, "Keep": relic.emblem}
    title = f"{relic.name} ({relic.id}{', house' if relic.origin == 'house' else ''})"
    return [paint(title, "bold"), *[paint(f"{label}  ", "yellow") + text for label, text in parts.items()]]


def relic_answer(question: str, relics: Iterable[Relic]) -> Json | None:
    """Returns the relic's text, if the question is only its name."""
    relic = next((relic for relic in relics if _plain(relic.name) == _plain(question)), None)
    return {"lines": list(map(spans, _relic_lines(relic)))} if relic else None


def answer_view(answer: list[str], question: str, relics: Iterable[Relic]) -> Json:
    """Returns the answer without its shell commands, under the text of each house relic that is named."""
    # The published relics are called by their colours, which a question may mean otherwise.
    named = [relic for relic in relics if relic.origin == "house" and _plain(relic.name) in _plain(question)]
    unshown = [relic for relic in named if not any(relic.label in line for line in answer)]
    lines = [spans(line) for relic in unshown for line in [*_relic_lines(relic), ""]]
    for runs in map(spans, answer):
        kept = [(styles, without_commands(text)) for styles, text in runs]
        if not runs or kept[-1][1]:  # a line whose text was all about commands loses its label too
            lines.append(kept)
    return {"lines": lines}
