"""Declares the arguments and options that the commands of a game share."""

from collections.abc import Sequence

from afo_cli.api.table import Change, Table, game_to_mend, open_game
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import FILES, Argument, Cursor, Flag, Option, files, matching
from afo_cli.errors import BadInput
from afo_cli.light_typing import Annotated
from afo_cli.user_files import Pasted

_LONGEST_NUMBER = 19


def whole_number(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) <= _LONGEST_NUMBER and int(typed)):
        raise BadInput(f"must be a whole number from 1, not '{typed[:40]}'")
    return int(typed)


def _file_name(typed: str) -> str:
    if not typed:  # a script's unset variable must not reach the table's own game
        raise BadInput("needs a file name")
    return typed


def the_table(call: Call, option: str | None, *, to_change: bool = False) -> Table:
    return open_game(call.home, call.game_file(option), to_change=to_change)


def table_to_mend(call: Call, option: str | None) -> Table:
    return game_to_mend(call.home, call.game_file(option))


def overruled_notes(call: Call, current: str) -> list[str]:
    """Returns a warning if AFO_GAME names another game than the one that was just made current."""
    is_overruled = call.game_file(None) not in (None, current)
    return ["AFO_GAME names another game, and comes first while it is set."] if is_overruled else []


def entered(call: Call, words: Sequence[str]) -> str | Pasted:
    return call.stdin()._replace(name="stdin") if list(words) == ["-"] else " ".join(words)


def change_reply(change: Change, verb: str) -> Reply:
    """Returns the answer to `undo`, `redo` or `amend`."""
    from afo_cli.render.game import closing_lines
    from afo_cli.render.game_changes import change_lines
    from afo_cli.render.game_json import change_json

    return Reply(
        lambda page: change_lines(change, verb, page) + closing_lines(change.position, [], page),
        lambda: change_json(change),
    )


def _entry_words(cursor: Cursor) -> list[str]:
    # Inside quotes, one shell word holds several of the entry's.
    start = max(cursor.typed.rfind(" "), cursor.typed.rfind(";")) + 1
    done, begun = cursor.typed[:start], cursor.typed[start:]
    turn = whole_number(cursor.options["--turn"]) if "--turn" in cursor.options else None
    table = the_table(cursor.call, cursor.options.get("--game"))
    words = table.next_words(" ".join([*cursor.words, done]), turn)
    return [done + word for word in matching(words, begun)]


def _turn_numbers(cursor: Cursor) -> list[str]:
    last = the_table(cursor.call, cursor.options.get("--game")).look().game.turn
    return matching([str(turn) for turn in range(1, last + 1)], cursor.typed)


GameFile = Annotated[
    str | None,
    Option(
        "--game",
        "FILE",
        "This game file (or AFO_GAME), not the current game.",
        read=_file_name,
        complete=files,
    ),
]
GameFiles = Annotated[
    Sequence[str], Argument("[FILE]...", "These games, not the stored ones.", complete=files, many=True)
]
Entries = Annotated[
    Sequence[str],
    Argument("ENTRY", "One, or several joined by ';', or - to read stdin.", complete=_entry_words, many=True),
]
Turn = Annotated[
    int | None,
    Option(
        "--turn",
        "N",
        "Add it at the end of turn N, and replay the rest.",
        read=whole_number,
        complete=_turn_numbers,
    ),
]
Seed = Annotated[str | None, Option("--seed", "S", "Any text. One seed, one deal.")]
Reveal = Annotated[bool, Flag("--reveal", "Show the seed and the face-down relics too.")]
RELICS = Option(
    "--relics",
    "complete|published|FILE",
    "The set of relics.",
    complete=lambda cursor: matching(["complete", "published"], cursor.typed) or FILES,
)
