"""Ranks the rulings for a question, and says how likely the first is to be the one asked for.

The weights are in rules/search-weights.yaml, which bench/fit_weights.py writes.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import chain

from afo_cli.record import Record
from afo_cli.rulebook import words
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.question import Question
from afo_cli.rulebook.ruling import Subject

UNKNOWN_WEIGHT = 1.0  # of a term that no example has; other weights are scaled to it
_MOST_SCORED = 200
_MOST_SEARCHED = 24
_MOST_LINKED = 30
_OFTEN = 0.25  # the share of a ruling's questions that have a word which it is about
_RIVALS = 8
_LONGEST_LEAD = 6.0

# A cue is a list of slots. Each is filled by any one of its phrases, and a phrase is a list of terms.
Cue = list[list[list[str]]]
# What speaks for or against a ruling or a rule, under the names that the weights have.
SearchEvidence = dict[str, float]


class Examples(Record):
    """Holds the terms of a ruling and its example questions, which a question is compared with."""

    subject: Subject
    questions: list[tuple[list[str], float]]  # the terms of each, and their whole weight; the title first
    core: dict[str, float]  # each term's weight, times the share of the questions that have it
    pairs: list[str]
    answer: list[str]  # its terms, and the names in its examples
    cues: list[Cue]
    cue_terms: list[str]
    unless: list[str]
    title_names: list[str]
    title_weights: dict[str, float]
    on_one_card: float  # the share of its questions that name a card
    rules: list[str]  # that it cites


class Match(Record):
    """Holds how well one ruling fits the question."""

    ruling: str
    subject: Subject
    rules: list[str]
    evidence: SearchEvidence
    score: float


def weighed(evidence: SearchEvidence, weights: Mapping[str, float]) -> float:
    """Returns the score that the evidence adds up to."""
    return sum([figure * weights.get(name, 0) for name, figure in evidence.items()])


def rank(question: Question, index: Index) -> list[Match]:
    """Returns the rulings that have the question's words or are linked to its cards, best first."""
    terms = [*question.terms, *question.implied]
    searched = index.search("ruling_search", {*terms, *[name.term for name in question.names]}, _MOST_SCORED)
    linked = sorted(question.linked_rulings, key=lambda ruling: -searched.get(ruling, 0))
    asked = _Comparison(question, searched, index)
    weights = index.about("weights")["ranking rulings"]
    matches = []
    for ruling, stored in index.get("examples", [*searched][:_MOST_SEARCHED] + linked[:_MOST_LINKED]).items():
        examples = Examples(*stored)
        if examples.subject != "variant" or question.variant_words or question.variant_hints:
            evidence = asked.evidence(ruling, examples)
            matches.append(
                Match(ruling, examples.subject, examples.rules, evidence, weighed(evidence, weights))
            )
    return sorted(matches, key=lambda match: -match.score)


def first_place(matches: list[Match]) -> SearchEvidence:
    """Returns the evidence for the first match, with how far it is ahead of the others."""
    best = matches[0]
    rivals = sum([math.exp(match.score - best.score) for match in matches[1:]])
    lead = min(-math.log(rivals), _LONGEST_LEAD) if rivals else _LONGEST_LEAD
    likeness = [match.evidence["like its nearest example"] for match in matches[:_RIVALS]]
    return best.evidence | {
        "lead": lead,
        "share of the scores": 1 / (1 + rivals),
        "a rival has a nearer example": max(likeness) - likeness[0],
        "always": 1,
    }


def chance(matches: list[Match], index: Index) -> float:
    """Returns the chance, from 0 to 1, that the first match is the ruling asked for."""
    if not matches:
        return 0
    return 0.5 + math.tanh(weighed(first_place(matches), index.about("weights")["being sure"]) / 2) / 2


