"""Tells, between checks, who meets a goal, and who may meet one by what is not entered yet."""

from afo_cli.game import events, goals
from afo_cli.game.relics import Relic
from afo_cli.game.state import Game, Player
from afo_cli.light_typing import Literal

# A goal is met, spent, or one draw away. Or it hangs on counts, and this gives whose are unknown.
Prospect = Literal["met", "spent", "draw", "monarch"] | dict[str, list[str]]
Outlook = dict[tuple[str, str], Prospect]  # by a player's name and a relic's id


def outlook(game: Game) -> Outlook:
    return {
        (player.name, prize.relic.id): prospect
        for prize in goals.in_play(game)
        for player in prize.rivals
        if (prospect := _prospect(game, player, prize.relic))
    }


def _prospect(game: Game, player: Player, relic: Relic) -> Prospect | None:
    undecided = [] if relic.id in player.completed else goals.counts_needed(game, player, relic)
    if goals.is_spent(player, relic):
        return "spent" if undecided == [] else None
    if undecided is None:
        return _short_of_a_card(game, player, relic)
    if not undecided:
        return "met"
    if not _worth_asking(game, relic, undecided):
        return None
    return {part.condition.measure: part.unknown for part in undecided}


def _card_to_come(game: Game) -> Literal["draw", "monarch"] | None:
    """Returns which of the draws that the rules give the active player may not be entered yet."""
    if game.titles.get("monarch") == game.active and game.phase != "ending":
        return "monarch"
    skipped = game.turn == 1 and len(game.players) == 2  # by who starts a duel
    return None if game.draw_step_entered or skipped else "draw"


def _short_of_a_card(game: Game, player: Player, relic: Relic) -> Prospect | None:
    """Returns the draw with which the player would meet the goal, if one is to come."""
    if player.name != game.active or all(condition.measure != "drawn" for condition in relic.when):
        return None
    if not (card := _card_to_come(game)):
        return None
    drawn = Player(player.name)
    vars(drawn).update(vars(player), tallies=player.tallies | {"drawn": player.tallies.get("drawn", 0) + 1})
    return card if goals.counts_needed(game, drawn, relic) == [] else None


def _worth_asking(game: Game, relic: Relic, undecided: list[goals.Progress]) -> bool:
    """Tells whether to ask for the counts. With next to nothing entered, anyone could meet a board goal."""
    if len(undecided) < len(relic.when) or any(part.have is not None for part in undecided):
        return True
    # Only the player's own count is missing. In the first round, that is just a turn yet to come.
    lacks_own = any(len(part.unknown) == 1 and goals.is_comparison(part.condition) for part in undecided)
    return lacks_own and not game.first_round


def _draw_hint(name: str, relic: str, prospect: Prospect, *, too_late: bool) -> events.Event:
    kind = events.MonarchWouldMeet if prospect == "monarch" else events.DrawWouldMeet
    return kind(player=name, relic=relic, too_late=too_late)


def remark(game: Game, prize: goals.Prize, player: Player, prospect: Prospect) -> events.Event:
    name, relic = player.name, prize.relic.id
    if isinstance(prospect, dict):
        return events.CountsWanted(player=name, relic=relic, unknown=prospect)
    if prospect == "spent":
        return events.DeedSpent(player=name, relic=relic)
    if prospect in ("draw", "monarch"):
        return _draw_hint(name, relic, prospect, too_late=False)
    first = goals.claimants(game, prize)[0]
    behind = None if first is player else first.name
    numbers = goals.evidence(game, player, prize.relic)
    return events.GoalMet(player=name, relic=relic, evidence=numbers, behind=behind)


def remarks(game: Game, prospects: Outlook) -> list[events.Event]:
    return [
        remark(game, prize, player, prospect)
        for prize in (goals.in_play(game) if prospects else [])
        for player in prize.rivals
        if (prospect := prospects.get((player.name, prize.relic.id)))
    ]


def tell_what_is_new(game: Game, before: Outlook, now: Outlook) -> None:
    """Tells of the prospects that the entry has opened or ended."""
    kinds = {event.kind for event in game.events}
    new_turn, moved = "turn" in kinds, not kinds.isdisjoint(["turn", "phase"])
    for (name, relic), prospect in before.items():
        if game.over or game.player(name).left:
            continue
        if prospect == "met" and not moved and now.get((name, relic)) != "met":
            game.tell(events.GoalLapsed(player=name, relic=relic))
        elif new_turn and prospect in ("draw", "monarch"):
            game.tell(_draw_hint(name, relic, prospect, too_late=True))
    # A move repeats what is still open, for a check has just passed it by.
    news = {key: new for key, new in now.items() if new != before.get(key) or (moved and new != "spent")}
    game.events += remarks(game, news)
