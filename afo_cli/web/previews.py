"""Shows a page the log, an entry, or how a line would be taken. Nothing here changes the game."""

from typing import Annotated

from msgspec import Meta, Struct

from afo_cli.api.guide.corrections import (
    Correction,
    ForgottenDeed,
    amendments,
    mending_in,
)
from afo_cli.api.guide.dry_run import try_line
from afo_cli.api.guide.stages import with_pass_as_go
from afo_cli.api.guide.typing_aid import script_lines
from afo_cli.api.table import Position, Table
from afo_cli.errors import AfoError, BadInput, Refused
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import button
from afo_cli.render.screens.doubts import retry_buttons
from afo_cli.render.screens.mending import entry_view, log_row, mends
from afo_cli.render.screens.wording import for_a_page, in_words
from afo_cli.user_files import Pasted
from afo_cli.web.taps import Mended, SeatNumber, refusal, step_meant


class _Read(Struct, tag_field="read", forbid_unknown_fields=True, kw_only=True):
    seat: SeatNumber = 0


class Log(_Read, tag="log"):
    pass


class LogEntry(_Read, tag="entry"):
    number: Annotated[int, Meta(ge=1)]


class Line(_Read, tag="line"):
    text: str
    mends: Mended | None = None


Read = Log | LogEntry | Line


def _reads(position: Position, entries: list[str]) -> list[str]:
    return [in_words(position.game, entry) for entry in entries]


def _mend(table: Table, position: Position, mended: Mended, text: str, name: str) -> Json:
    old = step_meant(table, mended)
    change = table.on_trial().amend(old.number, text or None, speaker=name)
    leaving = [
        f"{now.name} would be {'out of' if now.left else 'back in'} the game"
        for was, now in zip(change.before.players, change.position.game.players, strict=True)
        if bool(was.left) != bool(now.left)
    ]
    return {
        "was": in_words(position.game, old.entry),
        "reads": _reads(position, [step.entry for step in change.in_its_place]),
        "warnings": change.awards_changed + leaving,
        "send": button("Mend it" if text else "Drop it", text) | mends(old),
    }


def _correction(table: Table, position: Position, correction: Correction) -> Json:
    try:
        fitting = amendments(table, correction)
    except BadInput as error:
        return {"refused": for_a_page(error.message)}
    buttons = [button(in_words(position.game, each.entry), each.entry) | mends(each.step) for each in fitting]
    return {"refused": "that mends an entry. What should it have been?", "buttons": buttons, "asks": True}


def _forgotten(table: Table, position: Position, deed: ForgottenDeed, name: str) -> Json:
    if not (deed.entries and 1 <= deed.turn <= position.game.turn):
        raise Refused("say what happened, in a turn that has been played")
    change = table.on_trial().enter(deed.entries, speaker=name, turn=deed.turn)
    return {
        "reads": _reads(position, [step.entry for step in change.entered]),
        "warnings": change.awards_changed,
        "send": button(f"Add to turn {deed.turn}", deed.entries) | {"turn": deed.turn, "confirmed": True},
    }


def _line(table: Table, position: Position, text: str, name: str) -> Json:
    home, game = table.home, position.game
    line = with_pass_as_go(home, position, text, name)
    if not (tried := try_line(home, position, line, name)):
        mending = mending_in(position, text, name)
        if isinstance(mending, Correction):
            return _correction(table, position, mending)
        if mending:
            return _forgotten(table, position, mending, name)
        if script_lines(Pasted(text)):
            table.on_trial().enter(text, speaker=name)  # raises the reason
        raise Refused("there is no entry in that")
    reads = _reads(position, [each.written for each in tried])
    moves = any(each.is_a_move for each in tried)
    ends_turn = any(event.kind == "turn" for each in tried for event in each.outcome)
    label = f"End {game.active}'s turn" if ends_turn and name != game.active else "Enter"
    return {
        "reads": reads,
        "warnings": [f"It is {game.active}'s turn, not yours"] if moves and name != game.active else [],
        "send": button(label, text) | {"move": moves, "said": "; ".join(reads)},
    }


def preview(table: Table, read: Read) -> Json:
    """Returns what was asked for, or why it cannot be had."""
    position = table.look()
    game, name = position.game, position.game.players[read.seat].name
    try:
        match read:
            case Log():
                return {"rows": [log_row(game, step) for step in reversed(table.log())]}
            case LogEntry():
                return entry_view(game, step_meant(table, read.number))
            case Line(mends=Mended() as mended):
                return _mend(table, position, mended, read.text, name)
        return _line(table, position, read.text, name)
    except AfoError as error:
        text = read.text if isinstance(read, Line) else ""
        return refusal(table.home, error, text) | {"buttons": retry_buttons(table, error, text, name)}
