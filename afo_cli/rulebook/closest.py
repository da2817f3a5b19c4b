"""Ranks the Comprehensive Rules for a question, by adding up what speaks for each.

The weights are in rules/search-weights.yaml, which bench/fit_weights.py writes.
"""

import math
from collections.abc import Iterable
from itertools import chain, pairwise

from afo_cli.rulebook import wording, words
from afo_cli.rulebook.card_rulings import RelevantRuling
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.matches import Examples, Match, SearchEvidence, weighed
from afo_cli.rulebook.question import Question, terms_of
from afo_cli.rulebook.ruling import parent_of

_MOST_FOUND = 40
# How many terms are searched, rarest first, and how many rules may have one: a common one costs time.
_OF_A_QUESTION = 25, 600
_OF_CARDS = 45, 300
_OF_CARD_RULINGS = 80, 200
_RULINGS_OF_A_CARD = 12
_OF_ALL = 30, 600
_LATER_CITATION = 0.6
_VOTE_FALL = 0.35  # for each point that a ruling scores below the best
_OTHER_FORMATS = ("80", "81", "90")
_OUR_FORMAT = ("800", "802", "903")
_SHORTEST_STORY = 14  # words
_SIBLING_COST = 0.6  # for each better rule under the same number, to leave room for other ideas


def rank(question: Question, matches: list[Match], relevant: list[RelevantRuling], index: Index) -> list[str]:
    """Returns the rules' numbers, best first."""
    weights = index.about("weights")[weights_name(question)]
    evidence = gather(question, matches, relevant, index)
    scores = {number: weighed(found, weights) for number, found in evidence.items()}
    better_siblings: dict[str, int] = {}
    for number in _best_first(scores):
        count = better_siblings.get(_family(number), 0)
        scores[number] -= _SIBLING_COST * count
        better_siblings[_family(number)] = count + 1
    return _best_first(scores)


def _best_first(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=lambda number: (-scores[number], number))


def weights_name(question: Question) -> str:
    """Returns the name of the weights to use: a story with cards in it says little in its own words."""
    is_story = question.cards and len(question.text.split()) >= _SHORTEST_STORY
    return "ranking rules for a story" if is_story else "ranking rules"


def gather(
    question: Question, matches: list[Match], relevant: list[RelevantRuling], index: Index
) -> dict[str, SearchEvidence]:
    """Returns what speaks for each rule that anything speaks for."""
    votes = _votes(matches)
    concepts = wording.rule_weights(index.about("concepts"), question.without_cards, question.cards)
    naming = index.get("naming", [card.front for card in question.cards])
    apart = [[term] for term in chain(question.terms, *question.card_terms)]
    every_ruling = [ruling.text for card in question.cards for ruling in card.rulings[:_RULINGS_OF_A_CARD]]
    ending = question.without_cards.rpartition(". ")[2]
    last_sentence, *card_rulings = terms_of([ending, *every_ruling], index)
    like_each_card = [_cited_by_rulings_like(terms, index) for terms in question.card_terms]
    in_relevant = chain(*[one.terms for one in relevant])
    sources = {
        "question's words": _searched([question.terms], *_OF_A_QUESTION, index),
        "last sentence's words": _searched([last_sentence], *_OF_A_QUESTION, index),
        "cards' words": _searched(question.card_terms, *_OF_CARDS, index),
        "card rulings' words": _searched(card_rulings, *_OF_CARD_RULINGS, index),
        "all words together": _searched(apart, *_OF_ALL, index),
        "cited by near rulings": votes,
        "cited by rulings like a card": dict(sorted(chain(*[one.items() for one in like_each_card]))),
        "cited by rulings like Wizards'": _cited_by_rulings_like(in_relevant, index),
        "cited by linked rulings": _cited_by_linked(question, index),
        "concepts": {number: weight**0.5 for number, weight in concepts.items()},
        "keyword of a card": _keywords(" ".join([card.rules_text for card in question.cards]), index),
        "keyword asked": _keywords(question.without_cards, index),
        "rare keyword asked": rare_keywords(question.terms, index),
        "names a card": dict.fromkeys(chain(*naming.values()), 1.0),
    }
    evidence: dict[str, SearchEvidence] = {}
    for name, figures in sources.items():
        for number, figure in figures.items():
            evidence.setdefault(number, {})[name] = figure
    votes_nearby, concepts_nearby = _by_family(votes), _by_family(concepts)
    for number, found in evidence.items():
        found["sibling cited by near rulings"] = votes_nearby.get(_family(number), 0)
        found["sibling's concepts"] = min(concepts_nearby.get(_family(number), 0), 1) ** 0.5
        by_words = found.get("all words together", 0) ** 0.5
        found["keyword and words"] = found.get("keyword of a card", 0) * by_words
        found["cited by judges"] = math.log1p(index.about("times cited").get(number, 0))
        found["other format"] = number.startswith(_OTHER_FORMATS) and not number.startswith(_OUR_FORMAT)
    return evidence


