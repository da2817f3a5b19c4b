"""Text lists: which lines are cards, and which zone the headings put them in."""

from itertools import accumulate

from afo_cli.decks.decklist import (
    ABOVE_THE_DECK,
    COMMANDER,
    DOUBTFUL,
    MAIN,
    MAX_COUNT_DIGITS,
    MAX_LINES,
    SIDEBOARD,
    Decklist,
    Line,
    NamesACard,
    count_from,
)
from afo_cli.decks.formats.card_line import (
    LONGEST_LINE,
    is_basic,
    leading_count,
    name_and_zone,
    side_by_side,
    trailing_count,
)
from afo_cli.decks.formats.headings import (
    CATEGORY,
    COUNTED_HEADINGS,
    METADATA,
    TITLE,
    heading_kind,
    own_heading_kind,
    property_kind,
)
from afo_cli.errors import BadInput

_BULLETS = ("- [ ] ", "- [x] ", "- ", "* ", "+ ", "• ", "> ")
_ORNAMENTS = " \t/#*_=-~[]:`"
_COMMENT_STARTS = ("//", "#", "**", "==", "--", "[", "<!--")
_PADDING = " \t\xa0\u200b\f,;"  # with what a spreadsheet leaves of empty cells
_MOST_IN_COMMAND_ZONE = 10  # a longer run under "Commander" is the whole deck
_MOST_HEADINGS = 100
_LEAST_YEAR = 1990
_YEAR_DIGITS = 4


def read_lines(text: str, names_a_card: NamesACard) -> Decklist:
    lines = text.split("\n")
    if len(lines) > 2 * MAX_LINES:
        raise BadInput(f"more than the limit of {2 * MAX_LINES:,} lines")
    # Double-spaced lists come from pasting, and from line ends converted twice.
    step = 2 if len(lines) > 2 * _MOST_IN_COMMAND_ZONE and not "".join(lines[1::2]).strip() else 1
    reader = _Reader(lines, names_a_card)
    for number in range(1, len(lines) + 1, step):
        line = lines[number - 1].strip(_PADDING)
        if "\t" in line or ";" in line or " |" in line:
            for cell in side_by_side(line, names_a_card):
                reader.read(number, cell)
        else:
            reader.read(number, line)
    return reader.finish()


