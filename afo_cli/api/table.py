"""Opens a game, shows how it stands, and changes its log."""

import os
from collections.abc import Callable

from afo_cli.errors import BadInput, Place, Refused, blaming
from afo_cli.game import history, saved_games
from afo_cli.game.file import GameFile, open_file
from afo_cli.game.heard import Heard, PartlyHeard, SeveralHeard
from afo_cli.game.history import Step as Step
from afo_cli.game.history import TurnTime
from afo_cli.game.known_cards import CardLookup, KnownCard
from afo_cli.game.state import Game, Setup
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.user_files import Pasted, read_text


class Position(Record):
    """A position is a game as it stands. Changing `game` changes nothing on disk."""

    path: str
    game: Game
    entries: int
    mark: int  # differs for any two logs of one game
    lives: list[list[int]]  # once it is over: everyone's life at the start, and after each turn


class Change(Record):
    """A change says what a call did to the log. An amendment removes and adds all later entries too."""

    position: Position
    before: Game
    removed: list[Step]
    added: list[Step]

    @property
    def entered(self) -> list[Step]:
        """Returns the steps that `enter` made, without the later ones that it replayed."""
        return self.added[: len(self.added) - len(self.removed)]

    @property
    def in_its_place(self) -> list[Step]:
        """Returns the steps that `amend` put in the place of an entry, without those that it replayed."""
        return self.added[: len(self.added) - len(self.removed) + 1]

    @property
    def awards_changed(self) -> list[str]:
        """Returns a sentence for each award that a replay made or took away."""
        from afo_cli.game.award_changes import awards_that_differ

        return awards_that_differ(self.removed, self.added, self.before) if self.removed else []


class Transcript(Record):
    """A transcript has some of a game's entries, and what is needed to word them."""

    steps: list[Step]
    first_player: str
    setup: Setup


class Terms(Record):
    """Terms protect a caller that may be out of date, or may ask twice."""

    receipt: str | None = None  # a call whose receipt was obeyed before changes nothing
    mark: int | None = None  # refused unless the game still has this mark
    turn: int | None = None  # refused unless it is still this turn


class Stale(Refused):
    """The game has moved on since the caller last saw it."""


NO_TERMS = Terms()


def position_of(file: GameFile, game: Game | None = None, *, with_lives: bool = True) -> Position:
    """Returns how the file stands. A caller that has the game as it stands spares it from being read."""
    last = file.last
    game = game or file.game_after(last)
    lives = history.lives(file) if game.over and with_lives else []
    return Position(file.path, game, last.number, last.id, lives)


def _lines(entries: str | Pasted) -> list[Place]:
    from afo_cli.game.grammar import split_entries

    if isinstance(entries, str):
        return [Place(text, index=index) for index, (_, text) in enumerate(split_entries(entries))]
    with blaming(entries.name):
        found = split_entries(read_text(entries))
    return [Place(text, line, index=index) for index, (line, text) in enumerate(found)]


def card_lookup(home: Home) -> CardLookup:
    def look_up(names: list[str]) -> list[KnownCard | None]:
        from afo_cli.api.table_cards import known_cards

        return known_cards(home, names)

    return look_up


