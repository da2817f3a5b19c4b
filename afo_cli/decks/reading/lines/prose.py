"""Tells a sentence about cards from a line that lists one."""

import re

from afo_cli.decks.reading.lines.card_line import CardLine
from afo_cli.decks.reading.lines.exported import leading_count
from afo_cli.decks.reading.lines.headings import count_follows
from afo_cli.decks.reading.lines.markup import EMPHASES, without_bullet
from afo_cli.decks.reading.lines.text_lines import TextLines
from afo_cli.decks.reading.lookup import is_name_like
from afo_cli.decks.reading.words import usual_role

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = rf"(?i)\d\d? (?:{_MONTHS})[a-z]*\.?,? \d{{4}}\b|(?:19|20)\d\d\b"


def is_prose(text: TextLines, number: int, line: str, cards: list[CardLine], is_item: bool) -> bool:
    """Tells whether the line is surely prose. One that has a real card with a count before it never is."""
    first = cards[0]
    if first.is_a_card and leading_count(line)[0]:
        return False
    if not is_item and _goes_on_from_above(text, number, first):
        return True
    if len(cards) > 1:
        return False
    if first.is_a_card:
        return _is_only_a_word(first) or _is_remark(text, number, line, first, is_item)
    return _is_sentence_or_figure(text, number, line, first)


def _goes_on_from_above(text: TextLines, number: int, first: CardLine) -> bool:
    """Tells whether the line carries on a paragraph or an item, or describes the card above it."""
    part, above, line = text.outline.part, text.lines[number - 2], text.lines[number - 1]
    if first.is_a_card and (first.copies or not first.is_remarked) and line[0] != '"':
        return False
    if text.outline.source[number - 1].startswith("  ") and without_bullet(above) != above:
        return True
    is_described = text.follows_a_card and above.startswith(EMPHASES) and not line.startswith(EMPHASES)
    return (is_described and not first.copies) or (text.outline.is_document and number - 1 in part.text)


def _is_only_a_word(first: CardLine) -> bool:
    """Tells whether the name is half of a split card, used as in `Turn 3: attack` or `Life: 40`."""
    assert first.card
    is_a_half = " " in first.card.name and first.name.isalpha() and not first.card.is_permanent
    return is_a_half and (first.is_remarked or first.is_figure or bool(first.unexplained))


def _is_remark(text: TextLines, number: int, line: str, first: CardLine, is_item: bool) -> bool:
    """Tells whether a line such as `Sol Ring: the best rock` or `A -> B` stands among no list of its like."""
    if first.copies is not None or first.zone or text.follows_a_card:
        return False
    if first.unexplained and any(sign in line for sign in ("->", "→", " + ")):
        return True
    if not first.is_remarked or is_item or text.awaits_commander:
        return False
    entries = text.outline.part.entries
    is_among_bare_names = bool(entries) and not entries[0].counted
    return not is_among_bare_names and (not text.below(number) or count_follows(text, number))


def _is_sentence_or_figure(text: TextLines, number: int, line: str, first: CardLine) -> bool:
    """Tells whether a line that begins with no card is a sentence, a date, a total or a curve's row."""
    key, _, value = line.partition(": ")
    is_a_sentence = line.endswith(".") and not is_name_like(first.name[:-1])
    if first.copies is None:
        return is_a_sentence or bool(usual_role(line))
    if (value and usual_role(key) == "category") or not any(map(str.isalpha, first.name)):
        return True
    is_amid_a_list = first.copies == 1 and count_follows(text, number)
    if text.follows_a_card and (is_amid_a_list or text.lookup.opening_card(first.name)):
        return False
    is_a_total = usual_role(" ".join(line.split(maxsplit=2)[:2])) == "main"  # "100 cards, bracket 3"
    return is_a_total or is_a_sentence or bool(usual_role(line) or re.match(_DATE, line))
