"""A card as a search shows it."""

from typing import NamedTuple


class Listing(NamedTuple):
    """One card of a search's list. If it has several faces, their texts are joined."""

    name: str
    mana_cost: str
    mana_value: int
    type_line: str
    oracle_text: str
    power: str | None
    toughness: str | None
    identity: str
    game_changer: bool
    edhrec_rank: int | None
