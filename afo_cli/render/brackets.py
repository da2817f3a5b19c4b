"""Words where a deck stands among the brackets, and why."""

from collections.abc import Sequence

from afo_cli.decks.brackets.findings import ANY_GOES, BracketStanding, Finding, FindingKind
from afo_cli.decks.problem import listing
from afo_cli.decks.report import Report
from afo_cli.record import Record
from afo_cli.render.page import Page

_PLURALS: dict[FindingKind, str] = {
    "Game Changer": "its Game Changers",
    "mass land denial": "mass land denial",
    "extra turn": "extra turns",
    "combo": "combos",
}


class ShownBracket(Record):
    """Says how a deck's bracket is shown. A deck that cannot be read has none."""

    lowest: int | None = None
    cell: str = ""  # for a table: "3+", "1+ (4?)" if it may be 4, or "1+ (?)" if data is lacking
    doubt: str = ""  # why it may belong higher


def shown_bracket(report: Report) -> ShownBracket:
    if report.verdict == "unreadable":
        return ShownBracket()
    standing = report.standing
    doubt = _bracket_doubt(standing)
    cell = f"{standing.lowest}+ ({_perhaps(standing)}?)" if doubt else f"{standing.lowest}+"
    return ShownBracket(standing.lowest, cell, doubt)


def standing_lines(standing: BracketStanding, page: Page) -> list[str]:
    changers = listing(standing.game_changers, most=len(standing.game_changers)) or "none"
    why = f", for {_causes(standing.reasons)}" if standing.reasons else ""
    sentences = [f"Game Changers: {changers}. Lowest bracket: {standing.lowest}{why}."]
    sentences += _doubts(standing)
    if not standing.combos_checked and not any(each.code == "no-combo-data" for each in standing.problems):
        which = "Some combos" if standing.combos_outdated else "Combos"
        sentences.append(f"{which} are not counted until {page.command('update')} gets them.")
    remarks = [f"Allowed, but worth a word at the table: {finding.fact}" for finding in standing.remarks]
    return [page.wrap(" ".join(sentences)), *map(page.wrap, remarks)]


def lowest_with_doubt(standing: BracketStanding) -> str:
    """Returns the lowest bracket for a sentence: "3", "1 (perhaps 4)" or "1 (perhaps higher)"."""
    perhaps = _perhaps(standing) or "higher"
    return f"{standing.lowest} (perhaps {perhaps})" if _bracket_doubt(standing) else str(standing.lowest)


def _perhaps(standing: BracketStanding) -> str:
    """Returns the higher bracket that the deck may need, or nothing if none can be named."""
    highest = max(standing.highest, standing.if_read_otherwise)
    return str(highest) if highest > standing.lowest else ""


def _bracket_doubt(standing: BracketStanding) -> str:
    """Returns the sentences that say why the deck may belong above its lowest bracket, or nothing."""
    sentences = _doubts(standing)
    if not standing.combos_checked and standing.lowest < ANY_GOES:
        sentences.append(f"{'Some combos' if standing.combos_outdated else 'Combos'} are not counted.")
    return " ".join(sentences)


def _doubts(standing: BracketStanding) -> list[str]:
    sentences = [f"It may belong higher, for {_causes(standing.doubts)}."] if standing.doubts else []
    if standing.if_read_otherwise > standing.highest:
        sentences.append(f"Read another way, the list may need bracket {standing.if_read_otherwise}.")
    if not (standing.knows_cards and standing.knows_commander) and standing.lowest < ANY_GOES:
        sentences.append(
            f"{'Its commander' if standing.knows_cards else 'An unknown card'} may put it higher."
        )
    return sentences


def combos_used(standings: Sequence[BracketStanding]) -> list[str]:
    """Returns the credit that goes under a report, if combos were looked for or found."""
    for standing in standings:
        is_asked = standing.asked or standing.house_bars_combos
        if standing.combos_date is not None and (is_asked or _has_combo(standing)):
            return [f"Combos from commanderspellbook.com, as of {standing.combos_date or 'an unknown date'}."]
    return []


def standing_json(standing: BracketStanding, doubt: str) -> dict[str, object]:
    return {
        "bracket": standing.asked,
        "bracket_findings": [
            {
                "kind": finding.kind,
                "cards": finding.cards,
                "lines": [entry.line for entry in finding.entries],
                "needs": finding.needs,
                "may_need": finding.may_need,
                "reason": finding.fact,
            }
            for finding in standing.findings
        ],
        "combos_checked": standing.combos_checked,
        "combos_date": standing.combos_date or None,
        "bracket_doubt": doubt or None,
    }


def _has_combo(standing: BracketStanding) -> bool:
    return any(finding.kind == "combo" for finding in standing.findings)


def _causes(findings: Sequence[Finding]) -> str:
    causes = []
    for kind, cause in _PLURALS.items():
        if names := [" + ".join(finding.cards) for finding in findings if finding.kind == kind]:
            causes.append(cause if kind == "Game Changer" else f"{cause} ({listing(names, most=3)})")
    return " and ".join(causes)
