"""Words each event."""

from afo_cli.game import events as e
from afo_cli.game.measures import spoken
from afo_cli.game.relics import Relic
from afo_cli.game.state import LETHAL_COMMANDER_DAMAGE, Setup, commander_label
from afo_cli.render.goals import announce, evidence_text, how_to_enter

CAUSES: dict[e.Cause, str] = {
    "life": "life at 0 or less",
    "poison": "poison",
    "commander": "commander damage",
    "decked": "drew from an empty library",
    "effect": "an effect",
    "conceded": "conceded",
    "opponent-won": "an opponent won",
}
_HOW_TAKEN = {"entry": "", "combat": ", by combat damage to {}", "left": ", as {} left"}


def moment(turn: int, player: str, phase: e.Phase, extra: bool = False) -> str:
    return f"Turn {turn}: {player}, {phase}{' (extra turn)' if extra else ''}"


def total_of(event: e.Event) -> tuple[str, str] | None:
    """Returns what is counted and the player's figure, if the event changes a total."""
    match event:
        case e.LifeChanged():
            return "Life", f"{event.player} {event.before} → {event.after}"
        case e.PoisonChanged():
            return "Poison", f"{event.player} {event.before} → {event.after}"
        case e.CountChanged():
            was = "" if event.before in (None, event.after) else f"{event.before} → "
            return event.count.capitalize(), f"{event.player} {was}{event.after}"
        case e.Tallied():
            return f"{spoken(event.measure).capitalize()} this turn", f"{event.player} {event.total}"
    return None


def sentence(event: e.Event, setup: Setup) -> str:
    if total := total_of(event):
        return f"{total[0]}: {total[1]}."
    relic = setup.relics.get(getattr(event, "relic", ""))
    if relic and (said := _of_a_goal(event, relic) or _of_an_award(event, relic) or _of_a_boon(event, relic)):
        return said
    return _of_relics(event, setup) or _of_leaving(event) or _of_turns(event) or _of_the_table(event, setup)


def _to_record(entries: str, when: str = "To record it") -> str:
    return f" {when}: `{entries}`." if entries else ""


def counters_text(relic: Relic, count: int) -> str:
    return f"{count} {relic.counter} {'counter' if count == 1 else 'counters'}"


def _of_a_goal(event: e.Event, relic: Relic) -> str | None:
    label = relic.label
    match event:
        case e.GoalMet():
            met = f"{event.player} meets {label}: {evidence_text(relic, event.evidence)}."
            if event.behind:
                return f"{met} But {event.behind} does too, and comes first in turn order."
            return f"{met} Type `next` to end the phase and take it."
        case e.GoalLapsed():
            return f"{event.player} no longer stands to win {label}."
        case e.GoalRuled():
            return f"The table rules that {event.player} completed {label}."
        case e.DeedSpent():
            return (
                f"{event.player} met {label} at an earlier check this turn, and one deed counts once. "
                f"For a new deed: `{event.player} completes {relic.id}`."
            )
        case e.DrawWouldMeet(too_late=True):
            return (
                f"An unentered draw step would have completed {label} for {event.player}. "
                f"If there was one: undo, then `{event.player} draws`."
            )
        case e.DrawWouldMeet():
            return f"If the draw step is not entered yet, `{event.player} draws` would complete {label}."
        case e.MonarchWouldMeet(too_late=True):
            return (
                f"The monarch's card would have completed {label} for {event.player}. "
                f"If it was not entered: undo, then `{event.player} draws`."
            )
        case e.MonarchWouldMeet():
            return f"The monarch's card will complete {label}: in the end step, enter `{event.player} draws`."
        case e.CountsWanted():
            counts = [f"the {count} of {', '.join(names)}" for count, names in event.unknown.items()]
            return f"{event.player} may meet {label}: the referee needs {' and '.join(counts)}."
    return None


def _of_an_award(event: e.Event, relic: Relic) -> str | None:
    label = relic.label
    match event:
        case e.Awarded(via="give"):
            former = f", from {event.holder}" if event.holder not in (None, event.player) else ""
            return f"The table gives {label} to {event.player}{former}."
        case e.Awarded():
            deed = f"steals {label} from {event.holder}" if event.holder else f"wins {label}"
            tie = f" Also met by {', '.join(event.also_met)}, later in turn order." if event.also_met else ""
            return f"{event.player} {deed}: {evidence_text(relic, event.evidence)}.{tie}"
        case e.Denied(holder_left=True):
            return f"{event.player} is denied {label}, and {event.holder} has left."
        case e.Denied():
            back = f"with {event.holder}" if event.holder else f"on pile {event.pile}"
            return f"{event.player} is denied {label}: it is back {back}."
        case e.PileShows():
            return f"Pile {event.pile} {event.how} {announce(relic)}"
    return None


def _of_a_boon(event: e.Event, relic: Relic) -> str | None:
    label = relic.label
    match event:
        case e.Chose(kept=True):
            counters = f" with {counters_text(relic, event.counters)}" if event.counters else ""
            return f"{event.player} keeps {label}{counters}."
        case e.Chose():
            return f"{event.player} consumes {label}. It cannot be countered or answered."
        case e.Boon(kept=True):
            return f"Emblem: {relic.emblem}{_to_record(event.entries, 'When it applies')}"
        case e.Boon():
            return f"Now: {relic.spell}{_to_record(event.entries)}"
        case e.TriggerMissed():
            return "Gained at the start of this phase, it misses this phase's trigger."
        case e.CounterAdded():
            return f"{event.player}'s {label} now has {counters_text(relic, event.counters)}."
        case e.Triggered():
            counters = "" if event.counters is None else f" It has {counters_text(relic, event.counters)}."
            return f"{event.player}'s {label} triggers: {relic.emblem}{counters}{_to_record(event.entries)}"
        case e.DamageRecalled():
            return f"Is {event.player}'s {label} counted in? {relic.emblem}"
    return None


