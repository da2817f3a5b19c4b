"""Finds the combos among a deck's cards."""

import marshal
from collections.abc import Iterable, Set

from afo_cli import sqlite
from afo_cli.cache import Cache
from afo_cli.combos import Combo
from afo_cli.errors import AfoError
from afo_cli.home import Home
from afo_cli.light_typing import Any
from afo_cli.record import Record

# Raise the number with any change to what is stored.
COMBOS = Cache("combos-2.sqlite", "combo data")
# Release 0.2.0 left out combos that count now. What its index holds is still true, but it clears no deck.
OLD_COMBOS = Cache("combos-1.sqlite", "combo data")

# The keys of the one table. Those of a commander's partners and of a set of cards hold names.
ABOUT = "about"
PAIRS = "pairs"


def trios_key(commander: str) -> str:
    return f"with\n{commander}"


def combos_key(cards: Iterable[str]) -> str:
    return "\n".join(["of", *cards])


class AboutCombos(Record):
    date: str
    downloaded: bool  # those from a file are never refreshed by themselves
    variants: int  # in the file
    combos: int  # of two or three cards


class DamagedCombos(AfoError):
    def __init__(self, path: str) -> None:
        super().__init__(f"the combo index {path} is damaged", way_out="rebuild")


class ComboIndex:
    def __init__(self, path: str, *, outdated: bool = False) -> None:
        self.path = path
        self.outdated = outdated
        self._db = sqlite.connect(path, check_same_thread=False)
        self._db.execute("BEGIN")  # or every query would lock and unlock the file
        self._values: dict[str, Any] = {}

    def __del__(self) -> None:
        self._db.close()

    def _value(self, key: str) -> Any:
        if key not in self._values:
            try:
                row = self._db.execute("SELECT value FROM lookup WHERE key = ?", [key]).fetchone()
                self._values[key] = marshal.loads(row[0]) if row else ()
            except (sqlite.Error, EOFError, ValueError, TypeError):
                raise DamagedCombos(self.path) from None
        return self._values[key]

    def about(self) -> AboutCombos:
        return AboutCombos(*self._value(ABOUT))

    def combos_of(self, cards: Iterable[str]) -> list[Combo]:
        """Returns the combos of just these cards, which must be sorted."""
        return [Combo(*facts) for facts in self._value(combos_key(cards))]

    def lists(self, cards: Iterable[str]) -> bool:
        """Tells whether these cards are a combo with no further piece."""
        return any(not (combo.library or combo.templates) for combo in self.combos_of(sorted(cards)))

    def among(self, names: Set[str], commanders: Iterable[str]) -> list[Combo]:
        """Returns the combos of two of the cards, or three with a commander, unless all are harmless."""
        pairs = self._value(PAIRS)
        found: set[tuple[str, ...]] = {
            (first, second)
            for first in filter(pairs.__contains__, names)
            for second in filter(names.__contains__, pairs[first].splitlines())
        }
        for commander in commanders:
            for first, second in self._value(trios_key(commander)):
                if first in names and second in names:
                    found.add(tuple(sorted([commander, first, second])))
        return [combo for cards in sorted(found) for combo in self.combos_of(cards)]


def combos_at_hand(home: Home) -> ComboIndex | None:
    if path := COMBOS.find(home):
        return ComboIndex(path)
    path = OLD_COMBOS.find(home)
    return ComboIndex(path, outdated=True) if path else None
