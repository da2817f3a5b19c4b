"""JSON from Moxfield, Archidekt, Scryfall, MTGJSON and Aetherhub."""

import json
from typing import Any

from afo_cli.decks.decklist import COMPANION, DOUBTFUL, LEFT_OUT, MAIN, Decklist, Line, count_from
from afo_cli.decks.formats.card_line import LONGEST_LINE
from afo_cli.decks.formats.headings import CATEGORY, METADATA, heading_kind, zone_of_categories
from afo_cli.errors import BadInput

_NAME_PATHS = [("card", "oracleCard", "name"), ("card", "name"), ("card_digest", "name"), ("name",)]


def read_json(text: str) -> Decklist:
    try:
        data = json.loads(text)
    except RecursionError:
        raise BadInput("the JSON is nested too deeply to be a deck") from None
    except json.JSONDecodeError as error:
        raise BadInput(f"broken or cut JSON on line {error.lineno}: {error.msg.lower()}") from None
    except ValueError:
        raise BadInput("a number in the JSON has too many digits") from None
    data = _at(data, "data") or data
    deck = Decklist()
    deck.title = str(_at(data, "name") or "")[:LONGEST_LINE]
    if isinstance(_at(data, "convertedDeck"), list):
        _read_rows_under_headings(deck, data["convertedDeck"])
    elif isinstance(_at(data, "cards"), list) and isinstance(_at(data, "categories"), list):
        _read_categories(deck, data)
    elif isinstance(data, list):
        _read_boards(deck, {"main": [entry for entry in data if _count(entry) is not None]})
    else:
        _read_boards(deck, _at(data, "boards") or _at(data, "entries") or data)
    if not deck.lines:
        raise BadInput("JSON, but not a deck: no list of cards is in it")
    return deck


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _count(entry: Any) -> Any:
    return next(
        (count for key in ("quantity", "count", "qty") if (count := _at(entry, key)) is not None), None
    )


def _add(deck: Decklist, entry: Any, zone: str, key: str = "") -> None:
    names = [_at(entry, *path) for path in _NAME_PATHS] + [entry, key, _at(entry, "raw_text")]
    name = next((name for name in names if name and isinstance(name, str)), "")
    if name:
        count = entry if isinstance(entry, int) else _count(entry)
        deck.add(Line(None, count_from(count, None), name.strip()[:LONGEST_LINE], zone))
    elif _at(entry, "raw_text") != "":  # Scryfall keeps its editor's blank rows
        raise BadInput("JSON, but not a deck: an entry has no card name")


def _read_boards(deck: Decklist, boards: Any) -> None:
    if not isinstance(boards, dict):
        return
    for board, entries in boards.items():
        zone = heading_kind(board)
        if zone in ("", METADATA) or (board == "main" and "mainboard" in boards):
            continue  # Moxfield's "main" is the cover card
        zone = {CATEGORY: MAIN, DOUBTFUL: LEFT_OUT}.get(zone, zone)
        entries = entries["cards"] if _at(entries, "cards") is not None else entries
        if zone != MAIN and (isinstance(entries, str) or isinstance(_at(entries, "name"), str)):
            entries = [entries] if entries else []
        if isinstance(entries, dict):
            for key, entry in entries.items():
                _add(deck, entry, zone, key)
        elif isinstance(entries, list):
            for entry in entries:
                _add(deck, entry, zone)


def _read_categories(deck: Decklist, data: dict[str, Any]) -> None:
    outside = [category for category in data["categories"] if _at(category, "includedInDeck") is False]
    excluded = frozenset([str(_at(category, "name")) for category in outside])
    for entry in data["cards"]:
        categories = _at(entry, "categories")
        zone = zone_of_categories(
            list(map(str, categories)) if isinstance(categories, list) else [], excluded
        )
        zone = MAIN if zone == DOUBTFUL else zone  # the file says which categories are outside
        _add(deck, entry, COMPANION if _at(entry, "companion") else zone)


def _read_rows_under_headings(deck: Decklist, rows: list[Any]) -> None:
    zone = MAIN
    for row in rows:
        if _count(row) is None and (heading := heading_kind(str(_at(row, "name")))):
            zone = MAIN if heading in (CATEGORY, METADATA) else heading
        elif _at(row, "name"):
            _add(deck, row, zone)
