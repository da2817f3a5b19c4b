"""Judges a move: checks the goals, begins the new phase, gives the awards, and reminds the players."""

from afo_cli.game import events, titles
from afo_cli.game.boons import entries_for, take_from_pile
from afo_cli.game.entries import PHASE_NAMES, Entry
from afo_cli.game.goals import Prize, awards, claimants, evidence, meets
from afo_cli.game.state import PHASES, Choice, Game, Player


def move(game: Game, entry: Entry) -> None:
    won = [(prize, _ruling(game, player, prize)) for player, prize in awards(game)]
    _spend_deeds(game)
    _begin_phase(game, entry)
    for prize, ruling in won:
        game.tell(ruling)
        _award(game, ruling.player, prize)
    _return_dropped(game)
    if game.phase == "beginning":
        for number, pile in enumerate(game.piles, 1):
            if pile and pile[-1] in game.face_down:
                game.face_down.remove(pile[-1])
                game.tell(events.PileShows(pile=number, relic=pile[-1], how="turns up"))
    if not (game.phase == "main1" and game.had_main1):  # only one main phase is the first
        _remind(game)
        titles.recall(game)
    game.had_main1 |= game.phase == "main1"
    game.going = entry.verb == "go"


def add_extra_turn(game: Game, entry: Entry) -> None:
    name = game.player(entry.player).name
    game.extra_turns.append(name)
    game.tell(events.ExtraTurnAdded(player=name))


def _ruling(game: Game, player: Player, prize: Prize) -> events.Awarded:
    return events.Awarded(
        player=player.name,
        relic=prize.relic.id,
        via="steal" if prize.holder else "goal",
        holder=prize.holder.name if prize.holder else None,
        evidence=evidence(game, player, prize.relic),
        also_met=[other.name for other in claimants(game, prize)[1:]],
    )


def _spend_deeds(game: Game) -> None:
    """Notes each goal that is met at this check, since one deed counts only once."""
    # A face-down relic cannot come into play before the turn ends, when this is forgotten.
    relics = [relic for relic in game.setup.relics.values() if relic.id not in game.face_down]
    for player in game.living:
        player.spent += [r.id for r in relics if r.id not in player.spent and meets(game, player, r)]
        player.completed = []


def _begin_phase(game: Game, entry: Entry) -> None:
    if entry.verb == "next" and (entry.name or game.phase != "ending"):
        if game.phase == "beginning" and game.player(game.active).tallies.get("drawn"):
            game.draw_step_entered = True
        coming = PHASE_NAMES[entry.name] if entry.name else PHASES[PHASES.index(game.phase) + 1]
        titles.recall_skipped(game, coming)
        game.phase = coming
        game.tell(events.PhaseBegan(turn=game.turn, player=game.active, phase=game.phase))
        return
    titles.recall_skipped(game, "beginning")
    _pass_turn(game, entry.other or game.next_player.name)
    game.phase = "beginning"
    game.had_main1 = game.draw_step_entered = False
    for player in game.players:
        player.tallies, player.spent = {}, []
    game.tell(events.TurnBegan(turn=game.turn, player=game.active, extra=game.is_extra_turn))


def _pass_turn(game: Game, name: str) -> None:
    """Begins the named player's next turn, and skips any extra turns that would have come before it."""
    if name == game.active and name != game.next_player.name:  # an extra turn that nobody announced
        game.extra_turns.append(name)
    while game.extra_turns and game.extra_turns[-1] != name:
        game.tell(events.ExtraTurnSkipped(player=game.extra_turns.pop()))
    game.turn += 1
    if game.extra_turns:
        game.extra_turns.pop()
        game.extra_turns_taken.append(game.turn)
        game.extra_after = game.extra_after or game.active
    else:
        game.extra_after = None
    game.active = name


def _award(game: Game, winner: str, prize: Prize) -> None:
    relic = prize.relic.id
    if holder := prize.holder:
        held = next(held for held in holder.held if held.relic == relic)
        holder.held.remove(held)
        game.pending.append(Choice(winner, [relic], "steal", holder=holder.name, age=held.age))
    else:
        take_from_pile(game, prize.pile, relic)
        game.pending.append(Choice(winner, [relic], "goal", pile=prize.pile))


def _return_dropped(game: Game) -> None:
    """Puts the dropped relics on the piles, starting with the shortest."""
    shortest_first = sorted(enumerate(game.piles, 1), key=lambda numbered: len(numbered[1]))
    for place, relic in enumerate(game.dropped):
        number, pile = shortest_first[place % len(shortest_first)]
        pile.append(relic)
        game.tell(events.PileShows(pile=number, relic=relic, how="gets back"))
    game.dropped, game.spoils = [], {}


def _remind(game: Game) -> None:
    """Adds the counters of the upkeep, and tells of the emblems that trigger in this phase."""
    for player in game.turn_order():
        name, own_turn = player.name, player.name == game.active
        later: list[list[str]] = []
        for emblem in player.emblems:
            relic = game.setup.relics[emblem]
            if own_turn and game.phase == "beginning":
                if relic.counter:
                    game.counters[relic.id] = counters = game.counters.get(relic.id, 0) + 1
                    game.tell(events.CounterAdded(player=name, relic=relic.id, counters=counters))
                later += [[relic.id, phase] for phase in PHASES[1:] if phase in relic.triggers]
            if f"each {game.phase}" in relic.triggers or (own_turn and game.phase in relic.triggers):
                game.tell(
                    events.Triggered(
                        player=name,
                        relic=relic.id,
                        counters=game.counters.get(relic.id, 0) if relic.counter else None,
                        entries=entries_for(relic.emblem_entries, name),
                    )
                )
        if later:  # for tables that enter turns but not phases
            game.tell(events.TriggersLater(player=name, triggers=later))
