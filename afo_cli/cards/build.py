"""Writes the card index."""

import marshal
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from operator import attrgetter

from afo_cli import sqlite
from afo_cli.cards.bracket_facts import bracket_facts, may_bear_on_brackets
from afo_cli.cards.card import BANNED, Card
from afo_cli.cards.card_data import CardData, decode
from afo_cli.cards.facts import card_from
from afo_cli.cards.index import About, ListName, Source, current_version, packed
from afo_cli.cards.name_owners import owners_of_names
from afo_cli.cards.names import front_name, letters, name_key, run_together, spoken, spoken_words
from afo_cli.cards.official import OfficialLists
from afo_cli.resources import load_rules

_ROWS_AT_ONCE = 200
_MOST_PLAYED = 10_000
_PAGE = 1_000  # cards
_SHARING_FORMAT = 4  # of marshal, which writes a value that recurs only once
# Later releases rebuild from `about`, `records`, `alternate_names` and `rulings`: keep their shape.
_SCHEMA = f"""
PRAGMA journal_mode = OFF;
CREATE TABLE about ({", ".join(About._fields)});
CREATE TABLE names (key TEXT PRIMARY KEY, card BLOB) WITHOUT ROWID;
CREATE TABLE most_played (page INTEGER PRIMARY KEY, cards BLOB);
CREATE TABLE lists (name TEXT PRIMARY KEY, lines TEXT);
CREATE TABLE records (number INTEGER PRIMARY KEY, oracle_id TEXT, record BLOB);
CREATE TABLE alternate_names (oracle_id TEXT, name TEXT);
CREATE TABLE rulings (oracle_id TEXT, date TEXT, source TEXT, text TEXT);
CREATE INDEX rulings_of_card ON rulings (oracle_id);
"""


def build_index(path: str, data: CardData, source: Source, date: str) -> None:
    with closing(sqlite.connect(path)) as db, db:
        db.executescript(_SCHEMA)
        _fill(db, data, source, date)


def _fill(db: sqlite.Connection, data: CardData, source: Source, date: str) -> None:
    official = OfficialLists(date)
    cards, for_brackets, ranked = [], [], False
    for number, record in enumerate(map(decode, data.cards.values()), 1):
        cards.append(card_from(record, number, official, date))
        ranked = ranked or "edhrec_rank" in record
        if may_bear_on_brackets(record):
            for_brackets.append(record)
    by_id = dict(zip(data.cards, cards, strict=True))
    alternates = sorted([pair for pair in data.alternate_names if pair[0] in by_id])
    alternate_cards = [(by_id[oracle_id], name) for oracle_id, name in alternates]
    owners = owners_of_names(cards, alternate_cards)

    playable = sorted([card for card in cards if card.is_playable], key=attrgetter("rank"))
    spoken_names = spoken(_most_played_first(playable, alternate_cards))
    lists: dict[ListName, list[str]] = {
        "banned": _banned(cards, official),
        "banned as companion": sorted(official.banned_as_companion),
        "companions": sorted([card.name for card in playable if card.companion]),
        "nicknames": _nicknames(),
        "spoken names": [spoken_names],
        "spellings": sorted(run_together(spoken_names)),
        "type words": _type_words(playable),
    }
    about = About(
        version=current_version(),
        source=source,
        date=date,
        bans_date=official.bans_date,
        cards=len([card for card in cards if not card.extra]),
        rulings=len(data.rulings),
        ranked=ranked,
    )

    stored = zip(range(1, len(cards) + 1), data.cards, data.cards.values(), strict=True)
    names = ((key, packed(owners[key])) for key in sorted(owners))
    _insert(db, "about", [tuple(about)])
    _insert(db, "names", names)
    _insert(db, "most_played", enumerate(_pages(playable[:_MOST_PLAYED], owners)))
    _insert(db, "lists", [(name, "\n".join(lines)) for name, lines in lists.items()])
    _insert(db, "lists", [("bracket facts", bracket_facts(for_brackets, official.starter_cards))])
    _insert(db, "records", stored)
    _insert(db, "alternate_names", alternates)
    _insert(db, "rulings", data.rulings)


def _insert(db: sqlite.Connection, table: str, rows: Iterable[tuple[object, ...]]) -> None:
    """Inserts many rows with each statement, which takes half the time of `executemany`."""
    rest = iter(rows)
    while batch := list(islice(rest, _ROWS_AT_ONCE)):
        marks = ",".join([f"({','.join('?' * len(batch[0]))})"] * len(batch))
        db.execute(f"INSERT INTO {table} VALUES {marks}", list(chain.from_iterable(batch)))


def _pages(cards: list[Card], owners: dict[str, Card]) -> Iterator[bytes]:
    """Packs the cards that answer to their own names, as pages of those names and a column for each fact."""
    cards = [card for card in cards if owners.get(name_key(card.name)) is card]
    for start in range(0, len(cards), _PAGE):
        page = cards[start : start + _PAGE]
        columns = [[card.name for card in page], *map(_shared, zip(*page, strict=True))]
        yield marshal.dumps(columns, _SHARING_FORMAT)


def _shared(values: tuple[object, ...]) -> list[object]:
    """Returns the values with one object for all that are equal."""
    first = {value: value for value in values}
    return [first[value] for value in values]


def _most_played_first(playable: list[Card], alternates: list[tuple[Card, str]]) -> list[str]:
    """Returns the name of each face. Few call a card by an alternate name, so those come last."""
    faces = " // ".join([card.name for card in playable]).split(" // ")
    return faces + [name for card, name in alternates if card.is_playable and " // " not in name]


def _banned(cards: list[Card], official: OfficialLists) -> list[str]:
    banned = {card.name for card in cards if card.legality == BANNED}
    if official.bans_are_newer:
        banned |= official.banned - set(map(front_name, banned))
    return sorted(banned)


def _nicknames() -> list[str]:
    """Returns a line for each nickname: its letters, a space, and its card's name."""
    cards: dict[str, list[str]] = load_rules("nicknames.yaml")
    return [f"{letters(nickname)} {name}" for name in cards for nickname in cards[name]]


def _type_words(playable: list[Card]) -> list[str]:
    """Returns the words of the type lines, without the planeswalkers' own, which are names."""
    lines = [line for line in {card.types for card in playable} if "Planeswalker" not in line]
    return sorted({"planeswalker", *spoken_words(" ".join(set(" ".join(lines).split())))} - {"urzas"})
