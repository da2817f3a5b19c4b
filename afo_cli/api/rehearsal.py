"""Tries entries on a copy of a game, to see what they would bring about."""

from afo_cli.game.entries import Entry
from afo_cli.game.referee import Referee
from afo_cli.game.state import Game
from afo_cli.game.stored import copy_of


def after(game: Game, *together: Entry) -> Game:
    """Returns the game as these entries would leave it, with their outcome as its `events`.

    A `go` that waits for a choice is not finished.
    """
    tried = copy_of(game)
    tried.going = False
    Referee(tried, game.face_down).judge(together)
    return tried
