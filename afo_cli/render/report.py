"""Shows the reports on decks, as text and as JSON."""

from afo_cli.api.decks import Checked
from afo_cli.cards.index import About
from afo_cli.decks.problem import listing
from afo_cli.decks.report import Report
from afo_cli.render.brackets import combos_used, shown_bracket, standing_json
from afo_cli.render.page import Page, one_line, paint
from afo_cli.render.problems import deck_lines, deck_name, notes_on
from afo_cli.render.verdicts import cards_used


def checked_lines(checked: Checked, page: Page, details: bool = False) -> list[str]:
    """Returns one deck's report, or a table of several. `details` puts those with problems above it."""
    reports = checked.reports
    if len(reports) > 1:
        from afo_cli.render.league import league_lines

        shown = [report for report in reports if details and (report.problems or report.declares_too_low)]
        body = [line for report in shown for line in [*deck_lines(report, page), ""]]
        body += league_lines(reports, page, details)
    elif reports[0].verdict == "unreadable":
        return []
    else:
        body = deck_lines(reports[0], page)
    explained = [line for report in reports for line in _explained(report, page, len(reports) > 1)]
    footer = [*combos_used([report.standing for report in reports]), cards_used(checked.about)]
    return [*explained, *body, *[paint(page.wrap(line), "dim") for line in footer]]


def _explained(report: Report, page: Page, is_titled: bool) -> list[str]:
    if not report.lines:
        return []
    from afo_cli.render.reading import explained_lines

    title = [paint(one_line(deck_name(report)), "bold")] if is_titled else []
    return [*title, *explained_lines(report.lines, page), ""]


def complaints(checked: Checked) -> list[str]:
    """Returns what goes to stderr: the files that could not be read, or were passed over."""
    notes = [
        f"{deck_name(one)}: {one.problems[0].message}"
        for one in checked.reports
        if one.verdict == "unreadable"
    ]
    if checked.passed_over:
        notes.append(f"passed over files that are no decks: {listing(checked.passed_over)}")
    return notes


def report_json(report: Report, about: About) -> dict[str, object]:
    bracket = shown_bracket(report)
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
        "lowest_bracket": bracket.lowest,
        "cards_source": about.source,
        "notes": notes_on(report),
        **standing_json(report.standing, bracket.doubt),
        "passed_over": [part._asdict() for part in report.passed_over],
        "player": report.player,
        "declared_bracket": report.declared_bracket,
        **({"lines": [line._asdict() for line in report.lines]} if report.lines else {}),
    }
