"""Tells a heading that nothing marks as one, by its words and by what is written below it."""

import re
from itertools import accumulate, takewhile

from afo_cli.decks.deck import is_basic
from afo_cli.decks.reading.lines.card_line import CardLine
from afo_cli.decks.reading.lines.exported import leading_count
from afo_cli.decks.reading.lines.markup import without_bullet, without_markup
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lines.text_lines import TextLines
from afo_cli.decks.reading.words import HeadingRole, heading_role, is_job, usual_role

_MOST_WORDS = 6
_MOST_WORDS_FOR_NOTES = 3


def is_short(words: str) -> bool:
    return len(words.split(maxsplit=_MOST_WORDS)) <= _MOST_WORDS


def count_follows(text: TextLines, number: int) -> bool:
    return bool(leading_count(without_bullet(text.below(number)))[0])


def list_follows(text: TextLines, number: int) -> bool:
    """Tells whether the next line has a count or a bullet, or is a table's."""
    line = text.below(number)
    return line.startswith("|") or without_bullet(line) != line or count_follows(text, number)


def cards_follow(text: TextLines, number: int) -> bool:
    below = text.below(number) or text.below(number + 1)
    cards = read_cards(without_markup(without_bullet(below)), text.lookup, number, "main") if below else []
    return below.startswith("|") or any(card.card for card in cards)


def sure_role(
    text: TextLines, number: int, line: str, read: CardLine, is_emphasised: bool
) -> HeadingRole | None:
    """Returns the role of a line with no bullet, if it is a heading. `read` is what it would be as a card."""
    if read.is_a_card:
        return _role_of_a_card(text, number, line, read, is_emphasised)
    if line.endswith(":"):
        return heading_role(line) if is_short(line) or text.outline.part.zone == "main" else None
    if role := usual_role(line):
        return _unless_a_figure(text, number, role, read)
    if leading_count(line)[0] or text.awaits_commander:
        return None
    is_bold = is_emphasised and is_short(line) and ":" not in line and not text.is_at_the_top
    return heading_role(line) if is_bold or _heads_so_many(text, number, line) else None


def _unless_a_figure(text: TextLines, number: int, role: HeadingRole, read: CardLine) -> HeadingRole | None:
    """Returns the role, but None for a line such as `Lands: 36` among the figures of some notes."""
    if role == "main" and read.copies:  # a total such as "100 cards" does not head the main deck
        role = "category"
    is_a_figure = role == "category" and text.outline.part.heading.is_aside and not cards_follow(text, number)
    return None if is_a_figure else role


def _role_of_a_card(
    text: TextLines, number: int, line: str, read: CardLine, is_emphasised: bool
) -> HeadingRole | None:
    """Returns a role for a card's name such as Sacrifice or Library, if it stands as a heading does."""
    if leading_count(line)[0] or read.is_remarked or is_basic(read.entry(number, "main")):
        return None
    if line.endswith(":") or ((read.copies or 0) > 1 and _heads_so_many(text, number, line)):
        return heading_role(line)
    if text.awaits_commander or (text.follows_a_card and not text.outline.part.entries[-1].counted):
        return None
    return _role_by_place(text, number, line, is_emphasised or is_job(read.name))


def _role_by_place(text: TextLines, number: int, line: str, stands_out: bool) -> HeadingRole | None:
    """Returns a role for a card's name that stands above a list, or that follows no card."""
    if list_follows(text, number):
        is_like_a_heading = stands_out or _heads_so_many(text, number, line)
        return usual_role(line) or ("own" if text.after_break and is_like_a_heading else None)
    return None if text.follows_a_card else usual_role(line)


def likely_role(text: TextLines, number: int, line: str) -> HeadingRole | None:
    """Returns the role of words that begin a block, though they could be a card that the data lacks."""
    if line.startswith(("+", "-")):  # a change, as in `+1 Sol Ring`
        return None
    role = heading_role(line)
    is_brief = len(line.partition("(")[0].split()) <= _MOST_WORDS_FOR_NOTES
    may_head_names = text.below(number) and (role != "own" or _shows_headings(text))
    heads_notes = role in ("notes", "set aside") and text.after_break and is_brief
    if not ((may_head_names and cards_follow(text, number)) or heads_notes or list_follows(text, number)):
        return None
    return None if text.lookup.is_misspelt(line) and not usual_role(line) else role


def _shows_headings(text: TextLines) -> bool:
    """Tells whether the list so far is written so that a heading in the owner's words can be told."""
    part = text.outline.part
    if part.entries and part.entries[0].counted:
        return True
    # Among bare names, it takes every card's name and a heading above each block to tell one.
    return bool(part.heading.words) and not part.gaps and text.after_break and text.lookup.knows_every_card


def _heads_so_many(text: TextLines, number: int, line: str) -> bool:
    """Tells whether the line is like `Goblins (4)`, and just four cards follow it."""
    stated = re.search(r"[(:-] ?(\d\d?)(?: cards)?\)?$", line[-20:])
    if not stated or not (text.after_break or line.endswith(")")):
        return False
    block = takewhile(bool, text.lines[number : number + int(stated[1])])
    counts = [leading_count(without_bullet(below))[0][:3] for below in block]
    return int(stated[1]) in accumulate([int(count or 1) for count in counts])
