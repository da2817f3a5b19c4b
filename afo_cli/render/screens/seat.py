"""Makes the controls of one player's seat."""

from afo_cli.api.guide.offers import written_for
from afo_cli.api.guide.snapshot import Snapshot
from afo_cli.game import goals
from afo_cli.game.events import Phase
from afo_cli.game.measures import BOARD_COUNTS, MEASURES, measure
from afo_cli.game.names import sure_name
from afo_cli.game.state import PLAYER_COUNTERS, Commander, Game, Player
from afo_cli.render.screens import Json
from afo_cli.render.screens.board import commander_damage, short_name
from afo_cli.render.screens.buttons import around_number, button, move, numbered
from afo_cli.render.screens.notices import choices, emblem_buttons, notices
from afo_cli.render.screens.relics import nearest_first, progress
from afo_cli.render.screens.wording import in_words

# The measures that have a counter of their own. The buttons for life and damage feed the rest.
_COUNTERS = {
    "lands": "Lands",
    "creatures": "Creatures",
    "drawn": "Drawn",
    "kills": "Kills",
    "own_kills": "Own kills",
    "damage_to_permanents": "Damage to permanents",
    "spells": "Spells",
    "tokens": "Tokens",
    "artifacts": "Artifacts",
    "attackers": "Attackers",
}
_COUNTED_BY = {"damage": "damage_to_permanents", "new_lands": "lands", "off_turn_spells": "spells"}
_ONWARD: dict[Phase, tuple[str, Phase]] = {
    "beginning": ("To combat", "combat"),
    "main1": ("To combat", "combat"),
    "combat": ("End combat", "main2"),
    "main2": ("End step", "ending"),
}


def seat_view(snapshot: Snapshot, seat: int) -> Json:
    game = snapshot.position.game
    me = game.players[seat]
    return {
        "number": seat,
        "undo": _to_undo(snapshot),
        "redo": snapshot.can_redo,
        "notices": notices(snapshot, me),
        "choices": choices(snapshot, me),
        "controls": None if game.over or me.left else _controls(game, me),
        "moves": _moves(game, me),
        "more": [] if game.over else _more(game, me),
    }


def _to_undo(snapshot: Snapshot) -> str | None:
    if snapshot.amended:
        return "the last amendment"
    if not snapshot.steps:
        return None
    last, game = snapshot.steps[-1], snapshot.position.game
    return in_words(game, last.entry) if last.turn == game.turn else f"The pass to {game.active}"


def _controls(game: Game, me: Player) -> Json:
    active = game.player(game.active)
    source = me if active.left else active
    prizes = nearest_first(game, me)
    return {
        "damage": numbered(
            "Damage myself" if source is me else f"Damage from {source.name}",
            f"{source.name} deals ",
            f" to {me.name}",
        ),
        "lose": numbered("Lose life", f"{me.name} loses "),
        "gain": numbered("Gain life", f"{me.name} gains "),
        "set": [
            numbered("Life total", f"{me.name} life "),
            numbered("Poison total", f"{me.name} poison "),
        ],
        "opponents": [_opponent(game, me, other) for other in game.opponents(me)],
        "counters": _counters(game, me),
        "goals": {
            prize.relic.id: progress(game, me, prize)
            | {"claim": button("The table says I did it", f"{me.name} completes {prize.relic.id}")}
            for prize in prizes
        },
        "nearest": [prize.relic.id for prize in prizes],
        "emblems": {relic: emblem_buttons(game, me, relic) for relic in me.emblems},
    }


def _called(commander: Commander, owner: Player) -> str:
    return short_name(commander, owner) if len(owner.commanders) > 1 else "Commander"


def _hit(label: str, says: str, before: str, after: str) -> Json:
    return numbered(label, before, after) | {"says": says}


def _hits(game: Game, source: Player, target: Player) -> list[Json]:
    """Returns the ways in which one player can hurt another, the likeliest first."""
    deals, to = f"{source.name} deals ", f" to {target.name}"
    combat = [_hit("Combat", "combat damage", deals, f" combat{to}")]
    commanders = []
    for place, commander in enumerate(source.commanders):
        name, label = sure_name(game, commander, source), _called(commander, source)
        says = "commander damage" + (f", with {label}" if len(source.commanders) > 1 else "")
        hit = _hit(label, says, deals, f" commander{to}{f' with {name}' if name else ''}")
        commanders.append(hit | {"commander": place})
    other = [_hit("Noncombat", "noncombat damage", deals, f" noncombat{to}")]
    return [
        *(combat + commanders + other if source.name == game.active else other + commanders),
        _hit("Life loss", "life lost, which is no damage", f"{target.name} loses ", f" to {source.name}"),
        _hit("Drain", "life lost, and gained", f"{source.name} drains ", f" from {target.name}"),
        _hit("Infect", "damage, as poison", deals, f" infect{to}"),
        _hit("Poison", "poison counters", f"{target.name} poison +", f" from {source.name}"),
    ]


