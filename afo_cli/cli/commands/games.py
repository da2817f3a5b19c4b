from collections.abc import Iterator

from afo_cli.api.games import current_game, list_games
from afo_cli.api.table import Position
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import command
from afo_cli.cli.game_options import GameFile, GameFiles
from afo_cli.errors import BadInput
from afo_cli.render.game_json import status_json
from afo_cli.render.new_game import games_lines


@command("Games", example="afo games")
def games(
    call: Call,
    *,
    paths: GameFiles = (),
    game: GameFile = None,
) -> Reply:
    """List the stored games with their results."""
    paths = [*paths, game] if game else paths
    current = None if paths else current_game(call.home)

    def readable() -> Iterator[Position]:
        for found in list_games(call.home, paths):
            if isinstance(found, BadInput):
                call.complain(found)
            else:
                yield found

    none_yet = [] if paths or current else ["No games yet: start one with `afo new PLAYER PLAYER...`."]
    return Reply(
        lambda page: games_lines(readable(), current),
        lambda: map(status_json, readable()),
        aside=lambda page: none_yet,
    )
