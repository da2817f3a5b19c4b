"""Tells which entries of one list could lead it, alone or in a pair."""

from itertools import combinations

from afo_cli.decks.deck import DeckEntry, known
from afo_cli.decks.identity import color_fit
from afo_cli.decks.pairs import are_a_pair, can_lead, is_background

_MOST_CANDIDATES = 120  # a longer list is a collection, and its pairs are too many to try


class Lineups:
    def __init__(self, entries: list[DeckEntry], classic: bool) -> None:
        self._cards = known(entries)
        self._copies = {entry.card.name: entry.copies for entry in entries if entry.card}
        self._classic = classic

    def leads(self, entry: DeckEntry) -> bool:
        card = entry.card
        return bool(card and can_lead(card, self._classic) and card.is_playable and entry.copies == 1)

    def strays(self, leaders: list[DeckEntry]) -> int:
        """Counts the cards outside their colours. Under an unknown commander, none can be shown to be."""
        if not all(entry.card for entry in leaders):
            return 0
        return sum([self._copies[card.name] for card in color_fit(known(leaders), self._cards).strays])

    def among(self, entries: list[DeckEntry], any_pair: bool = False) -> list[list[DeckEntry]]:
        """Returns each card that could lead, then each pair in which both are needed, or else any pair."""
        entries = list({entry.card.name: entry for entry in entries if entry.card}.values())
        singles = [entry for entry in entries if self.leads(entry)][:_MOST_CANDIDATES]
        backgrounds = [entry for entry in entries if entry.card and is_background(entry.card)]
        pairs = [] if self._classic else self._pairs(singles + backgrounds, any_pair)
        return [[entry] for entry in singles] + pairs

    def _pairs(self, entries: list[DeckEntry], any_pair: bool) -> list[list[DeckEntry]]:
        halves = [entry for entry in dict.fromkeys(entries) if any_pair or self.strays([entry])]
        return [list(pair) for pair in combinations(halves, 2) if are_a_pair(pair)]
