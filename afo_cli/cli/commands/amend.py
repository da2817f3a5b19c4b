from typing import Annotated

from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, Flag, command
from afo_cli.cli.game_options import Entries, GameFile, change_reply, entered, table_to_mend, whole_number
from afo_cli.errors import BadInput


@command("Games", example="afo amend 12 ana deals 5 to bob")
def amend(
    call: Call,
    *,
    number: Annotated[int, Argument("N", "The entry's number in `afo log`.", read=whole_number)],
    entries: Entries = (),
    delete: Annotated[bool, Flag("--delete", "Drop the entry.")] = False,
    game: GameFile = None,
) -> Reply:
    """Replace or drop an earlier entry, and replay the rest."""
    if delete == bool(entries):
        raise BadInput("give either the entry that replaces it, or --delete")
    table = table_to_mend(call, game)
    return change_reply(table.amend(number, None if delete else entered(call, entries)), "Amended")
