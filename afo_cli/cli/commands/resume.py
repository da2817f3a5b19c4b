from typing import Annotated

from afo_cli.api.games import resume_game
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command, files
from afo_cli.cli.game_options import GameFile, overruled_notes
from afo_cli.errors import BadInput
from afo_cli.render.game_json import status_json
from afo_cli.render.new_game import resumed_lines


@command("Games", example="afo resume round-2.afo")
def resume(
    call: Call,
    *,
    file: Annotated[
        str | None,
        Argument("[FILE]", "Or a stored game's number. By default, the last unfinished one.", complete=files),
    ] = None,
    game: GameFile = None,
) -> Reply:
    """Make a game the current one."""
    if file is not None and game is not None:
        raise BadInput("name one game to resume")
    position = resume_game(call.home, call.game_file(game) if file is None else file)
    return Reply(
        lambda page: resumed_lines(position, page),
        lambda: status_json(position),
        notes=overruled_notes(call, position.path),
    )
