"""Names Magic's five colours and their combinations."""

from collections.abc import Container

WUBRG = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colourless"}
LAND_COLORS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
COLOR_SETS = {
    "azorius": "WU", "dimir": "UB", "rakdos": "BR", "gruul": "RG", "selesnya": "WG",
    "orzhov": "WB", "izzet": "UR", "golgari": "BG", "boros": "WR", "simic": "UG",
    "silverquill": "WB", "prismari": "UR", "witherbloom": "BG", "lorehold": "WR", "quandrix": "UG",
    "bant": "WUG", "esper": "WUB", "grixis": "UBR", "jund": "BRG", "naya": "WRG",
    "abzan": "WBG", "jeskai": "WUR", "sultai": "UBG", "mardu": "WBR", "temur": "URG",
    "chaos": "UBRG", "aggression": "WBRG", "altruism": "WURG", "growth": "WUBG", "artifice": "WUBR",
}  # fmt: skip


def in_order(colors: Container[str]) -> str:
    """Returns the colours in WUBRG order: `UG` for `{"G", "U"}`, and an empty string for none."""
    return "".join([color for color in WUBRG if color in colors])
