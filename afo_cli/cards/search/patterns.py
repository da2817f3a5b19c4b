"""Searches by Scryfall's regular expressions."""

import marshal
import re
import subprocess
import sys
import warnings

from afo_cli.cards.names import folded
from afo_cli.cards.search.query import Term
from afo_cli.errors import BadInput

_LONGEST_WAIT = 10  # seconds
_SHORTHANDS = {
    r"\spt": r"[\dx*]+/[\dx*]+",
    r"\spp": r"\+[\dx]+/\+[\dx]+",
    r"\smm": r"-[\dx]+/-[\dx]+",
    r"\smh": r"\{[wubrgc2]/[wubrg](?:/p)?\}",
    r"\smp": r"\{(?:[wubrgc]/){0,2}p\}",
    r"\sm": r"\{(?:\d+|[wubrgcsxyz])(?:/[wubrgp]){0,2}\}",
    r"\sc": r"\{(?:[2c]/)?[wubrg](?:/[wubrgp]){0,2}\}",
    r"\ss": r"\{[^}]+\}",
}
# Python would read these in another way than Scryfall does.
_UNLIKE = r"\\smr|\[[:=.][a-z]+[:=.]\]|\{,\d*\}"
# Python cannot stop an expression that would run for hours, but it can stop a process.
_PROGRAM = """
import marshal, re, sys
pattern, rows = marshal.loads(sys.stdin.buffer.read())
search = re.compile(pattern, re.I | re.M).search
print(*[place for place, text in rows if search(text.strip())])
"""


def places_matching(term: Term, rows: list[tuple[int, str]]) -> list[int]:
    """Returns the place of each row whose text the term's expression is found in."""
    command, work = [sys.executable, "-I", "-S", "-c", _PROGRAM], marshal.dumps((_pattern(term), rows))
    try:
        done = subprocess.run(command, input=work, capture_output=True, timeout=_LONGEST_WAIT, check=True)
    except subprocess.SubprocessError:
        raise BadInput(f"'{term.typed}' takes too long: give it fewer * and +") from None
    return list(map(int, done.stdout.split()))


def _pattern(term: Term) -> str:
    if unlike := re.search(_UNLIKE, term.value):
        raise BadInput(f"'{term.typed}': afo's regular expressions have no {unlike[0]}")
    pattern = re.sub("|".join([*map(re.escape, _SHORTHANDS), r"\\?[^\0-\x7f]|\\."]), _in_python, term.value)
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        raise BadInput(f"'{term.typed}' is no regular expression that afo can read: {cause}") from None
    return pattern


def _in_python(piece: re.Match[str]) -> str:
    """Spells out a shorthand, and folds an accent or a dash as the cards' texts are folded."""
    if piece[0] in _SHORTHANDS:
        return f"(?:{_SHORTHANDS[piece[0]]})"
    return piece[0] if piece[0].isascii() else re.escape(folded(piece[0][-1]))
