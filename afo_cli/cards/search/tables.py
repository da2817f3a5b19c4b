"""Fills the catalog's tables."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter

from afo_cli import sqlite
from afo_cli.cards.card import LEGAL, Card
from afo_cli.cards.index import packed
from afo_cli.cards.names import folded, letters, name_key
from afo_cli.cards.record import BulkRecord, Face, faces_of, own_text, without_reminders
from afo_cli.cards.search.kinds import KINDS, kinds_of, produced_mana
from afo_cli.cards.search.listing import ListedCard
from afo_cli.cards.search.mana import color_bits
from afo_cli.colors import WUBRG

# A search reads whole tables, so each kind of text has its own.
_TEXT_TABLES = ("o", "o_own", "fo", "fo_own", "costs", "json")
_PACKED_TABLES = ("listing", "card")
_COLUMNS = (
    *("identity", "colors", "back_colors", "mv", "pow", "back_pow", "tou", "back_tou", "loy", "back_loy"),
    *("produces", "edhrec", "number", "in_paper", "legality", "kinds", "types", "keywords"),
    *("letters", "name", "whole_names"),
)
_ONE_SIDED = ("adventure", "flip", "prepare")
_bits = cache(color_bits)
_KEYWORD_LINE = re.compile(r"(?:^|, )([a-z][a-z' -]*?)(?: [{\dx].*| from .*| ?—.*)?(?=$|,)", re.M)


def fill(db: sqlite.Connection, cards: Iterable[tuple[Card, BulkRecord]], keywords: set[str]) -> None:
    """Makes the tables. `keywords` are all that the records list."""
    rows, texts, type_lines = [], [], set()
    for card, record in cards:
        listing = _listing(card, record)
        rows.append(_row(card, record, listing, keywords))
        texts.append((*_texts(record, listing), json.dumps(listing._asdict()), packed(listing), packed(card)))
        if card.is_playable:
            type_lines.add(listing.type_line)
    _table(db, "cards", _COLUMNS, map(itemgetter(*_COLUMNS), rows))
    for place, table in enumerate(_TEXT_TABLES + _PACKED_TABLES):
        _table(db, table, ["text" if table in _TEXT_TABLES else "packed"], ((row[place],) for row in texts))
    words: dict[str, Iterable[str]] = {
        "types": set(folded(" ".join(type_lines)).split()),
        "kinds": KINDS,
        "keywords": {folded(keyword) for keyword in keywords},
    }
    _table(db, "words", ["kind", "words"], [(kind, "\n".join(words[kind])) for kind in words])


def _table(
    db: sqlite.Connection, name: str, columns: Sequence[str], rows: Iterable[tuple[object, ...]]
) -> None:
    db.execute(f"CREATE TABLE {name} (place INTEGER PRIMARY KEY, {', '.join(columns)})")
    db.executemany(f"INSERT INTO {name} VALUES (NULL{', ?' * len(columns)})", rows)


def _row(card: Card, record: BulkRecord, listing: ListedCard, known_keywords: set[str]) -> dict[str, object]:
    faces = faces_of(record)
    front, back = faces[0], faces[-1]
    if "colors" in record:
        colors = back_colors = _bits(_colors(record))
    elif record.get("layout") == "split":
        colors = back_colors = _bits("".join(map(_colors, faces)))
    elif record.get("layout") in _ONE_SIDED:
        colors = back_colors = _bits(_colors(front))
    else:
        colors, back_colors = _bits(_colors(front)), _bits(_colors(back))
    return {
        "identity": _bits(card.identity),
        "colors": colors,
        "back_colors": back_colors,
        "mv": record.get("cmc", card.mana_value),
        "pow": _number(front.get("power")),
        "back_pow": _number(back.get("power")),
        "tou": _number(front.get("toughness")),
        "back_tou": _number(back.get("toughness")),
        "loy": _number(front.get("loyalty")),
        "back_loy": _number(back.get("loyalty")),
        "produces": _bits(produced_mana(record)),
        "edhrec": listing.edhrec_rank,
        "number": card.number,
        "in_paper": card.why_not_legal != "a digital-only card",
        "legality": LEGAL if card.is_legal else card.legality,
        "kinds": f" {' '.join(kinds_of(card, record))} ",
        "types": f" {folded(listing.type_line)} ",
        "keywords": "\n".join(["", *_keywords(record, known_keywords), ""]),
        "letters": letters(folded(card.name)),
        "name": folded(card.name),
        "whole_names": "\n".join(["", *map(name_key, {card.name, *card.name.split(" // ")}), ""]),
    }


def _colors(face: Face) -> str:
    """Returns a face's colours, worked out if the record does not say, as none of release 0.1.0 does."""
    if "colors" in face:
        return "".join(face["colors"])
    if "Land" in face.get("type_line", ""):
        return "".join(face.get("color_indicator", ()))  # Scryfall gives it the cost of its Adventure
    text = own_text(face)
    if re.search(r"^(?:Devoid|~ is colorless\.)", text, re.M):
        return ""
    if re.search(r"^~ is all colors\.", text, re.M):
        return WUBRG
    return "".join(face.get("color_indicator", ())) + face.get("mana_cost", "")


@cache
def _number(printed: str | None) -> float | None:
    """Returns a printed number. A star counts as 0, so `1+*` is 1."""
    if printed is None:
        return None
    digits = re.search(r"-?\d*\.?\d+", printed)
    return float(digits[0]) if digits else 0


def _keywords(record: BulkRecord, known: set[str]) -> list[str]:
    """Returns the record's keywords, or if it lists none, those that stand on a line of their own."""
    if "keywords" in record:
        return [folded(keyword) for keyword in record["keywords"]]
    lines = without_reminders(_joined(record, "oracle_text", "\n")).lower().splitlines()
    found = [word for line in lines if "." not in line for word in _KEYWORD_LINE.findall(line)]
    return [word for word in found if word in known]


def _texts(record: BulkRecord, listing: ListedCard) -> list[str]:
    """Returns a card's rows for the first five of `_TEXT_TABLES`. An `_own` text has `~` for its name."""
    full = folded(listing.oracle_text.replace("\n//\n", "\n"))
    own = folded("\n".join(map(own_text, faces_of(record))))
    return [without_reminders(full), without_reminders(own), full, own, _joined(record, "mana_cost", "\n")]


def _joined(record: BulkRecord, field: str, joint: str) -> str:
    if not (faces := record.get("card_faces")):
        return str(record.get(field, ""))
    return joint.join([str(text) for face in faces if (text := face.get(field))])


def _listing(card: Card, record: BulkRecord) -> ListedCard:
    return ListedCard(
        name=card.name,
        mana_cost=_joined(record, "mana_cost", " // "),
        mana_value=card.mana_value,
        type_line=_joined(record, "type_line", " // ") or record.get("type_line", ""),
        oracle_text=_joined(record, "oracle_text", "\n//\n"),
        power=_joined(record, "power", " // ") or None,
        toughness=_joined(record, "toughness", " // ") or None,
        identity=card.identity or "C",
        game_changer=card.game_changer,
        edhrec_rank=record.get("edhrec_rank"),
    )
