"""Reads lines, has them judged, and stores them: after the last entry, or in place of an earlier one."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from afo_cli.errors import AfoError, BadInput, Place, Refused
from afo_cli.game.entries import Together
from afo_cli.game.file import GameFile, Head, Made, Row, how_made
from afo_cli.game.grammar import Grammar
from afo_cli.game.history import Step, step_of
from afo_cli.game.known_cards import CardLookup
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.home import Home


class _Branch:
    """Entries stored after a row. They count only once the head moves to them."""

    def __init__(self, file: GameFile, row: Row, unseen: Iterable[str] = ()) -> None:
        self.file, self.row = file, row
        self.game = file.game_after(row)
        self.steps: list[Step] = []
        self._referee = Referee(self.game, {*unseen, *self.game.face_down})

    def add(self, together: Together, like: Made, *, speaker: str | None = None, heard: bool = False) -> None:
        """It takes its time, its timing and what was played from `like`."""
        made = like._replace(turn=self.game.turn, phase=self.game.phase)
        self.game.remember(made.played)
        written, outcome = self._referee.judge(together, speaker=speaker, attacks_move=made.attacks_move)
        self.row = self.file.append(self.row, made, written, outcome, self.game)
        self.steps.append(Step(self.row.number, made.turn, made.phase, written, outcome, heard))

    def add_again(self, row: Row, grammar: Grammar) -> None:
        together = grammar.read_together(row.entry)
        for entry in together:
            # It named a final blow. Said of someone still in, it would deal one.
            if entry.verb == "killed" and not self.game.player(entry.other).left:
                raise Refused(f"{entry.other} would still be in the game")
        self.add(together, how_made(row))

    def add_lines(self, reader: Reader, lines: list[Place], like: Made, speaker: str | None = None) -> None:
        for line in lines:
            with _about(line):
                reading = reader.read(line.text)
                made = like._replace(played=reading.played)
                for together in reading.entries:
                    self.add(together, made, speaker=speaker, heard=not reading.plain)


@contextmanager
def _about(place: Place) -> Iterator[None]:
    try:
        yield
    except AfoError as error:
        error.place = place
        raise


def record(
    home: Home, file: GameFile, lines: list[Place], speaker: str | None, cards: CardLookup
) -> list[Step]:
    branch = _Branch(file, file.last)
    if speaker is not None:
        speaker = branch.game.player(speaker).name
    reader = Reader(home, branch.game, speaker, cards)
    branch.add_lines(reader, lines, Made(branch.game.turn, branch.game.phase, int(time.time())), speaker)
    file.move_head(Head(branch.row.id, [], []))
    return branch.steps


def amend(
    home: Home, file: GameFile, number: int, lines: list[Place], cards: CardLookup
) -> tuple[list[Step], list[Step]]:
    """The steps from that entry on, as they were and as they now are. With no lines, the entry is dropped."""
    last = file.last
    if not 1 <= number <= last.number:
        raise BadInput(f"there is no entry {number}: the log has {last.number}")
    rows = []
    for row in file.backwards():
        if row.number < number:
            break
        rows.append(row)
    (amended, *later), now = reversed(rows), file.game_after(last)
    old = list(map(step_of, [amended, *later]))
    branch = _Branch(file, row, now.face_down)
    branch.add_lines(Reader(home, branch.game, cards=cards), lines, how_made(amended))
    mended, grammar = branch.row, Grammar(branch.game)
    for place, row in enumerate(later, 1):
        try:
            branch.add_again(row, grammar)
        except AfoError as error:
            from afo_cli.game.setting_right import Course, what_differs

            as_entered = Course(old[:place], file.game_after(amended), now)
            as_amended = Course(branch.steps, file.game_after(mended), file.game_after(branch.row))
            how, entries = what_differs(as_entered, as_amended, old[place:])
            refusal = Refused(". ".join([error.message, *how]), meant="; ".join(entries) or None)
            refusal.place = Place(row.entry, number=row.number)
            raise refusal from None
    file.move_head(Head(branch.row.id, [*file.head.amended, last.id], []))
    return old, branch.steps
