"""A move: the check, the new phase, the awards, the return of dropped relics, upkeep and reminders."""

from afo_cli.game.boons import counters_on, how_to_record
from afo_cli.game.entries import Entry
from afo_cli.game.goals import InPlay, announce, awards, claimants, meets, numbers
from afo_cli.game.state import PHASES, Choice, Game, Player


def move(game: Game, entry: Entry) -> None:
    won = [(player, prize, _ruling(game, player, prize)) for player, prize in awards(game)]
    _spend_deeds(game)
    _begin_phase(game, entry)
    for player, prize, ruling in won:
        _award(game, player, prize)
        game.tell("award", ruling)
    _return_dropped(game)
    if game.phase == "beginning":
        for pile in game.piles:
            if pile and pile[-1] in game.face_down:
                game.face_down.remove(pile[-1])
                _show_top(game, pile, "turns up")
    _remind(game)
    game.had_main1 |= game.phase == "main1"


def _ruling(game: Game, player: Player, prize: InPlay) -> str:
    relic = prize.relic
    deed = f"steals {relic.label} from {prize.holder.name}" if prize.holder else f"wins {relic.label}"
    beaten = ", ".join([other.name for other in claimants(game, prize)[1:]])
    tie = f" Also met by {beaten}, later in turn order." if beaten else ""
    return f"{player.name} {deed}: {numbers(game, player, relic)}.{tie}"


def _spend_deeds(game: Game) -> None:
    # A face-down relic cannot come into play before the turn ends, when this is forgotten.
    relics = [relic for relic in game.setup.relics.values() if relic.id not in game.face_down]
    for player in game.living:
        player.spent += [r.id for r in relics if r.id not in player.spent and meets(game, player, r)]
        player.completed = []


def _begin_phase(game: Game, entry: Entry) -> None:
    if entry.verb == "next" and (entry.name or game.phase != PHASES[-1]):
        if game.phase == "beginning" and game.player(game.active).tallies.get("drawn"):
            game.draw_step_entered = True
        game.phase = entry.name or PHASES[PHASES.index(game.phase) + 1]
        game.tell("phase", game.moment)
        return
    game.active = entry.other or game.turn_order(skip=1)[0].name
    game.turn += 1
    game.phase = PHASES[0]
    game.had_main1 = game.draw_step_entered = False
    for player in game.players:
        player.tallies, player.spent = {}, []
    game.tell("turn", game.moment)


def _award(game: Game, player: Player, prize: InPlay) -> None:
    relic = prize.relic.id
    if holder := prize.holder:
        held = next(held for held in holder.held if held.relic == relic)
        holder.held.remove(held)
        game.pending.append(Choice(player.name, [relic], "steal", holder=holder.name, age=held.age))
    else:
        pile = game.piles[prize.pile - 1]
        pile.pop()
        game.pending.append(Choice(player.name, [relic], "goal", pile=prize.pile))
        if game.top(pile):
            _show_top(game, pile, "uncovers")


def _return_dropped(game: Game) -> None:
    shortest_first = sorted(game.piles, key=len)
    for place, relic in enumerate(game.dropped):
        pile = shortest_first[place % len(shortest_first)]
        pile.append(relic)
        _show_top(game, pile, "gets back")
    game.dropped = []


def _show_top(game: Game, pile: list[str], how: str) -> None:
    game.tell("pile", f"Pile {game.piles.index(pile) + 1} {how} {announce(game.setup.relics[pile[-1]])}")


def _remind(game: Game) -> None:
    if game.phase == "main1" and game.had_main1:  # only one main phase is the first
        return
    for player in game.turn_order():
        own_turn = player.name == game.active
        later = []
        for relic in map(game.setup.relics.__getitem__, player.emblems):
            if own_turn and game.phase == "beginning":
                if relic.counter:
                    game.counters[relic.id] = game.counters.get(relic.id, 0) + 1
                    game.tell(
                        "change", f"{player.name}'s {relic.label} now has {counters_on(game, relic.id)}."
                    )
                later += [f"{relic.label} in {phase}" for phase in PHASES[1:] if phase in relic.triggers]
            if f"each {game.phase}" in relic.triggers or (own_turn and game.phase in relic.triggers):
                counters = f" It has {counters_on(game, relic.id)}." if relic.counter else ""
                record = how_to_record(relic.emblem_entries, player.name)
                game.tell(
                    "reminder", f"{player.name}'s {relic.label} triggers: {relic.emblem}{counters}{record}"
                )
        if later:  # for tables that enter turns but not phases
            game.tell("hint", f"Later this turn: {', '.join(later)}.")
