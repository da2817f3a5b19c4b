"""Lists the ways to settle a choice, and the thefts that each would cost."""

from typing import NamedTuple

from afo_cli.api.guide.dry_run import game_after
from afo_cli.api.table import Position
from afo_cli.game import goals
from afo_cli.game.entries import Entry
from afo_cli.game.state import Choice, Game


class ChoiceOption(NamedTuple):
    """An option is one way to settle a choice."""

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


class LostThefts(NamedTuple):
    """These are thefts that a player has earned, and would lose by a choice."""

    relics: tuple[str, ...]
    holder: str
    becomes_archenemy: bool  # or else the player draws level, and nobody is


def options_of(choice: Choice) -> list[ChoiceOption]:
    """Returns the ways to settle a choice. Their keys are `c` and `k`, or numbers among several relics."""
    ways = [(relic, kept) for relic in choice.relics for kept in (False, True)]
    keys = [str(number + 1) for number in range(len(ways))] if len(choice.relics) > 1 else ["c", "k"]
    return [ChoiceOption(key, choice.player, *way) for key, way in zip(keys, ways, strict=True)]


def options(position: Position) -> list[ChoiceOption]:
    """Returns the ways to settle the oldest choice, if one is pending."""
    return options_of(position.game.pending[0]) if position.game.pending else []


def _thefts_earned(game: Game, player: str) -> list[str]:
    return [prize.relic.id for thief, prize in goals.awards(game) if prize.holder and thief.name == player]


def thefts_lost(game: Game, option: ChoiceOption) -> LostThefts | None:
    """Returns the thefts that this option would end before they are awarded, if there are any."""
    if not (game.archenemy and (earned := _thefts_earned(game, option.player))):
        return None
    chosen = game_after(game, Entry(option.verb, player=option.player, name=option.relic))
    lost = tuple([relic for relic in earned if relic not in _thefts_earned(chosen, option.player)])
    return (
        LostThefts(lost, game.archenemy.name, chosen.archenemy is chosen.player(option.player))
        if lost
        else None
    )
