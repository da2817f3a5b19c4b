from typing import Annotated, get_args

from afo_cli.api import season
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Flag, Option, command, files, one_of
from afo_cli.cli.game_options import GameFiles
from afo_cli.errors import BadInput
from afo_cli.render.season import By, stats_csv, stats_json, stats_lines

_LISTS = get_args(By)


def _list(typed: str) -> str:
    if (word := typed.lower().removesuffix("s")) not in _LISTS:
        raise BadInput(f"must be player, commander or relic, not '{typed[:40]}'")
    return word


@command("Games", example="afo stats --house league.yaml --since 2026-09-01")
def stats(
    call: Call,
    *,
    paths: GameFiles = (),
    since: Annotated[
        str | None, Option("--since", "YYYY-MM-DD", "Only games started on that day or later.")
    ] = None,
    house: Annotated[
        str | None, Option("--house", "FILE", "YAML with your group's points.", complete=files)
    ] = None,
    by: Annotated[
        By, Option("--by", "player|commander|relic", "What a row is.", read=_list, complete=one_of(*_LISTS))
    ] = "player",
    csv: Annotated[bool, Flag("--csv", "Print the rows for a spreadsheet.")] = False,
) -> Reply:
    """Show the standings over the finished games."""
    found = season.stats(call.home, paths, since, house)
    for error in found.passed_over:
        call.complain(error)
    return Reply(
        lambda page: stats_csv(found, by) if csv else stats_lines(found, page, by),
        lambda: stats_json(found),
    )
