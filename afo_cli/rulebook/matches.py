"""Ranks the rulings for a question, and says how likely the first is to be the one asked for.

The weights are in rules/search-weights.yaml, which bench/fit_weights.py writes.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import chain

from afo_cli.record import Record
from afo_cli.rulebook import words
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.question import AskedName, Question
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
    terms = {*question.terms, *question.implied, *[name.term for name in question.names]}
    searched = index.search("ruling_search", terms, _MOST_SCORED)
    linked = sorted(question.linked_rulings, key=lambda ruling: -searched.get(ruling, 0))
    asked = _Comparison(question, searched, index)
    matches = []
    for ruling, stored in index.get("examples", [*searched][:_MOST_SEARCHED] + linked[:_MOST_LINKED]).items():
        examples = Examples(*stored)
        if examples.subject != "variant" or question.variant_words or question.variant_hints:
            evidence = asked.evidence(ruling, examples)
            score = weighed(evidence, index.about("weights")["ranking rulings"])
            matches.append(Match(ruling, examples.subject, examples.rules, evidence, score))
    return sorted(matches, key=lambda match: -match.score)


def first_place(matches: list[Match]) -> SearchEvidence:
    """Returns the evidence for the first match, with how far it is ahead of the others."""
    rivals = sum([math.exp(match.score - matches[0].score) for match in matches[1:]])
    lead = min(-math.log(rivals), _LONGEST_LEAD) if rivals else _LONGEST_LEAD
    likeness = [match.evidence["like its nearest example"] for match in matches[:_RIVALS]]
    return matches[0].evidence | {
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
        terms = dict.fromkeys([*question.terms, *question.implied], UNKNOWN_WEIGHT)
        # A card's name alone can win the search for a ruling on something else about that card.
        self.nameless = index.search("ruling_search", terms, _MOST_SCORED) if question.names else searched
        self.best_nameless = max(self.nameless.values(), default=1)
        self.weights = terms | index.get("weights", terms)
        self.whole = sum(self.weights.values()) or 1
        self.subjects = index.get("subjects", question.terms).keys()
        self.pairs = set(words.pairs(question.terms))
        self.on_cards = index.get("weights", chain(*question.card_terms))
        self.in_names = set(chain(*[name.stems for name in question.names])).difference(terms)
        self.at_hand = {*terms, *self.on_cards, *self.in_names}
        self.beyond_cards = self.weights.keys() - self.on_cards

    def evidence(self, ruling: str, examples: Examples) -> SearchEvidence:
        searched = self.searched.get(ruling, 0) / self.best_searched
        nameless = self.nameless.get(ruling, 0) / self.best_nameless
        return {
            "share of the best search score": searched,
            "share of the best, if it has cues": searched * bool(examples.cues),
            "share of the best without names": nameless,
            "share without names, if cards are named": nameless * bool(self.question.names),
            **self._by_words(examples),
            **self._by_cues(examples),
            **self._by_names(ruling, examples),
        }

    def _weight(self, terms: Iterable[str]) -> float:
        return sum([self.weights.get(term, 0) for term in terms])

    def _in_core(self, core: dict[str, float], terms: Iterable[str]) -> float:
        return sum([core.get(term, 0) for term in terms]) / (self._weight(terms) or 1)

    def _by_words(self, examples: Examples) -> SearchEvidence:
        core, title, asked = examples.core, examples.title_weights, self.weights.keys()
        not_in_examples = asked - core.keys()
        lacking = not_in_examples.difference(examples.answer, examples.cue_terms)
        likeness = [
            self._weight(terms) / ((weight or 1) * self.whole) ** 0.5 for terms, weight in examples.questions
        ]
        barely = [term for term in asked - title.keys() if core.get(term, 0) < _OFTEN * self.weights[term]]
        return {
            "question in its examples": 1 - self._weight(not_in_examples) / self.whole,
            "question in its answer": self._weight(examples.answer) / self.whole,
            "question anywhere in it": 1 - self._weight(lacking) / self.whole,
            "question in its core": self._in_core(core, asked),
            "words in its order": len(self.pairs.intersection(examples.pairs)) / (len(self.pairs) + 1),
            "like its title": likeness[0],
            "like its nearest example": max(likeness),
            "like its nearest example, if cards are named": max(likeness) * bool(self.question.names),
            "core word not asked": max([core[term] for term in core.keys() - asked], default=0),
            "core word not at hand": max([core[term] for term in core.keys() - self.at_hand], default=0),
            "its core at hand": share(core, self.at_hand),
            "twist": self._weight(lacking & self.subjects),
            "words that it lacks": len(lacking) ** 0.5,
            "heaviest word that it barely has": max(map(self.weights.__getitem__, barely), default=0),
            "title in the question": share(title, asked),
            "title at hand": share(title, self.at_hand),
            "no word of its title": self.weights.keys().isdisjoint(title),
            "number of examples": math.log(len(examples.questions)),
        }

    def _by_cues(self, examples: Examples) -> SearchEvidence:
        filled = [terms for cue in examples.cues if (terms := self._filling(cue))]
        is_variant, question = examples.subject == "variant", self.question
        return {
            "question in its cues": self._weight(set(chain(*filled))) / self.whole,
            "words in its longest cue": max(map(len, filled), default=0),
            "has cues": bool(examples.cues),
            "ruled out": not self.weights.keys().isdisjoint(examples.unless),
            "on the variant, as asked": is_variant and question.variant_words > 0,
            "on the variant, by hints alone": is_variant and not question.variant_words,
            "on Magic at large": examples.subject == "magic",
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

    def _by_names(self, ruling: str, examples: Examples) -> SearchEvidence:
        names, core = self.question.names, examples.core
        named = [name for name in names if ruling in name.named_by or name.term in examples.answer]
        covered = [name for name in names if name in named or ruling in name.linked]
        return {
            "names a card": bool(named),
            "names a card in its title": any(name.term in examples.title_names for name in names),
            "a card's name in its core": max([core[term] for term in core.keys() & self.in_names], default=0),
            "linked to a card": any(ruling in name.linked for name in names),
            "covers a card": bool(covered),
            "covers cards with few rulings": sum([(1 + len(n.linked | n.named_by)) ** -0.5 for n in covered]),
            "covers the cards, and little else is asked": (0 < len(covered) == len(names)) / (1 + self.whole),
            "is on other cards": examples.on_one_card * (not covered),
            "is on cards, and none is named": examples.on_one_card * (not names),
            "cards that it does not cover": len(names) - len(covered),
            **self._by_card_text(examples, covered),
        }

    def _by_card_text(self, examples: Examples, covered: list[AskedName]) -> SearchEvidence:
        """Returns how the cards' text fits the ruling, which stands in for a link that nobody wrote."""
        core, names = examples.core, self.question.names
        texts = zip(names, self.question.card_terms, strict=False)
        on_others = core.keys() & chain(*[terms for name, terms in texts if name not in covered])
        in_answer = share(self.on_cards, examples.answer)
        return {
            "card text in its answer": in_answer,
            "card text in its answer, with a card not covered": in_answer * (len(covered) < len(names)),
            "its core on the cards": share(core, self.on_cards.keys() - self.weights.keys()),
            "its core on cards not covered": share(core, on_others),
            "core word on a card not covered": max([core[term] for term in on_others], default=0),
            "question beyond the cards in its core": bool(names) * self._in_core(core, self.beyond_cards),
        }


def share(weights: Mapping[str, float], terms: Iterable[str]) -> float:
    """Returns the share of the whole weight that these terms have."""
    return sum([weights[term] for term in sorted(weights.keys() & terms)]) / (sum(weights.values()) or 1)
