"""Lists the commands that work at the prompt, and tells whether a line is one."""

from afo_cli.api.guide.typing_aid import TypingAid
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


def command_in(line: str, aid: TypingAid) -> list[str] | None:
    """Returns the command's name and its words, or None if the line is no command."""
    first, *rest = line.split()
    word = first.lower().rstrip("!.?") or first
    name = "rule" if word == "?" and rest else _OTHER_NAMES.get(word, word)
    # A player may be called Rule, or Logan.
    if name not in FORMS or (rest and aid.players(first) and aid.can_read(line)):
        return None
    return [name, *rest]


def completions(typed: str, aid: TypingAid) -> tuple[str, list[str]]:
    """Returns the word that has been begun, and the words that it may become."""
    name, *rest = typed.lstrip().split(" ", 2)
    if name == "last" and rest:
        return aid.completions(" ".join(rest))
    begun, words = aid.completions(rest[1] if name == "amend" and len(rest) > 1 else typed)
    words += [word for word in _command_words(name, rest, begun) if word.lower().startswith(begun.lower())]
    if not (begun and words) and (card := aid.card_begun(typed)):
        start, whole = card
        return start, [whole]
    return begun, words


def _command_words(name: str, rest: list[str], begun: str) -> list[str]:
    """Returns the words that a command, and no entry, may have at the end of the line."""
    match name, rest:
        case _, []:
            return list(FORMS)
        case "relic", [_]:
            return RELIC_WORDS
        case "amend", [_, entry] if begun and entry == begun:
            return ["--delete"]
    return []
