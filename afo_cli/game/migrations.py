"""Brings what an older release stored up to today's format.

A stored text is never rewritten. Each names its format, and is migrated as it is read. The first change
to an older file only adds to its schema, in that change's own transaction, so a kill loses nothing.
"""

from collections.abc import Callable

from afo_cli.light_typing import Any, Literal
from afo_cli.record import Record

Part = Literal["setup", "state", "outcome"]


class Migration(Record):
    schema: list[str]
    parts: dict[Part, Callable[[Any], Any]]  # a part that is not named stays as it is


def _named(keys: str, values: list[Any]) -> dict[str, Any]:
    return dict(zip(keys.split(), values, strict=True))


def _setup_1_to_2(setup: dict[str, Any]) -> dict[str, Any]:
    for relic in setup["relics"]:
        relic["when"] = [_named("measure test amount", condition) for condition in relic["when"]]
        if relic["id"] == "R" and "deals 1 more damage" in relic["emblem"]:
            relic["triggers"].append("damage")
    return setup


def _state_1_to_2(game: dict[str, Any]) -> dict[str, Any]:
    for player in game["players"]:
        player["counts"] = {name: _named("value turn", count) for name, count in player["counts"].items()}
        player["held"] = [_named("age relic kept", held) for held in player["held"]]
        player["left"] = player["left"] and _named("turn cause killer", player["left"])
        player["counters"] = {}
    game["pending"] = [_named("player relics via pile holder age", choice) for choice in game["pending"]]
    game.update(going=False, titles={}, spoils={})
    # An amendment replays such an entry with the timing under which it was made.
    return {"game": game, "at": None, "attacks_move": False}


def _outcome_1_to_2(outcome: list[list[str]]) -> dict[str, Any]:
    return {"events": [{"is": "notice", "was": kind, "text": text} for kind, text in outcome]}


def _setup_2_to_3(setup: dict[str, Any]) -> dict[str, Any]:
    for relic in setup["relics"]:
        if relic["spell"].endswith(". Take an extra turn after this one."):  # there was no entry for it
            relic["spell_entries"] = "; ".join(filter(None, [relic["spell_entries"], "P extra turn"]))
    return setup


# Each leads from its format to the next.
MIGRATIONS = {
    1: Migration(
        ["CREATE TABLE receipts (receipt TEXT PRIMARY KEY) WITHOUT ROWID"],
        {"setup": _setup_1_to_2, "state": _state_1_to_2, "outcome": _outcome_1_to_2},
    ),
    2: Migration([], {"setup": _setup_2_to_3}),  # all that format 3 adds is optional
}


def migrated(part: Part, saved: Any) -> dict[str, Any]:
    """Returns a stored part in today's format."""
    version = saved.get("format", 1) if isinstance(saved, dict) else 1
    while version in MIGRATIONS:
        if migrate := MIGRATIONS[version].parts.get(part):
            saved = migrate(saved)
        version += 1
    result: dict[str, Any] = saved
    return result
