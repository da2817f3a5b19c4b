"""Writes a deck in the plain form that the deck sites import."""

from collections.abc import Sequence
from contextlib import closing

from afo_cli.api.decks import DeckRules, formats_for
from afo_cli.cards.store import open_index
from afo_cli.decks.house_rules import House
from afo_cli.decks.judging import judge_file, judge_readings
from afo_cli.decks.plain_list import plain_list
from afo_cli.decks.problem import listing
from afo_cli.decks.reading.reader import read_deck
from afo_cli.decks.report import Report
from afo_cli.errors import CannotTell, blaming
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.resources import RuleProfile
from afo_cli.user_files import Pasted, UserFile, name_of


class Exported(Record):
    text: str
    unknown: list[str]  # the names that are no known card, and so stand as they were written
    report: Report  # on the source


def export_deck(
    home: Home,
    deck: UserFile,
    *,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    rules: RuleProfile = "current",
) -> Exported:
    """Returns the deck as it was read, legal or not. An unclear list or commander raises CannotTell."""
    path = name_of(deck)
    with closing(open_index(home, refresh=True)) as index:
        chosen = formats_for(home, index, House(), DeckRules(rules), [None])[None]
        with blaming(path):
            read = read_deck(deck, index, commanders, companion, chosen.classic)
        report = judge_readings(path, read, chosen)
        for problem in report.problems:
            if problem.code in ("unclear-list", "no-commander"):
                where = f"{path}, line {problem.line}" if problem.line else path
                raise CannotTell(f"{where}: {problem.message} {problem.fix}")
        unknown = [entry.name for entry in read.deck.cards + read.deck.companions if not entry.card]
        text = plain_list(read.deck, index)
        if unknown and _outcome(judge_file(Pasted(text), chosen)) != _outcome(report):
            cause = f"a name that is no known card: {listing(unknown)}"
            raise CannotTell(f"{path}: a plain list would read differently, for {cause}")
        return Exported(text, list(dict.fromkeys(unknown)), report)


def _outcome(report: Report) -> tuple[object, ...]:
    return report.verdict, report.size, len(report.commanders)
