"""Tries every frame of rules/speech-frames.yaml on the phrases of a clause."""

from itertools import product

from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.record import Record

NO_VERB = "none"
_REPEATABLE = ("way", "aside")  # the slots that several phrases may fill


class Frame(Record):
    deed: str
    needs: tuple[str, ...]  # parts
    may: tuple[str, ...]
    adds: tuple[str, ...]  # marks that the verb implies
    strict: bool  # it takes no filler but a courtesy


class Fit(Record):
    """A fit is a frame with every phrase of a clause in one of its slots."""

    deed: str
    slots: dict[str, Phrase]
    marks: frozenset[str]
    strict: bool

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)


def fits(verb: str, phrases: list[Phrase], vocabulary: Vocabulary) -> list[Fit]:
    """Returns every way in which the phrases give one of the verb's frames all that it needs."""
    playable = [[phrase.shape, *(vocabulary.parts.get(phrase.shape) or ())] for phrase in phrases]
    found: list[Fit] = []
    for fields in vocabulary.frames.get(verb) or ():
        allowed = fields[1] + fields[2]
        for parts in product(*[[part for part in options if part in allowed] for options in playable]):
            fit = _fit(Frame(*fields), parts, phrases)
            if fit and fit not in found:
                found.append(fit)
    return found


def _fit(frame: Frame, parts: tuple[str, ...], phrases: list[Phrase]) -> Fit | None:
    if not set(parts).issuperset(frame.needs):
        return None
    slots: dict[str, Phrase] = {}
    marks = set(frame.adds)
    for part, phrase in zip(parts, phrases, strict=True):
        slot = part.rpartition(" ")[2]
        if phrase.head.kind == "mark":
            marks.add(phrase.head.value)
        elif slot in slots and slot not in _REPEATABLE:
            return None
        else:
            slots[slot] = phrase
    return Fit(frame.deed, slots, frozenset(marks), frame.strict)
