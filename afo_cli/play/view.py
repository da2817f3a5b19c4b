"""Draws what stands under the line being typed. Tables are drawn once for a position, not for each key."""

import time
from functools import lru_cache

from afo_cli.api.guide.choices import options
from afo_cli.api.guide.corrections import Correction
from afo_cli.api.guide.suggestions import suggestions
from afo_cli.play import commands
from afo_cli.play.questions import key_for
from afo_cli.play.session import Session
from afo_cli.render import hints
from afo_cli.render.page import Page, paint
from afo_cli.render.panel import headline, panel

_FIXED_ROWS = 3  # the line, the hint and the headline
_ROWS_FOR_ANSWERS = 4  # at least


class View:
    def __init__(self, session: Session) -> None:
        self._session = session
        # The first argument of each is only the key: a game's file, with its mark or its turn.
        self._panel = lru_cache(4)(lambda _, *size: panel(session.position, *size))
        self._suggestions = lru_cache(1)(self._suggest)
        self._reading = lru_cache(1)(self._read)
        self._turn_began = lru_cache(1)(self._when_the_turn_began)

    def lines(self, typed: str, rows: int, columns: int) -> list[str]:
        """Returns the hint and the panel. The last answer keeps its rows until the next line is begun."""
        session = self._session
        position, page = session.position, session.page._replace(width=columns)
        room = max(rows - _FIXED_ROWS, 1)
        spare = room - (_ROWS_FOR_ANSWERS if typed else max(session.answer_rows, _ROWS_FOR_ANSWERS))
        began = self._turn_began((position.path, position.game.turn))
        return [
            self._hint(typed.strip() and typed, page),
            headline(position, None if began is None else int(time.time() - began), page),
            *self._panel((position.path, position.mark), room, spare, page),
        ]

    def _when_the_turn_began(self, turn: object) -> float | None:
        seconds = self._session.table.clock()[-1].seconds
        return None if seconds is None else time.time() - seconds

    def _hint(self, typed: str, page: Page) -> str:
        session = self._session
        position, questions = session.position, session.questions
        if "\n" in typed:
            return hints.keys_line("", [("Enter", "enters each line"), ("Ctrl-C", "none")], page)
        mark = position.path, position.mark
        if typed:
            answer = session.would_enter(typed.strip())
            return f"  → {answer}" if answer else self._reading(mark, typed)
        if questions.readings:
            return hints.readings_line(len(questions.readings), page)
        if position.game.over and questions.meant in (None, "rematch"):
            return hints.game_over_line("Enter" if questions.meant else "rematch", page)
        if questions.meant:
            return hints.ready_line("", page)
        if offer := questions.offer(position):
            return hints.offer_line(offer, position, lambda name: key_for(name, session.aid), page)
        if ways := options(position):
            return hints.choice_line(ways, page)
        return self._suggestions(mark, session.was_refused, page)

    def _suggest(self, mark: object, was_refused: bool, page: Page) -> str:
        session = self._session
        return hints.suggestions_line(
            suggestions(session.position),
            session.position,
            session.aid.short_way,
            page,
            was_refused=was_refused,
        )

    def _read(self, mark: object, typed: str) -> str:
        """Returns how the line would be read, or else the words that may come next."""
        session = self._session
        if isinstance(mending := session.mending_in(typed), Correction):
            return "  → finds the entry to amend"
        if mending:
            return f"  → adds to turn {mending.turn}: {mending.entries or paint('ENTRY', 'dim')}"
        command = commands.command_in(typed, session.aid)
        if not command and (entries := session.aid.read_back(session.in_full(typed))):
            return f"  → {'; '.join(entries)}"
        words = commands.completions(typed, session.aid)[1]
        if len(words) == 1 and not command:
            return f"  {paint('Tab', 'cyan')} {words[0]}"
        return paint(f"  {commands.FORMS[command[0]] if command else ' '.join(words)}", "dim")
