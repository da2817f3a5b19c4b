"""Searches the cards in tables that list them most played first. A card's row is its place."""

import marshal
from collections.abc import Iterator, Sequence
from contextlib import closing

from afo_cli.cards.card import LEGAL, Card
from afo_cli.cards.derived import DerivedTables
from afo_cli.cards.index import STARTER, CardIndex
from afo_cli.cards.search.conditions import SqlCondition, WordKind, among, order_by
from afo_cli.cards.search.listing import ListedCard
from afo_cli.cards.search.query import AllOf, Search, Term, parse
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.light_typing import overload
from afo_cli.record import Record

_VERSION = 7  # raise it with any change to the tables
_RUN = 100


class Fitting(Record):
    listed: list[int]  # the places of the cards to show
    not_legal: list[int]  # the places of those that fit but for their legality
    keys: set[str]  # those that the query uses


class Catalog(DerivedTables):
    def __init__(self, home: Home, index: CardIndex) -> None:
        self.abridged = index.about().source == STARTER
        super().__init__(home, index, "search", _VERSION)

    def fill(self) -> None:
        from afo_cli.cards.search.tables import fill

        cards = [pair for pair in self.index.cards_with_records() if not pair[0].extra]
        keywords = {keyword.lower() for _, record in cards for keyword in record.get("keywords", ())}
        fill(self.db, self.counting(cards, "Preparing the search"), keywords)

    def fitting(self, search: Search) -> Fitting:
        """Returns the cards that fit, in the order asked for."""
        order, condition = order_by(search.sorting), SqlCondition(search.query, self)
        # A query that speaks of legality itself, as banned:commander does, gets what it asks for.
        listed = "1" if condition.keys & {"f", "banned"} else f"legality = '{LEGAL}'"
        query = f"""SELECT group_concat(place) FILTER (WHERE {listed}),
                    group_concat(place) FILTER (WHERE NOT {listed}) FROM cards WHERE {condition.sql}"""
        found = self.rows(query, condition.values)[0]
        places, others = [sorted(map(int, text.split(","))) if text else [] for text in found]
        if search.sorting:
            rows = self.rows(f"SELECT place FROM cards WHERE place IN ({found[0] or ''}) ORDER BY {order}")
            places = [place for (place,) in rows]
        return Fitting(places, others, condition.keys)

    def tagged(self, term: Term) -> list[int]:
        """Returns the record numbers of the cards that have this `otag:`."""
        from afo_cli.cards.search.tags import Jobs, jobs_asked_for

        asked = jobs_asked_for(term)
        with closing(Jobs(self._home, self.index)) as jobs:
            return jobs.doing(asked)

    def words(self, kind: WordKind) -> list[str]:
        words: list[str] = self.rows("SELECT words FROM words WHERE kind = ?", [kind])[0][0].split("\n")
        return words

    def listings(self, places: list[int]) -> list[ListedCard]:
        return list(map(ListedCard._make, self._stored("listing", places)))

    def as_json(self, places: list[int]) -> Iterator[str]:
        """Yields runs of listings between commas. Each was written once, as the tables were built."""
        for start in range(0, len(places), _RUN):
            run = places[start : start + _RUN]
            texts = dict(self.rows(f"SELECT * FROM json WHERE {among('place', run)}"))
            yield ", ".join(map(texts.__getitem__, run))

    def cards(self, places: list[int]) -> list[Card]:
        return list(map(Card._make, self._stored("card", places)))

    def _stored(self, table: str, places: list[int]) -> list[tuple[object, ...]]:
        rows = dict(self.rows(f"SELECT place, packed FROM {table} WHERE {among('place', places)}"))
        return [marshal.loads(rows[place]) for place in places]


class ListedCards(Sequence[ListedCard]):
    """Reads each card when it is asked for, as a search may find thousands and show twenty."""

    def __init__(self, catalog: Catalog, places: list[int]) -> None:
        self._catalog, self._places = catalog, places

    def as_json(self) -> Iterator[str]:
        return self._catalog.as_json(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[ListedCard]:
        return iter(self[:])

    @overload
    def __getitem__(self, which: int) -> ListedCard: ...
    @overload
    def __getitem__(self, which: slice) -> list[ListedCard]: ...
    def __getitem__(self, which: int | slice) -> ListedCard | list[ListedCard]:
        if isinstance(which, slice):
            return self._catalog.listings(self._places[which])
        return self._catalog.listings([self._places[which]])[0]


def names_fitting(home: Home, index: CardIndex, query: str) -> frozenset[str]:
    """Returns the full names of the cards that fit a search that is to ban them, whatever their legality.

    Raises BadInput for a query that would ban nothing, and CannotTell if the card data cannot answer it.
    """
    search = parse(query)
    if search.query == AllOf([]):
        raise BadInput(f"'{query}' only sorts, so every card would fit it")
    with closing(Catalog(home, index)) as catalog:
        fitting = catalog.fitting(search)
        cards = catalog.cards(fitting.listed + fitting.not_legal)
    # `t:elves` and `stax` each fit one joke card.
    if not (catalog.abridged or any(card.is_playable for card in cards)):
        raise BadInput("no card of the format fits it, so it would ban nothing")
    if fitting.keys == {""} and not query.startswith("!"):
        home.watcher.note(f"the banned search '{query}' looks only at names: write name: if you mean that")
    return frozenset([card.name for card in cards])
