"""Options that several commands share."""

from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Rules = Annotated[
    str,
    typer.Option("--rules", metavar="current|classic", help="Today's Commander rules, or the older ones."),
]
