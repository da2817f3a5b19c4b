"""The report on a deck."""

from afo_cli.api.decks import Checked
from afo_cli.cards.index import About
from afo_cli.decks.deck import BY_COLORS, BY_NAME, BY_PLACE
from afo_cli.decks.problem import UNREADABLE, counted, listing
from afo_cli.decks.report import Report
from afo_cli.render.brackets import combos_used, standing_json, standing_lines
from afo_cli.render.page import Page, one_line, paint
from afo_cli.render.problems import has_unread_notes, headline, problem_lines
from afo_cli.render.verdicts import cards_used

_HOW_FOUND = {
    BY_PLACE: "The commander is not marked; it was taken from its place in the list.",
    BY_NAME: "The commander is a guess, from the deck's name; --commander settles it.",
    BY_COLORS: "The commander is a guess, as the only one that fits the colours; --commander settles it.",
}


def checked_lines(checked: Checked, page: Page) -> list[str]:
    reports = checked.reports
    if len(reports) > 1:
        from afo_cli.render.league import league_lines

        body = league_lines(reports, page)
    elif reports[0].verdict == UNREADABLE:
        return []
    else:
        body = _one_deck(reports[0], page)
    for report in reversed([report for report in reports if report.lines]):
        from afo_cli.render.reading import explained_lines

        body = [
            *([paint(one_line(report.deck), "bold")] if reports[1:] else []),
            *explained_lines(report.lines, page),
            "",
            *body,
        ]
    footer = [*combos_used([report.standing for report in reports]), cards_used(checked.about)]
    return [*body, *[paint(page.wrap(line), "dim") for line in footer]]


def complaints(checked: Checked) -> list[str]:
    """What goes to stderr."""
    notes = [f"{one.deck}: {one.problems[0].message}" for one in checked.reports if one.verdict == UNREADABLE]
    if checked.passed_over:
        notes.append(f"passed over files that are no decks: {listing(checked.passed_over)}")
    return notes


def _notes(report: Report) -> list[str]:
    notes = [_HOW_FOUND[report.found_by]] if report.found_by in _HOW_FOUND else []
    if report.left_out:
        notes.append(f"Left out {counted(report.left_out, 'card')} of the sideboard, maybeboard or the like.")
    if has_unread_notes(report):
        from afo_cli.render.reading import passed_over_note

        notes.append(passed_over_note(report.passed_over))
    return [*notes, *report.notes]


def report_json(report: Report, about: About) -> dict[str, object]:
    return {
        "deck": report.deck,
        "verdict": report.verdict,
        "commanders": report.commanders,
        "companion": report.companion,
        "identity": report.identity,
        "size": report.size,
        "cards_date": about.date,
        "problems": [problem._asdict() for problem in report.problems],
        "commander_found_by": report.found_by or None,
        "left_out": report.left_out,
        "game_changers": report.standing.game_changers,
        "lowest_bracket": None if report.verdict == UNREADABLE else report.lowest_bracket,
        "cards_source": about.source,
        "notes": _notes(report),
        **standing_json(report.standing),
        "passed_over": [part._asdict() for part in report.passed_over],
        **({"lines": [line._asdict() for line in report.lines]} if report.lines else {}),
    }


def _one_deck(report: Report, page: Page) -> list[str]:
    leaders = " + ".join(report.commanders) or "No commander"
    identity = f" ({report.identity})" if report.identity else ""
    companion = f", with {report.companion} as companion" if report.companion else ""
    lines = [headline(report), page.wrap(f"{leaders}{identity}, {report.size} cards{companion}")]
    if report.problems:
        lines += ["", *problem_lines(report.problems, page)]
    lines += ["", *standing_lines(report.standing, page)]
    return lines + [page.wrap(remark) for remark in _notes(report)]
