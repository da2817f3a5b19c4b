"""Shows a game as JSON. Nothing here tells where a face-down relic lies, unless `reveal` is set."""

import os
from typing import Any

from afo_cli.api.table import Change, Position
from afo_cli.game import goals
from afo_cli.game.events import Event, Notice
from afo_cli.game.history import Step
from afo_cli.game.relics import Relic
from afo_cli.game.state import PLAYER_COUNTERS, Game, Player, Setup
from afo_cli.game.stored import name_of
from afo_cli.record import Record
from afo_cli.render.events import sentence


def status_json(position: Position, reveal: bool = False) -> dict[str, Any]:
    game = position.game
    archenemy, setup = game.archenemy, game.setup
    shown = [relic for relic in setup.relics.values() if relic.id not in game.face_down]
    return {
        "turn": game.turn,
        "phase": game.phase,
        "active": game.active,
        "extra_turn": game.is_extra_turn,
        "extra_turns": game.extra_turns,
        "next": None if game.over else game.next_player.name,
        "archenemy": archenemy.name if archenemy else None,
        "monarch": game.titles.get("monarch"),
        "initiative": game.titles.get("initiative"),
        "over": game.over,
        "winner": game.winner,
        "players": [_player(game, player) for player in game.players],
        "piles": [pile_json(game.top(pile), pile, reveal) for pile in game.piles],
        "pending": [{"player": c.player, "relics": c.relics, "via": c.via} for c in game.pending],
        "dropped": game.dropped,
        "met": [{"player": player.name, "relic": prize.relic.id} for player, prize in goals.awards(game)],
        "house": [relic.id for relic in shown if relic.origin == "house"],
        "entries": position.entries,
        "file": os.path.abspath(position.path),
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
        **{name: player.counters.get(name, 0) for name in PLAYER_COUNTERS},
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


def _facts(value: object) -> Any:
    if isinstance(value, Record):
        return {name: _facts(fact) for name, fact in value._asdict().items()}
    return list(map(_facts, value)) if isinstance(value, list) else value


def _event_json(event: Event, setup: Setup) -> dict[str, Any]:
    if isinstance(event, Notice):
        return {"kind": event.was, "text": event.text}
    return {
        "kind": event.kind,
        "text": sentence(event, setup),
        "event": name_of(type(event).__name__),
        **_facts(event),
    }


def steps_json(steps: list[Step], setup: Setup) -> list[dict[str, Any]]:
    return [
        {
            "number": step.number,
            "turn": step.turn,
            "phase": step.phase,
            "entry": step.entry,
            "outcome": [_event_json(event, setup) for event in step.outcome],
        }
        for step in steps
    ]


def entered_json(change: Change) -> dict[str, Any]:
    return {
        "entries": steps_json(change.entered, change.before.setup),
        "status": status_json(change.position),
    }


def change_json(change: Change) -> dict[str, Any]:
    setup = change.before.setup
    return {
        "removed": steps_json(change.removed, setup),
        "added": steps_json(change.added, setup),
        "status": status_json(change.position),
    }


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
            for part in goals.progress(game, player, relic)
        ],
    }
