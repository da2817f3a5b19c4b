"""Compares two versions of a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from afo_cli.api.decks import TODAYS_RULES, DeckRules, open_format
from afo_cli.cards.index import About
from afo_cli.decks.checks import Format
from afo_cli.decks.deck import Deck
from afo_cli.decks.difference import Copies, in_and_out
from afo_cli.decks.judging import judge_readings
from afo_cli.decks.reading.reader import read_deck
from afo_cli.decks.report import Report
from afo_cli.errors import blaming
from afo_cli.home import Home
from afo_cli.user_files import UserFile, name_of


class DeckDiff(NamedTuple):
    old: Report
    new: Report
    added: list[Copies]
    removed: list[Copies]
    about: About

    @property
    def is_same(self) -> bool:
        same_seats = (set(self.old.commanders), self.old.companion) == (
            set(self.new.commanders),
            self.new.companion,
        )
        return same_seats and not self.added and not self.removed


def diff_decks(
    home: Home,
    old: UserFile,
    new: UserFile,
    rules: DeckRules = TODAYS_RULES,
    *,
    commanders: Sequence[str] = (),
) -> DeckDiff:
    """The two may be in different formats. One that cannot be read raises BadInput."""
    with open_format(home, rules) as chosen:
        (before, old_report), (after, new_report) = (_read(file, chosen, commanders) for file in (old, new))
        added, removed = in_and_out(before, after)
        return DeckDiff(old_report, new_report, added, removed, chosen.cards.about())


def _read(file: UserFile, rules: Format, commanders: Sequence[str]) -> tuple[Deck, Report]:
    with blaming(name_of(file)):
        read = read_deck(file, rules.cards, commanders, classic=rules.classic)
    return read.deck, judge_readings(name_of(file), read, rules)
