"""Every phrase that a question may hold, with the terms that it stands for."""

import json
from typing import Any

from afo_cli.resources import load_rules
from afo_cli.rulebook import index, words
from afo_cli.rulebook.index import Phrase
from afo_cli.rulebook.question import longest_phrases

NOT_COVERED = "not-covered"
NAMED_CARD = "named-card"
LONGEST_EVERYDAY_NAME = 7


def _listed_cards() -> list[dict[str, Any]]:
    """The official lists as groups of cards, without the names that are everyday words (Balance, Tinker)."""
    bans, changers = load_rules(index.BANNED), load_rules(index.GAME_CHANGERS)
    lists = [
        (f"is on the Game Changers list of {changers['date']}", "game-changer", changers["game changers"]),
        (f"is on the banned list of {bans['date']}", "banned", bans["banned"]),
    ]
    return [
        {
            "does": does,
            "means": means,
            "names": [name for name in names if " " in name or len(name) > LONGEST_EVERYDAY_NAME],
        }
        for does, means, names in lists
    ]


def _house_relics() -> list[dict[str, Any]]:
    return [
        {"does": f"is the house relic {relic['id']}", "means": "guild", "names": [relic["name"]]}
        for relic in load_rules(index.RELICS)["relics"]
    ]


class Lexicon:
    def __init__(self, synonyms: dict[str, Any], rulings: dict[str, Any]) -> None:
        cards = _listed_cards() + _house_relics() + synonyms["cards"]
        self.spellings = set(words.split(json.dumps([synonyms, rulings, cards], ensure_ascii=False)))
        self.stems = words.stems(self.spellings, synonyms["whole words"])
        # Later meanings replace earlier ones.
        self.phrases = {stem: Phrase([stem], None) for stem in self.stems.values()}
        facts: dict[str, list[str]] = {}
        for group in cards:
            for name in group["names"]:
                facts.setdefault(name, []).append(group["does"])
                self._define(name, f"{group['means']} {NAMED_CARD}", f"{name} {' and '.join(facts[name])}.")
        for word in synonyms["ignored"].split():
            self._define(word, "")
        for phrase in synonyms["not covered"]:
            self._define(phrase, NOT_COVERED)
        for cue_words, phrases in synonyms["same"].items():
            for phrase in phrases if " " in cue_words else [cue_words, *phrases]:
                self._define(phrase, cue_words)

    def key(self, text: str) -> str:
        return " ".join([self.stems[word] for word in words.split(text)])

    def term(self, cue_word: str) -> str:
        return self.key(cue_word).replace(" ", "-")

    def _define(self, text: str, cue_words: str, card: str | None = None) -> None:
        self.phrases[self.key(text)] = Phrase([self.term(word) for word in cue_words.split()], card)

    def read(self, text: str) -> set[str]:
        found = longest_phrases(self.key(text).split(), self.phrases)
        return {term for phrase in found if phrase for term in phrase.terms}
