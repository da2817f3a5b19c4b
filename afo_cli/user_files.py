"""Reads and writes people's own files, however they were saved. The caller names the file in an error."""

import os

from afo_cli.errors import BadInput, NoSuchFile
from afo_cli.record import Record

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 50
_SMALL_FILE_BYTES = 16_384
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Pasted(Record):
    """Stands for a file whose content is given directly."""

    content: str | bytes
    name: str = "-"


UserFile = str | os.PathLike[str] | Pasted


def name_of(file: UserFile) -> str:
    return file.name if isinstance(file, Pasted) else os.fspath(file)


def read_bytes(file: UserFile) -> bytes:
    if isinstance(file, Pasted):
        data = file.content.encode(errors="replace") if isinstance(file.content, str) else file.content
    else:
        try:
            with open(file, "rb", buffering=_SMALL_FILE_BYTES) as opened:
                # Making room for the limit would take longer than reading most files.
                data = opened.read(_SMALL_FILE_BYTES)
                if len(data) == _SMALL_FILE_BYTES:
                    data += opened.read(MAX_FILE_BYTES)
        except OSError as error:
            kind = NoSuchFile if isinstance(error, FileNotFoundError) else BadInput
            raise kind((error.strerror or "cannot be read").lower()) from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    return data


def as_text(data: bytes) -> str:
    """Decodes UTF-8, UTF-16 with a byte-order mark, or Windows-1252."""
    from charset_normalizer import from_bytes

    # Card lists look like noise to the library's measure of prose, so that measure gets no say.
    matches = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    match = max(matches, key=lambda match: match.multi_byte_usage, default=None)
    if match is None or "\0" in (text := str(match)):
        raise BadInput("a binary file, or UTF-16 without its byte-order mark")
    return text


def read_text(file: UserFile) -> str:
    return as_text(read_bytes(file))


def write_own(path: str, text: str, opening: str) -> None:
    """Writes all of the text or none, and only over a file that is empty or starts with `opening`."""
    import shutil

    from afo_cli.whole_files import replacing

    path = os.path.realpath(path)
    exists = os.path.exists(path)
    try:
        if exists:
            # Opened for writing too, so that a read-only file is respected.
            with open(path, "r+", encoding="utf-8", errors="replace") as old:
                if old.read(len(opening)) not in ("", opening):
                    raise BadInput("it holds something else, and is left as it is: give another name")
        with replacing(path) as aside, open(aside, "w", encoding="utf-8", errors="replace") as new:
            if exists:
                shutil.copymode(path, aside)
            new.write(text)
    except OSError as error:
        raise BadInput((error.strerror or "cannot be written").lower()) from None
