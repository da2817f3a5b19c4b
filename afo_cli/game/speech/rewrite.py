"""Runs the table of rules/speech-rewrites.yaml, which puts idioms into the few words that frames know."""

from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import SpokenCard, Word
from afo_cli.record import Record

_MOST_STEPS = 120


class Rewrite(Record):
    tests: list[tuple[bool, tuple[str, ...]]]  # whether each word must have one of these labels, or none
    start: int  # the first of the words that it replaces; those around them are only looked at
    length: int
    outputs: list[tuple[int | None, str]]  # each a found word and a change to it, or None and a new word


def rewrite(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """Returns the words once no rule changes them. The longest match goes first, then the leftmost."""
    for _ in range(_MOST_STEPS):
        labels = list(map(_labels, words))
        results = [
            ((-len(rule.tests), start), result)
            for at in range(len(words))
            for rule, start in _matching(labels, at, vocabulary)
            if (result := _applied(rule, words, start)) != words
        ]
        if not results:
            break
        words = min(results, key=lambda ranked: ranked[0])[1]
    return words


def _labels(word: Word) -> list[str]:
    """Returns all that a test can call the word: `hits`, `VERB`, `VERB.hit`, `VERB.s` and `VERB.hit.s`."""
    kind = word.kind.upper()
    value = "" if word.form == "seated" else word.value
    if word.form == "signed":
        value = "minus" if value.startswith("-") else "plus"
    return [word.key, kind, f"{kind}.{value}", f"{kind}.{word.form}", f"{kind}.{value}.{word.form}"]


def _matching(labels: list[list[str]], at: int, vocabulary: Vocabulary) -> list[tuple[Rewrite, int]]:
    """Returns the rules whose rarest word is at this place, each with where its replacement starts."""
    found = []
    for label in labels[at]:
        for place, fields in vocabulary.rewrites.get(label) or ():
            tests, first = fields[0], at - place
            if first < 0 or first + len(tests) > len(labels):
                continue
            for (wanted, options), has in zip(tests, labels[first:], strict=False):
                if set(has).isdisjoint(options) == wanted:
                    break
            else:
                rule = Rewrite(*fields)
                found.append((rule, first + rule.start))
    return found


def _applied(rule: Rewrite, words: list[Word], at: int) -> list[Word]:
    found = words[at : at + rule.length]
    new = [
        _new_word(text, found) if place is None else _changed(found[place], text)
        for place, text in rule.outputs
    ]
    return [*words[:at], *new, *words[at + rule.length :]]


def _new_word(label: str, found: list[Word]) -> Word:
    """Returns the word that a label like `VERB.take` stands for. A verb keeps the tense that was typed."""
    kind, value, form = [*label.replace("_", " ").split("."), ""][:3]
    if kind == "VERB" and not form:
        form = next((word.form for word in found if word.kind == "verb"), "")
    text = " ".join([word.text or word.key for word in found]).strip()
    card = SpokenCard() if kind == "CARD" else None
    return Word(kind.lower(), value, form, text, "", card, any(word.padded for word in found))


def _changed(word: Word, change: str) -> Word:
    """Returns the word with a sign, as another kind (in capitals), or in another form."""
    if change in ("+", "-"):
        return word._replace(value=change + word.value, form="signed", key="")
    if change == "digits":
        return word._replace(value=word.value.lstrip("+-"), form=change, key="")
    if change.isupper():
        return word._replace(kind=change.lower(), key="")
    return word._replace(form=change) if change else word
