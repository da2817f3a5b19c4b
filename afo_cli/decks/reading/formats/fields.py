"""Reads the fields of one card's record in JSON, YAML or TOML: its name, its count and its zone."""

from functools import lru_cache
from typing import Any

from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.words import (
    BOARD_WORDS,
    meanings,
    word_key,
    zone_of_board,
    zone_of_categories,
    zone_of_flag,
)

_NESTED_NAMES = (("card", "oracleCard", "name"), ("card", "name"), ("card_digest", "name"))
_CATEGORY_FIELDS = ("category", "categories", "role")


def value_at(value: Any, *path: str) -> Any:
    """Returns what stands under these keys, or None."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def as_record(item: Any) -> Any:
    """Returns `[4, "Name"]` and `{"Name": 4}` as records, and anything else as it is."""
    pair = item
    if isinstance(item, dict) and len(item) == 1 and not fields(item, "count"):
        pair = [*item.keys(), *item.values()]
    if isinstance(pair, list) and len(pair) == 2 and set(map(type, pair)) == {int, str}:
        return {"name" if isinstance(half, str) else "count": half for half in pair}
    return item


def fields(record: Any, kind: str) -> list[Any]:
    """Returns the values of a record's fields of one kind, such as `count`, the best field first."""
    keys = _keys_by_kind(tuple(record)).get(kind, []) if isinstance(record, dict) else []
    return [record[key] for key in keys if record[key] is not None]


@lru_cache(maxsize=100)
def _keys_by_kind(keys: tuple[Any, ...]) -> dict[str, list[Any]]:
    by_word = {word_key(str(key)): key for key in keys}
    found = {"category": [by_word[word] for word in _CATEGORY_FIELDS if word in by_word]}
    for word, kind in meanings("column").items():
        if word in by_word:
            found.setdefault(kind, []).append(by_word[word])
    return found


def name_in(item: Any) -> str:
    """Returns the name in a card's record, or the text itself."""
    if not isinstance(item, dict):
        return item.strip() if isinstance(item, str) else ""
    names = [*[value_at(item, *path) for path in _NESTED_NAMES], *fields(item, "name")]
    names += [item.get("raw_text"), item.get("n"), item.get("title")]
    return next((name.strip() for name in names if name and isinstance(name, str)), "")


def zone_in(record: Any, is_included: dict[str, bool]) -> Zone | None:
    """Returns the zone that a record states. The file may have said which categories are in the deck."""
    for key, value in record.items() if isinstance(record, dict) else ():
        word = _word_of(key)
        if isinstance(value, bool) and (zone := zone_of_flag(word, value)):
            return zone
        if isinstance(value, str) and word in BOARD_WORDS and (zone := zone_of_board(value)):
            return None if zone == "main" else zone
    return _zone_by_category(record, is_included)


def _zone_by_category(record: Any, is_included: dict[str, bool]) -> Zone | None:
    values = [value if isinstance(value, list) else [value] for value in fields(record, "category")]
    names = [one for value in values for one in value if isinstance(one, str)]
    zone = zone_of_categories(names, frozenset(name for name in names if is_included.get(name) is False))
    return None if zone == "main" or (zone == "set aside" and is_included.get(names[0])) else zone


@lru_cache(maxsize=1000)
def _word_of(key: Any) -> str:
    return word_key(str(key))
