"""Describes a card as a search shows it."""

from afo_cli.light_typing import NamedTuple


class ListedCard(NamedTuple):
    """Holds one card of a search's list. If it has several faces, their texts are joined."""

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
