"""Declares a command once, for the quick path, for Typer and for completion.

    @command("Games", example="afo undo 2")
    def undo(call: Call, *, count: Annotated[int, Argument("[N]", "How many.", read=number)] = 1) -> Reply:

The function is named after its module in commands/, and its docstring is the help.
"""

import os
from collections.abc import Callable, Iterable, Sequence

from afo_cli import terminal
from afo_cli.cli.call import Call, Reply
from afo_cli.errors import blaming
from afo_cli.light_typing import Any, Literal
from afo_cli.record import Record

Topic = Literal["Decks and cards", "Games", "Rules and relics", "The shell"]
FILES: list[str] = []  # a completion that leaves it to the shell to offer files


class Cursor(Record):
    """A cursor says where TAB was pressed."""

    call: Call
    words: list[str]  # those that this parameter already has
    typed: str
    options: dict[str, str]


Completer = Callable[[Cursor], list[str]]


def matching(choices: Iterable[str], typed: str) -> list[str]:
    return [choice for choice in choices if choice.casefold().startswith(typed.casefold())]


def one_of(*choices: str) -> Completer:
    return lambda cursor: matching(choices, cursor.typed)


def files(cursor: Cursor) -> list[str]:
    return FILES


def _nothing(cursor: Cursor) -> list[str]:
    return []


class Param:
    """`read` turns what was typed into the value, or raises BadInput. With `many`, the value is a list."""

    def __init__(
        self,
        metavar: str,
        help: str,
        *,
        read: Callable[[str], object] = str,
        complete: Completer = _nothing,
        many: bool = False,
    ) -> None:
        self.metavar, self.help, self.read, self.complete, self.many = metavar, help, read, complete, many


class Argument(Param):
    """An argument is a parameter without a flag. It is required unless it has a default."""


class Option(Param):
    def __init__(self, flags: str, metavar: str, help: str, **more: Any) -> None:
        super().__init__(metavar, help, **more)
        self.flags = flags.split()


class Flag(Option):
    def __init__(self, flags: str, help: str) -> None:
        super().__init__(flags, "", help, read=bool)


class FlagOrOption(Option):
    """This option's value may be left out, and is then empty."""


JSON = Flag("--json", "Print JSON and nothing else.")


class Parts(Record):
    options: list[tuple[str, str | None]]  # each flag as typed, with its value if it has one
    words: list[str]


def is_option(word: str) -> bool:
    """Tells whether a word is an option. `-2`, `-1/-1`, `-t:creature` and `-` are not."""
    if word.startswith("--"):
        return word[2:3].isalpha()
    return len(word) == 2 and word[0] == "-" and word[1].isalpha()


class Command:
    def __init__(
        self, run: Callable[..., Reply], topic: Topic | None, example: str, more_help: str, json: bool
    ) -> None:
        self.run, self.topic, self.example, self.more_help = run, topic, example, more_help
        self.name = run.__name__
        self.params: dict[str, Param] = {
            name: kind.__metadata__[0]
            for name, kind in run.__annotations__.items()
            if name not in ("call", "return")
        }
        self.required = self.params.keys() - (run.__kwdefaults__ or {}).keys()
        if json:
            self.params["json"] = JSON
        self.arguments = [param for param in self.params.values() if isinstance(param, Argument)]
        self.options = {
            flag: param for param in self.params.values() if isinstance(param, Option) for flag in param.flags
        }

    def takes_value(self, flag: str) -> bool:
        return flag in self.options and not isinstance(self.options[flag], Flag)

    def split(self, args: Sequence[str]) -> Parts:
        parts, rest = Parts([], []), list(args)
        while rest:
            word = rest.pop(0)
            if word == "--":
                parts.words.extend(rest)
                break
            flag, equals, value = word.partition("=")
            if not is_option(word):
                parts.words.append(word)
            elif equals:
                parts.options.append((flag, value))
            elif isinstance(self.options.get(flag), FlagOrOption) and (not rest or is_option(rest[0])):
                parts.options.append((flag, ""))
            else:
                parts.options.append((flag, rest.pop(0) if self.takes_value(flag) and rest else None))
        return parts

    def fit(self, parts: Parts) -> dict[str, list[str]] | None:
        """Returns what was typed for each parameter, or None if Typer must give help or an error."""
        given: dict[Param, list[str]] = {}
        for flag, value in parts.options:
            option = self.options.get(flag)
            if option is None or isinstance(option, Flag) != (value is None):
                return None
            given.setdefault(option, []).append(flag if value is None else value)
        words = parts.words
        for argument in self.arguments:
            if words:
                count = len(words) if argument.many else 1
                given[argument], words = words[:count], words[count:]
        typed = {name: given[param] for name, param in self.params.items() if param in given}
        return None if words or self.required - typed.keys() else typed

    def values(self, typed: dict[str, list[str]]) -> dict[str, Any]:
        values = {}
        for name, texts in typed.items():
            param = self.params[name]
            if terminal.IS_WINDOWS and param.many and param.complete is files:
                from afo_cli.windows import expanded

                texts = [path for pattern in texts for path in expanded(pattern)]
            with blaming(param.flags[0] if isinstance(param, Option) else param.metavar.strip("[].")):
                read = list(map(param.read, texts))
            values[name] = read if param.many else read[-1]
        return values


def command(
    topic: Topic | None, *, example: str, more_help: str = "", json: bool = True
) -> Callable[[Callable[..., Reply]], Command]:
    """Makes a function a command. One without a topic is hidden."""
    return lambda run: Command(run, topic, example, more_help, json)


def names() -> list[str]:
    modules = os.listdir(os.path.join(os.path.dirname(__file__), "commands"))
    return sorted([name[:-3] for name in modules if name.endswith(".py") and name[0] != "_"])


def load(name: str) -> Command | None:
    if name not in names():
        return None
    found: Command = getattr(__import__(f"afo_cli.cli.commands.{name}", fromlist=[name]), name)
    return found


def listed() -> list[Command]:
    return [found for name in names() if (found := load(name))]
