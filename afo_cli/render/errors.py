"""An error in words, with the way out as this front end offers it."""

from afo_cli.errors import AfoError, Place, SeveralReadings
from afo_cli.render.page import Page, one_line

_LONGEST_QUOTE = 60
_WHICH = "nothing was recorded. Which of these is meant?"
_DATA_WAYS_OUT = {
    "update": ": run `afo update`",
    "rebuild": ": rebuild it with `afo update`, or delete it",
    "force": ": if you mean that, add --force",
}


def _where(place: Place) -> str:
    shown = " ".join(place.text[:_LONGEST_QUOTE].split())
    if len(place.text) > _LONGEST_QUOTE:
        shown += "…"
    if place.number:
        return f"entry {place.number} would no longer hold, '{shown}': "
    return f"line {place.line}, '{shown}': " if place.line else f"'{shown}': "


def error_text(error: AfoError, page: Page) -> str:
    """Returns the error as one line. If it has several readings, `reading_lines` must follow."""
    message = _WHICH if isinstance(error, SeveralReadings) else error.message
    text = _where(error.place) + message if error.place else message
    if error.way_out == "undo":
        text += f"; {page.command('undo')} takes back its last entry"
    elif error.way_out == "entry-sheet":
        text += f"; {page.command('help' if page.at_prompt else 'event --help')} lists all"
    elif error.way_out == "one-deck":
        text += "; leave out --commander and --companion, or check each deck alone"
    elif error.way_out:
        text += _DATA_WAYS_OUT[error.way_out]
    if error.meant and error.place and error.place.number:
        text += f". To set things right from here: `{error.meant}`"
    elif error.meant:
        text += f". Did you mean `{error.meant}`?"
    return text


def reading_lines(error: AfoError, page: Page, *, numbered: bool = False) -> list[str]:
    """Returns a line for each reading of an unclear entry: to be typed as it is, or picked by its number."""
    readings = map(one_line, error.readings) if isinstance(error, SeveralReadings) else []
    if numbered:
        return [page.wrap(reading, f"  {key}  ", "     ") for key, reading in enumerate(readings, 1)]
    return [f"  {reading}" for reading in readings]


def system_error_text(error: OSError) -> str:
    where = f"{error.filename}: " if error.filename else ""
    return f"{where}{error.strerror or error}"
