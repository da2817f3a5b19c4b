"""Checks the names of the players and of their commanders."""

from afo_cli.errors import BadInput
from afo_cli.game.entries import KEYWORDS
from afo_cli.game.grammar import is_number
from afo_cli.game.names import folded

SEATS = range(2, 9)
MAX_NAME_LENGTH = 40
MAX_COMMANDER_LENGTH = 150


def _can_be_typed(text: str) -> bool:
    # Joiners are part of how some scripts spell, though Python does not call them printable.
    return ";" not in text and text.replace("\u200c", "").replace("\u200d", "").isprintable()


def check_players(names: list[str]) -> None:
    if len(names) not in SEATS:
        raise BadInput(f"a game takes {SEATS[0]} to {SEATS[-1]} players, not {len(names)}")
    seen = set()
    for name in names:
        key = folded(name)
        if len(name) > MAX_NAME_LENGTH:
            raise BadInput(f"a player's name is over the limit of {MAX_NAME_LENGTH} characters")
        if key.split() != [key] or not _can_be_typed(name) or key[0] in "#+-" or "−" in name:
            raise BadInput(f"{name!r} cannot be a name: it must be one word, without ; or a first #, + or -")
        if key in KEYWORDS or is_number(key):
            raise BadInput(f"'{name}' cannot be a name: entries use it as a keyword or a number")
        if key in seen:
            raise BadInput(f"two players are called '{name}'; letter case does not tell them apart")
        seen.add(key)


def checked_commanders(player: str, typed: list[str]) -> tuple[str, ...]:
    """Returns a player's commanders as their names are stored, or raises BadInput."""
    names = tuple([" ".join(name.replace("−", "-").split()) for name in typed])
    if len(names) > 2 or len(set(map(folded, names))) < len(names):
        raise BadInput(f"{player} can have one commander, or two different ones: {player}=FIRST+SECOND")
    for name in names:
        if not name or len(name) > MAX_COMMANDER_LENGTH or not _can_be_typed(name):
            raise BadInput(
                f"{player}'s commander needs a name of 1 to {MAX_COMMANDER_LENGTH} characters, without ;"
            )
    return names
