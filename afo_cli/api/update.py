"""Gets fresh data, from its sources or from files."""

import io
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, Literal, NamedTuple

from afo_cli.cache import Cache
from afo_cli.cards import updating as cards
from afo_cli.cards.bulk import is_rulings
from afo_cli.cards.index import CARDS, About
from afo_cli.cards.store import open_index
from afo_cli.combos import upkeep as combos
from afo_cli.combos.bulk import is_combos
from afo_cli.combos.index import COMBOS, AboutCombos
from afo_cli.errors import BadInput, WayOut
from afo_cli.home import Home
from afo_cli.rulebook import store as rulebook
from afo_cli.sources import comprehensive_rules as rules
from afo_cli.sources.policy import Fetch, PartlyFetched, fetch_asked
from afo_cli.sources.unpack import unpacked

KindName = Literal["cards", "rulings", "rules", "combos"]


class Failure(NamedTuple):
    kind: KindName
    reason: str
    way_out: WayOut | None = None


class Update(NamedTuple):
    """An update says what was fetched, what failed, and what the home holds afterwards."""

    cards: About
    combos: AboutCombos | None
    rules_edition: str | None
    updated: list[KindName]
    failures: list[Failure]


class _Store(NamedTuple):
    cache: Cache
    download: Fetch
    keep_files: Callable[[Home, Sequence[Any], bool], None]


class _Kind(NamedTuple):
    starts: Callable[[bytes], bool]
    read: Callable[["io.BufferedReader[Any]", str], object]
    store: _Store


_CARDS = _Store(CARDS, cards.download, cards.keep_files)
_RULES = _Store(rules.RULES_TEXT, rules.download, rules.keep_files)
_COMBOS = _Store(COMBOS, combos.download, combos.keep_files)
# A file is of the first kind whose start it has.
_KINDS: dict[KindName, _Kind] = {
    "combos": _Kind(is_combos, combos.gather, _COMBOS),
    "rules": _Kind(rules.is_rules_text, rules.gather, _RULES),
    "rulings": _Kind(is_rulings, cards.gather, _CARDS),
    "cards": _Kind(lambda start: True, cards.gather, _CARDS),
}


def update_data(home: Home, files: Sequence[str | os.PathLike[str]] = (), *, force: bool = False) -> Update:
    """Downloads everything, or reads `files`. One kind's failure costs no other; if all fail, it is an error.

    `force` lets a file replace far more than it brings.
    """
    paths = [os.fspath(file) for file in files]
    updated, failures = _from_files(home, paths, force) if paths else _download(home)
    if not updated:
        way_out = next((failure.way_out for failure in failures if failure.way_out), None)
        raise BadInput("; ".join([failure.reason for failure in failures]), way_out=way_out)
    if "rules" in updated:
        rulebook.open_index(home).close()  # so that the next question need not wait for it
    with closing(open_index(home, fetch=False)) as index:
        return Update(
            index.about(), combos.about_combos(home), rules.edition_at_hand(home), updated, failures
        )


def _download(home: Home) -> tuple[list[KindName], list[Failure]]:
    if home.offline:
        raise BadInput("nothing is downloaded while offline", way_out="go-online")
    from afo_cli.sources.link import Downloader

    updated: list[KindName] = []
    failures = []
    sources: list[list[KindName]] = [["cards", "rulings"], ["rules"], ["combos"]]
    for names in sources:
        store = _KINDS[names[0]].store
        try:
            fetch_asked(home, store.cache, store.download, Downloader(home.watcher))
            updated += names
        except PartlyFetched as error:
            updated.append(names[0])
            failures.append(Failure(names[-1], str(error)))
        except BadInput as error:
            failures.append(Failure(names[0], str(error)))
    return updated, failures


def _from_files(home: Home, paths: list[str], force: bool) -> tuple[list[KindName], list[Failure]]:
    sizes = list(map(os.path.getsize, paths))  # a mistyped path stops all, and at once
    read = [_read(home, path, size) for path, size in zip(paths, sizes, strict=True)]
    failures = [part for _, part in read if isinstance(part, Failure)]
    # Half the cards are worse than the old ones.
    whole = [(name, part) for name, part in read if name not in {failure.kind for failure in failures}]
    updated: list[KindName] = []
    for store in (_CARDS, _RULES, _COMBOS):
        if parts := [(name, part) for name, part in whole if _KINDS[name].store is store]:
            try:
                with store.cache.lock(home):
                    store.keep_files(home, [part for _, part in parts], force)
                updated += dict(parts)
            except BadInput as error:
                failures.append(Failure(parts[0][0], str(error), error.way_out))
    return updated, failures


def _read(home: Home, path: str, size: int) -> tuple[KindName, object]:
    name: KindName = "cards"
    try:
        with (
            open(path, "rb") as opened,
            home.watcher.reading(opened, size, "Reading") as stream,
            unpacked(stream, path) as file,
        ):
            start = file.peek()
            name = next(name for name, kind in _KINDS.items() if kind.starts(start))
            return name, _KINDS[name].read(file, path)
    except BadInput as error:
        return name, Failure(name, str(error))
