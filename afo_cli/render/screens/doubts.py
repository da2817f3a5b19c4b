"""Words what a page is asked about a tap that was not entered. A button with `turn` adds to that turn."""

from collections.abc import Sequence

from afo_cli.api.guide.dry_run import written_out
from afo_cli.api.guide.offers import Offer
from afo_cli.api.guide.typing_aid import line_meant, line_readings
from afo_cli.api.table import Stale, Table
from afo_cli.errors import AfoError
from afo_cli.game import events
from afo_cli.game.history import Step
from afo_cli.game.state import Game
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import button
from afo_cli.render.screens.questions import answers, question, skip
from afo_cli.render.screens.wording import in_words

DROP: Json = {"label": "Drop it"}


def _doubt(text: str, buttons: list[Json]) -> Json:
    return {"refused": text, "buttons": buttons, "asks": True}


def _hits(outcome: Sequence[events.Event]) -> set[tuple[str, str | None, int]]:
    """Returns who lost how much life to whom, or got how much poison."""
    found: set[tuple[str, str | None, int]] = set()
    for event in outcome:
        if isinstance(event, events.LifeChanged) and event.by:
            found.add((event.player, event.by, event.before - event.after))
        elif isinstance(event, events.PoisonChanged) and event.after > event.before:
            found.add((event.player, None, event.after - event.before))
    return found


def hit_doubt(
    game: Game, outcome: list[events.Event], since: list[Step], line: str, turn: int
) -> Json | None:
    """Returns the question to ask if one of the steps has a hit that the line's outcome has too."""
    if not (twin := next((step for step in since if _hits(step.outcome) & _hits(outcome)), None)):
        return None
    text = f"Meanwhile, someone entered: {in_words(game, twin.entry)}. Is this the same hit?"
    return _doubt(text, [{"label": "The same: drop it"}, button("Another: enter it", line) | {"turn": turn}])


def turn_doubt(line: str, shown: int, made_in: int) -> Json:
    """Returns the question to ask about a tap on a sheet that was left open, or a page that was cut off."""
    buttons = [button(f"Count it in turn {turn}", line) | {"turn": turn} for turn in (made_in, shown)]
    return _doubt(f"It was tapped in turn {made_in}, on a screen from turn {shown}.", [*buttons, DROP])


def awards_doubt(awards: list[str], line: str, turn: int) -> Json:
    then = button(f"Count it in turn {turn}", line) | {"turn": turn, "confirmed": True}
    text = f"It was tapped in turn {turn}. Counted there, {' and '.join(awards)}."
    return _doubt(text, [then, button("Count it in this turn", line), DROP])


def question_doubt(game: Game, offer: Offer, reader: str, line: str) -> Json:
    """Returns a question that comes before the line. Each of its answers enters the line too."""
    anyway = button(str(skip(offer)["label"]), line) | {"skips": offer.topic}
    text = " ".join(["It begins combat, so first:", *question(game, offer)])
    return _doubt(text, [*answers(game, offer, reader, f"; {line}"), anyway])


def retry_buttons(
    table: Table, error: AfoError, line: str, speaker: str, *, is_a_deed: bool = False
) -> list[Json]:
    """Returns a button for each line that may take the place of a refused one.

    A deed that its own turn cannot take may still be entered in this one.
    """
    position, meant = table.look(), line_meant(error, line)

    def said(other: str) -> str:
        written = written_out(table.home, position, other, speaker)
        return in_words(position.game, "; ".join(written)) if written else other

    replayed = bool(error.place and error.place.number)
    if meant and replayed:
        return [button(f"Set it right from here: {said(meant)}", meant)]
    if meant:
        return [{"label": f"Did you mean: {said(meant)}?", "line": meant}]
    if is_a_deed and (replayed or isinstance(error, Stale)):
        return [button("Enter it in this turn", line), DROP]
    return [{"label": said(reading), "line": reading} for reading in line_readings(error, line)]
