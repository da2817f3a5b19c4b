"""Deals, starts a game or its rematch, and finds one again."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from afo_cli.api.seats import Seat, seat_players
from afo_cli.api.table import Position, Table, card_lookup, is_unfinished, newer_game, open_game, position_of
from afo_cli.errors import BadInput
from afo_cli.game import saved_games
from afo_cli.game.deal import deal, first_seat
from afo_cli.game.entries import MAX_NUMBER
from afo_cli.game.file import create_file, open_file
from afo_cli.game.names import folded, players_called, seated_names
from afo_cli.game.relics import DEFAULT_SET, Relic
from afo_cli.game.state import STARTING_LIFE, Game, Player, Setup
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.resources import RuleProfile, rule_profile


class Deal(Record):
    seed: str
    piles: list[list[str]]  # each from bottom to top
    relics: dict[str, Relic]


class Started(Record):
    table: Table
    position: Position
    notes: list[str]  # on the decks
    set_aside: str | None  # the unfinished game that was current until now


def deal_piles(seed: str | None = None, relics: str | os.PathLike[str] = DEFAULT_SET) -> Deal:
    """Returns a deal. A seed picked here is short, since it is there to be typed again."""
    from afo_cli.game.relic_sets import load_relics

    seed = str(int.from_bytes(os.urandom(4)) % 1_000_000) if seed is None else seed
    return Deal(seed, deal(seed), load_relics(os.fspath(relics)))


def start_game(
    home: Home,
    players: Sequence[str | Seat],
    *,
    path: str | os.PathLike[str] | None = None,
    seed: str | None = None,
    relics: str | os.PathLike[str] = DEFAULT_SET,
    rules: RuleProfile = "current",
    life: int = STARTING_LIFE,
    first: str | None = None,
    force: bool = False,
    house: str | os.PathLike[str] | None = None,
) -> Started:
    """Starts a game. Without a path, it is kept in the home and is current.

    `first` is a player, or `random`. With a `house` file, players have their decks from its roster and are
    held to its rules; if none is named, its whole roster plays.
    """
    from afo_cli.game.relic_sets import load_relics

    if not 1 <= life <= MAX_NUMBER:
        raise BadInput("the starting life is a whole number from 1 to 10^18")
    rules, relics = rule_profile(rules), os.fspath(relics)
    seated, notes = seat_players(
        home, players, rules, life, force, None if house is None else os.fspath(house)
    )
    setup = Setup(rules, relics, load_relics(relics), "", "", noncreatures=_noncreatures(home, seated))
    if house is not None:
        from afo_cli.decks.league import read_league

        setup = setup._replace(points=read_league(home, house).points._asdict())
    return _begin(home, _dealt(seated, setup, seed), first, path)._replace(notes=notes)


def _noncreatures(home: Home, players: list[Player]) -> tuple[str, ...]:
    """Returns the commanders that the card data at hand knows to be no creatures, such as planeswalkers."""
    names = [each.name for player in players for each in player.commanders if each.name != player.name]
    cards = zip(names, card_lookup(home)(names) if names else [], strict=True)
    front_types = {name: card.types.partition("//")[0] for name, card in cards if card and card.leads}
    return tuple([name for name, types in front_types.items() if "Creature" not in types])


def start_rematch(
    home: Home,
    table: Table,
    first: str | None = None,
    seed: str | None = None,
    *,
    path: str | os.PathLike[str] | None = None,
) -> Started:
    """Starts a game with that table's players, commanders and options, and a new deal.

    The seat after the one that started then starts now, unless `first` says who.
    """
    from afo_cli.game.relic_sets import SHIPPED, load_relics

    with open_file(table.path) as file:
        last = file.game_after(file.row(0))
    setup = last.setup
    # A group's own set is taken from the game, since its file may have moved or changed.
    relics = load_relics(setup.relic_set) if setup.relic_set in SHIPPED else setup.relics
    seated = [
        Player(player.name, tuple([commander.name for commander in player.commanders]), player.life)
        for player in last.players
    ]
    game = _dealt(seated, setup._replace(relics=relics), seed)
    game.active = seated[(last.players.index(last.player(last.active)) + 1) % len(seated)].name
    return _begin(home, game, first, path)


def rematch(home: Home, table: Table, first: str | None = None, seed: str | None = None) -> Table:
    """Starts a rematch as the current game, and returns its table."""
    return start_rematch(home, table, first, seed).table


def _dealt(players: list[Player], setup: Setup, seed: str | None) -> Game:
    if seed is None:
        seed = os.urandom(16).hex()  # too long to be worked out from the relics that turn up
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    return Game(setup._replace(seed=seed, started=started), players, deal(seed))


def _begin(home: Home, game: Game, first: str | None, path: str | os.PathLike[str] | None) -> Started:
    """Stores a game that has just been dealt."""
    if first is not None:
        game.active = _first_player(game, first)
    now = int(time.time())
    if path is None:
        stored, set_aside = _store_in_home(home, game, now)
    else:
        stored, set_aside = _store_at(home, os.fspath(path), game, now), None
    return Started(Table(home, stored), Position(stored, game, 0, 0, []), [], set_aside)


def _first_player(game: Game, typed: str) -> str:
    names = seated_names(game)
    if folded(typed) == "random" and "random" not in names:
        return game.players[first_seat(game.setup.seed, len(names))].name
    if len(found := players_called(typed, names)) != 1:
        raise BadInput(
            f"the first player is `random` or one of {', '.join(names.values())}, not '{typed[:40]}'"
        )
    return found[0]


def _store_in_home(home: Home, game: Game, now: int) -> tuple[str, str | None]:
    before = saved_games.current_game(home)
    while True:
        with suppress(FileExistsError):  # another call took that number
            create_file(path := saved_games.free_path(home), game, now)
            saved_games.set_bookmark(home, saved_games.Bookmark())
            return path, before if before and is_unfinished(before) else None


def _store_at(home: Home, path: str, game: Game, now: int) -> str:
    if not path:
        raise BadInput("the game's file needs a name")
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise BadInput(f"{path}: no such folder")
    mark = saved_games.bookmark(home)
    try:
        create_file(path, game, now)
    except FileExistsError:
        raise BadInput(f"{path} already exists, and is left as it is: name another file") from None
    with suppress(OSError):  # in a home that cannot be written to, no older game can be changed either
        saved_games.set_bookmark(home, mark._replace(elsewhere=(*mark.elsewhere, os.path.abspath(path))))
    return path


def resume_game(home: Home, path: str | os.PathLike[str] | None = None) -> Position:
    """Makes a game the current one: by default, the unfinished one that was started last."""
    if path is None:
        path = newer_game(home) or next(filter(is_unfinished, reversed(saved_games.stored_games(home))), None)
        if path is None:
            raise BadInput("no unfinished game to resume", way_out="name-a-game")
    elif not os.path.exists(path):
        stored = [home.path("games", name) for name in (os.fspath(path), f"{path}.afo", f"game-{path}.afo")]
        path = next(filter(os.path.isfile, stored), path)
    position = Table(home, path).look()
    saved_games.set_bookmark(home, saved_games.Bookmark(resumed=os.path.abspath(path)))
    return position


def last_game(home: Home, path: str | os.PathLike[str] | None = None) -> Table:
    """Returns the game at this path, or else the one that was started or resumed last, wherever it is."""
    if path is None:
        path = next(filter(os.path.isfile, reversed(saved_games.bookmark(home).elsewhere)), None)
    return open_game(home, path)


def current_game(home: Home) -> str | None:
    return saved_games.current_game(home)


def list_games(home: Home, paths: Sequence[str | os.PathLike[str]] = ()) -> Iterator[Position | BadInput]:
    """Yields these games or the stored ones. One that cannot be read does not stop the rest."""
    for path in [os.fspath(each) for each in paths] or saved_games.stored_games(home):
        try:
            with open_file(path) as file:
                found: Position | BadInput = position_of(file, with_lives=False)
        except BadInput as error:
            found = error
        yield found
