"""Says, as JSON, what the pages of `afo serve` show and offer. The pages draw it, and know no rule.

Totals go as text, since a browser rounds large numbers. Nothing here may tell the seed, a face-down
relic or a file's path.
"""

from afo_cli.game.state import Game

Json = dict[str, object]


def seat_of(game: Game, name: str) -> int:
    return game.players.index(game.player(name))
