"""Defines a deck whose names are looked up, and which is ready to be checked."""

from collections.abc import Iterable
from operator import itemgetter

from afo_cli.cards.card import ANY_NUMBER, Card
from afo_cli.light_typing import Literal, NamedTuple

DECK_SIZE = 100

# A partner is a second commander if it pairs with the first. A card outside the game is a companion if it has
# that ability. One that is set aside is a cut, a maybe or an idea, in the owner's own words.
Zone = Literal[
    "main", "commander", "partner", "companion", "sideboard", "outside the game", "left out", "set aside"
]

# How the commander was found.
FoundBy = Literal["option", "marked", "place", "name", "colors"]


class DeckEntry(NamedTuple):
    """Stands for one card that a file lists, with its count."""

    line: int | None
    copies: int
    name: str  # as written
    card: Card | None
    zone: Zone
    counted: bool  # whether the line gave a count

    @property
    def full_name(self) -> str:
        """Returns the card's Oracle name, or the name as written if the card is unknown."""
        return self.card.name if self.card else self.name


# Every check goes through a deck's entries, and by place is twice as quick as by name.
_copies, _card = itemgetter(DeckEntry._fields.index("copies")), itemgetter(DeckEntry._fields.index("card"))


def total(entries: Iterable[DeckEntry]) -> int:
    """Returns how many cards the entries are, with every copy."""
    return sum(map(_copies, entries))


def may_lack_commanders(size: int) -> bool:
    """Tells whether a list of so many cards would be whole with one commander, or two."""
    return DECK_SIZE - 2 <= size < DECK_SIZE


def known(entries: Iterable[DeckEntry]) -> list[Card]:
    """Returns the cards of the entries that the card data knows."""
    return list(filter(None, map(_card, entries)))


def is_basic(entry: DeckEntry) -> bool:
    """Tells whether this is a basic land, or another card of which a deck may have any number."""
    return entry.card is not None and entry.card.copies == ANY_NUMBER


class Deck:
    """Holds a starting deck, whose `cards` include its commanders, and its companions. It never changes."""

    def __init__(
        self,
        cards: list[DeckEntry],
        commanders: list[DeckEntry],
        companions: list[DeckEntry],
        found_by: FoundBy | None = "option",
    ) -> None:
        self.cards, self.commanders, self.companions = cards, commanders, companions
        self.found_by = found_by
        self.size = total(cards)
        self.with_companions = cards + companions
        self.known_cards = known(self.with_companions)
        is_all_known = len(self.known_cards) == len(self.with_companions)
        self.unknown = [] if is_all_known else [entry for entry in self.with_companions if not entry.card]
        self.knows_commanders = bool(commanders) and all(map(_card, commanders))

    @property
    def size_is_known(self) -> bool:
        """Tells whether any card is known, and each unknown line has a count and so is no heading."""
        return bool(known(self.cards)) and all(entry.card or entry.counted for entry in self.cards)
