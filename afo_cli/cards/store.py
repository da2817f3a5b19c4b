"""Opens the best card index at hand, and sees when it needs work."""

import os
import time

from afo_cli.cards.index import FROM_SCRYFALL, CardIndex
from afo_cli.cards.watcher import Watcher
from afo_cli.resources import home, offline

INDEX = "cards.sqlite"
STARTER_INDEX = "starter-cards.sqlite"
LAST_TRY = "cards.tried"

_HOUR = 3600
_WEEK = 7 * 24 * _HOUR


def open_index(watcher: Watcher, refresh: bool = False, fetch: bool = True) -> CardIndex:
    """Fetches the cards on first use; with `refresh`, also when they are more than a week old."""
    path = home(INDEX)
    if fetch and not offline() and (refresh or not os.path.exists(path)) and may_try():
        at_hand = origin()
        if at_hand is None or _is_stale(*at_hand):
            from afo_cli.cards.upkeep import fetch_by_itself

            fetch_by_itself(at_hand, watcher)
    if not os.path.exists(path):
        path = home(STARTER_INDEX)
    if os.path.exists(path):
        index = CardIndex(path)
        if index.is_current():
            return index
        index.close()
    from afo_cli.cards.upkeep import rebuild

    rebuild(path)
    return CardIndex(path)


def may_try() -> bool:
    """Not within an hour of a try that brought nothing."""
    return not os.path.exists(home(LAST_TRY)) or abs(time.time() - os.path.getmtime(home(LAST_TRY))) > _HOUR


def _is_stale(source: str, date: str) -> bool:
    return source == FROM_SCRYFALL and date < time.strftime("%Y-%m-%d", time.gmtime(time.time() - _WEEK))


def origin() -> tuple[str, str] | None:
    """The source and date of the card index, if there is one."""
    if not os.path.exists(home(INDEX)):
        return None
    index = CardIndex(home(INDEX))
    try:
        return index.origin()
    finally:
        index.close()
