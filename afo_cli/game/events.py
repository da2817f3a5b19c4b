"""An event records, as facts, one thing that an entry brought about. render/ puts it into words."""

from afo_cli.light_typing import ClassVar, Literal
from afo_cli.record import Record

Kind = Literal[
    "change", "met", "award", "choice", "boon", "archenemy", "loss", "over",
    "turn", "phase", "pile", "reminder", "hint",
]  # fmt: skip
Phase = Literal["beginning", "main1", "combat", "main2", "ending"]
Via = Literal["goal", "steal", "kill", "give"]
Cause = Literal["life", "poison", "commander", "decked", "effect", "conceded", "opponent-won"]
Title = Literal["monarch", "initiative"]


class Event(Record):
    kind: ClassVar[Kind] = "change"


class Notice(Event):
    """A notice is an event of format 1, which stored only its kind and its words."""

    was: Kind
    text: str


class Figure(Record):
    player: str
    value: int | None  # None is a count that nobody has entered
    turn: int | None  # in which a count was entered


class Evidence(Record):
    """Evidence gives the numbers behind one measure of a goal."""

    measure: str
    have: Figure
    against: list[Figure]


# Totals


class LifeChanged(Event):
    player: str
    before: int
    after: int
    cause: Literal["damage", "loss", "gain", "set"]
    by: str | None


class PoisonChanged(Event):
    player: str
    before: int
    after: int


class CountChanged(Event):
    """A player's creatures, lands or counters changed in number."""

    player: str
    count: str
    before: int | None
    after: int


class CountsForgotten(Event):
    count: str
    players: list[str]


class CountUnknown(Event):
    """The line would have changed a count, but nobody has entered it."""

    kind = "hint"
    player: str
    count: str


class Tallied(Event):
    player: str
    measure: str
    total: int


class CommanderHit(Event):
    player: str
    commander: str
    owner: str
    total: int


class CommanderCast(Event):
    commander: str
    owner: str
    tax: int


class CommanderReturned(Event):
    commander: str
    owner: str
    tax: int


class TitleTaken(Event):
    player: str
    title: Title
    how: Literal["entry", "combat", "left"]
    before: str | None


# The turn


class TurnBegan(Event):
    kind = "turn"
    turn: int
    player: str
    extra: bool = False


class ExtraTurnAdded(Event):
    player: str


class ExtraTurnSkipped(Event):
    """A move named a player whose turn would have come after it."""

    player: str


class PhaseBegan(Event):
    kind = "phase"
    turn: int
    player: str
    phase: Phase


class GoWaits(Event):
    kind = "hint"
    player: str


# Goals


class GoalMet(Event):
    kind = "met"
    player: str
    relic: str
    evidence: list[Evidence]  # empty if it rests on the table's word
    behind: str | None  # who meets it too, and comes first


class GoalLapsed(Event):
    kind = "met"
    player: str
    relic: str


class GoalRuled(Event):
    player: str
    relic: str


class DeedSpent(Event):
    kind = "hint"
    player: str
    relic: str


class DrawWouldMeet(Event):
    kind = "hint"
    player: str
    relic: str
    too_late: bool


class MonarchWouldMeet(Event):
    """The monarch would meet a goal by drawing the card of their end step."""

    kind = "hint"
    player: str
    relic: str
    too_late: bool


class CountsWanted(Event):
    kind = "hint"
    player: str
    relic: str
    unknown: dict[str, list[str]]  # for each count, whose


# Relics


class Awarded(Event):
    kind = "award"
    player: str
    relic: str
    via: Via
    holder: str | None
    evidence: list[Evidence]
    also_met: list[str]


class Claimed(Event):
    kind = "award"
    player: str
    relic: str | None  # None while there are several to pick from
    relics: list[str]


class Chose(Event):
    kind = "choice"
    player: str
    relic: str
    kept: bool
    counters: int | None


class Boon(Event):
    kind = "boon"
    player: str
    relic: str
    kept: bool
    entries: str  # that record it


class TriggerMissed(Event):
    kind = "hint"
    player: str
    relic: str


class Denied(Event):
    kind = "choice"
    player: str
    relic: str
    pile: int | None
    holder: str | None
    holder_left: bool


class Dropped(Event):
    kind = "pile"
    relics: list[str]


class PileShows(Event):
    kind = "pile"
    pile: int
    relic: str
    how: Literal["turns up", "uncovers", "gets back"]


class Holding(Record):
    player: str
    relics: int
    kept: int


class ArchenemyChanged(Event):
    kind = "archenemy"
    player: str | None
    before: str | None
    holdings: list[Holding]


class OpenToTheft(Event):
    kind = "hint"
    player: str
    relics: list[str]


class CounterAdded(Event):
    player: str
    relic: str
    counters: int


# Reminders


class Triggered(Event):
    kind = "reminder"
    player: str
    relic: str
    counters: int | None
    entries: str


class TriggersLater(Event):
    kind = "hint"
    player: str
    triggers: list[list[str]]  # each a relic and its phase


class DamageRecalled(Event):
    kind = "reminder"
    player: str
    relic: str


class TitleRecalled(Event):
    kind = "reminder"
    player: str
    title: Title
    entries: str


class TitleAtStake(Event):
    """A title's holder was dealt damage before combat was entered, which may have been an attack."""

    kind = "reminder"
    player: str
    title: Title
    holder: str


class RadsRecalled(Event):
    kind = "reminder"
    player: str
    counters: int


# Leaving


class MayLose(Event):
    player: str
    can: bool


class Survived(Event):
    kind = "hint"
    player: str
    cause: Cause
    amount: int | None
    commander: str | None
    owner: str | None


class Lost(Event):
    kind = "loss"
    player: str
    cause: Cause
    amount: int | None  # of life, poison or commander damage
    commander: str | None
    owner: str | None
    killer: str | None


class KillerWanted(Event):
    kind = "hint"
    player: str
    relics: list[str]


class KillerNamed(Event):
    player: str
    killer: str


class TimeCalled(Event):
    players: list[str]


class GameOver(Event):
    kind = "over"
    winner: str | None


def kind_of(event: Event) -> Kind:
    return event.was if isinstance(event, Notice) else event.kind
