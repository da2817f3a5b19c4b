"""Gives the results of many games. The home remembers each for as long as its file stays as it is."""

import marshal
import os
import time
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from afo_cli import __version__
from afo_cli.cache import recall, remember
from afo_cli.errors import BadInput
from afo_cli.game.file import open_file
from afo_cli.game.result import Result, result_of
from afo_cli.home import Home

_CACHE = "results.cache"
_SETTLED_SECONDS = 2  # some disks give two changes within this time the same stamp

Stamp = tuple[int, float, float]


def day_of(started: str) -> date:
    """Returns the day on which a game started, by this computer's clock."""
    return datetime.fromisoformat(started).astimezone().date()


def results(home: Home, paths: Sequence[str]) -> Iterator[Result | BadInput]:
    """Yields each file's result once, however often it is named, or else why it cannot be read."""
    files = {os.path.normcase(os.path.realpath(path)): path for path in paths}
    known: dict[str, tuple[Stamp, bytes]] = recall(home, _CACHE, __version__.encode()) or {}
    learned = {}
    for real, path in home.watcher.counting(files.items(), len(files), "Reading"):
        stamp = _stamp(path)
        if real in known and known[real][0] == stamp:
            yield marshal.loads(known[real][1])
            continue
        try:
            with open_file(path) as file:
                result = result_of(file)
        except BadInput as error:
            yield BadInput(error.message)  # without its traceback, which holds the file's contents
            continue
        if stamp:
            learned[real] = stamp, marshal.dumps(result)
        yield result
    if learned:
        still_there = {real: kept for real, kept in known.items() if os.path.exists(real)}
        remember(home, _CACHE, __version__.encode(), still_there | learned)


def _stamp(path: str) -> Stamp | None:
    """Returns what any change to the file will alter; None if it is missing, or was changed just now."""
    try:
        about = os.stat(path)
    except (OSError, ValueError):
        return None
    settled = abs(time.time() - about.st_mtime) > _SETTLED_SECONDS
    return (about.st_size, about.st_mtime, about.st_ctime) if settled else None
