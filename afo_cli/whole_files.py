"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def replacing(path: str, aside: str | None = None) -> Iterator[str]:
    """Yields a path to write and close. That file then replaces `path`, or is removed if anything fails.

    A writer that holds a lock may name its own `aside`, so that what a killed run left there is cleared.
    """
    aside = aside or f"{path}.{os.urandom(4).hex()}.new"
    remove_if_there(aside)
    try:
        yield aside
        with open(aside, "r+b") as written:
            os.fsync(written.fileno())  # or a power cut could leave half a file under the new name
        os.replace(aside, path)
    finally:
        remove_if_there(aside)


def remove_if_there(path: str) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        os.remove(path)
