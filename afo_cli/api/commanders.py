"""Finds commanders."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from afo_cli.api.identity import cards_named
from afo_cli.cards.card import Card
from afo_cli.cards.index import About, CardIndex
from afo_cli.cards.search.catalog import Catalog
from afo_cli.cards.search.query import parse
from afo_cli.cards.store import open_index
from afo_cli.colors import in_order
from afo_cli.decks.leaders import Leaders, leaders_of, require_lineup
from afo_cli.errors import blaming
from afo_cli.home import Home
from afo_cli.user_files import UserFile, name_of


class Candidates(NamedTuple):
    leaders: list[Leaders]  # best first
    cards: list[Card]  # to be led
    identity: str  # of them all, or C
    beside: Card | None
    unknown: list[str]  # lines of the decks that may hold more colours
    about: About


def find_commanders(
    home: Home, cards: Sequence[str] = (), *, decks: Sequence[UserFile] = (), beside: str | None = None
) -> Candidates:
    """Finds who can lead these cards and decks. With `beside`, only its pairs are listed."""
    with closing(open_index(home)) as index:
        led, unknown = cards_named(index, cards), []
        for deck in decks:
            more, doubts = _read(deck, index)
            led += more
            unknown += doubts
        first = None if beside is None else index.require(beside)
        if first:
            require_lineup([first])
        with closing(Catalog(home, index)) as catalog:
            candidates = catalog.cards(catalog.fitting(parse("is:commander")).listed)
        return Candidates(
            leaders=leaders_of(led, candidates, first),
            cards=led,
            identity=in_order("".join([card.identity for card in led])) or "C",
            beside=first,
            unknown=unknown,
            about=index.about(),
        )


def _read(file: UserFile, index: CardIndex) -> tuple[list[Card], list[str]]:
    from afo_cli.decks.deck import known
    from afo_cli.decks.reading.reader import read_deck

    with blaming(name_of(file)):
        read = read_deck(file, index)
    entries = read.deck.cards + read.deck.companions
    unknown = [f"'{entry.name}'" for entry in entries if not entry.card]
    return known(entries), unknown + [f"line {other.line}" for other in read.readings[1:]]
