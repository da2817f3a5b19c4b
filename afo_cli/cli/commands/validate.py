from collections.abc import Sequence

from afo_cli.api.decks import Checked, DeckRules, check_decks
from afo_cli.cli.call import BAD_INPUT, CANNOT_TELL, NO, VERDICT_STATUSES, YES, Call, Reply
from afo_cli.cli.command import Argument, Flag, command, files
from afo_cli.cli.deck_options import Bracket, Commanders, Companion, HouseFile, Rules
from afo_cli.errors import BadInput
from afo_cli.light_typing import Annotated
from afo_cli.render.report import checked_lines, complaints, report_json


def _csv(checked: Checked) -> list[str]:
    from afo_cli.render.league_csv import csv_lines

    return csv_lines(checked.reports)


@command("Decks and cards", example="afo validate my-deck.txt --bracket 3")
def validate(
    call: Call,
    *,
    decks: Annotated[
        Sequence[str],
        Argument(
            "[DECK]...",
            "Files, folders, or - for stdin; with none, the players' of --house.",
            complete=files,
            many=True,
        ),
    ] = (),
    commanders: Commanders = (),
    companion: Companion = None,
    rules: Rules = "current",
    bracket: Bracket = None,
    house: HouseFile = None,
    details: Annotated[bool, Flag("--details", "With several decks, show every problem.")] = False,
    explain: Annotated[bool, Flag("--explain", "Show what was made of each line.")] = False,
    suggest: Annotated[bool, Flag("--suggest", "Offer replacements for the cards that must go.")] = False,
    csv: Annotated[bool, Flag("--csv", "Print a row for each deck, for a spreadsheet.")] = False,
    quiet: Annotated[bool, Flag("--quiet -q", "Answer by exit status only.")] = False,
) -> Reply:
    """Check whether decks are legal in Commander."""
    if not decks and house is None:
        raise BadInput("name a deck, as in `afo validate my-deck.txt`, or a league's file with --house")
    checked = check_decks(
        call.home,
        [call.user_file(deck) for deck in decks] or None,
        DeckRules(rules, bracket, house),
        commanders=commanders,
        companion=companion,
        explain=explain,
        suggest=suggest,
    )
    reports = checked.reports
    statuses = {VERDICT_STATUSES[report.verdict] for report in reports}
    status = next(status for status in (BAD_INPUT, NO, CANNOT_TELL, YES) if status in statuses)
    notes = complaints(checked)
    if quiet:
        return Reply(status=status, notes=notes)
    return Reply(
        lambda page: _csv(checked) if csv else checked_lines(checked, page, details or suggest),
        lambda: (report_json(report, checked.about) for report in reports),
        json_lines=True,
        status=status,
        notes=notes,
    )
