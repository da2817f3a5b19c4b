"""Judges goals: one reading of the table gives both "met" and "how near"."""

from afo_cli.game.events import Evidence, Figure
from afo_cli.game.measures import measure
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Game, Player

TESTS = ("at_least", "at_most", "lead_each", "lead_some", "trail_each")
CEILINGS = ("at_most", "trail_each")


# These two are plain classes: a NamedTuple is slow to define, and a Record is slow to make by the thousand.
class Reading:
    """One condition for one player, taking every unknown count at its most favourable."""

    def __init__(
        self, condition: Condition, have: int | None, need: int | None, short: int, unknown: list[str]
    ) -> None:
        self.condition, self.have, self.need, self.short = condition, have, need, short
        self.unknown = unknown  # whose counts could still spoil it


class InPlay:
    def __init__(self, relic: Relic, pile: int, holder: Player | None, rivals: list[Player]) -> None:
        self.relic, self.holder = relic, holder
        self.pile = pile  # from 1, or 0 for an emblem of the Archenemy
        self.rivals = rivals  # who may win it, in turn order


def is_comparison(condition: Condition) -> bool:
    return not condition.test.startswith("at_")


def read(game: Game, player: Player, condition: Condition) -> Reading:
    name, test, amount = condition.measure, condition.test, condition.amount
    have = measure(game, player, name)
    need: int | None = amount
    unknown = []
    if is_comparison(condition):
        others = {other.name: measure(game, other, name) for other in game.opponents(player)}
        known = [value for value in others.values() if value is not None]
        unknown = [other for other, value in others.items() if value is None]
        if test == "lead_each":
            need = max(known, default=0) + amount
        elif test == "trail_each":
            need = min(known) - amount if known else None
        elif known and have is not None and have >= min(known) + amount:
            need, unknown = min(known) + amount, []
        else:
            need = (0 if unknown else min(known, default=0)) + amount
    if have is None or need is None:
        return Reading(condition, have, need, 0, [player.name, *unknown] if have is None else unknown)
    return Reading(condition, have, need, max(have - need if test in CEILINGS else need - have, 0), unknown)


def readings(game: Game, player: Player, relic: Relic) -> list[Reading]:
    return [read(game, player, condition) for condition in relic.when]


def counts_needed(game: Game, player: Player, relic: Relic) -> list[Reading] | None:
    """None if the entries fall short of the goal; else what hangs on unknown counts: [] if it is met."""
    undecided = []
    for condition in relic.when:
        reading = read(game, player, condition)
        if reading.short:
            return None
        if reading.unknown:
            undecided.append(reading)
    return undecided if relic.when else None


def meets(game: Game, player: Player, relic: Relic) -> bool:
    return relic.id in player.completed or counts_needed(game, player, relic) == []


def is_spent(player: Player, relic: Relic) -> bool:
    """One deed counts once, unless the table says otherwise."""
    return relic.id in player.spent and relic.id not in player.completed


def in_play(game: Game) -> list[InPlay]:
    """In the order of awards."""
    if game.over:
        return []
    relics, order = game.setup.relics, game.turn_order()
    tops = enumerate(map(game.top, game.piles), 1)
    prizes = [InPlay(relics[top], number, None, order) for number, top in tops if top]
    if archenemy := game.archenemy:
        thieves = [player for player in order if player is not archenemy]
        prizes += [InPlay(relics[emblem], 0, archenemy, thieves) for emblem in archenemy.emblems]
    return prizes


def needed(game: Game, player: Player | None = None) -> set[str]:
    """The measures that the relics in play ask about, of anyone or of one player.

    The Archenemy cannot win their own emblems, but a thief's numbers may be measured against theirs.
    """
    return {
        condition.measure
        for prize in in_play(game)
        for condition in prize.relic.when
        if player is None or player in prize.rivals or is_comparison(condition)
    }


def claimants(game: Game, prize: InPlay) -> list[Player]:
    """The first of them would win it if the phase ended now."""
    return [p for p in prize.rivals if not is_spent(p, prize.relic) and meets(game, p, prize.relic)]


def awards(game: Game) -> list[tuple[Player, InPlay]]:
    return [(players[0], prize) for prize in in_play(game) if (players := claimants(game, prize))]


def nearness(parts: list[Reading]) -> float:
    """From 0, nothing done, to 1. A ceiling is no deed, so it can only hold a player back."""
    shares = []
    for part in parts:
        if part.condition.test not in CEILINGS:
            shares.append(min(max(part.have or 0, 0) / max(part.need or 1, 1), 1))
        elif part.short:
            shares.append(0)
    return sum(shares) / len(shares) if shares else 0


def evidence(game: Game, player: Player, relic: Relic) -> list[Evidence]:
    """For a goal that is met; none if it is met by the table's word alone."""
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
