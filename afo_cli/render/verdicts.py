"""Colours verdicts, and names the card data behind them."""

from afo_cli.cards.index import STARTER, About
from afo_cli.render.page import Style

COLORS: dict[str, Style] = {"legal": "green", "illegal": "red", "unverified": "yellow", "unreadable": "red"}


def cards_used(about: About) -> str:
    if about.source == STARTER:
        return f"Card data: {about.cards} starter cards, as of {about.date}. `afo update` gets the rest."
    return f"Card data as of {about.date or 'an unknown date'}."
