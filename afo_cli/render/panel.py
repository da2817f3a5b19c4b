"""Draws the table that stays in view under the prompt. It gives up detail, in steps, until it fits."""

from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.measures import ASKED_FOR, MEASURES
from afo_cli.game.relics import Relic
from afo_cli.game.state import Game
from afo_cli.render import game_text, progress
from afo_cli.render.choices import choice_layouts
from afo_cli.render.game import duration
from afo_cli.render.page import Page, cells_wide, paint, rows_of, table

NEAR = 0.6
_PROGRESS_COLUMN = 44  # long words start further left
_WIDE = 110  # columns, from which goals and emblems are given in words
_PROGRESS_WIDTH = 36  # kept for it beside a goal in words


def _waits_for(relic: Relic) -> str:
    """Returns the entries that a table would not make unasked."""
    asked = [MEASURES[part.measure].removeprefix("P ") for part in relic.when if part.measure in ASKED_FOR]
    entries = asked if relic.when else [f"completes {relic.id}"]
    return paint(f"({', '.join(entries)})", "dim") if entries else ""


def _progress(game: Game, prize: goals.Prize, width: int) -> tuple[float, str]:
    """Returns how near the nearest player is, as a share and in words."""
    if claimants := goals.claimants(game, prize):
        return 1, paint(f"{claimants[0].name} meets it", "green", "bold")
    if spent := [player.name for player in prize.rivals if goals.is_spent(player, prize.relic)]:
        return 0, paint(f"{spent[0]}'s deed counts once", "dim")
    if not (nearest := progress.nearest(game, prize)):
        return 0, _waits_for(prize.relic)
    player, parts = nearest[0]
    near, words = goals.nearness(parts), progress.distance(parts)
    if cells_wide(f"{player.name}: {words}") > width and len(parts) > 1:
        words = progress.parts_done(parts)
    text = words and f"{player.name}: {words}"
    return near, paint(text, "yellow") if near >= NEAR else text


def _race(game: Game, prize: goals.Prize, width: int) -> tuple[float, list[str]]:
    """Returns the nearness, and the goal in brief with beside it or below it the progress."""
    import textwrap

    brief = ("steal: " if prize.holder else "") + progress.goal_in_brief(prize.relic)
    *lines, last = textwrap.wrap(brief, width)
    near, words = _progress(game, prize, width - len(last) - 2)
    column = min(_PROGRESS_COLUMN, width - cells_wide(words))
    if words and len(last) + 2 + cells_wide(words) > width:
        lines, last = [*lines, last], ""
    return near, [*lines, f"{last}  ".ljust(column) + words]


def _relic_lines(game: Game, room: int, page: Page) -> list[str]:
    """Returns the relics in play or, if not all fit, those that someone is near."""
    prizes = goals.in_play(game)
    if not prizes or room < 1:
        return []
    names = [game_text.starred(prize.relic) for prize in prizes]
    width = max(page.width - max(map(len, names)) - 2, _PROGRESS_COLUMN // 2)
    nearness, texts = zip(*[_race(game, prize, width) for prize in prizes], strict=True)
    shown = sorted(range(len(prizes)), key=lambda at: -nearness[at])
    while sum([len(texts[at]) for at in shown]) + (len(shown) < len(prizes)) > room:
        shown.pop()
    rows = []
    for at in sorted(shown):
        name = paint(names[at], "red" if prizes[at].holder else "cyan", "bold")
        rows += [[name, texts[at][0]], *[["", line] for line in texts[at][1:]]]
    others = " ".join([name for at, name in enumerate(names) if at not in shown])
    return table(rows) + ([paint(f"{'Also in' if shown else 'In'} play: {others}", "dim")] if others else [])


def _relics_in_words(game: Game, page: Page) -> list[str]:
    """Returns each relic in play with its name, its whole goal and the progress."""
    prizes = goals.in_play(game)
    names = [f"{game_text.starred(prize.relic)} {prize.relic.name}" for prize in prizes]
    width = page.width - max(map(len, names), default=0) - _PROGRESS_WIDTH - 4
    rows = []
    for name, prize in zip(names, prizes, strict=True):
        goal = (f"Steal from {prize.holder.name}: " if prize.holder else "") + prize.relic.goal
        first, *rest = rows_of(Page(width).wrap(goal))
        words = _progress(game, prize, _PROGRESS_WIDTH)[1]
        rows += [[paint(name, "red" if prize.holder else "cyan", "bold"), first, words]]
        rows += [["", line, ""] for line in rest]
    return table(rows)


def _emblem_lines(game: Game, page: Page) -> list[str]:
    """Returns what each kept emblem does."""
    kept = [(player, game.setup.relics[relic]) for player in game.living for relic in player.emblems]
    emblems = {f"{player.name} keeps {game_text.starred(relic)}": relic.emblem for player, relic in kept}
    width = max(map(len, emblems), default=0) + 2
    return rows_of(*[page.wrap(text, paint(label.ljust(width), "bold")) for label, text in emblems.items()])


def _relics_and_emblems(game: Game, room: int, page: Page) -> list[str]:
    """Returns the fullest that fits. Only a wide screen has the emblems, and the goals in words."""
    brief = _relic_lines(game, room, page)
    if page.width < _WIDE:
        return brief
    in_words, emblems = _relics_in_words(game, page), _emblem_lines(game, page)
    roomy = ["", *in_words, *(["", *emblems] if emblems else [])]
    for lines in (roomy, in_words + emblems, brief + emblems):
        if len(lines) <= room and max(map(cells_wide, lines), default=0) <= page.width:
            return lines
    return brief


def headline(position: Position, seconds: int | None, page: Page) -> str:
    """Returns the headline, which is apart from the rest since it changes every second."""
    game = position.game
    clock = "" if seconds is None or game.over else f" · {duration(seconds)}"
    relics = [prize.relic.id for prize in goals.in_play(game)] + [r for c in game.pending for r in c.relics]
    legend = " *house ──" if any(game.setup.relics[relic].origin == "house" for relic in relics) else ""
    text = f"── {game_text.headline(game)}{clock} "
    if cells_wide(text + legend) > page.width:
        return text
    return text + paint("─" * (page.width - cells_wide(text + legend)) + legend, "dim")


def _lives(game: Game, page: Page) -> list[str]:
    """Returns the totals at their shortest."""
    poison = {player.name: f" ({player.poison} poison)" for player in game.living if player.poison}
    lives = [f"`{player.name} {player.life}{poison.get(player.name, '')}`" for player in game.living]
    return rows_of(page.prose(" · ".join(lives), "Life: ").replace("`", ""))


def panel(position: Position, room: int, spare: int, page: Page) -> list[str]:
    """Returns what goes under the headline, in `room` rows. Only a choice takes more than `spare`."""
    game = position.game
    totals = game_text.player_lines(game, page)
    if game.pending:
        layouts = choice_layouts(position, page)
        whole = [head + choice for choice in layouts for head in (totals, _lives(game, page))]
        return next((lines for lines in whole if len(lines) <= room), whole[-1][:room])
    if len(totals) > spare:
        return _lives(game, page)[:room]
    notes = rows_of(*game_text.dropped_lines(game, page), *game_text.extra_turn_lines(game, page))
    return (totals + _relics_and_emblems(game, spare - len(totals + notes), page) + notes)[:room]
