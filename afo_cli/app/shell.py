"""The commands for the shell."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command(epilog='Example: eval "$(afo completion bash)"')
def completion(shell: Annotated[str, typer.Argument(metavar="SHELL", help="bash, zsh or fish.")]) -> None:
    """Print the script that gives a shell TAB completion."""
    from afo_cli.views import completion as view

    raise typer.Exit(view.completion(shell))


@app.command(hidden=True)
def complete(line: str, kept_by_bash: Annotated[str | None, typer.Argument()] = None) -> None:
    """Answer a completion script."""
    from afo_cli.views import completion as view

    raise typer.Exit(view.complete(line, kept_by_bash))
