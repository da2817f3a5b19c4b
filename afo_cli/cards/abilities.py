"""Finds activated abilities. Only Zirda asks about them, so the index does not store them."""

import re

from afo_cli.cards.card import Card
from afo_cli.cards.record import BulkRecord, faces_of, without_reminders
from afo_cli.colors import LAND_COLORS

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_ACTIVATED_KEYWORD = re.compile(
    r"(?:\n|, |— )(?:equip|crew|(?:basic |artifact )?\w*cycling|(?:commander )?ninjutsu|unearth|station"
    r"|level up|saddle|craft with|encore|reconfigure|embalm|eternalize|scavenge|transmute|transfigure"
    r"|outlast|reinforce|fortify|aura swap)\b(?:$|—|[\w ,]* (?:(?:\{\S+\})+|\d+|x)(?:$|[.,—]| or ))",
    re.M,
)
# A keyword that stands alone and whose reminder text is "cost: effect", so new ones count too.
_ACTIVATED_REMINDER = re.compile(r"^[^.(\n]*\([^.)]*:", re.M)


def has_activated_ability(card: Card, record: BulkRecord) -> bool | None:
    """Tells whether a card in a library has one, or returns None if the card data leaves out its text."""
    if card.is_a("Planeswalker") or (card.is_a("Land") and any(map(card.is_a, LAND_COLORS))):
        return True
    faces = faces_of(record)
    for part in faces if record.get("layout") == "split" else faces[:1]:
        text = part.get("oracle_text", "")
        if ":" in text:
            # Quoted abilities belong to something else, and some names hold a colon.
            text = _QUOTED.sub("", text.replace(part.get("name", "~"), "~"))
            if ":" in without_reminders(text) or _ACTIVATED_REMINDER.search(text):
                return True
        if _ACTIVATED_KEYWORD.search("\n" + without_reminders(text).lower()):
            return True
    return None if record.get("abridged") else False
