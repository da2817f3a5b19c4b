"""Words what has just happened, for the board."""

from afo_cli.game import events
from afo_cli.game.events import Event, kind_of
from afo_cli.game.history import Step
from afo_cli.game.state import Game
from afo_cli.render.events import cause_of_loss, sentence
from afo_cli.render.game import paragraphs
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import PHASE_NAMES, in_words

_MOST = 14
_RULINGS = ("award", "choice", "archenemy", "loss", "over", "pile")
_ON_PILES = {"turns up": "turns up on", "uncovers": "is uncovered on", "gets back": "goes back on"}


def _item(step: Step, kind: str, text: str, detail: str = "") -> Json:
    return {"number": step.number, "kind": kind, "text": text, "detail": detail}


def _headline(event: Event, game: Game) -> str:
    """Returns a ruling in few enough words to read from afar."""
    relics = game.setup.relics
    names = [relics[relic].name for relic in getattr(event, "relics", ())]
    match event:
        case events.Awarded(via="give"):
            return f"The table gives {relics[event.relic].name} to {event.player}"
        case events.Awarded(holder=None):
            return f"{event.player} wins {relics[event.relic].name}"
        case events.Awarded():
            return f"{event.player} steals {relics[event.relic].name} from {event.holder}"
        case events.Chose():
            return f"{event.player} {'keeps' if event.kept else 'consumes'} {relics[event.relic].name}"
        case events.Claimed():
            return f"{event.player} claims {' or '.join(names)}"
        case events.ArchenemyChanged():
            return f"{event.player or 'Nobody'} is the Archenemy"
        case events.Lost():
            return f"{event.player} is out"
        case events.Dropped():
            return f"Dropped: {', '.join(names)}"
        case events.PileShows():
            return f"{relics[event.relic].name} {_ON_PILES[event.how]} pile {event.pile}"
    return sentence(event, game.setup).removesuffix(".")


def _small_print(event: Event) -> str:
    match event:
        case events.Awarded() if event.also_met:
            return f"Also met by {', '.join(event.also_met)}, later in turn order."
        case events.Lost():
            # It never says that nobody dealt the blow, since the table may yet name a killer.
            return f"Cause: {cause_of_loss(event)}." + (
                f" Final blow: {event.killer}." if event.killer else ""
            )
        case events.Dropped():
            return "Unclaimed relics go back on the piles when the phase ends."
    return ""


def _entry(step: Step, game: Game) -> Json | None:
    """Returns the item for the entry itself, unless a ruling says it all."""
    changes, phase = [], None
    for event in step.outcome:
        match event:
            case events.TurnBegan():
                extra = " (extra turn)" if event.extra else ""
                return _item(step, "turn", f"Turn {event.turn}: {event.player}{extra}")
            case events.Chose():
                return None
            case events.PhaseBegan():
                phase = event.phase
            case events.TitleTaken(how="entry"):
                pass  # the entry's own words
            case _ if kind_of(event) == "change":
                changes.append(event)
    if phase and not changes:
        return _item(step, "phase", PHASE_NAMES[phase])
    detail = " ".join([text for _, text in paragraphs(changes, game.setup)])
    return _item(step, "entry", in_words(game, step.entry), detail)


def _items(step: Step, game: Game) -> list[Json]:
    rulings = [event for event in step.outcome if kind_of(event) in _RULINGS]
    items = [_item(step, kind_of(event), _headline(event, game), _small_print(event)) for event in rulings]
    return [entry, *items] if (entry := _entry(step, game)) else items


def news(steps: list[Step], game: Game) -> list[Json]:
    """Returns the latest entries and what they brought about, the newest first."""
    return [item for step in steps[-_MOST:] for item in _items(step, game)][::-1][:_MOST]
