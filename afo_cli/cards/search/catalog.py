"""The cards, most played first, in tables that are made for searching when they are first needed."""

import marshal
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import overload

from afo_cli.cards.card import LEGAL, Card
from afo_cli.cards.derived import Derived
from afo_cli.cards.index import STARTER, CardIndex
from afo_cli.cards.search.conditions import Condition, WordKind, order_by
from afo_cli.cards.search.listing import Listing
from afo_cli.cards.search.query import AllOf, Search, Term, parse
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.record import Record

_VERSION = 7  # raise it with any change to the tables
_RUN = 100


class Fitting(Record):
    listed: list[int]  # places
    not_legal: list[int]  # the places of the cards that fit too
    keys: set[str]  # those that the query uses


class Catalog(Derived):
    def __init__(self, home: Home, index: CardIndex) -> None:
        self.abridged = index.about().source == STARTER
        super().__init__(home, index, "search", _VERSION)

    def fill(self) -> None:
        from afo_cli.cards.search.tables import fill

        cards = [pair for pair in self.index.cards_with_records() if not pair[0].extra]
        keywords = {keyword.lower() for _, record in cards for keyword in record.get("keywords", ())}
        fill(self.db, self.counting(cards, "Preparing the search"), keywords)

    def places(self, search: Search) -> list[int]:
        """Returns the places of the legal cards that fit, in the order asked for."""
        return self.fitting(search).listed

    def fitting(self, search: Search) -> "Fitting":
        order, condition = order_by(search.sorting), Condition(search.query, self)
        # A query that speaks of legality itself, as banned:commander does, gets what it asks for.
        listed = "1" if condition.keys & {"f", "banned"} else f"legality = '{LEGAL}'"
        groups = ", ".join([f"group_concat(place) FILTER (WHERE {no} {listed})" for no in ("", "NOT")])
        found = self.rows(f"SELECT {groups} FROM cards WHERE {condition.sql}", condition.values)[0]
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

    def listings(self, places: list[int]) -> list[Listing]:
        return list(map(Listing._make, self._stored("listing", places)))

    def as_json(self, places: list[int]) -> Iterator[str]:
        """Yields runs of listings between commas. Each was written once, as the tables were built."""
        for start in range(0, len(places), _RUN):
            run = places[start : start + _RUN]
            texts = dict(self.rows(f"SELECT * FROM json WHERE place IN ({','.join('?' * len(run))})", run))
            yield ", ".join(map(texts.__getitem__, run))

    def cards(self, places: list[int]) -> list[Card]:
        return list(map(Card._make, self._stored("card", places)))

    def _stored(self, table: str, places: list[int]) -> list[tuple[object, ...]]:
        rows = dict(
            self.rows(f"SELECT place, packed FROM {table} WHERE place IN ({','.join(map(str, places))})")
        )
        return [marshal.loads(rows[place]) for place in places]


class Listings(Sequence[Listing]):
    """Reads each card when it is asked for, as a search may find thousands and show twenty."""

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
