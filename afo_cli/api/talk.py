"""What a table of phones has said that is in no entry: a move that waits, a question skipped, a mend."""

from typing import NamedTuple

from afo_cli.api.moves import try_line
from afo_cli.api.offers import Offer
from afo_cli.api.table import Position
from afo_cli.game.stored import copy_of
from afo_cli.home import Home


class Moment(NamedTuple):
    """Where the game stood for someone who acted."""

    turn: int
    active: str
    phase: str

    @staticmethod
    def of(position: Position) -> "Moment":
        return Moment(position.game.turn, position.game.active, position.game.phase)


class HeldMove(NamedTuple):
    """The rest of a line, which waits for the table's answers."""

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
        settled = position._replace(game=copy_of(position.game))
        settled.game.pending = []
        entries = [each.written for each in try_line(home, settled, line, self.speaker)]
        return HeldMove(self.speaker, line, entries or self.entries, Moment.of(position), position.entries)


class Told(NamedTuple):
    """News of a change that these players might otherwise miss."""

    key: str
    turn: int
    players: frozenset[str]
    title: str
    text: str


class Talk(NamedTuple):
    held: HeldMove | None = None
    skipped: tuple[tuple[str, int], ...] = ()  # each topic, with the number of the last entry before it
    told: tuple[Told, ...] = ()

    @property
    def declined(self) -> set[str]:
        return {topic for topic, _ in self.skipped}

    def skipping(self, topic: str, position: Position) -> "Talk":
        return self._replace(skipped=(*self.skipped, (topic, position.entries)))

    def as_of(self, position: Position) -> "Talk":
        """Returns it less the skips that an undo went back past, and less news that is over a round old."""
        game = position.game
        return self._replace(
            skipped=tuple([each for each in self.skipped if each[1] <= position.entries]),
            told=tuple([each for each in self.told if game.turn - each.turn < len(game.players)]),
        )
