"""Lists who may fairly lead a list that marks nobody, from the strongest sign to the weakest."""

from itertools import chain

from afo_cli.decks.deck import Deck, DeckEntry, known
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import are_a_pair
from afo_cli.decks.reading.choice.size import cards_short
from afo_cli.decks.reading.commander.lineup import Lineup, led_by, same_card, with_unknown_companion
from afo_cli.decks.reading.commander.places import Places
from afo_cli.decks.reading.commander.title import named_in_full, named_in_part
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import Outline

_FEW_STRAYS = 5  # so many off-colour cards may be mistakes; more say that the commander is another
_MOST_CANDIDATES = 12
_LONGEST_LIST = 500  # lines; a longer list is a collection, in which no commander is sought


class CommanderFinder:
    def __init__(self, leaderless: Deck, sideboard: list[DeckEntry], outline: Outline, classic: bool) -> None:
        self._leaderless, self._sideboard, self._outline = leaderless, sideboard, outline
        self._main = leaderless.cards
        self._lineups = Lineups(leaderless.with_companions, classic)

    def decks(self, hints: list[DeckEntry], title: str, lookup: Lookup) -> list[Deck]:
        """Returns a deck for each candidate of the strongest sign, and for any other that raises a doubt."""
        if len(self._main) > _LONGEST_LIST:
            return [self._leaderless]
        hinted = _hinted(hints)
        if hinted and same_card(hinted[0].commanders[0], self._main):
            return [self._deck(hinted[0])]
        places = Places(self._main, self._sideboard, self._outline, self._lineups)
        spares = [Lineup(one, "place", []) for one in self._lineups.among(self._sideboard, any_pair=True)]
        if self._outline.sideboard_leads and (led := places.in_the_sideboard() or self._fair(spares)):
            return self._shown_first([*map(self._deck, led), *self._doubts(with_unknown_companion(led[0]))])
        return self._shown_first(self._by_signs(hinted, self._named(title, lookup), places, spares))

    def _by_signs(
        self, hinted: list[Lineup], named: list[Lineup], places: Places, spares: list[Lineup]
    ) -> list[Deck]:
        all_apart = places.set_apart()
        apart, beside, ends = map(self._fair, (all_apart, places.in_the_sideboard(), places.at_the_ends()))
        agreed = [lineup for lineup in apart + beside + ends if any(_overlap(lineup, one) for one in named)]
        signs = [hinted, agreed[:1], apart, named, beside, ends, all_apart]
        strongest = next(filter(None, signs), [])
        weaker = list(chain(*signs, *map(with_unknown_companion, strongest)))
        if any(lineup in agreed + apart or self._makes_a_deck(lineup) for lineup in strongest):
            return [*map(self._deck, strongest), *self._doubts(weaker)]
        fitting = self._by_colors()
        decks = list(map(self._deck, strongest or fitting))
        if not decks or self._may_be_unlisted(decks[0], is_apart=strongest is all_apart):
            decks.append(self._leaderless)
        return decks + self._doubts(weaker + fitting + spares)

    def _doubts(self, lineups: list[Lineup]) -> list[Deck]:
        return [self._deck(lineup) for lineup in lineups if self._makes_a_deck(lineup)][:_MOST_CANDIDATES]

    def _shown_first(self, decks: list[Deck]) -> list[Deck]:
        """Returns each deck once, the whole ones first. All are judged, so this only says which is shown."""
        by_names: dict[frozenset[str], Deck] = {}
        for deck in decks:
            by_names.setdefault(frozenset(entry.full_name for entry in deck.commanders), deck)
        return sorted(by_names.values(), key=lambda deck: (bool(cards_short(deck.size)), not deck.commanders))

    def _fair(self, lineups: list[Lineup]) -> list[Lineup]:
        return [lineup for lineup in lineups if self._lineups.strays(lineup.commanders) <= _FEW_STRAYS]

    def _makes_a_deck(self, lineup: Lineup) -> bool:
        """Tells whether the list is whole under these commanders, and inside their colours."""
        return not self._lineups.strays(lineup.commanders) and not cards_short(self._deck(lineup).size)

    def _may_be_unlisted(self, likeliest: Deck, is_apart: bool) -> bool:
        """Tells whether the commander may be a card that the list or the card data lacks."""
        is_from_the_list = likeliest.size == self._leaderless.size or cards_short(likeliest.size) < 0
        if is_from_the_list and 0 < cards_short(self._leaderless.size) <= 2:
            return True
        strays = self._lineups.strays(likeliest.commanders)
        has_unknown = any(not entry.card and entry.copies == 1 for entry in self._main)
        return (strays > _FEW_STRAYS and not is_apart) or (strays > 0 and has_unknown)

    def _named(self, title: str, lookup: Lookup) -> list[Lineup]:
        """Returns those whom the deck's name points to: among its cards, or else by a full name."""
        found = named_in_part(title, self._main + self._sideboard, self._lineups)
        in_full = named_in_full(self._outline, lookup)
        if in_full and (are_a_pair(in_full) or (len(in_full) == 1 and self._lineups.leads(in_full[0]))):
            is_listed = any(set(known(in_full)) <= set(known(commanders)) for commanders in found)
            found = found if is_listed else [in_full]
        return [Lineup(commanders, "name", []) for commanders in found]

    def _by_colors(self) -> list[Lineup]:
        """Returns all who fit the list's colours. The most played is first."""
        fitting = [one for one in self._lineups.among(self._main) if not self._lineups.strays(one)]
        fitting.sort(key=lambda one: (len(one), min([card.rank for card in known(one)])))
        return [Lineup(commanders, "colors", []) for commanders in fitting[:_MOST_CANDIDATES]]

    def _deck(self, lineup: Lineup) -> Deck:
        deck = led_by(lineup, self._main)
        companions = self._leaderless.companions or deck.companions
        return Deck(deck.cards, deck.commanders, companions, deck.found_by)


def _hinted(hints: list[DeckEntry]) -> list[Lineup]:
    """Returns the commander, or the pair, that a comment or a note names first."""
    by_card = {entry.card: entry._replace(counted=False) for entry in hints if entry.zone == "commander"}
    leaders = list(by_card.values())[:2]
    return [Lineup(leaders if are_a_pair(leaders) else leaders[:1], "marked", [])] if leaders else []


def _overlap(first: Lineup, second: Lineup) -> bool:
    return not set(known(first.commanders)).isdisjoint(known(second.commanders))
