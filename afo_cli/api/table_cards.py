"""Tells a game what the card data at hand knows of a name. It never fetches anything."""

from contextlib import closing, suppress

from afo_cli.cards.card import Card
from afo_cli.cards.index import CARDS, CardIndex
from afo_cli.cards.store import open_index
from afo_cli.errors import AfoError
from afo_cli.game.known_cards import KnownCard, no_cards
from afo_cli.home import Home


def known_cards(home: Home, names: list[str]) -> list[KnownCard | None]:
    if CARDS.find(home):
        # An index of another release is rebuilt first. A game goes on without one that cannot be used.
        with suppress(AfoError, OSError), closing(open_index(home, fetch=False)) as index:
            cards = index.find_spoken(names)
            return [_known(index, card) if card and card.is_playable else None for card in cards]
    return no_cards(names)


def cards_starting(home: Home, start: str) -> list[str]:
    """Returns the names of the cards that start so, the most played first."""
    if CARDS.find(home):
        with suppress(AfoError, OSError), closing(open_index(home, fetch=False)) as index:
            return index.starting_with(start)
    return []


def _known(index: CardIndex, card: Card) -> KnownCard:
    text = "\n".join([face.get("oracle_text", "") for face in index.faces(card)])
    return KnownCard(faces=card.name.split(" // "), types=card.types, leads=card.leads, text=text)
