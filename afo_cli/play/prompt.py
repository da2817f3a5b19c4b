"""Runs the terminal's side of `afo play`: one line to type on, and the table below it."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from string import digits

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, to_filter
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from afo_cli import terminal
from afo_cli.api.guide.typing_aid import script_lines
from afo_cli.api.table import Position
from afo_cli.errors import AfoError
from afo_cli.play import commands
from afo_cli.play.questions import SKIP
from afo_cli.play.session import Session
from afo_cli.play.view import View
from afo_cli.render.errors import error_text
from afo_cli.render.game import closing_lines, outcome_lines
from afo_cli.render.page import paint, rendered
from afo_cli.user_files import Pasted

_SECONDS_BETWEEN_LOOKS = 1


class Prompt(Completer):
    def __init__(self, session: Session) -> None:
        self._session, self._view = session, View(session)
        self._steps = session.table.log()
        self._line: PromptSession[str] = PromptSession(
            lambda: _styled(session.label),
            placeholder=lambda: _styled(paint(session.questions.ready(session.position), "dim")),
            history=InMemoryHistory([step.entry for step in self._steps]),
            completer=self,
            complete_while_typing=False,
            key_bindings=self._keys(),
            reserve_space_for_menu=0,
            erase_when_done=True,
        )
        # Not a bottom toolbar: that stays hidden on a terminal that does not report its cursor.
        below = Window(FormattedTextControl(self._below), dont_extend_height=True)
        app = self._line.app
        app.layout.current_window.dont_extend_height = to_filter(True)
        app.layout = Layout(HSplit([app.layout.container, below]), self._line.default_buffer)
        app.ttimeoutlen = 0.05  # Esc is a key of its own here

    def _keys(self) -> KeyBindings:
        session, keys = self._session, KeyBindings()
        offered = Condition(
            lambda: not self._line.default_buffer.text and bool(session.questions.ready(session.position))
        )
        asked = Condition(lambda: not self._line.default_buffer.text and bool(session.questions.readings))

        def pick(event: KeyPressEvent) -> None:
            event.app.exit(result=event.data)

        for digit in digits:
            keys.add(digit, filter=asked & Condition(partial(self._is_a_reading, digit)))(pick)

        @keys.add("escape", filter=offered | asked, eager=True)
        def skip(event: KeyPressEvent) -> None:
            event.app.exit(result=SKIP)

        @keys.add("tab", filter=offered)
        @keys.add("right", filter=offered)
        def edit(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text(session.questions.ready(session.position))

        return keys

    def _is_a_reading(self, key: str) -> bool:
        return key in self._session.questions.readings

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        begun, words = commands.completions(document.text_before_cursor, self._session.aid)
        for word in words:
            yield Completion(f"{word} " if len(words) == 1 else word, -len(begun))

    def _below(self) -> ANSI:
        size = self._line.output.get_size()
        return _styled("\n".join(self._view.lines(self._line.default_buffer.text, size.rows, size.columns)))

    def _start_watching(self) -> None:
        self._line.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        """Keeps the clock running, and follows what is entered elsewhere."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            with suppress(AfoError, OSError):  # the next line will say what is wrong with the file
                if before := self._session.catch_up():
                    await run_in_terminal(partial(self._tell_news, before))
            self._line.app.invalidate()

    def _tell_news(self, before: Position) -> None:
        session = self._session
        steps = [step for step in session.table.log(before.game.turn) if step.number > before.entries]
        lines = [] if steps else [paint("From elsewhere: the log was changed.", "bold")]
        for step in steps:
            lines.append(paint("elsewhere> ", "bold") + step.entry)
            lines += outcome_lines([step], before.game.setup, session.page)
        lines += closing_lines(session.position, steps, session.page)
        terminal.say(*lines)
        session.answer_rows = "\n".join(lines).count("\n") + 1
        session.drop_held()

    def _ask(self) -> str | None:
        """Returns a line, or raises EOFError. Ctrl-C leaves too, unless there is something to give up."""
        session = self._session
        sys.stdout.flush()
        try:
            return self._line.prompt(pre_run=self._start_watching)
        except KeyboardInterrupt:
            if self._line.default_buffer.text:
                return None
            if session.questions.held:
                session.drop_held()
                return None
            if session.questions.is_asking(session.position) and not session.position.game.over:
                return SKIP
            raise EOFError from None

    def _obey(self, typed: str) -> None:
        if len(typed.splitlines()) <= 1:
            self._session.obey(typed)
        elif refused := self._session.obey_each(script_lines(Pasted(typed, "the paste"))):
            lines = f"{'lines' if len(refused) > 1 else 'line'} {', '.join(map(str, refused))}"
            terminal.note(paint(self._session.page.wrap(f"Refused, of the paste: {lines}."), "red", "bold"))

    def run(self) -> None:
        session = self._session
        if session.position.game.over:
            terminal.say(*closing_lines(session.position, [], session.page))
            session.offer_rematch()
        elif self._steps:
            terminal.say(f"Resuming after entry {self._steps[-1].number}: {self._steps[-1].entry}")
        with suppress(EOFError):
            while not session.has_quit:
                if (typed := self._ask()) is None:
                    continue
                try:
                    self._obey(typed)
                except AfoError as error:
                    terminal.note(paint(error_text(error, session.page), "red"))
                except KeyboardInterrupt:
                    terminal.note("Interrupted.")
        session.drop_held()


def _styled(text: str) -> ANSI:
    text = rendered(text, terminal.has_color(sys.stdout))
    return ANSI(text.encode(sys.stdout.encoding, sys.stdout.errors or "replace").decode(sys.stdout.encoding))
