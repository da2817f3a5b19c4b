"""The commands for decks and cards."""

from typing import Annotated

import typer

from afo_cli.app.options import Json, Rules

app = typer.Typer()

Commanders = Annotated[
    list[str] | None,
    typer.Option("--commander", metavar="NAME", help="The commander; give it twice for a pair."),
]


@app.command(epilog="Example: afo validate my-deck.txt --bracket 3")
def validate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="Files, folders, or - for stdin.")],
    commander: Commanders = None,
    companion: Annotated[
        str | None, typer.Option("--companion", metavar="NAME", help="The companion.")
    ] = None,
    rules: Rules = "current",
    bracket: Annotated[
        str | None,
        typer.Option("--bracket", metavar="1-5", help="Also count Game Changers for this bracket."),
    ] = None,
    house: Annotated[
        str | None,
        typer.Option("--house", metavar="FILE", help="YAML with your group's banned: and allowed:."),
    ] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Answer by exit status only.")] = False,
    json: Json = False,
) -> None:
    """Check whether decks are legal in Commander."""
    from afo_cli.views import validate as view

    raise typer.Exit(
        view.validate(
            *decks,
            commander=commander or (),
            companion=companion,
            rules=rules,
            bracket=bracket,
            house=house,
            quiet=quiet,
            json=json,
        )
    )


@app.command(epilog='Example: afo card "Boros Reckoner" --commander "Krenko, Mob Boss"')
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Quoted or not.")],
    commander: Commanders = None,
    json: Json = False,
) -> None:
    """Show a card and its rulings, or whether a deck may play it."""
    from afo_cli.views import cards as view

    raise typer.Exit(view.card(*name, commander=commander or (), json=json))


@app.command(epilog='Example: afo identity "Bosh, Iron Golem" --why')
def identity(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Quote each name.")],
    why: Annotated[bool, typer.Option("--why", help="Show where each colour comes from.")] = False,
    json: Json = False,
) -> None:
    """Print the combined colour identity of cards."""
    from afo_cli.views import cards as view

    raise typer.Exit(view.identity(*names, why=why, json=json))


@app.command(epilog='Example: afo banned "Mana Crypt"')
def banned(
    name: Annotated[list[str] | None, typer.Argument(metavar="[NAME]", help="Quoted or not.")] = None,
    json: Json = False,
) -> None:
    """List the banned cards, or tell whether one is banned."""
    from afo_cli.views import cards as view

    raise typer.Exit(view.banned(*name or (), json=json))


@app.command(epilog="Example: afo update --from oracle-cards.jsonl.gz")
def update(
    files: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="FILE", help="A Scryfall bulk file of cards or rulings; repeatable."),
    ] = None,
    json: Json = False,
) -> None:
    """Get today's cards and rulings from Scryfall."""
    from afo_cli.views import update as view

    raise typer.Exit(view.update(from_=files or (), json=json))
