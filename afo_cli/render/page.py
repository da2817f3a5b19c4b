"""Styles text, wraps paragraphs and draws tables."""

from collections.abc import Collection, Sequence

from afo_cli.light_typing import Literal
from afo_cli.record import Record

Style = Literal["plain", "bold", "dim", "red", "green", "yellow", "blue", "cyan"]
_CODES: dict[Style, int] = {
    "plain": 0,
    "bold": 1,
    "dim": 2,
    "red": 31,
    "green": 32,
    "yellow": 33,
    "blue": 34,
    "cyan": 36,
}

# A style travels as a zero-width mark and becomes an escape code only on the way out,
# where every other control character is defused. So users' text stays text.
_MARKS = {style: chr(0xE0200 + code) for style, code in _CODES.items()}
_ESCAPES = {_MARKS[style]: f"\x1b[{code}m" for style, code in _CODES.items()}
_CONTROLS = [*range(9), *range(11, 32), *range(127, 160), *range(0x2028, 0x202F), *range(0x2066, 0x206A)]
_UNPAINTED = dict.fromkeys(_CONTROLS, "?") | dict.fromkeys(map(ord, _ESCAPES), "")
_PAINTED = _UNPAINTED | {ord(mark): escape for mark, escape in _ESCAPES.items()}
_NARROWEST = 40
_KEPT_AT_THE_END = 3  # characters of a long name


class Page(Record):
    """A page is the place where text will be read."""

    width: int = 80
    on_screen: bool = False  # not in a pipe or a file
    at_prompt: bool = False  # where commands are typed without `afo`
    table_in_view: bool = False  # under that prompt, with how the game stands and what it asks

    def command(self, words: str) -> str:
        return f"`{words}`" if self.at_prompt else f"`afo {words}`"

    def wrap(self, text: str, first: str = "", rest: str | None = None) -> str:
        """Wraps a paragraph after the prefix `first`. Later lines align with it, or start with `rest`."""
        text = one_line(text)
        columns, indent = max(self.width, _NARROWEST), " " * len(rendered(first, color=False))
        if len(indent) + len(text) <= columns:
            return first + text
        import textwrap

        rest = indent if rest is None else rest
        lines = textwrap.fill(
            text, columns, initial_indent=indent, subsequent_indent=rest, break_on_hyphens=False
        )
        return first + lines[len(indent) :]

    def prose(self, text: str, first: str = "", rest: str | None = None) -> str:
        """Wraps, but keeps each `entry to type` and each count with its turn on one line."""
        parts = text.replace(" (turn ", "\0(turn\0").split("`")
        parts[1::2] = [part.replace(" ", "\0").replace(";\0", "; ") for part in parts[1::2]]
        return self.wrap("`".join(parts), first, rest).replace("\0", " ")


class JsonText(str):
    """This text holds items of a list that are written as JSON already."""


def paint(text: str, *styles: Style) -> str:
    """Styles the text. Pad it first: the marks take no room on screen, but `len` counts them."""
    return "".join([_MARKS[style] for style in styles]) + text + _MARKS["plain"] if styles and text else text


def one_line(text: str) -> str:
    """Returns the text with a space for each newline, the one line break that `rendered` lets through."""
    return text.replace("\n", " ")


def rendered(text: str, color: bool) -> str:
    return text.translate(_PAINTED if color else _UNPAINTED)


def spans(text: str) -> list[tuple[list[Style], str]]:
    """Returns each run of a painted text with its styles, for a reader that is no terminal."""
    style_of = {mark: style for style, mark in _MARKS.items()}
    runs: list[tuple[list[Style], list[str]]] = [([], [])]
    for sign in text:
        if style := style_of.get(sign):
            runs.append(([] if style == "plain" else [*runs[-1][0], style], []))
        else:
            runs[-1][1].append(sign)
    return [(styles, rendered("".join(signs), color=False)) for styles, signs in runs if signs]


def cells_wide(text: str) -> int:
    from wcwidth import wcswidth

    return int(wcswidth(rendered(text, color=False)))


def width_of(text: str) -> int:
    """Returns the columns that a cell needs, which are never fewer than its characters."""
    return len(text) if text.isascii() else max(cells_wide(one_line(text)), len(text))


def cut(text: str, room: int, ending: str = "") -> str:
    """Returns the text and its ending, with an ellipsis in place of as much of the text as does not fit."""
    if width_of(text + ending) <= room:
        return text + ending
    text = text[:room]
    while text and width_of(f"{text}…{ending}") > room:
        text = text[:-1]
    return f"{text}…{ending}"


def cut_name(name: str, room: int) -> str:
    """Returns a name that fits. A long one loses its middle, since two may differ only at the end."""
    return cut(name[:-_KEPT_AT_THE_END], room, name[-_KEPT_AT_THE_END:])


def rows_of(*paragraphs: str) -> list[str]:
    return "\n".join(paragraphs).splitlines()


def table(
    rows: Sequence[Sequence[str]], headers: Sequence[str] = (), right: Collection[int] = (), indent: str = ""
) -> list[str]:
    """Draws a table, with the columns in `right` aligned right. Busy commands avoid its slow import."""
    from tabulate import tabulate

    # tabulate gives a header more room than its text, so the headers go in as a row.
    grid = [[paint(header, "dim") for header in headers], *rows] if headers else rows
    if not grid:
        return []
    drawn = tabulate(
        [[rendered(one_line(cell), color=True) for cell in row] for row in grid],
        tablefmt="plain",
        colalign=["right" if column in right else "left" for column in range(len(grid[0]))],
        disable_numparse=True,
        preserve_whitespace=True,
    )
    for mark, escape in _ESCAPES.items():
        drawn = drawn.replace(escape, mark)
    return [indent + line for line in drawn.split("\n")]
