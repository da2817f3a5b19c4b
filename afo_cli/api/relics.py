"""Gives the relics of a set, or of a game."""

import os
from typing import NamedTuple

from afo_cli.game import saved_games
from afo_cli.game.file import open_file
from afo_cli.game.relics import DEFAULT_SET, NICKNAMES, Relic, find_relic
from afo_cli.home import Home

RELIC_WORDS = [*NICKNAMES, *[names.split()[0] for names in NICKNAMES.values()]]


class RelicSet(NamedTuple):
    name: str
    relics: dict[str, Relic]

    def find(self, typed: str) -> Relic:
        """Returns the relic with these colours or this name."""
        return self.relics[find_relic(typed, self.relics)]


def relic_set(
    home: Home, name: str | os.PathLike[str] | None = None, *, game: str | os.PathLike[str] | None = None
) -> RelicSet:
    """Returns the named set, or else that of this game or the current one, or else the default."""
    if name is None and (path := game or saved_games.current_game(home)):
        with open_file(os.fspath(path)) as file:
            return RelicSet(file.setup.relic_set, file.setup.relics)
    from afo_cli.game.relic_sets import load_relics

    name = DEFAULT_SET if name is None else os.fspath(name)
    return RelicSet(name, load_relics(name))
