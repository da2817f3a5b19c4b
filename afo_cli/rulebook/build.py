"""Builds the search index from rules/*.yaml."""

import json
import math
import sqlite3
from collections import Counter
from typing import Any

from afo_cli.resources import load_rules
from afo_cli.rulebook import index, words
from afo_cli.rulebook.index import LIGHT_WEIGHT, NOT_COVERED_WEIGHT, Phrase
from afo_cli.rulebook.question import longest_phrases
from afo_cli.rulebook.ruling import from_record

TEXT_ONLY_WEIGHT = 1.5
# A rare word in the cues is often a mere detail, while jargon names the subject.
RAREST_WEIGHT = 3.0
JARGON_FACTOR = 1.35
NOT_COVERED = "not-covered"
NAMED_CARD = "named-card"


class Lexicon:
    """Every phrase that a question may hold, with the terms that it stands for."""

    def __init__(self, synonyms: dict[str, Any], other_text: str) -> None:
        self.spellings = set(words.split(json.dumps(synonyms, ensure_ascii=False) + other_text))
        self.stems = words.stems(self.spellings, synonyms["whole words"])
        # Later meanings replace earlier ones.
        self.phrases = {stem: Phrase([stem], None) for stem in self.stems.values()}

    def key(self, text: str) -> str:
        return " ".join([self.stems[word] for word in words.split(text)])

    def term(self, cue_word: str) -> str:
        return self.key(cue_word).replace(" ", "-")

    def define(self, text: str, cue_words: str, card: str | None = None) -> None:
        self.phrases[self.key(text)] = Phrase([self.term(word) for word in cue_words.split()], card)

    def read(self, text: str) -> set[str]:
        found = longest_phrases(self.key(text).split(), self.phrases)
        return {term for phrase in found if phrase for term in phrase.terms}


def _listed_cards() -> list[dict[str, Any]]:
    """The official lists as groups of cards. Balance, Tinker and the like are everyday words too, and are left out."""
    bans, changers = load_rules(index.BANNED), load_rules(index.GAME_CHANGERS)
    lists = [
        (f"is on the Game Changers list of {changers['date']}", "game-changer", changers["game changers"]),
        (f"is on the banned list of {bans['date']}", "banned", bans["banned"]),
    ]
    return [
        {"does": does, "means": means, "names": [name for name in names if " " in name or len(name) > 7]}
        for does, means, names in lists
    ]


def lexicon(rulings: dict[str, Any]) -> Lexicon:
    synonyms = load_rules(index.SYNONYMS)
    synonyms["cards"] = _listed_cards() + synonyms["cards"]
    known = Lexicon(synonyms, json.dumps(rulings, ensure_ascii=False) + NOT_COVERED)
    for group in synonyms["cards"]:
        for name in group["names"]:
            known.define(name, f"{group['means']} {NAMED_CARD}", f"{name} {group['does']}.")
    for word in synonyms["ignored"].split():
        known.define(word, "")
    for phrase in synonyms["not covered"]:
        known.define(phrase, NOT_COVERED)
    for cue_words, phrases in synonyms["same"].items():
        for phrase in phrases if " " in cue_words else [cue_words, *phrases]:
            known.define(phrase, cue_words)
    return known


def _cues(name: str, record: dict[str, Any], known: Lexicon) -> list[list[list[str]]]:
    """The written cues as slots of terms, and one for each rule number: 903.5a answers to 903.5 too."""
    cues = [
        [[known.term(word) for word in slot.split("/")] for slot in cue.split()] for cue in record["cues"]
    ]
    numbers = {part.rule for part in from_record(name, record).parts if part.rule and "." in part.rule}
    return cues + [[[number]] for number in sorted(numbers)]


def load_rulings() -> dict[str, Any]:
    return {name: record for file in index.RULINGS for name, record in load_rules(file).items()}


def build() -> sqlite3.Connection:
    """The index, in memory."""
    stamp = index.stamp()
    synonyms, rulings = load_rules(index.SYNONYMS), load_rulings()
    known = lexicon(rulings)
    cues = {name: _cues(name, record, known) for name, record in rulings.items()}
    cued = {name: {term for cue in cues[name] for slot in cue for term in slot} for name in rulings}
    written = {
        name: known.read(" ".join([record["question"], *record["answer"].values()]))
        for name, record in rulings.items()
    }

    # The fewer rulings a term calls for, the more it says.
    spread = Counter(term for terms in cued.values() for term in terms)
    weights = {term: TEXT_ONLY_WEIGHT for terms in written.values() for term in terms}
    jargon = {known.term(word) for word in synonyms["jargon"]}
    for term, count in spread.items():
        rarity = math.log(1 + len(rulings) / (count + 1))
        weights[term] = min(rarity, RAREST_WEIGHT) * (JARGON_FACTOR if term in jargon else 1)
    weights |= {known.term(word): LIGHT_WEIGHT for word in synonyms["light"]}
    weights[known.term(NOT_COVERED)] = NOT_COVERED_WEIGHT

    db = sqlite3.connect(":memory:")
    db.executescript(index.SCHEMA)
    with db:
        db.execute("INSERT INTO about VALUES (?, ?)", [stamp, " ".join(synonyms["whole words"])])
        db.executemany("INSERT INTO spellings VALUES (?)", [(word,) for word in known.spellings])
        db.executemany(
            "INSERT INTO terms VALUES (?, ?, ?)", [(t, w, t in jargon) for t, w in weights.items()]
        )
        for key, phrase in known.phrases.items():
            db.execute("INSERT INTO phrases VALUES (?, ?, ?)", [key, " ".join(phrase.terms), phrase.card])
        for name, record in rulings.items():
            weighed = [[(slot, min(map(weights.__getitem__, slot))) for slot in cue] for cue in cues[name]]
            title = " ".join(words.split(record["question"]))
            db.execute(
                "INSERT INTO rulings VALUES (?, ?, ?, ?)",
                [name, title, json.dumps(weighed), json.dumps(record)],
            )
            for term in cued[name] | written[name] - {known.term(NOT_COVERED)}:
                db.execute("INSERT INTO mentions VALUES (?, ?, ?)", [term, name, term in cued[name]])
    return db
