"""What a line in the table's own words was taken to say."""

from afo_cli.errors import SeveralReadings
from afo_cli.game.state import Played
from afo_cli.record import Record


class Heard(Record):
    """A line's plain entries, and what it says that they cannot."""

    lines: tuple[str, ...]
    played: Played
    uncounted: tuple[str, ...]  # whose creatures it would have changed, if they were known


class SeveralHeard(SeveralReadings):
    """It keeps each reading whole, so that the one which is picked loses nothing."""

    def __init__(self, heard: list[Heard]) -> None:
        super().__init__(["; ".join(reading.lines) for reading in heard])
        self.heard = heard
