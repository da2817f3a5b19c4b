from typing import Annotated

from afo_cli.api.dice import roll_dice
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command, one_of


@command("Games", example="afo roll 2d6")
def roll(
    call: Call,
    *,
    dice: Annotated[
        str, Argument("[DICE]", "Such as d6 or 2d6; by default d20.", complete=one_of("d6", "d20"))
    ] = "d20",
) -> Reply:
    """Roll dice."""
    sides, rolls = roll_dice(dice)
    each = f"{' + '.join(map(str, rolls))} = " if len(rolls) > 1 else ""
    return Reply(
        lambda page: [page.wrap(f"{each}{sum(rolls)}")],
        lambda: {"sides": sides, "rolls": rolls, "total": sum(rolls)},
    )
