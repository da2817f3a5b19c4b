"""Rules questions."""

from contextlib import closing, nullcontext

from afo_cli.cards import store as card_store
from afo_cli.cards.index import CARDS
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.rulebook import search, store
from afo_cli.rulebook.index import DamagedIndex
from afo_cli.rulebook.search import Answer
from afo_cli.sources.comprehensive_rules import fetch_if_missing
from afo_cli.sources.policy import may_try

MAX_WORDS = 300
MAX_CHARACTERS = 4000


def ask_rule(home: Home, question: str) -> Answer:
    """Downloads the Comprehensive Rules, and the cards, the first time that a question needs them."""
    if not question.strip():
        raise BadInput("ask a question, such as: how does commander tax work")
    if len(question) > MAX_CHARACTERS or len(question.split()) > MAX_WORDS:
        raise BadInput(f"a question is at most {MAX_WORDS} words: ask one thing at a time")
    answer = _answered(home, question)
    if answer.on_the_variant or home.offline:
        return answer
    got_rules = not answer.has_rules and fetch_if_missing(home)
    wants_cards = not answer.best and answer.may_name_cards and not CARDS.find(home) and may_try(home, CARDS)
    if wants_cards:
        card_store.open_index(home).close()
    return _answered(home, question) if got_rules or wants_cards else answer


def _answered(home: Home, question: str) -> Answer:
    # The starter cards have too little of their text to be of use.
    with closing(card_store.open_index(home, fetch=False)) if CARDS.find(home) else nullcontext() as cards:
        try:
            with closing(store.open_index(home)) as index:
                return search.answer(question, index, cards)
        except DamagedIndex:
            with closing(store.open_index(home, rebuild=True)) as index:
                return search.answer(question, index, cards)
