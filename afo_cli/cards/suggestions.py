"""Near names for a misspelt or half-typed one."""

from bisect import bisect_left

from rapidfuzz import fuzz, process

_MOST = 3
_CLOSE = 86
_NEAR = 76
_AS_GOOD = 4  # a runner-up further behind than this is noise
_SHORTEST_START = 4
_LONGEST_NAME = 150


def near_keys(key: str, keys: list[str]) -> list[str]:
    """`keys` is sorted."""
    if not key or len(key) > _LONGEST_NAME:
        return []
    # Most typos spare the first letter, and those names are a twentieth of the search.
    same_start = _starting_with(key[:2], keys)
    if legends := _starting_with(key + ",", same_start):
        return legends[:_MOST]
    return (
        _best(key, same_start, _CLOSE)
        or _best(key, _starting_with(key[0], keys), _CLOSE)
        or (_starting_with(key, same_start)[:_MOST] if len(key) >= _SHORTEST_START else [])
        or _best(key, keys, _NEAR)
    )


def _starting_with(start: str, keys: list[str]) -> list[str]:
    return keys[bisect_left(keys, start) : bisect_left(keys, start + "\U0010ffff")]


def _best(key: str, keys: list[str], cutoff: int) -> list[str]:
    found = process.extract(key, keys, scorer=fuzz.ratio, score_cutoff=cutoff, limit=_MOST)
    return [near for near, score, _ in found if score >= found[0][1] - _AS_GOOD]
