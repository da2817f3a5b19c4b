"""Reads a line that is not plainly a card: as a comment, a key, a heading, prose, or a card after all."""

import re

from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.lines.card_line import CardLine
from afo_cli.decks.reading.lines.exported import leading_count
from afo_cli.decks.reading.lines.headings import (
    cards_follow,
    count_follows,
    is_short,
    likely_role,
    list_follows,
    sure_role,
)
from afo_cli.decks.reading.lines.keys import entries_named, read_key, read_keys
from afo_cli.decks.reading.lines.markup import EMPHASES, without_bullet, without_markup
from afo_cli.decks.reading.lines.numbers import count_from
from afo_cli.decks.reading.lines.prose import is_prose
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lines.text_lines import TextLines
from afo_cli.decks.reading.lookup import is_name_like
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, perhaps_a_card
from afo_cli.decks.reading.words import HeadingRole, exact_role, heading_role, usual_role

_ORNAMENTS = " \t/#*_=-~[]:`<!>"
_COMMENTS = ("//", "#", "==", "--", "<!--")
_KEY_OR_ASIDE = r"[^(]*: [a-z\d]|\S+: |\(.*\)$"


class OddLines:
    def __init__(self, text: TextLines) -> None:
        self._text, self._outline, self._lookup = text, text.outline, text.lookup
        self._is_first = True

    def read(self, number: int) -> None:
        whole = self._text.lines[number - 1]
        item = without_bullet(whole)
        count_from(leading_count(item)[0], number)  # refuses an absurd one
        line = without_markup(item)
        if not any(map(str.isalnum, line)) or item.startswith(("```", "~~~")):
            self._text.after_break |= line.startswith(("---", "===", "___"))
        elif self._is_comment(item, line, is_item=item != whole):
            self._comment(number, line)
        elif line.startswith("[!") and not usual_role(line.partition(" ")[2]):  # a callout's title
            self._prose(number, line)
        elif not self._key(number, line):
            self._card_or_not(number, line, item != whole, self._is_emphasised(number, item))
        self._is_first = False

    def _is_emphasised(self, number: int, item: str) -> bool:
        """Tells whether the line is bold, or is in italics above a list."""
        if item.startswith(EMPHASES):
            return True
        return item[0] in "_*" and (list_follows(self._text, number) or list_follows(self._text, number + 1))

    def _is_comment(self, item: str, line: str, is_item: bool) -> bool:
        """Tells whether the line is a comment, or a section in square brackets as Forge writes them."""
        if line[0] + line[-1] == "[]" and "]" not in line[:-1] and not is_item:
            return not (" " in line and self._lookup.card(line[1:-1]))
        return item.startswith(_COMMENTS) and not line[0].isdecimal()

    def _comment(self, number: int, line: str) -> None:
        outline, words = self._outline, line.strip(_ORNAMENTS)
        if read_key(number, words, outline, self._lookup, in_comment=True):
            return
        if line.lower() == "[general]":  # Forge's holds the format, not a commander
            self._text.open(number, words, "metadata")
        elif words == "Maybe" and "from deckstats.net" in outline.title:  # whose board is called Maybeboard
            self._text.open(number, words, "own")
        elif role := usual_role(words):
            self._text.open(number, words, role)
        elif self._text.is_at_the_top:
            if not outline.title and not words.startswith("http"):
                outline.title, outline.title_line = words, number
        elif (line[0] == "[" or self._may_start_a_part()) and not leading_count(words)[0]:
            role = heading_role(words) if is_short(words.partition("(")[0]) else "own"
            self._text.open(number, words, role)

    def _may_start_a_part(self) -> bool:
        """Tells whether a comment stands where a heading would: after a break, or after cards set apart."""
        part = self._outline.part
        ends_an_aside = bool(part.entries) and (part.zone != "main" or part.heading.is_aside)
        return ends_an_aside or (self._text.after_break and part.zone not in ABOVE_THE_DECK)

    def _key(self, number: int, line: str) -> bool:
        """Reads the line if it has a key, or is what is left of Arena's About or Forge's [metadata]."""
        key, _, value = line.partition(":")
        if (value := value.strip()) and not value.isdecimal() and exact_role(key) == "sideboard":
            self._outline.sideboard_leads |= " [" in value[:4] and ":" in value.partition("]")[0]  # XMage
            self._add(number, read_cards(value, self._lookup, number, "sideboard"), "sideboard")
            return True
        if read_keys(number, line, self._outline, self._lookup):
            return True
        in_metadata = self._outline.part.heading.role == "metadata" and not self._text.after_break
        if not in_metadata or leading_count(line)[0] or usual_role(line):
            return False
        self._outline.title = self._outline.title or line.removeprefix("Name ")
        return True

    def _card_or_not(self, number: int, line: str, is_item: bool, is_emphasised: bool) -> None:
        text = self._text
        cards = read_cards(line, self._lookup, number, self._outline.part.zone)
        first = cards[0]
        if is_item:
            role = usual_role(line) if not first.is_a_card and cards_follow(text, number) else None
        else:
            role = sure_role(text, number, line, first, is_emphasised) if len(cards) == 1 else None
        if role:
            self._heading(number, line, role, first)
        elif is_prose(text, number, line, cards, is_item):
            self._prose(number, line)
        elif len(cards) > 1 or first.is_a_card or first.copies is not None:
            self._add(number, cards)
        else:
            self._unknown(number, line, first, is_item)

    def _heading(self, number: int, line: str, role: HeadingRole, read: CardLine) -> None:
        part = self._text.open(number, line.strip(_ORNAMENTS), role)
        if read.is_a_card and not read.copies and not (read.card and read.card.leads):
            is_odd = " " in read.name and not usual_role(line) and line == f"{read.name}:"
            doubt = perhaps_a_card(read.entry(number, "main"), "unsure" if is_odd else "likely out")
            part.doubts.append(doubt)

    def _prose(self, number: int, line: str) -> None:
        """Passes a line over. Under `Commander`, a sentence that opens with one names it."""
        part = self._outline.part
        if part.zone == "commander" and not part.entries and not part.text:
            card = self._lookup.opening_card(line)
            if card and card.leads:
                self._outline.hints += entries_named(card.name, "commander", self._lookup, number)
        part.text[number] = line

    def _unknown(self, number: int, line: str, first: CardLine, is_item: bool) -> None:
        """Reads a line that has no count, and does not begin with a card."""
        text = self._text
        if self._is_first and text.is_at_the_top and not (is_item or self._lookup.is_misspelt(first.name)):
            self._outline.title, self._outline.title_line = line, number
            if text.below(number) and not count_follows(text, number):
                self._outline.part.doubts.append(perhaps_a_card(first.entry(number, "main")))
        elif not is_name_like(first.name) or re.match(_KEY_OR_ASIDE, line):
            self._prose(number, line)
        elif is_item or first.zone or text.follows_a_card or text.awaits_commander:
            self._add(number, [first])
        else:
            self._name_at_the_start_of_a_block(number, line, first)

    def _name_at_the_start_of_a_block(self, number: int, line: str, first: CardLine) -> None:
        text, part, is_document = self._text, self._outline.part, self._outline.is_document
        is_under_heading = part.heading.words and not (part.entries or part.text or is_document)
        if role := likely_role(text, number, line):
            part = text.open(number, line, role)
        elif is_under_heading or is_name_like(text.below(number)) or self._lookup.is_misspelt(first.name):
            self._add(number, [first])
            return
        else:
            part.text[number] = line
        if role in ("own", None) and not is_document and not list_follows(text, number):
            part.doubts.append(perhaps_a_card(first.entry(number, "main")))

    def _add(self, number: int, cards: list[CardLine], zone: Zone | None = None) -> None:
        part, named = self._outline.part, self._outline.named
        self._text.before_a_card()
        # The line below `Commander: Name`, with a blank line after it, may be the second commander.
        is_below_the_key = named and named[-1].line == number - 1 and not part.entries
        if is_below_the_key and not self._text.below(number) and part.zone == "main":
            zone = zone or "partner"
        for card in cards:
            card.add_to(part, number, zone)
            if card.is_figure:
                self._outline.figures.add(number)
