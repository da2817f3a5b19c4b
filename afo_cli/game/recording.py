"""Reads lines, has them judged, and stores them: after the last entry, or among the earlier ones."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from afo_cli.errors import AfoError, BadInput, Place, Refused
from afo_cli.game.deeds import note_unknown_count
from afo_cli.game.entries import MOVES, Together
from afo_cli.game.file import Circumstances, GameFile, Head, Row, circumstances_of
from afo_cli.game.grammar import Grammar
from afo_cli.game.heard import Heard
from afo_cli.game.history import Revision, Step, from_end_of_turn, step_of
from afo_cli.game.known_cards import CardLookup
from afo_cli.game.reading import ParsedLine, Reader
from afo_cli.game.referee import Referee
from afo_cli.game.state import Game
from afo_cli.home import Home


class _Branch:
    """A branch stores entries after a row. They count only once the head moves to them."""

    def __init__(self, file: GameFile, row: Row, unseen: Iterable[str] = ()) -> None:
        self.file, self.row = file, row
        self.game = file.game_after(row)
        self.steps: list[Step] = []
        self._referee = Referee(self.game, {*unseen, *self.game.face_down})

    def add_line(self, parsed: ParsedLine, like: Circumstances) -> None:
        """Adds a line's entries, with the time and the timing of `like`."""
        for place, together in enumerate(parsed.entries, 1):
            uncounted = parsed.uncounted if place == len(parsed.entries) else ()
            self._add(together, like._replace(played=parsed.played), not parsed.plain, uncounted)

    def add_again(self, row: Row, grammar: Grammar) -> None:
        """Judges a stored entry anew, and adds it."""
        together = grammar.read_together(row.entry)
        for entry in together:
            # It named a final blow. Said of someone still in, it would deal one.
            if entry.verb == "killed" and not self.game.player(entry.other).left:
                raise Refused(f"{entry.other} would still be in the game")
        self._add(together, circumstances_of(row))

    def _add(
        self, together: Together, like: Circumstances, heard: bool = False, uncounted: Iterable[str] = ()
    ) -> None:
        game = self.game
        made = like._replace(turn=game.turn, phase=game.phase)
        game.remember(made.played)
        written, outcome = self._referee.judge(together, attacks_move=made.attacks_move)
        for name in uncounted:
            note_unknown_count(game, game.player(name), "creatures")
        self.row = self.file.append(self.row, made, written, outcome, game)
        self.steps.append(Step(self.row.number, made.turn, made.phase, written, outcome, heard))
        game.events = []  # the step has them now


@contextmanager
def _about(place: Place) -> Iterator[None]:
    """Notes in any error of the block which entry it is about."""
    try:
        yield
    except AfoError as error:
        error.place = place
        raise


def _picked(offered: Sequence[Heard], texts: list[str]) -> dict[int, Heard]:
    """Returns the longest offered reading that the texts hold, under the place of its last line."""
    for heard in sorted(offered, key=lambda heard: len(heard.lines), reverse=True):
        for end in range(len(heard.lines), len(texts) + 1):
            if tuple(texts[end - len(heard.lines) : end]) == heard.lines:
                return {end - 1: heard}
    return {}


class Recorder:
    """A recorder adds lines to one game's file. "I" means `speaker`, or else the active player."""

    def __init__(
        self,
        home: Home,
        file: GameFile,
        cards: CardLookup,
        speaker: str | None = None,
        offered: Sequence[Heard] = (),
    ) -> None:
        self._home, self._file, self._cards, self._speaker = home, file, cards, speaker
        self._offered = offered  # the readings of the last question, of which the lines may hold one

    def record(self, lines: list[Place], turn: int | None = None) -> Revision:
        """Adds the lines after the last entry, or at the end of a turn that is over."""
        file = self._file
        branch = _Branch(file, file.last)
        now = branch.game
        if later := from_end_of_turn(file, turn, now):
            branch = _Branch(file, file.row(later[0].parent), now.face_down)
            self._add_lines(branch, lines, circumstances_of(later[0]), may_move=False)
            return self._replay(branch, [], later, now)
        self._add_lines(branch, lines, Circumstances(now.turn, now.phase, int(time.time())))
        file.move_head(Head(branch.row.id, [], []))
        return Revision([], branch.steps, branch.game)

    def amend(self, number: int, lines: list[Place]) -> Revision:
        """Puts the lines in place of an entry, or with no lines drops it."""
        file, last = self._file, self._file.last
        if not 1 <= number <= last.number:
            raise BadInput(f"there is no entry {number}: the log has {last.number}")
        amended, *later = reversed(list(takewhile(lambda row: row.number >= number, file.backwards())))
        now = file.game_after(last)
        branch = _Branch(file, file.row(amended.parent), now.face_down)
        self._add_lines(branch, lines, circumstances_of(amended))
        return self._replay(branch, [amended], later, now)

    def _add_lines(
        self, branch: _Branch, lines: list[Place], like: Circumstances, *, may_move: bool = True
    ) -> None:
        speaker = None if self._speaker is None else branch.game.player(self._speaker).name
        reader = Reader(self._home, branch.game, speaker, self._cards)
        picked = _picked(self._offered, [line.text for line in lines])
        for place, line in enumerate(lines):
            with _about(line):
                parsed = reader.read(line.text)
                if heard := picked.get(place):
                    parsed = parsed._replace(played=heard.played, uncounted=heard.uncounted)
                if not may_move and any(together[0].verb in MOVES for together in parsed.entries):
                    raise Refused(f"turn {branch.game.turn} is over: a deed can be added to it, but no move")
                branch.add_line(parsed, like)

    def _replay(self, branch: _Branch, replaced: list[Row], later: list[Row], now: Game) -> Revision:
        """Judges the later entries again on the branch, and makes it the game."""
        file, old = self._file, list(map(step_of, [*replaced, *later]))
        mended, grammar = branch.row, Grammar(branch.game)
        for place, row in enumerate(later, len(replaced)):
            try:
                branch.add_again(row, grammar)
            except AfoError as error:
                from afo_cli.game.award_changes import Course, refusal

                as_entered = Course(old[:place], file.game_after(file.row(later[0].parent)), now)
                as_amended = Course(branch.steps, file.game_after(mended), file.game_after(branch.row))
                with _about(Place(row.entry, number=row.number)):
                    raise refusal(error.message, as_entered, as_amended, old[place:]) from None
        file.move_head(Head(branch.row.id, [*file.head.amended, file.head.row], []))
        return Revision(old, branch.steps, branch.game)
