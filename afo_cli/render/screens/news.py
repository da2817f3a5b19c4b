"""What just happened."""

from afo_cli.game import events
from afo_cli.game.events import Event, kind_of
from afo_cli.game.history import Step
from afo_cli.game.state import Game
from afo_cli.render.events import blow, sentence
from afo_cli.render.game import paragraphs
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import PHASE_NAMES, in_words

_MOST = 14
_RULINGS = ("award", "choice", "archenemy", "loss", "over", "pile")
_ON_PILES = {"turns up": "turns up on", "uncovers": "is uncovered on", "gets back": "goes back on"}


def _item(step: Step, kind: str, text: str, detail: str = "") -> Json:
    return {"number": step.number, "kind": kind, "text": text, "detail": detail}


def _ruling(event: Event, game: Game) -> tuple[str, str]:
    """Returns a headline that is short enough to read from afar, and any small print."""
    relics = game.setup.relics
    match event:
        case events.Awarded(via="goal" | "steal"):
            name = relics[event.relic].name
            deed = f"steals {name} from {event.holder}" if event.holder else f"wins {name}"
            tie = f"Also met by {', '.join(event.also_met)}, later in turn order."
            return f"{event.player} {deed}", tie if event.also_met else ""
        case events.Chose():
            return f"{event.player} {'keeps' if event.kept else 'consumes'} {relics[event.relic].name}", ""
        case events.Claimed():
            return f"{event.player} claims {' or '.join([relics[each].name for each in event.relics])}", ""
        case events.ArchenemyChanged():
            return f"{event.player or 'Nobody'} is the Archenemy", ""
        case events.Lost():
            # With no killer, the table may yet name one.
            killer = f" Final blow: {event.killer}." if event.killer else ""
            return f"{event.player} is out", f"Cause: {blow(event)}.{killer}"
        case events.Dropped():
            names = ", ".join([relics[each].name for each in event.relics])
            return f"Dropped: {names}", "Unclaimed relics go back on the piles when the phase ends."
        case events.PileShows():
            return f"{relics[event.relic].name} {_ON_PILES[event.how]} pile {event.pile}", ""
    return sentence(event, game.setup).removesuffix("."), ""


def _items(step: Step, game: Game) -> list[Json]:
    rulings = [_item(step, kind_of(e), *_ruling(e, game)) for e in step.outcome if kind_of(e) in _RULINGS]
    for event in step.outcome:
        if isinstance(event, events.TurnBegan):
            extra = " (extra turn)" if event.extra else ""
            return [_item(step, "turn", f"Turn {event.turn}: {event.player}{extra}"), *rulings]
    if any(isinstance(event, events.Chose) for event in step.outcome):
        return rulings
    changes = [event for event in step.outcome if kind_of(event) == "change"]
    begun = [event.phase for event in step.outcome if isinstance(event, events.PhaseBegan)]
    if begun and not changes:
        return [_item(step, "phase", PHASE_NAMES[begun[-1]]), *rulings]
    unsaid = [e for e in changes if not (isinstance(e, events.TitleTaken) and e.how == "entry")]
    detail = " ".join([text for _, text in paragraphs(unsaid, game.setup)])
    return [_item(step, "entry", in_words(game, step.entry), detail), *rulings]


def news(steps: list[Step], game: Game) -> list[Json]:
    """Returns the latest entries and what they brought about, the newest first."""
    return [item for step in steps[-_MOST:] for item in _items(step, game)][::-1][:_MOST]
