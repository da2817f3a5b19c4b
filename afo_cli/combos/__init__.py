"""Keeps the combos that bear on brackets, from Commander Spellbook's bulk file."""

from afo_cli.light_typing import Literal
from afo_cli.record import Record

# By Spellbook's tag: R; S or P; O or an unknown one; C or E.
Strength = Literal["ruthless", "powerful", "strong", "casual"]
# What its result does to the game. "Nearly" is a large but bounded number of times.
ComboEnding = Literal["turns", "nearly turns", "game", "nearly game", "none"]


class Combo(Record):
    cards: tuple[str, ...]  # their front faces, sorted; a card of which it takes two is there twice
    commanders: tuple[str, ...]  # those of them that must lead the deck
    strength: Strength
    ending: ComboEnding
    result: str
    mana: int  # that it needs once the cards are where it starts
    paid: tuple[str, ...] = ()  # those whose cost is in `mana`, or that start in the library
    library: tuple[str, ...] = ()  # the further cards that it needs in the library
    templates: tuple[str, ...] = ()  # the kinds of card that it needs there, such as "Persist Creature"
    endless: bool = False  # whether a result is infinite, or a lock
    denies_lands: bool = False

    @property
    def is_harmless(self) -> bool:
        """Tells whether every bracket allows it."""
        # A tag takes no commander into account, so it underrates three cards of which one leads the deck.
        underrated = self.endless and len(self.cards) > 2
        harms = self.ending in ("turns", "nearly turns", "game") or self.denies_lands
        return self.strength == "casual" and not harms and not underrated
