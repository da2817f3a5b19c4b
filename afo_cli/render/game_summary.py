"""Shows how a finished game went: places, causes, relics won, and life over time."""

from afo_cli.api.table import Position
from afo_cli.game.state import Game, Player
from afo_cli.render.events import CAUSES
from afo_cli.render.game_text import headline
from afo_cli.render.page import Page, paint, table

BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 50


def fate(game: Game, player: Player) -> str:
    if not player.left:
        return "won" if game.winner else "still in when time was called"
    blow = f", final blow by {player.left.killer}" if player.left.killer else ""
    return f"out in turn {player.left.turn}: {CAUSES[player.left.cause]}{blow}"


def chart_top(position: Position) -> int:
    """Returns the most life that the chart shows. One endless gain would flatten all other lines."""
    return min(max(map(max, position.lives)), 2 * position.lives[0][0])


def _chart(position: Position) -> list[str]:
    last = len(position.lives) - 1
    points = min(last, CHART_WIDTH - 1)
    turns = [point * last // points for point in range(points + 1)]
    top = chart_top(position)
    rows = []
    for seat, player in enumerate(position.game.players):
        lives = [position.lives[turn][seat] for turn in turns if not player.left or turn <= player.left.turn]
        bars = [BARS[(min(max(life, 1), top) * len(BARS) - 1) // top] for life in lives]
        rows.append([f"  {player.name}", "".join(bars), str(player.life)])
    return [paint(f"Life, from the start to turn {last}", "bold"), *table(rows, right=[2])]


def summary_lines(position: Position, page: Page) -> list[str]:
    game = position.game
    players = sorted(game.players, key=lambda player: player.place or 0)
    lines = [headline(game)]
    for player, start in zip(players, table([[f"  {p.place}.", p.name, "|"] for p in players]), strict=True):
        lines.append(page.wrap(fate(game, player), start[:-1]))
        if player.won:
            lines.append(
                page.wrap(f"relics won: {', '.join(map(game.label, player.won))}", " " * (len(start) - 1))
            )
    return [*lines, "", *_chart(position)]
