"""Losing, and the end of the game."""

from afo_cli.errors import Refused
from afo_cli.game.boons import drop
from afo_cli.game.entries import Entry
from afo_cli.game.state import Choice, Departure, Game, Player

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21

# The causes that scripts see, and how each is said.
CAUSES = {
    "life": "life at 0 or less",
    "poison": "poison",
    "commander": "commander damage",
    "decked": "drew from an empty library",
    "effect": "an effect",
    "conceded": "conceded",
    "opponent-won": "an opponent won",
}
_CAUSE_OF = {"concedes": "conceded", "decks": "decked", "dies": "effect"}

Loss = tuple[Player, str, str]  # who, the cause, and the numbers behind it


def _lethal(game: Game, player: Player) -> Loss | None:
    for commander in game.commanders:
        if (dealt := commander.dealt.get(player.name, 0)) >= LETHAL_COMMANDER_DAMAGE:
            return player, "commander", f"{dealt} combat damage from {commander.label}"
    if player.life <= 0:
        return player, "life", f"{player.life} life"
    if player.poison >= LETHAL_POISON:
        return player, "poison", f"{player.poison} poison"
    return None


def check_losses(game: Game, entry: Entry) -> None:
    """For all players at once."""
    losses = []
    for player in game.turn_order():
        if loss := _lethal(game, player):
            if not player.cannot_lose:
                losses.append(loss)
            elif player.name in (entry.player, entry.other) or {entry.player, entry.other} & {"all", "each"}:
                game.tell("hint", f"{player.name} cannot lose, and stays in at {loss[2]}.")
    if losses:
        _leave(game, losses, entry.player if entry.verb in ("deals", "drains") else entry.other)


def _leave(game: Game, losses: list[Loss], dealer: str | None) -> None:
    """`dealer` is the other player named in the entry: the final blow is theirs if they outlive it."""
    leavers = [player for player, _, _ in losses]
    staying = [player for player in game.living if player not in leavers]
    killer = next((player for player in staying if player.name == dealer), None)
    for player, cause, evidence in losses:
        player.left = Departure(game.turn, cause, killer.name if killer else None)
        player.place = len(staying) + 1
        blow = f"Final blow: {killer.name}." if killer else "Nobody dealt the final blow."
        game.tell("loss", f"{player.name} is out: {evidence}. {blow}")
        if killer:
            killer.tally("final_blows", 1)
        if len(staying) > 1:
            _drop_everything(game, player, killer)
    if len(staying) <= 1:
        _end(game, staying[0].name if staying else None)


def _drop_everything(game: Game, player: Player, killer: Player | None) -> None:
    drop(game, [relic for choice in game.pending if choice.player == player.name for relic in choice.relics])
    game.pending = [choice for choice in game.pending if choice.player != player.name]
    relics, player.held = [held.relic for held in player.held], []
    if relics and killer:
        game.pending.append(Choice(killer.name, relics, "kill"))
        labels = ", ".join(map(game.label, relics))
        game.tell("award", f"{killer.name} claims {'one of ' * (len(relics) > 1)}{labels}.")
    else:
        drop(game, relics)


def _end(game: Game, winner: str | None) -> None:
    game.over, game.winner = True, winner
    # Pending choices lapse.
    game.dropped += [relic for choice in game.pending for relic in choice.relics]
    game.pending = []
    for player in game.players:
        if player.left:
            game.dropped += [held.relic for held in player.held]
            player.held = []
        else:
            player.place = 1
    game.tell("over", f"{winner} wins the game." if winner else "The game is a draw.")


def leaves(game: Game, entry: Entry) -> None:
    player, cause = game.player(entry.player), _CAUSE_OF[entry.verb]
    if player.cannot_lose and cause != "conceded":
        game.tell("change", f"{player.name} cannot lose: nothing happens.")
    else:
        _leave(game, [(player, cause, CAUSES[cause])], entry.other)


def wins(game: Game, entry: Entry) -> None:
    opponents = [player for player in game.turn_order() if player.name != entry.player]
    if safe := [player.name for player in opponents if player.cannot_lose]:
        raise Refused(f"{entry.player} cannot win while {' and '.join(safe)} cannot lose")
    _leave(game, [(player, "opponent-won", f"{entry.player} won") for player in opponents], entry.player)


def time_called(game: Game, entry: Entry) -> None:
    game.tell("change", f"Time is called on {', '.join([player.name for player in game.living])}.")
    _end(game, None)


def can_or_cannot_lose(game: Game, entry: Entry) -> None:
    game.player(entry.player).cannot_lose = entry.verb == "cannot"
    game.tell("change", f"{entry.player} {entry.verb} lose.")
