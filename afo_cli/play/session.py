"""`play`: what each typed line does. Each is a call of its own on the game file."""

from collections.abc import Callable, Iterable

from afo_cli import terminal
from afo_cli.api.entries import Scribe, is_a_question, line_meant, line_readings
from afo_cli.api.table import NO_TERMS, Change, Position, Table, Terms
from afo_cli.errors import AfoError, BadInput, Place
from afo_cli.play import commands
from afo_cli.play.questions import Questions, chosen
from afo_cli.render import hints
from afo_cli.render.errors import error_text, reading_lines, system_error_text
from afo_cli.render.game import entered_lines
from afo_cli.render.page import Page, cells_wide, paint

# Runs one of afo's commands on this game, given its words. None if they do not fit it.
RunCommand = Callable[[list[str], Page], int | None]
WHOLE_SCREEN = 1000  # rows
_BRIEF_ROWS = 5
_WORTH_TEACHING = 3  # keys saved


class Session:
    def __init__(self, table: Table, run: RunCommand, *, table_in_view: bool) -> None:
        self.table, self._run, self._in_view = table, run, table_in_view
        self.questions = Questions()
        self.refusals: list[AfoError] = []
        self.answer_rows = 0  # that the last line's answer took on the screen
        self.has_quit = False
        self._echo = ""  # the line as typed, until it has been shown
        self._stand_at(table.look())

    @property
    def page(self) -> Page:
        return terminal.page()._replace(at_prompt=True, table_in_view=self._in_view)

    @property
    def label(self) -> str:
        game = self.position.game
        return paint("afo> " if game.over else f"{game.active}> ", "bold")

    def _stand_at(self, position: Position) -> None:
        self.position, self.scribe = position, Scribe(self.table.home, position)

    def catch_up(self) -> Position | None:
        """If the game has changed, how it stood before. What was being asked may be settled by now."""
        before, now = self.position, self.table.look()
        if now.mark == before.mark:
            return None
        self._stand_at(now)
        self.questions.forget()
        return before

    def obey_each(self, lines: Iterable[tuple[int, str]]) -> list[int]:
        """Numbered lines. A refusal costs only its own line: these are the numbers of those refused."""
        refused = []
        for number, line in lines:
            if not self.obey(line, number):
                refused.append(number)
            if self.has_quit:
                break
        return refused

    def obey(self, line: str, number: int | None = None) -> bool:
        """False if the line was refused."""
        line, self.answer_rows = line.strip(), 0
        terms = Terms(turn=self.position.game.turn)
        if picked := self.questions.picked(line):
            line, terms = picked, Terms(mark=self.position.mark)
        self._echo = self.label + line if self._in_view else ""
        try:
            self._obey(line, terms)
            return True
        except AfoError as error:
            self._refuse(error, line, number)
        except OSError as error:
            self._refuse(BadInput(system_error_text(error)), line, number)
        return False

    def would_enter(self, line: str) -> str | None:
        """What an answer to the choice or to the offer stands for, with any blanks that are left."""
        offer = self.questions.answered(line, self.position, self.scribe)
        return offer.line if offer else chosen(line, self.position)

    def in_full(self, line: str) -> str:
        return ";".join(map(self.scribe.with_moves_in_full, line.split(";")))

    def _obey(self, line: str, terms: Terms) -> None:
        questions, position = self.questions, self.position
        if questions.skips(line, position):
            self._echo = ""
            if ready := questions.ready(position):
                self._say(paint(self.page.wrap(ready, "Not entered: "), "dim"))
            questions.skip()
            return
        if line.startswith("#"):
            self._say()
            return
        questions.ask_instead(None, [])
        offer = questions.answered(line, position, self.scribe)
        if offer and offer.blank:
            questions.keep_asking(offer)
        elif entries := offer.line if offer else chosen(line, position):
            self._enter(entries, line, Terms(mark=position.mark), by_answer=True)
        elif not line:
            return
        elif words := commands.command_in(line, self.scribe):
            self._command(words)
        else:
            self._entry_or_question(line, terms)

    def _entry_or_question(self, line: str, terms: Terms) -> None:
        try:
            self._enter(self.in_full(line), line, terms)
        except AfoError as error:
            if not is_a_question(error) or ";" in line:
                raise
            self._command(["rule", "--", line])

    def _enter(self, entries: str, typed: str, terms: Terms, *, by_answer: bool = False) -> None:
        """`terms` hold a line to the position that its writer saw."""
        change = self.table.enter(entries, terms=terms if self._in_view else NO_TERMS)
        if self._in_view:
            self._echo += self._gloss(typed, change)
        self._stand_at(change.position)
        self.questions.follow(change, by_answer=by_answer)
        self._say(*entered_lines(change, self.page))
        if change.position.game.over:
            self.answer_rows = WHOLE_SCREEN

    def _gloss(self, typed: str, change: Change) -> str:
        """Beside the line: how it was read, and the short way if that is much shorter."""
        logged = "; ".join([step.entry for step in change.added])
        notes = [] if logged in (typed, f"{change.before.active} {typed}") else [f"→ {logged}"]
        if len(change.added) == 1 and not change.before.pending:
            short = self.scribe.short_way(logged)
            if len(short) + _WORTH_TEACHING <= len(typed) and not logged.endswith(short):
                notes.append(f"(short: {short})")
        gloss = "  ".join(notes)
        if cells_wide(f"{self._echo}  {gloss}") > self.page.width:
            return "\n" + paint(self.page.wrap(gloss, "  ", "    "), "dim")
        return paint(f"  {gloss}" if typed else gloss, "dim") if gloss else ""

    def _command(self, words: list[str]) -> None:
        self._say()
        name = words[0]
        if name == "quit" and not words[1:]:
            self.has_quit = True
        elif name == "help":
            forms = ["oops", *commands.FORMS]
            self._say(*hints.help_lines(self.position, self.scribe.short_way, forms, self.page))
            self.answer_rows = WHOLE_SCREEN
        elif self._run(words, self.page) is None:
            raise BadInput(f"the form is: {commands.FORMS[name]}")
        else:
            self.catch_up()
            self.answer_rows = _BRIEF_ROWS if name in commands.BRIEF else WHOLE_SCREEN

    def _refuse(self, error: AfoError, line: str, number: int | None) -> None:
        self.refusals.append(error)
        place = error.place
        # Only someone who has seen the numbers can pick one.
        readings = line_readings(error, line) if self._in_view and number is None else []
        self.questions.ask_instead(line_meant(error, line), readings)
        if number and not self._in_view and not (place and place.number):
            error.place = Place(place.text if place else line, number)
        self._say()
        message = error_text(error, self.page)
        if self._in_view:
            message = self.page.prose(message, "", "  ")
        lines = [paint(message, "red"), *reading_lines(error, self.page, numbered=bool(readings))]
        terminal.note(*lines)
        self.answer_rows += "\n".join(lines).count("\n") + 1

    def _say(self, *lines: str) -> None:
        if said := [self._echo, *lines] if self._echo else lines:
            terminal.say(*said)
            self.answer_rows += "\n".join(said).count("\n") + 1
        self._echo = ""
