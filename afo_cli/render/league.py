"""Shows the verdicts on several decks, as a table that fits the page."""

import os
from collections import Counter

from afo_cli.decks.problem import DOUBTS, Code, Problem, by_fault, counted, listing
from afo_cli.decks.report import Report
from afo_cli.render.brackets import shown_bracket
from afo_cli.render.page import Page, cut, cut_name, paint, table, width_of
from afo_cli.render.problems import GUESSES, has_unread_notes
from afo_cli.render.verdicts import COLORS

_GAPS = 8  # between five columns
_NARROWEST = 9  # columns, for each of deck, commander and reason
_SHARES = (4, 3, 5)  # of the room, for the same three
_SHORT_PATH = 20

_REASONS: dict[Code, str] = {
    "duplicate": "too many {card}",
    "color-identity": "off-colour {card}",
    "banned": "banned: {card}",
    "not-legal": "not legal: {card}",
    "not-commander": "cannot lead: {card}",
    "bad-pair": "commanders do not pair",
    "companion": "companion: {card}",
    "bracket": "bracket: {card}",
    "bracket-doubt": "in doubt: {card}",
    "no-combo-data": "no combo data",
    "unknown-card": "unknown: {card}",
    "no-commander": "no commander",
    "unclear-list": "unclear list",
}
_REASONS_FOR_SEVERAL: dict[Code, str] = {
    "color-identity": "{count} cards off-colour",
    "banned": "{count} banned cards",
    "unknown-card": "{count} unknown cards",
}


def league_lines(reports: list[Report], page: Page, has_details: bool) -> list[str]:
    """Returns the table, the count of each verdict, and what the table's marks mean."""
    files = _short_paths({report.deck for report in reports if not report.player})
    named = [(report.player or files[report.deck], report) for report in reports]
    counts: Counter[str] = Counter([report.verdict for report in reports])
    tally = ", ".join([f"{counts[verdict]} {verdict}" for verdict in COLORS if counts[verdict]])
    remarks = [f"{len(reports)} decks: {tally}."]
    if not has_details and any(report.problems for report in reports):
        remarks[0] += " --details shows every problem."
    return [*_table(named, page), "", *map(page.wrap, remarks + _remarks(named))]


def _remarks(named: list[tuple[str, Report]]) -> list[str]:
    remarks = []
    if any("?" in shown_bracket(report).cell for _, report in named):
        remarks.append("A bracket marked ? may be higher.")
    if any(report.found_by in GUESSES for _, report in named):
        remarks.append("A commander marked ? is a guess.")
    if low := [name for name, report in named if report.declares_too_low]:
        remarks.append(f"Declared below the deck's lowest bracket: {listing(low)}.")
    if annotated := [name for name, report in named if has_unread_notes(report)]:
        remarks.append(f"Passed over notes in {listing(annotated, most=3)}; --explain shows which.")
    return remarks


def _short_paths(paths: set[str]) -> dict[str, str]:
    """Returns the paths whole if all are short, and else each with only the folders that tell it apart."""
    if all(len(path) <= _SHORT_PATH for path in paths):
        return {path: path for path in paths}
    endings = {}
    for path in paths:
        parts = path.split(os.sep)
        endings[path] = [os.sep.join(parts[start:]) for start in reversed(range(len(parts)))]
    counts = Counter([ending for own in endings.values() for ending in own])
    return {
        path: next((one for one in own if one and counts[one] == 1), path) for path, own in endings.items()
    }


def _table(named: list[tuple[str, Report]], page: Page) -> list[str]:
    def rows(name_room: int, leader_room: int, reason_room: int) -> list[list[str]]:
        return [
            [
                report.verdict,
                _deck(name, name_room),
                _leaders(report, leader_room),
                shown_bracket(report).cell,
                _reason(report, reason_room),
            ]
            for name, report in named
        ]

    whole = rows(page.width, page.width, page.width)
    who = "player" if all(report.player for _, report in named) else "deck"
    headers = ["verdict", who, "commander", "bracket", "reason" if any(row[-1] for row in whole) else ""]
    verdict, name, leader, bracket, reason = (
        max(map(width_of, cells)) for cells in zip(headers, *whole, strict=True)
    )
    rooms = _shared_out([name, leader, reason], page.width - verdict - bracket - _GAPS)
    return table([[paint(first, COLORS[first]), *rest] for first, *rest in rows(*rooms)], headers)


def _shared_out(wanted: list[int], room: int) -> list[int]:
    """Returns the widths of deck, commander and reason, from which the widest for its share is cut."""
    widths = list(wanted)
    while sum(widths) > room and max(widths) > _NARROWEST:
        wide = [place for place, width in enumerate(widths) if width > _NARROWEST]
        widths[max(wide, key=lambda place: widths[place] / _SHARES[place])] -= 1
    return widths


def _deck(name: str, room: int) -> str:
    """Returns the deck's name. A long one loses its extension, and then its middle."""
    if width_of(name) > room:
        name = os.path.splitext(name)[0]
    return cut_name(name, room)


def _leaders(report: Report, room: int) -> str:
    names = " + ".join(report.commanders)
    guess = "?" if report.found_by in GUESSES else ""
    if width_of(names + guess) > room:
        names = " + ".join([name.partition(",")[0].partition(" // ")[0] for name in report.commanders])
    return cut(names, room, guess)


def _reason(report: Report, room: int) -> str:
    """Returns in a few words the first fault that decides the verdict, and then how many more there are."""
    faults = sorted(by_fault(report.problems), key=lambda fault: all(one.code in DOUBTS for one in fault))
    if not faults:
        return cut(f"declares bracket {report.declared_bracket}", room) if report.declares_too_low else ""
    return cut(_in_brief(faults[0], report), room, f" +{len(faults) - 1}" if len(faults) > 1 else "")


def _in_brief(fault: list[Problem], report: Report) -> str:
    first = fault[0]
    if first.code == "deck-size":
        return counted(report.size or 0, "card")
    if first.fault and first.code in _REASONS_FOR_SEVERAL:
        return _REASONS_FOR_SEVERAL[first.code].format(count=len(fault))
    if first.fault or first.code not in _REASONS:
        return (first.fault or first.message).partition(": ")[0]
    return _REASONS[first.code].format(card=first.card or "")
