"""Decides when afo downloads without being asked, and what follows when that fails."""

import os
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from afo_cli.cache import Cache
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.whole_files import remove_if_there

if TYPE_CHECKING:
    from afo_cli.sources.link import Downloader

# A Fetch downloads and builds a cache with the lock held. It returns False if the source has nothing newer.
Fetch = Callable[[Home, "Downloader"], bool]

_HOUR = 3600
_WEEK = 7 * 24 * _HOUR
_FEW = 20
_TRIED = ".tried"
_PARTIAL = ".partial"


class PartlyFetched(BadInput):
    """Means that the cache is new, but lacks a part. A `needed` part is asked for again after an hour."""

    def __init__(self, message: str, *, needed: bool) -> None:
        super().__init__(message)
        self.needed = needed


def this_day() -> str:
    return _day(time.time())


def is_due(home: Home, cache: Cache, date: str) -> bool:
    """Tells whether downloaded data of this date is to be refreshed."""
    return date < _day(time.time() - _WEEK) or lacks_a_part(home, cache)


def lacks_a_part(home: Home, cache: Cache) -> bool:
    return os.path.exists(cache.beside(home, _PARTIAL))


def refuse_far_smaller(things: str, new: int, old: int) -> None:
    """Refuses a user's file that holds far fewer of these things than it would replace."""
    if 0 < new < old / 2 and old - new > _FEW:
        raise BadInput(f"the file would replace {old:,} {things} with {new:,}", way_out="force")


def may_try(home: Home, cache: Cache) -> bool:
    """Tells whether afo is online, and has not tried in vain within the last hour."""
    if home.offline:
        return False
    tried = _changed(cache.beside(home, _TRIED))
    return tried is None or abs(time.time() - tried) > _HOUR


def fetch_asked(home: Home, cache: Cache, fetch: Fetch, downloader: "Downloader") -> None:
    """Fetches because the user asked for it, so that a failure is an error."""
    with cache.lock(home):
        _fetch(home, cache, fetch, downloader)


def fetch_unasked(home: Home, cache: Cache, fetch: Fetch, *, instead: str) -> None:
    """Fetches on first need or for a refresh. A failure is a note, and the call goes on with `instead`."""
    if not may_try(home, cache):
        return
    before = _changed(cache.find(home))
    # Only a call that has nothing to go on with waits for another's download.
    with cache.lock(home, wait=before is None) as locked:
        if not locked or not may_try(home, cache) or before != _changed(cache.find(home)):
            return
        from afo_cli.sources.link import FIRST_NEED, REFRESH, Downloader

        try:
            if _fetch(home, cache, fetch, Downloader(home.watcher, REFRESH if before else FIRST_NEED)):
                return
        except PartlyFetched as error:
            home.watcher.note(f"Not all came: {error}. `afo update` tries again.")
        except BadInput as error:
            home.watcher.note(
                f"No new {cache.holds}: {error}. Going on with {instead}; `afo update` tries again."
            )
        _mark(cache.beside(home, _TRIED), True)


def _fetch(home: Home, cache: Cache, fetch: Fetch, downloader: "Downloader") -> bool:
    try:
        is_new = fetch(home, downloader)
    except PartlyFetched as error:
        _mark(cache.beside(home, _PARTIAL), error.needed)
        raise
    _mark(cache.beside(home, _PARTIAL), False)
    _mark(cache.beside(home, _TRIED), False)
    return is_new


def _mark(path: str, wanted: bool) -> None:
    """Makes or removes a marker file."""
    if wanted:
        with open(path, "w") as file:
            file.write(this_day())
    else:
        remove_if_there(path)


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(moment))


def _changed(path: str | None) -> float | None:
    """Returns when a file was last changed, or None if there is none."""
    try:
        return os.path.getmtime(path) if path else None
    except FileNotFoundError:
        return None
