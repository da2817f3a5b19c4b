"""Hands a plain call straight to the view that Typer would call: importing Typer takes 200 ms.

Help, usage errors and any other way to write an option are left to Typer.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from afo_cli.views import COMMANDS, options_of, view_of

_TAKES_MORE_WORDS = 0x04  # inspect.CO_VARARGS, without importing inspect


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-" and not word[1:].isdecimal()


def plain_call(args: list[str]) -> Callable[[], int] | None:
    if not args or args[0] not in COMMANDS:
        return None
    view = view_of(args[0])
    options, rest = options_of(view), iter(args[1:])
    words: list[str] = []
    given: dict[str, Any] = {}
    for word in rest:
        if not _is_option(word):
            words.append(word)
            continue
        if word not in options:
            return None
        name, default = options[word]
        if default is False:
            given[name] = True
        elif _is_option(value := next(rest, "--")):
            return None
        else:
            given[name] = (*given.get(name, ()), value) if default == () else value
    named = view.__code__.co_argcount
    too_many = len(words) > named and not view.__code__.co_flags & _TAKES_MORE_WORDS
    if too_many or len(words) < named - len(view.__defaults__ or ()):
        return None
    return partial(view, *words, **given)
