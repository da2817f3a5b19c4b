from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import command
from afo_cli.cli.game_options import GameFile, change_reply, table_to_mend


@command("Games", example="afo redo")
def redo(call: Call, *, game: GameFile = None) -> Reply:
    """Put back what the last undo took."""
    return change_reply(table_to_mend(call, game).redo(), "Redone")
