"""Obeys each line that is typed at the prompt. Each is a call of its own on the game's file."""

from collections.abc import Callable, Iterable

from afo_cli import terminal
from afo_cli.api.games import rematch
from afo_cli.api.guide.corrections import (
    Correction,
    ForgottenDeed,
    amendments,
    mending_in,
)
from afo_cli.api.guide.dry_run import try_line
from afo_cli.api.guide.reminders import without_repeats
from afo_cli.api.guide.stages import Stage, next_stage, readings_around
from afo_cli.api.guide.typing_aid import TypingAid, line_meant, line_readings
from afo_cli.api.season import stats_after
from afo_cli.api.table import NO_TERMS, Position, Table, Terms
from afo_cli.errors import AfoError, BadInput, IsAQuestion, Place, Refused, SeveralReadings
from afo_cli.play import commands
from afo_cli.play.echo import annotated_echo
from afo_cli.play.questions import Questions, chosen
from afo_cli.render import hints
from afo_cli.render.errors import error_text, reading_lines
from afo_cli.render.game import entered_lines
from afo_cli.render.page import Page, cut, paint
from afo_cli.render.season import stats_lines

# Runs one of afo's commands on a game, given its words. None if they do not fit it.
RunCommand = Callable[[list[str], Table, Page], int | None]
WHOLE_SCREEN = 1000  # rows
_BRIEF_ROWS = 5
_LONGEST_HELD = 12  # characters, in the label


