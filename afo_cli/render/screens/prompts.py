"""What the referee puts before one seat: a choice, its questions, reminders, and news of mends."""

from afo_cli.api.glance import Glance
from afo_cli.api.offers import worth_recording
from afo_cli.api.open_offers import of_this_turn
from afo_cli.game import events, goals
from afo_cli.game.events import Event
from afo_cli.game.history import Step
from afo_cli.game.outlook import outlook
from afo_cli.game.state import PHASES, Game, Player
from afo_cli.render.events import sentence
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import button, move, recording
from afo_cli.render.screens.mending import wrong_counts
from afo_cli.render.screens.questions import question_notices
from afo_cli.render.screens.relics import choice_view, counters_on, relic_view


def choices(glance: Glance, me: Player) -> list[Json]:
    game = glance.position.game
    return [
        choice_view(game, choice)
        | {
            "relics": [
                relic_view(game.setup.relics[relic])
                | {
                    "consumes": move("Consume", f"{me.name} consumes {relic}"),
                    "keeps": move("Keep", f"{me.name} keeps {relic}"),
                }
                for relic in choice.relics
            ],
            "deny": wrong_counts(glance, choice) if choice.via in ("goal", "steal") else None,
        }
        for choice in game.pending
        if choice.player == me.name
    ]


def emblem_buttons(game: Game, me: Player, relic: str) -> list[Json]:
    entries = worth_recording(game, me.name, game.setup.relics[relic].emblem_entries)
    return [recording(game, entry, me.name, me.name) for entry in entries]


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


def _since_the_pass(glance: Glance) -> list[Step]:
    """Returns this turn's steps, after the phases that the last pass went through on its way."""
    steps = of_this_turn(glance.steps, glance.position.game)
    earlier = glance.steps[: len(glance.steps) - len(steps)]
    while earlier and earlier[-1].entry.startswith("next ") and earlier[-1].turn == steps[0].turn:
        steps = [earlier.pop(), *steps]
    return steps


def _reminders(glance: Glance, me: Player) -> list[Json]:
    """Returns each reminder once a turn, the newest first."""
    game, found = glance.position.game, {}
    for step in _since_the_pass(glance):
        for event in [event for event in step.outcome if getattr(event, "player", None) == me.name]:
            if reminder := _reminder(game, event):
                found[reminder[0]] = _notice(f"{step.number} {reminder[0]}", *reminder)
            elif isinstance(event, events.TitleAtStake) and game.titles.get(event.title) == event.holder:
                title = f"Was that combat damage to {event.holder}?"
                take = recording(game, (me.name, event.title), me.name, me.name)
                found[title] = _notice(f"{step.number} {title}", title, "", [take])
    return list(found.values())[::-1]


def _goals(glance: Glance, me: Player) -> list[Json]:
    game, found, ends_phase = glance.position.game, [], []
    if me.name == game.active and not (game.pending or glance.talk.held) and game.phase != "ending":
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


def notices(glance: Glance, me: Player) -> list[Json]:
    """Returns this seat's notices, the most pressing first."""
    game, talk = glance.position.game, glance.talk
    found = question_notices(glance, me)
    found += [_notice(told.key, told.title, told.text) for told in talk.told[::-1] if me.name in told.players]
    if me.left or game.over:
        return found
    draws = _cards_to_come(game, me) if me.name == game.active and not talk.held else []
    return found + _goals(glance, me) + draws + _reminders(glance, me)
