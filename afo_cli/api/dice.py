"""Rolls dice and flips coins."""

import re
from random import SystemRandom
from typing import Literal, NamedTuple

from afo_cli.errors import BadInput

MOST_DICE = 1000
MOST_SIDES = 1_000_000


class Roll(NamedTuple):
    sides: int
    rolls: list[int]


def roll_dice(dice: str = "d20") -> Roll:
    """Rolls dice that are written as `d20`, as `2d6`, or as the number of sides."""
    found = re.fullmatch(r"(?:(\d{0,4})d)?(\d{1,7})", dice.lower())
    count, sides = (int(found[1] or 1), int(found[2])) if found else (0, 0)
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise BadInput(
            f"dice look like d20 or 2d6, up to {MOST_DICE:,} of 2 to {MOST_SIDES:,} sides; not '{dice[:40]}'"
        )
    return Roll(sides, [SystemRandom().randint(1, sides) for _ in range(count)])


def flip_coins(count: int = 1) -> list[Literal["heads", "tails"]]:
    if not 1 <= count <= MOST_DICE:
        raise BadInput(f"flip 1 to {MOST_DICE:,} coins")
    return ["heads" if side == 1 else "tails" for side in roll_dice(f"{count}d2").rolls]
