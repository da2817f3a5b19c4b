"""Works out the standings of many games, by player, by commander and by relic."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from statistics import fmean, median

from afo_cli.api.results import day_of, results
from afo_cli.api.table import Table
from afo_cli.decks.league import Points, read_league
from afo_cli.errors import BadInput
from afo_cli.game import saved_games
from afo_cli.game.file import open_file
from afo_cli.game.names import folded
from afo_cli.game.relics import NICKNAMES
from afo_cli.game.result import Finish
from afo_cli.game.state import Game
from afo_cli.home import Home
from afo_cli.record import Record


class PlayerStats(Record):
    name: str
    games: int
    wins: int
    draws: int
    points: float
    mean_place: float
    final_blows: int
    relics_won: int  # each relic once in a game
    turns_as_archenemy: int


class CommanderStats(Record):
    name: str
    games: int
    wins: int
    mean_place: float


class RelicStats(Record):
    relic: str
    turned_up: int  # in so many games
    won: int
    kept: int
    consumed: int
    stolen: int
    median_turns_face_up: float  # until it was first won, or the game ended


class Stats(Record):
    games: int  # that are finished; only they count below
    unfinished: int
    players: list[PlayerStats]  # by points
    commanders: list[CommanderStats]  # by wins
    relics: list[RelicStats]  # by tier
    points: Points
    relic_names: dict[str, str]  # as the last game has them
    passed_over: list[BadInput]  # each names a file that could not be read


def stats(
    home: Home,
    files: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    since: date | str | None = None,
    house: str | os.PathLike[str] | None = None,
) -> Stats:
    """Returns the figures of these games or the stored ones, by the house's points or the usual ones."""
    if isinstance(files, str | os.PathLike):
        files = [files]
    paths = [os.fspath(file) for file in files] or saved_games.stored_games(home)
    points = Points() if house is None else read_league(home, house).points
    return _stats(home, paths, points, _day(since) if isinstance(since, str) else since)


def stats_after(table: Table) -> Stats:
    """Returns the figures of the stored games and of this one, by the points that this one began with."""
    return _stats_with(table, table.look().game)


def _stats_with(table: Table, game: Game) -> Stats:
    points = Points(**game.setup.points or {})
    return _stats(table.home, [*saved_games.stored_games(table.home), table.path], points)


def _stats(home: Home, paths: list[str], points: Points, first_day: date | None = None) -> Stats:
    games, unfinished, passed_over = 0, 0, []
    finishes: list[Finish] = []
    careers: dict[str, list[int]] = defaultdict(list)  # the numbers of each, end to end
    for result in results(home, paths):
        if isinstance(result, BadInput):
            passed_over.append(result)
            continue
        started, players, relics = result
        if first_day and day_of(started).toordinal() < first_day.toordinal():
            continue
        if players:
            games += 1
        else:
            unfinished += 1
        finishes += players
        for career in relics:
            careers[career[0]] += career[1:]
    return Stats(
        games=games,
        unfinished=unfinished,
        players=_players(finishes, points),
        commanders=_commanders(finishes),
        relics=[_relic(relic, careers[relic]) for relic in NICKNAMES if relic in careers],
        points=points,
        relic_names=_relic_names(paths),
        passed_over=passed_over,
    )


def _relic_names(paths: list[str]) -> dict[str, str]:
    """Returns each relic's name in the last game that can be read."""
    for path in reversed(paths):
        with suppress(BadInput), open_file(path) as file:
            return {relic.id: relic.name for relic in file.setup.relics.values()}
    return {}


def seated_standings(table: Table) -> list[PlayerStats]:
    """Returns the standings of this table's players, over the stored games and this one."""
    return standings_in(table, table.look().game)


def standings_in(table: Table, game: Game) -> list[PlayerStats]:
    """Returns the same standings for a caller that has already read the table's game."""
    seated = {folded(player.name) for player in game.players}
    return [player for player in _stats_with(table, game).players if folded(player.name) in seated]


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise BadInput(f"'{typed[:40]}' is no date: write it as YYYY-MM-DD") from None


def _by_name(named: Iterable[tuple[str, Finish]]) -> Iterable[tuple[str, list[Finish]]]:
    """Groups the finishes by name, whatever its case, under the name as it was first written."""
    groups: dict[str, tuple[str, list[Finish]]] = {}
    for name, finish in named:
        groups.setdefault(folded(name), (name, []))[1].append(finish)
    return groups.values()


def _player(name: str, finishes: list[Finish], points: Points) -> PlayerStats:
    _, _, endings, places, blows, relics, turns = zip(*finishes, strict=True)
    wins, draws = endings.count("win"), endings.count("draw")
    total = wins * points.win + draws * points.draw
    total += sum(blows) * points.final_blow + sum(relics) * points.relic
    return PlayerStats(
        name=name,
        games=len(finishes),
        wins=wins,
        draws=draws,
        points=round(total, 9),  # or else three tenths would not tie with 0.3
        mean_place=fmean(places),
        final_blows=sum(blows),
        relics_won=sum(relics),
        turns_as_archenemy=sum(turns),
    )


def _players(finishes: list[Finish], points: Points) -> list[PlayerStats]:
    rows = [_player(name, own, points) for name, own in _by_name((each[0], each) for each in finishes)]
    return sorted(rows, key=lambda row: (-row.points, -row.wins, row.mean_place, folded(row.name)))


def _commanders(finishes: list[Finish]) -> list[CommanderStats]:
    rows = []
    for name, own in _by_name((commander, each) for each in finishes for commander in each[1]):
        _, _, endings, places, *_ = zip(*own, strict=True)
        rows.append(CommanderStats(name, len(own), endings.count("win"), fmean(places)))
    return sorted(rows, key=lambda row: (-row.wins, row.mean_place, -row.games, folded(row.name)))


def _relic(relic: str, numbers: list[int]) -> RelicStats:
    kept, consumed, stolen, turns = (numbers[column::4] for column in range(4))
    return RelicStats(
        relic, len(turns), sum(kept) + sum(consumed), sum(kept), sum(consumed), sum(stolen), median(turns)
    )
