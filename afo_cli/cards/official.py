"""Weighs the lists of cards that ship in rules/ against the card data's own."""

from functools import cached_property

from afo_cli.cards.card import BANNED, BANNED_AS_COMPANION, LEGAL, NOT_LEGAL, Legality
from afo_cli.cards.names import front_name
from afo_cli.resources import load_rules


class OfficialLists:
    """Where a shipped list and the card data differ, the newer one decides."""

    def __init__(self, data_date: str = "") -> None:
        bans, changers = load_rules("banned.yaml"), load_rules("game-changers.yaml")
        self.bans_are_newer = str(bans["date"]) >= data_date
        self.changers_are_newer = str(changers["date"]) >= data_date
        self.bans_date = max(str(bans["date"]), data_date)
        self.banned: frozenset[str] = frozenset(bans["banned"])
        self.banned_as_companion: frozenset[str] = frozenset(bans["banned as companion"])
        self.game_changers: frozenset[str] = frozenset(changers["game changers"])

    @cached_property
    def starter_cards(self) -> frozenset[str]:
        return frozenset([card["name"] for card in load_rules("starter-cards.yaml")])

    def legality(self, name: str, in_data: str) -> Legality:
        if in_data not in ("legal", "banned"):
            return NOT_LEGAL
        is_banned = (front_name(name) in self.banned) if self.bans_are_newer else (in_data == "banned")
        if is_banned:
            return BANNED
        return BANNED_AS_COMPANION if name in self.banned_as_companion else LEGAL

    def is_game_changer(self, name: str, in_data: bool | None) -> bool:
        if self.changers_are_newer or in_data is None:
            return front_name(name) in self.game_changers
        return in_data
