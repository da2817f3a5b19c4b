"""Reads a line that may hold several cards: two commanders, columns, or names run together with commas."""

import re

from afo_cli.decks.deck import Zone
from afo_cli.decks.pairs import is_pair
from afo_cli.decks.reading.lines.card_line import CardLine, read_card, read_name
from afo_cli.decks.reading.lines.exported import bare_name, leading_count
from afo_cli.decks.reading.lookup import Lookup, is_name_like
from afo_cli.decks.reading.words import exact_role

_MOST_ON_A_LINE = 120
_CELLS_A_LINE = 4  # which take as long to read as one odd line
_COMMAS = r"[\t|;,](?![^()]{0,80}\))"  # outside brackets
_BEFORE_A_COUNT = r"(?<! )(?:[\t|;,·•]| (?= )| [\t|;,·•]) *(?=\d+[xX]?[ \t;]+\w)"
_COMMENT = r"(?: [—–-]|:) (?![^()]{0,80}\))"
_PAIR_JOINERS = (" + ", " & ", " and ", " // ", " / ", ";", " | ", ", ")


def read_cards(text: str, lookup: Lookup, line: int | None, zone: Zone) -> list[CardLine]:
    """Returns the cards of a line without its bullet, which is nearly always one."""
    read = read_card(text, lookup, line)
    if read.card and not read.unexplained and not read.is_remarked:
        return [read]
    if zone == "commander" and (read.copies or 1) == 1 and (both := _pair(leading_count(text)[1], lookup)):
        return [card._replace(copies=read.copies) for card in both]
    several = _in_columns(text, lookup, line) or _run_together(text, lookup, line)
    return several if several and (not read.card or several[0].card == read.card) else [read]


def _pair(text: str, lookup: Lookup) -> list[CardLine]:
    """Returns the two commanders of `A + B`, of whom one may be unknown."""
    for joiner in _PAIR_JOINERS:
        pieces = text.split(joiner, 4)
        for cut in range(1, len(pieces)):
            halves = [leading_count(joiner.join(half).strip())[1] for half in (pieces[:cut], pieces[cut:])]
            both = [read_name(half, lookup) for half in halves]
            if _are_two_commanders(both, joiner):
                return both
    return []


def _are_two_commanders(both: list[CardLine], joiner: str) -> bool:
    cards = [line.card for line in both if line.card and line.is_a_card]
    if len(cards) == 1:
        # A double-faced commander's back is no second one.
        may_pair = joiner == " + " or (joiner not in (", ", ";") and bool(cards[0].pairings))
        return may_pair and all(is_name_like(line.name) and not line.is_remarked for line in both)
    return len(set(cards)) == 2 and (not both[0].is_remarked or is_pair(*cards))


def _in_columns(text: str, lookup: Lookup, line: int | None) -> list[CardLine]:
    """Returns the cards of a line on which each has its count before it."""
    found = _cells(text, _BEFORE_A_COUNT, lookup, line) if leading_count(text)[0] else []
    are_names = all(not read.unexplained and (read.card or is_name_like(read.name)) for read in found)
    return found if are_names and sum([read.is_a_card for read in found]) > 1 else []


def _run_together(text: str, lookup: Lookup, line: int | None) -> list[CardLine]:
    """Returns the cards of `A, B and C` or `A · B`, which one comment may follow."""
    comment = re.search(_COMMENT, text)
    names = text[: comment.start()] if comment else text
    between = "[·•]" if re.search("[·•]", names) else _COMMAS
    found = _cells(text, between, lookup, line)
    before_comment = _cells(names, between, lookup, line) if comment else found
    if comment and not any(read.is_a_card for read in found[len(before_comment) :]):
        found = before_comment
    elif not before_comment:
        return []  # the other cards are in the comment on the first
    fewest = max(3 if leading_count(text)[0] else 2, len(found) * 2 // 3)
    return [read._replace(is_remarked=True) for read in found] if _are_cards(found, fewest) else []


def _are_cards(cells: list[CardLine], fewest: int) -> bool:
    """Tells whether so many of the cells are cards, and none of the others is a heading."""
    has_a_heading = any(exact_role(cell.name) for cell in cells if not cell.card)
    return sum([cell.is_a_card for cell in cells]) >= fewest and not has_a_heading


def _cells(text: str, between: str, lookup: Lookup, line: int | None) -> list[CardLine]:
    """Returns what each cell is as a card, if there are several."""
    cells = [cell.strip(" \t|;.").removeprefix("and ") for cell in re.split(between, text)]
    cells = [cell for cell in cells if cell]
    if not 1 < len(cells) <= _MOST_ON_A_LINE:
        return []
    lookup.spend(len(cells) // _CELLS_A_LINE)
    cells = [half for cell in cells for half in _parted_at_and(cell, lookup)]
    found: list[CardLine] = []
    while cells:
        # Names have commas of their own.
        size = next((size for size in (3, 2) if _is_one_name(cells[:size], lookup)), 1)
        found.append(read_card(", ".join(cells[:size]), lookup, line))
        del cells[:size]
    return found if len(found) > 1 else []


def _parted_at_and(cell: str, lookup: Lookup) -> list[str]:
    first, _, second = cell.partition(" and ")
    is_two = second[:1].isupper() and lookup.card(first) and not lookup.card(bare_name(cell))
    return [first, second] if is_two else [cell]


def _is_one_name(cells: list[str], lookup: Lookup) -> bool:
    start = leading_count(", ".join(cells[:-1]))[1]
    return bare_name(start) == start and bool(lookup.card(bare_name(f"{start}, {cells[-1]}")))
