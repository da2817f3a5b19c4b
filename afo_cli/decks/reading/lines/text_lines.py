"""Holds a text's lines while they are being read, and tells what stands around each."""

from itertools import repeat

from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, FLAT, Outline, OutlinePart
from afo_cli.decks.reading.words import HeadingRole

_PADDING = " \t\xa0\u200b\f,;"  # with what a spreadsheet leaves of empty cells
_SHORTEST_DOUBLE_SPACED = 20


class TextLines:
    """Holds the lines of a text. A line's number is its place in `lines` plus one."""

    def __init__(self, source: list[str], lookup: Lookup) -> None:
        self.outline = Outline()
        self.outline.source = source
        self.lookup = lookup
        self.lines = list(map(str.strip, source, repeat(_PADDING)))
        self.after_break = False  # a blank line, a rule or prose has come since the last card or heading
        # Double-spaced lists come from pasting, and from line ends converted twice.
        self.step = 2 if len(source) > _SHORTEST_DOUBLE_SPACED and not any(self.lines[1::2]) else 1

    def open(self, number: int, words: str, role: HeadingRole, level: int = FLAT) -> OutlinePart:
        """Starts the part under the heading on this line."""
        self.after_break = False
        return self.outline.open(number, words, role, level)

    def before_a_card(self) -> None:
        """Notes any break that stands above the next card."""
        part = self.outline.part
        if self.after_break and part.entries:
            part.gaps.append(len(part.entries))
        self.after_break = False

    def below(self, number: int) -> str:
        return "".join(self.lines[number + self.step - 1 : number + self.step])

    @property
    def follows_a_card(self) -> bool:
        return bool(self.outline.part.entries) and not self.after_break

    @property
    def awaits_commander(self) -> bool:
        part = self.outline.part
        return part.zone in ABOVE_THE_DECK and not part.entries and part.heading.line is not None

    @property
    def is_at_the_top(self) -> bool:
        """Tells whether no card and no heading has been read yet, front matter aside."""
        parts = [part for part in self.outline.parts[:5] if part.heading.role != "metadata"]
        return not any(part.entries or part.heading.words for part in parts if not part.is_block)
