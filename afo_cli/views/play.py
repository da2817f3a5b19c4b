"""`play`: entries and commands at a prompt. Each line is a call of its own on the game file."""

import sys
from collections.abc import Callable

from afo_cli.commands import game as commands
from afo_cli.errors import YES, AfoError, BadInput
from afo_cli.game.names import folded
from afo_cli.game.next_words import next_words
from afo_cli.game.relics import NICKNAMES
from afo_cli.game.shelf import game_path
from afo_cli.game.state import Game
from afo_cli.resources import MAX_FILE_BYTES
from afo_cli.shortcut import plain_call
from afo_cli.views import game_text
from afo_cli.views.entry_sheet import ENTRY_SHEET
from afo_cli.views.game import closing_lines, has_award, outcome_lines
from afo_cli.views.game_changes import change_lines
from afo_cli.views.terminal import note, paint, say, wrap

COMMANDS = {
    "undo": "undo [N]",
    "redo": "redo",
    "amend": "amend N ENTRY",
    "goals": "goals",
    "status": "status",
    "log": "log",
    "archenemy": "archenemy",
    "relic": "relic [RELIC]",
    "rule": "rule WORDS",
    "card": "card NAME",
    "help": "help",
    "quit": "quit",
}
_SHORT = {"n": "next", "t": "turn", "?": "help", "exit": "quit"}


def _next_words(game: Game, typed: str) -> list[str]:
    if typed.split() == ["relic"]:
        return list(NICKNAMES)
    if typed.split()[:1] == ["amend"]:
        return next_words(game, " ".join(typed.split()[2:])) if typed.split()[1:] else []
    return next_words(game, typed) + ([] if typed.strip() else list(COMMANDS))


def _help() -> None:
    say(ENTRY_SHEET, wrap(" · ".join(COMMANDS.values())))
    say("Without P, it is the active player's entry. Names may be cut short; ; joins.")


def _answer(path: str, words: list[str], shows_boons: Callable[[Game], bool] | None) -> None:
    """`shows_boons` is None if no table is in view."""
    steps: list[commands.Step] = []
    match words:
        case ["undo"] | ["undo", _]:
            change = commands.undo(path, "".join(words[1:]) or "1")
            table, lines = change.table, change_lines(change, "Undone")
        case ["redo"]:
            change = commands.redo(path)
            table, lines = change.table, change_lines(change, "Redone")
        case ["amend", number, *entry] if entry not in ([], ["-"]):
            change = commands.amend(path, number, entry)
            table, lines = change.table, change_lines(change, "Amended")
        case ["event", *entry]:
            table, steps = commands.record(path, [*entry, ";"])  # so that `-` is not stdin
            lines = outcome_lines(steps)
        case [command, *rest]:
            on_game = [] if command in ("rule", "card") else ["--game", path]
            if command in ("undo", "redo", "amend") or not (call := plain_call([command, *rest, *on_game])):
                raise BadInput(f"the form is: {COMMANDS[command]}")
            call()
            return
    if shows_boons is None or table.game.over:
        lines += closing_lines(table, steps)
    elif not shows_boons(table.game) and has_award(steps):
        lines += game_text.choice_lines(table.game, table.game.pending)
    if lines:
        say(*lines)


def _obey(path: str, game: Game, line: str, shows_boons: Callable[[Game], bool] | None) -> bool:
    """False to leave. A mistake costs one line."""
    words = line.split()
    if not words or words[0].startswith("#"):
        return True
    command = _SHORT.get(line.strip().lower(), words[0].lower())
    if words[1:] and any(folded(words[0]) == folded(player.name) for player in game.players):
        command = "event"  # a player may be called Rule
    try:
        if command == "help":
            _help()
        elif command in COMMANDS and command != "quit":
            _answer(path, [command, *words[1:]], shows_boons)
        elif command != "quit":
            entries = [_SHORT.get(entry.strip().lower(), entry) for entry in line.split(";")]
            _answer(path, ["event", ";".join(entries)], shows_boons)
    except AfoError as error:
        note(paint(str(error), "red"))
    except KeyboardInterrupt:
        note("Interrupted.")
    return command != "quit"


def play(*, game: str | None = None) -> int:
    # Fixed now, so that a game started in another window does not take over this one.
    path = game_path(game)
    table, steps = commands.history(path)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        while line := sys.stdin.buffer.readline(MAX_FILE_BYTES):
            if not _obey(path, table.game, line.decode(errors="replace"), None):
                break
        return YES
    from afo_cli.views.play_prompt import Prompt

    prompt = Prompt(table.game, [step.entry for step in steps], _next_words)
    if table.game.over:
        say(*closing_lines(table, []))
    elif steps:
        say(f"Resuming after entry {steps[-1].number}: {steps[-1].entry}")
    try:
        while _obey(path, table.game, prompt.ask(commands.look(path).game), lambda now: prompt.panel(now)[1]):
            pass
    except EOFError:
        pass
    say(f"Every entry is saved. `afo play{f' --game {game}' if game else ''}` resumes.")
    return YES
