"""Names the five brackets. The modules here find the lowest that a deck may play in, and why."""

from afo_cli.errors import BadInput

BRACKET_NAMES = ("exhibition", "core", "upgraded", "optimized", "cedh")
_NUMBERS = {
    **{word: number for number, name in enumerate(BRACKET_NAMES, 1) for word in (str(number), name)},
    "optimised": 4,
}


def bracket_number(given: object) -> int:
    """Returns the bracket of this number or name, or raises BadInput."""
    if number := _NUMBERS.get(str(given).strip().lower()):
        return number
    names = ", ".join(BRACKET_NAMES)
    raise BadInput(f"a bracket is a number from 1 to 5 or its name ({names}), not '{str(given)[:40]}'")


def declared_bracket(text: str) -> int | None:
    """Returns the bracket that the text begins with, as `Core` and `3 (low)` do. Of `2-3`, it is 3."""
    highest = 0
    for word in "".join([sign if sign.isalnum() else " " for sign in text[:40].lower()]).split():
        if word not in _NUMBERS and word not in ("or", "to", "low", "high", "bracket"):
            break
        highest = max(highest, _NUMBERS.get(word, 0))
    return highest or None
