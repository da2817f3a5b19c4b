"""Finds the commander of a list that does not mark one."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from afo_cli.cards.card import NOT_LEGAL
from afo_cli.cards.names import letters, name_key
from afo_cli.decks.deck import BY_COLORS, BY_NAME, BY_PLACE, DECK_SIZE, Entry, known, total
from afo_cli.decks.decklist import MAIN, SIDEBOARD, Decklist
from afo_cli.decks.identity import fit
from afo_cli.decks.pairs import can_lead, is_background, is_pair

_FEW_STRAYS = 5  # so many may be a deck's mistakes; more say that the commander is another
_SORTED_SHARE = 0.8
_LONG_LIST = 20  # lines, which are not sorted by chance
_MOST_CANDIDATES = 120  # a longer list is a collection, and its pairs are too many to try
_SMALL_WORDS = frozenset(["the", "of", "and", "a", "an", "in", "to", "deck", "edh", "commander"])


class Found(NamedTuple):
    commanders: list[Entry]
    found_by: str = ""
    companions: tuple[Entry, ...] = ()
    candidates: tuple[str, ...] = ()


class _Place(NamedTuple):
    """Cards that stand where some exporter puts the commander."""

    commanders: list[Entry]
    firm: bool  # not explained by chance: set apart, or out of an alphabetical list's order
    companions: tuple[Entry, ...] = ()
    apart: bool = False  # in a block or board of its own, or ahead of a long sorted list


class CommanderSearch:
    def __init__(
        self, decklist: Decklist, entries: list[Entry], companions: list[Entry], classic: bool
    ) -> None:
        self.decklist = decklist
        self.entries = entries
        self.main = [entry for entry in entries if entry.zone == MAIN]
        self.cards = known(self.main + companions)
        self.classic = classic

    def find(self, file_name: str) -> Found:
        if not self.main:
            return Found([])
        places = list(self._places(file_name))
        fitting = [place for place in places if not self._strays(place.commanders)]
        rivals = [place for place in fitting or places if place.apart]
        if len({frozenset(place.commanders) for place in rivals}) > 1:
            named = self._named(file_name)
            fitting = [place for place in fitting if any(entry in named for entry in place.commanders)]
            if len({frozenset(place.commanders) for place in fitting}) != 1:
                return self._undecided([entry for place in rivals for entry in place.commanders])
        for place in fitting:
            return Found(place.commanders, BY_PLACE, place.companions)
        for place in places:
            few = self._strays(place.commanders) <= _FEW_STRAYS
            if place.firm + few + (not self.fitting) >= 2 and not self._may_be_unknown(place):
                return Found(place.commanders, BY_PLACE, place.companions)
            if few:
                return self._undecided(place.commanders)
        return self._guess(file_name)

    def _may_be_unknown(self, place: _Place) -> bool:
        """Whether a card that the data or the list lacks could lead instead of these, or beside them."""
        main = self.main
        if total(main) in (DECK_SIZE - 2, DECK_SIZE - 1) and not place.apart:
            return True
        suspects = [] if place.firm and (place.apart or main[0] in place.commanders) else [main[0], main[-1]]
        if len(place.commanders) == 1 and any(card.pairings for card in known(place.commanders)):
            suspects += [
                main[at] for at, end in ((1, 0), (-2, -1)) if main[end] in place.commanders and main[1:]
            ]
        return any(map(_is_one_unknown_card, suspects))

    def _guess(self, file_name: str) -> Found:
        # A list of 98 or 99 may well be the deck without its commanders.
        if total(self.main) in (DECK_SIZE - 2, DECK_SIZE - 1):
            side = [entry for entry in self.entries if entry.zone == SIDEBOARD]
            fitting = [
                leaders
                for leaders in self._lineups(side)
                if total(self.main + leaders) == DECK_SIZE and not self._strays(leaders)
            ]
            return Found(fitting[0], BY_COLORS) if len(fitting) == 1 else self._undecided()
        if named := self._named(file_name):
            fitting = [leaders for leaders in self.fitting if any(entry in leaders for entry in named)]
            return Found(fitting[0], BY_NAME) if len(fitting) == 1 else self._undecided(named)
        return Found(self.fitting[0], BY_COLORS) if len(self.fitting) == 1 else self._undecided()

    def _undecided(self, likely: list[Entry] | None = None) -> Found:
        lineups = self.fitting or sorted(self._lineups(self.main), key=self._strays)
        names = [" + ".join([card.name for card in known(leaders)]) for leaders in lineups]
        return Found([], candidates=tuple(dict.fromkeys([card.name for card in known(likely or [])] + names)))

    def _strays(self, leaders: list[Entry]) -> int:
        if not all(entry.card for entry in leaders):
            return 0
        return len(fit(known(leaders), self.cards).strays)

    def _leads(self, entry: Entry) -> bool:
        card = entry.card
        return bool(
            card and can_lead(card, self.classic) and card.legality != NOT_LEGAL and entry.copies == 1
        )

    def _pair(self, first: Entry, second: Entry) -> bool:
        return bool(first.card and second.card and is_pair(first.card, second.card))

    def _lineups(self, entries: list[Entry]) -> list[list[Entry]]:
        """Each card that could lead, then each pair in which both are needed."""
        entries = list({entry.card.name: entry for entry in entries if entry.card}.values())
        singles = [entry for entry in entries if self._leads(entry)][:_MOST_CANDIDATES]
        backgrounds = [entry for entry in entries if entry.card and is_background(entry.card)]
        needy = [entry for entry in dict.fromkeys(singles + backgrounds) if self._strays([entry])]
        pairs = [] if self.classic else [list(pair) for pair in combinations(needy, 2) if self._pair(*pair)]
        return [[entry] for entry in singles] + pairs

    @cached_property
    def fitting(self) -> list[list[Entry]]:
        return [leaders for leaders in self._lineups(self.main) if not self._strays(leaders)]

    def _named(self, file_name: str) -> list[Entry]:
        """The cards that could lead whose names the deck's or the file's comes nearest to."""
        words = set(_words(f"{self.decklist.title} {self.decklist.banner} {file_name}"))
        words |= {word.removesuffix("s") for word in words}
        scores = {}
        for entry in filter(self._leads, self.main):
            assert entry.card
            own = _words(entry.card.name)
            if own and (own[0] in words or (len(own) > 1 and "".join(own[:2]) in words)):
                scores[entry] = (len(words.intersection(own)), not self._strays([entry]))
        return [entry for entry, score in scores.items() if score == max(scores.values())]

    def _places(self, file_name: str) -> Iterator[_Place]:
        decklist, entries = self.decklist, self.entries
        ends = list(self._ends()) if decklist.ordered else []
        if decklist.gaps and (place := self._apart(entries[decklist.gaps[-1] :])):
            yield place
        side = self._apart([entry for entry in entries if entry.zone == SIDEBOARD])
        if side and (decklist.sideboard_leads or total(self.main) < DECK_SIZE):
            yield side
            side = None
        yield from ends
        # Beside a full deck, a legend in the sideboard may be just that: any other sign beats it.
        if side and not self._strays(side.commanders):
            listed_again = set(known(side.commanders)) <= set(known(self.main))
            if listed_again or (self.main[0].card and not self._named(file_name)):
                yield side._replace(apart=False)

    def _apart(self, block: list[Entry]) -> _Place | None:
        """A sideboard or last block of the commanders, and perhaps their companion."""
        if not 0 < len(block) <= 3 or total(block) != len(block):
            return None
        rest = total(self.main) - total(entry for entry in block if entry.zone == MAIN)
        companions = tuple(entry for entry in block if entry.card and entry.card.companion)[-1:]
        if len(block) == 1 and rest < DECK_SIZE:
            companions = ()  # the companions can all be commanders too
        leaders = [entry for entry in block if entry not in companions]
        completes = rest + len(leaders) == DECK_SIZE
        sure = [entry for entry in leaders if self._leads(entry)]
        if len(leaders) == 2 and self._pair(*leaders):
            return _Place(leaders, True, companions, apart=True)
        if leaders and self.decklist.sideboard_leads and len(leaders) <= 2 and completes:
            return _Place(leaders, True, companions, apart=True)
        # An unknown name where the commander goes is a commander that the card data lacks.
        could = [entry for entry in leaders if not entry.card or is_background(entry.card) or entry in sure]
        if len(sure) == len(leaders) == 1 or (completes and 0 < len(could) == len(leaders) <= 2):
            return _Place(leaders, True, companions, apart=True)
        return None

    def _ends(self) -> Iterator[_Place]:
        """The first line or two, then the last."""
        main, gaps = self.main, self.decklist.gaps
        keys = [name_key(entry.card.name if entry.card else entry.name) for entry in main]
        in_order = max(
            [_in_order(first, second) for first, second in pairwise(keys)],
            [_in_order(second, first) and len(keys) >= _LONG_LIST for first, second in pairwise(keys)],
            key=sum,
        )
        for step in (1, -1):
            lines, ordered = main[::step], in_order[::step]
            count = 2 if len(lines) > 1 and self._pair(lines[0], lines[1]) else 1
            if not any(map(self._leads, lines[:count])):
                # An unknown name in a block of its own is a commander that the card data lacks.
                if step == 1 and gaps[:1] == [1] and _is_one_unknown_card(main[0]):
                    yield _Place(main[:1], True)
                continue
            inner = ordered[count:]
            alphabetical = sum(inner) >= _SORTED_SHARE * len(inner)
            second_in_place = alphabetical and all(ordered[1:2]) and not (step == 1 and gaps[:1] == [2])
            if count == 2 and second_in_place and self._leads(lines[0]) and not self._strays(lines[:1]):
                count = 1
            if step == 1 and (self.decklist.first_leads or gaps[:1] == [count]):
                yield _Place(lines[:count], True, apart=True)
            elif not alphabetical or not all(ordered[:count]):
                sorted_rest = alphabetical and step == 1 and len(lines) >= _LONG_LIST
                yield _Place(lines[:count][::step], alphabetical, apart=sorted_rest)


def _is_one_unknown_card(entry: Entry) -> bool:
    return not entry.card and entry.copies == 1


def _in_order(first: str, second: str) -> bool:
    """Exporters differ on whether punctuation sorts."""
    return first <= second or letters(first) <= letters(second)


def _words(text: str) -> list[str]:
    spaced = "".join([sign if sign.isalpha() else " " for sign in text.replace("'", "").replace("’", "")])
    return [word for word in map(name_key, spaced.split()) if word not in _SMALL_WORDS]
