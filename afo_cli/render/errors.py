"""An error in words, with the way out as this front end offers it."""

from afo_cli.errors import AfoError, Place
from afo_cli.render.page import Page

_LONGEST_QUOTE = 60


def _where(place: Place) -> str:
    shown = " ".join(place.text[:_LONGEST_QUOTE].split())
    if len(place.text) > _LONGEST_QUOTE:
        shown += "…"
    if place.number:
        return f"entry {place.number} would no longer hold, '{shown}': "
    return f"line {place.line}, '{shown}': " if place.line else f"'{shown}': "


def error_text(error: AfoError, page: Page) -> str:
    text = _where(error.place) + error.message if error.place else error.message
    if error.way_out == "undo":
        text += f"; {page.command('undo')} takes back its last entry"
    elif error.way_out == "entry-sheet":
        text += f"; {page.command('help' if page.at_prompt else 'event --help')} lists all"
    elif error.way_out == "one-deck":
        text += "; leave out --commander and --companion, or check each deck alone"
    if error.meant and error.place and error.place.number:
        text += f". To set things right from here: `{error.meant}`"
    elif error.meant:
        text += f". Did you mean `{error.meant}`?"
    return text


def system_error_text(error: OSError) -> str:
    where = f"{error.filename}: " if error.filename else ""
    return f"{where}{error.strerror or error}"
