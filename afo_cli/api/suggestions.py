"""What a table is likely to enter next, when nothing is being asked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from afo_cli.api.offers import FEEDS
from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.measures import ASKED_FOR
from afo_cli.game.state import PHASES, Game


class Suggestion(NamedTuple):
    entry: str
    why: Literal["award", "trigger", "records"]
    about: str  # a relic's id, a title, or what is recorded


def _moves_worth_making(game: Game) -> Iterator[Suggestion]:
    if won := [prize.relic.id for _, prize in goals.awards(game)]:
        yield Suggestion("next", "award", " and ".join(won))
    emblems = [game.setup.relics[relic] for relic in game.player(game.active).emblems]
    for phase in PHASES[PHASES.index(game.phase) + 1 :]:
        waiting = [relic.id for relic in emblems if phase in relic.triggers and relic.emblem_entries]
        if phase == "ending" and game.titles.get("monarch") == game.active:
            waiting.append("monarch")
        if waiting:
            yield Suggestion(f"next {phase}", "trigger", " and ".join(waiting))
            return


def suggestions(position: Position) -> list[Suggestion]:
    """Returns examples of what is worth entering in this turn, the most useful first."""
    game = position.game
    if game.over:
        return []
    player, needed = game.player(game.active), goals.needed(game)
    found = list(_moves_worth_making(game))
    if player.left:
        return found
    examples = {}
    if game.phase == "beginning" and not player.tallies.get("drawn"):
        examples["draw"] = "draws"
    if needed & FEEDS["land"] and not player.tallies.get("new_lands"):
        known = "lands" in player.counts or game.first_round
        examples |= {"land": "land"} if known else {"lands in all": "lands 3"}
    if "creatures" in needed:
        known = "creatures" in player.counts or game.first_round
        examples |= {"creature": "creatures +1"} if known else {"creatures in all": "creatures 2"}
    opponent = game.turn_order(skip=1)[0].name
    examples["damage"] = f"deals 3 to {opponent}"
    for verb, measures in FEEDS.items():
        if verb not in ("land", "lands") and (asked := needed & measures & set(ASKED_FOR)):
            examples[max(asked)] = f"{verb} 2"
    if not any(commander.away for commander in player.commanders) and len(player.commanders) == 1:
        examples["cast"] = "casts commander"
    examples |= {"kill": f"kills 1 of {opponent}", "gain": "gains 2"}
    return found + [Suggestion(entry, "records", about) for about, entry in examples.items()]
