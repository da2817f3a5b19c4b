"""What can go wrong. A message names the cause; the facts beside it let each front end word its own hint."""

from collections.abc import Iterator
from contextlib import contextmanager

from afo_cli.light_typing import Literal
from afo_cli.record import Record

WayOut = Literal["undo", "entry-sheet", "one-deck"]


class Place(Record):
    """The entry that an error is about."""

    text: str
    line: int | None = None  # of a file
    number: int | None = None  # in the log, if an amendment replayed it
    index: int = 0  # among the entries of its call


class AfoError(Exception):
    def __init__(self, message: str, *, way_out: WayOut | None = None, meant: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.way_out = way_out
        self.meant = meant  # the whole line that was probably meant, or that would set things right
        self.place: Place | None = None


class Refused(AfoError):
    """Understood, but the rules say no."""


class BadInput(AfoError):
    """A call or a file that cannot be read."""


class IsAQuestion(BadInput):
    """A line that asks something, and so records nothing."""


class SeveralReadings(BadInput):
    """A line with several fair readings that differ, and so records nothing."""

    def __init__(self, readings: list[str]) -> None:
        super().__init__(f"that could be {' or '.join([f'`{reading}`' for reading in readings])}")
        self.readings = readings  # each is plain entries, joined by `; `, that can be typed as they are


class NoSuchFile(BadInput):
    pass


class CannotTell(AfoError):
    """The card data at hand does not hold the answer."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Names the file or the option in any BadInput that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
