"""Something wrong with a deck, or something that cannot be told."""

from collections.abc import Sequence
from typing import NamedTuple

from afo_cli.decks.deck import Entry

UNKNOWN_CARD = "unknown-card"
NO_COMMANDER = "no-commander"
UNREADABLE = "unreadable"


class Problem(NamedTuple):
    code: str
    message: str
    fix: str = ""
    rule: str | None = None
    card: str | None = None
    line: int | None = None
    suggestions: tuple[str, ...] = ()


def about(entry: Entry, code: str, message: str, fix: str, rule: str | None = None) -> Problem:
    return Problem(code, message, fix, rule, entry.full_name, entry.line)


def listing(names: Sequence[str], joiner: str = "and", most: int = 8) -> str:
    """Card names hold commas, so semicolons part them when they must."""
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else list(names)
    comma = "; " if any("," in name for name in shown) else ", "
    return f" {joiner} ".join(filter(None, [comma.join(shown[:-1]), *shown[-1:]]))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
