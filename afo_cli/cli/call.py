"""Defines what a command is given, and what it gives back."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence

from afo_cli import terminal
from afo_cli.errors import AfoError, CannotTell, Refused
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.render.page import Page, one_line
from afo_cli.user_files import MAX_FILE_BYTES, Pasted, UserFile

YES = 0
NO = 1
BAD_INPUT = 2
CANNOT_TELL = 3
VERDICT_STATUSES = {"legal": YES, "illegal": NO, "unverified": CANNOT_TELL, "unreadable": BAD_INPUT}


def status_of(error: AfoError) -> int:
    if isinstance(error, Refused):
        return NO
    return CANNOT_TELL if isinstance(error, CannotTell) else BAD_INPUT


def tell(message: str) -> None:
    """Writes an error or a remark as one line of stderr, whatever names it quotes."""
    terminal.note(f"afo: {one_line(message)}")


class Reply(Record):
    """A reply renders one result as text and as JSON. Only the one that is wanted is made."""

    text: Callable[[Page], Iterable[str]] | None = None
    json: Callable[[], object] | None = None  # an iterator is written as a list, item by item
    status: int = YES
    json_lines: bool = False  # or as a line for each item
    aside: Callable[[Page], Iterable[str]] | None = None  # on stderr, beside the text only
    notes: Sequence[str] = ()  # on stderr, beside either


class Call:
    def __init__(self, page: Page, *, as_json: bool = False) -> None:
        self.page = page
        self.as_json = as_json  # only so that a command can skip work which the text does not show
        self.home = Home.from_environment(terminal.TerminalWatcher())
        self.complained = False

    def stdin(self) -> Pasted:
        return Pasted(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))

    def user_file(self, word: str) -> UserFile:
        return self.stdin() if word == "-" else word

    def game_file(self, option: str | None) -> str | None:
        return option or os.environ.get("AFO_GAME") or None

    def complain(self, error: AfoError) -> None:
        """Reports one bad input of many. The rest go on, and the call fails in the end."""
        tell(str(error))
        self.complained = True
