"""Shows the colour identity of some cards."""

from afo_cli.api.identity import Identity
from afo_cli.colors import COLOR_NAMES
from afo_cli.render.page import paint


def identity_json(identity: Identity) -> dict[str, object]:
    cards = [
        {"name": card.name, "identity": card.identity or "C", "why": why} for card, why in identity.cards
    ]
    return {"identity": identity.colors, "cards": cards}


def identity_reasons(identity: Identity) -> list[str]:
    lines = []
    for card, why in identity.cards:
        reasons = [f"  {COLOR_NAMES[color]}: {source}" for color, source in why.items()]
        if card.chooses_color:
            reasons.append("  one colour of your choice, as a commander")
        lines += [paint(card.name, "bold"), *(reasons or ["  no colour"])]
    return lines
