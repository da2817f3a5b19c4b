"""afo update."""

from collections.abc import Sequence
from contextlib import closing

from afo_cli.cards.index import About
from afo_cli.cards.store import open_index
from afo_cli.cards.upkeep import update_from_files, update_from_scryfall
from afo_cli.cards.watcher import Watcher


def update(files: Sequence[str], watcher: Watcher) -> About:
    if files:
        update_from_files(files, watcher)
    else:
        update_from_scryfall(watcher)
    with closing(open_index(watcher, fetch=False)) as index:
        return index.about()
