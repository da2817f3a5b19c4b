"""Finds each rule that the project cites in whatever edition is loaded, by a fingerprint of its wording.

Numbers move between editions, so a cited number is never looked up as it stands.
"""

from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from afo_cli.resources import shipped
from afo_cli.rulebook import index, words
from afo_cli.rulebook.build.edition import without_references
from afo_cli.rulebook.ruling import Rule

EDITION = "April 17, 2026"  # whose numbers the files of rules/ cite

_BITS = 256
_LEAST_LIKENESS = 60  # per cent


class Citation(NamedTuple):
    """Holds the fingerprint of a cited rule."""

    number: str
    times: int  # that judges' answers cite it
    heading: int
    wording: int
    likeness: int  # that a rule needs to be this one: more than any neighbour could come by


def load() -> list[Citation]:
    with open(shipped("rules", index.CITED), encoding="utf-8") as file:
        rows = [line.split() for line in file if not line.startswith("#")]
    return [Citation(row[0], int(row[1]), int(row[2], 16), int(row[3], 16), int(row[4])) for row in rows]


def as_line(cited: Citation) -> str:
    return f"{cited.number}\t{cited.times}\t{cited.heading:x}\t{cited.wording:x}\t{cited.likeness}\n"


def fingerprints(rules: Iterable[Rule], times: dict[str, int]) -> list[Citation]:
    """Returns the fingerprints of the rules whose numbers are in `times`."""
    found = []
    for heading, wordings in _by_heading(rules).items():
        for number in wordings.keys() & times:
            own = wordings[number]
            nearest = max([_likeness(own, wordings[other]) for other in wordings if other != number] or [0])
            needed = max(_LEAST_LIKENESS, (nearest + 101) // 2)
            found.append(Citation(number, times[number], heading, own, needed))
    return found


def renumbered(citations: Iterable[Citation], rules: Iterable[Rule]) -> dict[str, str]:
    """Maps each cited number to the one that these rules give it, unless it is rewritten past knowing."""
    under = _by_heading(rules)
    numbers = {}
    for cited in citations:
        alike = {
            number: _likeness(cited.wording, wording) for number, wording in under[cited.heading].items()
        }
        best = max([*alike.values(), cited.likeness])
        likest = [number for number in alike if alike[number] == best]
        if len(likest) > 1:  # some rules are repeated word for word
            likest = [number for number in likest if number[3:] == cited.number[3:]]
        if len(likest) == 1:
            numbers[cited.number] = likest[0]
    return numbers


def _by_heading(rules: Iterable[Rule]) -> dict[int, dict[str, int]]:
    under: dict[int, dict[str, int]] = defaultdict(dict)
    for rule in rules:
        # A keyword and a section may share a title, as Meld does.
        title = rule.heading if "." in rule.number or not rule.is_heading else f"section {rule.heading}"
        under[crc32(title.casefold().encode())][rule.number] = _wording(rule.text)
    return under


def _wording(text: str) -> int:
    """Returns a bit for each pair of words, without the numbers of other rules."""
    said = words.split(without_references(text))
    bits = {crc32(f"{one} {other}".encode()) % _BITS for one, other in zip(["", *said], said, strict=False)}
    return sum([1 << bit for bit in bits])


def _likeness(one: int, other: int) -> int:
    return 100 * (one & other).bit_count() // max((one | other).bit_count(), 1)
