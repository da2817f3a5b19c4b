"""Who could lead a given set of cards, alone or in a pair."""

from itertools import combinations

from afo_cli.decks.deck import Entry, known
from afo_cli.decks.identity import fit
from afo_cli.decks.pairs import are_a_pair, can_lead, is_background

_MOST_CANDIDATES = 120  # a longer list is a collection, and its pairs are too many to try


class Lineups:
    def __init__(self, entries: list[Entry], classic: bool) -> None:
        self._cards = known(entries)
        self._copies = {entry.card.name: entry.copies for entry in entries if entry.card}
        self._classic = classic

    def leads(self, entry: Entry) -> bool:
        card = entry.card
        return bool(card and can_lead(card, self._classic) and card.is_playable and entry.copies == 1)

    def strays(self, leaders: list[Entry]) -> int:
        """Counts the cards outside their colours. Under an unknown commander, none can be shown to be."""
        if not all(entry.card for entry in leaders):
            return 0
        return sum([self._copies[card.name] for card in fit(known(leaders), self._cards).strays])

    def among(self, entries: list[Entry], any_pair: bool = False) -> list[list[Entry]]:
        """Returns each card that could lead, then each pair in which both are needed, or else any pair."""
        entries = list({entry.card.name: entry for entry in entries if entry.card}.values())
        singles = [entry for entry in entries if self.leads(entry)][:_MOST_CANDIDATES]
        backgrounds = [entry for entry in entries if entry.card and is_background(entry.card)]
        needy = [entry for entry in dict.fromkeys(singles + backgrounds) if any_pair or self.strays([entry])]
        pairs = [] if self._classic else [list(pair) for pair in combinations(needy, 2) if are_a_pair(pair)]
        return [[entry] for entry in singles] + pairs
