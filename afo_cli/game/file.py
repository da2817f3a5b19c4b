"""A game on disk: one SQLite file, changed in one transaction a call.

Format 1. `documents` holds two JSON texts: `setup`, and `head`, which says where the game stands.
`entries` is a tree that only grows: each row has an entry, its outcome and the state after it, and
points to the row before. Row 0 is the deal. `undo`, `redo` and `amend` only move the head.
Every row carries a CRC-32, since SQLite does not notice damage inside a text.
"""

import json
import os
import sqlite3
from binascii import crc32
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from afo_cli.errors import BadInput
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Game, Notice, Setup

FORMAT = 1
APPLICATION_ID = 0x41464F21  # "AFO!"
WAIT_SECONDS = 60
# A real game is far below this, and is checked whole on every call at no cost that shows.
CHECKED_WHOLE_BYTES = 1_000_000

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT, crc INTEGER);
CREATE TABLE entries (id INTEGER PRIMARY KEY, parent INTEGER, number INTEGER, turn INTEGER, phase TEXT,
                      entry TEXT, outcome TEXT, state TEXT, crc INTEGER);
"""
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Row(NamedTuple):
    id: int
    parent: int
    number: int
    turn: int  # with `phase`: when the entry was made
    phase: str
    entry: str
    outcome: str
    state: str


class Head(NamedTuple):
    row: int
    amended: list[int]  # the row before each `amend` since the last entry
    undone: list[tuple[int, list[int]]]  # `row` and `amended` before each `undo` since then


class _Damaged(Exception):
    pass


def _crc(values: tuple[object, ...]) -> int:
    return crc32("\n".join(map(str, values)).encode())


class GameFile:
    def __init__(self, path: str, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection
        saved = self._document("setup")
        relics = {relic["id"]: _restore_relic(relic) for relic in saved["relics"]}
        self.setup = Setup(**saved | {"relics": relics})
        self.head = Head(**self._document("head"))

    def _select(self, query: str, key: object) -> tuple[Any, ...]:
        row: tuple[Any, ...] | None = self._connection.execute(query, (key,)).fetchone()
        if row is None or row[-1] != _crc(row[:-1]):
            raise _Damaged
        return row[:-1]

    def _document(self, name: str) -> Any:
        return json.loads(self._select("SELECT name, body, crc FROM documents WHERE name = ?", name)[1])

    def row(self, row_id: int) -> Row:
        return Row(*self._select("SELECT * FROM entries WHERE id = ?", row_id))

    @property
    def last(self) -> Row:
        return self.row(self.head.row)

    def backwards(self) -> Iterator[Row]:
        """From the last entry to the deal."""
        row = self.last
        while row.number:
            yield row
            row = self.row(row.parent)
        yield row

    def game_after(self, row: Row) -> Game:
        return Game.restore(self.setup, json.loads(row.state))

    def append(self, after: Row, when: tuple[int, str], entry: str, outcome: list[Notice], game: Game) -> Row:
        (new_id,) = self._connection.execute("SELECT max(id) + 1 FROM entries").fetchone()
        row = Row(
            new_id, after.id, after.number + 1, *when, entry, _to_json(outcome), _to_json(game.snapshot())
        )
        _put(self._connection, "entries", row)
        return row

    def move_head(self, head: Head) -> None:
        self.head = head
        _put(self._connection, "documents", ("head", _to_json(head._asdict())))


def outcome_of(row: Row) -> list[Notice]:
    return [Notice(*notice) for notice in json.loads(row.outcome)]


def _restore_relic(saved: dict[str, Any]) -> Relic:
    saved.update(when=tuple([Condition(*part) for part in saved["when"]]), triggers=tuple(saved["triggers"]))
    return Relic(**saved)


def _put(connection: sqlite3.Connection, table: str, values: tuple[object, ...]) -> None:
    connection.execute(f"REPLACE INTO {table} VALUES ({'?, ' * len(values)}?)", (*values, _crc(values)))


@contextmanager
def _connected(path: str, shown: str) -> Iterator[sqlite3.Connection]:
    """Closing without a commit rolls back."""
    try:
        with closing(
            sqlite3.connect(os.path.abspath(path), timeout=WAIT_SECONDS, isolation_level=None)
        ) as connection:
            yield connection
    except (sqlite3.Error, UnicodeDecodeError, _Damaged) as error:
        # SQLite's words on damage may quote the file, face-down relics and all.
        kind = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
        if kind == "BUSY":
            raise BadInput(f"{shown}: another program keeps the game locked; nothing was changed") from None
        if kind in ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM"):
            raise BadInput(
                f"{shown}: {error} (is the disk full or read-only?); nothing was changed"
            ) from None
        raise BadInput(f"{shown}: damaged, or not a game file; it is left as it is") from None


@contextmanager
def open_game(path: str, write: bool = False) -> Iterator[GameFile]:
    """One transaction: what the block wrote is on disk when it ends, or, after an error, none of it."""
    if not os.path.isfile(path):
        raise BadInput(f"{path}: no such game file")
    with _connected(path, path) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID or version < 1:
            raise _Damaged
        if version > FORMAT:
            raise BadInput(
                f"{path}: saved in a newer format ({version}; this afo reads {FORMAT}): upgrade afo"
            )
        small = os.path.getsize(path) < CHECKED_WHOLE_BYTES
        if small and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _Damaged
        yield GameFile(path, connection)
        connection.execute("COMMIT")


def create_game(path: str, game: Game) -> None:
    """Raises FileExistsError rather than overwrite. Built aside, so that nobody sees half a game."""
    aside = f"{path}.{os.getpid()}.new"
    setup = game.setup._asdict() | {"relics": [relic._asdict() for relic in game.setup.relics.values()]}
    try:
        with _connected(aside, path) as connection:
            connection.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA}")
            _put(connection, "documents", ("setup", _to_json(setup)))
            _put(connection, "documents", ("head", _to_json(Head(0, [], [])._asdict())))
            _put(connection, "entries", Row(0, 0, 0, 0, "", "", "[]", _to_json(game.snapshot())))
            connection.execute("COMMIT")
        open(path, "x").close()
        os.replace(aside, path)
    finally:
        if os.path.exists(aside):
            os.remove(aside)
