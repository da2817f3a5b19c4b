"""Keeps tables that are worked out from the card index on first need, so that building it stays quick."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress

from afo_cli import sqlite
from afo_cli.cache import Cache
from afo_cli.cards.index import CardIndex
from afo_cli.home import Home
from afo_cli.light_typing import Any, TypeVar

T = TypeVar("T")


class DerivedTables:
    """A subclass fills the tables, which are made again if the index changes or they are damaged."""

    def __init__(self, home: Home, index: CardIndex, name: str, version: object) -> None:
        self.index = index
        self._home, self._cache = home, Cache(f"card-{name}.sqlite", f"{name} tables")
        self._stamp = f"{version} {index.about()} {os.stat(index.path).st_mtime_ns}"
        if not self._open():
            self._build()

    def fill(self) -> None:
        """Makes the tables in `self.db`."""
        raise NotImplementedError

    def counting(self, items: Sequence[T], label: str) -> Iterable[T]:
        return self._home.watcher.counting(items, len(items), label)

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite.DatabaseError:
            self.close()
            self._build(damaged=True)
            return self.db.execute(query, values).fetchall()

    def close(self) -> None:
        self.db.close()

    def __del__(self) -> None:
        if hasattr(self, "db"):
            self.close()

    def _open(self) -> bool:
        """Opens the file, and tells whether it is there and was made from this very index."""
        if path := self._cache.find(self._home):
            self.db = sqlite.connect(path, check_same_thread=False)  # it is only read
            with suppress(sqlite.DatabaseError):
                self.db.executescript("PRAGMA mmap_size = 100000000; BEGIN")
                if self.db.execute("SELECT stamp FROM stamp").fetchone() == (self._stamp,):
                    return True
            self.close()
        return False

    def _build(self, damaged: bool = False) -> None:
        with self._cache.lock(self._home):
            if not damaged and self._open():  # another call has built it meanwhile
                return
            with self._cache.building(self._home) as path, closing(sqlite.connect(path)) as self.db, self.db:
                self.db.execute("PRAGMA journal_mode = OFF")
                self.db.execute("CREATE TABLE stamp AS SELECT ? AS stamp", [self._stamp])
                self.fill()
            self._open()
