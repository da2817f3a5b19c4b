"""Reads a game's log, and moves back and forth in it."""

import time
from collections.abc import Iterable
from itertools import pairwise

from afo_cli.errors import BadInput, Refused
from afo_cli.game.events import Event, Phase
from afo_cli.game.file import GameFile, Head, Row, circumstances_of, outcome_of
from afo_cli.game.state import Game
from afo_cli.record import Record


class Step(Record):
    """A step is one line of the log."""

    number: int
    turn: int  # with `phase`: when it was entered
    phase: Phase
    entry: str
    outcome: list[Event]
    heard: bool = False  # just read from the table's own words


class Revision(Record):
    """A revision is what one call did to the log, with the game that it left."""

    removed: list[Step]
    added: list[Step]
    game: Game


class TurnTime(Record):
    turn: int
    player: str
    seconds: int | None  # None if it was played in format 1


def step_of(row: Row) -> Step:
    return Step(row.number, row.turn, row.phase, row.entry, outcome_of(row))


def steps(file: GameFile, first_turn: int = 1, last_turn: int | None = None) -> list[Step]:
    """Returns the steps of these turns. An entry that passes a turn belongs to the next one too."""
    rows, later_turn = [], file.game_after(file.last).turn
    for row in file.backwards():
        if not row.number or later_turn < first_turn:
            break
        if last_turn is None or row.turn <= last_turn:
            rows.append(row)
        later_turn = row.turn
    return list(map(step_of, reversed(rows)))


def from_end_of_turn(file: GameFile, turn: int | None, now: Game) -> list[Row]:
    """Returns the rows from the one that ended the turn: a move, or the end of the game.

    There are none for the turn that is under way, or for no turn.
    """
    if turn is not None and not 1 <= turn <= now.turn:
        raise BadInput(f"there is no turn {turn}: the last is {now.turn}")
    if turn is None or (turn == now.turn and not now.over):
        return []
    rows = []
    for row in file.backwards():
        rows.append(row)
        if row.turn <= turn:
            break
    return rows[::-1]


def _last_of_each_turn(file: GameFile) -> Iterable[Row]:
    """Returns the deal, and then each turn's last row."""
    rows: dict[int, Row] = {}
    for row in file.backwards():
        rows.setdefault(row.turn, row)
    return reversed(rows.values())


def lives(file: GameFile) -> list[list[int]]:
    """Returns everyone's life at the start, and after each turn."""
    return [[player.life for player in file.game_after(row).players] for row in _last_of_each_turn(file)]


def turn_times(file: GameFile) -> list[TurnTime]:
    """Returns how long each turn took. The open turn counts until now."""
    ends = [(file.game_after(row), circumstances_of(row).at) for row in _last_of_each_turn(file)]
    last = ends[-1][0]
    if not last.over:
        ends[last.turn :] = [(last, int(time.time()))]
    return [
        TurnTime(game.turn, game.active, None if start is None or end is None else max(end - start, 0))
        for (game, start), (_, end) in pairwise(ends)
    ]


def _move(file: GameFile, head: Head) -> Revision:
    """Moves the head, and returns the entries that this takes away and those that it brings."""
    old, new = file.last, file.row(head.row)
    file.move_head(head)
    gone, come = [], []
    while old.id != new.id:
        if old.number >= new.number:
            gone.append(step_of(old))
            old = file.row(old.parent)
        else:
            come.append(step_of(new))
            new = file.row(new.parent)
    return Revision(gone[::-1], come[::-1], file.game_after(file.last))


def undo(file: GameFile, count: int) -> Revision:
    """Takes back the last entries. A count of 1 after an amendment takes back that amendment."""
    head, last = file.head, file.last
    undone = [*head.undone, (head.row, head.amended)]
    if count < 1:
        raise BadInput("the number of entries must be a whole number from 1")
    if count == 1 and head.amended:
        return _move(file, Head(head.amended[-1], head.amended[:-1], undone))
    if count > last.number:
        raise Refused(f"only {last.number} to undo" if last.number else "nothing to undo")
    row = next(row for row in file.backwards() if row.number == last.number - count)
    return _move(file, Head(row.id, [], undone))


def redo(file: GameFile) -> Revision:
    if not (undone := file.head.undone):
        raise Refused("nothing to redo")
    row, amended = undone[-1]
    return _move(file, Head(row, amended, undone[:-1]))
