"""Reads a Markdown document: its sections, fenced lists, sublists and comments."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from afo_cli.decks.reading.formats.notations import records_in
from afo_cli.decks.reading.formats.records import read_records
from afo_cli.decks.reading.formats.text import TextReader, lines_of
from afo_cli.decks.reading.formats.wrapping import unwrapped
from afo_cli.decks.reading.lines.exported import leading_count
from afo_cli.decks.reading.lines.keys import entries_named, read_key, with_a_colon
from afo_cli.decks.reading.lines.markup import without_bullet, without_markup
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import FLAT, Outline, perhaps_a_card
from afo_cli.decks.reading.words import heading_role, usual_role
from afo_cli.errors import BadInput

MAX_LINES = 10_000
_RULES = ["fence", "hr", "list", "html_block", "heading", "lheading"]
_NOTATIONS = ("", "json", "jsonl", "yaml", "yml", "toml")
_LINES_A_FENCE = 10  # odd lines, which take as long as it does
_NESTING = 8
_FRONT_MATTER = ("---", "+++")


class Block(NamedTuple):
    kind: Literal["heading", "fence", "comment", "item with sublist"]
    start: int
    end: int
    words: str = ""
    level: int = 0


def read_markdown(text: str, lookup: Lookup) -> Outline:
    lines = lines_of(text)
    if len(lines) > MAX_LINES:
        raise BadInput(f"more than the limit of {MAX_LINES:,} lines of Markdown")
    reader = TextReader(mended := unwrapped(lines, lookup), lookup)
    reader.outline.is_document = True
    reader.step = 1
    _Document(reader, list(_blocks(mended))).read(0, len(lines))
    return reader.outline


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Yields only what the lines alone do not show. Every line outside these is read as in any list."""
    parser = MarkdownIt("zero", {"html": True, "maxNesting": _NESTING}).enable(_RULES).disable("inline")
    top = lines.index(lines[0], 1) + 1 if lines[0] in _FRONT_MATTER and lines[0] in lines[1:] else 0
    if top:
        yield Block("fence", 0, top)
    tokens = parser.parse("\n" * top + "\n".join(lines[top:]))
    for place in range(len(tokens)):
        if block := _block_at(tokens[place : place + 5], lines):
            yield block


def _block_at(tokens: list[Token], lines: list[str]) -> Block | None:
    token = tokens[0]
    start, end = token.map or (0, 0)
    if token.type == "heading_open":
        # A rule under a run of cards makes no heading of them.
        if end - start > 2 or lines[start][:1].isdecimal():
            return None
        return Block("heading", start, end, without_markup(tokens[1].content), level=int(token.tag[1]))
    if token.type == "fence":
        return Block("fence", start, end, token.info.strip().lower())
    if token.type == "html_block" and token.content.lstrip().startswith("<!--"):
        # What follows it on its last line is read.
        return Block("comment", start, end if lines[end - 1].rstrip().endswith("-->") else end - 1)
    has_sublist = tokens[-1].type.endswith("list_open") and tokens[-1].level > token.level
    if token.type == "list_item_open" and has_sublist:
        return Block("item with sublist", start, end, level=FLAT + 1 + token.level)
    return None


class _Document:
    def __init__(self, reader: TextReader, blocks: list[Block]) -> None:
        self._reader, self._outline, self._lookup = reader, reader.outline, reader.lookup
        self._blocks = blocks[::-1]

    def read(self, start: int, end: int) -> None:
        while self._blocks and self._blocks[-1].start < end:
            block = self._blocks.pop()
            if block.start < start:
                continue
            self._reader.read(start, block.start)
            start = block.end
            if block.kind == "heading":
                self._heading(block.start + 1, block.words, block.level)
            elif block.kind == "fence":
                self._fence(block)
            elif block.kind == "item with sublist":
                self._sublist(block)
        self._reader.read(start, end)

    def _heading(self, number: int, words: str, level: int) -> None:
        outline, above = self._outline, self._outline.part.heading
        role = "own" if self._names_commanders(number, words, level) else heading_role(words)
        if self._is_title(words, level):
            outline.title, outline.title_line, role = words, number, "own"
        part = self._reader.open(number, words, role, level)
        first = read_cards(without_bullet(words), self._lookup, number, "main")[0]
        if not first.is_a_card or usual_role(words) or number == outline.title_line:
            return
        if above.zone == "commander" and level > above.level:
            outline.hints.append(first.entry(number, "commander"))
        elif leading_count(words)[0]:
            first.add_to(part, number)
        else:
            part.doubts.append(perhaps_a_card(first.entry(number, "main")))

    def _names_commanders(self, number: int, words: str, level: int) -> bool:
        """Reads a heading such as `Commander: Name`, and tells whether it was one."""
        key, _, value = (with_a_colon(words, self._lookup) or words).partition(":")
        leaders = entries_named(value.strip(), "commander", self._lookup, number) if value else []
        if usual_role(key) != "commander" or not leaders or not all(entry.card for entry in leaders):
            return False
        above = self._outline.part.heading
        if above.is_aside and above.level < level:
            self._outline.hints += leaders
        else:
            self._outline.named += leaders
        return True

    def _is_title(self, words: str, level: int) -> bool:
        """Tells whether this is the first heading, and is above all others or says nothing of its cards."""
        if usual_role(words) or not self._reader.is_at_the_top:
            return False
        others = [block.level for block in self._blocks if block.kind == "heading"]
        return level < min(others, default=FLAT) or heading_role(words) == "own"

    def _fence(self, block: Block) -> None:
        around = self._outline.part.heading
        self._outline.resume(around, is_block=True)
        lines = self._outline.source[block.start + 1 : block.end]
        inside = "\n".join([line for line in lines if not line.startswith(("```", "~~~", "---", "+++"))])
        self._lookup.spend(_LINES_A_FENCE + len(inside) // 100)
        if block.words in _NOTATIONS and (records := records_in(inside)):
            read_records(records, self._outline, self._lookup, around.level)
        else:
            self._reader.read(block.start + 1, block.end)
        self._outline.resume(around)

    def _sublist(self, block: Block) -> None:
        """Reads a sublist as remarks if it stands under a card, and else as the cards under a heading."""
        number = block.start + 1
        words = without_markup(without_bullet(self._reader.lines[block.start]))
        first = read_cards(words, self._lookup, number, self._outline.part.zone)[0]
        below = [without_markup(without_bullet(line)) for line in self._reader.lines[number : block.end]]
        counted = (name for count, name in map(leading_count, below) if count)
        if first.is_a_card and not any(map(self._lookup.card, counted)):
            self._reader.read(block.start, number)
            self._outline.part.text |= {place: line for place, line in enumerate(below, number + 1) if line}
        elif first.card or first.copies is not None:
            self.read(block.start, block.end)
        elif read_key(number, words, self._outline, self._lookup):
            self.read(number, block.end)
        else:
            around = self._outline.part.heading
            self._reader.open(number, words.rstrip(":"), heading_role(words), block.level)
            self.read(number, block.end)
            self._outline.resume(around)
