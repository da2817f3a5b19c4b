"""Entries about relics: the table's word on a goal, and the choice between the two boons."""

from afo_cli.errors import Refused
from afo_cli.game.entries import Entry
from afo_cli.game.goals import in_play, is_comparison
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.state import Choice, Game, Held, Player


def drop(game: Game, relics: list[str]) -> None:
    for relic in relics:
        game.counters.pop(relic, None)
    game.dropped += relics
    if relics:
        game.tell("pile", f"Dropped until the next move: {', '.join(map(game.label, relics))}.")


def how_to_record(entries: str, player: str, when: str = "To record it") -> str:
    """A boon's entries, written for whoever gets it."""
    each = [" ".join([player if word == "P" else word for word in e.split()]) for e in entries.split(";")]
    return f" {when}: `{'; '.join(each)}`." if entries else ""


def counters_on(game: Game, relic: str) -> str:
    count = game.counters.get(relic, 0)
    return f"{count} {game.setup.relics[relic].counter} counter{'s' * (count != 1)}"


def _hold(game: Game, player: Player, held: Held) -> None:
    player.held = sorted([*player.held, held])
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
    game.tell("change", f"The table rules that {player.name} completed {game.label(entry.name)}.")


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
    if kept:
        counters = f" with {counters_on(game, relic.id)}" if relic.id in game.counters else ""
        game.tell("choice", f"{player.name} keeps {relic.label}{counters}.")
        record = how_to_record(relic.emblem_entries, player.name, "When it applies")
        game.tell("boon", f"Emblem: {relic.emblem}{record}")
        triggers = (*relic.triggers, "beginning") if relic.counter else relic.triggers
        if game.active == player.name and choice.via != "kill" and game.phase in triggers:
            game.tell("hint", "Gained at the start of this phase, it misses this phase's trigger.")
    else:
        game.counters.pop(relic.id, None)
        game.tell("choice", f"{player.name} consumes {relic.label}. It cannot be countered or answered.")
        game.tell("boon", f"Now: {relic.spell}{how_to_record(relic.spell_entries, player.name)}")
    drop(game, [other for other in choice.relics if other != relic.id])


def deny(game: Game, entry: Entry) -> None:
    relic = game.setup.relics[entry.name]
    choice = _take_choice(game, relic.id)
    if choice.via == "kill":
        raise Refused("a claim after a kill cannot be denied; undo or amend the entry behind it")
    denied = f"{choice.player} is denied {relic.label}"
    if choice.via == "goal":
        game.piles[choice.pile - 1].append(relic.id)
        game.tell("choice", f"{denied}: it is back on pile {choice.pile}.")
    elif (holder := game.player(choice.holder)).left:
        game.tell("choice", f"{denied}, and {holder.name} has left.")
        drop(game, [relic.id])
    else:
        _hold(game, holder, Held(choice.age, relic.id, kept=True))
        game.tell("choice", f"{denied}: it is back with {holder.name}.")
    for condition in relic.when:
        if condition.measure in BOARD_COUNTS:
            players = game.living if is_comparison(condition) else [game.player(choice.player)]
            if stale := [player.name for player in players if player.counts.pop(condition.measure, None)]:
                game.tell("change", f"The {condition.measure} of {', '.join(stale)} are now unknown.")