def _searched(texts: list[list[str]], most: int, commonest: int, index: Index) -> dict[str, float]:
    """Returns the rules that have the `most` rarest terms of the texts, with scores up to 1."""
    spread = index.get("spread", [term for terms in texts for term in terms + words.pairs(terms)])
    rarest = sorted([term for term in spread if spread[term] <= commonest], key=spread.__getitem__)
    scores = index.search("rule_search", rarest[:most], _MOST_FOUND)
    best = max(scores.values(), default=0)
    return {number: (score / best) ** 2 for number, score in scores.items()}


def _votes(matches: list[Match]) -> dict[str, float]:
    """Returns the rules that the matches cite, each with the share of the best match that does."""
    votes: dict[str, float] = {}
    for match in matches:
        nearness = math.exp(_VOTE_FALL * (match.score - matches[0].score))
        share = nearness * match.evidence["question anywhere in it"]
        for place, number in enumerate(match.rules):
            votes[number] = max(votes.get(number, 0), share * (_LATER_CITATION if place else 1))
    return votes


def _cited_by_rulings_like(terms: Iterable[str], index: Index) -> dict[str, float]:
    scores = index.search("ruling_search", set(terms), _MOST_FOUND)
    best = max(scores.values(), default=0)
    cited: dict[str, float] = {}
    for ruling, stored in index.get("examples", scores).items():
        for number in Examples(*stored).rules:
            cited[number] = cited.get(number, 0) + (scores[ruling] / best) ** 3
    return {number: figure**0.5 for number, figure in cited.items()}


def _cited_by_linked(question: Question, index: Index) -> dict[str, float]:
    linked = index.get("examples", question.linked_rulings).values()
    return {number: 1.0 for stored in linked for number in Examples(*stored).rules}


def _keywords(text: str, index: Index) -> dict[str, float]:
    said = words.split(text)
    names = [*said, *map(" ".join, pairwise(said))]
    return _earlier_first(index.get("keywords", names).values())


def rare_keywords(terms: list[str], index: Index) -> dict[str, float]:
    """Returns the rules on the keywords among these terms that no ruling is about."""
    found = index.get("keyword stems", [*terms, *map(" ".join, pairwise(terms))])
    known = index.get("subjects", found)
    return _earlier_first([numbers for name, numbers in found.items() if name not in known])


def _earlier_first(keywords: Iterable[list[str]]) -> dict[str, float]:
    return {number: 0.7 + 0.3 / (1 + place) for numbers in keywords for place, number in enumerate(numbers)}


def _family(number: str) -> str:
    return parent_of(number) if number[-1].isalpha() else number


def _by_family(figures: dict[str, float]) -> dict[str, float]:
    return {_family(number): figures[number] for number in sorted(figures, key=figures.__getitem__)}
