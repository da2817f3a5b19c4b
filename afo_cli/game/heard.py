"""Holds what a line in the table's own words was taken to say."""

from afo_cli.errors import BadInput, SeveralReadings
from afo_cli.game.state import Played
from afo_cli.record import Record


class Heard(Record):
    """A line is heard as plain entries, and as the facts that entries cannot hold."""

    lines: tuple[str, ...]
    played: Played
    uncounted: tuple[str, ...]  # whose creatures it would have changed, if they were known


class SeveralHeard(SeveralReadings):
    """A line has several readings. Each is kept whole, so that the one which is picked loses nothing."""

    def __init__(self, heard: list[Heard]) -> None:
        super().__init__(["; ".join(reading.lines) for reading in heard])
        self.heard = heard


class PartlyHeard(BadInput):
    """A card leaves something open, so the entries that are sure are offered in the line's place."""

    def __init__(self, question: str, sure: Heard) -> None:
        super().__init__(f"{question}, or enter only what is sure", meant="; ".join(sure.lines))
        self.heard = [sure]
