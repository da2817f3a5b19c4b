"""Keeps what a table of phones has said that is in no entry: a move that waits, skips and alerts."""

from typing import NamedTuple

from afo_cli.api.guide.dry_run import without_choices, written_out
from afo_cli.api.guide.offers import Offer
from afo_cli.api.table import Position
from afo_cli.home import Home


class Moment(NamedTuple):
    """A moment says where the game stood for someone who acted."""

    turn: int
    active: str
    phase: str

    @staticmethod
    def of(position: Position) -> "Moment":
        return Moment(position.game.turn, position.game.active, position.game.phase)


class HeldMove(NamedTuple):
    """A held move is the rest of a line, which waits for the table's answers."""

    speaker: str
    line: str
    entries: list[str]  # the line, written out
    moment: Moment
    after: int  # the number of the last entry before it
    receipt: str | None = None  # until a part of the line is entered
    question: Offer | None = None

    def rest(self, home: Home, position: Position, line: str) -> "HeldMove | None":
        """Returns what still waits, once the game has come to `position` and only `line` is left."""
        if not line:
            return None
        entries = written_out(home, without_choices(position), line, self.speaker)
        return HeldMove(self.speaker, line, entries or self.entries, Moment.of(position), position.entries)


class Alert(NamedTuple):
    """An alert tells some players of a change that they might otherwise miss."""

    key: str
    turn: int
    players: frozenset[str]
    title: str
    text: str


class TableTalk(NamedTuple):
    held: HeldMove | None = None
    skipped: tuple[tuple[str, int], ...] = ()  # each topic, with the number of the last entry before it
    alerts: tuple[Alert, ...] = ()

    @property
    def declined(self) -> set[str]:
        return {topic for topic, _ in self.skipped}

    def skipping(self, topic: str, position: Position) -> "TableTalk":
        return self._replace(skipped=(*self.skipped, (topic, position.entries)))

    def as_of(self, position: Position) -> "TableTalk":
        """Returns the talk without the skips that an undo went back past, and without old alerts."""
        game = position.game
        return self._replace(
            skipped=tuple([(topic, after) for topic, after in self.skipped if after <= position.entries]),
            alerts=tuple([each for each in self.alerts if game.turn - each.turn < len(game.players)]),
        )
