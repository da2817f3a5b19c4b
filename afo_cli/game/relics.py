"""Describes a relic, and finds one by any name that it goes by."""

from collections.abc import Mapping

from afo_cli.colors import COLOR_NAMES, WUBRG, in_order
from afo_cli.colors import NICKNAMES as NICKNAMES
from afo_cli.errors import BadInput
from afo_cli.record import Record

DEFAULT_SET = "complete"


class Condition(Record):
    """A condition is one part of a goal, such as `creatures`, `lead_each`, 4."""

    measure: str
    test: str
    amount: int


class Relic(Record):
    id: str
    name: str
    origin: str
    goal: str
    when: tuple[Condition, ...]  # empty if the table judges the goal
    spell: str
    emblem: str
    spell_entries: str = ""
    emblem_entries: str = ""
    triggers: tuple[str, ...] = ()  # phases of the holder's turn, `each PHASE`, or `damage`
    counter: str = ""  # the kind that the emblem gains in its holder's upkeep

    @property
    def label(self) -> str:
        return f"{self.id} ({self.name}{', house' if self.origin == 'house' else ''})"


def relic_id(typed: str) -> str | None:
    """Returns the id of the relic that colours in any order, colour words or a nickname stand for."""
    words = typed.lower().replace("-", " ").replace("/", " ").split()
    for relic, names in NICKNAMES.items():
        if "-".join(words) in names.split():
            return relic
    letter_of = {name: letter for letter, name in COLOR_NAMES.items()}
    letters = "".join([letter_of.get(word, word.upper()) for word in words])
    if letters == "C":
        return letters
    return in_order(letters) if letters and len(set(letters) & set(WUBRG)) == len(letters) else None


def find_relic(typed: str, relics: Mapping[str, Relic]) -> str:
    """Returns the id of the relic with those colours, or with those words in its name."""
    if found := relic_id(typed):
        return found
    # Whole words only, so that a slip in the colours is never taken for part of a name.
    part = f" {' '.join(typed.casefold().split())} "
    names = {relic.id: f" {relic.name.casefold()} " for relic in relics.values()}
    named = [r for r in names if names[r] == part] or [r for r in names if part in names[r]]
    if len(named) != 1:
        raise BadInput(f"'{typed[:40]}' is no relic: give its colours or its name, like G or green")
    return named[0]
