"""Something wrong with a deck, or something that cannot be told."""

from collections.abc import Sequence
from typing import Final, Literal

from afo_cli.decks.deck import Entry
from afo_cli.record import Record

Code = Literal[
    "deck-size",
    "duplicate",
    "color-identity",
    "banned",
    "not-legal",
    "not-commander",
    "bad-pair",
    "companion",
    "bracket",
    "bracket-doubt",
    "no-combo-data",
    "unknown-card",
    "no-commander",
    "unclear-list",
    "unreadable",
]
UNKNOWN_CARD: Final = "unknown-card"
NO_COMMANDER: Final = "no-commander"
UNCLEAR_LIST: Final = "unclear-list"
UNREADABLE: Final = "unreadable"
# These leave a deck unverified; any other makes it illegal.
DOUBTS: frozenset[Code] = frozenset(
    [UNKNOWN_CARD, NO_COMMANDER, UNCLEAR_LIST, "bracket-doubt", "no-combo-data"]
)


class Problem(Record):
    code: Code
    message: str
    fix: str = ""
    rule: str | None = None
    card: str | None = None
    line: int | None = None
    suggestions: tuple[str, ...] = ()
    fault: str = ""  # what the text says once, for all the problems that share it


def about(entry: Entry, code: Code, message: str, fix: str, rule: str | None = None) -> Problem:
    return Problem(code, message, fix, rule, entry.full_name, entry.line)


def listing(names: Sequence[str], joiner: str = "and", most: int = 8) -> str:
    """Card names hold commas, so semicolons part them when they must."""
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else list(names)
    comma = "; " if any("," in name for name in shown) else ", "
    return f" {joiner} ".join(filter(None, [comma.join(shown[:-1]), *shown[-1:]]))


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"
