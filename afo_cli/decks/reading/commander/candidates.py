"""Lists who may fairly lead a list that marks nobody, from the strongest sign to the weakest."""

from afo_cli.decks.deck import BY_COLORS, BY_NAME, COMMANDER, MARKED, Deck, Entry, known
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import are_a_pair
from afo_cli.decks.reading.choice.size import missing
from afo_cli.decks.reading.commander.lineup import Lineup, find, led_by, with_unknown_companion
from afo_cli.decks.reading.commander.places import Places
from afo_cli.decks.reading.commander.title import named_in_full, named_in_part
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import Outline

_FEW_STRAYS = 5  # so many off-colour cards may be mistakes; more say that the commander is another
_MOST_CANDIDATES = 12


class Candidates:
    def __init__(self, unled: Deck, sideboard: list[Entry], outline: Outline, classic: bool) -> None:
        self._unled, self._sideboard, self._outline = unled, sideboard, outline
        self._main = unled.cards
        self._lineups = Lineups(self._main + unled.companions, classic)

    def decks(self, hints: list[Entry], title: str, lookup: Lookup) -> list[Deck]:
        """Returns a deck for each candidate of the strongest sign, and for any other that raises a doubt."""
        hinted = _hinted(hints)
        if hinted and find(hinted[0].commanders[0], self._main):
            return [self._deck(hinted[0])]
        places = Places(self._main, self._sideboard, self._outline, self._lineups)
        named, misfits = self._named(title, lookup), places.set_apart()
        apart, beside, ends = map(self._fair, (misfits, places.in_the_sideboard(), places.at_the_ends()))
        agreed = [lineup for lineup in apart + beside + ends if any(_overlap(lineup, one) for one in named)]
        signs = [hinted, agreed[:1], apart, named, beside, ends, misfits]
        strongest = next(filter(None, signs), [])
        decks = [self._deck(lineup) for lineup in strongest]
        weaker = [lineup for sign in [*signs, *map(with_unknown_companion, strongest)] for lineup in sign]
        if not any(lineup in agreed + apart or self._makes_a_deck(lineup) for lineup in strongest):
            fitting = self._by_colors()
            weaker += fitting
            decks += [self._deck(lineup) for lineup in fitting if not strongest]
            if not decks or self._may_be_unlisted(decks[0], is_apart=strongest is misfits):
                decks.append(self._unled)
        decks += [self._deck(lineup) for lineup in weaker if self._makes_a_deck(lineup)]
        by_names: dict[frozenset[str], Deck] = {}
        for deck in decks:
            by_names.setdefault(frozenset(entry.full_name for entry in deck.commanders), deck)
        # All are judged, so the order only says which of them the report shows.
        return sorted(by_names.values(), key=lambda deck: (bool(missing(deck.size)), not deck.commanders))

    def _fair(self, lineups: list[Lineup]) -> list[Lineup]:
        return [lineup for lineup in lineups if self._lineups.strays(lineup.commanders) <= _FEW_STRAYS]

    def _makes_a_deck(self, lineup: Lineup) -> bool:
        """Tells whether the list is whole under these commanders, and inside their colours."""
        return not self._lineups.strays(lineup.commanders) and not missing(self._deck(lineup).size)

    def _may_be_unlisted(self, likeliest: Deck, is_apart: bool) -> bool:
        """Tells whether the commander may be a card that the list or the card data lacks."""
        if missing(likeliest.size) and 0 <= missing(self._unled.size) <= 2:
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
        return [Lineup(commanders, BY_NAME, []) for commanders in found]

    def _by_colors(self) -> list[Lineup]:
        """Returns all who fit the list's colours. The most played is first."""
        fitting = [one for one in self._lineups.among(self._main) if not self._lineups.strays(one)]
        fitting.sort(key=lambda one: (len(one), min([card.rank for card in known(one)])))
        return [Lineup(commanders, BY_COLORS, []) for commanders in fitting[:_MOST_CANDIDATES]]

    def _deck(self, lineup: Lineup) -> Deck:
        deck = led_by(lineup, self._main)
        return deck._replace(companions=self._unled.companions or deck.companions)


def _hinted(hints: list[Entry]) -> list[Lineup]:
    """Returns the commander, or the pair, that a comment or a note names first."""
    leaders = list(
        {entry.card: entry._replace(counted=False) for entry in hints if entry.zone == COMMANDER}.values()
    )
    return [Lineup(leaders[:2] if are_a_pair(leaders[:2]) else leaders[:1], MARKED, [])] if leaders else []


def _overlap(first: Lineup, second: Lineup) -> bool:
    return not set(known(first.commanders)).isdisjoint(known(second.commanders))
