"""How a finished game went: places, causes, relics won, and life over time."""

from afo_cli.commands.game import Table
from afo_cli.game.leaving import CAUSES
from afo_cli.game.state import STARTING_LIFE, Game, Player
from afo_cli.views.game_text import headline
from afo_cli.views.grid import columns
from afo_cli.views.terminal import paint, wrap

BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 50
# One endless life gain would flatten everyone else's line.
CHART_CEILING = 2 * STARTING_LIFE


def _fate(game: Game, player: Player) -> str:
    if not player.left:
        return "won" if game.winner else "still in when time was called"
    blow = f", final blow by {player.left.killer}" if player.left.killer else ""
    return f"out in turn {player.left.turn}: {CAUSES[player.left.cause]}{blow}"


def _chart(table: Table) -> list[str]:
    last = len(table.lives) - 1
    points = min(last, CHART_WIDTH - 1)
    turns = [point * last // points for point in range(points + 1)]
    top = min(max(map(max, table.lives)), CHART_CEILING)
    rows = []
    for seat, player in enumerate(table.game.players):
        lives = [table.lives[turn][seat] for turn in turns if not player.left or turn <= player.left.turn]
        bars = [BARS[(min(max(life, 1), top) * len(BARS) - 1) // top] for life in lives]
        rows.append([f"  {player.name}", "".join(bars), str(player.life)])
    return [paint(f"Life, from the start to turn {last}", "bold"), *columns(rows, right=[2])]


def summary_lines(table: Table) -> list[str]:
    game = table.game
    players = sorted(game.players, key=lambda player: player.place or 0)
    lines = [headline(game)]
    for player, start in zip(
        players, columns([[f"  {p.place}.", p.name, "|"] for p in players]), strict=True
    ):
        lines.append(wrap(_fate(game, player), start[:-1]))
        if player.won:
            lines.append(
                wrap(f"relics won: {', '.join(map(game.label, player.won))}", " " * (len(start) - 1))
            )
    return [*lines, "", *_chart(table)]
