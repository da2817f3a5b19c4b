"""Hands a plain call straight to the view that Typer would call: importing Typer takes 200 ms.

A view's positional parameters are the command's words and its keyword-only ones are the options:
a flag if the default is False, repeatable if it is (). Anything else is left to Typer.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

# The module of afo_cli.views that holds the function named after each command.
VIEWS = {
    **dict.fromkeys(["card", "identity", "banned"], "cards"),
    **dict.fromkeys(["event", "status", "goals", "archenemy", "log", "undo", "redo", "amend"], "game"),
    **dict.fromkeys(["setup", "new", "games"], "new_game"),
    "relic": "relic",
    **{name: name for name in ["validate", "update", "rule"]},
}
_TAKES_MORE_WORDS = 0x04  # inspect.CO_VARARGS, without importing inspect


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-" and not word[1:].isdecimal()


def plain_call(args: list[str]) -> Callable[[], int] | None:
    if not args or args[0] not in VIEWS:
        return None
    view = getattr(__import__(f"afo_cli.views.{VIEWS[args[0]]}", fromlist=args[:1]), args[0])
    defaults = view.__kwdefaults__ or {}
    names = {"--" + name.rstrip("_"): name for name in defaults}
    words: list[str] = []
    options: dict[str, Any] = {}
    rest = iter(args[1:])
    for word in rest:
        if not _is_option(word):
            words.append(word)
        elif not (name := names.get(word)):
            return None
        elif defaults[name] is False:
            options[name] = True
        elif _is_option(value := next(rest, "--")):
            return None
        else:
            options[name] = (*options.get(name, ()), value) if defaults[name] == () else value
    named = view.__code__.co_argcount
    too_many = len(words) > named and not view.__code__.co_flags & _TAKES_MORE_WORDS
    if too_many or len(words) < named - len(view.__defaults__ or ()):
        return None
    return partial(view, *words, **options)
