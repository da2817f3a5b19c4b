"""A file in the home that can be made again: one builder at a time, built aside, and swapped in whole."""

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

_LOCK_WAIT = 0.2  # seconds; Ctrl-C is heard between tries
_CHECKSUM_BYTES = 4


class Cache(Record):
    file: str
    holds: str  # for messages: "card data"

    def beside(self, home: Home, ending: str) -> str:
        return home.path(os.path.splitext(self.file)[0] + ending)

    def path(self, home: Home) -> str:
        return _settled(home.path(self.file))

    def find(self, home: Home) -> str | None:
        """The path to read, if it has been built."""
        path = self.path(home)
        return path if os.path.exists(path) else None

    @contextmanager
    def lock(self, home: Home, *, wait: bool = True) -> Iterator[bool]:
        """Whether this process has the lock. SQLite's works everywhere, and dies with its holder."""
        os.makedirs(home.path(), exist_ok=True)
        path = self.beside(home, ".lock")
        if not os.access(path, os.W_OK):
            with open(path, "a"):
                pass  # an unwritable home is then an OSError that names it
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
        """A path to write, which takes the cache's place if all goes well. Hold the lock; close the file."""
        path = home.path(self.file)
        aside = path + ".new"
        _remove(aside)  # a killed run's
        try:
            yield aside
            os.replace(aside, path + ".next")
            _settled(path)
        except sqlite.Error as error:
            raise BadInput(f"cannot write the {self.holds} to {path}: {error}") from None
        finally:
            _remove(aside)


def remembered(home: Home, file: str, source: bytes, make: Callable[[], Any]) -> Any:
    """Returns what `make` gives for this source, from a file of the home if the last call had it too."""
    if (value := recall(home, file, source)) is None:
        remember(home, file, source, value := make())
    return value


def recall(home: Home, file: str, source: bytes) -> Any:
    """Returns the value that the file holds for this source; None if it holds another's, or is damaged."""
    with suppress(OSError, EOFError, ValueError, TypeError), open(home.path(file), "rb") as kept:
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


def _settled(path: str) -> str:
    """Windows replaces no file that a call has open, so the new one waits, and is read, beside it."""
    try:
        os.replace(path + ".next", path)
    except FileNotFoundError:
        pass
    except OSError:
        if os.path.exists(path + ".next"):
            return path + ".next"
    return path


def _remove(path: str) -> None:
    with suppress(FileNotFoundError):
        os.remove(path)
