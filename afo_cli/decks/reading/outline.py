"""Defines a deck file's structure, whatever its format: its headings, and the parts under them."""

from afo_cli.decks.deck import DeckEntry, Zone
from afo_cli.decks.reading.words import HeadingRole
from afo_cli.errors import BadInput
from afo_cli.light_typing import Literal
from afo_cli.record import Record

ABOVE_THE_DECK: tuple[Zone, ...] = ("commander", "partner", "companion")
BOARDS: tuple[Zone, ...] = ("sideboard", "outside the game", "left out")
_ZONES: dict[HeadingRole, Zone] = {zone: zone for zone in (*ABOVE_THE_DECK, *BOARDS, "set aside")}

FLAT = 7  # the level of a heading that does not say how deep it is; Markdown's are 1 to 6
MAX_CARD_LINES = 20_000
MAX_ABOVE_THE_DECK = 200
LONGEST_LINE = 1000

# A likely label is questioned if the deck is whole only against it. Unsure cards are judged both ways.
Label = Literal["in", "likely in", "unsure", "likely out", "out"]


class Group(Record):
    """Holds cards that are in the deck together or out of it together."""

    entries: list[DeckEntry]
    label: Label
    name: str = ""  # what a question calls them
    fix: str = "Move what is in the deck under Deck, and what is not under Maybeboard."
    is_open: bool = False  # it stands for any number of cards


class Version(Record):
    """Holds one version of the deck. A file may have two, such as a list by categories and an export."""

    groups: list[Group]
    adds_cards: bool = True  # it counts a card that the first version lacks, or is the first


def open_group(line: int | None, label: Label, name: str, fix: str) -> Group:
    """Returns a group for words that may stand for cards, though it is unknown which or how many."""
    return Group([DeckEntry(line, 1, name, None, "main", counted=False)], label, name, fix, is_open=True)


def perhaps_a_card(entry: DeckEntry, label: Label = "likely out") -> Group:
    """Returns a group for words that may be a card, or else a heading or a remark."""
    fix = "Write it as `1 Name` if it is a card of the deck, and put # before it if it is not."
    return Group([entry], label, f"'{entry.name[:60]}' as a card", fix)


class Heading:
    def __init__(
        self, line: int | None, words: str, role: HeadingRole, level: int, parent: "Heading | None"
    ) -> None:
        self.line, self.words, self.role = line, words, role
        self.level, self.parent = level, parent
        # Itself, then the headings above it.
        self.chain: list[Heading] = [self, *parent.chain] if parent else [self]
        self.zone = _ZONES.get(role, "main")
        if parent and parent.zone in (*BOARDS, "set aside") and role != "companion":
            self.zone = parent.zone if parent.level < level else "set aside"

    @property
    def is_a_category(self) -> bool:
        """Tells whether it is written in the file, and names a kind of card such as Creatures."""
        return self.role == "category" and bool(self.words)

    @property
    def is_aside(self) -> bool:
        """Tells whether it, or a heading above it, is about something other than the deck's list."""
        return any(above.role in ("notes", "tokens", "set aside") for above in self.chain)


class OutlinePart:
    """Holds the lines under one heading, or one table or fence among them."""

    def __init__(self, heading: Heading, is_block: bool = False) -> None:
        self.heading = heading
        self.zone = heading.zone
        self.is_block = is_block  # a table or a fence
        self.entries: list[DeckEntry] = []
        self.gaps: list[int] = []  # the places in `entries` that a blank line, a rule or prose comes before
        self.remarked: set[int | None] = set()  # lines that have words about a card, and no count
        self.questioned: dict[DeckEntry, Label] = {}  # by a note such as `(cut?)` or `(cut for now)`
        self.text: dict[int, str] = {}  # lines that are no cards
        self.doubts: list[Group] = []  # what its lines may hold beside their entries

    def doubt_count(self, name: str, fix: str) -> None:
        """Notes numbers that may be counts, and so may stand for any number of cards."""
        self.doubts.append(open_group(None, "unsure", name, fix))


class Outline:
    def __init__(self) -> None:
        self.part = OutlinePart(Heading(None, "", "category", FLAT, None))  # the one that is being read
        self.parts = [self.part]
        self.source: list[str] = []  # the file's lines, if it has lines
        self.other_text: list[str] = []  # what was not read, of a file that has none
        self.title = ""
        self.title_line: int | None = None
        self.bracket = ""  # the value of a key that declares the deck's bracket
        self.named: list[DeckEntry] = []  # commanders and companions after a key; the list may hold them too
        self.hints: list[DeckEntry] = []  # the same from comments and notes, which count if nothing else does
        self.figures: set[int] = set()  # lines whose count is a bare number after the name
        self.is_ordered = True  # an exporter may have put the commander first or last
        self.sideboard_leads = False  # its program has no other way to mark a commander
        self.is_document = False  # it was written to be read

    @property
    def entries(self) -> list[DeckEntry]:
        return [entry for part in self.parts for entry in part.entries]

    def open(self, line: int | None, words: str, role: HeadingRole, level: int = FLAT) -> OutlinePart:
        """Starts the part under a new heading. A heading reaches to the next one of its level."""
        before = self.part.heading
        parent = next((above for above in before.chain if above.level < level), None)
        if level == FLAT and role == "category" and self._is_right_under_a_board(line):
            # The board heads this category, and those that follow.
            parent = before
        elif level == FLAT == before.level and role in ("category", "own", "summary"):
            parent = before.parent
        return self.resume(Heading(line, words, role, level, parent))

    def _is_right_under_a_board(self, line: int | None) -> bool:
        above = self.part.heading
        is_a_board = above.role in (*BOARDS, "set aside") and above.level == FLAT and "0" not in above.words
        return is_a_board and line is not None and above.line == line - 1

    def resume(self, heading: Heading, is_block: bool = False) -> OutlinePart:
        """Starts another part under a heading, as a table or a sublist does, and the lines after one."""
        if len(self.parts) > MAX_CARD_LINES:
            raise too_many_cards()
        self.part = OutlinePart(heading, is_block)
        self.parts.append(self.part)
        return self.part

    def check(self) -> None:
        """Refuses an outline that has no cards, or more than the limits allow."""
        lines = sum([len(part.entries) + len(part.doubts) for part in self.parts])
        if not self.named and not any(part.entries for part in self.parts):
            raise BadInput("no cards are listed in it")
        if lines > MAX_CARD_LINES:
            raise too_many_cards()


def too_many_cards() -> BadInput:
    return BadInput(f"more than the limit of {MAX_CARD_LINES:,} card lines")


def several_decks(line: int | None = None) -> BadInput:
    where = f", one of them from line {line} on" if line else ""
    return BadInput(f"it holds several decks{where}. Give each a file of its own")
