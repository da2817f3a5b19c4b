"""Does on Windows what a Unix shell and terminal do for a program."""

import os
from functools import cache
from typing import TextIO


def expanded(path: str) -> list[str]:
    """Returns the paths that fit a pattern, or else the pattern itself, so that it is reported."""
    from glob import glob

    path = os.path.expanduser(path)
    return sorted(glob(path.replace("[", "[[]"))) or [path]  # `[` is common in names, and no wildcard


def is_console(stream: TextIO) -> bool:
    """Tells whether a stream is a console. NUL claims to be a terminal too, but has no size."""
    try:
        os.get_terminal_size(stream.fileno())
    except OSError:
        return False
    return True


@cache
def enable_color() -> None:
    from colorama import just_fix_windows_console

    just_fix_windows_console()
