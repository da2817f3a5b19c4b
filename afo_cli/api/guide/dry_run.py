"""Tries entries on a copy of a game, to see what they would bring about."""

from contextlib import suppress
from typing import NamedTuple

from afo_cli.api.table import Position, card_lookup
from afo_cli.errors import AfoError
from afo_cli.game.deeds import note_unknown_count
from afo_cli.game.entries import MOVES, Entry, Together
from afo_cli.game.events import Event
from afo_cli.game.grammar import split_entries
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.game.state import Game
from afo_cli.game.stored import copy_of
from afo_cli.home import Home


class TriedEntry(NamedTuple):
    """A tried entry is one line of the log, as it would be judged."""

    part: int  # which part of the typed line it comes from; `;` divides the parts
    typed: str  # the text of that part
    starts_its_part: bool
    together: Together
    written: str
    before: Game
    outcome: list[Event]

    @property
    def ends_a_phase(self) -> bool:
        return any(event.kind in ("turn", "phase") for event in self.outcome)

    @property
    def is_a_move(self) -> bool:
        """Tells whether it does nothing but move. An attack or a choice may end a phase too."""
        return self.together[0].verb in MOVES


def game_after(game: Game, *together: Entry) -> Game:
    """Returns the game as these entries would leave it, with their outcome as its `events`.

    A `go` that waits for a choice is not finished.
    """
    tried = copy_of(game)
    tried.going = False
    Referee(tried, game.face_down).judge(together)
    return tried


def without_choices(position: Position) -> Position:
    """Returns the position as if no choice were pending, so that a held move can be tried."""
    game = copy_of(position.game)
    game.pending = []
    return position._replace(game=game)


def try_line(home: Home, position: Position, line: str, speaker: str | None = None) -> list[TriedEntry]:
    """Returns the line's entries, or none if it would be refused."""
    game, tried = copy_of(position.game), []
    reader, referee = Reader(home, game, speaker, card_lookup(home)), Referee(game, game.face_down)
    with suppress(AfoError):
        for part, (_, typed) in enumerate(split_entries(line)):
            reading = reader.read(typed)
            game.remember(reading.played)
            for place, together in enumerate(reading.entries):
                before = copy_of(game)
                written, outcome = referee.judge(together)
                for name in reading.uncounted:
                    note_unknown_count(game, game.player(name), "creatures")
                tried.append(TriedEntry(part, typed, place == 0, together, written, before, outcome))
        return tried
    return []


def written_out(home: Home, position: Position, line: str, speaker: str | None = None) -> list[str]:
    """Returns the line's entries as the log would have them, or none if it would be refused."""
    return [each.written for each in try_line(home, position, line, speaker)]
