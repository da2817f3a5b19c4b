import os
from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.games import start_game
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import FILES, Argument, Cursor, Flag, Option, command, matching
from afo_cli.cli.deck_options import HouseFile, Rules, card_names
from afo_cli.cli.game_options import RELICS, GameFile, Seed, whole_number
from afo_cli.errors import AfoError
from afo_cli.render.game_json import status_json
from afo_cli.render.new_game import started_lines


def _roster(cursor: Cursor) -> list[str]:
    """Returns the players of the house file, if the line has named one that can be read."""
    from afo_cli.api.roster import roster_of

    try:
        roster = roster_of(cursor.call.home, os.path.expanduser(cursor.options["--house"]))
    except (KeyError, AfoError):
        return []
    return [player.name for player in roster]


def _first(cursor: Cursor) -> list[str]:
    return matching([*_roster(cursor), "random"], cursor.typed)


def _seat(cursor: Cursor) -> list[str]:
    """Completes a player of the roster who has no seat yet, or a commander or a deck after the `=`."""
    typed = cursor.typed
    if "=" not in typed:
        seated = {word.partition("=")[0].casefold() for word in cursor.words}
        return [name for name in matching(_roster(cursor), typed) if name.casefold() not in seated]
    start = max(typed.find("="), typed.rfind("+")) + 1
    names = card_names("commander")(cursor._replace(words=[], typed=typed[start:]))
    return [typed[:start] + name for name in names] or FILES


@command("Games", example='afo new ana=Riku "bob=Tymna+Thrasios" cam=my-deck.txt dee')
def new(
    call: Call,
    *,
    players: Annotated[
        Sequence[str],
        Argument(
            "[PLAYER]...",
            "NAME, NAME=COMMANDER, NAME=FIRST+SECOND or NAME=DECKFILE; with none, all of --house.",
            complete=_seat,
            many=True,
        ),
    ] = (),
    house: HouseFile = None,
    seed: Seed = None,
    relics: Annotated[str, RELICS] = "complete",
    rules: Rules = "current",
    life: Annotated[int, Option("--life", "N", "The starting life, if not 40.", read=whole_number)] = 40,
    first: Annotated[str | None, Option("--first", "PLAYER|random", "Who starts.", complete=_first)] = None,
    force: Annotated[bool, Flag("--force", "Start even if a deck is illegal.")] = False,
    game: GameFile = None,
) -> Reply:
    """Start a game of 2 to 8 players, given in seat order."""
    path = call.game_file(game)
    started = start_game(
        call.home,
        players,
        path=path,
        seed=seed,
        relics=relics,
        rules=rules,
        life=life,
        first=first,
        force=force,
        house=house,
    )
    return Reply(
        lambda page: started_lines(started, game is not None, page),
        lambda: status_json(started.position),
        notes=started.notes,
    )
