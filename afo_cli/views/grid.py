"""Columns for the commands that people wait on: importing tabulate would double their time."""

from collections.abc import Collection, Sequence

from afo_cli.views.terminal import rendered


def cells_wide(text: str) -> int:
    if text.isascii() or (text := rendered(text, color=False)).isascii():
        return len(text)
    from unicodedata import category, east_asian_width

    return sum([(category(c) not in ("Mn", "Me", "Cf")) * (1 + (east_asian_width(c) in "WF")) for c in text])


def columns(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> list[str]:
    widths = [max(map(cells_wide, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (room - cells_wide(cell)) for cell, room in zip(row, widths, strict=True)]
        cells = [gaps[n] + cell if n in right else cell + gaps[n] for n, cell in enumerate(row)]
        lines.append("  ".join(cells).rstrip())
    return lines
