"""Magic's five colours, written in WUBRG order."""

from collections.abc import Container

WUBRG = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colourless"}
LAND_COLORS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def in_order(colors: Container[str]) -> str:
    """`{"G", "U"}` is `UG`; no colour at all is the empty string."""
    return "".join([color for color in WUBRG if color in colors])
