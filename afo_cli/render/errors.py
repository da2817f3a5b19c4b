"""Words an error, with the way out that the command line or the prompt offers."""

from afo_cli.errors import AfoError, Place, SeveralReadings, WayOut
from afo_cli.render.page import Page, one_line

_LONGEST_QUOTE = 60
_WHICH = "nothing was recorded. Which of these is meant?"
# Each follows the error's message. {afo} is left out at the prompt.
_WAYS_OUT: dict[WayOut, str] = {
    "undo": "; `{afo}undo` takes back its last entry",
    "entry-sheet": "; `{sheet}` lists all",
    "one-deck": "; leave out --commander and --companion, or check each deck alone",
    "update": ": run `afo update`",
    "rebuild": ": rebuild it with `afo update`, or delete it",
    "force": ": if you mean that, add --force",
    "go-online": ": unset AFO_OFFLINE, or use `afo update --from FILE`",
    "every-card": " `afo update` gets every card.",
    "new-card": " Check the spelling; if it is new, run `afo update`.",
    "new-game": ": start one with `afo new PLAYER PLAYER...`",
    "name-a-game": ": name a file, or start one with `afo new`",
    "resume-it": ": give {about} as --game, or make it current with `afo resume`",
    "resume-another": ": `afo resume [FILE]` picks another",
    "pick-a-game": ". Give one as --game, or settle it with `afo resume [FILE]`",
    "seat-a-guest": ". Seat a guest as NAME=DECKFILE or NAME=COMMANDER, or with --force",
    "play-anyway": "; --force plays anyway",
    "check-the-deck": ". `afo validate` says more; --force plays it anyway",
    "check-the-league": ". `afo validate --house {about} --details` says more; --force plays it anyway",
    "name-the-commander": ". Use {about}=COMMANDER, or --force",
}


def _where(place: Place) -> str:
    shown = " ".join(place.text[:_LONGEST_QUOTE].split())
    if len(place.text) > _LONGEST_QUOTE:
        shown += "…"
    if place.number:
        return f"entry {place.number} would no longer hold, '{shown}': "
    return f"line {place.line}, '{shown}': " if place.line else f"'{shown}': "


def error_text(error: AfoError | OSError, page: Page) -> str:
    """Returns the error as one line. If it has several readings, `reading_lines` must follow."""
    if isinstance(error, OSError):
        return (f"{error.filename}: " if error.filename else "") + str(error.strerror or error)
    message = _WHICH if isinstance(error, SeveralReadings) else error.message
    text = _where(error.place) + message if error.place else message
    if error.way_out:
        afo, sheet = ("", "help") if page.at_prompt else ("afo ", "afo event --help")
        text += _WAYS_OUT[error.way_out].format(afo=afo, sheet=sheet, about=error.about)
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
