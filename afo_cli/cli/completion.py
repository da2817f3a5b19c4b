"""Finds what may be typed next on a command line, from the commands' own declarations."""

from afo_cli.cli.call import Call
from afo_cli.cli.command import FILES, Command, Cursor, Param, is_option, load, matching, names
from afo_cli.errors import AfoError

_SPECIAL = frozenset(" \t!\"#$&'()*;<>?[\\]^`{|}~")


def answer(call: Call, line: str, kept_by_bash: str | None) -> list[str]:
    """Returns the word `files`, `alike` or `unlike`, and then the matches for the line's last word."""
    (_, *before, typed), quote = _split(line if " " in line else line + " ")
    found = _matches(call, before, typed)
    if found is FILES:
        return ["files"]
    alike = len({match[: len(typed)] for match in found}) < 2
    if kept_by_bash is not None:
        kept = len(_split(kept_by_bash)[0][-1])
        found = [_quoted_for_bash(match[kept:], quote) for match in found]
    return ["alike" if alike else "unlike", *found]


def _matches(call: Call, before: list[str], typed: str) -> list[str]:
    if not before and typed.startswith("-"):
        return matching(["--help", "--version"], typed)
    if not before:
        return [name for name in matching(names(), typed) if (found := load(name)) and found.topic]
    command = load(before[0])
    return _in_command(call, command, before[1:], typed) if command else []


def _in_command(call: Call, command: Command, before: list[str], typed: str) -> list[str]:
    parts = command.split(before)
    options = {flag: value or "" for flag, value in parts.options}

    def offered(param: Param, begun: str) -> list[str]:
        return _completed(param, Cursor(call, [], begun, options))

    last, its_value = parts.options[-1] if parts.options else ("", "")
    if its_value is None and command.takes_value(last):
        return offered(command.options[last], typed)
    flag, equals, value = typed.partition("=")
    if equals and flag in command.options:
        found = offered(command.options[flag], value)
        return found and [f"{flag}={match}" for match in found]
    if is_option(typed) or typed in ("-", "--"):
        return matching(_long_flags(command), typed)
    return _in_arguments(command, Cursor(call, parts.words, typed, options))


def _in_arguments(command: Command, cursor: Cursor) -> list[str]:
    for place, argument in enumerate(command.arguments):
        if argument.many or place == len(cursor.words):
            return _completed(argument, cursor._replace(words=cursor.words[place:]))
    return []


def _completed(param: Param, cursor: Cursor) -> list[str]:
    try:
        return param.complete(cursor)
    except AfoError:  # no game, or a damaged file: the command itself will say so
        return []


def _long_flags(command: Command) -> list[str]:
    return [flag for flag in [*command.options, "--help"] if flag.startswith("--")]


def _split(line: str) -> tuple[list[str], str]:
    """Returns the words of an unfinished command line, the last perhaps empty, and any quote still open."""
    import shlex

    for closer in ("", '"', "'", "\\"):
        try:
            *words, last = shlex.split(f"{line}\0{closer}")
        except ValueError:
            continue
        return [*words, last.partition("\0")[0]], closer
    return ["", ""], ""


def _quoted_for_bash(text: str, quote: str) -> str:
    if quote == "'":
        text = text.replace("'", "'\\''")
    elif quote == '"':
        text = "".join(["\\" + sign if sign in '"$`\\' else sign for sign in text]).replace("!", '"\\!"')
    else:
        return "".join(["\\" + sign if sign in _SPECIAL else sign for sign in text])
    # Bash closes the quote itself, unless the match ends in one.
    return text + quote if text.endswith(quote) else text
