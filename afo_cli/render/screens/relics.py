"""Shows relics as cards: what they say, who is nearest to each goal, and the choice of a boon."""

from afo_cli.api.guide.choices import ChoiceOption
from afo_cli.game import goals
from afo_cli.game.relics import Relic
from afo_cli.game.state import Choice, Game, Player
from afo_cli.render.choices import theft_warnings
from afo_cli.render.events import counters_text
from afo_cli.render.progress import distance, nearest
from afo_cli.render.screens import Json, seat_of

_DEEDS = {"goal": "wins", "steal": "steals", "kill": "claims", "give": "is given"}


def relic_view(relic: Relic) -> Json:
    return {
        "id": relic.id,
        "name": relic.name,
        "house": relic.origin == "house",
        "goal": relic.goal,
        "consume": relic.spell,
        "keep": relic.emblem,
    }


def counters_on(game: Game, relic: str) -> str:
    """Returns words such as "2 Grave counters", or none if the relic has no counter."""
    count = game.counters.get(relic)
    return counters_text(game.setup.relics[relic], count) if count else ""


def progress(game: Game, player: Player, prize: goals.Prize) -> Json:
    """Returns how near the player is. `met` means that they would win it if the phase ended now."""
    parts, claimants = goals.progress(game, player, prize.relic), goals.claimants(game, prize)
    share, words = goals.nearness(parts), distance(parts) if parts else "the table judges"
    if goals.is_spent(player, prize.relic):
        share, words = 0, "met earlier this turn, and one deed counts once"
    elif player in claimants:
        first = claimants[0]
        share, words = 1, "" if first is player else f"tied, but {first.name} comes first in turn order"
    return {"share": share, "met": bool(claimants) and claimants[0] is player, "to_go": words}


def nearest_first(game: Game, player: Player) -> list[goals.Prize]:
    """Returns the relics that the player may win. Of two that are as near, the smaller deed is first."""

    def rank(prize: goals.Prize) -> tuple[bool, bool, float, float]:
        parts = goals.progress(game, player, prize.relic)
        short = max([part.short for part in parts], default=0) or float("inf")  # or nothing is known
        unmet = player not in goals.claimants(game, prize)
        return goals.is_spent(player, prize.relic), unmet, -goals.nearness(parts), short

    return sorted([prize for prize in goals.in_play(game) if player in prize.rivals], key=rank)


def prize_view(game: Game, prize: goals.Prize) -> Json:
    """Returns a relic in play, with the nearest players and those who meet its goal but lose the tie."""
    leaders = [player for player, _ in nearest(game, prize)]
    return relic_view(prize.relic) | {
        "counters": counters_on(game, prize.relic.id),
        "nearest": [game.players.index(player) for player in leaders],
        "tied": [game.players.index(player) for player in goals.claimants(game, prize)[1:]],
        "progress": progress(game, leaders[0], prize) if leaders else None,
        "judged_by_table": not prize.relic.when,
    }


def _theft_warnings(game: Game, choice: Choice) -> list[str]:
    def name_of(relic: str) -> str:
        return game.setup.relics[relic].name

    def picking(ways: list[ChoiceOption]) -> str:
        return "To " + " or ".join([f"{way.verb.removesuffix('s')} {name_of(way.relic)}" for way in ways])

    return theft_warnings(game, choice, picking, name_of)


def choice_view(game: Game, choice: Choice) -> Json:
    """Returns a choice, with `notes` on what the boons' own words do not tell."""
    relics = [game.setup.relics[relic] for relic in choice.relics]
    what = f"one of {len(relics)} relics" if len(relics) > 1 else relics[0].name
    source = f" from {choice.holder}" if choice.holder else ""
    counters = [(relic.name, counters_on(game, relic.id)) for relic in relics]
    return {
        "seat": seat_of(game, choice.player),
        "headline": f"{choice.player} {_DEEDS[choice.via]} {what}{source}",
        "relics": list(map(relic_view, relics)),
        "notes": [f"If kept, {name} comes with {held}." for name, held in counters if held]
        + _theft_warnings(game, choice),
    }
