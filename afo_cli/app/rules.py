"""The subcommand that answers rules questions."""

from typing import Annotated

import typer

from afo_cli.app.options import Json

app = typer.Typer()


@app.command(epilog="Example: afo rule does Blasphemous Act count for red")
def rule(
    words: Annotated[list[str], typer.Argument(metavar="WORDS...", help="A question, in your own words.")],
    json: Json = False,
) -> None:
    """Answer a rules question, with its source."""
    from afo_cli.views.rule import rule as view

    raise typer.Exit(view(*words, json=json))
