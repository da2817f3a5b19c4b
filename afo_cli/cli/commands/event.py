from afo_cli.api.table import Change
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import command
from afo_cli.cli.game_options import Entries, GameFile, Turn, entered, table_to_mend, the_table
from afo_cli.render.entry_sheet import ENTRY_SHEET
from afo_cli.render.game import entered_lines


@command("Games", example='afo event "ana draws 4; next; ana keeps blue"', more_help=ENTRY_SHEET)
def event(call: Call, *, entries: Entries, turn: Turn = None, game: GameFile = None) -> Reply:
    """Record what happened at the table, and get the ruling."""
    table = the_table(call, game, to_change=True) if turn is None else table_to_mend(call, game)
    change = table.enter(entered(call, entries), turn=turn)
    return Reply(lambda page: entered_lines(change, page), lambda: _as_json(change, turn))


def _as_json(change: Change, turn: int | None) -> object:
    from afo_cli.render.game_json import change_json, entered_json

    return entered_json(change) if turn is None else entered_json(change) | change_json(change)
