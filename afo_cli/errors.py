"""Defines afo's errors. A message names the cause, and each front end words its own way out."""

from collections.abc import Iterator
from contextlib import contextmanager

from afo_cli.light_typing import Literal
from afo_cli.record import Record

WayOut = Literal[
    "undo", "entry-sheet", "one-deck", "update", "rebuild", "force", "go-online", "every-card", "new-card",
    "new-game", "name-a-game", "resume-it", "resume-another", "pick-a-game",
    "seat-a-guest", "play-anyway", "check-the-deck", "check-the-league", "name-the-commander",
]  # fmt: skip


class Place(Record):
    """Points to the entry that an error is about."""

    text: str
    line: int | None = None  # of a file
    number: int | None = None  # in the log, if an amendment replayed it
    index: int = 0  # among the entries of its call


class AfoError(Exception):
    def __init__(
        self, message: str, *, way_out: WayOut | None = None, about: str = "", meant: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.way_out = way_out
        self.about = about  # the file or the player that the way out names
        self.meant = meant  # the whole line that was probably meant, or that would set things right
        self.place: Place | None = None


class Refused(AfoError):
    """Means that a call was understood, but the rules say no."""


class BadInput(AfoError):
    """Means that a call or a file cannot be read."""


class IsAQuestion(BadInput):
    """Means that a line asks something, and so records nothing."""


class SeveralReadings(BadInput):
    """Means that a line has several fair readings that differ, and so records nothing."""

    def __init__(self, readings: list[str]) -> None:
        super().__init__(f"that could be {' or '.join([f'`{reading}`' for reading in readings])}")
        self.readings = readings  # each is plain entries, joined by `; `, that can be typed as they are


class NoSuchFile(BadInput):
    pass


class CannotTell(AfoError):
    """Means that the card data at hand does not hold the answer."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Names the file or the option in any BadInput that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}", way_out=error.way_out, about=error.about) from None
