"""Shows a season's figures as a table that fits the page, as CSV and as JSON."""

from collections.abc import Sequence
from typing import Literal

from afo_cli.api.season import CommanderStats, PlayerStats, RelicStats, Stats
from afo_cli.game.relics import NICKNAMES
from afo_cli.record import Record
from afo_cli.render.page import Page, cut_name, table
from afo_cli.render.spreadsheet import spreadsheet_lines

By = Literal["player", "commander", "relic"]

_NARROWEST_NAME = 6
# The columns after the name: each heading, and the figure under it.
_PLAYER_COLUMNS = {
    "points": "points",
    "games": "games",
    "wins": "wins",
    "draws": "draws",
    "place": "mean_place",
    "blows": "final_blows",
    "relics": "relics_won",
    "archenemy": "turns_as_archenemy",
}
_COMMANDER_COLUMNS = {"games": "games", "wins": "wins", "place": "mean_place"}
_RELIC_COLUMNS = {
    "turned up": "turned_up",
    "won": "won",
    "kept": "kept",
    "consumed": "consumed",
    "stolen": "stolen",
    "turns face up": "median_turns_face_up",
}


def stats_lines(stats: Stats, page: Page, by: By = "player") -> list[str]:
    """Returns one of the three tables, and under it what was counted."""
    left_out = f", and {stats.unfinished:,} unfinished left out" if stats.unfinished else ""
    counted = f"{stats.games:,} finished game{'' if stats.games == 1 else 's'}{left_out}."
    if not stats.games:
        return [page.wrap(counted)]
    if by == "player":
        lines = _table("player", [(row.name, row) for row in stats.players], _PLAYER_COLUMNS, page)
        points = [
            f"{name.replace('_', ' ')} {worth}" for name, worth in stats.points._asdict().items() if worth
        ]
        key = f"Points: {', '.join(points) or 'none'}. Place is the mean, and archenemy counts turns."
    elif by == "commander":
        lines = _table("commander", [(row.name, row) for row in stats.commanders], _COMMANDER_COLUMNS, page)
        key = "Place is the mean." if lines else "No commander was named."
    else:
        lines = _table(
            "relic", [(_relic_name(row.relic, stats), row) for row in stats.relics], _RELIC_COLUMNS, page
        )
        key = "Turns face up is the median, until the relic was first won or the game ended."
    return [*lines, *([""] if lines else []), page.wrap(f"{counted} {key}")]


def _relic_name(relic: str, stats: Stats) -> str:
    return f"{relic} {stats.relic_names.get(relic) or NICKNAMES[relic].split()[0].title()}"


def _figure(row: Record, key: str) -> str:
    shown = f"{getattr(row, key):.2f}"
    return shown if key == "mean_place" else shown.rstrip("0").rstrip(".")


def _table(
    heading: str, named: Sequence[tuple[str, Record]], columns: dict[str, str], page: Page
) -> list[str]:
    if not named:
        return []
    figures = [[_figure(row, key) for key in columns.values()] for _, row in named]
    taken = sum([2 + max(map(len, cells)) for cells in zip(columns, *figures, strict=True)])
    room = max(page.width - taken, _NARROWEST_NAME)
    rows = [[cut_name(name, room), *cells] for (name, _), cells in zip(named, figures, strict=True)]
    return table(rows, [heading, *columns], right=range(1, len(columns) + 1))


def stats_csv(stats: Stats, by: By) -> list[str]:
    """Returns one of the three lists, with the keys of JSON as its columns."""
    lists: dict[By, tuple[type[Record], Sequence[Record]]] = {
        "player": (PlayerStats, stats.players),
        "commander": (CommanderStats, stats.commanders),
        "relic": (RelicStats, stats.relics),
    }
    kind, rows = lists[by]
    return spreadsheet_lines(kind._fields, rows)


def stats_json(stats: Stats) -> dict[str, object]:
    return {
        "games": stats.games,
        "unfinished": stats.unfinished,
        "players": [row._asdict() for row in stats.players],
        "commanders": [row._asdict() for row in stats.commanders],
        "relics": [row._asdict() for row in stats.relics],
    }
