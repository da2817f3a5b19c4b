"""What the referee asks of one seat: a choice, a boon to record, a final blow to name."""

from collections.abc import Sequence

from afo_cli.api.glance import Glance
from afo_cli.api.offers import Blank, Words, worth_recording
from afo_cli.game import events, goals
from afo_cli.game.entries import JOINER, VERBS
from afo_cli.game.events import Event
from afo_cli.game.history import Step
from afo_cli.game.outlook import outlook
from afo_cli.game.state import PHASES, Game, Player
from afo_cli.render.events import sentence
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import around_number, button, move, numbered
from afo_cli.render.screens.relics import choice_view, relic_view
from afo_cli.render.screens.wording import words_of


def choices(game: Game, me: Player) -> list[Json]:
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
            "deny": move("A count was wrong: give it back", f"deny {choice.relics[0]}")
            if choice.via in ("goal", "steal")
            else None,
        }
        for choice in game.pending
        if choice.player == me.name
    ]


def _is_entered(entry: Words, later: list[Step]) -> bool:
    """Going by who and the verb, since the numbers are the table's to say."""

    def start(words: Sequence[object]) -> list[object]:
        return [words[0], *[VERBS.get(str(verb)) for verb in words[1:2]]]

    return any(start(made.split()) == start(entry) for step in later for made in step.entry.split(JOINER))


def _record(game: Game, entry: Words, me: Player) -> Json:
    """One that names a Q is left to edit."""
    label = words_of(game, entry, me.name)
    if Blank("Q") in entry:
        return {"label": label, "line": " ".join(map(str, entry))}
    before, after = around_number(entry)
    if after is None:
        return button(label, before)
    return {"label": label, "pad": [numbered(label, before, after)]}


def emblem_buttons(game: Game, me: Player, relic: str) -> list[Json]:
    forms = game.setup.relics[relic].emblem_entries
    return [_record(game, entry, me) for entry in worth_recording(game, me.name, forms)]


def _notice(key: str, title: str, text: str = "", buttons: list[Json] | None = None) -> Json:
    """A page keeps the keys of those that were put away."""
    return {"key": key, "title": title, "text": text, "buttons": buttons or []}


def _reminder(game: Game, event: Event) -> tuple[str, str, str] | None:
    """A title, a text and the forms of the entries that record it."""
    relics = game.setup.relics
    match event:
        case events.Boon(kept=False):
            relic = relics[event.relic]
            return f"{relic.name}: do this now", relic.spell, relic.spell_entries
        case events.Triggered():
            relic = relics[event.relic]
            counters = "" if event.counters is None else f" ({relic.counter}: {event.counters})"
            return f"{relic.name} triggers{counters}", relic.emblem, relic.emblem_entries
        case events.DamageRecalled() if event.relic in game.player(event.player).emblems:
            return f"Is {relics[event.relic].name} counted in?", relics[event.relic].emblem, ""
        case events.TitleRecalled(title="monarch"):
            return "The monarch draws a card in their end step", "", "P draws" if event.entries else ""
        case events.TitleAtStake() if game.titles.get(event.title) == event.holder:
            return (
                f"Was that combat damage to {event.holder}?",
                f"Then you {'become' if event.title == 'monarch' else 'take'} the {event.title}.",
                f"P {event.title}",
            )
        case events.TitleRecalled() | events.RadsRecalled():
            return sentence(event, game.setup), "", ""
    return None


def _reminders(glance: Glance, me: Player) -> list[Json]:
    """Those of this turn, each until it is recorded."""
    game, steps = glance.position.game, glance.steps
    start = max([place for place, step in enumerate(steps) if step.turn < game.turn], default=0)
    found = {}
    for place, step in enumerate(steps[start:], start):
        for event in step.outcome:
            if getattr(event, "player", None) == me.name and (reminder := _reminder(game, event)):
                title, text, forms = reminder
                entries, later = worth_recording(game, me.name, forms), steps[place + 1 :]
                buttons = [_record(game, entry, me) for entry in entries if not _is_entered(entry, later)]
                if buttons or not entries:
                    found[title] = _notice(f"{game.turn} {title}", title, text, buttons)
    return list(found.values())[::-1]


def _final_blows(game: Game, me: Player) -> list[Json]:
    found = []
    for victim, spoils in game.spoils.items():
        killers = game.living if victim == me.name else [] if me.left else [me]
        if spoils.relics and killers:
            answers = [move("I did" if p is me else p.name, f"{p.name} killed {victim}") for p in killers]
            title = f"Who dealt {victim} the final blow?"
            found.append(_notice(f"blow {victim}", title, "They claim a relic.", answers))
    return found


def _goals(game: Game, me: Player) -> list[Json]:
    found = []
    ends_phase = []
    if me.name == game.active and not game.pending and game.phase != "ending":
        ends_phase = [move("End the phase", f"next {PHASES[PHASES.index(game.phase) + 1]}")]
    for player, prize in goals.awards(game):
        if player is me or me.name == game.active:
            title = f"{'You meet' if player is me else f'{player.name} meets'} the goal of {prize.relic.name}"
            key = f"{game.turn} {game.phase} {title}"
            found.append(_notice(key, title, "It is awarded when this phase ends.", ends_phase))
    wanted: dict[str, str] = {}
    for (name, relic), standing in outlook(game).items():
        prize_name = game.setup.relics[relic].name
        if standing == "draw" and name == me.name:
            title = f"Your draw step would complete {prize_name}"
            found.append(_notice(f"{game.turn} {title}", title, "", [move("I drew it", f"{name} draws")]))
        elif standing == "monarch" and name == me.name:
            title = f"The monarch's card will complete {prize_name}"
            found.append(_notice(f"{game.turn} {title}", title, "Draw it in your end step, before you pass."))
        elif isinstance(standing, dict):
            why = f"{name} may meet the goal of {prize_name}."
            wanted |= {count: why for count, whose in standing.items() if me.name in whose}
    for count, why in wanted.items():
        pad: Json = {
            "label": f"Count my {count}",
            "pad": [numbered(count.capitalize(), f"{me.name} {count} ")],
        }
        found.append(_notice(f"{game.turn} {count}", f"How many {count} have you?", why, [pad]))
    return found


def notices(glance: Glance, me: Player) -> list[Json]:
    """The most pressing first."""
    game = glance.position.game
    blows = _final_blows(game, me)
    return blows if me.left else blows + _goals(game, me) + _reminders(glance, me)
