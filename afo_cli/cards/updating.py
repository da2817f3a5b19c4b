"""Fills the card index: from Scryfall, from files, from the starter cards, or from itself."""

import io
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any

from afo_cli import sqlite
from afo_cli.cache import Cache
from afo_cli.cards.build import build_index
from afo_cli.cards.bulk import read_bulk
from afo_cli.cards.card_data import CardData, encode
from afo_cli.cards.index import CARDS, STARTER, STARTER_CARDS, CardIndex, DamagedCards, Source, origin
from afo_cli.cards.official import OfficialLists
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.resources import load_rules
from afo_cli.sources.policy import PartlyFetched, lacks_a_part, refuse_far_smaller

if TYPE_CHECKING:
    from afo_cli.sources.link import Downloader


def gather(file: "io.BufferedReader[Any]", label: str, *, names_only: bool = False) -> CardData:
    data = CardData()
    data.add(read_bulk(file, label), names_only)
    return data


def keep_files(home: Home, parts: Sequence[CardData], force: bool) -> None:
    """Replaces the index's cards and rulings with the files', and keeps what the files lack."""
    data, *others = parts
    for part in others:
        data.merge(part)
    cards, rulings = _counts(home) if not force else (0, 0)
    refuse_far_smaller("cards", len(data.cards), cards)
    refuse_far_smaller("rulings", len(data.rulings), rulings)
    if data.cards:
        _build(home, CARDS, _with_what_is_kept(home, data), "file", data.newest_release)
    elif path := CARDS.find(home):
        stored, source, date = _stored(path)
        stored.rulings = data.rulings
        _build(home, CARDS, stored, source, date)
    else:
        raise BadInput("these are only rulings: give a file of cards together with them")


def download_if_newer(home: Home, downloader: "Downloader") -> bool:
    at_hand = origin(home)
    return download(
        home, downloader, newer_than=at_hand[1] if at_hand and not lacks_a_part(home, CARDS) else ""
    )


def download(home: Home, downloader: "Downloader", newer_than: str = "") -> bool:
    """Downloads the cards, their rulings, and their alternate names, which only the printings' file has."""
    from afo_cli.sources.scryfall import BulkFile, bulk_file, content

    def fetched(file: BulkFile, names_only: bool = False) -> CardData:
        with content(downloader, file) as plain:
            return gather(plain, file.label, names_only=names_only)

    cards = bulk_file(downloader, "oracle_cards")
    if newer_than and cards.date <= newer_than:
        return False
    data = fetched(cards)
    if not data.cards:
        raise BadInput("Scryfall's file holds no cards")
    has_names, failure = False, None
    try:
        data.merge(fetched(bulk_file(downloader, "default_cards"), names_only=True))
        has_names = True
        data.merge(fetched(bulk_file(downloader, "rulings")))
    except BadInput as error:
        lacking = "rulings" if has_names else "alternate names and rulings"
        failure = PartlyFetched(f"the cards are new, but not their {lacking}: {error}", needed=not has_names)
    _build(home, CARDS, _with_what_is_kept(home, data), "scryfall", cards.date)
    if failure:
        raise failure
    return True


def rebuild(home: Home, cache: Cache) -> str:
    """Makes the starter index, or rebuilds an index of another release offline, and returns its path."""
    with cache.lock(home):
        if path := cache.find(home):
            with closing(CardIndex(path)) as index:
                if index.is_current():
                    return path
        _build(home, cache, *(_stored(path) if path and cache != STARTER_CARDS else _starter_cards()))
        return cache.path(home)


def _build(home: Home, cache: Cache, data: CardData, source: Source, date: str) -> None:
    with cache.building(home) as path:
        build_index(path, data, source, date)


def _with_what_is_kept(home: Home, data: CardData) -> CardData:
    if path := CARDS.find(home):
        with suppress(sqlite.Error), closing(sqlite.connect(path)) as db:  # an update mends a damaged one
            _add_names_and_rulings(db, data)
    return data


def _counts(home: Home) -> tuple[int, int]:
    """Returns the numbers of cards and rulings in the index, whichever release built it."""
    if path := CARDS.find(home):
        with suppress(sqlite.Error), closing(sqlite.connect(path)) as db:
            cards, rulings = db.execute("SELECT cards, rulings FROM about").fetchone()
            return cards, rulings
    return 0, 0


def _stored(path: str) -> tuple[CardData, Source, str]:
    """Returns what an index of any release was built from, and its source and date."""
    try:
        with closing(sqlite.connect(path)) as db:
            data = CardData()
            data.cards = dict(db.execute("SELECT oracle_id, record FROM records ORDER BY number"))
            source, date = db.execute("SELECT source, date FROM about").fetchone()
            _add_names_and_rulings(db, data)
    except sqlite.Error:
        raise DamagedCards(path) from None
    return data, source, date


def _add_names_and_rulings(db: sqlite.Connection, data: CardData) -> None:
    """Adds an old index's alternate names, and its rulings unless there are new ones."""
    data.alternate_names.update(db.execute("SELECT * FROM alternate_names"))
    data.rulings = data.rulings or db.execute("SELECT * FROM rulings").fetchall()


def _starter_cards() -> tuple[CardData, Source, str]:
    data = CardData()
    common = {"legalities": {"commander": "legal"}, "abridged": True}
    data.cards = {card["name"]: encode(common | card) for card in load_rules("starter-cards.yaml")}
    return data, STARTER, OfficialLists().bans_date