class _Reader:
    def __init__(self, lines: list[str], names_a_card: NamesACard) -> None:
        self.lines = lines
        self.names_a_card = names_a_card
        self.deck = Decklist()
        self.deck.ordered = True
        self.zone = MAIN
        self.section_start = 0  # where in deck.lines the cards under the last heading begin
        self.heading = ""  # the kind of the last heading, until a card of its own follows
        self.was_doubtful = False  # whether the last heading that named a zone may be a mere category
        self.after_blank = False
        self.started = False
        self.unknown_headings: list[tuple[int, int]] = []

    def read(self, number: int, line: str) -> None:
        count, _, rest = line.partition(" ")
        if count.isdecimal() and len(count) < _YEAR_DIGITS and rest and self.started:
            self._card(number, int(count), rest.lstrip())  # nearly every line of nearly every list
        elif not line:
            self.after_blank = True
        else:
            self._other(number, line.replace("\xa0", " "))

    def _other(self, number: int, whole: str) -> None:
        line = _without_bullet(whole)
        if not any(map(str.isalnum, line[:LONGEST_LINE])) or line.startswith(("```", "~~~")):
            return
        count, rest = leading_count(line)
        if line.startswith("~~") and line.endswith("~~") and self._is_card(leading_count(line[2:-2])[1]):
            self._card(number, None, line)
        elif line.lower() == "[general]":  # Forge's holds the format, not a commander
            self._open(METADATA)
        elif line.startswith(_COMMENT_STARTS) and not self._is_card_in_markup(line, line != whole):
            self._comment(number, line.strip(_ORNAMENTS)[:LONGEST_LINE])
        elif not count:
            self._uncounted(number, line[:LONGEST_LINE])
        elif len(count) >= _YEAR_DIGITS and self.names_a_card(line):
            self._card(number, None, line)
        elif self._may_be_title() and _is_year(count) and not self._is_card(rest):
            self._title(line)
        else:
            self._card(number, count_from(count, number), rest)

    def _is_card(self, written: str) -> bool:
        return self.names_a_card(name_and_zone(written)[0]) or self.names_a_card(written)

    def _is_card_in_markup(self, line: str, bulleted: bool) -> bool:
        """`[[Sol Ring]]`, `[C21] Sol Ring` and `**Sol Ring**`, but not `[Main]` or `**Ramp**`."""
        if line[0] not in "[*" or len(line) > LONGEST_LINE or _heading_kind(line.strip(_ORNAMENTS)):
            return False
        if line[0] == "*":
            return bulleted or self._is_card(line)
        return bulleted or line.startswith("[[") or line[-1] != "]"

    def _comment(self, number: int, words: str) -> None:
        if self._property(number, words, in_comment=True):
            return
        if kind := _heading_kind(words):
            self._open(kind)
        elif words.lower().startswith("name "):
            self.deck.title = words[len("name ") :]
        elif self.zone in (*ABOVE_THE_DECK, DOUBTFUL) and len(self.deck.lines) > self.section_start:
            self._open(CATEGORY)
        elif self._starts_a_block() and (self.zone != MAIN or own_heading_kind(words) == DOUBTFUL):
            self._open(own_heading_kind(words))
        elif not self.deck.lines and not self.deck.title and not words.startswith("http"):
            self.deck.title = words

    def _property(self, number: int, line: str, in_comment: bool = False) -> bool:
        """`Commander: Name`, `SB: 1 Name`, `Name=Title` and their like."""
        key, _, value = line.replace("=", ":", 1).partition(":")
        value = value.strip(" \t*")
        if not value or not (kind := property_kind(key)):
            return False
        if kind in (TITLE, METADATA):
            if value.isdecimal() and heading_kind(key) == MAIN:
                return False
            self.deck.title = value if kind == TITLE else self.deck.title
            return True
        if value.isdecimal():
            return False
        count, written = leading_count(value)
        if kind == SIDEBOARD:
            if not in_comment:
                # One exporter writes SB: before the lands under "// Land".
                mistaken = self.heading == CATEGORY and self.zone == MAIN
                self._card(number, count_from(count, number), written, DOUBTFUL if mistaken else kind)
        elif in_comment:
            self.deck.remarks.append((kind, written))
        elif count:
            self._card(number, count_from(count, number), written, kind)
        elif written.lower() not in ("none", "n/a", "no"):
            self.deck.mentions.append(Line(number, None, name_and_zone(written)[0], kind, written))
            self.started = True
        return True

    def _uncounted(self, number: int, line: str) -> None:
        if self._property(number, line):
            return
        kind = _heading_kind(line)
        count, written, surely = trailing_count(line)
        if kind and not (self._among_bare_names() and self.names_a_card(line) and line[-1] != ":"):
            self._open(kind)
        elif count and not self.names_a_card(line) and (surely or self._is_bare_name(written)):
            below = "".join(self.lines[number : number + 1])
            if self.after_blank and line[-1] == ")" and below[:1].isdecimal() and not is_basic(written):
                # "Sacrifice (4)" may head four cards.
                self.unknown_headings.append((len(self.deck.lines), int(count)))
            self._card(number, count_from(count, number), written)
        elif line[-1] != ":" and self._is_card(line):
            self._card(number, None, line)
        elif self.heading == METADATA and not self.after_blank:
            if line.lower().startswith("name "):
                self.deck.title = line[len("name ") :]
        elif self._may_be_title():
            self._title(line, number)
        elif line.endswith(":") or (self._starts_a_block() and self.zone not in (MAIN, *ABOVE_THE_DECK)):
            self._open(own_heading_kind(line))
        else:
            if count and len(count) < MAX_COUNT_DIGITS:
                self.unknown_headings.append((len(self.deck.lines), int(count)))
            self._card(number, None, line)

    def _starts_a_block(self) -> bool:
        return self.after_blank and len(self.deck.lines) > self.section_start

    def _among_bare_names(self) -> bool:
        lines = self.deck.lines
        return not self.after_blank and len(lines) > self.section_start and lines[-1].copies is None

    def _is_bare_name(self, written: str) -> bool:
        """After a set, as in `Forest (NEO) 301`, a number is a collector's and no count."""
        return "(" not in written and "[" not in written and self.names_a_card(written.strip('"'))

    def _may_be_title(self) -> bool:
        return not self.started and self.zone == MAIN and self.heading in ("", METADATA)

    def _title(self, line: str, number: int | None = None) -> None:
        self.deck.title = line
        self.deck.title_line = number
        self.started = True

    def _card(self, number: int, copies: int | None, written: str, zone: str = "") -> None:
        deck = self.deck
        written = written[:LONGEST_LINE]
        if written.lower() in COUNTED_HEADINGS:
            self._open(CATEGORY)
            return
        if self.after_blank and copies and heading_kind(written) == CATEGORY:  # as in "10 Ramp"
            self.unknown_headings.append((len(deck.lines), copies))
        name, marked = name_and_zone(written)
        if self._starts_a_block():
            deck.gaps.append(len(deck.lines))
        if not zone:
            if self.heading == CATEGORY and not deck.lines:
                deck.ordered = False  # the first creature is no commander for being first
            self.heading = ""
        elif zone == SIDEBOARD and written[0] == "[" and ":" in written.partition("]")[0]:
            deck.sideboard_leads = True  # XMage
        self.after_blank, self.started = False, True
        deck.add(Line(number, copies, name, marked or zone or self.zone, written))

    def _open(self, kind: str) -> None:
        self._close_section()
        if kind in (MAIN, CATEGORY) and self.zone == MAIN and not self.deck.has_main_heading:
            self.deck.first_leads |= 0 < len(self.deck.lines) <= 2  # they stand above the first heading
        if kind == CATEGORY:
            # After a sideboard, "Lands" may go on with the deck or be part of the sideboard.
            self.zone = MAIN if self.zone in (MAIN, *ABOVE_THE_DECK) or self.was_doubtful else DOUBTFUL
        else:
            self.zone = MAIN if kind == METADATA else kind
            self.was_doubtful = kind == DOUBTFUL
        self.deck.has_main_heading |= kind in (MAIN, CATEGORY)
        self.heading, self.after_blank = kind, False
        self.section_start = len(self.deck.lines)

    def _close_section(self) -> None:
        """The command zone ends at its first blank line, where the deck may go on with no heading."""
        lines, start = self.deck.lines, self.section_start
        if self.zone not in ABOVE_THE_DECK or len(lines) - start <= 1:
            return
        end = next((gap for gap in self.deck.gaps if gap > start), len(lines))
        if len(lines) - start == 2 and all((line.copies or 1) == 1 for line in lines[start:]):
            end = len(lines)
        elif sum(line.copies or 1 for line in lines[start:end]) > _MOST_IN_COMMAND_ZONE:
            self.deck.first_leads = self.zone == COMMANDER and start == 0
            end = start if self.deck.first_leads else start + 1
        lines[end:] = [line._replace(zone=MAIN) if line.zone == self.zone else line for line in lines[end:]]

    def finish(self) -> Decklist:
        self._close_section()
        deck = self.deck
        for place, count in reversed(self.unknown_headings[:_MOST_HEADINGS]):
            # "Goblins (12)" is a heading if just twelve cards follow it.
            end = next((gap for gap in deck.gaps if gap > place + 1), len(deck.lines))
            totals = accumulate(line.copies or 1 for line in deck.lines[place + 1 : end])
            if count in totals and deck.lines[place + 1].copies:
                del deck.lines[place]
                deck.gaps = [gap - (gap > place) for gap in deck.gaps if gap not in (place, place + 1)]
        return deck


def _is_year(count: str) -> bool:
    return len(count) == _YEAR_DIGITS and int(count) >= _LEAST_YEAR


def _heading_kind(words: str) -> str:
    """Of `Creatures`, `Creatures:` or `Creatures (25)`."""
    count, rest, _ = trailing_count(words.rstrip(": "))
    return heading_kind(words) or (heading_kind(rest) if count else "")


def _without_bullet(line: str) -> str:
    for bullet in _BULLETS:
        if line.startswith(bullet):
            return line[len(bullet) :].lstrip()
    place, _, rest = line.partition(" ")
    return rest.lstrip() if rest and place[-1] in ".)" and place[:-1].isdecimal() else line
