import re
from typing import Annotated

from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, Flag, command
from afo_cli.cli.game_options import GameFile, the_table
from afo_cli.errors import BadInput
from afo_cli.render.game import log_lines
from afo_cli.render.game_json import steps_json

Turns = tuple[int, int | None]


def _turns(typed: str) -> Turns:
    found = re.fullmatch(r"(\d{1,18})(?:(-|\.\.)(\d{0,18}))?", typed)
    if found:
        first, dash, last = found.groups()
        is_open_ended = dash and not last
        turns = int(first), None if is_open_ended else int(last or first)
        if turns[0] >= 1 and (turns[1] is None or turns[0] <= turns[1]):
            return turns
    raise BadInput(f"must be a turn or a range, like 5, 5-8 or 5-; not '{typed[:40]}'")


@command("Games", example="afo log 5-8")
def log(
    call: Call,
    *,
    turns: Annotated[
        Turns | None, Argument("[TURNS]", "One turn, or a range: 5-8, or 5-.", read=_turns)
    ] = None,
    game: GameFile = None,
    entries: Annotated[bool, Flag("--entries", "Only the entries, for `afo event -`.")] = False,
) -> Reply:
    """Show the game so far, with its entries numbered."""
    shown = turns or (None if call.page.at_prompt else (1, None))
    steps, first_player, setup = the_table(call, game).read_log(shown)
    if entries:
        lines = [step.entry for step in steps]
        reply = Reply(lambda page: lines, lambda: {"entries": lines})
    else:
        reply = Reply(
            lambda page: log_lines(steps, first_player, setup, page),
            lambda: {"entries": steps_json(steps, setup)},
        )
    nothing = "No entries in those turns." if turns else "No entries yet."
    return reply if steps else reply._replace(aside=lambda page: [nothing])
