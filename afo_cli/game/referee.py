"""Takes a game and an entry, and gives the next state and what happened."""

from collections.abc import Callable, Collection

from afo_cli.errors import BadInput, Refused
from afo_cli.game import boons, deeds, leaving, turns
from afo_cli.game.entries import OF_THE_TABLE, Entry
from afo_cli.game.goals import how_to_enter
from afo_cli.game.names import find_commander, sure_name
from afo_cli.game.outlook import outlook, tell_what_is_new
from afo_cli.game.state import Game, Notice, Player

RULES: dict[str, Callable[[Game, Entry], None]] = {
    "draws": deeds.draws,
    "deals": deeds.deals,
    **dict.fromkeys(["gains", "loses", "life"], deeds.life),
    "drains": deeds.drains,
    "poison": deeds.poison,
    "kills": deeds.kills,
    "wipes": deeds.wipes,
    **dict.fromkeys(["creatures", "lands", "land"], deeds.counts),
    "casts": deeds.casts,
    "returns": deeds.returns,
    **dict.fromkeys(["makes", "attacks", "builds"], deeds.tallies),
    **dict.fromkeys(["can", "cannot"], leaving.can_or_cannot_lose),
    **dict.fromkeys(["concedes", "decks", "dies"], leaving.leaves),
    "wins": leaving.wins,
    "time": leaving.time_called,
    "completes": boons.completes,
    **dict.fromkeys(["keeps", "consumes"], boons.chooses),
    "deny": boons.deny,
    **dict.fromkeys(["next", "turn"], turns.move),
}


class Referee:
    """Changes its game in place. After an error that game is spoilt: go back to the stored one.

    `unseen` are the relics that the table has not seen. An earlier entry of a call that then fails
    may have turned one up, so no error names them.
    """

    def __init__(self, game: Game, unseen: Collection[str]) -> None:
        self.game = game
        self._unseen = set(unseen)
        self._outlook = outlook(game)

    def judge(self, entry: Entry) -> tuple[str, list[Notice]]:
        """The entry written out in full, and its outcome."""
        game = self.game
        if game.over:
            raise Refused("the game is over; `afo undo` takes back its last entry")
        entry, text = self._written_out(entry)
        moves = RULES[entry.verb] is turns.move
        if moves and game.pending:
            raise Refused(f"a choice is pending: {self._choices_due()}")
        game.notices = []
        archenemy, turn = game.archenemy, game.turn
        RULES[entry.verb](game, entry)
        if not game.over:
            leaving.check_losses(game, entry)
        if not game.over and game.archenemy is not archenemy:
            _tell_archenemy(game, archenemy)
        before, self._outlook = self._outlook, outlook(game)
        tell_what_is_new(game, before, self._outlook, moves, game.turn != turn)
        return text, game.notices

    def _written_out(self, entry: Entry) -> tuple[Entry, str]:
        """Fills in what was left to be understood, so that the log means the same after an `amend`."""
        game = self.game
        if entry.verb in ("keeps", "consumes") and not entry.name:
            entry = self._only_choice(entry)
        if entry.player is None and entry.verb not in OF_THE_TABLE and not entry.counts:
            entry = entry._replace(player=game.active)
        if entry.player == "each" and not entry.other:
            entry = entry._replace(other=game.active, words=(*entry.words, "to", game.active))
        named, words = [entry.player, entry.other], list(entry.words)
        if entry.names_commander:
            player = game.player(entry.player)
            commander = find_commander(game, entry.name, player, own_first=entry.verb == "casts")
            named.append(commander.owner)
            entry = entry._replace(name=sure_name(game, commander, player))
            words = [word for word in words if word != "with"] if entry.verb == "deals" else ["commander"]
            words += ["with"] * (entry.verb == "deals" and bool(entry.name))
        for player in game.players:
            if player.left and player.name in named:
                raise Refused(f"{player.name} left the game in turn {player.left.turn}")
        name = "" if entry.verb == "next" else entry.name
        return entry, " ".join(filter(None, [entry.player, entry.verb, *words, name]))

    def _only_choice(self, entry: Entry) -> Entry:
        """A bare `keep` or `consume` will do while there is one thing that it can mean."""
        choices = [choice for choice in self.game.pending if entry.player in (None, choice.player)]
        if len(choices) != 1 or len(choices[0].relics) != 1:
            due = f" ({self._choices_due()})" if self.game.pending else ""
            raise BadInput(f"say who and which relic{due}. Nearest form: P {entry.verb} RELIC")
        return entry._replace(player=choices[0].player, name=choices[0].relics[0])

    def _choices_due(self) -> str:
        return "; ".join(
            [
                f"{choice.player} keeps or consumes "
                + " or ".join(["a relic" if r in self._unseen else self.game.label(r) for r in choice.relics])
                for choice in self.game.pending
            ]
        )


def _tell_archenemy(game: Game, before: Player | None) -> None:
    holders = sorted([player for player in game.living if player.held], key=lambda p: -len(p.held))
    tally = ", ".join([f"{p.name} {len(p.held)} ({len(p.emblems)} kept)" for p in holders]) or "none held"
    if archenemy := game.archenemy:
        emblems = [game.setup.relics[emblem] for emblem in archenemy.emblems]
        game.tell("archenemy", f"{archenemy.name} is the Archenemy. Relics: {tally}.")
        if emblems:
            asks = "".join([f" {ask}" for ask in dict.fromkeys(map(how_to_enter, emblems)) if ask])
            game.tell("hint", f"Open to theft: {', '.join([emblem.label for emblem in emblems])}.{asks}")
    elif before:
        game.tell("archenemy", f"{before.name} is no longer the Archenemy, and nobody is. Relics: {tally}.")
