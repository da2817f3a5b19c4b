"""The one line grammar of all the text dialects: a count, a name, and marks around it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from afo_cli.decks.decklist import COMMANDER, COMPANION, DOUBTFUL, LEFT_OUT, MAIN, SIDEBOARD, NamesACard
from afo_cli.decks.formats.headings import heading_kind, zone_of_categories

LONGEST_LINE = 1000
_MARKS = {"*cmdr*": COMMANDER, "*cmpn*": COMPANION, "!commander": COMMANDER, "!companion": COMPANION}
_OPENERS = frozenset("([*#|^<")
_MOST_COLUMNS = 5
_BASICS = ("island", "swamp", "mountain", "forest", "plain", "waste")


@lru_cache(maxsize=20_000)
def name_and_zone(written: str) -> tuple[str, str]:
    """`Sol Ring (C21) 263 *F* [Ramp]` is Sol Ring. The zone is empty unless a mark gives one."""
    if written.startswith("~~"):  # struck out
        return written.strip("~"), LEFT_OUT
    if _OPENERS.isdisjoint(written):
        return written, ""
    rest = written.lstrip("*").removeprefix("[[")
    if rest[:1] == "[" and (after := rest.partition("]")[2]).strip():
        rest = rest[1:] if after[0] == "(" else after.strip()  # a Markdown link, or a set before the name
    end = min([place for place in map(rest.find, _OPENERS) if place > 0], default=len(rest))
    name = rest[:end].strip(" \t[]")
    return name if name.isprintable() and name else written, _marked_zone(rest[end:])


def _marked_zone(marks: str) -> str:
    squeezed = marks.lower().replace("# !", "#!")
    for mark, zone in _MARKS.items():
        # Moxfield's global tags look alike: `#!Commander Protection` is no mark.
        after = squeezed.partition(mark)[2].strip()
        if mark in squeezed and (mark[0] == "*" or not after[:1].isalnum()):
            return zone
    if "[token]" in squeezed:
        return DOUBTFUL
    marks = marks.partition(" #")[0].partition("^")[0]
    for part in marks.split("(")[1:]:
        # Three letters are a set: (CMD) is Commander 2011.
        word = part.partition(")")[0]
        if len(word) > len("CMDR") and (kind := heading_kind(word)) in (COMMANDER, COMPANION, SIDEBOARD):
            return kind
    for part in marks.split("[")[1:]:
        tags = part.partition("]")[0]
        if len(tags) > len("CMDR") and ":" not in tags and tags != "foil":
            categories = [tag for tag in tags.split(",") if tag.lower().rstrip("s") != "partner"]
            if (zone := zone_of_categories(categories)) != MAIN:
                return zone
    return ""


def leading_count(line: str) -> tuple[str, str]:
    """The count as written (`4`, `4x`, `x4`, `(4)`, `4,`) and the rest; no count is empty."""
    count, _, rest = line.partition(" ")
    if count.isdecimal() and rest:
        return count, rest.lstrip()
    start = line.lstrip('xX×("')
    rest = start.lstrip("0123456789")
    count, sign = start[: len(start) - len(rest)], rest.lstrip('xX×)"')
    if count and sign[:1] in tuple(" \t,;:") and (name := sign.lstrip(" \t,;:")):
        return count, name
    return "", line


def trailing_count(line: str) -> tuple[str, str, bool]:
    """The count of `Forest x9`, `Forest: 9` or `Forest (9)`, the rest, and whether it surely is one."""
    line = line.removesuffix(")").removesuffix("]")
    if (unit := line.rpartition(" ")[2]).lower() in ("cards", "card", "copies", "copy"):
        line = line.removesuffix(unit)
    line = line.rstrip()
    body = line.rstrip("xX×")
    rest = body.rstrip("0123456789")
    count, name = body[len(rest) :], rest.rstrip(" ")
    times = name[-2:].lower() in (" x", "(x") or name[-1:] in ("×", "*")
    name = name[:-1] if times else name
    if not count or not (times or rest[-1:] in tuple(" \t([:;,=")):
        return "", line, False
    return count, name.rstrip(" \t([:;,=-–—"), times or body != line


def side_by_side(line: str, names_a_card: NamesACard) -> list[str]:
    """The cards of a list that was laid out in columns; most lines are just one."""
    counted = bool(leading_count(line)[0])
    cells = re.split(r"[\t|;] *(?=\d+[xX]?[ \t;]+\w)" if counted else r"[\t|;]+", line[:LONGEST_LINE])
    if not 1 < len(cells) <= _MOST_COLUMNS or not line[0].isalnum():
        return [line]
    names = [name_and_zone(leading_count(cell.strip())[1].strip("\t;"))[0] for cell in cells]
    # A row's other cells may be a price or a category, and some of those are named like cards.
    if any(map(names_a_card, names[1:])) if counted else all(map(names_a_card, names)):
        return [cell.strip(" \t|;") for cell in cells]
    return [line]


def other_spellings(name: str, written: str) -> Iterator[str]:
    """What else a line may mean, if `name` is no card; the least stripped first."""
    whole = written or name
    yield whole
    while "(" in whole:  # some names end in brackets of their own
        whole = whole.rpartition("(")[0]
        yield whole
    name, _ = name_and_zone(name)
    yield name
    yield name.removeprefix("x ").removeprefix("X ").lstrip("×-–— ")
    # A bare foil mark or set code, perhaps with a collector number.
    if not name.isupper() and (coded := re.fullmatch(r"(.+?) (?:F|(?!\d+\b)[A-Z\d]{2,4}(?: \d\S*)?)", name)):
        yield coded[1]
    for separator in ";\t":  # a row of a spreadsheet with no header
        yield name.partition(separator)[0].strip('"')
    if name.startswith('"'):
        yield name[1:].rpartition('"')[0].replace('""', '"')
    if is_basic(name):
        yield name[:-1]  # a plural


def is_basic(name: str) -> bool:
    return name.lower().removesuffix("s").endswith(_BASICS)
