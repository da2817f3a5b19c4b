"""Works out what one game adds to a season: how each player fared, and each relic that turned up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from afo_cli.game import compact_json
from afo_cli.game.boons import take_back
from afo_cli.game.file import GameFile, Row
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
_TELLING = ('"award', '"cho', '"pile', '"archenemy', '"dropped', '"denied', '"lost')


class _Story:
    """Follows the relics and the Archenemy through a log."""

    def __init__(self, start: Game) -> None:
        self.won: set[tuple[str, str]] = set()  # each a player and a relic
        self.kept: list[str] = []
        self.consumed: list[str] = []
        self.stolen: list[str] = []
        # Each new Archenemy, their first turn as that, and the last turn of the one before them.
        self.reigns: list[tuple[str | None, int, int]] = []
        self._awards: dict[str, str] = {}  # how each was last awarded, until the choice is made
        # The relic that each pile shows, and since which turn.
        self._tops = {number: (pile[-1], 1) for number, pile in enumerate(start.piles, 1)}
        self._face_up: dict[str, set[int]] = defaultdict(set)  # the turns, until each was first won

    def follow(self, turn: int, events: Iterable[Json]) -> None:
        """Takes in the stored events of an entry that was made in this turn."""
        now = turn
        for event in events:
            match event["is"]:
                case "turn-began":
                    now = event["turn"]
                case "pile-shows" | "denied":
                    self._awards.pop(event["relic"], None)
                    self._show(event.get("pile"), event["relic"], turn, now)
                case "awarded":
                    self._awards[event["relic"]] = event["via"]
                    pile = next((pile for pile, top in self._tops.items() if top[0] == event["relic"]), None)
                    self._show(pile, None, turn, now)
                case "chose":
                    self._choose(event["player"], event["relic"], event["kept"])
                case "archenemy-changed":
                    self.reigns.append((event["player"], now, turn))

    def _show(self, pile: int | None, relic: str | None, turn: int, now: int) -> None:
        """Ends the time of what the pile showed in `turn`, and begins that of the relic, if any, `now`."""
        if pile in self._tops:
            top, since = self._tops.pop(pile)
            if top not in self.kept + self.consumed:
                self._face_up[top].update(range(since, max(since, turn) + 1))
        if pile and relic:
            self._tops[pile] = relic, now

    def _choose(self, player: str, relic: str, kept: bool) -> None:
        via = self._awards.pop(relic, "kill")
        if via == "give" and (player, relic) in self.won:
            return  # it is back with a player who had won it
        self.won.add((player, relic))
        (self.kept if kept else self.consumed).append(relic)
        if via == "steal":
            self.stolen.append(relic)

    def end(self, last_turn: int) -> None:
        for pile in list(self._tops):
            self._show(pile, None, last_turn, last_turn)

    def relics_won(self, name: str) -> int:
        return sum([winner == name for winner, _ in self.won])

    def turns_as_archenemy(self, name: str, last_turn: int) -> int:
        """Counts the turns, whoever's they were, in which the player was the Archenemy at some time."""
        ends = [end for _, _, end in self.reigns[1:]] + [last_turn]
        turns: set[int] = set()
        for (archenemy, start, _), end in zip(self.reigns, ends, strict=False):
            if archenemy == name:
                turns.update(range(start, end + 1))
        return len(turns)

    def career(self, relic: str) -> Career:
        face_up = len(self._face_up[relic])
        return relic, self.kept.count(relic), self.consumed.count(relic), self.stolen.count(relic), face_up


def result_of(file: GameFile) -> Result:
    """Returns the game's result. It says nothing of a relic that stayed face down."""
    if kept := file.kept_result():
        started, finished, turned_up = kept
        return started, list(map(tuple, finished)), list(map(tuple, turned_up))
    game = file.game_after(file.last)
    if not game.over:
        return game.setup.started, [], []
    story = _Story(file.game_after(file.row(0)))
    for turn, events in _telling_entries(file):
        story.follow(turn, events)
    story.end(game.turn)
    blows = Counter([player.left.killer for player in game.players if player.left])
    finishes: list[Finish] = [
        (
            player.name,
            [commander.name for commander in player.commanders if commander.name != player.name],
            "loss" if player.place != 1 else "win" if game.winner else "draw",
            player.place or 1,
            blows[player.name],
            story.relics_won(player.name),
            story.turns_as_archenemy(player.name, game.turn),
        )
        for player in game.players
    ]
    careers = [story.career(relic) for relic in NICKNAMES if relic not in game.face_down]
    return game.setup.started, finishes, careers


def _telling_entries(file: GameFile) -> Iterator[tuple[int, Iterable[Json]]]:
    """Yields the turn and the events of each entry of the log that may bear on a relic or the Archenemy.

    SQLite picks them, since to read every entry takes several times as long.
    """
    rows = file.rows_containing(*_TELLING)
    taken_back = {age for row in rows if row.entry.startswith("give ") for age in _wins_undone(file, row)}
    for row in rows:
        if not taken_back and isinstance(saved := compact_json.read(row.outcome), dict):
            yield row.turn, saved["events"]
        else:
            games = [_without(taken_back, file.game_after(each)) for each in (file.row(row.parent), row)]
            yield row.turn, _events_between(*games)


def _wins_undone(file: GameFile, give: Row) -> list[int]:
    """Returns the age of the holding that a `give` ended, if it ended one."""
    before, relic = file.game_after(file.row(give.parent)), give.entry.split()[1]
    return [held.age for player in before.players for held in player.held if held.relic == relic]


def _without(ages: set[int], game: Game) -> Game:
    """Returns the game as if the holdings of these ages had never been won."""
    for player in game.players:
        for held in [held for held in player.held if held.age in ages]:
            take_back(game, player, held.relic)
    return game


def _events_between(before: Game, after: Game) -> Iterator[Json]:
    """Yields the events that lead from one state to the next, where the stored ones are words, or undone."""
    yield {"is": "turn-began", "turn": after.turn}
    for number, (was, pile) in enumerate(zip(before.piles, after.piles, strict=True), 1):
        if before.top(was) != after.top(pile):
            yield {"is": "pile-shows", "pile": number, "relic": after.top(pile)}
    was_due, due = _due(before), _due(after)
    for relic in due.keys() - was_due.keys():
        yield {"is": "awarded", "relic": relic, "via": due[relic]}
    for name, held in [(player.name, held) for player in after.players for held in player.held]:
        if held.age > before.choices_made:
            yield {"is": "chose", "player": name, "relic": held.relic, "kept": held.kept}
    if not after.over:
        # After a choice, this finds no award left to take back.
        yield from ({"is": "denied", "relic": relic} for relic in was_due.keys() - due.keys())
        yield {"is": "archenemy-changed", "player": after.archenemy and after.archenemy.name}


def _due(game: Game) -> dict[str, str]:
    """Returns how each relic was won that waits for a choice."""
    return {relic: choice.via for choice in game.pending for relic in choice.relics}
