"""Searches the cards."""

from collections.abc import Sequence
from contextlib import closing

from afo_cli.cards.card import Card
from afo_cli.cards.index import About
from afo_cli.cards.search.catalog import Catalog, ListedCards
from afo_cli.cards.search.query import AllOf, Term, parse
from afo_cli.cards.store import open_index
from afo_cli.home import Home
from afo_cli.record import Record


class Found(Record):
    cards: ListedCards  # most played first, unless the query has an order
    about: About
    not_legal: Sequence[Card] = ()  # if no card is listed, those that fit but for their legality
    by_tag: bool = False  # whether the list rests on afo's own reading of an `otag:`


def search_cards(home: Home, query: str, *, commanders: Sequence[str] = ()) -> Found:
    """Returns the Commander-legal cards that fit; with `commanders`, only those that their deck may play."""
    search = parse(query if query.strip() or not commanders else "f:commander")
    with closing(open_index(home)) as index:
        leaders = [index.require(name) for name in commanders]
        if leaders:
            from afo_cli.decks.leaders import require_lineup

            require_lineup(leaders)
        bends_colors = any(card.chooses_color or card.rulebreaker for card in leaders)
        if leaders and not bends_colors:
            colors = "".join([card.identity for card in leaders]) or "C"
            search = search._replace(query=AllOf([search.query, Term("id", "<=", colors, "")]))
        catalog = Catalog(home, index)
        places, others, keys = catalog.fitting(search)
        if bends_colors:
            places, others = _in_colors(catalog, places, leaders), _in_colors(catalog, others, leaders)
        not_legal = [] if places else catalog.cards(others)
        return Found(ListedCards(catalog, places), index.about(), not_legal, "otag" in keys)


def _in_colors(catalog: Catalog, places: list[int], leaders: list[Card]) -> list[int]:
    from afo_cli.decks.identity import color_fit

    cards = zip(places, catalog.cards(places), strict=True)
    return [place for place, card in cards if not color_fit(leaders, [card]).strays]


def complete_search_term(home: Home, typed: str) -> list[str]:
    """Returns the keys that fit, or after `t:`, `kw:`, `is:` and the like the values."""
    from afo_cli.cards.search.conditions import offered_values
    from afo_cli.cards.search.keys import KEYS
    from afo_cli.cards.search.query import key_and_operator

    term = typed.lstrip("-(")
    key, operator = key_and_operator(term)
    if key:
        with closing(open_index(home, fetch=False)) as index, closing(Catalog(home, index)) as catalog:
            terms = [key + operator + value for value in offered_values(key.lower(), catalog)]
    else:
        terms = list(KEYS)
    return [typed.removesuffix(term) + each for each in terms if each.lower().startswith(term.lower())]
