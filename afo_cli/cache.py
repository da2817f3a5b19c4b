"""Keeps the files of the home that can be made again."""

import marshal
import os
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from afo_cli import sqlite
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.light_typing import Any
from afo_cli.record import Record
from afo_cli.whole_files import replacing

_LOCK_WAIT = 0.2  # seconds; Ctrl-C is heard between tries
_CHECKSUM_BYTES = 4


class Cache(Record):
    """A cache is a file that one process at a time builds aside, and then swaps in whole."""

    file: str
    holds: str  # for messages: "card data"

    def beside(self, home: Home, ending: str) -> str:
        """Returns the path of a file that has the cache's name with another ending."""
        return home.path(os.path.splitext(self.file)[0] + ending)

    def path(self, home: Home) -> str:
        return _swap_in_next(home.path(self.file))

    def find(self, home: Home) -> str | None:
        """Returns the path to read, or None if the cache has not been built."""
        path = self.path(home)
        return path if os.path.exists(path) else None

    @contextmanager
    def lock(self, home: Home, *, wait: bool = True) -> Iterator[bool]:
        """Yields whether this process got the lock. SQLite's works everywhere, and dies with its holder."""
        os.makedirs(home.path(), exist_ok=True)
        path = self.beside(home, ".lock")
        # SQLite refuses a file with stray bytes, and does not say which file it cannot write.
        if not os.access(path, os.W_OK) or os.path.getsize(path):
            open(path, "w").close()
        with closing(sqlite.connect(path, timeout=_LOCK_WAIT)) as lock:
            held = False
            while not held:
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                    held = True
                except sqlite.OperationalError as error:
                    if error.sqlite_errorcode != sqlite.SQLITE_BUSY:
                        raise BadInput(f"cannot lock the {self.holds} in {home.path()}: {error}") from None
                    if not wait:
                        break
            yield held

    @contextmanager
    def building(self, home: Home) -> Iterator[str]:
        """Yields a path to write and close, which then takes the cache's place. Hold the lock meanwhile."""
        path = home.path(self.file)
        try:
            with replacing(path + ".next", aside=path + ".new") as aside:
                yield aside
        except sqlite.Error as error:
            raise BadInput(f"cannot write the {self.holds} to {path}: {error}") from None
        _swap_in_next(path)


def remembered(home: Home, file: str, source: bytes, make: Callable[[], Any]) -> Any:
    """Returns what `make` gives for this source, from a file of the home if the last call had it too."""
    if (value := recall(home, file, source)) is None:
        remember(home, file, source, value := make())
    return value


def recall(home: Home, file: str, source: bytes) -> Any:
    """Returns the value that the file holds for this source, or None if it is stale or damaged."""
    with suppress(OSError, EOFError, ValueError, TypeError), open(home.path(file), "rb", buffering=0) as kept:
        checksum, body = kept.read(_CHECKSUM_BYTES), kept.read()
        if int.from_bytes(checksum) == crc32(body) and (pair := marshal.loads(body))[0] == source:
            return pair[1]
    return None


def remember(home: Home, file: str, source: bytes, value: Any) -> None:
    """Stores the value for `recall`, unless the file cannot be written or marshal refuses the value."""
    with suppress(OSError, ValueError):
        body = marshal.dumps((source, value))
        os.makedirs(home.path(), exist_ok=True)
        with open(home.path(file), "wb") as fresh:
            fresh.write(crc32(body).to_bytes(_CHECKSUM_BYTES) + body)


def _swap_in_next(path: str) -> str:
    """Moves a newly built file into place, and returns the path to read.

    Windows replaces no file that a call has open, so there the new one may have to wait beside it.
    """
    try:
        os.replace(path + ".next", path)
    except FileNotFoundError:
        pass
    except OSError:
        if os.path.exists(path + ".next"):
            return path + ".next"
    return path
