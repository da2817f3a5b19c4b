"""Tells what the columns of a table hold, by their headers or else by their cells."""

import re
from collections import Counter

from afo_cli.cards.card import Card
from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.choice.size import cards_short, is_most_of_a_deck
from afo_cli.decks.reading.lines.exported import bare_name, leading_count
from afo_cli.decks.reading.lines.numbers import Numbers, digits_in, kind_of_numbers
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup, is_name_like
from afo_cli.decks.reading.words import (
    BOARD_WORDS,
    meaning_of,
    meanings,
    usual_role,
    word_key,
    zone_of_board,
    zone_of_categories,
    zone_of_flag,
)
from afo_cli.errors import BadInput

Row = tuple[int, list[str]]  # its line, and its cells

MAX_COLUMNS = 200
_SAMPLE = 120  # rows, from which a column is told
_KINDS_OF_COPIES = "foils?|non|etched|extras?|more|reg|regular|normal|proxy|proxies|main|of"
_YES_OR_NO = ("foil", "nonfoil", "etched", "proxy", "main")


def _holds(key: str) -> str | None:
    """Returns what a column with this header holds: `name`, `count`, `number`, `board`, `flag` or `other`."""
    is_a_flag = key in meanings("yes") or key in meanings("no")
    return meanings("column").get(key) or ("flag" if is_a_flag else None if key else "number")


def is_header(cells: list[str]) -> bool:
    """Tells whether a row heads a column of names and another known one. `Name;Goblins` does not."""
    held = [_holds(word_key(cell)) for cell in cells[:MAX_COLUMNS] if cell.strip()]
    return "name" in held and len(held) - held.count(None) > 1


def card_in(cell: str, lookup: Lookup) -> Card | None:
    name = bare_name(leading_count(cell.strip()[:LONGEST_NAME])[1].partition(" · ")[0])
    return lookup.card(name) if name and not name[0].isdecimal() else None


def _zone_in(cell: str, key: str) -> Zone | None:
    if _holds(key) == "flag":
        return zone_of_flag(key, cell)
    return zone_of_board(cell) if key in BOARD_WORDS else zone_of_categories(cell[:LONGEST_NAME].split(","))


