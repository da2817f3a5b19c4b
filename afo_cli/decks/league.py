"""Reads a house file as it is written. It needs no card data: `house.py` looks its cards up."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any

from afo_cli import __version__
from afo_cli.cache import remembered
from afo_cli.decks.brackets import bracket_number
from afo_cli.decks.house_rules import Member
from afo_cli.errors import BadInput, blaming
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.user_files import Pasted, as_text, read_bytes

_LONGEST_QUOTE = 60
_MOST_POINTS = 1_000_000
_LAYOUT_SPACE = r"(?m)(?:^|(?<=[-:,]))[ \t\xa0]+"
_IN_CURLY_QUOTES = r"(?m)([-:,] +|[\[{])(?:“(.{0,1000}?)”|‘(.{0,1000}?)’)(?= *(?:[,\]}#]|\r?$))"


class Points(Record):
    """Holds what a season gives a player for a win, a draw, a final blow and a relic."""

    win: float = 3
    draw: float = 1
    final_blow: float = 0
    relic: float = 0


class League(Record):
    """Holds the keys of a house file."""

    bracket: int | None = None
    game_changers: int | None = None
    two_card_combos: bool = True
    banned: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    banned_as_commander: tuple[str, ...] = ()
    banned_searches: tuple[str, ...] = ()
    points: Points = Points()
    players: tuple[Member, ...] = ()


def read_league(home: Home, path: str | os.PathLike[str]) -> League:
    """Returns what the house file says, or raises BadInput that names the file and the key."""
    with blaming(os.fspath(path)):
        data = read_bytes(path)
        content = remembered(home, "house.cache", __version__.encode() + data, lambda: _parsed(data))
        if not content:
            raise BadInput("it is empty, and needs a key such as `banned:`, `bracket:` or `players:`")
        folder = os.path.dirname(path)
        return League(**_values(content, _LEAGUE_KEYS | {"players": lambda found: _players(found, folder)}))


def _parsed(data: bytes) -> Any:
    """Returns what the YAML holds. Tabs, hard spaces and curly quotes around a value count as plain ones."""
    from afo_cli.user_yaml import read_yaml

    def straightened(found: re.Match[str]) -> str:
        value = found[2] or found[3] or ""
        return found[1] + "'" + value.replace("'", "''") + "'"

    text = re.sub(_LAYOUT_SPACE, lambda found: " " * len(found[0].expandtabs(4)), as_text(data))
    return read_yaml(Pasted(re.sub(_IN_CURLY_QUOTES, straightened, text)))


def _values(content: object, readers: Mapping[str, Callable[[Any], object]]) -> dict[str, Any]:
    """Returns each key's value as its reader makes it. A key without a value counts as left out."""
    if not isinstance(content, dict):
        raise BadInput(f"it needs a `{next(iter(readers))}:` or another such key, not {_quoted(content)}")
    values = {}
    for written, value in content.items():
        key = str(written).lower().replace(" ", "_").replace("-", "_")
        if key not in readers:
            hint = "; put a name that has a comma in quotes" if value is None else ""
            raise BadInput(f"{_quoted(written)} is not one of the keys {', '.join(readers)}{hint}")
        if key in values:
            raise BadInput(f"`{key}` is given twice")
        if value is not None:
            with blaming(f"`{key}`"):
                values[key] = readers[key](value)
    return values


def _quoted(value: object) -> str:
    return f"'{str(value)[:_LONGEST_QUOTE]}'"


def _text(value: object) -> str:
    # To YAML, an unquoted `Summon: Bahamut` is a mapping.
    if isinstance(value, dict) and len(value) == 1:
        value = ": ".join(map(str, next(iter(value.items()))))
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise BadInput(f"{_quoted(value)} is no card name, search or path")
    return value.strip()


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list) else [value]))


def _count(value: object) -> int:
    if not re.fullmatch("[0-9]{1,9}", str(value)):
        raise BadInput(f"it needs a whole number from 0 up, not {_quoted(value)}")
    return int(str(value))


def _true_or_false(value: object) -> bool:
    if (word := str(value).lower()) not in ("true", "yes", "false", "no"):
        raise BadInput(f"it needs true or false, not {_quoted(value)}")
    return word in ("true", "yes")


def _number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= _MOST_POINTS:
        raise BadInput(f"it needs a number up to {_MOST_POINTS:,}, not {_quoted(value)}")
    return value


def _points(content: object) -> Points:
    return Points(**_values(content, dict.fromkeys(Points._fields, _number)))


def _players(content: object, folder: str) -> tuple[Member, ...]:
    if not isinstance(content, dict):
        raise BadInput(f"it needs a `NAME: DECK` line for each player, not {_quoted(content)}")
    return tuple([_member(name, about, folder) for name, about in content.items()])


def _member(name: object, about: object, folder: str) -> Member:
    if type(name) not in (str, int) or not str(name).strip():
        raise BadInput(f"YAML reads a player's name as {_quoted(name)}: put the name in quotes")
    with blaming(str(name)):
        values = _values(about if isinstance(about, dict) else {"deck": about}, _MEMBER_KEYS)
    deck = values.get("deck")
    if deck and "://" not in deck:
        deck = os.path.join(folder, os.path.expanduser(deck))
    commanders, companion = values.get("commander", ()), values.get("companion")
    return Member(str(name), deck, commanders, companion, values.get("bracket"))


_MEMBER_KEYS: dict[str, Callable[[Any], object]] = {
    "deck": _text,
    "commander": _texts,
    "companion": _text,
    "bracket": bracket_number,
}
_LEAGUE_KEYS: dict[str, Callable[[Any], object]] = {
    "banned": _texts,
    "bracket": bracket_number,
    "game_changers": _count,
    "two_card_combos": _true_or_false,
    "allowed": _texts,
    "banned_as_commander": _texts,
    "banned_searches": _texts,
    "points": _points,
}


def is_a_house_file(content: dict[Any, Any]) -> bool:
    """Tells whether a mapping has keys, and only those of a house file."""
    return bool(content) and content.keys() <= {*_LEAGUE_KEYS, "players"}
