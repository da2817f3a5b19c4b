"""Opens the index, and builds it when it is missing or out of date."""

from contextlib import closing, suppress

from afo_cli import sqlite
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.rulebook.index import INDEX, DamagedIndex, Index, stamp
from afo_cli.sources.comprehensive_rules import RULES_TEXT, text_at_hand


def open_index(home: Home, *, rebuild: bool = False) -> Index:
    """Returns the index, with the Comprehensive Rules if the home has them. Nothing is downloaded."""
    current = stamp(RULES_TEXT.find(home))
    with suppress(OSError, sqlite.Error):
        if not rebuild and (path := INDEX.find(home)):
            index = Index(sqlite.connect(path))
            with suppress(DamagedIndex):
                if index.about("stamp") == current:
                    return index
            index.close()
    return Index(_built(home, current))


def _built(home: Home, current: str) -> sqlite.Connection:
    from afo_cli.rulebook.build import rulings
    from afo_cli.rulebook.build.tables import build

    db = build(current, text_at_hand(home), rulings.load())
    # A home that cannot be written to costs time, not the answer.
    with suppress(OSError, BadInput), INDEX.lock(home, wait=False) as mine:
        if mine:
            with INDEX.building(home) as path, closing(sqlite.connect(path)) as stored:
                db.backup(stored)
    return db
