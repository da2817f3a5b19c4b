"""What a page may ask of the game. Each tap is one call of the library, obeyed at most once."""

from typing import Annotated

from msgspec import Meta, Struct

from afo_cli.api.entries import line_meant, line_readings, script_lines
from afo_cli.api.table import Change, Stale, Table, Terms
from afo_cli.errors import AfoError, CannotTell, Refused
from afo_cli.home import Home
from afo_cli.render.screens import Json
from afo_cli.user_files import Pasted

Seat = Annotated[int, Meta(ge=0)]
Receipt = Annotated[str, Meta(min_length=8, max_length=64)]


class _Tap(Struct, tag_field="act", forbid_unknown_fields=True):
    receipt: Receipt


class Enter(_Tap, tag="enter"):
    seat: Seat
    text: str
    turn: int  # that the page showed
    lasting: bool = False  # entered even if that turn has passed
    move: bool = False  # waits for the runs of taps at other seats


class Undo(_Tap, tag="undo"):
    mark: int


class Redo(_Tap, tag="redo"):
    mark: int


Tap = Enter | Undo | Redo


def refusal(home: Home, error: AfoError | OSError, line: str = "") -> Json:
    """Says why `line`, or a tap, was refused. Errors about files name paths, which only the terminal sees."""
    if isinstance(error, AfoError) and (error.place or isinstance(error, Refused | CannotTell)):
        return {
            "refused": error.message,
            "meant": line_meant(error, line),
            "readings": line_readings(error, line),
            "stale": isinstance(error, Stale),
        }
    home.watcher.note(f"afo: {error}")
    why = "that could not be done; the terminal says why"
    return {"refused": why, "meant": None, "readings": [], "stale": False}


def _obey(table: Table, names: list[str], tap: Tap) -> Change:
    if isinstance(tap, Enter):
        terms = Terms(tap.receipt, turn=None if tap.lasting else tap.turn)
        return table.enter(tap.text, speaker=names[tap.seat], terms=terms)
    terms = Terms(tap.receipt, mark=tap.mark)
    return table.undo(terms=terms) if isinstance(tap, Undo) else table.redo(terms=terms)


def answer_tap(table: Table, names: list[str], tap: Tap) -> Json:
    try:
        if isinstance(tap, Enter) and not script_lines(Pasted(tap.text)):
            raise Refused("there is no entry in that")
        change = _obey(table, names, tap)
    except (AfoError, OSError) as error:
        return refusal(table.home, error, tap.text if isinstance(tap, Enter) else "")
    return {
        "added": [step.entry for step in change.added],
        "late": isinstance(tap, Enter) and bool(change.added) and change.before.turn != tap.turn,
    }
