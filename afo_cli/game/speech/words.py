"""Defines the words of a line, as every stage sees them, and the refusals that any stage may raise."""

from afo_cli.errors import BadInput
from afo_cli.game.state import Commander
from afo_cli.record import Record


class Unclear(BadInput):
    """The words are understood, but they do not tell what to record."""


class NoFit(BadInput):
    """The words make no deed. If the line looks like a plain entry, its form says more."""


class NotKnown(NoFit):
    """A word or a name is not known."""


class SpokenCard(Record):
    """Says what a card is and does, in the terms of rules/speech-cards.yaml."""

    name: str = ""  # empty if the line names only a kind of card, or one that afo does not know
    type: str = "unknown"
    legend: bool = False
    keywords: tuple[str, ...] = ()
    cast: tuple[str, ...] = ("unlisted",)
    ability: tuple[str, ...] = ("unlisted",)
    commanders: tuple[Commander, ...] = ()  # of this game, that go by the name
    is_out: bool = False  # it is known only by a word of its name, as one that was played


class Word(Record):
    """Holds a word or a set phrase. `hits` is the verb `hit`, and `dmg` is the thing `damage`."""

    kind: str
    value: str = ""
    form: str = ""  # a verb's tense, `plural`, `digits`, or `seated` if the value is a player's name
    text: str = ""  # as typed
    key: str = ""  # as the vocabulary spells it
    card: SpokenCard | None = None
    padded: bool = False  # filler stood beside it

    def is_a(self, kind: str, *values: str) -> bool:
        return self.kind == kind and (not values or self.value in values)


EDGE = Word("link", "edge")  # stands at each end of a line


def does_not_fit(text: str) -> NoFit:
    return NoFit(f"'{text[:40]}' does not fit", way_out="entry-sheet")
