"""Looks up the cards and the searches that a house file names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from afo_cli.cards.index import CardIndex
from afo_cli.decks.house_rules import BannedSearch, House, Member
from afo_cli.decks.league import League, read_league
from afo_cli.errors import BadInput, CannotTell
from afo_cli.home import Home
from afo_cli.user_files import Pasted, UserFile

_WITH = " + "


def read_house(path: str, index: CardIndex, home: Home) -> House:
    """Returns the rules of a house file."""
    league = read_league(home, path)
    with _naming(path):
        return _house(league, index, home)


def players_of(decks: Sequence[UserFile], house: House) -> list[list[Member]]:
    """Returns for each file the players of the roster whose deck it is."""
    by_path: dict[str, list[Member]] = {}
    for player in house.players:
        if player.deck:
            by_path.setdefault(os.path.realpath(player.deck), []).append(player)
    return [[] if isinstance(deck, Pasted) else by_path.get(os.path.realpath(deck), []) for deck in decks]


def with_full_names(player: Member, index: CardIndex, path: str) -> Member:
    """Returns the player with Oracle names for commanders and companion, or raises for an unknown one."""
    with _naming(f"{path}: `players`: {player.name}"):
        return player._replace(
            commanders=tuple([name for cards in _items(player.commanders, index) for name in cards]),
            companion=player.companion and index.require(player.companion).name,
        )


@contextmanager
def _naming(place: str) -> Iterator[None]:
    """Names the place in any error of the block, as `blaming` does for BadInput alone."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
    except CannotTell as error:
        raise CannotTell(f"{place}: {error}", way_out=error.way_out) from None


def _house(league: League, index: CardIndex, home: Home) -> House:
    banned, banned_combos = _cards_and_combos("banned", league.banned, index)
    allowed, allowed_combos = _cards_and_combos("allowed", league.allowed, index)
    leaders, pairs = _cards_and_combos("banned_as_commander", league.banned_as_commander, index)
    if both := sorted(banned & allowed) or sorted(map(_WITH.join, banned_combos & allowed_combos)):
        raise BadInput(f"{both[0]} is both banned and allowed")
    if pairs:
        raise BadInput(f"`banned_as_commander` takes single cards, not {_WITH.join(min(pairs))}")
    searches = [_search(query, index, home) for query in league.banned_searches]
    searches = [search._replace(cards=search.cards - allowed) for search in searches]
    return House(
        banned=banned.union(*[search.cards for search in searches]),
        allowed=allowed,
        banned_combos=tuple(sorted(banned_combos)),
        allowed_combos=tuple(sorted(allowed_combos)),
        bracket=league.bracket,
        game_changers=league.game_changers,
        two_card_combos=league.two_card_combos,
        banned_as_commander=leaders,
        banned_searches=tuple(searches),
        players=league.players,
    )


def _search(query: str, index: CardIndex, home: Home) -> BannedSearch:
    """Runs a banned search, and names it in any error."""
    from afo_cli.cards.search.catalog import names_fitting

    with _naming(f"`banned_searches`: {query[:100]}"):
        return BannedSearch(query, names_fitting(home, index, query))


def _cards_and_combos(
    key: str, written: Sequence[str], index: CardIndex
) -> tuple[frozenset[str], set[tuple[str, ...]]]:
    with _naming(f"`{key}`"):
        items = _items(written, index)
    # Two copies of a card are still a combo, and no ban of the card.
    combos = {tuple(sorted(cards)) for cards in items if len(cards) > 1}
    return frozenset([cards[0] for cards in items if len(cards) == 1]), combos


def _items(written: Sequence[str], index: CardIndex) -> list[list[str]]:
    """Returns the Oracle names in each item, which is one card or several that ` + ` joins."""
    items: list[list[str]] = []
    for text in written:
        first, *others = [text] if _WITH in text and index.find(text) else text.split(_WITH)
        # To YAML, `[Krenko, Mob Boss]` is two names.
        if items and index.find(joined := f"{items[-1][-1]}, {first}"):
            items[-1] = [*items[-1][:-1], joined, *others]
        else:
            items.append([first, *others])
    return [[index.require(name).name for name in names] for names in items]
