"""Defines a problem, which is something wrong with a deck or something that cannot be told."""

from collections.abc import Callable, Sequence

from afo_cli.decks.deck import DeckEntry
from afo_cli.light_typing import Literal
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
# These leave a deck unverified; any other makes it illegal.
DOUBTS: frozenset[Code] = frozenset(
    ["unknown-card", "no-commander", "unclear-list", "bracket-doubt", "no-combo-data"]
)
ANY_CARD = "one of these cards"  # what to replace, of a combo
_MANY = 3  # problems of one kind; fewer read better each with its own cause


class Problem(Record):
    code: Code
    message: str
    fix: str = ""
    rule: str | None = None
    card: str | None = None
    line: int | None = None
    suggestions: tuple[str, ...] = ()
    fault: str = ""  # what the text says once, for all the problems that share it


def about(entry: DeckEntry, code: Code, message: str, fix: str, rule: str | None = None) -> Problem:
    """Returns a problem with this entry's card and line."""
    return Problem(code, message, fix, rule, entry.full_name, entry.line)


def no_commander(details: Sequence[str], candidates: Sequence[str] = ()) -> Problem:
    """Returns the question of which card leads a list, with these sentences after it."""
    message = " ".join(["The list does not show which card leads it.", *details])
    fix = 'Name it with --commander "NAME", or put it alone under a "Commander" heading.'
    return Problem("no-commander", message, fix, "903.3", suggestions=tuple(candidates))


def as_one_fault(problems: Sequence[Problem], predicate: str) -> list[Problem]:
    """Returns the problems, and if they are many gives each the fault "N cards PREDICATE"."""
    if len(problems) < _MANY:
        return list(problems)
    return [problem._replace(fault=f"{len(problems)} cards {predicate}") for problem in problems]


def by_fault(problems: Sequence[Problem]) -> list[list[Problem]]:
    """Returns the problems of each fault, in the order in which the faults first come."""
    faults: dict[object, list[Problem]] = {}
    for place, problem in enumerate(problems):
        faults.setdefault(problem.fault or place, []).append(problem)
    return list(faults.values())


def problems_kept(problems: Sequence[Problem], is_kept: Callable[[Problem], bool]) -> list[Problem]:
    """Returns the problems that are kept. A fault that loses one is undone, as its count would be wrong."""
    undone = {problem.fault for problem in problems if not is_kept(problem)}
    return [one._replace(fault="") if one.fault in undone else one for one in problems if is_kept(one)]


def listing(names: Sequence[str], joiner: str = "and", most: int = 8) -> str:
    """Returns the names as a list in words. Semicolons part them if a name holds a comma."""
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else list(names)
    comma = "; " if any("," in name for name in shown) else ", "
    return f"{comma.join(shown[:-1])} {joiner} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"
