"""Looks up the names of a list."""

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.decks.deck import Entry
from afo_cli.decks.decklist import Line
from afo_cli.decks.formats.card_line import other_spellings

_JOINERS = (" + ", " & ", " and ", " // ", " / ", ";")


class Lookup:
    """For one deck, whose notes it keeps."""

    def __init__(self, index: CardIndex) -> None:
        self._index = index
        self.notes: list[str] = []

    def names_a_card(self, name: str) -> bool:
        """Not a token: those are called Goblin, Treasure or Lands, as headings and titles are."""
        card = self._index.find(name) or self._index.find_loosely(name)
        return card is not None and not card.extra

    def entries(self, lines: list[Line]) -> list[Entry]:
        cards = self._index.find_all([line.name for line in lines])
        return [
            Entry(line.number, line.copies, line.name, card, line.zone, True)
            if card and line.copies is not None
            else self._entry(line, card)
            for line, card in zip(lines, cards, strict=True)
        ]

    def named(self, line: Line) -> list[Entry]:
        """One card, or the two of `A + B`."""
        if not self.names_a_card(line.name):
            for joiner in _JOINERS:
                names = [name.strip() for name in line.name.split(joiner)]
                if len(names) == 2 and any(map(self.names_a_card, names)):
                    return self.entries([Line(line.number, None, name, line.zone) for name in names])
        return self.entries([line])

    def _entry(self, line: Line, card: Card | None) -> Entry:
        card = card or self._spelt_otherwise(line)
        counted = line.copies is not None
        if card and card.extra and not counted:
            card = None
        return Entry(
            line.number, 1 if line.copies is None else line.copies, line.name, card, line.zone, counted
        )

    def _spelt_otherwise(self, line: Line) -> Card | None:
        spellings = list(dict.fromkeys(other_spellings(line.name, line.written)))
        if card := next(filter(None, self._index.find_all(spellings)), None):
            return card
        if card := self._index.find_loosely(line.name):
            self.notes.append(f"Read '{line.name}' as {card.name}.")
        return card