class Columns:
    """Holds the columns of one table, each of which is known by its place."""

    def __init__(self, header: list[str], rows: list[Row], lookup: Lookup) -> None:
        self.width = len(header) or max([len(cells) for _, cells in rows], default=0)
        if self.width > MAX_COLUMNS:
            raise BadInput(f"the table has more than the limit of {MAX_COLUMNS} columns")
        self.header = [cell.strip() for cell in header] or [""] * self.width
        self.rows = rows
        self.keys = list(map(word_key, self.header))
        self._lookup = lookup

    def cells(self, place: int, most: int | None = None) -> list[str]:
        return [cells[place].strip() if place < len(cells) else "" for _, cells in self.rows[:most]]

    def holding(self, *kinds: str | None) -> list[int]:
        """Returns the columns whose headers say that they hold one of these kinds, the best header first."""
        ranks = {word: rank for rank, word in enumerate(meanings("column"))}
        places = [place for place, key in enumerate(self.keys) if _holds(key) in kinds]
        return sorted(places, key=lambda place: ranks.get(self.keys[place], 0))

    def is_numbers(self, place: int) -> bool:
        cells = [cell for cell in self.cells(place) if cell] if 0 <= place < self.width else []
        return bool(cells) and sum([bool(digits_in(cell)) for cell in cells]) >= 0.8 * len(cells)

    def of_names(self) -> list[int]:
        """Returns the columns of card names."""
        headed = self.holding("name")
        best = max(headed, key=self._share_of_cards, default=None)
        if best is not None and (self._share_of_cards(best) > 0.5 or self._is_names(best)):
            return [place for place in headed if self.keys[place] == self.keys[best]]
        if len(self.rows) < 2 and not any(map(self.is_numbers, range(self.width))):
            return []
        sets = self.holding("other")  # which may be named like cards
        others = [place for place in range(self.width) if place not in sets]
        return [place for place in others if self._share_of_cards(place) > 0.5]

    def _is_names(self, place: int) -> bool:
        """Tells whether most cells are written like names, as the cards that the data lacks are."""
        cells = [cell for cell in self.cells(place, _SAMPLE) if cell and not cell[0].isdecimal()]
        return 2 * sum([is_name_like(bare_name(cell)) and cell.count(",") < 2 for cell in cells]) > len(cells)

    def _share_of_cards(self, place: int) -> float:
        """Returns the share of cards among its different cells, since a job may be named like a card."""
        cells = {cell for cell in self.cells(place, _SAMPLE) if cell and not usual_role(cell)}
        return len([cell for cell in cells if card_in(cell, self._lookup)]) / len(cells) if cells else 0

    def of_counts(self, names: list[str]) -> tuple[int | None, list[int]]:
        """Returns the column of counts, and the others that may be it or add to it."""
        if headed := self.holding("count"):
            return headed[0], self._more_counts(headed[0])
        cards = [card_in(name, self._lookup) for name in names]
        places = filter(self.is_numbers, self.holding("number", None))
        kinds = {place: self._kind_of_numbers(place, cards) for place in places}
        if len(counts := [place for place in kinds if kinds[place] == "counts"]) == 1:
            return counts[0], self._more_counts(counts[0])
        return None, [place for place in kinds if kinds[place] in ("counts", "unclear")]

    def _kind_of_numbers(self, place: int, cards: list[Card | None]) -> Numbers:
        rows = zip(map(digits_in, self.cells(place)), cards, strict=True)
        filled = [(int(digits[:9]), card) for digits, card in rows if digits]
        numbers = [number for number, _ in filled]
        if set(numbers) <= {1} or 2 * numbers.count(0) > len(numbers):
            return "other figures"
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))) and len(numbers) > 1:
            return "row numbers"
        kind = kind_of_numbers(numbers, [card for _, card in filled])
        # A row for each card of a whole deck needs no counts, so these may be how many are owned.
        may_be_owned = not cards_short(len(numbers)) and not _holds(self.keys[place])
        return "unclear" if kind == "counts" and may_be_owned else kind

    def _more_counts(self, counts: int) -> list[int]:
        """Returns the columns such as `Foil Qty` that may add to the counts, unless those are a total."""
        words = "|".join([word for word, holds in meanings("column").items() if holds == "count"])
        pattern = f"(?:{words}|{_KINDS_OF_COPIES}){{1,3}}"
        if "total" in self.keys[counts]:
            return []
        others = [place for place, key in enumerate(self.keys) if re.fullmatch(pattern, key)]
        given = list(map(digits_in, self.cells(counts)))
        found = []
        for place in filter(self.is_numbers, others):
            numbers = list(map(digits_in, self.cells(place)))
            nothing = {"", "0", "1"} if self.keys[place] in _YES_OR_NO else {"", "0"}
            found += [place] if numbers != given and not set(numbers) <= nothing else []
        return found

    def names_several_decks(self) -> bool:
        places = [place for place, key in enumerate(self.keys) if key in ("deck", "deckname")]
        rows = Counter(self.cells(places[0]) if places else [])
        return len([name for name, count in rows.items() if name and is_most_of_a_deck(count)]) > 1

    def strays(self, names: int) -> list[tuple[int, Card]]:
        """Returns the cards in a column with no header or on a row with no name, each with its line."""
        unheaded = [place for place, words in enumerate(self.header) if not words and any(self.header)]
        found = []
        for number, cells in self.rows:
            is_named = names < len(cells) and cells[names].strip()
            odd = [cells[place] for place in unheaded if names != place < len(cells)] if is_named else cells
            found += [(number, card) for cell in odd if " " in cell and (card := card_in(cell, self._lookup))]
        return found

    def zones(self) -> list[Zone | None]:
        """Returns the zone that each row states, by a flag or in a column of boards or categories."""
        zones: list[Zone | None] = [None] * len(self.rows)
        for place in self.holding("flag", "board"):
            for row, cell in enumerate(self.cells(place)):
                if zones[row] in (None, "main"):
                    zones[row] = _zone_in(cell, self.keys[place]) or zones[row]
        return zones

    def notes(self) -> list[str]:
        """Returns each row's note that begins by naming a zone, from a column whose header says nothing."""
        notes = [""] * len(self.rows)
        for place in self.holding("number", None):
            cells = [cell.partition("{")[0] for cell in self.cells(place)]
            zones = [meaning_of(cell, "note") or meaning_of(cell.partition(" ")[0], "note") for cell in cells]
            if zones.count("commander") <= 2:  # a column of formats or of sets says Commander on many rows
                notes = [cell if zone else note for cell, zone, note in zip(cells, zones, notes, strict=True)]
        return notes
