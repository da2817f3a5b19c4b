"""Gathers words into phrases: `to bob`, `for 5`, `two of cam's creatures`."""

from afo_cli.game.speech.words import SpokenCard, Word, does_not_fit
from afo_cli.record import Record

_HEADS = ("thing", "card", "relic")
_WORD_COUNTS = ("a", "all")


class Phrase(Record):
    head: Word  # a verb, a link, a mark, a player, a thing, a card, or a number by itself
    joint: str = ""  # `to`, `with` and so on, or `subject`
    count: str = ""  # `a`, `all`, or a number with any sign
    owner: Word | None = None
    others: tuple[Word, ...] = ()  # the players after the first in `bob, cam and dee`

    @property
    def number(self) -> int | None:
        digits = "1" if self.count == "a" else self.count.lstrip("+-")
        return int(digits) if digits.isdecimal() else None

    @property
    def card(self) -> SpokenCard | None:
        return self.head.card

    @property
    def noun(self) -> str:
        """Returns what the phrase is about, as rules/speech-frames.yaml calls it. A number has no noun."""
        kind, value = self.head.kind, self.head.value
        if kind == "card":
            return value if value == "commander" else f"{value}-card"
        return {"player": "player", "relic": "colours", "number": "", "mark": f"{value}!"}.get(kind, value)

    @property
    def shape(self) -> str:
        """Returns the joint, the count and the noun, as in `for N damage`. A bare plural has `some`."""
        count = self.count
        if count and count not in _WORD_COUNTS:
            count = f"{count[0]}N" if count[0] in "+-" else "N"
        elif not count and self.head.is_a("thing") and self.head.form == "plural":
            count = "some"
        return " ".join(filter(None, [self.joint, count, self.noun]))


def gather_phrases(words: list[Word]) -> list[Phrase]:
    """Returns the phrases. A mark inside one, as in `3 more lands`, follows it as a phrase of its own."""
    phrases: list[Phrase] = []
    at = 0
    while at < len(words):
        if words[at].kind in ("verb", "link", "mark"):
            found, at = [Phrase(words[at])], at + 1
        else:
            found, at = _noun_phrase(words, at)
        phrases += found
    return phrases


def _noun_phrase(words: list[Word], start: int) -> tuple[list[Phrase], int]:
    """Returns the phrase that starts here, with its marks, and where the next one starts."""
    has_joint = words[start].kind == "joint" and words[start].value not in _WORD_COUNTS
    joint, at = (words[start].value, start + 1) if has_joint else ("", start)
    if words[at].kind == "player":
        return [Phrase(words[at], joint)], at + 1
    end = at
    while _describes(words[end], words[at:end]):
        end += 1
    if words[end].kind in _HEADS:
        return _described(words[end], joint, words[at:end]), end + 1
    if words[at].kind == "number":
        return [Phrase(words[at], joint, words[at].value)], at + 1
    raise does_not_fit(words[start].text or words[start].key)


def _described(head: Word, joint: str, before: list[Word]) -> list[Phrase]:
    count = next((word.value for word in before if _is_count(word)), "")
    owner = next((word for word in before if word.kind == "owner"), None)
    return [Phrase(head, joint, count, owner), *[Phrase(word) for word in before if word.kind == "mark"]]


def _is_count(word: Word) -> bool:
    return word.kind == "number" or word.is_a("joint", *_WORD_COUNTS)


def _describes(word: Word, before: list[Word]) -> bool:
    """Tells whether the word can stand between these and their noun: one count, one owner, and marks."""
    if _is_count(word):
        return not any(map(_is_count, before))
    if word.kind == "owner":
        return all(each.kind != "owner" for each in before)
    return word.kind == "mark"
