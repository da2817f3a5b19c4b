"""Judges the entries about relics: the table's word on a goal, and the choice between the two boons."""

from afo_cli.errors import Refused
from afo_cli.game import events
from afo_cli.game.entries import Entry
from afo_cli.game.goals import in_play, is_comparison
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.relics import Relic
from afo_cli.game.state import Choice, Game, Held, Player


def drop(game: Game, relics: list[str]) -> None:
    for relic in relics:
        game.counters.pop(relic, None)
    game.dropped += relics
    if relics:
        game.tell(events.Dropped(relics=list(relics)))


def entries_for(entries: str, player: str) -> str:
    """Returns a boon's entries, written for the player who gets it."""
    parts = [entry.split() for entry in entries.split(";")]
    return "; ".join([" ".join([player if word == "P" else word for word in words]) for words in parts])


def take_from_pile(game: Game, number: int, relic: str) -> None:
    pile = game.piles[number - 1]
    was_top = pile[-1] == relic
    pile.remove(relic)
    if was_top and (top := game.top(pile)):
        game.tell(events.PileShows(pile=number, relic=top, how="uncovers"))


def _hold(game: Game, player: Player, held: Held) -> None:
    player.held = sorted([*player.held, held], key=lambda each: each.age)
    game.two_relics_held |= len(player.held) >= 2


def completes(game: Game, entry: Entry) -> None:
    player = game.player(entry.player)
    # The same words wherever the relic is: an error must not tell where a face-down one lies.
    if not any(prize.relic.id == entry.name and player in prize.rivals for prize in in_play(game)):
        raise Refused(
            f"that relic is not in play for {player.name}: "
            "it must be face up on a pile, or an emblem of an opposing Archenemy"
        )
    if entry.name not in player.completed:
        player.completed.append(entry.name)
    game.tell(events.GoalRuled(player=player.name, relic=entry.name))


def _take_choice(game: Game, relic: str) -> Choice:
    for choice in game.pending:
        if relic in choice.relics:
            game.pending.remove(choice)
            return choice
    raise Refused("no choice is pending for that relic; a goal is awarded when its phase ends")


def chooses(game: Game, entry: Entry) -> None:
    player, relic, kept = game.player(entry.player), game.setup.relics[entry.name], entry.verb == "keeps"
    choice = _take_choice(game, relic.id)
    if choice.player != player.name:
        raise Refused(f"that choice is {choice.player}'s: `{choice.player} {entry.verb} {relic.id}`")
    game.choices_made += 1
    _hold(game, player, Held(game.choices_made, relic.id, kept))
    if relic.id not in player.won:
        player.won.append(relic.id)
    if not kept:
        game.counters.pop(relic.id, None)
    game.tell(
        events.Chose(player=player.name, relic=relic.id, kept=kept, counters=game.counters.get(relic.id))
    )
    entries = entries_for(relic.emblem_entries if kept else relic.spell_entries, player.name)
    game.tell(events.Boon(player=player.name, relic=relic.id, kept=kept, entries=entries))
    triggers = (*relic.triggers, "beginning") if relic.counter else relic.triggers
    if kept and game.active == player.name and choice.via in ("goal", "steal") and game.phase in triggers:
        game.tell(events.TriggerMissed(player=player.name, relic=relic.id))
    drop(game, [other for other in choice.relics if other != relic.id])


def deny(game: Game, entry: Entry) -> None:
    """Puts a relic that was just won back where it came from."""
    relic = game.setup.relics[entry.name]
    choice = _take_choice(game, relic.id)
    if choice.via == "kill":
        raise Refused("a claim after a kill cannot be denied; undo or amend the entry behind it")
    if choice.via == "give":
        raise Refused(f"the table gave it: `give {relic.id} to P` or `give {relic.id} back` moves it again")
    holder = game.player(choice.holder) if choice.holder else None
    game.tell(
        events.Denied(
            player=choice.player,
            relic=relic.id,
            pile=choice.pile or None,
            holder=choice.holder or None,
            holder_left=bool(holder and holder.left),
        )
    )
    if holder is None:
        game.piles[choice.pile - 1].append(relic.id)
    elif holder.left:
        drop(game, [relic.id])
    else:
        _hold(game, holder, Held(choice.age, relic.id, kept=True))
    _forget_counts(game, relic, game.player(choice.player))


def _forget_counts(game: Game, relic: Relic, winner: Player) -> None:
    """Forgets the board counts behind an award that was denied, since one of them must be wrong."""
    for condition in relic.when:
        if condition.measure in BOARD_COUNTS:
            players = game.living if is_comparison(condition) else [winner]
            if stale := [player.name for player in players if player.counts.pop(condition.measure, None)]:
                game.tell(events.CountsForgotten(count=condition.measure, players=stale))


def give(game: Game, entry: Entry) -> None:
    relic = entry.name
    if relic in game.face_down:
        raise Refused("only a relic that has been turned up can be given")
    holder = next((player.name for player in game.players if relic in player.relics), None)
    if name := entry.other:
        game.tell(
            events.Awarded(player=name, relic=relic, via="give", holder=holder, evidence=[], also_met=[])
        )
    if holder:
        take_back(game, game.player(holder), relic)
    _take_away(game, relic)
    if entry.other:
        game.pending.append(Choice(entry.other, [relic], "give"))
    else:
        drop(game, [relic])


def take_back(game: Game, player: Player, relic: str) -> None:
    """Unmakes a win. If nobody has then won two relics, there has been no Archenemy yet."""
    player.held = [held for held in player.held if held.relic != relic]
    player.won = [won for won in player.won if won != relic]
    game.two_relics_held &= any(len(each.won) >= 2 for each in game.players)


def _take_away(game: Game, relic: str) -> None:
    """Takes a relic that nobody holds from wherever it is."""
    for number, pile in enumerate(game.piles, 1):
        if relic in pile:
            take_from_pile(game, number, relic)
    claimable = [choice.relics for choice in game.pending] + [each.relics for each in game.spoils.values()]
    for relics in [game.dropped, *claimable]:
        if relic in relics:
            relics.remove(relic)
    game.pending = [choice for choice in game.pending if choice.relics]
