"""Builds the search index from rules/*.yaml."""

import json
import math
import sqlite3
from collections import Counter
from typing import Any

from afo_cli.resources import load_rules
from afo_cli.rulebook import index, words
from afo_cli.rulebook.index import LIGHT_WEIGHT, NOT_COVERED_WEIGHT
from afo_cli.rulebook.lexicon import NOT_COVERED, Lexicon
from afo_cli.rulebook.ruling import from_record

TEXT_ONLY_WEIGHT = 1.5
# A rare word in the cues is often a mere detail, while jargon names the subject.
RAREST_WEIGHT = 3.0
JARGON_FACTOR = 1.35


def load_rulings() -> dict[str, Any]:
    return {name: record for file in index.RULINGS for name, record in load_rules(file).items()}


def _cues(name: str, record: dict[str, Any], known: Lexicon) -> list[list[list[str]]]:
    """The written cues as slots of terms, and one for each rule number."""
    slots = [[slot.split("/") for slot in cue.split()] for cue in record["cues"]]
    numbers = {part.rule for part in from_record(name, record).parts if part.rule}
    written = [[list(map(known.term, slot)) for slot in cue] for cue in slots]
    return written + [[[number]] for number in sorted(numbers)]


def _cue_weights(cued: dict[str, set[str]], jargon: set[str]) -> dict[str, float]:
    """The fewer rulings a term calls for, the more it says."""
    spread = Counter(term for terms in cued.values() for term in terms)
    return {
        term: min(math.log(1 + len(cued) / (count + 1)), RAREST_WEIGHT)
        * (JARGON_FACTOR if term in jargon else 1)
        for term, count in spread.items()
    }


def _tables() -> dict[str, list[tuple[object, ...]]]:
    synonyms, rulings = load_rules(index.SYNONYMS), load_rulings()
    known = Lexicon(synonyms, rulings)
    cues = {name: _cues(name, record, known) for name, record in rulings.items()}
    cued = {name: {term for cue in cues[name] for slot in cue for term in slot} for name in rulings}
    written = {
        name: known.read(" ".join([record["question"], *record["answer"].values()]))
        - {known.term(NOT_COVERED)}
        for name, record in rulings.items()
    }
    jargon = set(map(known.term, synonyms["jargon"]))
    weights = {term: TEXT_ONLY_WEIGHT for terms in written.values() for term in terms}
    weights |= _cue_weights(cued, jargon)
    weights |= dict.fromkeys(map(known.term, synonyms["light"]), LIGHT_WEIGHT)
    weights[known.term(NOT_COVERED)] = NOT_COVERED_WEIGHT

    def row(name: str, record: dict[str, Any]) -> tuple[object, ...]:
        weighed = [[(slot, min([weights[term] for term in slot])) for slot in cue] for cue in cues[name]]
        return name, " ".join(words.split(record["question"])), json.dumps(weighed), json.dumps(record)

    return {
        "whole_words": [(word,) for word in synonyms["whole words"]],
        "spellings": [(word,) for word in known.spellings],
        "phrases": [(key, " ".join(phrase.terms), phrase.card) for key, phrase in known.phrases.items()],
        "terms": [(term, weight, term in jargon) for term, weight in weights.items()],
        "mentions": [
            (term, name, term in cued[name]) for name in rulings for term in cued[name] | written[name]
        ],
        "vetoes": [(known.term(word), name) for name in rulings for word in rulings[name].get("unless", [])],
        "rulings": [row(name, record) for name, record in rulings.items()],
    }


def build() -> sqlite3.Connection:
    """The index, in memory."""
    db = sqlite3.connect(":memory:")
    db.executescript(index.SCHEMA)
    with db:
        for table, rows in _tables().items():
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    return db
