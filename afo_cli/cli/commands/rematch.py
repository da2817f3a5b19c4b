from typing import Annotated

from afo_cli.api.games import last_game, start_rematch
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Cursor, Option, command, files, matching
from afo_cli.cli.game_options import GameFile, Seed, overruled_notes
from afo_cli.render.game_json import status_json
from afo_cli.render.new_game import started_lines


def _players(cursor: Cursor) -> list[str]:
    last = last_game(cursor.call.home, cursor.call.game_file(cursor.options.get("--game"))).look()
    return matching([*[player.name for player in last.game.players], "random"], cursor.typed)


@command("Games", example="afo rematch --first cam")
def rematch(
    call: Call,
    *,
    first: Annotated[
        str | None, Option("--first", "PLAYER|random", "Who starts, if not the next seat.", complete=_players)
    ] = None,
    seed: Seed = None,
    game: GameFile = None,
    save: Annotated[
        str | None, Option("--save", "FILE", "Keep the new game in this file.", complete=files)
    ] = None,
) -> Reply:
    """Start a game like the last one, with a new deal."""
    started = start_rematch(call.home, last_game(call.home, call.game_file(game)), first, seed, path=save)
    return Reply(
        lambda page: started_lines(started, save is not None, page),
        lambda: status_json(started.position),
        notes=overruled_notes(call, started.position.path),
    )
