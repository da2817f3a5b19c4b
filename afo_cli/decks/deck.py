"""A deck whose names are looked up, ready to be checked."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Final, Literal, NamedTuple

from afo_cli.cards.card import ANY_NUMBER, Card
from afo_cli.record import Record

DECK_SIZE = 100

Zone = Literal[
    "main", "commander", "partner", "companion", "sideboard", "outside the game", "left out", "set aside"
]
MAIN: Final = "main"
COMMANDER: Final = "commander"
PARTNER: Final = "partner"  # a second commander, if it pairs with the first
COMPANION: Final = "companion"
SIDEBOARD: Final = "sideboard"
OUTSIDE_THE_GAME: Final = "outside the game"  # a companion if it is one
LEFT_OUT: Final = "left out"
SET_ASIDE: Final = "set aside"  # a cut, a maybe or an idea, in the owner's own words

# How the commander was found.
FoundBy = Literal["option", "marked", "place", "name", "colors"]
BY_OPTION: Final = "option"
MARKED: Final = "marked"
BY_PLACE: Final = "place"
BY_NAME: Final = "name"
BY_COLORS: Final = "colors"


class Entry(NamedTuple):
    line: int | None
    copies: int
    name: str  # as written
    card: Card | None
    zone: Zone
    counted: bool  # whether the line gave a count

    @property
    def full_name(self) -> str:
        """The card's Oracle name; as written, if it is unknown."""
        return self.card.name if self.card else self.name


# Every check goes through a deck's entries, and by place is twice as quick as by name.
_copies, _card = itemgetter(Entry._fields.index("copies")), itemgetter(Entry._fields.index("card"))


def total(entries: Iterable[Entry]) -> int:
    return sum(map(_copies, entries))


def may_lack_commanders(size: int) -> bool:
    """Whether a list of so many cards would be whole with one commander, or two."""
    return DECK_SIZE - 2 <= size < DECK_SIZE


def known(entries: Iterable[Entry]) -> list[Card]:
    return list(filter(None, map(_card, entries)))


def is_basic(entry: Entry) -> bool:
    """A basic land, or another card of which a deck may have any number."""
    return entry.card is not None and entry.card.copies == ANY_NUMBER


class Deck(Record):
    cards: list[Entry]  # the starting deck, commanders included
    commanders: list[Entry]
    companions: list[Entry]
    found_by: FoundBy | None = BY_OPTION

    @property
    def size(self) -> int:
        return total(self.cards)

    @property
    def size_is_known(self) -> bool:
        """Tells whether any card is known, and each unknown line has a count and so is no heading."""
        return bool(known(self.cards)) and all(entry.card or entry.counted for entry in self.cards)

    @property
    def knows_commanders(self) -> bool:
        return bool(self.commanders) and all(entry.card for entry in self.commanders)
