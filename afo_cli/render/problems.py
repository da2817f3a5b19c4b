"""Words a deck's verdict, problems and notes, for one deck and for a league alike."""

from collections.abc import Sequence

from afo_cli.decks.deck import FoundBy
from afo_cli.decks.problem import Problem, by_fault, counted, listing
from afo_cli.decks.report import Report
from afo_cli.render.brackets import standing_lines
from afo_cli.render.page import Page, one_line, paint
from afo_cli.render.verdicts import COLORS

GUESSES: dict[FoundBy | None, str] = {
    "name": "The commander is a guess, from the deck's name",
    "colors": "The commander is a guess, as the only one that fits the colours",
}
_HOW_FOUND = {how: f"{guess}; --commander settles it." for how, guess in GUESSES.items()}
_HOW_FOUND["place"] = "The commander is not marked; it was taken from its place in the list."


def deck_name(report: Report) -> str:
    """Returns the deck's path, after its player if it has one."""
    return ", ".join(filter(None, [report.player, report.deck]))


def deck_lines(report: Report, page: Page) -> list[str]:
    """Returns the whole report on a deck that could be read."""
    faults = f": {counted(len(by_fault(report.problems)), 'problem')}" if report.problems else ""
    verdict = paint(report.verdict.upper(), "bold", COLORS[report.verdict])
    lines = [f"{verdict}  {one_line(deck_name(report))}{faults}"]
    if report.verdict == "unreadable":
        return lines + problem_lines(report.problems, page)
    leaders = " + ".join(report.commanders) or "No commander"
    identity = f" ({report.identity})" if report.identity else ""
    companion = f", with {report.companion} as companion" if report.companion else ""
    lines.append(page.wrap(f"{leaders}{identity}, {report.size} cards{companion}"))
    if report.problems:
        lines += ["", *problem_lines(report.problems, page)]
    return [*lines, "", *standing_lines(report.standing, page), *map(page.wrap, notes_on(report))]


def has_unread_notes(report: Report) -> bool:
    """Tells whether more went unread than a sideboard or the like."""
    return any(part.why != "another board" for part in report.passed_over)


def notes_on(report: Report) -> list[str]:
    """Returns the remarks on how the deck was read, and on a bracket that it declares too low."""
    notes = [_HOW_FOUND[report.found_by]] if report.found_by in _HOW_FOUND else []
    if report.declares_too_low:
        notes.append(
            f"It declares bracket {report.declared_bracket}, but its lowest is {report.lowest_bracket}."
        )
    if report.left_out:
        notes.append(f"Left out {counted(report.left_out, 'card')} of the sideboard, maybeboard or the like.")
    if has_unread_notes(report):
        from afo_cli.render.reading import passed_over_note

        notes.append(passed_over_note(report.passed_over))
    return [*notes, *report.notes]


def problem_lines(problems: Sequence[Problem], page: Page) -> list[str]:
    """Returns each fault once. One that several cards share is followed by those cards."""
    lines = []
    for alike in by_fault(problems):
        first = alike[0]
        codes = ", ".join(dict.fromkeys([problem.code for problem in alike]))
        places = {"line": None if first.fault else first.line, "rule": first.rule}
        where = ", ".join([f"{kind} {number}" for kind, number in places.items() if number])
        lines.append(f"  {paint(codes, 'bold')}" + (f"  {paint(where, 'dim')}" if where else ""))
        lines.append(page.wrap(first.fault or f"{first.message} {first.fix}", "    "))
        lines += _cards_of(alike, page) if first.fault else []
    return lines


def _cards_of(fault: list[Problem], page: Page) -> list[str]:
    """Returns the cards of a fault: a line for each that has replacements, and the rest run together."""
    offers: dict[str, tuple[str, ...]] = {}
    for problem in [problem for problem in fault if problem.card]:
        card = f"{problem.card} (line {problem.line})" if problem.line else f"{problem.card}"
        offers[card] = offers.get(card) or problem.suggestions
    paragraphs = [f"{card}: try {listing(names, 'or')}." for card, names in offers.items() if names]
    if rest := [card for card, names in offers.items() if not names]:
        paragraphs.append(listing(rest, most=len(rest)) + ".")
    return [
        page.wrap(paragraph, "      ", "        " if len(paragraphs) > 1 else None)
        for paragraph in paragraphs
    ]
