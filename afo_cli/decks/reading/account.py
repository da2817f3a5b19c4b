"""Tells what became of each line of a file: what was left out or passed over, and `--explain`."""

from afo_cli.decks.deck import Deck, DeckEntry, Zone, known, total
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, BOARDS, Outline, OutlinePart
from afo_cli.light_typing import Literal
from afo_cli.record import Record

Why = Literal["another board", "not the deck", "notes", "repeats the deck", "text"]
LineKind = Literal["card", "unknown card", "heading", "title", "passed over", "no card"]


class PassedOver(Record):
    heading: str
    why: Why
    first_line: int | None
    last_line: int | None
    cards: int  # that it lists


class LineRead(Record):
    line: int | None
    text: str
    read_as: LineKind
    card: str | None = None
    copies: int | None = None
    zone: Zone | None = None


class Account:
    """Holds a file's outline against the deck that was made from it."""

    def __init__(self, outline: Outline, deck: Deck) -> None:
        self._outline, self._deck = outline, deck
        self._zones: dict[int, Zone] = dict.fromkeys(map(id, deck.cards), "main")
        self._zones |= dict.fromkeys(map(id, deck.commanders), "commander")
        self._zones |= dict.fromkeys(map(id, deck.companions), "companion")
        self._leaders = known(deck.commanders + deck.companions)
        self._names = {entry.full_name for entry in deck.with_companions}

    def _unused(self, part: OutlinePart) -> list[DeckEntry]:
        """Returns the part's entries that are not in the deck, and do not merely name who leads it."""
        entries = [entry for entry in part.entries if id(entry) not in self._zones]
        return [entry for entry in entries if entry.zone == "main" or entry.card not in self._leaders]

    def _why(self, part: OutlinePart, unused: list[DeckEntry]) -> Why:
        is_notes = any(heading.role == "notes" for heading in part.heading.chain)
        if not unused:
            return "notes" if is_notes else "text"
        if unused[0].zone in BOARDS:
            return "another board"
        if is_notes:
            return "notes"
        repeats = [entry for entry in unused if entry.full_name in self._names]
        if unused[0].zone in ABOVE_THE_DECK or (unused[0].zone == "main" and 2 * len(repeats) > len(unused)):
            return "repeats the deck"
        return "notes" if part.remarked else "not the deck"

    def left_out(self) -> list[DeckEntry]:
        """Returns the cards of the sideboard, the maybeboard and the like."""
        unused = [(part, entries) for part in self._outline.parts if (entries := self._unused(part))]
        outside = ("another board", "not the deck")
        return [entry for part, entries in unused if self._why(part, entries) in outside for entry in entries]

    def passed_over(self) -> list[PassedOver]:
        """Returns what is not the deck, heading by heading."""
        found: list[PassedOver] = []
        last_heading = None
        for part in self._outline.parts:
            unused = self._unused(part)
            if not unused and not part.text:
                continue
            lines = [line for line in (*[entry.line for entry in unused], *part.text) if line]
            heading = part.heading if self._is_all_unused(part, unused) else None
            if heading and heading is last_heading and lines:
                found[-1] = found[-1]._replace(last_line=max(lines), cards=found[-1].cards + total(unused))
                continue
            lines += [heading.line] if heading and heading.line else []
            first, last = min(lines, default=None), max(lines, default=None)
            words = heading.words if heading else ""
            found.append(PassedOver(words, self._why(part, unused), first, last, total(unused)))
            last_heading = heading
        return found

    def _is_all_unused(self, part: OutlinePart, unused: list[DeckEntry]) -> bool:
        """Tells whether the whole part is passed over, with its heading, which the title never is."""
        is_the_title = part.heading.line and part.heading.line == self._outline.title_line
        return len(unused) == len(part.entries) and not is_the_title

    def lines(self) -> list[LineRead]:
        """Returns what was made of each line that is not blank, or of each entry if the file has no lines."""
        outline = self._outline
        entries: dict[int | None, list[DeckEntry]] = {}
        kinds: dict[int | None, LineKind] = {}
        for part in outline.parts:
            kinds |= dict.fromkeys(part.text, "passed over")
            kinds[part.heading.line] = "heading"
        kinds[outline.title_line] = "title"
        for entry in self._all_entries():
            entries.setdefault(entry.line, []).append(entry)
        read: list[LineRead] = []
        for number, line in enumerate(outline.source, 1):
            text, on_line = line.strip(), entries.pop(number, [])
            if kinds.get(number) in ("heading", "title"):
                on_line = [entry for entry in on_line if id(entry) in self._zones]
            if on_line:
                # Only the first card of a long line has all of its text.
                read += [self._line_of(one, text if one is on_line[0] else text[:200]) for one in on_line]
            elif text:
                read.append(LineRead(number, text, kinds.get(number, "no card")))
        read += [self._line_of(entry, entry.name) for rest in entries.values() for entry in rest]
        return read + [LineRead(None, text, "passed over") for text in outline.other_text]

    def _all_entries(self) -> list[DeckEntry]:
        every = self._outline.entries + self._outline.named + self._deck.with_companions
        return list({id(entry): entry for entry in every}.values())

    def _line_of(self, entry: DeckEntry, text: str) -> LineRead:
        kind: LineKind = "card" if entry.card else "unknown card"
        if zone := self._zones.get(id(entry)):
            return LineRead(entry.line, text, kind, entry.full_name, entry.copies, zone)
        if entry.zone in ABOVE_THE_DECK and entry.card in self._leaders:
            return LineRead(entry.line, text, kind, entry.full_name, 0, entry.zone)
        if entry.zone in (*BOARDS, "set aside"):
            zone = "left out" if entry.zone == "set aside" else entry.zone
            return LineRead(entry.line, text, kind, entry.full_name, entry.copies, zone)
        return LineRead(entry.line, text, "passed over")
