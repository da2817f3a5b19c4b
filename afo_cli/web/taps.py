"""Defines what a page may ask of the game, and how it is refused."""

from typing import Annotated, TypeGuard

from msgspec import Meta, Struct

from afo_cli.api.guide.typing_aid import line_meant, line_readings
from afo_cli.api.table import Stale, Step, Table
from afo_cli.errors import AfoError, CannotTell, Refused
from afo_cli.home import Home
from afo_cli.render.errors import error_text
from afo_cli.render.page import Page
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import for_a_page

SeatNumber = Annotated[int, Meta(ge=0)]
Receipt = Annotated[str, Meta(min_length=8, max_length=64)]


class Mended(Struct):
    """Names an entry of the log, as the page saw it."""

    number: int
    was: str


class _Tap(Struct, tag_field="act", forbid_unknown_fields=True, kw_only=True):
    receipt: Receipt
    seat: SeatNumber = 0


class Enter(_Tap, tag="enter"):
    """Enters a line. It comes with the turn, player, phase and last entry that the page showed."""

    text: str
    turn: int
    active: str | None = None
    phase: str | None = None
    seen: int | None = None
    age: float = 0  # the seconds since it was tapped
    move: bool = False  # waits for the runs of taps at other seats, and is refused if it is late
    answers: str | None = None  # the key of a question, which must still be open
    skips: str | None = None  # the topic of a question that is declined first
    confirmed: bool = False  # though it changes an award


class Amend(_Tap, tag="amend"):
    mends: Mended
    text: str  # empty to drop the entry


class Undo(_Tap, tag="undo"):
    mark: int


class Redo(_Tap, tag="redo"):
    mark: int


class Skip(_Tap, tag="skip"):
    topic: str


class Stay(_Tap, tag="stay"):
    """Gives up the move that waits."""


class Withdraw(_Tap, tag="withdraw"):
    """Asks whether a tap that was dropped from a page had arrived all the same."""

    of: Receipt


Tap = Enter | Amend | Undo | Redo | Skip | Stay | Withdraw


def step_meant(table: Table, meant: Mended | int) -> Step:
    """Returns the entry with that number, if it is still what the page saw."""
    step = table.step(meant if isinstance(meant, int) else meant.number)
    if step is None or (isinstance(meant, Mended) and step.entry != meant.was):
        raise Stale("that entry has changed meanwhile, so look at the log again")
    return step


def is_for_a_page(error: AfoError | OSError) -> TypeGuard[AfoError]:
    """Tells whether a page may see the error. Those about files name paths, which only the terminal sees."""
    return isinstance(error, AfoError) and bool(error.place or isinstance(error, Refused | CannotTell))


def refusal(home: Home, error: AfoError | OSError, line: str = "") -> Json:
    """Says why `line`, or a tap, was refused."""
    if is_for_a_page(error):
        lead = "a later entry would no longer hold: " if error.place and error.place.number else ""
        return {
            "refused": lead + for_a_page(error.message),
            "meant": line_meant(error, line),
            "readings": line_readings(error, line),
            "stale": isinstance(error, Stale),
        }
    home.watcher.note(f"afo: {error_text(error, Page())}")
    why = "that could not be done; the table's computer says why"
    return {"refused": why, "meant": None, "readings": [], "stale": False}
