"""Shows what the referee puts before one seat: a choice, its questions, reminders, and news of mends."""

from afo_cli.api.guide.offers import worth_recording
from afo_cli.api.guide.open_offers import of_this_turn
from afo_cli.api.guide.snapshot import Snapshot
from afo_cli.game import events, goals
from afo_cli.game.events import Event
from afo_cli.game.history import Step
from afo_cli.game.outlook import outlook
from afo_cli.game.state import PHASES, Game, Player
from afo_cli.render.events import sentence
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import button, entry_button, move
from afo_cli.render.screens.mending import wrong_counts
from afo_cli.render.screens.questions import question_notices
from afo_cli.render.screens.relics import choice_view, counters_on, relic_view


def choices(snapshot: Snapshot, me: Player) -> list[Json]:
    game, found = snapshot.position.game, []
    for choice in [choice for choice in game.pending if choice.player == me.name]:
        relics = [_with_boons(game, me, relic) for relic in choice.relics]
        deny = wrong_counts(snapshot, choice) if choice.via in ("goal", "steal") else None
        found.append(choice_view(game, choice) | {"relics": relics, "deny": deny})
    return found


def _with_boons(game: Game, me: Player, relic: str) -> Json:
    return relic_view(game.setup.relics[relic]) | {
        "consumes": move("Consume", f"{me.name} consumes {relic}"),
        "keeps": move("Keep", f"{me.name} keeps {relic}"),
    }


def emblem_buttons(game: Game, me: Player, relic: str) -> list[Json]:
    entries = worth_recording(game, me.name, game.setup.relics[relic].emblem_entries)
    return [entry_button(game, entry, me.name, me.name) for entry in entries]


def _notice(key: str, title: str, text: str = "", buttons: list[Json] | None = None) -> Json:
    """Returns a notice. A page keeps the keys of those that were put away."""
    return {"key": key, "title": title, "text": text, "buttons": buttons or []}


def _reminder(game: Game, event: Event) -> tuple[str, str] | None:
    """Returns the title and the text for an event that calls for no entry. The rest are questions."""
    relics = game.setup.relics
    match event:
        case events.Boon(kept=False):
            relic = relics[event.relic]
            if not worth_recording(game, event.player, relic.spell_entries):
                return f"{relic.name}: do this now", relic.spell
        case events.Triggered():
            relic, counters = relics[event.relic], counters_on(game, event.relic)
            if not worth_recording(game, event.player, relic.emblem_entries):
                return f"{relic.name} triggers{f' ({counters})' if counters else ''}", relic.emblem
        case events.DamageRecalled() if event.relic in game.player(event.player).emblems:
            return f"Is {relics[event.relic].name} counted in?", relics[event.relic].emblem
        case events.TitleRecalled(entries="") | events.RadsRecalled():
            return sentence(event, game.setup), ""
    return None


def _since_the_pass(snapshot: Snapshot) -> list[Step]:
    """Returns this turn's steps, after the phases that the last pass went through on its way."""
    steps = of_this_turn(snapshot.steps, snapshot.position.game)
    earlier = snapshot.steps[: len(snapshot.steps) - len(steps)]
    while earlier and earlier[-1].entry.startswith("next ") and earlier[-1].turn == steps[0].turn:
        steps = [earlier.pop(), *steps]
    return steps


def _reminders(snapshot: Snapshot, me: Player) -> list[Json]:
    """Returns each reminder once a turn, the newest first."""
    game, found = snapshot.position.game, {}
    for step in _since_the_pass(snapshot):
        for event in [event for event in step.outcome if getattr(event, "player", None) == me.name]:
            if reminder := _reminder(game, event):
                found[reminder[0]] = _notice(f"{step.number} {reminder[0]}", *reminder)
            elif isinstance(event, events.TitleAtStake) and game.titles.get(event.title) == event.holder:
                title = f"Was that combat damage to {event.holder}?"
                take = entry_button(game, (me.name, event.title), me.name, me.name)
                found[title] = _notice(f"{step.number} {title}", title, "", [take])
    return list(found.values())[::-1]


def _goals(snapshot: Snapshot, me: Player) -> list[Json]:
    game, found, ends_phase = snapshot.position.game, [], []
    if me.name == game.active and not (game.pending or snapshot.talk.held) and game.phase != "ending":
        ends_phase = [move("End the phase", f"next {PHASES[PHASES.index(game.phase) + 1]}")]
    for player, prize in goals.awards(game):
        if player is me or me.name == game.active:
            title = f"{'You meet' if player is me else f'{player.name} meets'} the goal of {prize.relic.name}"
            key = f"{game.turn} {game.phase} {title}"
            found.append(_notice(key, title, "It is awarded when this phase ends.", ends_phase))
    return found


def _cards_to_come(game: Game, me: Player) -> list[Json]:
    found = []
    for (name, relic), standing in outlook(game).items():
        if standing == "draw" and name == me.name:
            title = f"Your draw step would complete {game.setup.relics[relic].name}"
            found.append(_notice(f"{game.turn} {title}", title, "", [button("I drew it", f"{name} draws")]))
        elif standing == "monarch" and name == me.name:
            title = f"The monarch's card will complete {game.setup.relics[relic].name}"
            found.append(_notice(f"{game.turn} {title}", title, "You are asked for it in your end step."))
    return found


def notices(snapshot: Snapshot, me: Player) -> list[Json]:
    """Returns this seat's notices, the most pressing first."""
    game, talk = snapshot.position.game, snapshot.talk
    found = question_notices(snapshot, me)
    found += [_notice(one.key, one.title, one.text) for one in talk.alerts[::-1] if me.name in one.players]
    if me.left or game.over:
        return found
    draws = _cards_to_come(game, me) if me.name == game.active and not talk.held else []
    return found + _goals(snapshot, me) + draws + _reminders(snapshot, me)
