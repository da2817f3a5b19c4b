"""Gathers what a screen that follows a game shows: its latest entries and questions, and the standings."""

from itertools import islice
from typing import NamedTuple

from afo_cli.api.guide.offers import Offer, in_order
from afo_cli.api.guide.open_offers import PRESSING, of_this_turn, open_offers
from afo_cli.api.guide.reminders import without_repeats
from afo_cli.api.guide.table_talk import TableTalk
from afo_cli.api.season import PlayerStats, standings_in
from afo_cli.api.table import Position, Table, position_of
from afo_cli.game.file import open_file
from afo_cli.game.history import Step, step_of

_LATEST = 60


class Snapshot(NamedTuple):
    position: Position
    steps: list[Step]  # the latest, oldest first
    amended: bool  # `undo` would take back an amendment, not the last entry
    can_redo: bool
    standings: list[PlayerStats]  # of those seated, once the game is over
    offers: list[Offer]  # that are open, whether or not they were skipped
    talk: TableTalk = TableTalk()

    @property
    def asked(self) -> list[Offer]:
        """Returns the questions that wait for an answer."""
        held, declined = self.talk.held, self.talk.declined
        offers = [offer for offer in self.offers if offer.topic not in declined]
        return in_order([held.question, *offers] if held and held.question else offers)

    @property
    def awaited(self) -> list[Offer]:
        """Returns the questions that the held move waits for. Choices come before all but its own."""
        if not (held := self.talk.held):
            return []
        pressing = () if self.position.game.pending else PRESSING
        return [offer for offer in self.asked if offer is held.question or offer.why in pressing]


def take_snapshot(table: Table, last: Snapshot | None = None) -> Snapshot:
    """Returns the game with its latest entries, or `last` itself if nothing has changed since."""
    with open_file(table.path) as file:
        amended, can_redo = bool(file.head.amended), bool(file.head.undone)
        now = file.setup, file.last.id, amended, can_redo
        if last and now == (last.position.game.setup, last.position.mark, last.amended, last.can_redo):
            return last
        rows, position = list(islice(file.backwards(), _LATEST)), position_of(file)
        began = next((row for row in rows if row.turn < position.game.turn), None)
        at_turn_start = file.game_after(file.row(began.parent)) if began else position.game
    steps = [step_of(row) for row in reversed(rows) if row.number]
    if latest := of_this_turn(steps, position.game):
        steps[-len(latest) :] = without_repeats(table, latest)
    standings = standings_in(table, position.game) if position.game.over else []
    offers = open_offers(position.game, steps, at_turn_start)
    return Snapshot(position, steps, amended, can_redo, standings, offers)
