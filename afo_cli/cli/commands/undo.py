from typing import Annotated

from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command
from afo_cli.cli.game_options import GameFile, change_reply, table_to_mend, whole_number


@command("Games", example="afo undo 2")
def undo(
    call: Call,
    *,
    count: Annotated[int, Argument("[N]", "How many entries.", read=whole_number)] = 1,
    game: GameFile = None,
) -> Reply:
    """Take back the last entries, or the amend just made."""
    return change_reply(table_to_mend(call, game).undo(count), "Undone")
