"""Tells a game what the card data at hand knows of a name. It never fetches anything."""

from collections.abc import Callable
from contextlib import closing, suppress

from afo_cli.cards.card import Card
from afo_cli.cards.index import CARDS, CardIndex
from afo_cli.cards.store import open_index
from afo_cli.errors import AfoError
from afo_cli.game.known_cards import KnownCard, no_cards
from afo_cli.home import Home
from afo_cli.light_typing import TypeVar

Answer = TypeVar("Answer")


def known_cards(home: Home, names: list[str]) -> list[KnownCard | None]:
    def look_up(index: CardIndex) -> list[KnownCard | None]:
        cards = index.find_spoken(names)
        return [_known(index, card) if card and card.is_playable else None for card in cards]

    return _ask_index(home, look_up, otherwise=no_cards(names))


def cards_starting(home: Home, start: str) -> list[str]:
    """Returns the names of the cards that start so, the most played first."""
    return _ask_index(home, lambda index: index.starting_with(start), otherwise=[])


def _ask_index(home: Home, ask: Callable[[CardIndex], Answer], *, otherwise: Answer) -> Answer:
    """Returns what the index answers, or `otherwise` if there is none that can be used."""
    if CARDS.find(home):
        # An index of another release is rebuilt first.
        with suppress(AfoError, OSError), closing(open_index(home, fetch=False)) as index:
            return ask(index)
    return otherwise


def _known(index: CardIndex, card: Card) -> KnownCard:
    text = "\n".join([face.get("oracle_text", "") for face in index.faces(card)])
    return KnownCard(faces=card.name.split(" // "), types=card.types, leads=card.leads, text=text)
