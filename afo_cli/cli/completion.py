"""Finds what may be typed next on a command line, from the commands' own declarations."""

from afo_cli.cli.call import Call
from afo_cli.cli.command import FILES, Command, Cursor, Param, is_option, load, matching, names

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

    def offered(param: Param, words: list[str], begun: str) -> list[str]:
        return param.complete(Cursor(call, words, begun, options))

    last, its_value = parts.options[-1] if parts.options else ("", "")
    if its_value is None and command.takes_value(last):
        return offered(command.options[last], [], typed)
    flag, equals, value = typed.partition("=")
    if equals and flag in command.options:
        found = offered(command.options[flag], [], value)
        return found and [f"{flag}={match}" for match in found]
    if is_option(typed) or typed in ("-", "--"):
        return matching(_long_flags(command), typed)
    for place, word in enumerate(command.words):
        if word.many or place == len(parts.words):
            return offered(word, parts.words[place:], typed)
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
