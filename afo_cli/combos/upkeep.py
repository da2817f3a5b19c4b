"""Fills the combo index, from Commander Spellbook or from its file."""

import io
import marshal
import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from afo_cli import sqlite
from afo_cli.combos import Combo
from afo_cli.combos.bulk import date_of, read_combos
from afo_cli.combos.index import (
    ABOUT,
    COMBOS,
    OLD_COMBOS,
    PAIRS,
    AboutCombos,
    DamagedCombos,
    combos_at_hand,
    combos_key,
    trios_key,
)
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.sources import spellbook
from afo_cli.sources.policy import refuse_far_smaller, this_day

if TYPE_CHECKING:
    from afo_cli.sources.link import Downloader


class Gathered(NamedTuple):
    about: AboutCombos
    by_cards: dict[tuple[str, ...], list[Combo]]


def gather(file: "io.BufferedReader[Any]", label: str, *, downloaded: bool = False) -> Gathered:
    date = date_of(file.peek()) or (this_day() if downloaded else "")
    by_cards: dict[tuple[str, ...], list[Combo]] = defaultdict(list)
    variants = 0
    for combo in read_combos(file, label):
        variants += 1
        if combo:
            by_cards[combo.cards].append(combo)
    if not variants:
        raise BadInput(f"{label}: the file holds no combos")
    return Gathered(AboutCombos(date, downloaded, variants, len(by_cards)), by_cards)


def download(home: Home, downloader: "Downloader", unless_of: str | None = None) -> bool:
    """Downloads and indexes the combos, unless they are of this date. Tells whether it did."""
    with spellbook.variants(downloader) as file:
        if date_of(file.peek()) == unless_of:
            return False
        gathered = gather(file, spellbook.LABEL, downloaded=True)
    _build(home, gathered)
    return True


def download_if_newer(home: Home, downloader: "Downloader") -> bool:
    about = about_combos(home) if COMBOS.find(home) else None
    return download(home, downloader, unless_of=about.date if about else None)


def keep_files(home: Home, parts: Sequence[Gathered], force: bool) -> None:
    if len(parts) > 1:
        raise BadInput("give one file of combos, not several")
    if not force and (about := about_combos(home)):
        refuse_far_smaller("combos", parts[0].about.variants, about.variants)
    _build(home, parts[0])


def about_combos(home: Home) -> AboutCombos | None:
    with suppress(DamagedCombos):  # that is what an update mends
        if index := combos_at_hand(home):
            return index.about()
    return None


def _build(home: Home, gathered: Gathered) -> None:
    pairs: dict[str, str] = {}  # every deck check loads them all, and one text is quicker than a list
    values: dict[str, Any] = {ABOUT: tuple(gathered.about), PAIRS: pairs}
    for cards, combos in gathered.by_cards.items():
        values[combos_key(cards)] = list(map(tuple, combos))
        if all(combo.is_harmless for combo in combos):
            continue
        if len(cards) == 2:
            pairs[cards[0]] = f"{pairs.get(cards[0], '')}{cards[1]}\n"
        else:
            for place, card in enumerate(cards):
                values.setdefault(trios_key(card), []).append(cards[:place] + cards[place + 1 :])
    with COMBOS.building(home) as path, closing(sqlite.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; CREATE TABLE lookup (key TEXT PRIMARY KEY, value BLOB)")
        with db:
            rows = ((key, marshal.dumps(values[key])) for key in sorted(values))
            db.executemany("INSERT INTO lookup VALUES (?, ?)", rows)
    with suppress(OSError):
        os.remove(OLD_COMBOS.path(home))
