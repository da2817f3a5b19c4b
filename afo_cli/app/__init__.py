"""The Typer application: options and help, no logic."""

from typing import Annotated

import typer

from afo_cli import __version__
from afo_cli.app import decks, game, rules, shell

app = typer.Typer(
    help="Check Commander decks, deal the relics and referee a game of All For One.",
    epilog="Example: afo validate my-deck.txt",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (decks.app, game.app, rules.app, shell.app):
    app.add_typer(commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"afo {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def run_typer(args: list[str]) -> int:
    try:
        app(args, prog_name="afo")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0
