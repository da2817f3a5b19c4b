"""Shows the table, as every screen has it."""

from afo_cli.api.guide.snapshot import Snapshot
from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.names import folded
from afo_cli.game.state import LETHAL_COMMANDER_DAMAGE, LETHAL_POISON, Commander, Game, Player
from afo_cli.render.events import CAUSES
from afo_cli.render.game_summary import chart_top, fate
from afo_cli.render.game_text import taxes_of, titles_of
from afo_cli.render.screens import Json, seat_of
from afo_cli.render.screens.news import news
from afo_cli.render.screens.questions import held_view, questions
from afo_cli.render.screens.relics import choice_view, counters_on, prize_view, relic_view
from afo_cli.render.screens.wording import PHASE_NAMES

_DANGER = 0.7  # of a lethal amount
_LOW_LIFE = 10


def board_view(snapshot: Snapshot) -> Json:
    position, game = snapshot.position, snapshot.position.game
    prizes = goals.in_play(game)
    on_piles = {prize.pile: prize for prize in prizes}
    archenemy = None if game.over else game.archenemy
    return {
        "mark": position.mark,
        "turn": game.turn,
        "active": seat_of(game, game.active),
        "extra_turn": game.is_extra_turn,
        "coming": [] if game.over else _coming(game),
        "phases": [{"name": name, "now": phase == game.phase} for phase, name in PHASE_NAMES.items()],
        "players": [_player(game, player) for player in game.players],
        "archenemy": game.players.index(archenemy) if archenemy else None,
        "piles": [
            {"size": len(pile), "top": prize_view(game, on_piles[number]) if number in on_piles else None}
            for number, pile in enumerate(game.piles, 1)
        ],
        "open_to_theft": [prize_view(game, prize) for prize in prizes if prize.holder],
        "choices": [choice_view(game, choice) for choice in game.pending],
        "questions": questions(snapshot),
        "held": held_view(snapshot),
        "moment": {"turn": game.turn, "active": game.active, "phase": game.phase, "seen": position.entries},
        "news": news(snapshot.steps, game),
        "end": _end(snapshot) if game.over else None,
    }


def _coming(game: Game) -> list[Json]:
    """Returns whose turns are known to come: every extra one, or else the next."""
    names = game.extra_turns[::-1] or [game.next_player.name]
    return [{"seat": seat_of(game, name), "extra": bool(game.extra_turns)} for name in names]


def _toward(amount: int, lethal: int) -> Json:
    return {"amount": str(amount), "of": lethal, "danger": amount >= _DANGER * lethal}


def short_name(commander: Commander, owner: Player) -> str:
    """Returns the commander's first word, if that tells it from its partner, or else its name."""
    firsts = [each.name.split()[0].rstrip(",") for each in owner.commanders]
    first = firsts[owner.commanders.index(commander)]
    return first if firsts.count(first) == 1 and first != "The" else commander.name


def commander_damage(game: Game, commander: Commander, player: Player) -> Json:
    owner = game.player(commander.owner)
    return _toward(commander.dealt.get(player.name, 0), LETHAL_COMMANDER_DAMAGE) | {
        "seat": game.players.index(owner),
        "name": short_name(commander, owner) if len(owner.commanders) > 1 else owner.name,
    }


def _notes(game: Game, player: Player) -> list[str]:
    notes = [f"{count} {name}" for name, count in player.counters.items() if count]
    if any(taxes := taxes_of(game, player)):
        notes.append(f"Tax {'/'.join(map(str, taxes))}")
    return [*notes, "Cannot lose"] if player.cannot_lose else notes


def _count(name: str, value: int) -> str:
    return f"{value} {name.removesuffix('s') if value == 1 else name}"


def _player(game: Game, player: Player) -> Json:
    hitters = [c for c in game.commanders if c.dealt.get(player.name) and not game.player(c.owner).left]
    hitters.sort(key=lambda commander: -commander.dealt[player.name])
    return {
        "name": player.name,
        "commanders": [c.name for c in player.commanders if c.name != player.name],
        "life": str(player.life),
        "low": player.life <= _LOW_LIFE,
        "poison": _toward(player.poison, LETHAL_POISON) if player.poison else None,
        "commander_damage": [commander_damage(game, commander, player) for commander in hitters],
        "counts": [_count(name, player.counts[name].value) for name in BOARD_COUNTS if name in player.counts],
        "titles": titles_of(game, player),
        "notes": _notes(game, player),
        "relics": [
            relic_view(game.setup.relics[held.relic])
            | {"kept": held.kept, "counters": counters_on(game, held.relic)}
            for held in player.held
        ],
        "out": CAUSES[player.left.cause] if player.left else None,
    }


def _life_line(position: Position, seat: int, top: int) -> list[int]:
    """Returns a player's life after each turn until they left, within the chart's bounds."""
    left = position.game.players[seat].left
    turns = position.lives[: left.turn + 1] if left else position.lives
    return [min(max(lives[seat], 0), top) for lives in turns]


def _end(snapshot: Snapshot) -> Json:
    position = snapshot.position
    game, top = position.game, chart_top(position)
    seats = {folded(player.name): seat for seat, player in enumerate(game.players)}
    return {
        "headline": f"{game.winner} wins" if game.winner else "A draw",
        "standings": [
            {
                "place": player.place,
                "seat": game.players.index(player),
                "fate": fate(game, player),
                "won": [relic_view(game.setup.relics[relic]) for relic in player.won],
            }
            for player in sorted(game.players, key=lambda player: player.place or 0)
        ],
        "season": [
            {"seat": seats[folded(row.name)], "figures": [f"{row.points:g}", str(row.wins), str(row.games)]}
            for row in snapshot.standings
        ],
        "chart": {
            "top": top,
            "cut_off": max(map(max, position.lives)) > top,
            "turns": len(position.lives) - 1,
            "lines": [_life_line(position, seat, top) for seat in range(len(game.players))],
        },
    }
