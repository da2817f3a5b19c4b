"""Looks up what the words of a heading, a key or a tag say, in the table rules/deck-words.txt."""

from functools import cache, lru_cache
from itertools import pairwise

from afo_cli.cards.names import name_key
from afo_cli.decks.deck import Zone
from afo_cli.light_typing import Any, Literal
from afo_cli.resources import shipped

# A heading is "own" if only the deck's owner knows what its words mean.
HeadingRole = Zone | Literal["category", "own", "summary", "tokens", "notes", "title", "metadata"]

BOARD_WORDS = ("board", "section", "zone", "boardtype")  # of the columns and fields that state a zone
_LONGEST_HEADING = 80
_TAPPED_OUT_BOARDS = frozenset(["acquire", "maybe"])
_COSTS = ("drop", "drops", "cmc", "mv", "mana", "mana value")  # with a number, these head cards


@cache
def _sections() -> list[str]:
    with open(shipped("rules", "deck-words.txt"), encoding="utf-8") as file:
        return file.read().replace("-", "").split("\n[")


@cache
def meanings(kind: str) -> dict[str, Any]:
    """Returns each word of one kind, such as `heading`, with what it means, in the table's order."""
    found: dict[str, Any] = {}
    for section in _sections():
        if section.startswith(f"{kind}: "):
            meaning, _, words = section.removeprefix(f"{kind}: ").partition("]")
            found |= dict.fromkeys(words.partition("\n#")[0].split(), meaning)
    return found


def word_key(words: str) -> str:
    """Returns the words as the table has them: only their small letters and digits."""
    return "".join(filter(str.isalnum, name_key(words[:_LONGEST_HEADING])))


def meaning_of(words: str, kind: str) -> Any:
    """Returns what the table says of these words or of their singular, or None."""
    table, key = meanings(kind), word_key(words)
    return table.get(key) or table.get(key.removesuffix("s")) or table.get(words)


@lru_cache(maxsize=1000)
def exact_role(words: str) -> HeadingRole | None:
    """Returns the role of words that are a usual heading and nothing more."""
    role: HeadingRole | None = meaning_of(words, "heading")
    return role


def usual_role(words: str) -> HeadingRole | None:
    """Returns the role of a usual heading, which may have a number: `Creatures (25)`, `2. Ramp`."""
    before_remark = words.replace(" - ", "(").replace(" — ", "(").partition("(")[0]
    if role := exact_role(words) or exact_role(before_remark):
        return role
    every = words[:_LONGEST_HEADING].partition("(")[0].lower().replace(":", " ").replace("-", " ").split()
    kept = [word for word in every if not word.replace("/", "").strip("[]x×.+–—=").isdecimal()]
    plain = " ".join(kept)
    if kept != every and plain in _COSTS:
        return "category"
    return exact_role(plain) or exact_role(plain.removesuffix("cards").removesuffix("card"))


def heading_role(words: str) -> HeadingRole:
    """Returns the role of words that are surely a heading, by their hints if they are no usual one."""
    if role := usual_role(words):
        return role
    key, _, rest = words[:_LONGEST_HEADING].partition("(")[0].partition(":")
    return _hinted_role(key) or _hinted_role(rest) or "own"


def _hinted_role(words: str) -> HeadingRole | None:
    start = words.replace("'", "").replace("’", "")
    keys = [word_key(word) for word in "".join([sign if sign.isalpha() else " " for sign in start]).split()]
    hints: dict[str, HeadingRole] = meanings("hint")
    for runs in ([first + second for first, second in pairwise(keys)], keys):
        forms = {form for run in runs for form in (run, run.removesuffix("s"))}
        if not forms.isdisjoint(hints):
            return next(role for hint, role in hints.items() if hint in forms)
    return None


def key_role(words: str) -> HeadingRole | None:
    """Returns what the key of `Key: value` tells about the value."""
    role: HeadingRole | None = meaning_of(words, "key")
    return role or usual_role(words)


def is_job(words: str) -> bool:
    """Tells whether the words are a job that a card is named after too, such as Counterspell."""
    return bool(meaning_of(words, "also a card") == "job")


def zone_of_categories(categories: list[str], excluded: frozenset[str] = frozenset()) -> Zone | None:
    """Returns the zone that a card's categories state, if any. `excluded` ones are outside the deck."""
    roles = [exact_role(category.partition("{")[0]) for category in categories]
    if any(category in excluded or "{nodeck}" in category.lower() for category in categories):
        return "companion" if "companion" in roles else "left out"
    for zone in ("commander", "companion", "outside the game", "sideboard", "left out", "main"):
        if zone in roles:
            return zone
    # As a category, Tokens is the cards that make them.
    is_set_aside = categories and (roles[0] == "set aside" or categories[0].lower() == "token")
    return "set aside" if is_set_aside else None


def zone_of_flag(key: str, answer: object) -> Zone | None:
    """Returns where a card goes that has this answer under a header or key such as `Is Commander`."""
    yes_or_no = meanings("answer").get(str(answer).lower())
    zone: Zone | None = meanings(yes_or_no).get(key) if yes_or_no else None
    return zone


def zone_of_board(words: str) -> Zone | None:
    """Returns the zone that a cell or a field for the board states, in any words that a heading may have."""
    if zone := zone_of_categories(words.lower().split(","), _TAPPED_OUT_BOARDS):
        return zone
    return "set aside" if heading_role(words) in ("set aside", "tokens", "sideboard", "left out") else None
