"""Format 3: the JSON in a game file, written and read by name. No name here may ever change.

An older format comes through migrations.py first. An optional field is left out while it is empty, and
is read with a default, so a text from before that field needs no migration.
"""

from functools import cache

from afo_cli.game import events
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Choice, Commander, Count, Departure, Game, Held, Player, Setup, Spoils
from afo_cli.light_typing import Any
from afo_cli.record import Record

Json = dict[str, Any]

# Each record's stored name, and the stored names of its facts in the order in which its class lists them.
_RECORDS: dict[str, tuple[type[Record], str]] = {
    "notice": (events.Notice, "was text"),
    "figure": (events.Figure, "player value turn"),
    "evidence": (events.Evidence, "measure have against"),
    "life-changed": (events.LifeChanged, "player before after cause by"),
    "poison-changed": (events.PoisonChanged, "player before after"),
    "count-changed": (events.CountChanged, "player count before after"),
    "counts-forgotten": (events.CountsForgotten, "count players"),
    "count-unknown": (events.CountUnknown, "player count"),
    "tallied": (events.Tallied, "player measure total"),
    "commander-hit": (events.CommanderHit, "player commander owner total"),
    "commander-cast": (events.CommanderCast, "commander owner tax"),
    "commander-returned": (events.CommanderReturned, "commander owner tax"),
    "title-taken": (events.TitleTaken, "player title how before"),
    "turn-began": (events.TurnBegan, "turn player extra"),
    "extra-turn-added": (events.ExtraTurnAdded, "player"),
    "extra-turn-skipped": (events.ExtraTurnSkipped, "player"),
    "phase-began": (events.PhaseBegan, "turn player phase"),
    "go-waits": (events.GoWaits, "player"),
    "goal-met": (events.GoalMet, "player relic evidence behind"),
    "goal-lapsed": (events.GoalLapsed, "player relic"),
    "goal-ruled": (events.GoalRuled, "player relic"),
    "deed-spent": (events.DeedSpent, "player relic"),
    "draw-would-meet": (events.DrawWouldMeet, "player relic too_late"),
    "monarch-would-meet": (events.MonarchWouldMeet, "player relic too_late"),
    "counts-wanted": (events.CountsWanted, "player relic unknown"),
    "awarded": (events.Awarded, "player relic via holder evidence also_met"),
    "claimed": (events.Claimed, "player relic relics"),
    "chose": (events.Chose, "player relic kept counters"),
    "boon": (events.Boon, "player relic kept entries"),
    "trigger-missed": (events.TriggerMissed, "player relic"),
    "denied": (events.Denied, "player relic pile holder holder_left"),
    "dropped": (events.Dropped, "relics"),
    "pile-shows": (events.PileShows, "pile relic how"),
    "holding": (events.Holding, "player relics kept"),
    "archenemy-changed": (events.ArchenemyChanged, "player before holdings"),
    "open-to-theft": (events.OpenToTheft, "player relics"),
    "counter-added": (events.CounterAdded, "player relic counters"),
    "triggered": (events.Triggered, "player relic counters entries"),
    "triggers-later": (events.TriggersLater, "player triggers"),
    "damage-recalled": (events.DamageRecalled, "player relic"),
    "title-recalled": (events.TitleRecalled, "player title entries"),
    "title-at-stake": (events.TitleAtStake, "player title holder"),
    "rads-recalled": (events.RadsRecalled, "player counters"),
    "may-lose": (events.MayLose, "player can"),
    "survived": (events.Survived, "player cause amount commander owner"),
    "lost": (events.Lost, "player cause amount commander owner killer"),
    "killer-wanted": (events.KillerWanted, "player relics"),
    "killer-named": (events.KillerNamed, "player killer"),
    "time-called": (events.TimeCalled, "players"),
    "game-over": (events.GameOver, "winner"),
}
NAME_OF = {kind: name for name, (kind, _) in _RECORDS.items()}


@cache
def _fields(name: str) -> list[tuple[str, str]]:
    kind, keys = _RECORDS[name]
    return list(zip(kind._fields, keys.split(), strict=True))


def write_record(record: Record) -> Json:
    name = NAME_OF[type(record)]
    return {"is": name} | {key: getattr(record, fact) for fact, key in _fields(name)}


def read_records(saved: Any) -> Any:
    """A record, or a list of them; any other value is left as it is."""
    if isinstance(saved, list):
        return list(map(read_records, saved))
    if not isinstance(saved, dict) or "is" not in saved:
        return saved
    facts = {fact: read_records(saved[key]) for fact, key in _fields(saved["is"]) if key in saved}
    return _RECORDS[saved["is"]][0](**facts)


def write_setup(setup: Setup) -> Json:
    return {
        "rules": setup.rules,
        "relic_set": setup.relic_set,
        "relics": [_write_relic(relic) for relic in setup.relics.values()],
        "seed": setup.seed,
        "started": setup.started,
    }


def read_setup(saved: Json) -> Setup:
    return Setup(
        rules=saved["rules"],
        relic_set=saved["relic_set"],
        relics={relic["id"]: _read_relic(relic) for relic in saved["relics"]},
        seed=saved["seed"],
        started=saved["started"],
    )


