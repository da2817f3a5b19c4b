"""The commands that work at the prompt, and how a line is told to be one."""

from afo_cli.api.entries import Scribe
from afo_cli.api.relics import RELIC_WORDS

FORMS = {
    "undo": "undo [N]",
    "redo": "redo",
    "amend": "amend N ENTRY|--delete",
    "last": "last ENTRY, or turn N ENTRY",
    "log": "log [TURNS]",
    "goals": "goals",
    "status": "status",
    "archenemy": "archenemy",
    "clock": "clock",
    "relic": "relic [RELIC]",
    "rule": "rule WORDS",
    "card": "card NAME",
    "search": "search QUERY",
    "roll": "roll [DICE]",
    "flip": "flip [N]",
    "stats": "stats",
    "rematch": "rematch",
    "help": "help",
    "quit": "quit",
}
# Their answers are a few lines, so the table stays in view.
BRIEF = ("undo", "redo", "amend", "event", "archenemy", "roll", "flip")
_OTHER_NAMES = {"oops": "undo", "?": "help", "exit": "quit"}


def command_in(line: str, scribe: Scribe) -> list[str] | None:
    """Returns the command's name and its words, or None if the line is no command."""
    first, *rest = line.split()
    word = first.lower().rstrip("!.?") or first
    name = "rule" if word == "?" and rest else _OTHER_NAMES.get(word, word)
    # A player may be called Rule, or Logan.
    if name not in FORMS or (rest and scribe.players(first) and scribe.can_read(line)):
        return None
    return [name, *rest]


def completions(typed: str, scribe: Scribe) -> tuple[str, list[str]]:
    """Returns the word that has been begun, and the words that it may become."""
    name, *rest = typed.lstrip().split(" ", 2)
    if name == "last" and rest:
        return scribe.completions(" ".join(rest))
    if name == "amend" and len(rest) > 1:
        begun, words = scribe.completions(rest[1])
        more = ["--delete"] if begun and begun == rest[1] else []
    else:
        begun, words = scribe.completions(typed)
        more = list(FORMS) if not rest else RELIC_WORDS if name == "relic" and len(rest) == 1 else []
    words += [word for word in more if word.lower().startswith(begun.lower())]
    if not (begun and words) and (card := scribe.card_begun(typed)):
        return card[0], [card[1]]
    return begun, words
