"""Suggests what a table is likely to enter next, when nothing is being asked."""

from typing import Literal, NamedTuple

from afo_cli.api.guide.offers import FEEDS
from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.entries import JOINER
from afo_cli.game.measures import ASKED_FOR
from afo_cli.game.state import Game


class Suggestion(NamedTuple):
    entry: str
    why: Literal["award", "records"]
    about: str  # a relic's id, or what is recorded


def _start_of_the_turn(game: Game) -> dict[str, str]:
    """Returns the draw and the board's entries, each by what it records."""
    player, needed, examples = game.player(game.active), goals.needed(game), {}
    if game.phase == "beginning" and not player.tallies.get("drawn"):
        examples["draw"] = "draws"
    if needed & FEEDS["land"] and not player.tallies.get("new_lands"):
        known = "lands" in player.counts or game.first_round
        examples |= {"land": "land"} if known else {"lands in all": "lands 3"}
    if "creatures" in needed:
        known = "creatures" in player.counts or game.first_round
        examples |= {"creature": "creatures +1"} if known else {"creatures in all": "creatures 2"}
    return examples


def suggestions(position: Position) -> list[Suggestion]:
    """Returns examples of what is worth entering in this turn, the most useful first."""
    game = position.game
    if game.over:
        return []
    player, needed = game.player(game.active), goals.needed(game)
    won = " and ".join([prize.relic.id for _, prize in goals.awards(game)])
    found = [Suggestion("next", "award", won)] if won else []
    if player.left:
        return found
    opponent = game.turn_order(skip=1)[0].name
    examples = _start_of_the_turn(game) | {"damage": f"deals 3 to {opponent}"}
    for verb, measures in FEEDS.items():
        if verb not in ("land", "lands") and (asked := needed & measures & set(ASKED_FOR)):
            examples[max(asked)] = f"{verb} 2"
    if not any(commander.away for commander in player.commanders) and len(player.commanders) == 1:
        examples["cast"] = "casts commander"
    examples |= {"kill": f"kills 1 of {opponent}", "gain": "gains 2"}
    return found + [Suggestion(entry, "records", about) for about, entry in examples.items()]


def parts_needed(game: Game, entry: str) -> list[str]:
    """Returns the parts of a logged entry, less the tallies that no relic in play asks for."""
    needed = goals.needed(game)

    def is_needed(part: str) -> bool:
        match part.split():
            case [_, "casts" | "makes" | "builds" as verb, number, *_] if number.isdecimal():
                return bool(FEEDS[verb] & needed)
        return True

    return list(filter(is_needed, entry.split(JOINER)))
