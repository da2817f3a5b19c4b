"""Picks, of Wizards' rulings on the named cards, those that bear on the question."""

from itertools import chain

from afo_cli.record import Record
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.matches import UNKNOWN_WEIGHT
from afo_cli.rulebook.named_cards import CardRuling
from afo_cli.rulebook.question import Question, terms_of

_MOST_READ = 60
_MOST_KEPT = 3
_OTHER_CARD = 0.5  # what a word of another named card counts, beside one of the question
_USUAL_LENGTH = 20  # terms; so that neither a short nor a long ruling wins by its length
_LEAST_BEARING = 0.22


class Bearing(Record):
    """One of Wizards' rulings that bears on the question."""

    card: str
    ruling: CardRuling
    terms: list[str]
    covers: float  # the share of the question that it has


def bearing_on(question: Question, index: Index) -> list[Bearing]:
    """Returns the few that have most of the question's words, and of the other cards', best first."""
    cards = question.cards
    if not cards:
        return []
    rulings = [(card, ruling) for card in cards for ruling in card.rulings[: _MOST_READ // len(cards)]]
    texts = terms_of([ruling.text.replace(card.front, "it") for card, ruling in rulings], index)
    weights = index.get("weights", chain(question.terms, *question.card_terms))
    asked = {term: weights.get(term, UNKNOWN_WEIGHT) for term in question.terms}
    worth = {}
    for card in cards:
        others = [terms for other, terms in zip(cards, question.card_terms, strict=True) if other is not card]
        worth[card.name] = {term: _OTHER_CARD * weights.get(term, 0) for term in chain(*others)} | asked
    scored = []
    for (card, ruling), terms in zip(rulings, texts, strict=True):
        score = (
            sum([worth[card.name].get(term, 0) for term in set(terms)]) / (len(terms) + _USUAL_LENGTH) ** 0.5
        )
        covers = sum([asked.get(term, 0) for term in set(terms)]) / (sum(asked.values()) or 1)
        if score >= _LEAST_BEARING:
            scored.append((score, Bearing(card.name, ruling, terms, covers)))
    return [found for _, found in sorted(scored, key=lambda pair: -pair[0])[:_MOST_KEPT]]
