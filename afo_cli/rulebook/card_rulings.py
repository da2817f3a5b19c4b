"""Picks those of Wizards' rulings on the named cards that bear on the question."""

from itertools import chain

from afo_cli.record import Record
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.matches import UNKNOWN_WEIGHT, share
from afo_cli.rulebook.named_cards import CardRuling
from afo_cli.rulebook.question import Question, terms_of

_MOST_READ = 60
_MOST_KEPT = 3
_OTHER_CARD = 0.5  # what a word of another named card counts, beside one of the question
_USUAL_LENGTH = 20  # terms; so that neither a short nor a long ruling wins by its length
_LEAST_SCORE = 0.22


class RelevantRuling(Record):
    """Holds one of Wizards' rulings, and how well it fits the question."""

    card: str
    ruling: CardRuling
    terms: list[str]
    covers: float  # the share of the question that it has
    score: float


def relevant_to(question: Question, index: Index) -> list[RelevantRuling]:
    """Returns the few that have most of the question's words, and of the other cards', best first."""
    weights = index.get("weights", chain(question.terms, *question.card_terms))
    asked = {term: weights.get(term, UNKNOWN_WEIGHT) for term in question.terms}
    found = []
    for place, card in enumerate(question.cards):
        on_others = chain(*question.card_terms[:place], *question.card_terms[place + 1 :])
        worth = {term: _OTHER_CARD * weights.get(term, 0) for term in on_others} | asked
        rulings = card.rulings[: _MOST_READ // len(question.cards)]
        texts = terms_of([ruling.text.replace(card.front, "it") for ruling in rulings], index)
        for ruling, terms in zip(rulings, texts, strict=True):
            covers = share(asked, terms)
            score = (
                sum([worth[term] for term in worth if term in terms]) / (len(terms) + _USUAL_LENGTH) ** 0.5
            )
            if score >= _LEAST_SCORE:
                found.append(RelevantRuling(card.name, ruling, terms, covers, score))
    return sorted(found, key=lambda one: -one.score)[:_MOST_KEPT]
