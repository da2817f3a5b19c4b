"""Defines a playgroup's own rules, which are laid over the official ones."""

from collections.abc import Iterable

from afo_cli.cards.card import BANNED, LEGAL, Card
from afo_cli.cards.names import front_name
from afo_cli.record import Record


class Member(Record):
    """Stands for a player of the roster. The cards are named as the house file writes them."""

    name: str
    deck: str | None = None  # a path that can be opened from the current folder
    commanders: tuple[str, ...] = ()
    companion: str | None = None
    bracket: int | None = None


class BannedSearch(Record):
    query: str
    cards: frozenset[str]


class House(Record):
    """Holds the rules of a house file, with every card under its full name."""

    banned: frozenset[str] = frozenset()  # by name or by a search
    allowed: frozenset[str] = frozenset()
    banned_combos: tuple[tuple[str, ...], ...] = ()
    allowed_combos: tuple[tuple[str, ...], ...] = ()
    bracket: int | None = None
    game_changers: int | None = None  # the most that a deck may have
    two_card_combos: bool = True
    banned_as_commander: frozenset[str] = frozenset()
    banned_searches: tuple[BannedSearch, ...] = ()
    players: tuple[Member, ...] = ()

    @property
    def has_limits(self) -> bool:
        """Tells whether it sets a bracket, a cap on Game Changers or a bar on two-card combos."""
        brackets = [self.bracket, *[player.bracket for player in self.players]]
        return any(brackets) or self.game_changers is not None or not self.two_card_combos

    def ruling_on(self, card: Card) -> Card:
        """Returns the card with the legality that it has here, and with whether it may lead here."""
        if card.name in self.banned_as_commander:
            card = card._replace(leads=False)
        if card.name in self.banned:
            return card._replace(legality=BANNED, due="")
        return card._replace(legality=LEGAL, due="") if card.name in self.allowed else card

    def search_that_bans(self, name: str) -> str | None:
        """Returns the first banned search that the card of this name fits."""
        return next((search.query for search in self.banned_searches if name in search.cards), None)

    def settles(self, cards: Iterable[str]) -> bool:
        """Tells whether it allows the combo of the cards with these front faces."""
        fronts = set(cards)
        return any(fronts == set(map(front_name, combo)) for combo in self.allowed_combos)
