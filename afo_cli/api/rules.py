"""Answers rules questions."""

import os
from collections.abc import Sequence
from contextlib import closing, nullcontext, suppress
from typing import TYPE_CHECKING

from afo_cli.cards import store as card_store
from afo_cli.cards.index import CARDS
from afo_cli.errors import BadInput
from afo_cli.game import saved_games
from afo_cli.home import Home
from afo_cli.rulebook import search, store, words
from afo_cli.rulebook.index import DamagedIndex
from afo_cli.rulebook.ruling import AnswerPart, PartSource, Ruling
from afo_cli.rulebook.search import Answer
from afo_cli.sources.comprehensive_rules import fetch_if_missing
from afo_cli.sources.policy import may_try

if TYPE_CHECKING:
    from afo_cli.game.relics import Relic

MAX_WORDS = 300
MAX_CHARACTERS = 4000

_ON_HOUSE_RELICS = "house-relics"  # the ruling that a relic's own text replaces
_AROUND_A_RELIC = frozenset(["what", "whats", "is", "does", "do", "the", "relic"])


def ask_rule(
    home: Home, question: str, *, game: str | os.PathLike[str] | None = None, rules: bool = True
) -> Answer:
    """Answers a question, knowing the players and relics of this game, or else of the current one.

    It downloads the Comprehensive Rules, and the cards, the first time that a question needs them. Without
    `rules` it is quicker, and lists the closest rules only if one of them is the best answer.
    """
    if not question.strip():
        raise BadInput("ask a question, such as: how does commander tax work")
    if len(question) > MAX_CHARACTERS or len(question.split()) > MAX_WORDS:
        raise BadInput(f"a question is at most {MAX_WORDS} words: ask one thing at a time")
    answer = _answered(home, question, [], rules)
    players, relics = _at_the_table(home, game) if game or _may_name_others(answer) else ([], {})
    if any(player.casefold() in question.casefold() for player in players):
        answer = _answered(home, question, players, rules)
    if relic := _relic_asked_for(question, answer, relics):
        return Answer(answer.edition, answer.has_rules, best=_as_ruling(relic), on_the_variant=True)
    return _answered(home, question, players, rules) if _fetch_what_is_missing(home, answer) else answer


def _fetch_what_is_missing(home: Home, answer: Answer) -> bool:
    """Downloads the rules or the cards if the answer wants them, and tells whether anything came."""
    if answer.on_the_variant or home.offline:
        return False
    got_rules = not answer.has_rules and fetch_if_missing(home)
    wants_cards = not answer.best and answer.may_name_cards and not CARDS.find(home) and may_try(home, CARDS)
    if wants_cards:
        card_store.open_index(home).close()
    return got_rules or wants_cards


def _answered(home: Home, question: str, players: Sequence[str], rules: bool) -> Answer:
    # The starter cards have too little of their text to be of use.
    with closing(card_store.open_index(home, fetch=False)) if CARDS.find(home) else nullcontext() as cards:
        try:
            with closing(store.open_index(home)) as index:
                return search.answer(question, index, cards, players=players, rules=rules)
        except DamagedIndex:
            with closing(store.open_index(home, rebuild=True)) as index:
                return search.answer(question, index, cards, players=players, rules=rules)


def _may_name_others(answer: Answer) -> bool:
    """Tells whether a word may be a player's or a relic's name, since a game is slow to open."""
    has_short_name = bool(answer.readings) or any(" " not in card.name for card in answer.cards)
    is_unexplained = answer.may_name_cards or not (answer.best or answer.cards)
    return has_short_name or is_unexplained or answer.on_the_variant


def _at_the_table(home: Home, game: str | os.PathLike[str] | None) -> "tuple[list[str], dict[str, Relic]]":
    """Returns the game's players and relics. A current game that cannot be read does not stop a question."""
    with nullcontext() if game else suppress(BadInput, OSError):
        if path := game or saved_games.current_game(home):
            from afo_cli.game.file import open_file

            with open_file(os.fspath(path)) as file:
                return [player.name for player in file.game_after(file.last).players], file.setup.relics
    return [], {}


def _relic_asked_for(question: str, answer: Answer, relics: "dict[str, Relic]") -> "Relic | None":
    """Returns the relic if the question is just its name, or names it and gets the ruling on house relics."""
    first = answer.best or next(iter(answer.related), None)
    on_house_relics = first is not None and first.id == _ON_HOUSE_RELICS
    said = words.split(question)
    name = [word for word in said if word not in _AROUND_A_RELIC]
    # Reading the default relics is slow, so only a question that may be on one does it.
    if not (relics or answer.on_the_variant or on_house_relics or (len(name) == 1 and not answer.best)):
        return None
    from afo_cli.game.relic_sets import load_relics
    from afo_cli.game.relics import DEFAULT_SET, relic_id

    # "Red" alone may be the colour, and a word such as "rug" is made of colours' letters.
    by_colors = relic_id(" ".join(name)) if "relic" in said else None
    found = [
        relic
        for relic in (relics or load_relics(DEFAULT_SET)).values()
        if relic.id == by_colors or _names_relic(name, relic, among_others=on_house_relics)
    ]
    return found[0] if len(found) == 1 else None


def _names_relic(said: list[str], relic: "Relic", *, among_others: bool) -> bool:
    """Tells whether the words are the relic's name or nickname, or with `among_others`, hold it."""
    from afo_cli.game.relics import NICKNAMES

    own = [word for word in words.split(relic.name) if word not in _AROUND_A_RELIC]
    nickname = words.split(NICKNAMES.get(relic.id, ""))[:1]
    names, text = [" ".join(name) for name in (own, nickname) if name], " ".join(said)
    return any(f" {name} " in f" {text} " for name in names) if among_others else text in names


def _as_ruling(relic: "Relic") -> Ruling:
    source: PartSource = "ruling" if relic.origin == "house" else "variant"
    texts = {"Goal": relic.goal, "Consume it": relic.spell, "Or keep it": relic.emblem}
    parts = [AnswerPart(source, None, f"{label}: {text}") for label, text in texts.items() if text]
    return Ruling(_ON_HOUSE_RELICS if relic.origin == "house" else "relics", relic.label, parts, [])
