"""What the referee says about goals between checks: who meets one, and who may without its knowing."""

from afo_cli.game import events
from afo_cli.game.goals import (
    InPlay,
    Reading,
    claimants,
    counts_needed,
    evidence,
    in_play,
    is_comparison,
    is_spent,
)
from afo_cli.game.relics import Relic
from afo_cli.game.state import Game, Player
from afo_cli.light_typing import Literal

# Where a player stands with a goal; or, for each count that it hangs on, whose is unknown.
Standing = Literal["met", "spent", "draw", "monarch"] | dict[str, list[str]]
Outlook = dict[tuple[str, str], Standing]  # by a player's name and a relic's id


def outlook(game: Game) -> Outlook:
    return {
        (player.name, prize.relic.id): standing
        for prize in in_play(game)
        for player in prize.rivals
        if (standing := _standing(game, player, prize.relic))
    }


def _standing(game: Game, player: Player, relic: Relic) -> Standing | None:
    undecided = [] if relic.id in player.completed else counts_needed(game, player, relic)
    if is_spent(player, relic):
        return "spent" if undecided == [] else None
    if undecided is None:
        return _short_of_a_card(game, player, relic)
    if not undecided:
        return "met"
    return (
        {part.condition.measure: part.unknown for part in undecided}
        if _worth_asking(game, relic, undecided)
        else None
    )


def _card_to_come(game: Game) -> Literal["draw", "monarch"] | None:
    """Which of the draws that the rules give the active player may still be unentered."""
    if game.titles.get("monarch") == game.active and game.phase != "ending":
        return "monarch"
    skipped = game.turn == 1 and len(game.players) == 2  # by who starts a duel
    return None if game.draw_step_entered or skipped else "draw"


def _short_of_a_card(game: Game, player: Player, relic: Relic) -> Standing | None:
    if player.name != game.active or all(condition.measure != "drawn" for condition in relic.when):
        return None
    if not (card := _card_to_come(game)):
        return None
    drawn = Player(player.name)
    vars(drawn).update(vars(player), tallies=player.tallies | {"drawn": player.tallies.get("drawn", 0) + 1})
    return card if counts_needed(game, drawn, relic) == [] else None


def _worth_asking(game: Game, relic: Relic, undecided: list[Reading]) -> bool:
    """With next to nothing entered, anyone could meet a board goal: saying so would be noise."""
    if len(undecided) < len(relic.when) or any(reading.have is not None for reading in undecided):
        return True
    # Only the player's own count is missing. In the first round, that is just a turn yet to come.
    return not game.first_round and any(len(r.unknown) == 1 and is_comparison(r.condition) for r in undecided)


def remark(game: Game, prize: InPlay, player: Player, standing: Standing) -> events.Event:
    name, relic = player.name, prize.relic.id
    if isinstance(standing, dict):
        return events.CountsWanted(player=name, relic=relic, unknown=standing)
    if standing == "spent":
        return events.DeedSpent(player=name, relic=relic)
    if standing == "draw":
        return events.DrawWouldMeet(player=name, relic=relic, too_late=False)
    if standing == "monarch":
        return events.MonarchWouldMeet(player=name, relic=relic, too_late=False)
    first = claimants(game, prize)[0]
    behind = None if first is player else first.name
    return events.GoalMet(
        player=name, relic=relic, evidence=evidence(game, player, prize.relic), behind=behind
    )


def remarks(game: Game, standings: Outlook) -> list[events.Event]:
    return [
        remark(game, prize, player, standing)
        for prize in (in_play(game) if standings else [])
        for player in prize.rivals
        if (standing := standings.get((player.name, prize.relic.id)))
    ]


def tell_what_is_new(game: Game, before: Outlook, now: Outlook) -> None:
    new_turn = any(event.kind == "turn" for event in game.events)
    moved = new_turn or any(event.kind == "phase" for event in game.events)
    for (name, relic), standing in before.items():
        if game.over or game.player(name).left:
            continue
        if standing == "met" and not moved and now.get((name, relic)) != "met":
            game.tell(events.GoalLapsed(player=name, relic=relic))
        elif standing == "draw" and new_turn:
            game.tell(events.DrawWouldMeet(player=name, relic=relic, too_late=True))
        elif standing == "monarch" and new_turn:
            game.tell(events.MonarchWouldMeet(player=name, relic=relic, too_late=True))
    # A move repeats what is still open, for a check has just passed it by.
    news = {key: new for key, new in now.items() if new != before.get(key) or (moved and new != "spent")}
    game.events += remarks(game, news)
