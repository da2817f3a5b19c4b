"""Reads the lines that exporters write, without the whole grammar: `1 Sol Ring (C21) 263 *F*`."""

from functools import lru_cache

from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.words import zone_of_categories

MARKS: dict[str, Zone] = {
    "cmdr": "commander",
    "commander": "commander",
    "cmpn": "companion",
    "companion": "companion",
}
_OPENERS = "([*#|^<"
_FINISHES = ("*f*", "*e*", "[foil]", "[etched]")


def leading_count(line: str) -> tuple[str, str]:
    """Splits off the digits of a count such as `4`, `4x`, `4 x`, `x4`, `(4)` or `4,`. They may be empty."""
    start = line.lstrip('xX×("[')
    rest = start.lstrip("0123456789")
    count, sign = start[: len(start) - len(rest)], rest.lstrip('xX×)"]')
    if count and (rest[:2] == "- " or (rest[:1] == "x" and rest[1:2].isupper())) and rest[2:]:
        return count, rest[1:].lstrip()
    if not count or sign[:1] not in tuple(" \t,;:|") or not (name := sign.lstrip(" \t,;:|")):
        return "", line
    return count, name[2:].lstrip() if name[:2] in ("x ", "X ", "× ", "- ", "– ") else name


def has_marks(text: str) -> bool:
    return any(opener in text for opener in _OPENERS)


def bare_name(written: str) -> str:
    """Returns the words before the first bracket or mark."""
    for opener in _OPENERS:
        if opener in written:
            written = written[0] + written[1:].partition(opener)[0]
    return written.rstrip()


@lru_cache(maxsize=5000)
def exported_zone(marks: str) -> Zone | None:
    """Returns the zone of a card with the marks `(C21) 263 *F* [Ramp] #tag`, or None if they are no such."""
    if marks.lstrip()[:1] == "|":  # Forge's `|C21|1`
        return "main" if " " not in marks and 2 < len(marks.split("|")[1]) <= 4 else None
    if marks.count("^") == 2 and marks.endswith("^"):  # Archidekt's colour label
        marks = marks.partition("^")[0]
    marks, _, hashtags = marks.partition(" #")
    if hashtags.lower().lstrip().startswith(("cut", "removed")):
        return None
    zone = zone_of_hashtags(hashtags)
    before, _, categories = marks.rstrip().rpartition(" [")
    if before and categories.endswith("]") and categories[0].isalpha() and not _is_printing(f"[{categories}"):
        return _zone_of_printing(before, zone or zone_of_tag(categories[:-1]))
    return _zone_of_printing(marks, zone)


def _zone_of_printing(marks: str, zone: Zone | None) -> Zone | None:
    after_a_set = False
    for word in marks.lower().split():
        is_a_number = after_a_set and word[0].isalnum() and word == word.strip("x") and not word.isalpha()
        after_a_set = _is_printing(word)
        if word[0] + word[-1] == "**" and word[1:-1] in MARKS:
            zone = MARKS[word[1:-1]]
        elif not (after_a_set or is_a_number or word in _FINISHES):
            return None
    return zone or "main"


def _is_printing(word: str) -> bool:
    """Tells whether the word is a set's code in brackets, as `(C21)`, `(plst)` and `[M13:139]` are."""
    code = word[1:-1].partition(":")[0].lower()
    is_code = code.isalnum() and (len(code) == 3 or (len(code) == 4 and code[0] == "p"))
    is_other = code in ("two", "cut", "out") or code.strip("x").isdecimal()
    return word[0] + word[-1] in ("()", "[]") and is_code and not is_other


def last_tags(written: str) -> list[str]:
    """Returns the words of a last `[Ramp,Card Draw]` that are several, and so may be a card's name."""
    tags = written[:-1].rpartition("[")[2] if written[-1:] == "]" else ""
    return [tag.strip() for tag in dict.fromkeys([tags, *tags.split(",")]) if " " in tag.strip()]


def zone_of_hashtags(tags: str) -> Zone | None:
    """Returns the zone that `#!Commander` or `#maybeboard` gives. `#!Commander Protection` gives none."""
    marks = [tag.strip() for tag in tags.lower().replace("*", "#!").split("#")]
    if not {"maybeboard", "sideboard"}.isdisjoint(marks):
        return "set aside"
    return next((MARKS[mark[1:]] for mark in marks if mark[:1] == "!" and mark[1:] in MARKS), None)


def zone_of_tag(words: str) -> Zone | None:
    """Returns the zone that the words in square brackets give. `[CMD]` is a set, and gives none."""
    if ":" in words or "?" in words or words.lower() in ("cmd", "cdr"):
        return None
    zone = zone_of_categories([tag for tag in words.split(",") if tag.lower().rstrip("s") != "partner"])
    return None if zone == "main" else zone
