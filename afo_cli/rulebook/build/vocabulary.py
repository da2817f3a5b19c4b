"""Reads rules/vocabulary.yaml: every phrase that a text may hold, and the concepts of the rules."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from afo_cli.resources import load_rules
from afo_cli.rulebook import index, wording, words
from afo_cli.rulebook.words import NOT_COVERED, StemPhrase

_LONGEST_EVERYDAY_NAME = 7
CARD_NAME = re.compile(r"[A-Z][a-z'’-]+(?:(?: of| the| to| in)* [A-Z][a-z'’-]+)+")


class Stemmer:
    """Remembers the stem of every word that it has learnt."""

    def __init__(self, whole: Iterable[str]) -> None:
        self.whole = frozenset(whole)
        self.stems: dict[str, str] = {}

    def learn(self, texts: Iterable[str]) -> set[str]:
        """Stems the words of texts that will be read, which is far quicker all at once, and returns them."""
        found = set(words.split(" ".join(texts)))
        self.stems |= words.stems(found - self.stems.keys(), self.whole)
        return found

    def stemmed(self, text: str) -> list[str]:
        return list(map(self.stems.__getitem__, words.split(text)))

    def term(self, word: str) -> str:
        """Returns the term of a word as the files of rules/ write it, with `a-b` for a phrase."""
        return "_".join(self.stemmed(word))


class TermReader:
    """Reads a text as terms. A name is one term, so Blood Artist has nothing in common with Blood Moon."""

    def __init__(self, stemmer: Stemmer, names: list[str], file: dict[str, Any]) -> None:
        self.stemmer = stemmer
        stemmer.learn(names)
        # A name of one word, such as Exploration, may have the stem of a word of the game.
        long = [name for name in names if len(words.split(name)) > 1 or name in facts()]
        meanings = dict.fromkeys(file["ignored"].split(), "")
        meanings |= dict.fromkeys(file["not covered"], NOT_COVERED)
        for said, phrases in file["same"].items():
            meanings |= dict.fromkeys(phrases if " " in said else [said, *phrases], said)
        texts = [*meanings, *meanings.values(), *file["variant"], *file["hints"], *file["small words"]]
        self.spellings = stemmer.learn(texts)
        defined = {tuple(stemmer.stemmed(name)): ([self.name(name)], True) for name in long}
        for text, said in meanings.items():
            defined[tuple(stemmer.stemmed(text))] = list(map(stemmer.term, said.split())), False
        self.names = {terms[0] for terms, is_name in defined.values() if is_name}
        self.cards = self.names.union(map(self.name, set(names).difference(long)))  # and those of one word
        self.phrases: dict[str, list[StemPhrase]] = {}
        for stems in sorted(filter(None, defined), key=len, reverse=True):
            self.phrases.setdefault(stems[0], []).append((list(stems), *defined[stems]))

    def name(self, name: str) -> str:
        """Returns a name's term, which for a legend is that of the part before its comma."""
        return self.stemmer.term(name.partition(",")[0])

    def read(self, text: str) -> list[str]:
        return words.terms(self.stemmer.stemmed(text), self.phrases)


def concepts(records: dict[str, Any], numbers: Mapping[str, str]) -> list[wording.Concept]:
    """Returns the concepts with the loaded edition's `numbers`."""
    found = []
    for record in records.values():
        asked, card, other = (
            _from_word_starts(record.get(key, "")) for key in ("asked", "card", "other card")
        )
        rules = [numbers[number] for number in record["rules"] if number in numbers]
        found.append((rules, record.get("weight", 1), asked, card, other))
    return found


def _from_word_starts(phrases: str) -> wording.Wording:
    return [
        [f" {piece}" if piece[0].isalnum() else piece for piece in pieces if piece]
        for pieces in wording.from_phrases(filter(None, phrases.split("|")))
    ]


@cache
def facts() -> dict[str, tuple[str, str]]:
    """Maps each name of the official lists, and of a relic, to the words that it implies and the reason."""
    bans, changers = load_rules(index.BANNED), load_rules(index.GAME_CHANGERS)
    found: dict[str, tuple[str, str]] = {}
    for names, implied, where in [
        (changers["game changers"], "", f"the Game Changers list of {changers['date']}"),
        (bans["banned"], "banned", f"the banned list of {bans['date']}"),
    ]:
        # Balance and Tinker are everyday words.
        distinct = [name for name in names if " " in name or len(name) > _LONGEST_EVERYDAY_NAME]
        found |= {name: (implied, f"{name} is on {where}.") for name in distinct}
    for relic in load_rules(index.RELICS)["relics"]:
        found[relic["name"]] = "guild relic", f"{relic['name']} is the house relic {relic['id']}."
    return found
