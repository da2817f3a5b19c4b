"""`setup`, `new` and `games`."""

import os
from typing import Any

from afo_cli.commands import new_game as commands
from afo_cli.errors import BAD_INPUT, YES, BadInput
from afo_cli.game.shelf import named_game
from afo_cli.game.state import Game
from afo_cli.views import game_text
from afo_cli.views.game_json import pile_json, status_json
from afo_cli.views.terminal import note, paint, say, say_json, table, wrap


def setup(
    *, seed: str | None = None, relics: str = commands.DEFAULT_SET, reveal: bool = False, json: bool = False
) -> int:
    seed, piles = commands.dealt_piles(seed)
    if json:
        say_json({"seed": seed, "piles": [pile_json(pile[-1], pile, reveal) for pile in piles]})
    else:
        _, cards = commands.relic_set(relics, None)
        say(
            paint(f"Seed: {seed}", "bold"),
            *game_text.pile_lines(piles, [p[-1] for p in piles], cards, reveal),
        )
    return YES


def _check_deck(path: str, rules: str) -> Any:
    from afo_cli.views.validate import check_for_game

    return check_for_game(path, rules)


def new(
    word: str,
    *words: str,
    seed: str | None = None,
    relics: str = commands.DEFAULT_SET,
    rules: str = "current",
    force: bool = False,
    game: str | None = None,
    json: bool = False,
) -> int:
    path, state, notes = commands.start(
        (word, *words), seed=seed, relics=relics, rules=rules, force=force, option=game, check=_check_deck
    )
    for remark in notes:
        note(f"afo: {remark}")
    if json:
        say_json(status_json(path, state, 0))
        return YES
    seats = []
    for player in state.players:
        names = " + ".join([commander.name for commander in player.commanders])
        seats.append(player.name if names == player.name else f"{player.name} ({names})")
    blanks = sum([not relic.when for relic in state.setup.relics.values()])
    judged = f", {blanks} judged by the table" if blanks else ""
    say(
        f"Saved in {path}{' (give it as --game, or as AFO_GAME)' if game else ''}",
        wrap(", ".join(seats), "Players: "),
        f"Rules: {state.setup.rules}. Relics: {relics}{judged}.",
        *game_text.pile_lines(
            state.piles, list(map(state.top, state.piles)), state.setup.relics, reveal=False
        ),
        game_text.headline(state),
    )
    return YES


def _result(game: Game) -> str:
    if not game.over:
        return "in play"
    return f"{game.winner} won" if game.winner else "draw"


def games(*files: str, game: str | None = None, json: bool = False) -> int:
    paths = [*files, *filter(None, [game and named_game(game)])]
    found = commands.games(paths)
    read = [(path, entries, state) for path, entries, state in found if isinstance(state, Game)]
    if json:
        say_json([status_json(path, state, entries) for path, entries, state in read])
    elif read:
        rows = [
            [
                path if paths else os.path.basename(path),
                state.setup.started[:10],
                " ".join([player.name for player in state.players]),
                state.turn,
                _result(state),
            ]
            for path, _, state in read
        ]
        say(table(rows, ["file", "started", "players", "turns", "result"], right=["turns"]))
        if not paths:
            say(paint(f"The last is the current game. They are in {os.path.dirname(read[0][0])}", "dim"))
    elif not found:
        note("No games yet: start one with `afo new PLAYER PLAYER...`.")
    errors = [f"afo: {error}" for _, _, error in found if isinstance(error, BadInput)]
    if errors:
        note(*errors)
    return BAD_INPUT if errors else YES
