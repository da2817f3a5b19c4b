"""Gives the players of a new game what the house file says of them."""

import os
from collections.abc import Sequence

from afo_cli.decks.house_rules import Member
from afo_cli.decks.league import read_league
from afo_cli.errors import BadInput
from afo_cli.game.names import folded
from afo_cli.home import Home

_MOST_LISTED = 12


def roster_of(home: Home, house: str) -> Sequence[Member]:
    """Returns the players of the house file, in its order."""
    return read_league(home, house).players


def from_roster(home: Home, named: list[Member], house: str, force: bool) -> list[Member]:
    """Returns the players with their decks, commanders and brackets. If none is named, all of them play."""
    roster = roster_of(home, house)
    if not named and not roster:
        raise BadInput(f"no player is named, and {house} has no `players`")
    return [_completed(player, roster, house, force) for player in named] or list(roster)


def _completed(player: Member, roster: Sequence[Member], house: str, force: bool) -> Member:
    """Returns the player with what the roster says of them, unless the call has said otherwise."""
    own = [member for member in roster if folded(member.name) == folded(player.name)]
    if len(own) > 1:
        raise BadInput(
            f"{house} has two players called '{player.name}'; letter case does not tell them apart"
        )
    if player.deck is not None:
        return _with_named_deck(player, player.deck, own, roster)
    if player.commanders:
        return player
    if own:
        return own[0]._replace(name=player.name)
    if roster and not force:  # it may as well be a slip as a guest
        names = ", ".join([member.name for member in roster[:_MOST_LISTED]])
        more = ", …" if len(roster) > _MOST_LISTED else ""
        raise BadInput(
            f"'{player.name[:40]}' is not among the players of {house} ({names}{more})",
            way_out="seat-a-guest",
        )
    return player


def _with_named_deck(player: Member, deck: str, own: list[Member], roster: Sequence[Member]) -> Member:
    """Gives the player the deck's commander and bracket if the roster has it, or else their bracket."""
    for member in [*own, *roster]:
        if member.deck and os.path.realpath(member.deck) == os.path.realpath(deck):
            return member._replace(name=player.name, deck=deck)
    return player._replace(bracket=own[0].bracket) if own else player
