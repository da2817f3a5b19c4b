"""Judges a deck file, and adds to the report how the file was read."""

from collections.abc import Callable, Sequence

from afo_cli.decks.brackets import declared_bracket
from afo_cli.decks.checks import Format
from afo_cli.decks.deck import Deck, DeckEntry, total
from afo_cli.decks.reading.reader import DeckFile, read_deck
from afo_cli.decks.report import Report, judge, unreadable
from afo_cli.errors import BadInput
from afo_cli.user_files import UserFile, name_of


def judge_file(
    file: UserFile,
    rules: Format,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    explain: bool = False,
    advise: Callable[[Report, Deck], Report] | None = None,
) -> Report:
    """Returns the report on a file, whose verdict is `unreadable` if it cannot be read."""
    try:
        read = read_deck(file, rules.cards, commanders, companion, rules.classic)
    except BadInput as error:
        return unreadable(name_of(file), str(error))
    report = judge_readings(name_of(file), read, rules, explain)
    return advise(report, read.deck) if advise else report


def judge_readings(path: str, read: DeckFile, rules: Format, explain: bool = False) -> Report:
    """Returns the report on a file that was read. Its verdict is firm only if all fair readings give it."""
    if len(read.readings) == 1 and len(read.readings[0].decks) == 1:
        report = judge(path, read.deck, rules)
    else:
        from afo_cli.decks.agreement import agreed_report

        report = agreed_report(read.readings, lambda deck: judge(path, deck, rules))
    in_title = read.outline.title.lower().partition("bracket")[2]
    if declared := read.outline.bracket or in_title:
        report = report._replace(declared_bracket=declared_bracket(declared))
    return _with_account(report, read, rules.classic, explain)


def _with_account(report: Report, read: DeckFile, classic: bool, explain: bool) -> Report:
    deck, parts = read.deck, read.outline.parts
    used = deck.with_companions
    is_all_used = len(used) == sum([len(part.entries) + len(part.text) for part in parts])
    if is_all_used and not (explain or read.respelt or read.outline.named or len(read.readings) > 1):
        return report
    from afo_cli.decks.reading.account import Account

    account = Account(read.outline, deck)
    left_out = account.left_out()
    notes = [f"Read '{entry.name}' as {entry.full_name}." for entry in used if entry.name in read.respelt]
    if not (deck.companions or classic):
        notes += _spare_companions(left_out)
    return report._replace(
        left_out=total(left_out),
        notes=(*report.notes, *notes),
        passed_over=tuple(account.passed_over()),
        lines=tuple(account.lines()) if explain else (),
    )


def _spare_companions(left_out: list[DeckEntry]) -> list[str]:
    return [
        f"{entry.card.name} is in the sideboard; --companion makes it the companion."
        for entry in left_out
        if entry.zone == "sideboard" and entry.card and entry.card.companion
    ]
