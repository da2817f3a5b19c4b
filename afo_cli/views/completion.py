"""afo completion, and the hidden afo complete that its scripts call."""

from afo_cli.commands.completion import SHELLS, completions, matching
from afo_cli.errors import YES, BadInput
from afo_cli.resources import shipped
from afo_cli.views import COMMANDS, options_of, view_of
from afo_cli.views.terminal import say

_SPECIAL = frozenset(" \t!\"#$&'()*;<>?[\\]^`{|}~")


def completion(shell: str) -> int:
    if shell.lower() not in SHELLS:
        raise BadInput(f"completion is for bash, zsh or fish, not '{shell}'")
    with open(shipped("completions", f"afo.{shell.lower()}"), encoding="utf-8") as script:
        say(script.read().rstrip())
    return YES


def complete(line: str, kept_by_bash: str | None = None) -> int:
    """Prints `files`, `alike` or `unlike`, then the matches for the last word of the line."""
    (_, *before, typed), quote = _split(line if " " in line else line + " ")
    if not before:
        choices = ["--help", "--version"] if typed.startswith("-") else sorted(COMMANDS.keys() - {"complete"})
        found: list[str] | None = matching(choices, typed)
    elif before[0] in COMMANDS:
        options = options_of(view_of(before[0]))
        takes_value = {option: default is not False for option, (_, default) in options.items()}
        found = completions(before[0], before[1:], typed, takes_value)
    else:
        found = []
    if found is None:
        say("files")
        return YES
    alike = len({match[: len(typed)] for match in found}) < 2
    if kept_by_bash is not None:
        kept = len(_split(kept_by_bash)[0][-1])
        found = [_quoted_for_bash(match[kept:], quote) for match in found]
    say("alike" if alike else "unlike", *found)
    return YES


def _split(line: str) -> tuple[list[str], str]:
    """The words of an unfinished command line, the last perhaps empty, and the quote that is still open."""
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
