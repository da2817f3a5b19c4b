"""Finds the names that a player may mean: by word starts, parts, initials and typos, most played first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from math import log
from typing import NamedTuple

from afo_cli.cards.names import run_together, spoken_words

# A match costs the logarithm of its card's place among the most played, plus these.
_SHORT_FORM = 1.5  # neither the whole name nor a legend's own
_NOT_FROM_THE_START = 0.6
_WORD_START = 1.2
_WORD_PART = 3.5
_OUT_OF_ORDER = 2.0
_INITIALS = 5.0
_POSSESSIVE = 0.8
_TYPO = 3.0
_LEFT_OUT = 2.0  # times the share of the name that was not typed
_STAPLES = 30  # added to each place, since first against tenth says little
_AS_GOOD = 2.5  # a runner-up that costs this much more is noise

_MOST_READ = 400  # names that hold a word; later ones are played too little to win
LONGEST_NAME = 150
_SHORTEST_PART = 3
_LONGEST_SHORT_FORM = 3  # words
ALIKE = 76  # per cent


class NameMatch(NamedTuple):
    cost: float
    place: int  # among the most played, from 0
    name: str  # as spoken


class Matcher:
    def __init__(self, names: str) -> None:
        """Takes the names as `names.spoken` gives them, most played first."""
        self._text = f"\n{names}\n"
        self._matched: dict[str, list[NameMatch]] = {}

    def holding(self, text: str, also: Sequence[str] = ()) -> Iterator[tuple[int, str]]:
        """Yields the place and name of each line that holds this text and all of `also`.

        A space marks a word's edge, and a newline a name's.
        """
        names, place, counted, end = self._text, -1, 0, 0
        while (found := names.find(text, end)) >= 0:
            start = names.rfind("\n", 0, found + 1) + 1
            end = names.index("\n", start)
            if all(map(names[start:end].__contains__, also)):
                place, counted = place + names.count("\n", counted, start), start
                yield place, names[start:end]

    def matches(self, typed: str) -> list[NameMatch]:
        """Returns the best match, and those that are nearly as good."""
        if typed not in self._matched:
            words = spoken_words(typed) if len(typed) <= LONGEST_NAME else []
            found = [*self.by_words(words), *self._by_initials(words), *self._by_typos(words)]
            self._matched[typed] = _best(found or self._by_likeness(words))
        return self._matched[typed]

    def short_forms(self, words: list[str]) -> list[NameMatch]:
        """Returns the matches by word starts and initials alone, which takes a twentieth of the time."""
        return _best([*self.by_words(words, parts=False), *self._by_initials(words)])

    def by_words(self, words: list[str], parts: bool = True) -> list[NameMatch]:
        """Returns the names in which each word starts a word or, with `parts`, lies inside one."""
        longest = max(words, key=len, default="").removesuffix("s")
        if len(longest) < 2:
            return []
        stems = [word.removesuffix("s") for word in words]
        lines = set(islice(self.holding(f" {longest}", stems), _MOST_READ))
        if parts and len(longest) >= _SHORTEST_PART:
            lines.update(islice(self.holding(longest, stems), _MOST_READ))
        costs = [(_words_cost(words, name, parts), place, name) for place, name in lines]
        return [_match(cost, place, name) for cost, place, name in costs if cost is not None]

    @cached_property
    def _names(self) -> list[str]:
        return self._text[1:-1].split("\n")

    @cached_property
    def _run_together(self) -> list[str]:
        return run_together(self._text[1:-1])

    @cached_property
    def _vocabulary(self) -> list[str]:
        return list(dict.fromkeys(self._text.replace(",", "").split()))

    def _by_initials(self, words: list[str]) -> Iterator[NameMatch]:
        if len(words) == 1 and 3 <= len(typed := words[0]) <= 5:
            for place, name in islice(self.holding(f"\n {typed[0]}"), _MOST_READ):
                if typed == "".join([word[0] for word in name.split()]):
                    yield _match(_INITIALS, place, name)

    def _by_typos(self, words: list[str]) -> Iterator[NameMatch]:
        """Yields the matches if the whole name is mistyped, or one word of a short form."""
        for typos, place in _near("".join(words), self._run_together):
            yield _match(_TYPO * typos, place, self._names[place])
        unknown = [word for word in words if f" {word}" not in self._text]
        if len(unknown) == 1:
            yield from self._with_word_corrected(unknown[0], words)

    def _with_word_corrected(self, wrong: str, words: list[str]) -> Iterator[NameMatch]:
        for typos, place in _near(wrong, self._vocabulary):
            corrected = [self._vocabulary[place] if word == wrong else word for word in words]
            for match in self.by_words(corrected, parts=False):
                yield match._replace(cost=match.cost + _TYPO * typos)

    def _by_likeness(self, words: list[str]) -> Iterator[NameMatch]:
        """Yields the last resorts: a wrong word in the name, or a name that is only roughly remembered."""
        from rapidfuzz import fuzz, process

        for word in words if len(words) <= _LONGEST_SHORT_FORM else ():
            yield from self._with_word_corrected(word, words)
        yield from self.by_words([word for word in words if word not in ("the", "of", "a")])
        typed = "".join(words)
        for _, score, place in process.extract(
            typed, self._run_together, scorer=fuzz.ratio, score_cutoff=ALIKE
        ):
            yield _match(_TYPO * (100 - score) / 8, place, self._names[place])


def _best(matches: Iterable[NameMatch]) -> list[NameMatch]:
    found = sorted(matches)
    return [match for match in found if match.cost <= found[0].cost + _AS_GOOD]


def _match(cost: float, place: int, name: str) -> NameMatch:
    return NameMatch(cost + log(place + _STAPLES), place, name)


def _near(typed: str, choices: list[str]) -> list[tuple[int, int]]:
    """Returns the number of typos and the place of the nearest choices. A longer text may have more."""
    if len(typed) < 4:
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most = (len(typed) + 1) // 4
    found = process.extract(typed, choices, scorer=OSA.distance, score_cutoff=most, limit=8)
    return [(int(typos), place) for _, typos, place in found]


def own_name(name: str) -> list[str]:
    """Returns what a legend is called for short, which is the words before its comma."""
    return name.partition(",")[0].split()


def _words_cost(typed: list[str], name: str, parts: bool) -> float | None:
    """Returns the cost of reading the typed words as this name, or None if one fits no word of it."""
    words = name.replace(",", "").split()
    if words[0] == "the" and typed[0] != "the":
        words = words[1:]
    if typed == words:
        return 0
    cost = _LEFT_OUT * (1 - len("".join(typed)) / len("".join(words) or name))
    if typed == own_name(name):
        return cost / 2
    taken: list[int] = []
    for word in typed:
        fits = [
            (fit, place)
            for place, whole in enumerate(words)
            if place not in taken and (fit := _fit(word, whole, parts)) is not None
        ]
        if not fits:
            return None
        fit, place = min(fits)
        cost += fit
        taken.append(place)
    if taken[0] > 0:
        cost += _NOT_FROM_THE_START
    if taken != sorted(taken):
        cost += _OUT_OF_ORDER
    return cost + _SHORT_FORM


def _fit(typed: str, word: str, parts: bool) -> float | None:
    """Returns the cost of reading a typed word as this word, or None if it cannot be."""
    if word == typed:
        return 0
    if typed + "s" == word or word + "s" == typed:
        return _POSSESSIVE
    if word.startswith(typed):
        return _WORD_START
    return _WORD_PART if parts and len(typed) >= _SHORTEST_PART and typed in word else None
