"""Gives the banned list, and tells whether a card is on it."""

from contextlib import closing

from afo_cli.api.cards import house_rules
from afo_cli.cards.card import Card
from afo_cli.cards.store import open_index
from afo_cli.home import Home
from afo_cli.record import Record


class Bans(Record):
    date: str
    banned: list[str]
    as_companion: list[str]
    combos: tuple[tuple[str, ...], ...] = ()  # only a house file bans any
    by_house: bool = False
    as_commander: tuple[str, ...] = ()  # likewise
    searches: tuple[str, ...] = ()  # their cards are among the banned
    has_limits: bool = False  # a bracket or the like, which only a whole deck can be held to


class Ban(Record):
    card: Card
    date: str  # of the banned list
    by_house: bool
    as_commander: bool = False
    search: str | None = None  # the banned search that it fits
    has_limits: bool = False


def banned_list(home: Home, *, house: str | None = None) -> Bans:
    """Returns the banned list, with the bans of a house file laid over it."""
    with closing(open_index(home, refresh=True)) as index:
        bans = Bans(index.about().bans_date, index.listed("banned"), index.listed("banned as companion"))
        if house is None:
            return bans
        rules = house_rules(home, house, index)
    return bans._replace(
        banned=sorted({*bans.banned, *rules.banned} - rules.allowed),
        as_companion=[name for name in bans.as_companion if name not in rules.allowed | rules.banned],
        combos=rules.banned_combos,
        by_house=True,
        as_commander=tuple(sorted(rules.banned_as_commander - rules.banned)),
        searches=tuple([search.query for search in rules.banned_searches]),
        has_limits=rules.has_limits,
    )


def look_up_ban(home: Home, name: str, *, house: str | None = None) -> Ban:
    """Returns how the banned list, and a house file, stand on one card."""
    with closing(open_index(home, refresh=True)) as index:
        card = index.require(name)
        date = index.about().bans_date
        if house is None:
            return Ban(card, date, by_house=False)
        rules = house_rules(home, house, index)
    ruled = rules.ruling_on(card)
    return Ban(
        ruled,
        date,
        by_house=ruled.legality != card.legality,
        as_commander=card.name in rules.banned_as_commander - rules.banned,
        search=rules.search_that_bans(card.name),
        has_limits=rules.has_limits,
    )
