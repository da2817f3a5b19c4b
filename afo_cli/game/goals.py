"""Judges whether a player meets a goal, and how near they are to it."""

from afo_cli.game.events import Evidence, Figure
from afo_cli.game.measures import measure
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Game, Player

TESTS = ("at_least", "at_most", "lead_each", "lead_some", "trail_each")
CEILINGS = ("at_most", "trail_each")


# These two are plain classes: a NamedTuple is slow to define, and a Record is slow to make by the thousand.
class Progress:
    """Progress is how one player stands with one condition, if every unknown count is in their favour."""

    def __init__(
        self, condition: Condition, have: int | None, need: int | None, short: int, unknown: list[str]
    ) -> None:
        self.condition, self.have, self.need, self.short = condition, have, need, short
        self.unknown = unknown  # whose counts could still spoil it


class Prize:
    """A prize is a relic that can be won: one that is face up on a pile, or an emblem of the Archenemy."""

    def __init__(self, relic: Relic, pile: int, holder: Player | None, rivals: list[Player]) -> None:
        self.relic, self.holder = relic, holder
        self.pile = pile  # from 1, or 0 for an emblem of the Archenemy
        self.rivals = rivals  # who may win it, in turn order


def is_comparison(condition: Condition) -> bool:
    return not condition.test.startswith("at_")


def _to_beat(
    game: Game, player: Player, condition: Condition, have: int | None
) -> tuple[int | None, list[str]]:
    """Returns the number that a comparison asks of the player, and the opponents who could spoil it."""
    others = {other.name: measure(game, other, condition.measure) for other in game.opponents(player)}
    known = [value for value in others.values() if value is not None]
    unknown = [name for name, value in others.items() if value is None]
    if condition.test == "lead_each":
        return max(known, default=0) + condition.amount, unknown
    if condition.test == "trail_each":
        return (min(known) - condition.amount if known else None), unknown
    need = min(known, default=0) + condition.amount
    if known and have is not None and have >= need:  # to lead one opponent is enough
        return need, []
    return (condition.amount if unknown else need), unknown


def _progress_on(game: Game, player: Player, condition: Condition) -> Progress:
    have = measure(game, player, condition.measure)
    if is_comparison(condition):
        need, unknown = _to_beat(game, player, condition, have)
    else:
        need, unknown = condition.amount, []
    if have is None:
        unknown = [player.name, *unknown]
    short = 0
    if have is not None and need is not None:
        short = max(have - need if condition.test in CEILINGS else need - have, 0)
    return Progress(condition, have, need, short, unknown)


def progress(game: Game, player: Player, relic: Relic) -> list[Progress]:
    return [_progress_on(game, player, condition) for condition in relic.when]


def counts_needed(game: Game, player: Player, relic: Relic) -> list[Progress] | None:
    """Returns the conditions that hang on unknown counts: [] if the goal is met, and None if it is not."""
    undecided = []
    for condition in relic.when:
        part = _progress_on(game, player, condition)
        if part.short:
            return None
        if part.unknown:
            undecided.append(part)
    return undecided if relic.when else None


def meets(game: Game, player: Player, relic: Relic) -> bool:
    return relic.id in player.completed or counts_needed(game, player, relic) == []


def is_spent(player: Player, relic: Relic) -> bool:
    """Tells whether the deed was counted at an earlier check. The table's word overrides that."""
    return relic.id in player.spent and relic.id not in player.completed


def in_play(game: Game) -> list[Prize]:
    """Returns the relics that can be won now, in the order in which they are awarded."""
    if game.over:
        return []
    relics, order = game.setup.relics, game.turn_order()
    tops = enumerate(map(game.top, game.piles), 1)
    prizes = [Prize(relics[top], number, None, order) for number, top in tops if top]
    if archenemy := game.archenemy:
        thieves = [player for player in order if player is not archenemy]
        prizes += [Prize(relics[emblem], 0, archenemy, thieves) for emblem in archenemy.emblems]
    return prizes


def needed(game: Game, player: Player | None = None) -> set[str]:
    """Returns the measures that the relics in play ask about, of anyone or of one player.

    The Archenemy cannot win their own emblems, but a thief's numbers may be measured against theirs.
    """
    return {
        condition.measure
        for prize in in_play(game)
        for condition in prize.relic.when
        if player is None or player in prize.rivals or is_comparison(condition)
    }


def claimants(game: Game, prize: Prize) -> list[Player]:
    """Returns the players who meet the goal. The first would win it if the phase ended now."""
    return [p for p in prize.rivals if not is_spent(p, prize.relic) and meets(game, p, prize.relic)]


def awards(game: Game) -> list[tuple[Player, Prize]]:
    """Returns who would win which relic if the phase ended now."""
    return [(players[0], prize) for prize in in_play(game) if (players := claimants(game, prize))]


def nearness(parts: list[Progress]) -> float:
    """Returns how much of a goal is done, from 0 to 1. A ceiling can only hold a player back."""
    shares = []
    for part in parts:
        if part.condition.test not in CEILINGS:
            shares.append(min(max(part.have or 0, 0) / max(part.need or 1, 1), 1))
        elif part.short:
            shares.append(0)
    return sum(shares) / len(shares) if shares else 0


def evidence(game: Game, player: Player, relic: Relic) -> list[Evidence]:
    """Returns the numbers behind a goal that is met, or none if it rests on the table's word."""
    if counts_needed(game, player, relic) != [] or relic.id in player.spent:
        return []
    compared = {condition.measure for condition in relic.when if is_comparison(condition)}
    return [
        Evidence(
            measure=name,
            have=_figure(game, player, name),
            against=[_figure(game, other, name) for other in game.opponents(player) if name in compared],
        )
        for name in dict.fromkeys([condition.measure for condition in relic.when])
    ]


def _figure(game: Game, player: Player, name: str) -> Figure:
    count = player.counts.get(name)
    return Figure(player=player.name, value=measure(game, player, name), turn=count.turn if count else None)
