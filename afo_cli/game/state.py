"""Describes the table at one moment."""

from afo_cli.errors import BadInput
from afo_cli.game.events import Cause, Event, Phase, Title, Via
from afo_cli.game.relics import Relic
from afo_cli.light_typing import get_args
from afo_cli.record import Record
from afo_cli.resources import RuleProfile

PHASES: tuple[Phase, ...] = get_args(Phase)
STARTING_LIFE = 40
LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21
PLAYER_COUNTERS = ("energy", "experience", "rad")

Played = tuple[tuple[str, str], ...]  # each a player, and the Oracle name of a permanent of theirs


class Setup(Record):
    """The setup is what stays the same for a whole game."""

    rules: RuleProfile
    relic_set: str
    relics: dict[str, Relic]
    seed: str
    started: str
    points: dict[str, float] | None = None  # of the house file that the game began with
    noncreatures: tuple[str, ...] = ()  # the commanders that are known to be no creatures


class Held(Record):
    age: int  # lower is older
    relic: str
    kept: bool


class Count(Record):
    value: int
    turn: int  # in which it was entered


class Choice(Record):
    """A player must keep or consume a relic: the one that they won, or one of their victim's."""

    player: str
    relics: list[str]
    via: Via
    # Where it came from, and where `deny` puts it back: a pile, or a holder.
    pile: int = 0
    holder: str = ""
    age: int = 0


class Spoils(Record):
    """A player who left with no final blow dropped these. A killer may claim one until the next move."""

    relics: list[str]
    counters: dict[str, int]


class Departure(Record):
    turn: int
    cause: Cause
    killer: str | None


class Commander:
    def __init__(self, name: str, owner: str) -> None:
        self.name = name
        self.owner = owner
        self.casts = 0
        self.returns = 0
        self.away = False  # from the command zone
        self.dealt: dict[str, int] = {}

    def tax(self, rules: RuleProfile) -> int:
        return 2 * (self.returns if rules == "classic" else self.casts)

    @property
    def label(self) -> str:
        return commander_label(self.name, self.owner)


def commander_label(name: str, owner: str) -> str:
    return f"{owner}'s {'commander' if name == owner else name}"


class Player:
    def __init__(self, name: str, commanders: tuple[str, ...] = (), life: int = STARTING_LIFE) -> None:
        self.name = name
        self.commanders = [Commander(commander, name) for commander in commanders or (name,)]
        self.life = life
        self.poison = 0
        self.counters: dict[str, int] = {}  # of PLAYER_COUNTERS
        self.cannot_lose = False
        self.tallies: dict[str, int] = {}
        self.counts: dict[str, Count] = {}  # an unknown one is absent
        self.held: list[Held] = []  # oldest first
        self.won: list[str] = []  # ever, each relic once
        self.spent: list[str] = []  # goals met at a check of this turn
        self.completed: list[str] = []  # goals met in this phase by the table's word
        self.left: Departure | None = None
        self.place: int | None = None

    @property
    def emblems(self) -> list[str]:
        return [held.relic for held in self.held if held.kept]

    @property
    def consumed(self) -> list[str]:
        return [held.relic for held in self.held if not held.kept]

    @property
    def relics(self) -> list[str]:
        return [held.relic for held in self.held]

    def tally(self, name: str, amount: int) -> int:
        self.tallies[name] = total = self.tallies.get(name, 0) + amount
        return total


class Game:
    def __init__(self, setup: Setup, players: list[Player], piles: list[list[str]]) -> None:
        self.players = players
        self.piles = piles  # each from bottom to top
        self.face_down = sorted(relic for pile in piles for relic in pile[:-1])
        self.turn = 1
        self.phase: Phase = "beginning"
        self.active = players[0].name
        self.extra_turns: list[str] = []  # whose are still to come, the newest last
        self.extra_turns_taken: list[int] = []  # by their numbers
        self.extra_after: str | None = None  # during an extra turn: whose the last ordinary turn was
        self.had_main1 = False
        self.draw_step_entered = False
        self.going = False  # a `go` waits for a choice
        self.titles: dict[Title, str] = {}
        self.permanents: dict[str, tuple[str, ...]] = {}  # who was said to play each, by its Oracle name
        self.spoils: dict[str, Spoils] = {}
        self.pending: list[Choice] = []
        self.dropped: list[str] = []
        self.counters: dict[str, int] = {}
        self.choices_made = 0
        self.two_relics_held = False  # ever, by one player
        self.over = False
        self.winner: str | None = None
        self.setup = setup
        self.events: list[Event] = []  # of the entry that is being judged

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def tell_once(self, event: Event) -> None:
        if event not in self.events:
            self.tell(event)

    def remember(self, played: Played) -> None:
        """Notes who was said to play each permanent, unless they have left the game."""
        for name, card in played:
            known = self.permanents.get(card, ())
            if name not in known and not self.player(name).left:
                self.permanents[card] = (*known, name)

    def forget_permanents(self, player: Player) -> None:
        for card, names in list(self.permanents.items()):
            if others := tuple([name for name in names if name != player.name]):
                self.permanents[card] = others
            else:
                del self.permanents[card]

    def label(self, relic: str) -> str:
        return self.setup.relics[relic].label

    def player(self, name: str | None) -> Player:
        for player in self.players:
            if player.name == name:
                return player
        raise BadInput(f"'{str(name)[:40]}' is not a player")

    @property
    def first_round(self) -> bool:
        """Tells whether the turn has yet to go round the table. Extra turns do not bring it nearer."""
        return self.turn - len(self.extra_turns_taken) <= len(self.players)

    def is_over_a_round_old(self, count: Count) -> bool:
        """Tells whether more ordinary turns have begun since the count was entered than there are players."""
        extra = sum([turn > count.turn for turn in self.extra_turns_taken])
        return self.turn - count.turn - extra > len(self.living)

    @property
    def is_extra_turn(self) -> bool:
        return self.extra_after is not None

    @property
    def next_player(self) -> Player:
        """Returns who takes the next turn: the newest extra one, or else the next ordinary one (500.7)."""
        if self.extra_turns:
            return self.player(self.extra_turns[-1])
        return self._living_from(self.extra_after or self.active, skip=1)[0]

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def commanders(self) -> list[Commander]:
        return [commander for player in self.players for commander in player.commanders]

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.players if other.name != player.name and not other.left]

    def turn_order(self, skip: int = 0) -> list[Player]:
        """Returns the living, from the active player's seat or from `skip` seats after it."""
        return self._living_from(self.active, skip)

    def _living_from(self, name: str, skip: int) -> list[Player]:
        seat = self.players.index(self.player(name)) + skip
        return [player for player in self.players[seat:] + self.players[:seat] if not player.left]

    def relics_due(self, name: str) -> list[str]:
        """Returns the relics that wait for this player to keep or consume them."""
        return [relic for choice in self.pending if choice.player == name for relic in choice.relics]

    def top(self, pile: list[str]) -> str | None:
        """Returns the pile's face-up relic, which is all that may be shown of it."""
        return pile[-1] if pile and pile[-1] not in self.face_down else None

    @property
    def archenemy(self) -> Player | None:
        """Returns the one player with the most relics, or else emblems, once anyone has held two relics."""
        if not self.two_relics_held or not (living := self.living):
            return None
        ranks = [(len(player.held), len(player.emblems)) for player in living]
        best = max(ranks)
        return living[ranks.index(best)] if best != (0, 0) and ranks.count(best) == 1 else None
