"""The rules of speech, compiled once and then kept in the home."""

import marshal
import os
from binascii import crc32
from contextlib import suppress

from afo_cli import __version__
from afo_cli.game.speech.vocabulary import SOURCES, Packed, Table, Vocabulary
from afo_cli.home import Home
from afo_cli.resources import stamp

_CACHE = "speech.cache"
_LAYOUT = 5  # raise it with any change to what is compiled
_CHECKSUM_BYTES = 4

_loaded: dict[str, Vocabulary] = {}


def load_vocabulary(home: Home) -> Vocabulary:
    """Returns the compiled rules. A cache that is missing, old or damaged is made anew."""
    version = f"{__version__} {_LAYOUT} {stamp(*SOURCES)}"
    if version not in _loaded:
        tables = _read_cache(home, version)
        if tables is None:
            from afo_cli.game.speech.compiling import compile_tables

            tables = compile_tables()
            _write_cache(home, version, tables)
        _loaded[version] = Vocabulary(*map(Table, tables))
    return _loaded[version]


def _checksum(version: str, body: bytes) -> bytes:
    return crc32(body, crc32(version.encode())).to_bytes(_CHECKSUM_BYTES)


def _read_cache(home: Home, version: str) -> list[Packed] | None:
    with suppress(OSError, EOFError, ValueError, TypeError), open(home.path(_CACHE), "rb") as file:
        checksum, body = file.read(_CHECKSUM_BYTES), file.read()
        if checksum == _checksum(version, body):
            return list(marshal.loads(body))
    return None


def _write_cache(home: Home, version: str, tables: list[Packed]) -> None:
    body, aside = marshal.dumps(tables), home.path(f"{_CACHE}.{os.getpid()}")
    try:
        with suppress(OSError):  # a home that cannot be written only costs time
            os.makedirs(home.path(), exist_ok=True)
            with open(aside, "wb") as file:
                file.write(_checksum(version, body) + body)
            os.replace(aside, home.path(_CACHE))
    finally:
        with suppress(OSError):
            os.remove(aside)
