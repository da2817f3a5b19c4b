from typing import Annotated

from afo_cli.api.mending import game_to_mend
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Flag, Word, command
from afo_cli.cli.game_options import Entries, GameFile, change_reply, entered, whole_number
from afo_cli.errors import BadInput


@command("Games", example="afo amend 12 ana deals 5 to bob")
def amend(
    call: Call,
    *,
    number: Annotated[int, Word("N", "The entry's number in `afo log`.", read=whole_number)],
    entries: Entries = (),
    delete: Annotated[bool, Flag("--delete", "Drop the entry.")] = False,
    game: GameFile = None,
) -> Reply:
    """Replace or drop an earlier entry, and replay the rest."""
    if delete == bool(entries):
        raise BadInput("give either the entry that replaces it, or --delete")
    table = game_to_mend(call.home, call.game_file(game))
    return change_reply(table.amend(number, None if delete else entered(call, entries)), "Amended")
