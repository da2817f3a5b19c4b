"""Guesses at the unknown lines of a list, which may be hundreds, and are mostly whole names misspelt."""

from bisect import bisect_left
from itertools import pairwise

from rapidfuzz import fuzz, process

from afo_cli.cards.matching import ALIKE, LONGEST_NAME, Matcher
from afo_cli.cards.names import spoken_words

_SLIP = 86  # per cent alike
_AS_GOOD = 4  # a runner-up that is further behind is noise
_PART = 4  # letters


class Speller:
    def __init__(self, spellings: str, matcher: Matcher) -> None:
        """Takes `spellings`, which has the letters of a name on each line, sorted."""
        self._text, self._names = spellings + "\n", spellings.split("\n")
        self._matcher = matcher

    def meant(self, line: str) -> list[str]:
        """Returns the names that a line may mean, best first."""
        words = spoken_words(line.partition("/")[0]) if len(line) <= LONGEST_NAME else []
        if not (typed := "".join(words)):
            return []
        slips = _nearest(typed, self._starting(typed[:2]), _SLIP)
        if slips and len(words) > 1:
            return slips
        if short_for := [match.name for match in self._matcher.short_forms(words)]:
            return short_for + slips
        return slips or self._sharing_a_part(typed)

    def _starting(self, start: str) -> list[str]:
        return self._names[bisect_left(self._names, start) : bisect_left(self._names, start + "~")]

    def _sharing_a_part(self, typed: str) -> list[str]:
        """Returns the nearest of the names that share the start, the end or the middle of what was typed."""
        names = self._starting(typed[0])
        middle = max(len(typed) - _PART, 0) // 2
        for part in (typed[-_PART:] + "\n", typed[middle : middle + _PART]):
            if slips := _nearest(typed, names, _SLIP):
                return slips
            if len(typed) >= _PART:
                names += self._holding(part)
        return _nearest(typed, names, ALIKE)

    def _holding(self, part: str) -> list[str]:
        pieces = pairwise(self._text.split(part))
        return [
            (before.rpartition("\n")[2] + part + after[:LONGEST_NAME]).partition("\n")[0]
            for before, after in pieces
        ]


def _nearest(typed: str, names: list[str], least: int) -> list[str]:
    found = process.extract(typed, names, scorer=fuzz.ratio, score_cutoff=least)
    return [name for name, score, _ in found if score >= found[0][1] - _AS_GOOD]
