"""The subcommands of a game."""

from typing import Annotated

import typer

from afo_cli.app.options import Json, Rules
from afo_cli.views.entry_sheet import ENTRY_SHEET

app = typer.Typer()

GameFile = Annotated[
    str | None,
    typer.Option("--game", metavar="FILE", help="This game file (or AFO_GAME), not the current game."),
]
Seed = Annotated[str | None, typer.Option("--seed", metavar="S", help="Any text. One seed, one deal.")]
Reveal = Annotated[bool, typer.Option("--reveal", help="Show the seed and the face-down relics too.")]
_RELICS = typer.Option("--relics", metavar="complete|published|FILE", help="The set of relics.")
Entries = Annotated[
    list[str], typer.Argument(metavar="ENTRY", help="One, or several joined by ';', or - to read stdin.")
]
# In `life -2`, the -2 is a number.
_SIGNED_NUMBERS = {"ignore_unknown_options": True}


@app.command(epilog="Example: afo setup --seed 7")
def setup(
    seed: Seed = None,
    relics: Annotated[str, _RELICS] = "complete",
    reveal: Reveal = False,
    json: Json = False,
) -> None:
    """Deal the six piles of relics and show them, storing nothing."""
    from afo_cli.views import new_game as views

    raise typer.Exit(views.setup(seed=seed, relics=relics, reveal=reveal, json=json))


@app.command(epilog='Example: afo new ana=Riku "bob=Tymna+Thrasios" cam=my-deck.txt dee')
def new(
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER...", help="NAME, NAME=COMMANDER, NAME=FIRST+SECOND or NAME=DECKFILE."),
    ],
    seed: Seed = None,
    relics: Annotated[str, _RELICS] = "complete",
    rules: Rules = "current",
    force: Annotated[bool, typer.Option("--force", help="Start even if a deck is illegal.")] = False,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Start a game of 2 to 8 players, given in seat order."""
    from afo_cli.views import new_game as views

    raise typer.Exit(
        views.new(*players, seed=seed, relics=relics, rules=rules, force=force, game=game, json=json)
    )


@app.command(
    epilog=f'\b\n{ENTRY_SHEET}\n\nExample: afo event "ana draws 4; next; ana keeps blue"',
    context_settings=_SIGNED_NUMBERS,
)
def event(entries: Entries, game: GameFile = None, json: Json = False) -> None:
    """Record what happened at the table, and get the ruling."""
    from afo_cli.views import game as views

    raise typer.Exit(views.event(*entries, game=game, json=json))


@app.command(epilog="Example: afo play")
def play(game: GameFile = None) -> None:
    """Enter a game at a prompt, with the table in view."""
    from afo_cli.views import play as views

    raise typer.Exit(views.play(game=game))


@app.command(epilog="Example: afo status --json")
def status(game: GameFile = None, reveal: Reveal = False, json: Json = False) -> None:
    """Show the table: players, piles and pending choices."""
    from afo_cli.views import game as views

    raise typer.Exit(views.status(game=game, reveal=reveal, json=json))


@app.command(epilog="Example: afo goals")
def goals(game: GameFile = None, json: Json = False) -> None:
    """Show each relic in play, and how near each player is."""
    from afo_cli.views import game as views

    raise typer.Exit(views.goals(game=game, json=json))


@app.command(epilog="Example: afo archenemy")
def archenemy(game: GameFile = None, json: Json = False) -> None:
    """Name the Archenemy; exit 1 if there is none."""
    from afo_cli.views import game as views

    raise typer.Exit(views.archenemy(game=game, json=json))


@app.command(epilog="Example: afo log --entries")
def log(
    game: GameFile = None,
    entries: Annotated[bool, typer.Option("--entries", help="Only the entries, for `afo event -`.")] = False,
    json: Json = False,
) -> None:
    """Show the game so far, with its entries numbered."""
    from afo_cli.views import game as views

    raise typer.Exit(views.log(game=game, entries=entries, json=json))


@app.command(epilog="Example: afo undo 2", context_settings=_SIGNED_NUMBERS)
def undo(
    count: Annotated[str, typer.Argument(metavar="[N]", help="How many entries.")] = "1",
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Take back the last entries, or the amend just made."""
    from afo_cli.views import game as views

    raise typer.Exit(views.undo(count, game=game, json=json))


@app.command(epilog="Example: afo redo")
def redo(game: GameFile = None, json: Json = False) -> None:
    """Put back what the last undo took."""
    from afo_cli.views import game as views

    raise typer.Exit(views.redo(game=game, json=json))


@app.command(epilog="Example: afo amend 12 ana deals 5 to bob", context_settings=_SIGNED_NUMBERS)
def amend(
    number: Annotated[str, typer.Argument(metavar="N", help="The entry's number in `afo log`.")],
    entries: Entries,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Replace an earlier entry, and replay the rest."""
    from afo_cli.views import game as views

    raise typer.Exit(views.amend(number, *entries, game=game, json=json))


@app.command(epilog="Example: afo games")
def games(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="These games, not the stored ones.")
    ] = None,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """List the stored games with their results."""
    from afo_cli.views import new_game as views

    raise typer.Exit(views.games(*files or (), game=game, json=json))


@app.command(epilog="Example: afo relic dimir")
def relic(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[RELIC]", help="Its colours or its name.")
    ] = None,
    relics: Annotated[str | None, _RELICS] = None,
    sheet: Annotated[
        str | None, typer.Option("--sheet", metavar="FILE.html", help="Write cards to print.")
    ] = None,
    game: GameFile = None,
    json: Json = False,
) -> None:
    """Show the goal, spell and emblem of one relic, or of all."""
    from afo_cli.views import relic as views

    raise typer.Exit(views.relic(*words or (), relics=relics, sheet=sheet, game=game, json=json))
