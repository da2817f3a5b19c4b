"""Everything that reaches the terminal goes through here, so that users' text stays text."""

import codecs
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

STYLES = {"plain": 0, "bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}

# A style travels as a zero-width mark and becomes an escape code only on the way out,
# where every other control character is defused.
_MARKS = {style: chr(0xE0200 + code) for style, code in STYLES.items()}
_CONTROLS = [*range(9), *range(11, 32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_UNPAINTED = dict.fromkeys(_CONTROLS, "?") | {ord(mark): "" for mark in _MARKS.values()}
_PAINTED = _UNPAINTED | {ord(_MARKS[style]): f"\x1b[{code}m" for style, code in STYLES.items()}
_ASCII = dict(zip("—–−•·’‘“”×→…▁▂▃▄▅▆▇█─", [*"---*-''\"\"x", "->", "...", *"_.,-=+*#-"], strict=True))


def paint(text: str, *styles: str) -> str:
    """Pad first: the marks take no room on screen, but `len` counts them."""
    return "".join([_MARKS[style] for style in styles]) + text + _MARKS["plain"]


def has_color(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def rendered(text: str, color: bool) -> str:
    return text.translate(_PAINTED if color else _UNPAINTED)


def say(*lines: str) -> None:
    """A result, on stdout."""
    sys.stdout.write(rendered("\n".join(lines), has_color(sys.stdout)) + "\n")


def note(*lines: str) -> None:
    """Progress, a remark or an error, on stderr."""
    sys.stdout.flush()
    sys.stderr.write(rendered("\n".join(lines), has_color(sys.stderr)) + "\n")


def say_json(value: object) -> None:
    import json

    sys.stdout.write(json.dumps(value) + "\n")


def width() -> int:
    """Columns to wrap prose at: the terminal's, up to a length that is easy to read."""
    return min(os.get_terminal_size().columns or 80, 100) if sys.stdout.isatty() else 80


def wrap(text: str, first: str = "", rest: str | None = None) -> str:
    """A paragraph behind the prefix `first`; later lines line up under it, or start with `rest`."""
    columns, indent = max(width(), 40), " " * len(rendered(first, color=False))
    if len(indent) + len(text) <= columns:
        return first + text
    import textwrap

    rest = indent if rest is None else rest
    lines = textwrap.fill(
        text, columns, initial_indent=indent, subsequent_indent=rest, break_on_hyphens=False
    )
    return first + lines[len(indent) :]


def table(rows: Iterable[Sequence[object]], headers: Sequence[str], right: Sequence[str] = ()) -> str:
    """The columns named in `right` are aligned right. Slow to import: not for the busy commands."""
    from tabulate import tabulate

    cells = list(rows)
    align = ["right" if header in right else "left" for header in headers] if cells else None
    return tabulate(cells, headers, disable_numparse=True, colalign=align)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    import unicodedata

    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    letters = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _ASCII.get(sign) or letters or "?", error.start + 1


def spell_out_missing_signs() -> None:
    """On a terminal that lacks a sign, print the nearest ASCII and carry on."""
    codecs.register_error("nearest-ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="nearest-ascii")
