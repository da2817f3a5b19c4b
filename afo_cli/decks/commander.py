"""Finds the commander of a list that does not mark one: by its place, the deck's name, or its colours."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from afo_cli.cards.names import name_key
from afo_cli.decks.deck import (
    BY_COLORS,
    BY_NAME,
    BY_PLACE,
    DECK_SIZE,
    Entry,
    known,
    may_lack_commanders,
    total,
)
from afo_cli.decks.decklist import MAIN, SIDEBOARD, Decklist
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.places import Place, at_the_ends, in_block, is_one_unknown_card

_FEW_STRAYS = 5  # so many may be a deck's mistakes; more say that the commander is another
_SMALL_WORDS = frozenset(["the", "of", "and", "a", "an", "in", "to", "deck", "edh", "commander"])


class Found(NamedTuple):
    commanders: list[Entry]
    found_by: str = ""
    companions: tuple[Entry, ...] = ()
    candidates: tuple[str, ...] = ()


class CommanderSearch:
    def __init__(
        self, decklist: Decklist, file_name: str, entries: list[Entry], companions: list[Entry], classic: bool
    ) -> None:
        self.decklist = decklist
        self.title = f"{decklist.title} {decklist.banner} {file_name}"
        self.entries = entries
        self.main = [entry for entry in entries if entry.zone == MAIN]
        self.sideboard = [entry for entry in entries if entry.zone == SIDEBOARD]
        self.lineups = Lineups(known(self.main + companions), classic)
        self.strays = self.lineups.strays
        self.side = in_block(self.sideboard, self.main, decklist, self.lineups)
        self.may_lack_its_commander = may_lack_commanders(total(self.main))

    def find(self) -> Found:
        if not self.main:
            return Found([])
        places = list(self._places())
        fitting = [place for place in places if not self.strays(place.commanders)]
        rivals = [place for place in fitting or places if place.apart]
        if _how_many(rivals) > 1:
            named = self._named(self.main + self.sideboard)
            fitting = [place for place in fitting if any(entry in named for entry in place.commanders)]
            if _how_many(fitting) != 1:
                return self._undecided([entry for place in rivals for entry in place.commanders])
        if fitting:
            return Found(fitting[0].commanders, BY_PLACE, fitting[0].companions)
        # Calling cards off-colour takes two signs of three that this is the commander.
        for place in places:
            few = self.strays(place.commanders) <= _FEW_STRAYS
            if place.firm + few + (not self.fitting) >= 2 and not self._may_be_another(place):
                return Found(place.commanders, BY_PLACE, place.companions)
            if few:
                return self._undecided(place.commanders)
        return self._guess()

    @cached_property
    def fitting(self) -> list[list[Entry]]:
        return [leaders for leaders in self.lineups.among(self.main) if not self.strays(leaders)]

    def _places(self) -> Iterator[Place]:
        decklist, main = self.decklist, self.main
        last_block = self.entries[decklist.gaps[-1] :] if decklist.gaps else []
        if place := in_block(last_block, main, decklist, self.lineups):
            yield place
        if self.side and (decklist.sideboard_leads or total(main) < DECK_SIZE):
            yield self.side
        if decklist.ordered:
            yield from at_the_ends(main, decklist, self.lineups)
        if self.side and not self._may_be_spares(self.side.commanders):
            yield self.side._replace(apart=False)

    def _may_be_spares(self, legends: list[Entry]) -> bool:
        """Beside a full deck that may hold its own commander, a legend in the sideboard may be just that."""
        listed_again = set(known(legends)) <= set(known(self.main))
        if listed_again or any(entry in legends for entry in self._named(self.main + legends)):
            return False
        return bool(self.fitting) or any(map(is_one_unknown_card, self.main))

    def _may_be_another(self, place: Place) -> bool:
        """Whether a card that the data or the list lacks could lead instead of these, or beside them."""
        main, leaders = self.main, place.commanders
        if self.may_lack_its_commander and not place.apart:
            return True
        suspects = [] if place.firm and (place.apart or main[0] in leaders) else [main[0], main[-1]]
        if len(leaders) == 1 and any(card.pairings for card in known(leaders)):
            suspects += main[1:2] * (main[0] in leaders) + main[-2:-1] * (main[-1] in leaders)
        return any(map(is_one_unknown_card, suspects))

    def _guess(self) -> Found:
        if self.may_lack_its_commander:
            fitting = [
                leaders
                for leaders in self.lineups.among(self.sideboard)
                if total(self.main + leaders) == DECK_SIZE and not self.strays(leaders)
            ]
            return Found(fitting[0], BY_COLORS) if len(fitting) == 1 else self._undecided()
        if named := self._named(self.main):
            fitting = [leaders for leaders in self.fitting if any(entry in leaders for entry in named)]
            return Found(fitting[0], BY_NAME) if len(fitting) == 1 else self._undecided(named)
        if self.side and not self.strays(self.side.commanders):
            return self._undecided(self.side.commanders)
        return Found(self.fitting[0], BY_COLORS) if len(self.fitting) == 1 else self._undecided()

    def _undecided(self, likely: list[Entry] | None = None) -> Found:
        lineups = self.fitting or sorted(self.lineups.among(self.main), key=self.strays)
        names = [" + ".join([card.name for card in known(leaders)]) for leaders in lineups]
        return Found([], candidates=tuple(dict.fromkeys([card.name for card in known(likely or [])] + names)))

    def _named(self, entries: list[Entry]) -> list[Entry]:
        """The cards that could lead whose names the deck's or the file's comes nearest to."""
        words = set(_words(self.title))
        words |= {word.removesuffix("s") for word in words}
        scores = {}
        for entry in filter(self.lineups.leads, entries):
            assert entry.card
            own = _words(entry.card.name)
            if own and (own[0] in words or (len(own) > 1 and "".join(own[:2]) in words)):
                scores[entry] = (len(words.intersection(own)), not self.strays([entry]))
        best = max(scores.values(), default=None)
        return [entry for entry, score in scores.items() if score == best]


def _how_many(places: list[Place]) -> int:
    return len({frozenset(place.commanders) for place in places})


def _words(text: str) -> list[str]:
    spaced = "".join([sign if sign.isalpha() else " " for sign in text.replace("'", "").replace("’", "")])
    return [word for word in map(name_key, spaced.split()) if word not in _SMALL_WORDS]
