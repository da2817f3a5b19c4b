from typing import Annotated

from afo_cli.api.dice import flip_coins
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command
from afo_cli.cli.game_options import whole_number


@command("Games", example="afo flip")
def flip(
    call: Call, *, count: Annotated[int, Argument("[N]", "How many coins.", read=whole_number)] = 1
) -> Reply:
    """Flip coins."""
    flips = flip_coins(count)
    return Reply(lambda page: [page.wrap(" ".join(flips))], lambda: {"flips": flips})
