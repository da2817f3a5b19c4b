"""Keeps a game on disk, as one SQLite file that each call changes in one transaction.

`documents` holds JSON texts: `setup`, `head`, which says where the game stands, and a finished `result`.
`entries` is a tree that only grows: each row has an entry, its outcome and the state after it, and
points to the row before. Row 0 is the deal. `undo`, `redo` and `amend` only move the head.
Every row carries a CRC-32, since SQLite does not notice damage inside a text.
`receipts` names the calls that must not be obeyed twice. stored.py says what is in the texts.
"""

import os
from binascii import crc32
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property

from afo_cli import sqlite
from afo_cli.errors import BadInput
from afo_cli.game import compact_json, stored
from afo_cli.game.events import Event, Phase
from afo_cli.game.migrations import MIGRATIONS, migrated
from afo_cli.game.state import Game, Played, Setup
from afo_cli.light_typing import Any
from afo_cli.record import Record
from afo_cli.whole_files import replacing

FORMAT = 3
APPLICATION_ID = 0x41464F21  # "AFO!"
WAIT_SECONDS = 60
# A page is 4 kB. A real game has far fewer than this, and is checked whole on every call.
CHECKED_WHOLE_PAGES = 250

_URI_ESCAPES = {ord(sign): f"%{ord(sign):X}" for sign in "%?#/"}  # urllib is slow to import
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT, crc INTEGER);
CREATE TABLE entries (id INTEGER PRIMARY KEY, parent INTEGER, number INTEGER, turn INTEGER, phase TEXT,
                      entry TEXT, outcome TEXT, state TEXT, crc INTEGER);
CREATE TABLE receipts (receipt TEXT PRIMARY KEY) WITHOUT ROWID;
"""


class Row(Record):
    id: int
    parent: int
    number: int
    turn: int  # with `phase`: when the entry was made
    phase: Phase
    entry: str
    outcome: str
    state: str


class Circumstances(Record):
    """The circumstances say when and how an entry was made."""

    turn: int
    phase: Phase
    at: int | None  # in seconds since 1970; format 1 kept no time
    attacks_move: bool = True
    played: Played = ()  # as the line said, of which the entry is a part


class Head(Record):
    """The head says which row the game stands at, and what `undo` and `redo` can go back to."""

    row: int
    amended: list[int]  # the row before each `amend` since the last entry
    undone: list[tuple[int, list[int]]]  # `row` and `amended` before each `undo` since then


class _Damaged(Exception):
    pass


def _to_json(value: object) -> str:
    return compact_json.write(value, stored.write_record)


def _crc(values: tuple[object, ...]) -> int:
    return crc32("\n".join(map(str, values)).encode())


def _checked(row: tuple[Any, ...] | None) -> tuple[Any, ...]:
    """Returns a stored row without its checksum, which must be right."""
    if row is None or row[-1] != _crc(row[:-1]):
        raise _Damaged
    return row[:-1]


class GameFile:
    def __init__(self, path: str, connection: sqlite.Connection) -> None:
        self.path = path
        self._connection = connection
        self.head = Head(**self._document("head"))

    @cached_property
    def setup(self) -> Setup:
        return stored.read_setup(migrated("setup", self._document("setup")))

    def _select(self, query: str, key: object) -> tuple[Any, ...]:
        return _checked(self._connection.execute(query, (key,)).fetchone())

    def _document(self, name: str) -> Any:
        _, body = self._select("SELECT name, body, crc FROM documents WHERE name = ?", name)
        return compact_json.read(body)

    def row(self, row_id: int) -> Row:
        return Row(*self._select("SELECT * FROM entries WHERE id = ?", row_id))

    @property
    def last(self) -> Row:
        return self.row(self.head.row)

    def backwards(self) -> Iterator[Row]:
        """Yields the rows of the log, from the last entry to the deal."""
        row = self.last
        while row.number:
            yield row
            row = self.row(row.parent)
        yield row

    def rows_containing(self, *texts: str) -> list[Row]:
        """Returns the entries of the log whose stored outcome has any of these texts, oldest first."""
        query = "SELECT * FROM entries WHERE " + " OR ".join(["instr(outcome, ?)"] * len(texts))
        rows = [Row(*_checked(found)) for found in self._connection.execute(query, texts).fetchall()]
        last = self.last
        if last.id == last.number:  # nothing was undone or amended away
            return [row for row in rows if row.id <= last.id]
        parents = dict(self._connection.execute("SELECT id, parent FROM entries"))
        path = [last.id]
        for _ in range(last.number):
            path.append(parents.get(path[-1], -1))
        if path[-1] != 0:
            raise _Damaged
        in_log = set(path)
        return [row for row in rows if row.id in in_log]

    def keep_result(self, result: object) -> None:
        """Stores the result of the game as it stands, which spares a season from reading its log."""
        _put(self._connection, "documents", ("result", _to_json({"row": self.head.row, "result": result})))

    def kept_result(self) -> Any:
        """Returns the result that was stored, or None if there is none or the game has changed since."""
        if not self._connection.execute("SELECT 1 FROM documents WHERE name = 'result'").fetchone():
            return None
        kept = self._document("result")
        return kept["result"] if kept["row"] == self.head.row else None

    def game_after(self, row: Row) -> Game:
        return stored.read_game(self.setup, migrated("state", compact_json.read(row.state))["game"])

    def append(self, after: Row, made: Circumstances, entry: str, outcome: list[Event], game: Game) -> Row:
        (new_id,) = self._connection.execute("SELECT max(id) + 1 FROM entries").fetchone()
        row = _row(new_id, after, made, entry, outcome, game)
        _put(self._connection, "entries", tuple(row))
        return row

    def move_head(self, head: Head) -> None:
        self.head = head
        _put_head(self._connection, head)

    def take_receipt(self, receipt: str) -> bool:
        """Keeps a call's receipt, and tells whether it is new."""
        return self._connection.execute("INSERT OR IGNORE INTO receipts VALUES (?)", (receipt,)).rowcount == 1


