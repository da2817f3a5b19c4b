"""Describes a card as the deck checks see it."""

import time

from afo_cli.light_typing import Any, Final, Literal, NamedTuple
from afo_cli.record import Record

Legality = Literal["legal", "banned", "banned as companion", "not legal"]
LEGAL: Final = "legal"
BANNED: Final = "banned"
BANNED_AS_COMPANION: Final = "banned as companion"
NOT_LEGAL: Final = "not legal"

WhyNotLegal = Literal[
    "",
    "a token",
    "an emblem",
    "an art card",
    "a Planechase card",
    "a scheme",
    "a Vanguard card",
    "a pack's front card",
    "a game aid, not a card",
    "an Attraction",
    "a sticker sheet",
    "a meld result",
    "a playtest card",
    "a digital-only card",
    "an acorn, silver-border or playtest card",
    "not a card of the format",
]

ANY_NUMBER = 0
UNRANKED = 1_000_000
PERMANENT_TYPES = frozenset(["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"])
CARD_TYPES = PERMANENT_TYPES | {"Instant", "Sorcery", "Kindred"}
# A changeling has every creature type, but none of these.
_NO_CREATURE_TYPES = CARD_TYPES | {
    *("Basic", "Legendary", "Snow", "World", "Aura", "Background", "Case", "Class", "Curse", "Room", "Rune"),
    *("Saga", "Shrine", "Clue", "Equipment", "Food", "Fortification", "Spacecraft", "Treasure", "Vehicle"),
    *("Adventure", "Arcane", "Lesson", "Omen", "Trap", "Cave", "Desert", "Gate", "Planet", "Town"),
    *("Plains", "Island", "Swamp", "Mountain", "Forest"),
}


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Card(NamedTuple):
    """A card has the types, cost and abilities that it has in a library: those of its front or main part."""

    number: int  # of its record in the index
    name: str
    identity: str
    types: str
    mana_cost: str
    mana_value: int
    legality: Legality
    game_changer: bool
    copies: int  # the most that a deck may have, or ANY_NUMBER
    leads: bool  # whether it can be a commander
    prepares: bool  # its second part is a spell that it only casts copies of
    rank: int  # among the cards most played in Commander, from 1
    # These are set only if the card is not legal.
    why_not_legal: WhyNotLegal = ""
    extra: bool = False  # a token, plane or the like: in the card data, but no card of any deck
    due: str = ""  # the day of its prerelease, if the card data was too early to know its legality
    # These are set only if its text bears on deck building.
    pairings: str = ""  # its partner abilities, one a line
    chooses_color: bool = False
    changeling: bool = False
    companion: str = ""  # the condition
    rulebreaker: str = ""

    def is_a(self, kind: str) -> bool:
        return kind in self.types.split() or (self.changeling and kind not in _NO_CREATURE_TYPES)

    @property
    def is_playable(self) -> bool:
        """Tells whether it is a card of the format, if perhaps a banned one."""
        return self.legality != NOT_LEGAL

    @property
    def is_legal(self) -> bool:
        """Tells whether it may be among the hundred cards of a deck."""
        return self.legality in (LEGAL, BANNED_AS_COMPANION)

    @property
    def is_permanent(self) -> bool:
        return not PERMANENT_TYPES.isdisjoint(self.types.split())

    @property
    def never_legal_because(self) -> str:
        if self.due:
            return f"it is not released until its prerelease on {self.due}"
        return f"it is {self.why_not_legal}"

    @property
    def newer_than_data(self) -> bool:
        """Tells whether it has come out since the card data called it "not legal"."""
        return bool(self.due) and self.due <= today()


Denial = Literal["sure", "doubtful", "last ability"]
ExtraTurn = Literal["taken", "given away"]


class BracketFacts(Record):
    limits: dict[str, int]
    land_denial: dict[str, tuple[Denial, str]]  # and what the card does
    extra_turns: dict[str, ExtraTurn]
    starter_cards: frozenset[str]  # those whose combos `starter_combos` lists
    starter_combos: list[dict[str, Any]]  # as in rules/starter-combos.yaml
