"""Runs a command, and turns its reply or whatever stops it into output and an exit status."""

import os
import sys
from collections.abc import Iterator

from afo_cli import terminal
from afo_cli.cli.call import BAD_INPUT, Call, Reply, status_of, tell
from afo_cli.cli.command import Command, load
from afo_cli.errors import AfoError
from afo_cli.render.page import JsonText, Page


def run(args: list[str]) -> int:
    terminal.spell_out_missing_signs()
    page = terminal.page()
    try:
        status = run_quickly(args, page)
        if status is None:
            from afo_cli.cli.typer_app import run_typer

            status = run_typer(args, lambda command, typed: obey(command, typed, page))
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except Exception as error:
        return _report(error, page)
    return status


def _report(error: Exception, page: Page) -> int:
    from afo_cli.render.errors import error_text, reading_lines

    if isinstance(error, AfoError):
        tell(error_text(error, page))
        for line in reading_lines(error, page):
            terminal.note(line)
        return status_of(error)
    if isinstance(error, OSError):
        tell(error_text(error, page))
    elif isinstance(error, MemoryError):
        tell("out of memory")
    elif os.environ.get("AFO_DEBUG"):
        raise error
    else:
        tell(f"a fault in afo itself: {error!r}. AFO_DEBUG=1 shows where; please report it.")
    return BAD_INPUT


def run_quickly(args: list[str], page: Page) -> int | None:
    """Runs a well-formed call without Typer, whose import takes longer than most commands."""
    command = load(args[0]) if args else None
    typed = command.fit(command.split(args[1:])) if command else None
    return obey(command, typed, page) if command and typed is not None else None


def obey(command: Command, typed: dict[str, list[str]], page: Page) -> int:
    values = command.values(typed)
    call = Call(page, as_json=bool(values.pop("json", False)))
    reply = command.run(call, **values)
    if call.as_json:
        _say_json(reply)
    else:
        if reply.text and (lines := list(reply.text(page))):
            terminal.say(*lines)
        if reply.aside and (lines := list(reply.aside(page))):
            terminal.note(*lines)
    for note in reply.notes:
        tell(note)
    return BAD_INPUT if call.complained else reply.status


def _say_json(reply: Reply) -> None:
    from json import dumps

    if reply.json is None:
        return
    value, write = reply.json(), sys.stdout.write
    if not isinstance(value, Iterator):
        write(dumps(value) + "\n")
    elif reply.json_lines:
        for item in value:
            write(dumps(item) + "\n")
    else:
        write("[")
        for place, item in enumerate(value):
            text = item if isinstance(item, JsonText) else dumps(item)
            write(f", {text}" if place else text)
        write("]\n")
