"""Mends lines that were broken: at the margin, or by copying from a web page."""

from afo_cli.decks.reading.lines.exported import bare_name, leading_count
from afo_cli.decks.reading.lines.markup import without_bullet, without_markup
from afo_cli.decks.reading.lines.numbers import digits_in
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup

_NARROWEST_MARGIN = 40
_MOST_LINES = 60
_MANY_COUNTS = 3  # on lines of their own


def unwrapped(lines: list[str], lookup: Lookup) -> list[str]:
    """Returns the lines with each wrapped list of names whole on its first line, and the others empty."""
    mended, start = list(lines), 0
    for place in range(1, len(lines)):
        above, line = lines[place - 1].rstrip(), lines[place].strip()
        is_wrapped = len(above) >= _NARROWEST_MARGIN and place - start < _MOST_LINES
        if is_wrapped and mended[start].count(", ") > 1 and _goes_on(above, line, lookup):
            mended[start], mended[place] = f"{mended[start].rstrip()} {line}", ""
        else:
            start = place
    return mended


def _goes_on(above: str, line: str, lookup: Lookup) -> bool:
    if not line or line.startswith(("#", "|", "```", "<", "//")) or without_bullet(line) != line:
        return False
    if above.endswith((",", ";", " and")) or (above.rfind("(") > above.rfind(")") and ")" in line):
        return True
    end = without_markup(above[-LONGEST_NAME:].rpartition(", ")[2])
    rest = without_markup(line[:LONGEST_NAME].partition(",")[0]).rstrip(".")
    return bool(lookup.card(bare_name(leading_count(f"{end} {rest}")[1])))


def with_counts_joined(lines: list[str], lookup: Lookup) -> list[str]:
    """Returns the lines with each count before its name, if all stand on the line above it, or all below."""
    counts = [place for place, line in enumerate(lines) if digits_in(line)]
    lookup.spend(len(counts))
    names = ["", *lines, ""]
    beside = {
        side: [place for place in counts if lookup.card(bare_name(without_markup(names[place + 1 + side])))]
        for side in (1, -1)
    }
    side = 1 if len(beside[1]) > len(beside[-1]) else -1
    if len(beside[1]) == len(beside[-1]) or len(beside[side]) < _MANY_COUNTS:
        return lines
    joined = list(lines)
    for place in counts:
        if (name := names[place + 1 + side].strip()) and not digits_in(name):
            joined[place], joined[place + side] = "", f"{digits_in(lines[place])} {name}"
    return joined
