"""Applies an entry to a game, and tells what happened."""

from collections.abc import Callable, Collection

from afo_cli.errors import BadInput, Refused
from afo_cli.game import boons, deeds, events, leaving, titles, turns
from afo_cli.game.entries import JOINER, MOVES, Entry, Together
from afo_cli.game.events import Event
from afo_cli.game.names import find_commander, sure_name
from afo_cli.game.outlook import outlook, tell_what_is_new
from afo_cli.game.state import PLAYER_COUNTERS, Game

RULES: dict[str, Callable[[Game, Entry], None]] = {
    "draws": deeds.draws,
    "deals": deeds.deals,
    **dict.fromkeys(["gains", "loses", "life"], deeds.life),
    "drains": deeds.drains,
    "poison": deeds.poison,
    **dict.fromkeys(PLAYER_COUNTERS, deeds.counters),
    "kills": deeds.kills,
    "wipes": deeds.wipes,
    **dict.fromkeys(["creatures", "lands", "land"], deeds.counts),
    "casts": deeds.casts,
    "returns": deeds.returns,
    **dict.fromkeys(["makes", "attacks", "builds"], deeds.tallies),
    **dict.fromkeys(["monarch", "initiative"], titles.takes),
    **dict.fromkeys(["can", "cannot"], leaving.can_or_cannot_lose),
    "killed": leaving.killed,
    "wins": leaving.wins,
    "time": leaving.time_called,
    "completes": boons.completes,
    **dict.fromkeys(["keeps", "consumes"], boons.chooses),
    "deny": boons.deny,
    "give": boons.give,
    "extra": turns.add_extra_turn,
    **dict.fromkeys(MOVES, turns.move),
}


class Referee:
    """A referee changes its game in place. After an error that game is spoilt: go back to the stored one.

    `unseen` are the relics that the table has not seen. An earlier entry of a call that then fails
    may have turned one up, so no error names them.
    """

    def __init__(self, game: Game, unseen: Collection[str]) -> None:
        self.game = game
        self._unseen = set(unseen)
        self._outlook = outlook(game)

    def judge(self, together: Together, *, attacks_move: bool = True) -> tuple[str, list[Event]]:
        """Returns the entries written out in full, and their outcome. In format 1, attacks did not move."""
        game = self.game
        game.events = []
        if game.over:
            raise Refused("the game is over", way_out="undo")
        together = tuple(map(self._understood, together))
        if attacks_move and game.phase in ("beginning", "main1") and any(map(self._is_attack, together)):
            self._attack(together)
        else:
            self._apply(*together)
        if game.going and not game.pending:
            self._finish_go()
        elif together[0].verb == "go":
            game.tell(events.GoWaits(player=game.active))
        before, self._outlook = self._outlook, outlook(game)
        tell_what_is_new(game, before, self._outlook)
        return JOINER.join(map(_written, together)), game.events

    def _is_attack(self, entry: Entry) -> bool:
        return entry.player == self.game.active and (entry.verb == "attacks" or entry.is_combat_damage)

    def _attack(self, together: Together) -> None:
        """Moves to combat for an attack. In `land + attacks 3`, the land counts at the main phase's check."""
        first = next(place for place, entry in enumerate(together) if self._is_attack(entry))
        early = [place for place, entry in enumerate(together[:first]) if is_a_play(entry)]
        if early:
            self._apply(*[together[place] for place in early])
        self._apply(Entry("next", name="combat"))
        self._apply(*[entry for place, entry in enumerate(together) if place not in early])

    def _apply(self, *together: Entry) -> None:
        game, archenemy = self.game, self.game.archenemy
        for entry in together:
            if game.over:
                raise Refused("a win ends the game, so nothing follows it")
            self._must_be_in([entry.player, None if entry.verb == "killed" else entry.other])
            if entry.verb in MOVES and game.pending:
                raise Refused(f"a choice is pending: {self._choices_due()}")
            if entry.verb not in leaving.CAUSE_OF:  # those leave with the rest, below
                RULES[entry.verb](game, entry)
        if not game.over:
            leaving.check_losses(game, together)
        if not game.over and game.archenemy is not archenemy:
            _tell_archenemy(game, archenemy.name if archenemy else None)

    def _finish_go(self) -> None:
        """Draws the turn's card and moves to the first main phase."""
        game = self.game
        game.going = False
        if not game.player(game.active).left:
            if not game.draw_step_entered:
                self._apply(Entry("draws", player=game.active))
            self._apply(Entry("next", name="main1"))

    def _must_be_in(self, names: list[str | None]) -> None:
        for player in self.game.players:
            if player.left and player.name in names:
                raise Refused(f"{player.name} left the game in turn {player.left.turn}")

    def _understood(self, entry: Entry) -> Entry:
        """Fills in what was left to be understood, so that the log means the same after an `amend`."""
        game = self.game
        if entry.verb in ("keeps", "consumes") and not entry.name:
            entry = self._only_choice(entry)
        entry = entry.said_by(game.active)
        if entry.verb == "killed" and not game.player(entry.other).left:
            killer = game.player(entry.player).name
            entry = Entry("dies", ("to", killer), player=entry.other, other=killer)
        return self._with_its_commander(entry) if entry.names_commander else entry

    def _with_its_commander(self, entry: Entry) -> Entry:
        player = self.game.player(entry.player)
        commander = find_commander(self.game, entry.name, player, own_first=entry.verb == "casts")
        self._must_be_in([commander.owner])
        name = sure_name(self.game, commander, player)
        if entry.verb != "deals":
            return entry._replace(name=name, words=("commander",))
        words = entry.words[:-1] if entry.words[-1] == "with" else entry.words
        return entry._replace(name=name, words=(*words, "with") if name else words)

    def _only_choice(self, entry: Entry) -> Entry:
        """Completes a bare `keep` or `consume`, which will do while it can mean only one thing."""
        choices = [choice for choice in self.game.pending if entry.player in (None, choice.player)]
        if len(choices) != 1 or len(choices[0].relics) != 1:
            due = f" ({self._choices_due()})" if self.game.pending else ""
            raise BadInput(f"say who and which relic{due}. Nearest form: P {entry.verb} RELIC")
        return entry._replace(player=choices[0].player, name=choices[0].relics[0])

    def _choices_due(self) -> str:
        due = []
        for choice in self.game.pending:
            labels = ["a relic" if each in self._unseen else self.game.label(each) for each in choice.relics]
            due.append(f"{choice.player} keeps or consumes {' or '.join(labels)}")
        return "; ".join(due)


def is_a_play(entry: Entry) -> bool:
    """Tells whether the entry belongs in a main phase, ahead of an attack that is entered with it."""
    return entry.verb in ("land", "draws", "casts", "makes", "builds", "wipes") or (
        entry.verb in ("lands", "creatures") and entry.sign != "-"
    )


def _written(entry: Entry) -> str:
    if entry.verb == "give":
        return " ".join([entry.verb, entry.name, *entry.words])
    name = "" if entry.verb == "next" else entry.name
    return " ".join(filter(None, [entry.player, entry.verb, *entry.words, name]))


def _tell_archenemy(game: Game, before: str | None) -> None:
    holders = sorted([player for player in game.living if player.held], key=lambda p: -len(p.held))
    holdings = [events.Holding(player=p.name, relics=len(p.held), kept=len(p.emblems)) for p in holders]
    now = game.archenemy
    game.tell(events.ArchenemyChanged(player=now.name if now else None, before=before, holdings=holdings))
    if now and now.emblems:
        game.tell(events.OpenToTheft(player=now.name, relics=now.emblems))
