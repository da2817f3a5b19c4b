"""Streams the combos out of Commander Spellbook's bulk file, which is one JSON object of over 600 MB."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from sys import intern
from typing import Any

import ijson

from afo_cli.cards.names import front_name
from afo_cli.combos import Combo, Strength
from afo_cli.combos.results import deciding_result, is_endless, is_land_denial
from afo_cli.errors import BadInput

_FOREIGN = "not Commander Spellbook's file of variants"
_HEAD = 4096
_MOST_CARDS = 3
_DECK = 100  # cards; a damaged quantity is cut to this
_HAND, _COMMAND_ZONE, _LIBRARY = "H", "C", "L"
# The tags have been reworked more than once, so an unknown one is no proof of innocence.
_STRENGTHS: dict[str, Strength] = {
    "R": "ruthless",
    "S": "powerful",
    "P": "powerful",
    "C": "casual",
    "E": "casual",
}


def is_combos(head: bytes) -> bool:
    return bool(re.match(rb'\s*\{.*?"(?:variants|aliases)"\s*:\s*\[', head[:_HEAD], re.DOTALL))


def date_of(head: bytes) -> str:
    """Returns the day on which the file was made, or nothing if its start does not say."""
    found = re.search(rb'"timestamp"\s*:\s*"(\d{4}-\d\d-\d\d)', head[:_HEAD])
    return found[1].decode() if found else ""


def read_combos(file: "io.BufferedReader[Any]", label: str) -> Iterator[Combo | None]:
    """Yields a combo for each variant, or None if the brackets do not count one of its size."""
    if not is_combos(file.peek(_HEAD)):
        raise BadInput(f"{label}: {_FOREIGN}")
    try:
        yield from map(_combo, ijson.items(file, "variants.item", use_float=True))
    except ijson.JSONError as error:
        raise BadInput(f"{label}: cut short or damaged ({str(error).splitlines()[0]})") from None
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError) as error:
        raise BadInput(f"{label}: {_FOREIGN} ({error!r})") from None


def _combo(variant: dict[str, Any]) -> Combo | None:
    uses, templates = variant["uses"], variant.get("requires") or ()
    drawn = _names(filterfalse(_is_in_library, uses))
    if len(drawn) > _MOST_CARDS or not all(map(_is_in_library, templates)):
        return None
    library = _names(filter(_is_in_library, uses))
    # A combo is found by two cards at least, so a card that fetches all the rest goes with the first of them.
    lacking = max(2 - len(drawn), 0)
    if len(library) < lacking:
        return None
    results = [made["feature"]["name"] for made in variant["produces"]]
    ending, result = deciding_result(results)
    mana = int(variant.get("manaValueNeeded") or 0)
    return Combo(
        cards=tuple(sorted(drawn + library[:lacking])),
        commanders=_names([use for use in uses if use.get("mustBeCommander")]),
        strength=_STRENGTHS.get(variant.get("bracketTag", ""), "strong"),
        ending=ending,
        result=intern(result),
        mana=mana,
        paid=(_names(filter(_is_cast, uses)) if mana else ()) + library[:lacking],
        library=library[lacking:],
        templates=tuple([intern(template["template"]["name"]) for template in templates]),
        endless=any(map(is_endless, results)),
        denies_lands=any(map(is_land_denial, results)),
    )


def _names(uses: Iterable[dict[str, Any]]) -> tuple[str, ...]:
    """Returns the front face of each card, once for each copy."""
    names: list[str] = []
    for use in uses:
        names += [intern(front_name(use["card"]["name"]))] * min(max(int(use.get("quantity") or 1), 1), _DECK)
    return tuple(names)


def _is_in_library(piece: dict[str, Any]) -> bool:
    """Tells whether a card or a template may start in the library, and so need not be drawn."""
    return _LIBRARY in (piece.get("zoneLocations") or ())


def _is_cast(use: dict[str, Any]) -> bool:
    zones = set(use.get("zoneLocations") or ())
    return bool(zones) and zones <= {_HAND, _COMMAND_ZONE}