class Table:
    """A table is a game's file. Each call is one transaction, so any number of programs may share a game."""

    def __init__(self, home: Home, path: str | os.PathLike[str]) -> None:
        self.home = home
        self.path = os.fspath(path)
        self._offered: list[Heard] = []  # the readings of the last unclear line, until an entry is made
        self._keeps = True

    def on_trial(self) -> "Table":
        """Returns the table as one whose calls answer as ever, and change nothing."""
        trial = Table(self.home, self.path)
        trial._keeps = False
        return trial

    def has_obeyed(self, receipt: str) -> bool:
        with open_file(self.path, write=True, keep=False) as file:
            return not file.take_receipt(receipt)

    def step(self, number: int) -> Step | None:
        """Returns the entry with that number, if the log has one."""
        with open_file(self.path) as file:
            return next((history.step_of(row) for row in file.backwards() if row.number == number > 0), None)

    def player_of(self, turn: int) -> str:
        """Returns whose turn that was."""
        with open_file(self.path) as file:
            later = history.from_end_of_turn(file, turn, file.game_after(file.last))
            return file.game_after(file.row(later[0].parent) if later else file.last).active

    def look(self) -> Position:
        with open_file(self.path) as file:
            return position_of(file)

    def log(self, first_turn: int = 1, last_turn: int | None = None) -> list[Step]:
        with open_file(self.path) as file:
            return history.steps(file, first_turn, last_turn)

    def read_log(self, turns: tuple[int, int | None] | None) -> Transcript:
        """Returns the log from a first turn to a last one, or with None that of the last round."""
        with open_file(self.path) as file:
            now = file.game_after(file.last)
            first, last = turns or (max(now.turn - len(now.living), 1), None)
            first_player = file.game_after(file.row(0)).active
            return Transcript(history.steps(file, first, last), first_player, file.setup)

    def clock(self) -> list[TurnTime]:
        with open_file(self.path) as file:
            return history.turn_times(file)

    def next_words(self, typed: str, turn: int | None = None) -> list[str]:
        """Returns what may follow these whole words in an entry, made now or at the end of `turn`."""
        from afo_cli.game.next_words import next_words

        with open_file(self.path) as file:
            now = file.game_after(file.last)
            if later := history.from_end_of_turn(file, turn, now):
                then = file.game_after(file.row(later[0].parent))
                return next_words(then, typed, may_move=False)
            return next_words(now, typed)

    def enter(
        self,
        entries: str | Pasted,
        *,
        speaker: str | None = None,
        turn: int | None = None,
        terms: Terms = NO_TERMS,
    ) -> Change:
        """Records all of the entries, or none. "I" and no subject mean `speaker`, or else the active player.

        Given a `turn` that is over, it adds them at its end and replays the rest, as `amend` does.
        """
        from afo_cli.game.recording import Recorder

        lines, cards = _lines(entries), card_lookup(self.home)
        try:
            change = self._change(
                terms,
                lambda file: Recorder(self.home, file, cards, speaker, self._offered).record(lines, turn),
            )
        except (SeveralHeard, PartlyHeard) as question:
            self._offered = question.heard
            raise
        self._offered = []
        return change

    def awards_changed_by(self, entries: str | Pasted, *, turn: int, speaker: str | None = None) -> list[str]:
        """Returns a sentence for each award that would differ if `enter` added the entries to that turn.

        It changes nothing. If `enter` would fail for another reason, it raises the same error.
        """
        from afo_cli.game.award_changes import AwardsDiffer

        try:
            return self.on_trial().enter(entries, speaker=speaker, turn=turn).awards_changed
        except AwardsDiffer as refusal:
            return refusal.awards

    def amend(
        self,
        number: int,
        entries: str | Pasted | None,
        *,
        speaker: str | None = None,
        terms: Terms = NO_TERMS,
    ) -> Change:
        """Replaces an entry, or with None drops it, and replays the rest."""
        from afo_cli.game.recording import Recorder

        lines, cards = [] if entries is None else _lines(entries), card_lookup(self.home)
        return self._change(
            terms, lambda file: Recorder(self.home, file, cards, speaker).amend(number, lines)
        )

    def undo(self, count: int = 1, *, terms: Terms = NO_TERMS) -> Change:
        return self._change(terms, lambda file: history.undo(file, count))

    def redo(self, *, terms: Terms = NO_TERMS) -> Change:
        return self._change(terms, history.redo)

    def _change(self, terms: Terms, act: Callable[[GameFile], history.Revision]) -> Change:
        with open_file(self.path, write=True, keep=self._keeps) as file:
            last = file.last
            before = file.game_after(last)
            if terms.receipt is not None and not file.take_receipt(terms.receipt):
                return Change(position_of(file), before, [], [])
            if terms.mark not in (None, last.id) or terms.turn not in (None, before.turn):
                raise Stale("the game has moved on, so nothing was changed")
            removed, added, game = act(file)
            position = position_of(file, game)
            if position.game.over and self._keeps:
                from afo_cli.game.result import result_of

                file.keep_result(result_of(file))
            return Change(position, before, removed, added)


def is_unfinished(path: str) -> bool:
    """Tells whether the file can be read, and holds a game that is not over."""
    try:
        with open_file(path) as file:
            return not file.game_after(file.last).over
    except BadInput:
        return False


def newer_game(home: Home) -> str | None:
    """Returns an unfinished game that was started in a file of its own, after the current game."""
    return next(filter(is_unfinished, reversed(saved_games.bookmark(home).elsewhere)), None)


def open_game(home: Home, path: str | os.PathLike[str] | None = None, *, to_change: bool = False) -> Table:
    """Opens a game, by default the current one. While a newer one may be meant, `to_change` is refused."""
    if path is not None:
        return Table(home, path)
    current, newer = saved_games.current_game(home), newer_game(home)
    if current is None and newer:
        raise BadInput("no game is current", way_out="resume-it", about=newer)
    if current is None:
        raise BadInput("no game yet", way_out="new-game")
    if not os.path.exists(current):
        raise BadInput(f"{current} was the current game, and is gone", way_out="resume-another")
    if newer:
        both = f"{current} is the current game, but {newer} was started later and is unfinished"
        if to_change:
            raise BadInput(both, way_out="pick-a-game")
        home.watcher.note(f"afo: {both}.")
    return Table(home, current)


def game_to_mend(home: Home, path: str | None) -> Table:
    """Returns the game that an undo, a redo or an amendment is meant for, which may well be over.

    That is the named game, or else the current one, unless a later game was played after it.
    """
    table = open_game(home, path, to_change=True)
    if path is None:
        for later in filter(os.path.isfile, reversed(saved_games.bookmark(home).elsewhere)):
            if os.path.getmtime(later) > os.path.getmtime(table.path):
                both = f"{table.path} is the current game, but {later} was played after it"
                raise BadInput(both, way_out="pick-a-game")
    return table
