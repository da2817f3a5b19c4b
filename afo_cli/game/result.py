"""What one game adds to a season: how each player fared, and each relic that turned up."""

from collections import Counter
from collections.abc import Iterable, Iterator

from afo_cli.game import compact_json
from afo_cli.game.file import GameFile
from afo_cli.game.relics import NICKNAMES
from afo_cli.game.state import Game
from afo_cli.game.stored import Json
from afo_cli.light_typing import Literal

Ending = Literal["win", "draw", "loss"]
# These are plain tuples, since a season has them by the ten thousand, and stores them as they are.
# A player's name, named commanders, ending, place, final blows, relics won and turns as Archenemy:
Finish = tuple[str, list[str], Ending, int, int, int, int]
# A relic, the times that it was kept, consumed and stolen, and its turns face up:
Career = tuple[str, int, int, int, int]
# When the game started, and those two lists, which are empty while it is unfinished:
Result = tuple[str, list[Finish], list[Career]]

# Each text is in the stored events that `_Story.follow` needs, as every format names them.
_TELLING = ('"award', '"cho', '"pile', '"archenemy')


class _Story:
    """The course of the relics and of the Archenemy, followed through a log."""

    def __init__(self) -> None:
        self.turned_up: dict[str, int] = {}  # the turn, for those that were dealt face down
        self.taken: dict[str, int] = {}  # the turn in which each was first won
        self.kept: list[str] = []
        self.consumed: list[str] = []
        self.stolen: list[str] = []
        # Each new Archenemy, their first turn as that, and the last turn of the one before them.
        self.reigns: list[tuple[str | None, int, int]] = []
        self._awards: dict[str, tuple[str, int]] = {}  # how and when, until the choice is made

    def follow(self, turn: int, events: Iterable[Json]) -> None:
        """Takes in the stored events of an entry that was made in this turn."""
        now = turn
        for event in events:
            match event["is"]:
                case "turn-began":
                    now = event["turn"]
                case "pile-shows" if event["how"] == "turns up":
                    self.turned_up[event["relic"]] = now
                case "awarded":
                    self._awards[event["relic"]] = event["via"], turn
                case "denied":
                    self._awards.pop(event["relic"], None)
                case "chose":
                    self._choose(event["relic"], event["kept"], turn)
                case "archenemy-changed":
                    self.reigns.append((event["player"], now, turn))

    def _choose(self, relic: str, kept: bool, turn: int) -> None:
        via, awarded = self._awards.pop(relic, ("kill", turn))
        self.taken.setdefault(relic, awarded)
        (self.kept if kept else self.consumed).append(relic)
        if via == "steal":
            self.stolen.append(relic)

    def turns_as_archenemy(self, name: str, last_turn: int) -> int:
        """Counts the turns, whoever's they were, in which the player was the Archenemy at some time."""
        ends = [end for _, _, end in self.reigns[1:]] + [last_turn]
        turns: set[int] = set()
        for (archenemy, start, _), end in zip(self.reigns, ends, strict=False):
            if archenemy == name:
                turns.update(range(start, end + 1))
        return len(turns)

    def career(self, relic: str, last_turn: int) -> Career:
        _, awarded = self._awards.get(relic, ("", last_turn))  # a game may end before the choice is made
        face_up = self.taken.get(relic, awarded) - self.turned_up.get(relic, 1) + 1
        return relic, self.kept.count(relic), self.consumed.count(relic), self.stolen.count(relic), face_up


def result_of(file: GameFile) -> Result:
    """Returns the game's result. It says nothing of a relic that stayed face down."""
    if kept := file.kept_result():
        started, finished, turned_up = kept
        return started, list(map(tuple, finished)), list(map(tuple, turned_up))
    game = file.game_after(file.last)
    if not game.over:
        return game.setup.started, [], []
    story = _Story()
    for turn, events in _telling_entries(file):
        story.follow(turn, events)
    blows = Counter([player.left.killer for player in game.players if player.left])
    finishes: list[Finish] = [
        (
            player.name,
            [commander.name for commander in player.commanders if commander.name != player.name],
            "loss" if player.place != 1 else "win" if game.winner else "draw",
            player.place or 1,
            blows[player.name],
            len(player.won),
            story.turns_as_archenemy(player.name, game.turn),
        )
        for player in game.players
    ]
    careers = [story.career(relic, game.turn) for relic in NICKNAMES if relic not in game.face_down]
    return game.setup.started, finishes, careers


def _telling_entries(file: GameFile) -> Iterator[tuple[int, Iterable[Json]]]:
    """Yields the turn and the events of each entry of the log that may bear on a relic or the Archenemy.

    SQLite picks them, since to read every entry takes several times as long.
    """
    for row in file.rows_containing(*_TELLING):
        if isinstance(saved := compact_json.read(row.outcome), dict):
            yield row.turn, saved["events"]
        else:
            yield row.turn, _events_between(file.game_after(file.row(row.parent)), file.game_after(row))


def _events_between(before: Game, after: Game) -> Iterator[Json]:
    """Yields the events that lead from one state to the next, for format 1, which stored only their words."""
    yield {"is": "turn-began", "turn": after.turn}
    for relic in set(before.face_down) - set(after.face_down):
        yield {"is": "pile-shows", "relic": relic, "how": "turns up"}
    was_due, due = _due(before), _due(after)
    for relic in due.keys() - was_due.keys():
        yield {"is": "awarded", "relic": relic, "via": due[relic]}
    for held in [held for player in after.players for held in player.held]:
        if held.age > before.choices_made:
            yield {"is": "chose", "relic": held.relic, "kept": held.kept}
    if not after.over:
        # After a choice, this finds no award left to take back.
        yield from ({"is": "denied", "relic": relic} for relic in was_due.keys() - due.keys())
        yield {"is": "archenemy-changed", "player": after.archenemy and after.archenemy.name}


def _due(game: Game) -> dict[str, str]:
    """Returns how each relic was won that waits for a choice."""
    return {relic: choice.via for choice in game.pending for relic in choice.relics}
