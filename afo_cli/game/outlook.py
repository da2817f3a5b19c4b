"""What the referee says about goals between checks: who meets one, and who may without its knowing."""

from afo_cli.game.goals import (
    InPlay,
    Reading,
    claimants,
    counts_needed,
    in_play,
    is_comparison,
    is_spent,
    numbers,
)
from afo_cli.game.relics import Relic
from afo_cli.game.state import Game, Notice, Player

# For a player's name and a relic's id: `met`, `spent`, `draw`, or the counts that it hangs on.
Outlook = dict[tuple[str, str], str]


def outlook(game: Game) -> Outlook:
    return {
        (player.name, prize.relic.id): standing
        for prize in in_play(game)
        for player in prize.rivals
        if (standing := _standing(game, player, prize.relic))
    }


def _standing(game: Game, player: Player, relic: Relic) -> str:
    undecided = [] if relic.id in player.completed else counts_needed(game, player, relic)
    if is_spent(player, relic):
        return "spent" if undecided == [] else ""
    if undecided is None:
        return "draw" if _short_of_the_draw_step(game, player, relic) else ""
    if not undecided:
        return "met"
    return _missing(undecided) if _worth_asking(game, relic, undecided) else ""


def _short_of_the_draw_step(game: Game, player: Player, relic: Relic) -> bool:
    if player.name != game.active or game.draw_step_entered:
        return False
    if all(condition.measure != "drawn" for condition in relic.when):
        return False
    if game.turn == 1 and len(game.players) == 2:  # who starts a duel skips that draw
        return False
    entered = player.tallies
    player.tallies = entered | {"drawn": entered.get("drawn", 0) + 1}
    met = counts_needed(game, player, relic) == []
    player.tallies = entered
    return met


def _worth_asking(game: Game, relic: Relic, undecided: list[Reading]) -> bool:
    """With next to nothing entered, anyone could meet a board goal: saying so would be noise."""
    if len(undecided) < len(relic.when) or any(reading.have is not None for reading in undecided):
        return True
    # Only the player's own count is missing. In the first round, that is just a turn yet to come.
    return not game.first_round and any(len(r.unknown) == 1 and is_comparison(r.condition) for r in undecided)


def _missing(undecided: list[Reading]) -> str:
    return " and ".join([f"the {r.condition.measure} of {', '.join(r.unknown)}" for r in undecided])


def remark(game: Game, prize: InPlay, player: Player, standing: str) -> Notice:
    name, relic = player.name, prize.relic
    if standing == "met":
        first = claimants(game, prize)[0]
        beaten = "" if first is player else f" But {first.name} does too, and comes first in turn order."
        return Notice("met", f"{name} meets {relic.label}: {numbers(game, player, relic)}.{beaten}")
    if standing == "spent":
        return Notice(
            "hint",
            f"{name} met {relic.label} at an earlier check this turn, and one deed counts once. "
            f"For a new deed: `{name} completes {relic.id}`.",
        )
    if standing == "draw":
        return Notice(
            "hint", f"If the draw step is not entered yet, `{name} draws` would complete {relic.label}."
        )
    return Notice("hint", f"{name} may meet {relic.label}: the referee needs {standing}.")


def remarks(game: Game, standings: Outlook) -> list[Notice]:
    return [
        remark(game, prize, player, standing)
        for prize in (in_play(game) if standings else [])
        for player in prize.rivals
        if (standing := standings.get((player.name, prize.relic.id)))
    ]


def tell_what_is_new(game: Game, before: Outlook, now: Outlook, moved: bool, new_turn: bool) -> None:
    for (name, relic), standing in before.items():
        if game.over or game.player(name).left:
            continue
        if standing == "met" and not moved and now.get((name, relic)) != "met":
            game.tell("met", f"{name} no longer stands to win {game.label(relic)}.")
        elif standing == "draw" and new_turn:
            game.tell(
                "hint",
                f"An unentered draw step would have completed {game.label(relic)} for {name}. "
                f"If there was one: undo, then `{name} draws`.",
            )
    # A move repeats what is still open, for a check has just passed it by.
    news = {key: new for key, new in now.items() if (new != "spent" if moved else new != before.get(key))}
    game.notices += remarks(game, news)
