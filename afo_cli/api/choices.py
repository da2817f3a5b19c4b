"""The ways to settle a choice, and what each of them costs."""

from typing import NamedTuple

from afo_cli.api.rehearsal import after
from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.entries import Entry
from afo_cli.game.state import Game


class Option(NamedTuple):
    """One way to settle a choice, with the key that picks it."""

    key: str
    player: str
    relic: str
    kept: bool

    @property
    def verb(self) -> str:
        return "keeps" if self.kept else "consumes"

    @property
    def entry(self) -> str:
        return f"{self.player} {self.verb} {self.relic}"


class Cost(NamedTuple):
    """Thefts that a player has earned, and would lose by a choice."""

    relics: tuple[str, ...]
    holder: str
    becomes_archenemy: bool  # or else the player draws level, and nobody is


def options(position: Position) -> list[Option]:
    """Returns the ways to settle the oldest choice: `c` and `k`, or numbers for a claim among several."""
    if not position.game.pending:
        return []
    player, relics = position.game.pending[0].player, position.game.pending[0].relics
    ways = [(relic, kept) for relic in relics for kept in (False, True)]
    keys = [str(number + 1) for number in range(len(ways))] if len(relics) > 1 else ["c", "k"]
    return [Option(key, player, *way) for key, way in zip(keys, ways, strict=True)]


def _thefts_earned(game: Game, player: str) -> list[str]:
    return [prize.relic.id for thief, prize in goals.awards(game) if prize.holder and thief.name == player]


def cost_of(game: Game, option: Option) -> Cost | None:
    """Returns the thefts that this option would end before they are awarded, if there are any."""
    if not (game.archenemy and (earned := _thefts_earned(game, option.player))):
        return None
    chosen = after(game, Entry(option.verb, player=option.player, name=option.relic))
    lost = tuple([relic for relic in earned if relic not in _thefts_earned(chosen, option.player)])
    return Cost(lost, game.archenemy.name, chosen.archenemy is chosen.player(option.player)) if lost else None
