"""Counts what a deck has for a new card to work with."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count

from afo_cli.cards.likeness.needs import CARD, CREATURE_TYPE, Need, Profile
from afo_cli.colors import COLOR_NAMES, LAND_COLORS

_COMMANDER_COPIES = 4  # it is always at hand, so it counts as several cards
_MOST_COPIES = 30  # no need asks for more
_ASKING_FOR_A_THEME = 4
_SEVERAL_COLORS = 3
# Every deck asks for these, so they are no theme.
_ORDINARY = {CARD, "creature", "permanent", "land", "basic", "colored commander"}
_ORDINARY |= {*map(str.lower, LAND_COLORS), *COLOR_NAMES.values()}


class Supply:
    """Gives each copy of a card, and each thing that it makes, a number, and lists the numbers by word."""

    def __init__(
        self, cards: Iterable[tuple[Profile, int]], commanders: Iterable[Profile], colors: str
    ) -> None:
        self._having: dict[str, set[int]] = defaultdict(set)
        self._asking: Counter[str] = Counter()
        self._numbers = count()
        for profile, copies in cards:
            self._add(profile, min(copies, _MOST_COPIES))
        for profile in commanders:
            # No search of the library finds it.
            self._add(profile._replace(gives=[words - {CARD} for words in profile.gives]), _COMMANDER_COPIES)
        if colors not in ("", "C"):
            self._having["colored commander"].add(next(self._numbers))
        if len(colors) >= _SEVERAL_COLORS:
            self._having["several colors"].add(next(self._numbers))
        kinds = [numbers for word, numbers in self._having.items() if word.startswith(CREATURE_TYPE)]
        self._having["one creature type"] = max(kinds, key=len, default=set())

    def _add(self, profile: Profile, copies: int) -> None:
        self._asking.update(dict.fromkeys(profile.wanted, copies))
        for words in profile.gives:
            numbers = [next(self._numbers) for _ in range(copies)]
            for word in words:
                self._having[word].update(numbers)

    def suits(self, profile: Profile) -> bool:
        """Tells whether the deck has enough of all that a card needs."""
        return all(map(self._meets, profile.needs))

    def _meets(self, need: Need) -> bool:
        fitting = [set.intersection(*[self._having[word] for word in words]) for words in need.any_of]
        return len(set().union(*fitting)) >= need.enough

    def themes(self) -> list[str]:
        """Returns what the commander, or several of the deck's cards, ask for, and the deck has."""
        return [
            word
            for word, asking in self._asking.items()
            if min(asking, len(self._having[word])) >= _ASKING_FOR_A_THEME and word not in _ORDINARY
        ]
