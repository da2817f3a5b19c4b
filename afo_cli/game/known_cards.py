"""A game learns about cards through a function that it is handed."""

from collections.abc import Callable

from afo_cli.game.names import is_called
from afo_cli.game.state import Commander, Game
from afo_cli.record import Record


class KnownCard(Record):
    faces: list[str]
    types: str
    leads: bool
    text: str


# It returns the card or face with each name, and is asked only about words that nothing else explains.
CardLookup = Callable[[list[str]], list[KnownCard | None]]


def no_cards(names: list[str]) -> list[KnownCard | None]:
    return [None] * len(names)


def commanders_with_face(game: Game, card: KnownCard) -> list[Commander]:
    """Returns the commanders at the table that are this card."""
    return [
        commander
        for commander in game.commanders
        if commander.name != commander.owner
        and card.leads
        and any(is_called(face, commander.name.partition("//")[0]) for face in card.faces)
    ]
