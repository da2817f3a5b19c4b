"""What a screen that follows a game shows: its latest entries, and at its end the standings."""

import os
from itertools import islice
from typing import NamedTuple

from afo_cli.api.season import PlayerStats, Stats, seated_standings, stats
from afo_cli.api.table import Position, Table, position_of
from afo_cli.game import saved_games
from afo_cli.game.file import open_file
from afo_cli.game.history import Step, step_of

_LATEST = 60


class Glance(NamedTuple):
    position: Position
    steps: list[Step]  # the latest, oldest first
    amended: bool  # `undo` would take back an amendment, not the last entry
    can_redo: bool
    standings: list[PlayerStats]  # of those seated, once the game is over


def glance_at(table: Table, last: Glance | None = None) -> Glance:
    """Returns the game with its latest entries, or `last` itself if nothing has changed since."""
    with open_file(table.path) as file:
        now = file.setup, file.last.id, bool(file.head.amended), bool(file.head.undone)
        if last and now == (last.position.game.setup, last.position.mark, last.amended, last.can_redo):
            return last
        steps = [step_of(row) for row in islice(file.backwards(), _LATEST) if row.number]
        position = position_of(file)
    standings = seated_standings(table.home, table) if position.game.over else []
    return Glance(position, steps[::-1], *now[2:], standings)


def standings_after(table: Table) -> Stats:
    """Returns the figures of the stored games and of this one, which may be kept elsewhere."""
    paths = [*saved_games.stored_games(table.home), table.path]
    return stats(table.home, list(dict.fromkeys(map(os.path.realpath, paths))))
