"""Holds all that the reader knows of a deck's size. A size may raise a doubt, and never settles one."""

from afo_cli.decks.deck import DECK_SIZE


def cards_short(cards: int) -> int:
    """Returns how many cards a list of so many lacks: 0 if it is whole, and less if it has too many."""
    return DECK_SIZE - cards


def is_most_of_a_deck(cards: int) -> bool:
    return cards_short(cards) <= cards


def is_nearly_a_deck(cards: int) -> bool:
    return 9 * cards_short(cards) <= cards
