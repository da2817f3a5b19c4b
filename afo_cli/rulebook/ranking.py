"""Ranks the rulings by how much of a question each accounts for, and says which are sure enough to give."""

from typing import NamedTuple

from afo_cli.rulebook.index import LIGHT_WEIGHT, NOT_COVERED_WEIGHT, Cue, Index
from afo_cli.rulebook.question import Question

# The share of its weight that a term earns a ruling, short of being in a cue that the question fills.
IN_OTHER_CUE = 0.6
IN_TEXT = 0.45
# So that one long cue beats the same terms scattered over short ones.
BEST_CUE_BONUS = 0.25
# A cue's small words are there to tell it from its neighbours, so none is cheap to miss.
LEAST_MISSING_WEIGHT = 2.0

UNKNOWN_WORD_WEIGHT = 3.0
ONE_WORD_WEIGHT = 3.0  # more than a broad word such as "commander" can earn alone
STRAY_TERM_WEIGHT = 2.2  # the most that a term which the answer lacks counts against it
# The share of a question that an answer must account for, by the number of telling terms that the two
# have in common. One can be chance ("poison ivy"); three hardly are, however much else is said.
SURE_SHARE = {1: 0.58, 2: 0.52, 3: 0.48}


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
            missing += max(weight, LEAST_MISSING_WEIGHT)
    found = sum([weights[term] for term in filled])
    return filled, found / (found + missing)


def _is_sure(credit: dict[str, float], question: Question) -> bool:
    weights = question.weights
    telling = {term for term, weight in weights.items() if weight > LIGHT_WEIGHT}
    in_common = {term for term in telling if credit.get(term, 0) >= IN_OTHER_CUE}
    explained = sum([weights[term] * share for term, share in credit.items()])
    left_over = sum(
        [
            NOT_COVERED_WEIGHT
            if weights[term] == NOT_COVERED_WEIGHT
            else min(weights[term], STRAY_TERM_WEIGHT) * (1 - credit.get(term, 0))
            for term in telling - question.implied
        ]
    )
    # In a question that is plainly about the game, a strange word is most likely a player's or a card's name.
    on_topic = len(in_common) > 1 or (question.has_jargon and explained > ONE_WORD_WEIGHT)
    strange = question.unknown_words**0.5 / 2 if on_topic else question.unknown_words
    needed = SURE_SHARE[max(1, min(len(in_common), 3))]
    return explained >= needed * (explained + left_over + UNKNOWN_WORD_WEIGHT * strange)


def _match(ruling: str, cues: list[Cue], credit: dict[str, float], question: Question) -> Match:
    weights = question.weights
    best_cue = 0.0
    whole_cue = False
    for cue in cues:
        filled, share = _fill(cue, weights)
        whole_cue |= share == 1
        # Cubed, so that half a cue is worth little.
        best_cue = max(best_cue, share**3 * sum([weights[term] for term in filled]))
        for term in filled:
            credit[term] = max(credit[term], share**3)
    explained = sum([weights[term] * share for term, share in credit.items()])
    return Match(explained + BEST_CUE_BONUS * best_cue, ruling, whole_cue and _is_sure(credit, question))


def rank(question: Question, index: Index) -> list[Match]:
    """Every ruling with a cue that the question touches, best first."""
    credits: dict[str, dict[str, float]] = {}
    cued = set()
    for term, ruling, in_cue in index.mentions(question.weights):
        credits.setdefault(ruling, {})[term] = IN_OTHER_CUE if in_cue else IN_TEXT
        if in_cue:
            cued.add(ruling)
    cued -= index.ruled_out(question.weights)
    matches = [_match(ruling, cues, credits[ruling], question) for ruling, cues in index.cues(cued).items()]
    return sorted(matches, key=lambda match: -match.score)
