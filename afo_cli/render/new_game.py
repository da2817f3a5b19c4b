"""Shows a deal, a game that has just started, and the list of games."""

import os
from collections.abc import Iterable

from afo_cli.api.games import Deal, Started
from afo_cli.api.table import Position
from afo_cli.game.state import STARTING_LIFE, Game
from afo_cli.render import game_text
from afo_cli.render.game_json import pile_json
from afo_cli.render.page import Page, paint, table


def deal_lines(deal: Deal, reveal: bool, page: Page) -> list[str]:
    tops = [pile[-1] for pile in deal.piles]
    piles = game_text.pile_lines(deal.piles, tops, deal.relics, reveal, page)
    return [paint(f"Seed: {deal.seed}", "bold"), *piles]


def deal_json(deal: Deal, reveal: bool) -> dict[str, object]:
    return {"seed": deal.seed, "piles": [pile_json(pile[-1], pile, reveal) for pile in deal.piles]}


def started_lines(started: Started, in_own_file: bool, page: Page) -> list[str]:
    game, path = started.position.game, started.position.path
    seats = []
    for player in game.players:
        names = " + ".join([commander.name for commander in player.commanders])
        seats.append(player.name if names == player.name else f"{player.name} ({names})")
    blanks = sum([not relic.when for relic in game.setup.relics.values()])
    judged = f", {blanks} judged by the table" if blanks else ""
    life = "" if game.players[0].life == STARTING_LIFE else f" Life: {game.players[0].life}."
    tops = list(map(game.top, game.piles))
    aside = f"Set aside, unfinished: {started.set_aside} (`afo resume FILE` goes back to it)"
    return [
        *([aside] if started.set_aside else []),
        f"Saved in {path} (give it as --game, or `afo resume` it)" if in_own_file else f"Saved in {path}",
        page.wrap(", ".join(seats), "Players: "),
        f"Rules: {game.setup.rules}. Relics: {game.setup.relic_set}{judged}.{life}",
        *game_text.pile_lines(game.piles, tops, game.setup.relics, False, page),
        game_text.headline(game),
    ]


def resumed_lines(position: Position, page: Page) -> list[str]:
    players = ", ".join([player.name for player in position.game.players])
    return [
        f"The current game is {position.path}",
        page.wrap(players, "Players: "),
        game_text.headline(position.game),
    ]


def _result(game: Game) -> str:
    if not game.over:
        return "in play"
    return f"{game.winner} won" if game.winner else "draw"


def games_lines(positions: Iterable[Position], current: str | None) -> list[str]:
    """Returns a row for each game. `current` is given for the stored ones, which go by their file's name."""
    from afo_cli.api.results import day_of

    rows, folder = [], ""
    for path, game, *_ in positions:
        folder, name = os.path.split(path) if current else ("", path)
        players = " ".join([player.name for player in game.players])
        rows.append([name, str(day_of(game.setup.started)), players, str(game.turn), _result(game)])
    if not rows:
        return []
    lines = table(rows, ["file", "started", "players", "turns", "result"], right=[3])
    if current:
        shown = os.path.basename(current) if os.path.dirname(current) == folder else current
        lines.append(paint(f"The current game is {shown}. These are in {folder}", "dim"))
    return lines