def _write_relic(relic: Relic) -> Json:
    return {
        "id": relic.id,
        "name": relic.name,
        "origin": relic.origin,
        "goal": relic.goal,
        "when": [{"measure": c.measure, "test": c.test, "amount": c.amount} for c in relic.when],
        "spell": relic.spell,
        "emblem": relic.emblem,
        "spell_entries": relic.spell_entries,
        "emblem_entries": relic.emblem_entries,
        "triggers": relic.triggers,
        "counter": relic.counter,
    }


def _read_relic(saved: Json) -> Relic:
    return Relic(
        id=saved["id"],
        name=saved["name"],
        origin=saved["origin"],
        goal=saved["goal"],
        when=tuple(
            [Condition(measure=c["measure"], test=c["test"], amount=c["amount"]) for c in saved["when"]]
        ),
        spell=saved["spell"],
        emblem=saved["emblem"],
        spell_entries=saved["spell_entries"],
        emblem_entries=saved["emblem_entries"],
        triggers=tuple(saved["triggers"]),
        counter=saved["counter"],
    )


def optional(**fields: object) -> Json:
    """Returns the fields that are not empty."""
    return {name: value for name, value in fields.items() if value}


def write_game(game: Game) -> Json:
    return {
        "players": [_write_player(player) for player in game.players],
        "piles": game.piles,
        "face_down": game.face_down,
        "turn": game.turn,
        "phase": game.phase,
        "active": game.active,
        "had_main1": game.had_main1,
        "draw_step_entered": game.draw_step_entered,
        "going": game.going,
        "titles": game.titles,
        "spoils": {name: {"relics": s.relics, "counters": s.counters} for name, s in game.spoils.items()},
        "pending": [
            {
                "player": c.player,
                "relics": c.relics,
                "via": c.via,
                "pile": c.pile,
                "holder": c.holder,
                "age": c.age,
            }
            for c in game.pending
        ],
        "dropped": game.dropped,
        "counters": game.counters,
        "choices_made": game.choices_made,
        "two_relics_held": game.two_relics_held,
        "over": game.over,
        "winner": game.winner,
        **optional(
            permanents=game.permanents,
            extra_turns=game.extra_turns,
            extra_turns_taken=game.extra_turns_taken,
            extra_after=game.extra_after,
        ),
    }


def read_game(setup: Setup, saved: Json) -> Game:
    game = Game(setup, [_read_player(player) for player in saved["players"]], saved["piles"])
    game.face_down = saved["face_down"]
    game.turn, game.phase, game.active = saved["turn"], saved["phase"], saved["active"]
    game.had_main1, game.draw_step_entered = saved["had_main1"], saved["draw_step_entered"]
    game.going, game.titles = saved["going"], saved["titles"]
    game.spoils = {name: Spoils(s["relics"], s["counters"]) for name, s in saved["spoils"].items()}
    game.pending = [
        Choice(c["player"], c["relics"], c["via"], pile=c["pile"], holder=c["holder"], age=c["age"])
        for c in saved["pending"]
    ]
    game.dropped, game.counters = saved["dropped"], saved["counters"]
    game.choices_made, game.two_relics_held = saved["choices_made"], saved["two_relics_held"]
    game.over, game.winner = saved["over"], saved["winner"]
    game.permanents = {card: tuple(names) for card, names in saved.get("permanents", {}).items()}
    game.extra_turns, game.extra_after = saved.get("extra_turns", []), saved.get("extra_after")
    game.extra_turns_taken = saved.get("extra_turns_taken", [])
    return game


def _write_player(player: Player) -> Json:
    left = player.left
    return {
        "name": player.name,
        "commanders": [
            {"name": c.name, "casts": c.casts, "returns": c.returns, "away": c.away, "dealt": c.dealt}
            for c in player.commanders
        ],
        "life": player.life,
        "poison": player.poison,
        "counters": player.counters,
        "cannot_lose": player.cannot_lose,
        "tallies": player.tallies,
        "counts": {name: {"value": count.value, "turn": count.turn} for name, count in player.counts.items()},
        "held": [{"age": held.age, "relic": held.relic, "kept": held.kept} for held in player.held],
        "won": player.won,
        "spent": player.spent,
        "completed": player.completed,
        "left": left and {"turn": left.turn, "cause": left.cause, "killer": left.killer},
        "place": player.place,
    }


def _read_player(saved: Json) -> Player:
    player, left = Player(saved["name"], life=saved["life"]), saved["left"]
    player.commanders = [_read_commander(commander, player.name) for commander in saved["commanders"]]
    player.poison, player.counters = saved["poison"], saved["counters"]
    player.cannot_lose, player.tallies = saved["cannot_lose"], saved["tallies"]
    player.counts = {name: Count(count["value"], count["turn"]) for name, count in saved["counts"].items()}
    player.held = [Held(held["age"], held["relic"], held["kept"]) for held in saved["held"]]
    player.won, player.spent, player.completed = saved["won"], saved["spent"], saved["completed"]
    player.left = left and Departure(left["turn"], left["cause"], left["killer"])
    player.place = saved["place"]
    return player


def _read_commander(saved: Json, owner: str) -> Commander:
    commander = Commander(saved["name"], owner)
    commander.casts, commander.returns = saved["casts"], saved["returns"]
    commander.away, commander.dealt = saved["away"], saved["dealt"]
    return commander
