"""Looks in the places where exporters put a commander that they do not mark."""

from functools import cached_property

from afo_cli.cards.names import letters, name_key
from afo_cli.decks.deck import DeckEntry, total
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import are_a_pair
from afo_cli.decks.reading.commander.lineup import Lineup, same_card
from afo_cli.decks.reading.outline import BOARDS, Outline

_SORTED_SHARE = 0.8
_LONG_LIST = 20  # lines, which are not sorted by chance


class Places:
    def __init__(
        self, main: list[DeckEntry], sideboard: list[DeckEntry], outline: Outline, lineups: Lineups
    ) -> None:
        self._main, self._outline, self._lineups = main, outline, lineups
        self._parts = [part for part in outline.parts if part.entries and not part.heading.is_aside]
        self._sideboard = sideboard
        self._first_part = next((part for part in self._parts if main and main[0] in part.entries), None)
        # The first creature is no commander for being first.
        is_by_type = self._first_part and self._first_part.heading.is_a_category
        self._is_ordered = outline.is_ordered and len(main) > 1 and not is_by_type

    def set_apart(self) -> list[Lineup]:
        """Returns those in a block of their own, or ahead of a sorted list."""
        lists = [part for part in self._parts if part.zone == "main"]
        longest = sorted(lists, key=lambda part: len(part.entries))[-1:]
        # Moxfield writes the commander after the sideboard.
        boards = [part for part in self._parts if part.zone in BOARDS][:3]
        parts = dict.fromkeys(longest + lists[-1:] + boards)
        blocks = [part.entries[part.gaps[-1] :] for part in parts if part.gaps]
        if self._is_ordered:
            blocks += [self._first_block(), self._ahead_of_a_sorted_list()]
        return [lineup for block in blocks for lineup in self._of_a_block(block)]

    def in_the_sideboard(self) -> list[Lineup]:
        """Returns those who are the whole of a small sideboard."""
        return self._of_a_block(self._sideboard)

    def at_the_ends(self) -> list[Lineup]:
        """Returns those on the first and the last line, unless the alphabet put them there."""
        found = []
        for step in (1, -1) if self._is_ordered else ():
            end = self._at_the_start(self._main[::step])
            if any(map(self._lineups.leads, end)) and not self._is_in_order(len(end), step):
                found.append(Lineup(end[::step], "place", []))
        return found

    def _of_a_block(self, block: list[DeckEntry]) -> list[Lineup]:
        """Returns the lineups of a block that is one or two commanders, perhaps with their companion."""
        if not 0 < len(block) <= 3 or total(block) != len(block):
            return []
        companions = [entry for entry in block if entry.card and entry.card.companion and len(block) > 1][-1:]
        # A block outside the deck may only point at a card that the deck lists too.
        leaders = [self._as_listed(entry) for entry in block if entry not in companions]
        return [Lineup(commanders, "place", companions) for commanders in self._choices(leaders)]

    def _as_listed(self, entry: DeckEntry) -> DeckEntry:
        return entry if entry in self._main else same_card(entry, self._main) or entry

    def _choices(self, leaders: list[DeckEntry]) -> list[list[DeckEntry]]:
        """Returns these cards if they may lead, and each alone too if they are two that do not pair."""
        cards = [entry for entry in leaders if entry.card or not entry.counted]
        if are_a_pair(cards):
            return [leaders]
        if len(cards) > 2 or not all(map(self._lineups.leads, cards)):
            return []
        if len(cards) < 2:
            return [leaders]
        return [cards[:1], cards[1:], leaders] if cards[0].zone == "main" else [cards[:1], cards[1:]]

    def _first_block(self) -> list[DeckEntry]:
        """Returns the lines above the first blank line, or above the first heading."""
        part = self._first_part
        if not part or part.entries[0].line is None:
            return []
        if part.gaps:
            return part.entries[: part.gaps[0]]
        has_no_heading = part.heading.line in (None, self._outline.title_line) and part.heading.role != "main"
        return part.entries if has_no_heading and len(self._parts) > 1 else []

    def _ahead_of_a_sorted_list(self) -> list[DeckEntry]:
        start = self._at_the_start(self._main)
        is_long = len(self._main) >= _LONG_LIST
        return start if is_long and self._direction and not self._is_in_order(len(start), 1) else []

    def _at_the_start(self, entries: list[DeckEntry]) -> list[DeckEntry]:
        """Returns the first entry, with the second if the two may pair and the first cannot do without."""
        first, second = entries[:2]
        if are_a_pair([first, second]):
            is_second_sorted = self._direction and _in_order(*self._keys[1:3]) and first is self._main[0]
            can_lead_alone = self._lineups.leads(first) and not self._lineups.strays([first])
            return [first] if len(entries) > 2 and is_second_sorted and can_lead_alone else [first, second]
        return [first, second] if first.card and first.card.pairings and not second.card else [first]

    @cached_property
    def _keys(self) -> list[str]:
        return [name_key(entry.full_name) for entry in self._main] + ["~"]

    @cached_property
    def _direction(self) -> int:
        """Returns 1 for a list that is sorted by name, -1 for one that is sorted backwards, and else 0."""
        keys = self._keys[1:-2]
        # Lines far apart tell a sorted list from one that is alphabetical only within each type or cost.
        pairs = [pair for gap in (1, len(keys) // 3 + 1) for pair in zip(keys, keys[gap:], strict=False)]
        for direction in (1, -1):
            if sum([_in_order(*pair[::direction]) for pair in pairs]) >= _SORTED_SHARE * len(pairs):
                return direction
        return 0

    def _is_in_order(self, count: int, step: int) -> bool:
        """Tells whether so many first lines, or for step -1 last lines, are where sorting puts them."""
        keys = self._keys[:-1][::step][: count + 2]
        order = self._direction * step
        # The neighbour may be out of its place too, so each is held against the two that follow it.
        pairs = [(keys[place], after) for place in range(count) for after in keys[place + 1 : place + 3]]
        return bool(order) and all(_in_order(*pair[::order]) for pair in pairs)


def _in_order(first: str, second: str) -> bool:
    """Tells whether two names are sorted. Exporters differ on whether punctuation counts."""
    return first <= second or letters(first) <= letters(second)
