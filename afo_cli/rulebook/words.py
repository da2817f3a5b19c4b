"""Turns text into words, words into stems, and stems into the terms that are searched."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise

from afo_cli import sqlite

_WORD = re.compile(r"[^\W_]+")
_CREATURE_SIZE = r"(?<![-+\d/])[1-9]\d*/[1-9]\d*"  # "a 2/2" is a creature, whatever its numbers
_SPELT_OUT = {"'": "", "’": "", "û": "u", "{t}": " tap ", "+1/+1": " plus1 ", "-1/-1": " minus1 "}
_SPELT_OUT |= {"+1 counter": " plus1 counter", "-1 counter": " minus1 counter"}

NOT_COVERED = "notcovered0"  # a term that no word has as its stem

# Its stems, the terms that they stand for, and whether they are the name of a card or a relic.
StemPhrase = tuple[list[str], list[str], bool]
# The phrases that start with each stem, longest first.
Phrases = Mapping[str, list[StemPhrase]]


def split(text: str) -> list[str]:
    """Returns the words in small letters, without apostrophes and with signs spelt out."""
    text = text.casefold()
    for sign, word in _SPELT_OUT.items():
        text = text.replace(sign, word)
    return _WORD.findall(re.sub(_CREATURE_SIZE, "creature", text) if "/" in text else text)


def stems(words: Iterable[str], whole: Collection[str]) -> dict[str, str]:
    """Returns each word's stem, by SQLite's Porter stemmer. The words in `whole` are their own stems."""
    found = {word: word for word in words}
    cut = [word for word in found if word.isalpha() and word.isascii() and word not in whole]
    db = sqlite.connect(":memory:")
    try:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize=porter, content='', columnsize=0)")
        db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        db.execute("INSERT INTO words (rowid, word) VALUES (1, ?)", [" ".join(cut)])
        return found | {cut[place]: stem for place, stem in db.execute("SELECT offset, term FROM stems")}
    finally:
        db.close()


def phrases_in(said: list[str], phrases: Phrases) -> Iterator[StemPhrase]:
    """Yields the longest phrases from left to right. A stem that starts no phrase stands for itself."""
    end = 0
    for start, stem in enumerate(said):
        if start >= end:
            for phrase in phrases.get(stem, ()):
                if said[start : start + len(phrase[0])] == phrase[0]:
                    end = start + len(phrase[0])
                    yield phrase
                    break
            else:
                yield [stem], [stem], False


def terms(said: list[str], phrases: Phrases) -> list[str]:
    return [term for _, meant, _ in phrases_in(said, phrases) for term in meant]


def pairs(said: list[str]) -> list[str]:
    """Returns each two terms in a row as one, since their order tells "attack with" from "attack me"."""
    return [f"{one}__{other}" for one, other in pairwise(said)]
