"""A game as scripts see it. Nothing here tells where a face-down relic lies, unless `reveal` is set."""

import os
from typing import Any

from afo_cli.commands.game import Step
from afo_cli.game import goals
from afo_cli.game.relics import Relic
from afo_cli.game.state import Game, Player


def status_json(path: str, game: Game, entries: int, reveal: bool = False) -> dict[str, Any]:
    archenemy, setup = game.archenemy, game.setup
    shown = [relic for relic in setup.relics.values() if relic.id not in game.face_down]
    return {
        "turn": game.turn,
        "phase": game.phase,
        "active": game.active,
        "archenemy": archenemy.name if archenemy else None,
        "over": game.over,
        "winner": game.winner,
        "players": [_player(game, player) for player in game.players],
        "piles": [pile_json(game.top(pile), pile, reveal) for pile in game.piles],
        "pending": [{"player": c.player, "relics": c.relics, "via": c.via} for c in game.pending],
        "dropped": game.dropped,
        "met": [{"player": player.name, "relic": prize.relic.id} for player, prize in goals.awards(game)],
        "house": [relic.id for relic in shown if relic.origin == "house"],
        "entries": entries,
        "file": os.path.abspath(path),
        "relics": setup.relic_set,
        "rules": setup.rules,
        "started": setup.started,
        **({"seed": setup.seed} if reveal else {}),
    }


def pile_json(top: str | None, pile: list[str], reveal: bool) -> dict[str, Any]:
    return {"top": top, "size": len(pile), **({"cards": pile} if reveal else {})}


def _player(game: Game, player: Player) -> dict[str, Any]:
    counts = {name: count.value for name, count in player.counts.items()}
    return {
        "name": player.name,
        "alive": not player.left,
        "life": player.life,
        "poison": player.poison,
        "emblems": player.emblems,
        "consumed": player.consumed,
        "counters": {relic: game.counters[relic] for relic in player.emblems if relic in game.counters},
        "commanders": [{"name": c.name, "tax": c.tax(game.setup.rules)} for c in player.commanders],
        "commander_damage": [
            {"commander": commander.name, "owner": commander.owner, "damage": damage}
            for commander in game.commanders
            if (damage := commander.dealt.get(player.name))
        ],
        "creatures": counts.get("creatures"),
        "lands": counts.get("lands"),
        "cannot_lose": player.cannot_lose,
        "relics_won": player.won,
        "place": player.place,
        "left": player.left._asdict() if player.left else None,
    }


def steps_json(steps: list[Step]) -> list[dict[str, Any]]:
    return [step._asdict() | {"outcome": [notice._asdict() for notice in step.outcome]} for step in steps]


def relic_json(relic: Relic) -> dict[str, Any]:
    return relic._asdict() | {"when": [condition._asdict() for condition in relic.when]}


def goals_json(game: Game) -> list[dict[str, Any]]:
    return [
        {
            "relic": prize.relic.id,
            "name": prize.relic.name,
            "origin": prize.relic.origin,
            "goal": prize.relic.goal,
            "pile": prize.pile or None,
            "holder": prize.holder.name if prize.holder else None,
            "players": [
                _standing(game, player, prize.relic) for player in game.living if player in prize.rivals
            ],
        }
        for prize in goals.in_play(game)
    ]


def _standing(game: Game, player: Player, relic: Relic) -> dict[str, Any]:
    return {
        "name": player.name,
        "met": goals.meets(game, player, relic),
        "spent": goals.is_spent(player, relic),
        "conditions": [
            {**part.condition._asdict(), "have": part.have, "need": part.need, "unknown": part.unknown}
            for part in goals.readings(game, player, relic)
        ],
    }