class Session:
    def __init__(self, table: Table, run: RunCommand, *, table_in_view: bool) -> None:
        self.table, self._run, self._in_view = table, run, table_in_view
        self.questions = Questions()
        self.refusals: list[AfoError] = []
        self.answer_rows = 0  # that the last line's answer took on the screen
        self.has_quit = False
        self.was_refused = False  # the last line
        self._echo = ""  # the line as typed, until it has been shown
        self._sees_questions = table_in_view  # a script or a paste sees none
        self._held_at = 0  # the game's mark when the line that is held was typed
        self._before_the_pass = ""  # the reading of the last line by which the turn has not ended
        self._move_to(table.look())

    @property
    def page(self) -> Page:
        return terminal.page()._replace(at_prompt=True, table_in_view=self._in_view)

    @property
    def label(self) -> str:
        game = self.position.game
        waits = f" ({cut(self.questions.held, _LONGEST_HELD)} waits)" if self.questions.held else ""
        return paint("afo> " if game.over else f"{game.active}{waits}> ", "bold")

    def _move_to(self, position: Position) -> None:
        self.position, self.aid = position, TypingAid(self.table.home, position)

    def catch_up(self) -> Position | None:
        """Returns how the game stood, if it has changed. What was being asked may be settled by now."""
        before, now = self.position, self.table.look()
        if now.mark == before.mark:
            return None
        self._move_to(now)
        self.questions.forget()
        return before

    def obey_each(self, lines: Iterable[tuple[int, str]]) -> list[int]:
        """Obeys numbered lines, each by itself, and returns the numbers of those refused."""
        refused = []
        for number, line in lines:
            if not self.obey(line, number):
                refused.append(number)
            if self.has_quit:
                break
        return refused

    def obey(self, line: str, number: int | None = None) -> bool:
        """Obeys a line, and then any that was held for its answer. Returns False if one was refused."""
        line, self.answer_rows, self.was_refused = line.strip(), 0, False
        self._sees_questions = self._in_view and number is None
        if not self._sees_questions:
            self.drop_held()
        terms = Terms(turn=self.position.game.turn)
        if picked := self.questions.picked(line):
            line, terms = picked, Terms(mark=self.position.mark)
        self._echo = self.label + line if self._in_view else ""
        held = self.questions.held
        try:
            self._obey(line, terms)
            while self._may_go_on():
                line = self.questions.release()
                self._echo = paint(f"{self.position.game.active}> {line}", "dim")
                self._enter_in_stages(line, line, Terms(mark=self.position.mark))
        except AfoError as error:
            self._refuse(error, line, number)
            return False
        except OSError as error:
            self._refuse(BadInput(error_text(error, self.page)), line, number)
            return False
        if self.questions.held and not held:
            self._say(paint(self.page.prose(f"Then `{self.questions.held}`, unless you type `oops`."), "dim"))
        return True

    def _may_go_on(self) -> bool:
        """Tells whether a line is held with nothing left to wait for."""
        held = self.questions.held
        if not held or self.questions.is_asking(self.position):
            return False
        return not self.position.game.pending or bool(self.aid.read_back(held))

    def drop_held(self) -> None:
        """Gives up the line that is held, and says so."""
        if held := self.questions.release():
            self._say(paint(self.page.wrap(held, "Not entered: "), "dim"))

    def would_enter(self, line: str) -> str | None:
        """Returns what an answer to the choice or to the offer stands for, with any blanks that are left."""
        offer = self.questions.answered(line, self.position, self.aid)
        return offer.line if offer else chosen(line, self.position)

    def in_full(self, line: str) -> str:
        return ";".join(map(self.aid.with_moves_in_full, line.split(";")))

    def mending_in(self, line: str) -> Correction | ForgottenDeed | None:
        """Returns what the line mends, unless it can be read as an entry."""
        mending = mending_in(self.position, line)
        return None if mending and self.aid.can_read(line) else mending

    def _obey(self, line: str, terms: Terms) -> None:
        questions, position = self.questions, self.position
        if questions.skips(line, position):
            self._echo = ""
            if (ready := questions.ready(position)) and not position.game.over:
                self._say(paint(self.page.wrap(ready, "Not entered: "), "dim"))
            questions.skip(remember=self._sees_questions)
            return
        if line.startswith("#"):
            self._say()
            return
        questions.ask_instead(None, [])
        offer = questions.answered(line, position, self.aid)
        if offer and offer.blank:
            questions.keep_asking(offer)
        elif offer:
            self._enter(offer.line, line, Terms(mark=position.mark), by_answer=True)
        elif choice := chosen(line, position):
            self._enter_new_line(choice, line, Terms(mark=position.mark))
        elif line:
            self._obey_unasked(line, terms)

    def _obey_unasked(self, line: str, terms: Terms) -> None:
        """Obeys a line that answers no question."""
        mending = self.mending_in(line)
        if isinstance(mending, Correction):
            raise self._offer_amendments(mending)
        if mending:
            self._add_late(mending)
        elif words := commands.command_in(line, self.aid):
            self._command(words)
        else:
            try:
                self._enter_new_line(self.in_full(line), line, terms)
            except AfoError as error:
                if isinstance(error, IsAQuestion) and ";" not in line:
                    self._command(["rule", "--", line])
                else:
                    raise self.aid.refusal_of(line, error) if self._sees_questions else error from None

    def _offer_amendments(self, correction: Correction) -> AfoError:
        """Returns the refusal that offers each amendment that fits."""
        fitting = amendments(self.table, correction)
        lines = [f"amend {each.step.number} {each.entry}" for each in fitting]
        if len(lines) > 1:
            return SeveralReadings(lines)
        return BadInput(f"Entry {fitting[0].step.number} is `{fitting[0].step.entry}`", meant=lines[0])

    def _add_late(self, deed: ForgottenDeed) -> None:
        if deed.entries in ("", "-"):
            raise BadInput(f"the form is: {commands.FORMS['last']}")
        if deed.turn < 1:
            raise BadInput("there is no turn before the first")
        self._command(["event", f"--turn={deed.turn}", "--", deed.entries])

    def _enter_new_line(self, entries: str, typed: str, terms: Terms) -> None:
        """Enters a new line. If it makes a move, it takes the place of one that is held."""
        questions, position = self.questions, self.position
        home, held = self.table.home, questions.held
        if held and any(each.ends_a_phase for each in try_line(home, position, entries)):
            if questions.offer(position):
                questions.skip()
            again = self.aid.read_back(held)
            if entries.startswith(f"{held};") or (again and self.aid.read_back(entries) == again):
                questions.release()
            self.drop_held()
        elif held and entries == self._before_the_pass:
            self.drop_held()  # the turn goes on, or else each of its lines would be asked about
        elif held and (readings := readings_around(home, position, held, entries)):
            self._before_the_pass = readings[0]
            raise SeveralReadings(readings)
        if not questions.held:
            self._held_at, self._before_the_pass = position.mark, ""
        self._enter_in_stages(entries, typed, terms)

    def _enter_in_stages(self, entries: str, typed: str, terms: Terms) -> None:
        """Enters a line up to the first thing that must be asked, and holds the rest."""
        home, questions = self.table.home, self.questions
        stage = (
            next_stage(home, self.position, entries, questions.declined)
            if self._sees_questions
            else Stage(entries)
        )
        if stage.now:
            self._enter(stage.now, typed, terms)
        elif typed == entries and self._held_at != self.position.mark:
            self._echo = ""  # the line has been shown, and is still waiting
        self._say()
        if stage.later:
            questions.hold(stage.later, stage.question)

    def _enter(self, entries: str, typed: str, terms: Terms, *, by_answer: bool = False) -> None:
        """Enters a line whole. `terms` hold it to the position that its writer saw."""
        change = self.table.enter(entries, terms=terms if self._in_view else NO_TERMS)
        if self._in_view:
            self._echo = annotated_echo(self._echo, typed, change, self.aid, self.page)
        self._move_to(change.position)
        self.questions.follow(change, by_answer=by_answer, seen=self._sees_questions)
        self._say(*entered_lines(change._replace(added=without_repeats(self.table, change.added)), self.page))
        if change.position.game.over:
            self.drop_held()
            self.offer_rematch()

    def offer_rematch(self) -> None:
        """Shows the standings under a game that is over, and makes the rematch ready."""
        self.answer_rows = WHOLE_SCREEN
        if self._in_view:
            self._say("", *stats_lines(stats_after(self.table), self.page, "player"))
        if self._sees_questions:
            self.questions.ask_instead("rematch", [])

    def _rematch(self) -> None:
        if not self.position.game.over:
            raise Refused("this game is not over")
        self.table, self.questions = rematch(self.table.home, self.table), Questions()
        self._move_to(self.table.look())
        self._say(f"A new game, with a new deal: {self.position.game.active} starts.")

    def _command(self, words: list[str]) -> None:
        self._say()
        name = words[0]
        if words == ["undo"] and self.questions.held and self._held_at == self.position.mark:
            self.drop_held()  # nothing of it has been entered, so there is no more to take back
        elif words == ["quit"]:
            self.has_quit = True
        elif words == ["rematch"]:
            self._rematch()
        elif name == "rematch":
            raise BadInput(
                "`rematch` keeps the decks. To change one, `quit` and run `afo new --house FILE NAME=DECK …`"
            )
        elif name == "help":
            forms = ["oops", *commands.FORMS]
            self._say(*hints.help_lines(self.position, self.aid.short_way, forms, self.page))
            self.answer_rows = WHOLE_SCREEN
        elif name in ("quit", "last") or self._run(words, self.table, self.page) is None:
            raise BadInput(f"the form is: {commands.FORMS['last' if name == 'event' else name]}")
        else:
            if self.catch_up():
                self.drop_held()
            self.answer_rows = _BRIEF_ROWS if name in commands.BRIEF else WHOLE_SCREEN

    def _refuse(self, error: AfoError, line: str, number: int | None) -> None:
        self.refusals.append(error)
        self.was_refused = True
        place = error.place
        # Only someone who has seen the numbers can pick one.
        readings = line_readings(error, line) if self._sees_questions else []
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
