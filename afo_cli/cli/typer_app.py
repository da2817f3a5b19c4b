"""Builds the Typer application from the commands' declarations. It gives help and usage errors."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any, get_args

import typer
from typer.core import TyperCommand, TyperGroup

from afo_cli import __version__
from afo_cli.cli.command import Command, Flag, Option, Param, Topic, listed, load

Obey = Callable[[Command, dict[str, list[str]]], int]


class _ByTopic(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        commands = listed()
        for topic in get_args(Topic):
            with formatter.section(topic):
                formatter.write_dl([(c.name, c.run.__doc__ or "") for c in commands if c.topic == topic])


class _AsDeclared(TyperCommand):
    """Shows a command's help as it is declared. Typer's own would show Python's types too."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        command = load(self.name or "")
        return ["[OPTIONS]", *[each.metavar for each in command.arguments]] if command else []

    def format_options(self, ctx: Any, formatter: Any) -> None:
        if not (command := load(self.name or "")):
            return
        options = dict.fromkeys([*command.options.values(), Flag("--help -h", "Show this message.")])
        sections = {
            "Arguments": [(each.metavar, each.help) for each in command.arguments],
            "Options": [(f"{', '.join(option.flags)} {option.metavar}", option.help) for option in options],
        }
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def _parameter(name: str, param: Param, required: bool) -> Parameter:
    kind: Any = list[str] if param.many else str
    default: object = Parameter.empty if required else None
    if isinstance(param, Flag):
        kind, default = Annotated[bool, typer.Option(*param.flags, help=param.help)], False
    elif isinstance(param, Option):
        kind = Annotated[kind, typer.Option(*param.flags, metavar=param.metavar, help=param.help)]
    else:
        kind = Annotated[kind, typer.Argument(metavar=param.metavar, help=param.help)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def _add(app: typer.Typer, command: Command, obey: Obey) -> None:
    def callback(**given: Any) -> None:
        typed = {
            name: list(value) if command.params[name].many else [str(value)]
            for name, value in given.items()
            if value or value == ""
        }
        raise typer.Exit(obey(command, typed))

    parameters = [_parameter(name, param, name in command.required) for name, param in command.params.items()]
    vars(callback)["__signature__"] = Signature(parameters)
    callback.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    more = f"\b\n{command.more_help}\n\n" if command.more_help else ""
    app.command(
        command.name,
        cls=_AsDeclared,
        help=command.run.__doc__,
        epilog=f"{more}\b\nExample: {command.example}",
        hidden=command.topic is None,
    )(callback)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"afo {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def _unmistakable(command: Command, args: list[str]) -> list[str]:
    """Returns the call as the quick path splits it, so that Typer takes no `-1` for an option."""
    parts = command.split(args)
    options = [flag if value is None else f"{flag}={value}" for flag, value in parts.options]
    for flag, value in parts.options:
        if value is None and command.takes_value(flag):
            return options  # or `--` would become its value
    return [*options, "--", *parts.words]


def run_typer(args: list[str], obey: Obey) -> int:
    app = typer.Typer(
        cls=_ByTopic,
        help="Check Commander decks, deal the relics and referee a game of All For One.",
        epilog="Example: afo validate my-deck.txt",
        callback=_options,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if args and (named := load(args[0])):
        commands, args = [named], [args[0], *_unmistakable(named, args[1:])]
    else:
        commands = listed()
    for command in commands:
        _add(app, command, obey)
    try:
        app(args, prog_name="afo")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0
