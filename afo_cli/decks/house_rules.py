"""A playgroup's own rules, laid over the official ones."""

from collections.abc import Iterable

from afo_cli.cards.card import BANNED, LEGAL, Card
from afo_cli.cards.names import front_name
from afo_cli.record import Record


class House(Record):
    """Cards go by their full names."""

    banned: frozenset[str] = frozenset()
    allowed: frozenset[str] = frozenset()
    banned_combos: tuple[tuple[str, ...], ...] = ()
    allowed_combos: tuple[tuple[str, ...], ...] = ()
    bracket: int | None = None
    game_changers: int | None = None  # the most that a deck may have
    two_card_combos: bool = True

    def ruling_on(self, card: Card) -> Card:
        """The card with the legality that it has here."""
        if card.name in self.banned:
            return card._replace(legality=BANNED, due="")
        return card._replace(legality=LEGAL, due="") if card.name in self.allowed else card

    def settles(self, cards: Iterable[str]) -> bool:
        """Whether it allows the combo of the cards with these front faces."""
        fronts = set(cards)
        return any(fronts == set(map(front_name, combo)) for combo in self.allowed_combos)
