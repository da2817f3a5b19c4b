"""Describes what a card does as a set of traits that can be compared."""

import re
from functools import cache
from itertools import pairwise

from afo_cli.cards.names import folded
from afo_cli.cards.record import BulkRecord, faces_of, own_text, without_reminders
from afo_cli.colors import LAND_COLORS, WUBRG, in_order
from afo_cli.resources import load_rules

ROLES_FILE = "card-roles.yaml"
PLAYED_FOR_FILE = "played-for.yaml"
_NO_JOB_OF_A_LAND = ("makes mana", "taps for mana", "gains life")
# One that costs mana counts only if it gives back more, as a Signet does.
_MANA_SOURCE = (
    r"^\{t\}(?:, pay 1 life)?: add [^.]*|(?<=\}, \{t\}: )add \{.\}\{[^.]*"
    r"|^\{t\}, (?:pay 1 life, )?sacrifice ~: search your library for [^.]*? card"
)


def text_pattern(written: str) -> re.Pattern[str]:
    """Compiles a pattern of the rule files, in which `.*` stays inside one sentence."""
    return re.compile(written.replace(".*", r"[^.\n]*"), re.M)


@cache
def _roles() -> dict[str, re.Pattern[str]]:
    return {role: text_pattern(written) for role, written in load_rules(ROLES_FILE).items()}


@cache
def played_for() -> dict[str, list[str]]:
    roles: dict[str, list[str]] = load_rules(PLAYED_FOR_FILE)
    return roles


def rules_text(record: BulkRecord) -> str:
    text = folded(without_reminders("\n".join(map(own_text, faces_of(record)))))
    if "\noverload" in text:
        text += "\n" + text.replace("target", "each")
    return text


def roles_in(text: str, is_land: bool) -> list[str]:
    roles = [role for role, pattern in _roles().items() if pattern.search(text)]
    return [role for role in roles if not (is_land and role in _NO_JOB_OF_A_LAND)]


def colors_made(types: str, text: str) -> str:
    """Returns the colours that a card taps for freely, or whose lands it fetches."""
    lines = [line for line in text.splitlines() if not re.search("spend this|activate only", line)]
    sources = " ".join(re.findall(_MANA_SOURCE, "\n".join(lines), re.M))
    # A land's colour is chosen once, so Thriving Heath does not stand in for one of three colours.
    is_chosen = "chosen color" in sources and "Land" not in types
    if is_chosen or re.search("any color|any one color|basic land", sources):
        return WUBRG
    words = f"{types.lower()} {sources}"
    by_land_type = [color for land, color in LAND_COLORS.items() if land.lower() in words]
    return in_order(by_land_type + re.findall(r"\{([WUBRG])\}", words.upper()))


def wording_of(text: str) -> set[str]:
    """Returns its words and pairs of words. Colours are alike, since the replacement may need another."""
    words = re.findall(r"[\w~+/{}'-]+|[:.]", re.sub(r"\{[wubrg]\}", "{m}", text))
    return {*words, *map(" ".join, pairwise(words))}
