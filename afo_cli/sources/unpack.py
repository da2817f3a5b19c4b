"""Reads a large file or download as plain bytes, whether it is gzipped or not."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from afo_cli.errors import BadInput

try:  # three times as fast, but not built for every machine
    from isal import isal_zlib as zlib
    from isal.igzip import BadGzipFile, GzipFile
except ImportError:
    import zlib  # type: ignore[no-redef]
    from gzip import BadGzipFile, GzipFile  # type: ignore[assignment]

_BUFFER = 1 << 17
_GZIP_MAGIC = b"\x1f\x8b"


class _Source(io.RawIOBase):
    """Lets a file, a download and a progress bar around either all be buffered alike."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def unpacked(stream: BinaryIO, label: str) -> Iterator["io.BufferedReader[Any]"]:
    """Yields the content, past any byte-order mark of UTF-8. Its `peek` shows how it starts."""
    try:
        file: io.BufferedReader[Any] = io.BufferedReader(_Source(stream), _BUFFER)
        if file.peek().startswith(_GZIP_MAGIC):
            file = io.BufferedReader(GzipFile(fileobj=file), _BUFFER)  # type: ignore[no-untyped-call]
        if file.peek().startswith(codecs.BOM_UTF8):
            file.read(len(codecs.BOM_UTF8))
        if not file.peek():
            raise BadInput(f"{label}: the file is empty")
        yield file
    except (EOFError, BadGzipFile, zlib.error):  # type: ignore[misc]
        raise BadInput(f"{label}: the gzip file is cut short or damaged") from None