def _opponent(game: Game, me: Player, other: Player) -> Json:
    return {
        "seat": game.players.index(other),
        "commanders": [commander_damage(game, commander, me) for commander in other.commanders],
        "taken": _hits(game, other, me),
        "dealt": _hits(game, me, other),
    }


def _counter(game: Game, me: Player, name: str) -> Json:
    label, value = _COUNTERS[name], measure(game, me, name)
    shown = {"name": name, "label": label, "value": "?" if value is None else str(value)}
    if name not in BOARD_COUNTS:
        before, after = around_number(written_for(me.name, MEASURES[name]))
        return shown | {"add": numbered(label, before, after or "")}
    start = f"{me.name} {name} "
    return shown | {
        "add": numbered(label, f"{start}+") if value is not None or game.first_round else None,
        "take": numbered(label, f"{start}-") if value else None,
        "set": numbered(f"{label} in all", start),
    }


def _casts(game: Game, me: Player, verb: str = "casts", label: str = "Cast") -> list[Json]:
    return [
        button(
            f"{label} {short_name(commander, me) if len(me.commanders) > 1 else 'commander'}",
            f"{me.name} {verb} commander {sure_name(game, commander, me)}".rstrip(),
        )
        for commander in me.commanders
    ]


def _counters(game: Game, me: Player) -> list[Json]:
    wanted = {_COUNTED_BY.get(name, name) for name in goals.needed(game, me)}
    if me.name != game.active:
        wanted.discard("attackers")
    counters = [_counter(game, me, name) for name in _COUNTERS if name in wanted]
    return counters + _casts(game, me) if "commander_casts" in wanted else counters


def _pass(game: Game) -> Json:
    return move(f"Pass to {game.next_player.name}", "go")


def _moves(game: Game, me: Player) -> list[Json]:
    """Returns the buttons that end a phase or the turn. Anyone may end that of a player who has left."""
    if game.over or game.pending:
        return []
    if game.player(game.active).left:
        return [_pass(game)]
    if me.name != game.active:
        return []
    # A pass that was cut short leaves the turn's card undrawn, as does the start of an extra turn.
    if game.phase == "beginning" and game.turn > 1 and not me.tallies.get("drawn"):
        return [move("Draw for turn", f"{me.name} draws; next main1"), _pass(game)]
    if onward := _ONWARD.get(game.phase):
        return [move(onward[0], f"next {onward[1]}"), _pass(game)]
    return [_pass(game)]


def _wipe(game: Game, me: Player) -> Json:
    """Returns the button for a wipe, which offers the total if every count is known."""
    counts = [player.counts["creatures"].value for player in game.living if "creatures" in player.counts]
    hint = "How many creatures died, on all sides? Everyone's count becomes 0."
    wipe: Json = {"label": "Wipe the board", "hint": hint, "pad": [numbered("Wipe", f"{me.name} wipes ")]}
    if len(counts) < len(game.living):
        return wipe
    return wipe | {"usual": button(f"All {sum(counts)} that are counted", f"{me.name} wipes {sum(counts)}")}


def _more(game: Game, me: Player) -> list[Json]:
    """Returns the buttons that are seldom needed. One with `sure` asks before it acts."""
    name = me.name
    if name == game.active:
        ending, sure = move("Start an extra turn", f"turn {name}"), "This turn ends, and you take another."
    else:
        ending, sure = move(f"End {game.active}'s turn", "go"), f"The turn passes to {game.next_player.name}."
    passes = [] if game.pending or game.player(game.active).left else [ending | {"sure": sure}]
    if me.left:
        return passes
    each = [
        numbered("Damage", f"{name} deals ", " to each"),
        numbered("Life loss", "each loses ", f" to {name}"),
        numbered("Drain", f"{name} drains ", " from each"),
    ]
    counters = [numbered(kind.capitalize(), f"{name} {kind} ") for kind in ("poison", *PLAYER_COUNTERS)]
    return [
        {"label": "Hit each opponent", "pad": each},
        _wipe(game, me),
        *_casts(game, me),
        *(_casts(game, me, "returns", "Return") if game.setup.rules == "classic" else []),
        {"label": "Set my counters", "pad": counters},
        button("Become the monarch", f"{name} monarch"),
        button("Take the initiative", f"{name} initiative"),
        *passes,
        button("Concede", f"{name} concedes") | {"sure": "You leave the game."},
    ]
