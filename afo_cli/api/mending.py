"""Finds the game that an undo, a redo or an amendment is meant for. It may well be one that is over."""

import os

from afo_cli.api.table import Table, open_game
from afo_cli.errors import BadInput
from afo_cli.game import saved_games
from afo_cli.home import Home


def game_to_mend(home: Home, path: str | None) -> Table:
    """Returns the named game, or else the current one, unless a later game was played after it."""
    table = open_game(home, path, to_change=True)
    if path is None:
        for later in filter(os.path.isfile, reversed(saved_games.bookmark(home).elsewhere)):
            if os.path.getmtime(later) > os.path.getmtime(table.path):
                raise BadInput(
                    f"{table.path} is the current game, but {later} was played after it. "
                    "Give one as --game, or settle it with `afo resume FILE`"
                )
    return table
