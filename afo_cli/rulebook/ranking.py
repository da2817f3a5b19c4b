"""Ranks the rulings by how much of a question each accounts for, and says which are sure enough to give."""

from typing import NamedTuple

from afo_cli.rulebook.index import Cue, Index
from afo_cli.rulebook.question import Question

# The share of its weight that a term earns a ruling, short of being in a cue that the question fills.
IN_OTHER_CUE = 0.4
IN_TEXT = 0.3
# So that one long cue beats the same terms scattered over short ones.
BEST_CUE_BONUS = 0.5

UNKNOWN_WORD_WEIGHT = 3.0
SURE_SHARE = 0.62
SURE_SHARE_WITH_JARGON = 0.42


class Match(NamedTuple):
    score: float
    ruling: str
    sure: bool


def _fill(cue: Cue, weights: dict[str, float]) -> tuple[list[str], float]:
    """The question's terms that fill the cue's slots, and the share of the cue that they fill."""
    filled: list[str] = []
    missing = 0.0
    for slot, weight in cue:
        if terms := [term for term in slot if term in weights and term not in filled]:
            filled.append(max(terms, key=weights.__getitem__))
        else:
            # A cue's small words are there to tell it from its neighbours, so none is cheap to miss.
            missing += max(weight, 2.0)
    found = sum([weights[term] for term in filled])
    return filled, found / (found + missing)


def _match(ruling: str, cues: list[Cue], credit: dict[str, float], question: Question) -> Match:
    weights = question.weights
    best_cue = 0.0
    whole_cue = False
    for cue in cues:
        filled, share = _fill(cue, weights)
        whole_cue |= share == 1
        best_cue = max(best_cue, share**3 * sum([weights[term] for term in filled]))
        for term in filled:
            credit[term] = max(credit[term], share**3)
    explained = sum([weights[term] * share for term, share in credit.items()])
    if question.has_jargon:
        # Here a strange word is most likely a player's or a card's name.
        asked = sum(weights.values()) + UNKNOWN_WORD_WEIGHT * question.unknown_words**0.5
        needed = SURE_SHARE_WITH_JARGON
    else:
        asked = sum(weights.values()) + UNKNOWN_WORD_WEIGHT * question.unknown_words
        needed = SURE_SHARE
    return Match(explained + BEST_CUE_BONUS * best_cue, ruling, whole_cue and explained >= needed * asked)


def rank(question: Question, index: Index) -> list[Match]:
    """Every ruling with a cue that the question touches, best first."""
    credits: dict[str, dict[str, float]] = {}
    cued = set()
    for term, ruling, in_cue in index.mentions(question.weights):
        credits.setdefault(ruling, {})[term] = IN_OTHER_CUE if in_cue else IN_TEXT
        if in_cue:
            cued.add(ruling)
    matches = [_match(ruling, cues, credits[ruling], question) for ruling, cues in index.cues(cued).items()]
    return sorted(matches, reverse=True)
