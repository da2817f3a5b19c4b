"""A deck file as it was listed, before any name is looked up."""

from collections.abc import Callable
from typing import NamedTuple

from afo_cli.errors import BadInput

MAIN = "main"
COMMANDER = "commander"
COMPANION = "companion"
PARTNER = "partner"  # a second commander, if it pairs with the first
SIDEBOARD = "sideboard"
OUTSIDE_THE_GAME = "outside the game"  # a companion if it is one
LEFT_OUT = "left out"
DOUBTFUL = "doubtful"  # under a heading that may be a board or a user's own category
ABOVE_THE_DECK = (COMMANDER, PARTNER, COMPANION)

MAX_LINES = 20_000
MAX_ABOVE_THE_DECK = 200
MAX_COUNT_DIGITS = 9

NamesACard = Callable[[str], bool]


class Line(NamedTuple):
    number: int | None  # JSON has no lines
    copies: int | None  # None if the line gives no count
    name: str
    zone: str
    written: str = ""  # the name with whatever the line has around it


class Decklist:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.title = ""
        self.title_line: int | None = None  # if the title is a bare first line
        # Commanders and companions that the file names without listing them as cards.
        self.mentions: list[Line] = []
        # Zones and names in free text, which count only if they do name cards.
        self.remarks: list[tuple[str, str]] = []
        self.banner = ""  # the cover card
        # Places in `lines` that a blank line, and no heading, comes before.
        self.gaps: list[int] = []
        # Whether the first and last lines may be where an exporter put the commander.
        self.ordered = False
        self.first_leads = False  # "Commander" heads the whole list, or the first heading comes after them
        self.has_main_heading = False
        # For programs that have no other way to mark a commander.
        self.sideboard_leads = False

    def add(self, line: Line) -> None:
        if len(self.lines) >= MAX_LINES:
            raise BadInput(f"more than the limit of {MAX_LINES:,} card lines")
        self.lines.append(line)


def count_from(written: object, where: int | None) -> int | None:
    """`4`, `4x` or a spreadsheet's `4.0`; None if there is none."""
    text = str(written if written is not None else "").strip().strip("xX×").strip()
    whole, _, fraction = text.replace(",", ".").partition(".")
    place = f"line {where}: " if where else ""
    if text and (not whole.isdecimal() or fraction not in ("", "0", "00")):
        raise BadInput(f"{place}'{text[:30]}' is not a number of cards")
    if len(whole) > MAX_COUNT_DIGITS:
        raise BadInput(f"{place}a count has more than the limit of {MAX_COUNT_DIGITS} digits")
    return int(whole) if text else None