def _of_relics(event: e.Event, setup: Setup) -> str | None:
    labels = ", ".join([setup.relics[relic].label for relic in getattr(event, "relics", ())])
    match event:
        case e.Claimed():
            return f"{event.player} claims {labels if event.relic else f'one of {labels}'}."
        case e.Dropped():
            return f"Dropped until the next move: {labels}."
        case e.OpenToTheft():
            asks = dict.fromkeys([how_to_enter(setup.relics[relic]) for relic in event.relics])
            return " ".join([f"Open to theft: {labels}.", *filter(None, asks)])
        case e.KillerWanted():
            return f"Who dealt the final blow? Until the next move, `P killed {event.player}` claims a relic."
        case e.TriggersLater():
            later = [f"{setup.relics[relic].label} in {phase}" for relic, phase in event.triggers]
            return f"Later this turn: {', '.join(later)}."
        case e.ArchenemyChanged():
            held = (
                ", ".join([f"{h.player} {h.relics} ({h.kept} kept)" for h in event.holdings]) or "none held"
            )
            if event.player:
                return f"{event.player} is the Archenemy. Relics: {held}."
            return f"{event.before} is no longer the Archenemy, and nobody is. Relics: {held}."
    return None


def cause_of_loss(event: e.Lost | e.Survived) -> str:
    if event.commander and event.owner:
        return f"{event.amount} combat damage from {commander_label(event.commander, event.owner)}"
    return CAUSES[event.cause] if event.amount is None else f"{event.amount} {event.cause}"


def _of_leaving(event: e.Event) -> str | None:
    match event:
        case e.MayLose():
            return f"{event.player} {'can' if event.can else 'cannot'} lose."
        case e.Survived(amount=None):
            return f"{event.player} cannot lose: nothing happens."
        case e.Survived():
            return f"{event.player} cannot lose, and stays in at {cause_of_loss(event)}."
        case e.Lost():
            killer = f"Final blow: {event.killer}." if event.killer else "Nobody dealt the final blow."
            return f"{event.player} is out: {cause_of_loss(event)}. {killer}"
        case e.KillerNamed():
            return f"{event.killer} dealt {event.player} the final blow."
        case e.TimeCalled():
            return f"Time is called on {', '.join(event.players)}."
        case e.GameOver():
            return f"{event.winner} wins the game." if event.winner else "The game is a draw."
    return None


def _of_turns(event: e.Event) -> str | None:
    match event:
        case e.TurnBegan():
            return moment(event.turn, event.player, "beginning", event.extra)
        case e.ExtraTurnAdded():
            return f"{event.player} takes an extra turn after this one."
        case e.ExtraTurnSkipped():
            return f"{event.player}'s extra turn is skipped."
        case e.PhaseBegan():
            return moment(event.turn, event.player, event.phase)
        case e.GoWaits():
            return f"{event.player}'s draw and main phase follow once the choice is made."
    return None


def _of_the_table(event: e.Event, setup: Setup) -> str:
    match event:
        case e.Notice():
            return event.text
        case e.CountUnknown():
            return (
                f"{event.player}'s {event.count} are still unknown: enter `{event.player} {event.count} N`."
            )
        case e.CountsForgotten():
            return f"The {event.count} of {', '.join(event.players)} are now unknown."
        case e.CommanderHit():
            label = commander_label(event.commander, event.owner)
            return f"From {label}: {event.total} of {LETHAL_COMMANDER_DAMAGE}."
        case e.CommanderCast():
            later = "Once it goes back, the tax is" if setup.rules == "classic" else "Next time:"
            label = commander_label(event.commander, event.owner)
            return f"{label} is cast with a tax of {event.tax}. {later} {event.tax + 2}."
        case e.CommanderReturned():
            label = commander_label(event.commander, event.owner)
            return f"{label} is back in the command zone. Its tax is {event.tax}."
    return _of_titles_and_rads(event)


def _of_titles_and_rads(event: e.Event) -> str:
    match event:
        case e.TitleTaken():
            deed = "is the monarch" if event.title == "monarch" else "takes the initiative"
            return f"{event.player} {deed}{_HOW_TAKEN[event.how].format(event.before)}."
        case e.TitleRecalled(title="monarch"):
            return f"{event.player}, the monarch, draws a card in their end step.{_to_record(event.entries)}"
        case e.TitleRecalled():
            return f"{event.player}, with the initiative, ventures into Undercity."
        case e.TitleAtStake():
            held = "stays the monarch" if event.title == "monarch" else "keeps the initiative"
            return f"{event.holder} {held}. If that was combat damage: `{event.player} {event.title}`."
        case e.RadsRecalled():
            return (
                f"{event.player} mills {event.counters} for rad counters, and for each nonland card "
                "loses 1 life and a counter."
            )
    raise TypeError(f"no words for {event!r}")
