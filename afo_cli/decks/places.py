"""The places where exporters put a commander that they do not mark."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from afo_cli.cards.names import letters, name_key
from afo_cli.decks.deck import DECK_SIZE, Entry, total
from afo_cli.decks.decklist import MAIN, Decklist
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import is_background

_SORTED_SHARE = 0.8
_LONG_LIST = 20  # lines, which are not sorted by chance


class Place(NamedTuple):
    commanders: list[Entry]
    firm: bool  # not explained by chance: set apart, or out of an alphabetical list's order
    apart: bool = False  # in a block or board of its own, or ahead of a long sorted list
    companions: tuple[Entry, ...] = ()


def in_block(block: list[Entry], main: list[Entry], decklist: Decklist, lineups: Lineups) -> Place | None:
    """A sideboard or last block of the commanders, and perhaps their companion."""
    if not 0 < len(block) <= 3 or total(block) != len(block):
        return None
    rest = total(main) - total(entry for entry in block if entry.zone == MAIN)
    companions = tuple(entry for entry in block if entry.card and entry.card.companion)[-1:]
    if len(block) == 1 and rest < DECK_SIZE:
        companions = ()  # the companions can all be commanders too
    leaders = [entry for entry in block if entry not in companions]
    if not 0 < len(leaders) <= 2:
        return None
    completes = rest + len(leaders) == DECK_SIZE
    sure = lineups.pair(*leaders) if len(leaders) == 2 else lineups.leads(leaders[0])
    # An unknown name where the commander goes is a commander that the card data lacks.
    could = all(not entry.card or is_background(entry.card) or lineups.leads(entry) for entry in leaders)
    if sure or could + completes + decklist.sideboard_leads >= 2:
        return Place(leaders, firm=True, apart=True, companions=companions)
    return None


def at_the_ends(main: list[Entry], decklist: Decklist, lineups: Lineups) -> Iterator[Place]:
    """The first line or two, then the last."""
    keys = [name_key(entry.full_name) for entry in main]
    long, first_gap = len(keys) >= _LONG_LIST, decklist.gaps[:1]
    # Lines far apart tell a sorted list from one that is alphabetical only within each type or cost.
    forwards = not long or _is_sorted(keys, len(keys) // 3)
    backwards = not forwards and _is_sorted(keys[::-1], len(keys) // 3)
    in_order = [_in_order(*pair[:: -1 if backwards else 1]) for pair in pairwise(keys)]
    for step in (1, -1):
        lines, ordered, top = main[::step], in_order[::step], step == 1
        count = 2 if len(lines) > 1 and lineups.pair(lines[0], lines[1]) else 1
        alphabetical = sum(ordered[count:]) >= _SORTED_SHARE * len(ordered[count:])
        second_in_place = alphabetical and all(ordered[1:2]) and not (top and first_gap == [2])
        if count == 2 and second_in_place and lineups.leads(lines[0]) and not lineups.strays(lines[:1]):
            count = 1
        alone = top and (decklist.first_leads or first_gap == [count])
        out_of_order = not all(ordered[:count])
        apart = alone or (top and long and (forwards or backwards) and out_of_order)
        if any(map(lineups.leads, lines[:count])):
            if alone or out_of_order or not alphabetical:
                yield Place(lines[:count][::step], alone or (alphabetical and (forwards or backwards)), apart)
        elif apart and lines[0].counted and is_one_unknown_card(lines[0]):
            yield Place(lines[:1], firm=True)


def is_one_unknown_card(entry: Entry) -> bool:
    return not entry.card and entry.copies == 1


def _is_sorted(keys: list[str], distance: int) -> bool:
    pairs = list(zip(keys, keys[distance:], strict=False))
    return sum([_in_order(*pair) for pair in pairs]) >= _SORTED_SHARE * len(pairs)


def _in_order(first: str, second: str) -> bool:
    """Exporters differ on whether punctuation sorts."""
    return first <= second or letters(first) <= letters(second)
