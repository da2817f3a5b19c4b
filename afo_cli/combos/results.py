"""Tells what the results of a combo do to the game."""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

from afo_cli.combos import ComboEnding

_WINS = re.compile(r"^win the game|\b(?:opponents?|players?)\b(?!.*can't).* loses? the game")
_ENDLESS = re.compile(r"(near-)?infinite (.*)")
_LOOP_OR_LOCK = re.compile(r"(?<!near-)\binfinite|\block\b", re.IGNORECASE)
_LAND_DENIAL = re.compile(r"mass land (?:destruction|denial|removal)", re.IGNORECASE)
_DEADLY = re.compile(
    r"(?:combat )?damage(?! to .*(?:creature|planeswalker|yourself|you$))|life ?loss(?! for you)|mill\b"
    r"|combat phases|combats|(?!.*counters).*(?:tokens|copies).* with haste"
)


def deciding_result(results: Sequence[str]) -> tuple[ComboEnding, str]:
    """Returns the result that weighs most, and what it does to the game."""
    endings = [(_ending(result), result) for result in results or ["An unnamed result"]]
    return min(endings, key=lambda pair: get_args(ComboEnding).index(pair[0]))


@cache
def is_endless(result: str) -> bool:
    return bool(_LOOP_OR_LOCK.search(result))


@cache
def is_land_denial(result: str) -> bool:
    return bool(_LAND_DENIAL.search(result))


@cache
def _ending(result: str) -> ComboEnding:
    words = result.lower()
    if _WINS.search(words):
        return "game"
    if not (endless := _ENDLESS.match(words)) or "opponent" in words.partition("turns for")[2]:
        return "none"
    if endless[2].startswith("turns"):
        return "nearly turns" if endless[1] else "turns"
    if _DEADLY.match(endless[2]):
        return "nearly game" if endless[1] else "game"
    return "none"
