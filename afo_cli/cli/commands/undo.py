from typing import Annotated

from afo_cli.api.mending import game_to_mend
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Word, command
from afo_cli.cli.game_options import GameFile, change_reply, whole_number


@command("Games", example="afo undo 2")
def undo(
    call: Call,
    *,
    count: Annotated[int, Word("[N]", "How many entries.", read=whole_number)] = 1,
    game: GameFile = None,
) -> Reply:
    """Take back the last entries, or the amend just made."""
    return change_reply(game_to_mend(call.home, call.game_file(game)).undo(count), "Undone")
