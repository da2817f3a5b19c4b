"""Reads the links from cards to the rulings that answer questions about them."""

from typing import NamedTuple

from afo_cli.cards.names import front_name
from afo_cli.resources import load_rules
from afo_cli.rulebook import index, wording


class Link(NamedTuple):
    """Gives a ruling the cards with a phrase of `text`, except those in `but`, and those in `cards`."""

    ruling: str
    text: list[str]
    but: list[str]
    cards: list[str]

    def stored(self) -> wording.StoredLink:
        """Returns the link as the index holds it."""
        but, cards = ({front_name(name) for name in names} for names in (self.but, self.cards))
        return self.ruling, wording.from_phrases(self.text), but, cards


def load() -> list[Link]:
    """Returns the links of every file in rules/card-rulings/."""
    return [
        Link(ruling, **{"text": [], "but": [], "cards": []} | record)
        for file in index.files_in(index.LINKS)
        for ruling, record in (load_rules(file) or {}).items()
    ]
