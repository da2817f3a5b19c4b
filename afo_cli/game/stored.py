"""Writes and reads the JSON of a game file, in format 3.

Records and their fields are stored under their own names, so none of those may ever change. An older format
comes through migrations.py first. An optional field is left out while it is empty, and is read with a
default, so a text from before that field needs no migration.
"""

from functools import cache

from afo_cli.game import compact_json, events
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Choice, Commander, Count, Departure, Game, Held, Player, Setup, Spoils
from afo_cli.light_typing import Any
from afo_cli.record import Record

Json = dict[str, Any]

# These attributes are stored, in this order.
_GAME = (
    "players", "piles", "face_down", "turn", "phase", "active", "had_main1", "draw_step_entered", "going",
    "titles", "spoils", "pending", "dropped", "counters", "choices_made", "two_relics_held", "over", "winner",
)  # fmt: skip
_OPTIONAL_IN_GAME = ("permanents", "extra_turns", "extra_turns_taken", "extra_after")
_PLAYER = (
    "name", "commanders", "life", "poison", "counters", "cannot_lose", "tallies", "counts", "held", "won",
    "spent", "completed", "left", "place",
)  # fmt: skip
_COMMANDER = ("name", "casts", "returns", "away", "dealt")


@cache
def name_of(class_name: str) -> str:
    """Returns the name under which a class of events.py is stored: `life-changed` for `LifeChanged`."""
    return "".join([f"-{c.lower()}" if c.isupper() else c for c in class_name]).removeprefix("-")


@cache
def _class_named(name: str) -> type[Record]:
    kind: type[Record] = getattr(events, name.title().replace("-", ""))
    return kind


def write_record(record: Record) -> Json:
    return {"is": name_of(type(record).__name__)} | record._asdict()


def read_records(saved: Any) -> Any:
    """Returns a stored record or a list of them as records, and any other value as it is."""
    if isinstance(saved, list):
        return list(map(read_records, saved))
    if not isinstance(saved, dict) or "is" not in saved:
        return saved
    kind = _class_named(saved["is"])
    return kind(**{field: read_records(saved[field]) for field in kind._fields if field in saved})


def write_setup(setup: Setup) -> Json:
    return {
        "rules": setup.rules,
        "relic_set": setup.relic_set,
        "relics": [_write_relic(relic) for relic in setup.relics.values()],
        "seed": setup.seed,
        "started": setup.started,
        **optional(points=setup.points, noncreatures=setup.noncreatures),
    }


def read_setup(saved: Json) -> Setup:
    return Setup(
        rules=saved["rules"],
        relic_set=saved["relic_set"],
        relics={relic["id"]: _read_relic(relic) for relic in saved["relics"]},
        seed=saved["seed"],
        started=saved["started"],
        points=saved.get("points"),
        noncreatures=tuple(saved.get("noncreatures", ())),
    )


def _write_relic(relic: Relic) -> Json:
    return relic._asdict() | {"when": [condition._asdict() for condition in relic.when]}


def _read_relic(saved: Json) -> Relic:
    when = tuple([Condition(**condition) for condition in saved["when"]])
    fields: Json = saved | {"when": when, "triggers": tuple(saved["triggers"])}
    return Relic(**fields)


def optional(**fields: object) -> Json:
    """Returns the fields that are not empty."""
    return {name: value for name, value in fields.items() if value}


def _attributes(source: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(source, name) for name in names}


def _set_attributes(target: object, values: Json) -> None:
    for name, value in values.items():
        setattr(target, name, value)


def write_game(game: Game) -> Json:
    return _attributes(game, _GAME) | {
        "players": [_write_player(player) for player in game.players],
        "spoils": {name: spoils._asdict() for name, spoils in game.spoils.items()},
        "pending": [choice._asdict() for choice in game.pending],
        **optional(**_attributes(game, _OPTIONAL_IN_GAME)),
    }


def read_game(setup: Setup, saved: Json) -> Game:
    players = [_read_player(player) for player in saved["players"]]
    game = Game(setup, players, saved["piles"])
    _set_attributes(game, saved | {"players": players})
    game.spoils = {name: Spoils(**spoils) for name, spoils in saved["spoils"].items()}
    game.pending = [Choice(**choice) for choice in saved["pending"]]
    game.permanents = {card: tuple(names) for card, names in game.permanents.items()}
    return game


def copy_of(game: Game) -> Game:
    """Returns a copy on which entries can be tried."""
    return read_game(game.setup, compact_json.read(compact_json.write(write_game(game), write_record)))


def _write_player(player: Player) -> Json:
    return _attributes(player, _PLAYER) | {
        "commanders": [_attributes(commander, _COMMANDER) for commander in player.commanders],
        "counts": {name: count._asdict() for name, count in player.counts.items()},
        "held": [held._asdict() for held in player.held],
        "left": player.left and player.left._asdict(),
    }


def _read_player(saved: Json) -> Player:
    player = Player(saved["name"])
    _set_attributes(player, saved)
    player.commanders = [_read_commander(commander, player.name) for commander in saved["commanders"]]
    player.counts = {name: Count(**count) for name, count in saved["counts"].items()}
    player.held = [Held(**held) for held in saved["held"]]
    player.left = saved["left"] and Departure(**saved["left"])
    return player


def _read_commander(saved: Json, owner: str) -> Commander:
    commander = Commander(saved["name"], owner)
    _set_attributes(commander, saved)
    return commander
