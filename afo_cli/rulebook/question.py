"""Reads a player's question as the terms that the rulings' cues are written in."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from afo_cli.rulebook import words
from afo_cli.rulebook.index import Index, Phrase

LONGEST_PHRASE = 6
SHORTEST_TYPO = 5
TYPO_LIKENESS = 0.8
# What a named card does weighs less than what is asked: "is Brainstorm banned" is not about drawing.
IMPLIED_SHARE = 0.7


class Question(NamedTuple):
    weights: dict[str, float]  # of each term in it
    implied: set[str]  # the terms that come only from a card's name
    unknown_words: int
    has_jargon: bool
    readings: list[str]  # what its cards were taken to do, and its typos to mean


def _runs(stems: list[str], start: int) -> list[str]:
    return [" ".join(stems[start:end]) for end in range(min(start + LONGEST_PHRASE, len(stems)), start, -1)]


def longest_phrases(stems: list[str], phrases: Mapping[str, Phrase]) -> Iterator[Phrase | None]:
    """From left to right; None for a word that starts no phrase."""
    start = 0
    while start < len(stems):
        run = next((run for run in _runs(stems, start) if run in phrases), "")
        yield phrases.get(run)
        start += run.count(" ") + 1


def _respelt(word: str, index: Index) -> str:
    if len(word) < SHORTEST_TYPO or not word.isalpha():
        return word
    # Not rapidfuzz: importing it would double the time of a call.
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, index.spellings_like(word), 1, TYPO_LIKENESS)), word)


def read(typed: list[str], index: Index) -> Question:
    whole = index.whole_words()
    stem = words.stems(typed, whole)
    known = index.phrases(stem.values())
    if respelt := {word: _respelt(word, index) for word in stem if stem[word] not in known}:
        typed = [respelt.get(word, word) for word in typed]
        stem = words.stems(typed, whole)
    stems = [stem[word] for word in typed if not word.isdecimal() or stem[word] in known]
    phrases = index.phrases({run for start in range(len(stems)) for run in _runs(stems, start)})
    found = list(longest_phrases(stems, phrases))
    terms = {term for phrase in found if phrase for term in phrase.terms}
    said = {term for phrase in found if phrase and not phrase.card for term in phrase.terms}
    cards = list(dict.fromkeys([phrase.card for phrase in found if phrase and phrase.card]))
    weighed = index.terms(terms)
    return Question(
        weights={term: weight if term in said else weight * IMPLIED_SHARE for term, weight, _ in weighed},
        implied=terms - said,
        unknown_words=found.count(None) + len(terms) - len(weighed),
        has_jargon=bool(cards) or any(jargon for _, _, jargon in weighed),
        readings=cards + [f"'{word}' means '{fix}'." for word, fix in respelt.items() if fix != word],
    )
