"""Judges who loses, and ends the game."""

from afo_cli.errors import Refused
from afo_cli.game import events, titles
from afo_cli.game.boons import drop
from afo_cli.game.entries import Entry, Together
from afo_cli.game.events import Cause
from afo_cli.game.state import LETHAL_COMMANDER_DAMAGE, LETHAL_POISON, Choice, Departure, Game, Player, Spoils
from afo_cli.record import Record

CAUSE_OF: dict[str, Cause] = {"concedes": "conceded", "decks": "decked", "dies": "effect"}


class Loss(Record):
    player: Player
    cause: Cause
    dealer: str | None = None  # the final blow is theirs if they outlive it
    amount: int | None = None
    commander: str | None = None
    owner: str | None = None


def _lethal(game: Game, player: Player) -> Loss | None:
    """Returns the loss that the player's totals call for, if any."""
    for commander in game.commanders:
        if (dealt := commander.dealt.get(player.name, 0)) >= LETHAL_COMMANDER_DAMAGE:
            return Loss(player, "commander", amount=dealt, commander=commander.name, owner=commander.owner)
    if player.life <= 0:
        return Loss(player, "life", amount=player.life)
    if player.poison >= LETHAL_POISON:
        return Loss(player, "poison", amount=player.poison)
    return None


def _dealer(victim: Player, together: Together) -> str | None:
    """Returns the last opponent whom the entries name as striking the victim."""
    for entry in reversed(together):
        if entry.verb in ("deals", "drains"):
            dealer, struck = entry.player, entry.other
        else:
            dealer, struck = entry.other, entry.player
        if dealer and dealer != victim.name and struck in (victim.name, "each", "all"):
            return dealer
    return None


def _declared(player: Player, together: Together) -> Loss | None:
    """Returns the loss that one of the entries declares for the player, if any."""
    for entry in together:
        if entry.verb in CAUSE_OF and entry.player == player.name:
            return Loss(player, CAUSE_OF[entry.verb], entry.other)
    return None


def check_losses(game: Game, together: Together) -> None:
    """Takes out, all at once, the players at a lethal total and those whom an entry says to leave."""
    named = {name for entry in together for name in (entry.player, entry.other)}
    losses = []
    for player in game.turn_order():
        lethal, declared = _lethal(game, player), _declared(player, together)
        if lethal and not player.cannot_lose:
            losses.append(lethal._replace(dealer=_dealer(player, together)))
        elif declared and (declared.cause == "conceded" or not player.cannot_lose):
            losses.append(declared)
        elif (loss := declared or lethal) and named & {player.name, "all", "each"}:
            game.tell(events.Survived(player.name, loss.cause, loss.amount, loss.commander, loss.owner))
    if losses:
        _leave(game, losses)


def _leave(game: Game, losses: list[Loss]) -> None:
    leavers = [loss.player for loss in losses]
    staying = [player for player in game.living if player not in leavers]
    for loss in losses:
        player = loss.player
        killer = next((other for other in staying if other.name == loss.dealer), None)
        _take_out(game, loss, killer, place=len(staying) + 1)
        if len(staying) > 1:
            _drop_everything(game, player, killer, ask=loss.dealer is None)
    if len(staying) <= 1:
        _end(game, staying[0].name if staying else None)
    else:
        titles.pass_from_leavers(game)


def _take_out(game: Game, loss: Loss, killer: Player | None, place: int) -> None:
    player, by = loss.player, killer.name if killer else None
    player.left, player.place = Departure(game.turn, loss.cause, by), place
    game.forget_permanents(player)
    game.extra_turns = [name for name in game.extra_turns if name != player.name]
    game.tell(events.Lost(player.name, loss.cause, loss.amount, loss.commander, loss.owner, killer=by))
    if killer:
        killer.tally("final_blows", 1)


def _drop_everything(game: Game, player: Player, killer: Player | None, ask: bool) -> None:
    drop(game, game.relics_due(player.name))
    game.pending = [choice for choice in game.pending if choice.player != player.name]
    relics, player.held = player.relics, []
    if killer:
        _claim(game, killer, player, relics)
        return
    counters = {relic: game.counters[relic] for relic in relics if relic in game.counters}
    game.spoils[player.name] = Spoils(list(relics), counters)
    drop(game, relics)
    if relics and ask:
        game.tell(events.KillerWanted(player=player.name, relics=relics))


def _claim(game: Game, killer: Player, victim: Player, relics: list[str]) -> None:
    if relics:
        game.pending.append(Choice(killer.name, list(relics), "kill", holder=victim.name))
        only = relics[0] if len(relics) == 1 else None
        game.tell(events.Claimed(player=killer.name, relic=only, relics=list(relics)))


def killed(game: Game, entry: Entry) -> None:
    """Names the final blow afterwards."""
    killer, victim = game.player(entry.player), game.player(entry.other)
    if not victim.left or victim.name not in game.spoils:
        raise Refused(f"{victim.name}'s final blow is settled; `give RELIC to P` can still move a relic")
    relics, counters = game.spoils.pop(victim.name)
    victim.left = victim.left._replace(killer=killer.name)
    killer.tally("final_blows", 1)
    game.dropped = [relic for relic in game.dropped if relic not in relics]
    game.counters.update({relic: counters[relic] for relic in relics if relic in counters})
    game.tell(events.KillerNamed(player=victim.name, killer=killer.name))
    _claim(game, killer, victim, relics)


def _end(game: Game, winner: str | None) -> None:
    game.over, game.winner, game.going = True, winner, False
    # Pending choices lapse.
    game.dropped += [relic for choice in game.pending for relic in choice.relics]
    game.pending, game.extra_turns = [], []
    for player in game.players:
        if player.left:
            game.dropped += player.relics
            player.held = []
        else:
            player.place = 1
    game.tell(events.GameOver(winner=winner))


def wins(game: Game, entry: Entry) -> None:
    opponents = [player for player in game.turn_order() if player.name != entry.player]
    if safe := [player.name for player in opponents if player.cannot_lose]:
        raise Refused(f"{entry.player} cannot win while {' and '.join(safe)} cannot lose")
    _leave(game, [Loss(player, "opponent-won", entry.player) for player in opponents])


def time_called(game: Game, entry: Entry) -> None:
    game.tell(events.TimeCalled(players=[player.name for player in game.living]))
    _end(game, None)


def can_or_cannot_lose(game: Game, entry: Entry) -> None:
    player = game.player(entry.player)
    player.cannot_lose = entry.verb == "cannot"
    game.tell(events.MayLose(player=player.name, can=not player.cannot_lose))