def outcome_of(row: Row) -> list[Event]:
    outcome: list[Event] = stored.read_records(migrated("outcome", compact_json.read(row.outcome))["events"])
    return outcome


def circumstances_of(row: Row) -> Circumstances:
    state = migrated("state", compact_json.read(row.state))
    played = tuple([(player, card) for player, card in state.get("played", [])])
    return Circumstances(row.turn, row.phase, state["at"], state["attacks_move"], played)


def _row(
    row_id: int, after: Row | None, made: Circumstances, entry: str, outcome: list[Event], game: Game
) -> Row:
    state = {
        "format": FORMAT,
        "at": made.at,
        "attacks_move": made.attacks_move,
        **stored.optional(played=made.played),
        "game": stored.write_game(game),
    }
    return Row(
        id=row_id,
        parent=after.id if after else 0,
        number=after.number + 1 if after else 0,
        turn=made.turn,
        phase=made.phase,
        entry=entry,
        outcome=_to_json({"format": FORMAT, "events": outcome}),
        state=_to_json(state),
    )


def _put_head(connection: sqlite.Connection, head: Head) -> None:
    _put(connection, "documents", ("head", _to_json(head._asdict())))


def _put(connection: sqlite.Connection, table: str, values: tuple[object, ...]) -> None:
    connection.execute(f"REPLACE INTO {table} VALUES ({'?, ' * len(values)}?)", (*values, _crc(values)))


@contextmanager
def _connected(path: str, shown: str, mode: str = "rw") -> Iterator[sqlite.Connection]:
    """Yields a connection, and words its errors. Only the mode `rwc` makes a file that is not there."""
    address = f"file:{os.path.abspath(path).translate(_URI_ESCAPES)}?mode={mode}"
    try:
        connection = sqlite.connect(address, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
        with closing(connection):
            yield connection
    except (sqlite.Error, UnicodeDecodeError, _Damaged) as error:
        if mode == "rw" and not os.path.isfile(path):  # it was moved while in use
            raise BadInput(f"{shown}: no such game file") from None
        # SQLite's words on damage may quote the file, face-down relics and all.
        kind = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
        if kind == "BUSY":
            raise BadInput(f"{shown}: another program keeps the game locked; nothing was changed") from None
        if kind in ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM"):
            raise BadInput(
                f"{shown}: {error} (is the disk full or read-only?); nothing was changed"
            ) from None
        raise BadInput(f"{shown}: damaged, or not a game file; it is left as it is") from None


def _check_whole_if_small(connection: sqlite.Connection) -> None:
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    if pages < CHECKED_WHOLE_PAGES:
        connection.execute("PRAGMA cache_size = 10")  # fresh memory for each page would double its time
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _Damaged
        connection.execute("PRAGMA cache_size = 500")


@contextmanager
def open_file(path: str, write: bool = False, *, keep: bool = True) -> Iterator[GameFile]:
    """Yields the file in one transaction. What the block wrote is lost after an error, or unless `keep`."""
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
        _check_whole_if_small(connection)
        if write and version < FORMAT:
            for older in range(version, FORMAT):
                for statement in MIGRATIONS[older].schema:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {FORMAT}")
        yield GameFile(path, connection)
        connection.execute("COMMIT" if keep else "ROLLBACK")


def create_file(path: str, game: Game, at: int) -> None:
    """Stores a new game, or raises FileExistsError. It is built aside, so that nobody sees half a game."""
    setup = {"format": FORMAT} | stored.write_setup(game.setup)
    with replacing(path) as aside:
        with _connected(aside, path, "rwc") as connection:
            connection.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA}")
            _put(connection, "documents", ("setup", _to_json(setup)))
            _put_head(connection, Head(0, [], []))
            _put(connection, "entries", tuple(_row(0, None, Circumstances(0, game.phase, at), "", [], game)))
            connection.execute("COMMIT")
        open(path, "x").close()
