"""Says what to enter when an amendment would change an award, since a real table cannot be rewound."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from afo_cli.errors import Refused
from afo_cli.game import goals
from afo_cli.game.events import Awarded, Chose, Claimed, Event, Notice
from afo_cli.game.history import Step
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.state import Game


class Course(NamedTuple):
    """A course is one way that the game goes, from the amended entry on."""

    steps: list[Step]  # up to the entry that would no longer hold
    first: Game  # after the amended entry
    last: Game  # as far as it gets


class _Award(NamedTuple):
    player: str
    relic: str
    stolen_from: str | None = None


def _award_in(event: Event, following: Iterable[Event]) -> _Award | None:
    """Returns the award that the event made, if any. A claim is for the relic that was then picked."""
    if isinstance(event, Awarded):
        return _Award(event.player, event.relic, event.holder if event.via == "steal" else None)
    if isinstance(event, Claimed):
        picks = (each.relic for each in following if isinstance(each, Chose) and each.relic in event.relics)
        return _Award(event.player, next(picks, event.relics[0]))
    if isinstance(event, Notice) and event.was == "award":
        player, deed, relic, *_ = event.text.split()  # format 1 kept only the words
        if deed != "claims":
            victim = event.text.partition(") from ")[2].partition(": ")[0] if deed == "steals" else None
            return _Award(player, relic, victim)
    return None


def _awards(steps: list[Step], later: list[Step], now: Game) -> Counter[_Award]:
    """Counts the awards of relics that the table has seen."""
    outcome = [event for step in steps for event in step.outcome]
    everything = outcome + [event for step in later for event in step.outcome]
    won = [_award_in(event, islice(everything, place, None)) for place, event in enumerate(outcome)]
    return Counter([award for award in won if award and award.relic not in now.face_down])


def _has(game: Game, name: str, relic: str) -> bool:
    return relic in game.relics_due(name) or relic in game.player(name).relics


class AwardsDiffer(Refused):
    """A later entry would no longer hold, and an award would have gone otherwise."""

    def __init__(self, message: str, awards: list[str], meant: str | None) -> None:
        super().__init__(message, meant=meant)
        self.awards = awards


def _in_words(lost: Iterable[_Award], gained: Iterable[_Award], now: Game) -> list[str]:
    return [
        *[f"{a.player} would not have won {now.label(a.relic)}" for a in lost],
        *[f"{a.player} would have won {now.label(a.relic)}" for a in gained],
    ]


def awards_that_differ(old: list[Step], new: list[Step], now: Game) -> list[str]:
    """Returns a sentence for each award that only one of two whole courses of the game has."""
    was, would_be = _awards(old, [], now), _awards(new, [], now)
    return _in_words(was - would_be, would_be - was, now)


def refusal(reason: str, as_entered: Course, as_amended: Course, later: list[Step]) -> Refused:
    """Returns the refusal of a replay, with how the awards would differ and what to enter instead.

    `later` are the steps of the log from the one that would no longer hold.
    """
    now = as_entered.last
    was, would_be = _awards(as_entered.steps, later, now), _awards(as_amended.steps, later, now)
    due = {(player.name, prize.relic.id) for player, prize in goals.awards(as_amended.last)}
    delayed = [award for award in was - would_be if (award.player, award.relic) in due]
    lost, gained = [award for award in was - would_be if award not in delayed], list(would_be - was)
    awards = [f"{a.player} would win {now.label(a.relic)} only as that phase ends" for a in delayed]
    awards += _in_words(lost, gained, now)
    if not awards:
        return Refused(reason)
    message = ". ".join([reason, *awards])
    if now.over:
        return AwardsDiffer(message, awards, None)
    if _commander_damage(as_entered.first) != _commander_damage(as_amended.first):
        message += ". The count of commander damage stays as entered"
    entries = _gifts(lost, gained, now) + _totals(as_entered.first, as_amended.first, now)
    return AwardsDiffer(message, awards, "; ".join(entries) or None)


def _commander_damage(game: Game) -> list[dict[str, int]]:
    return [commander.dealt for commander in game.commanders]


def _gifts(lost: list[_Award], gained: list[_Award], now: Game) -> list[str]:
    """Returns the entries that move each relic to whoever should have it."""
    # A relic that has moved on since then is no longer the wrong player's to return.
    owners = {a.relic: a.stolen_from for a in lost if _has(now, a.player, a.relic)}
    owners |= {a.relic: a.player for a in gained if a.relic in owners or not now.player(a.player).left}
    return [
        f"give {relic} to {name}" if name and not now.player(name).left else f"give {relic} back"
        for relic, name in owners.items()
        if not (name and _has(now, name, relic))
    ]


def _totals(as_entered: Game, as_amended: Game, now: Game) -> list[str]:
    """Returns the entries that bring each player's totals to what the amendment would make them."""
    entries = []
    for player in now.living:
        wrong, right = as_entered.player(player.name), as_amended.player(player.name)
        for name, change in [("life", right.life - wrong.life), ("poison", right.poison - wrong.poison)]:
            if change:
                entries.append(f"{player.name} {name} {change:+}")
        for name in BOARD_COUNTS:
            # A count that was entered again since then may be right already.
            is_unchanged = player.counts.get(name) == wrong.counts.get(name)
            if is_unchanged and name in right.counts and right.counts[name] != wrong.counts.get(name):
                entries.append(f"{player.name} {name} {right.counts[name].value}")
    return entries
