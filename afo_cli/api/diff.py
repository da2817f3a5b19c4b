"""Compares two versions of a deck."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from afo_cli.api.decks import TODAYS_RULES, DeckRules, formats_for, house_for, seats_of
from afo_cli.cards.index import About
from afo_cli.cards.store import open_index
from afo_cli.decks.checks import Format
from afo_cli.decks.deck import Deck
from afo_cli.decks.difference import Copies, in_and_out
from afo_cli.decks.house import players_of
from afo_cli.decks.house_rules import Member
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
        old, new = self.old, self.new
        same_seats = set(old.commanders) == set(new.commanders) and old.companion == new.companion
        return same_seats and not self.added and not self.removed


def diff_decks(
    home: Home,
    old: UserFile,
    new: UserFile,
    rules: DeckRules = TODAYS_RULES,
    *,
    commanders: Sequence[str] = (),
) -> DeckDiff:
    """Compares two files of any formats, or raises BadInput for one that cannot be read.

    If either is a player's deck on the house's roster, both have that player's commander and bracket.
    """
    with closing(open_index(home, refresh=True)) as index:
        house = house_for(home, index, rules)
        player = next((players[0] for players in players_of([new, old], house) if players), Member(""))
        chosen = formats_for(home, index, house, rules, [player.bracket])[player.bracket]
        seats = seats_of(player, index, rules, commanders, None)
        (before, old_report), (after, new_report) = (_read(file, chosen, *seats) for file in (old, new))
        added, removed = in_and_out(before, after)
        return DeckDiff(old_report, new_report, added, removed, chosen.cards.about())


def _read(
    file: UserFile, rules: Format, commanders: Sequence[str], companion: str | None
) -> tuple[Deck, Report]:
    with blaming(name_of(file)):
        read = read_deck(file, rules.cards, commanders, companion, rules.classic)
    return read.deck, judge_readings(name_of(file), read, rules)
