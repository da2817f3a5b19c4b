"""The legal cards, most played first, in tables made for searching. Built on first use."""

import marshal
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import overload

from afo_cli.cards.card import Card
from afo_cli.cards.derived import Derived
from afo_cli.cards.index import STARTER, CardIndex
from afo_cli.cards.search.conditions import Condition, WordKind
from afo_cli.cards.search.listing import Listing
from afo_cli.cards.search.query import Query, parse
from afo_cli.home import Home

_VERSION = 4  # raise it with any change to the tables
_RUN = 100


class Catalog(Derived):
    def __init__(self, home: Home, index: CardIndex) -> None:
        super().__init__(home, index, "search", _VERSION)

    def fill(self) -> None:
        from afo_cli.cards.search.tables import fill

        cards = [pair for pair in self.index.cards_with_records() if pair[0].is_legal]
        keywords = {keyword.lower() for _, record in cards for keyword in record.get("keywords", ())}
        fill(self.db, self.counting(cards, "Preparing the search"), keywords)

    def places(self, query: Query) -> list[int]:
        """Of the cards that match, most played first."""
        condition = Condition(query, self.words, self.index.about().source == STARTER)
        rows = self.rows(f"SELECT group_concat(place) FROM cards WHERE {condition.sql}", condition.values)
        return sorted(map(int, rows[0][0].split(","))) if rows[0][0] else []

    def words(self, kind: WordKind) -> list[str]:
        words: list[str] = self.rows("SELECT words FROM words WHERE kind = ?", [kind])[0][0].split("\n")
        return words

    def listings(self, places: list[int]) -> list[Listing]:
        return list(map(Listing._make, self._stored("listing", places)))

    def as_json(self, places: list[int]) -> Iterator[str]:
        """Runs of listings between commas. Each was written once, as the tables were built."""
        for start in range(0, len(places), _RUN):
            run = places[start : start + _RUN]
            query = f"SELECT text FROM json WHERE place IN ({','.join('?' * len(run))}) ORDER BY place"
            yield ", ".join([text for (text,) in self.rows(query, run)])

    def cards(self, places: list[int]) -> list[Card]:
        return list(map(Card._make, self._stored("card", places)))

    def _stored(self, table: str, places: list[int]) -> list[tuple[object, ...]]:
        rows = dict(
            self.rows(f"SELECT place, packed FROM {table} WHERE place IN ({','.join(map(str, places))})")
        )
        return [marshal.loads(rows[place]) for place in places]


class Listings(Sequence[Listing]):
    """Each is read when it is asked for, as a search may find thousands and show twenty."""

    def __init__(self, catalog: Catalog, places: list[int]) -> None:
        self._catalog, self._places = catalog, places

    def as_json(self) -> Iterator[str]:
        return self._catalog.as_json(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[Listing]:
        return iter(self[:])

    @overload
    def __getitem__(self, which: int) -> Listing: ...
    @overload
    def __getitem__(self, which: slice) -> list[Listing]: ...
    def __getitem__(self, which: int | slice) -> Listing | list[Listing]:
        if isinstance(which, slice):
            return self._catalog.listings(self._places[which])
        return self._catalog.listings([self._places[which]])[0]


def names_fitting(home: Home, index: CardIndex, query: str) -> frozenset[str]:
    """Returns the full names of the cards that fit the query, whatever their legality.

    Raises BadInput for a query that afo refuses, and CannotTell if the card data cannot answer it.
    """
    with closing(Catalog(home, index)) as catalog:
        return frozenset([card.name for card in catalog.cards(catalog.places(parse(query)))])
