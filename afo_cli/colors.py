"""Names Magic's five colours and their combinations."""

from collections.abc import Container

WUBRG = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colourless"}
LAND_COLORS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
# Every combination of colours, by size. Each has a relic. The first name is the usual one.
NICKNAMES = {
    "W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colourless colorless",
    "WU": "azorius", "UB": "dimir", "BR": "rakdos", "RG": "gruul", "WG": "selesnya",
    "WB": "orzhov silverquill", "UR": "izzet prismari", "BG": "golgari witherbloom",
    "WR": "boros lorehold", "UG": "simic quandrix",
    "WUB": "esper obscura", "UBR": "grixis maestros", "BRG": "jund riveteers",
    "WRG": "naya cabaretti", "WUG": "bant brokers",
    "WBG": "abzan", "WUR": "jeskai", "UBG": "sultai", "WBR": "mardu", "URG": "temur",
    "WUBR": "yore-tiller yore artifice", "UBRG": "glint-eye glint chaos",
    "WBRG": "dune-brood dune aggression", "WURG": "ink-treader ink altruism",
    "WUBG": "witch-maw witch growth", "WUBRG": "five-colour five-color 5c rainbow",
}  # fmt: skip
COLOR_SETS = {name: colors for colors, names in NICKNAMES.items() for name in names.split()}


def in_order(colors: Container[str]) -> str:
    """Returns the colours in WUBRG order: `UG` for `{"G", "U"}`, and an empty string for none."""
    return "".join([color for color in WUBRG if color in colors])