class _Comparison:
    """Holds one question against one ruling after another."""

    def __init__(self, question: Question, searched: dict[str, float], index: Index) -> None:
        self.question = question
        self.searched = searched
        self.best_searched = max(searched.values(), default=1)
        terms = [*question.terms, *question.implied]
        # A card's name alone can win the search for a ruling on something else about that card.
        self.nameless = (
            index.search("ruling_search", set(terms), _MOST_SCORED) if question.names else searched
        )
        self.best_nameless = max(self.nameless.values(), default=1)
        self.weights = dict.fromkeys(terms, UNKNOWN_WEIGHT) | index.get("weights", terms)
        self.whole = sum(self.weights.values()) or 1
        self.subjects = index.get("subjects", question.terms).keys()
        self.pairs = dict.fromkeys(words.pairs(question.terms), 0.0)
        self.pairs |= index.get("pair weights", self.pairs)
        self.on_cards = set(chain(*question.card_terms))
        self.at_hand = self.on_cards.union(terms)

    def evidence(self, ruling: str, examples: Examples) -> SearchEvidence:
        searched = self.searched.get(ruling, 0)
        return {
            "search score": math.log1p(searched),
            "share of the best search score": searched / self.best_searched,
            "share of the best without names": self.nameless.get(ruling, 0) / self.best_nameless,
            **self._by_words(examples),
            **self._by_title(examples),
            **self._by_cues(examples),
            **self._by_cards(ruling, examples),
        }

    def _weight(self, terms: Iterable[str]) -> float:
        return sum([self.weights.get(term, 0) for term in terms])

    def _in_core(self, core: dict[str, float]) -> float:
        return sum([core.get(term, 0) for term in self.weights]) / self.whole

    def _by_words(self, examples: Examples) -> SearchEvidence:
        core, asked = examples.core, self.weights.keys()
        not_in_examples = asked - core.keys()
        lacking = not_in_examples.difference(examples.answer, examples.cue_terms)
        likeness = [
            self._weight(terms) / ((weight or 1) * self.whole) ** 0.5 for terms, weight in examples.questions
        ]
        unasked = core.keys() - asked
        not_in_title = asked - examples.title_weights.keys()
        barely = [term for term in not_in_title if core.get(term, 0) < _OFTEN * self.weights[term]]
        return {
            "question in its examples": 1 - self._weight(not_in_examples) / self.whole,
            "question in its answer": self._weight(examples.answer) / self.whole,
            "question anywhere in it": 1 - self._weight(lacking) / self.whole,
            "question in its core": self._in_core(core),
            "words in its order": len(self.pairs.keys() & examples.pairs) / (len(self.pairs) + 1),
            "like its title": likeness[0],
            "like its nearest example": max(likeness),
            "like its examples on average": sum(likeness) / len(likeness),
            "core word not asked": max([core[term] for term in unasked], default=0),
            "core word not asked nor on a card": max(
                [core[term] for term in unasked - self.on_cards], default=0
            ),
            "twist": self._weight(lacking & self.subjects),
            "words that it lacks": len(lacking) ** 0.5,
            "heaviest word that it barely has": max(map(self.weights.__getitem__, barely), default=0),
            "rare pairs that it lacks": max(
                [self.pairs[pair] for pair in self.pairs.keys() - examples.pairs], default=0
            ),
        }

    def _by_title(self, examples: Examples) -> SearchEvidence:
        title = examples.title_weights
        unasked = [weight for term, weight in title.items() if term not in self.at_hand]
        return {
            "question in its title": self._weight(title) / self.whole,
            "title in the question": self._weight(title) / (sum(title.values()) or 1),
            "title in the question or on the cards": 1 - sum(unasked) / (sum(title.values()) or 1),
            "no word of its title": self.weights.keys().isdisjoint(title),
            "number of examples": math.log(len(examples.questions)),
        }

    def _by_cues(self, examples: Examples) -> SearchEvidence:
        filled = [terms for cue in examples.cues if (terms := self._filling(cue))]
        is_variant, question = examples.subject == "variant", self.question
        return {
            "question in its best cue": max(map(self._weight, filled), default=0) / self.whole,
            "question in its cues": self._weight(set(chain(*filled))) / self.whole,
            "words in its longest cue": max(map(len, filled), default=0),
            "has cues": bool(examples.cues),
            "ruled out": not self.weights.keys().isdisjoint(examples.unless),
            "on the variant, as asked": is_variant and question.variant_words > 0,
            "on the variant, by hints alone": is_variant and not question.variant_words,
            "hints at the variant": is_variant * min(question.variant_hints, 2),
        }

    def _filling(self, cue: Cue) -> set[str]:
        """Returns the question's terms that fill the cue, or none if a slot stays empty."""
        filling: set[str] = set()
        for slot in cue:
            phrases = [terms for terms in slot if all(map(self.weights.__contains__, terms))]
            if not phrases:
                return set()
            filling.update(max(phrases, key=self._weight))
        return filling

    def _by_cards(self, ruling: str, examples: Examples) -> SearchEvidence:
        names, core = self.question.names, examples.core
        named = [
            ruling in name.named_by or name.term in core or name.term in examples.answer for name in names
        ]
        linked = [ruling in name.linked for name in names]
        covered = sum(map(max, named, linked))
        on_cards = sum([core[term] for term in self.on_cards & core.keys() - self.weights.keys()])
        return {
            "names a card": any(named),
            "names a card in its title": any(name.term in examples.title_names for name in names),
            "linked to a card": any(linked),
            "covers two cards": covered > 1,
            "covers a card, and the question in its core": bool(covered) * self._in_core(core),
            "is on other cards": examples.on_one_card * (not covered),
            "is on these cards": examples.on_one_card * bool(covered),
            "cards that it does not cover": len(names) - covered,
            "its core on the cards": on_cards / (sum(core.values()) or 1),
        }
