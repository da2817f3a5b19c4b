"""Reads a set of relics from YAML, whether it ships with afo or is a table's own."""

import os
from collections.abc import Iterable
from typing import Any

from afo_cli.errors import BadInput, NoSuchFile
from afo_cli.game.goals import TESTS
from afo_cli.game.measures import MEASURES
from afo_cli.game.relics import NICKNAMES, Condition, Relic, relic_id
from afo_cli.game.state import PHASES
from afo_cli.resources import load_rules
from afo_cli.user_yaml import read_yaml

SHIPPED = ("complete", "published")
MAX_SET_BYTES = 200_000
MAX_TEXT_LENGTH = 600
MAX_NAME_LENGTH = 40
MAX_AMOUNT = 1_000_000
_TRIGGERS = {
    f"{each}{name}": f"{each}{phase}"
    for each in ("", "each ")
    for name, phase in [("upkeep", "beginning"), *zip(PHASES, PHASES, strict=True)]
} | {"damage": "damage"}


def load_relics(name: str) -> dict[str, Relic]:
    """Returns all 32 relics, by tier. `name` is a shipped set or a file."""
    try:
        if name in SHIPPED:
            return _read_set(load_rules(f"relics/{name}.yaml"), default_base=None)
        if os.path.isfile(name) and os.path.getsize(name) > MAX_SET_BYTES:
            raise BadInput(f"larger than the limit of {MAX_SET_BYTES // 1000} kB for a relic set")
        return _read_set(read_yaml(name), default_base="published")
    except BadInput as error:
        hint = "; a relic set is complete, published or a YAML file" if isinstance(error, NoSuchFile) else ""
        raise BadInput(f"{name}: {error}{hint}") from None


def _blank(relic: str) -> Relic:
    """Returns a stand-in for a printed card whose text is not public."""
    return Relic(
        id=relic,
        name=NICKNAMES[relic].split()[0].title(),
        origin="published",
        goal="As printed on the card; the table judges it.",
        when=(),
        spell="As printed on the card.",
        emblem="As printed on the card.",
    )


def _read_set(document: Any, default_base: str | None) -> dict[str, Relic]:
    listed = document.get("relics") if isinstance(document, dict) else None
    if not listed or not isinstance(listed, list):
        raise BadInput("not a relic set: it needs `relics:`, a list of relics that each have an `id`")
    for key in document:
        _one_of(key, ("base", "relics"), "a key of a relic set")
    base = document.get("base", default_base)
    if base is None:
        relics = {relic: _blank(relic) for relic in NICKNAMES}
    else:
        relics = load_relics(_one_of(_lower(base), SHIPPED, "a base"))
    seen = set()
    for place, fields in enumerate(listed, 1):
        typed = fields.get("id") if isinstance(fields, dict) else None
        relic = relic_id(typed) if isinstance(typed, str) else None
        if relic is None:
            given = "missing" if typed is None else f"{_quoted(typed)} is no colour combination"
            raise BadInput(f"relic number {place}, id: {given} (like W, UB or C)")
        if relic in seen:
            raise BadInput(f"relic {relic}, id: listed twice")
        seen.add(relic)
        relics[relic] = _read_relic(relic, fields)
    return relics


def _read_relic(relic: str, fields: dict[Any, Any]) -> Relic:
    values: dict[str, Any] = {"id": relic, "name": _blank(relic).name, "origin": "house", "when": ()}
    for field in dict.fromkeys([*fields, "goal", "spell", "emblem"]):
        try:
            if _one_of(field, Relic._fields, "a field") != "id":
                values[field] = _read_field(field, fields.get(field))
        except BadInput as error:
            raise BadInput(f"relic {relic}, {str(field)[:40]}: {error}") from None
    return Relic(**values)


def _read_field(field: str, value: Any) -> object:
    if value is None:
        raise BadInput("missing")
    if field == "when":
        return _conditions(value)
    if field == "origin":
        return _one_of(_lower(value), ("published", "house"), "an origin")
    if field == "triggers":
        moments = map(_lower, value if isinstance(value, list) else [value])
        return tuple(dict.fromkeys([_TRIGGERS[_one_of(moment, _TRIGGERS, "a phase")] for moment in moments]))
    limit = MAX_NAME_LENGTH if field in ("name", "counter") else MAX_TEXT_LENGTH
    if not isinstance(value, str) or not 0 < len(text := " ".join(value.split())) <= limit:
        raise BadInput(f"must be text of 1 to {limit} characters (quote it if it has a colon)")
    return text


def _conditions(value: Any) -> tuple[Condition, ...]:
    if not isinstance(value, dict) or not value:
        raise BadInput("must give each measure its number, like {kills: 5}")
    conditions = []
    for name, tests in value.items():
        _one_of(name, MEASURES, "a measure")
        for test, amount in (tests if isinstance(tests, dict) and tests else {"at_least": tests}).items():
            least = 0 if _one_of(test, TESTS, "a test") == "at_most" else 1
            if type(amount) is not int or not least <= amount <= MAX_AMOUNT:
                raise BadInput(f"{name} needs a whole number from {least} to {MAX_AMOUNT:,}, without quotes")
            conditions.append(Condition(name, test, amount))
    return tuple(conditions)


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _one_of(value: Any, known: Iterable[str], what: str) -> str:
    if not isinstance(value, str) or value not in known:
        raise BadInput(f"{_quoted(value)} is not {what} ({', '.join(known)})")
    return value


def _quoted(value: Any) -> str:
    return repr(value[:40]) if isinstance(value, str) else f"this {type(value).__name__}"
