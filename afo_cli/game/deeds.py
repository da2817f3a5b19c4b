"""Judges the entries that record what players did: life, damage, cards, the board and commanders."""

from afo_cli.errors import BadInput, Refused
from afo_cli.game import events, titles
from afo_cli.game.entries import Entry
from afo_cli.game.measures import damage_to, life_from
from afo_cli.game.names import find_commander
from afo_cli.game.state import Count, Game, Player
from afo_cli.light_typing import Literal

_Cause = Literal["damage", "loss", "gain", "set"]
_TALLY_OF = {"makes": "tokens", "attacks": "attackers", "builds": "artifacts"}


def _subjects(game: Game, entry: Entry) -> list[Player]:
    """Returns the players who do what the entry says."""
    if entry.player == "each":
        return game.opponents(game.player(entry.other))
    return game.living if entry.player == "all" else [game.player(entry.player)]


def _targets(game: Game, entry: Entry) -> list[Player]:
    """Returns the players to whom it is done."""
    if entry.other == "each":
        return game.opponents(game.player(entry.player))
    return game.living if entry.other == "all" else [game.player(entry.other)]


def _other(game: Game, entry: Entry) -> Player | None:
    return game.player(entry.other) if entry.other else None


def _change_life(game: Game, player: Player, change: int, cause: _Cause, by: Player | None = None) -> None:
    player.tally("life_gained" if change > 0 else "life_lost", abs(change))
    if by and by is not player:
        by.tally(life_from(player), -change)
        if cause == "loss":
            by.tally("drained", -change)
    before, player.life = player.life, player.life + change
    source = by.name if by else None
    game.tell(
        events.LifeChanged(player=player.name, before=before, after=player.life, cause=cause, by=source)
    )


def _change_poison(game: Game, player: Player, total: int, by: Player | None) -> None:
    before, player.poison = player.poison, max(total, 0)
    if by and by is not player:
        by.tally("poison_given", total - before)
    game.tell(events.PoisonChanged(player=player.name, before=before, after=player.poison))


def _set_count(game: Game, player: Player, name: str, value: int) -> None:
    count = player.counts.get(name)
    player.counts[name] = Count(value, game.turn)
    before = count.value if count else None
    game.tell(events.CountChanged(player=player.name, count=name, before=before, after=value))


def _tally(game: Game, players: list[Player], name: str, amount: int) -> None:
    for player in players:
        game.tell(events.Tallied(player=player.name, measure=name, total=player.tally(name, amount)))


def draws(game: Game, entry: Entry) -> None:
    amount = 1 if entry.amount is None else entry.amount
    if game.phase == "beginning" and entry.player == game.active and amount == 1:
        game.draw_step_entered = True
    _tally(game, _subjects(game, entry), "drawn", amount)


def tallies(game: Game, entry: Entry) -> None:
    if entry.verb == "attacks" and entry.player != game.active:
        raise Refused(f"it is {game.active}'s turn, so only they attack; `turn {entry.player}` catches up")
    _tally(game, _subjects(game, entry), _TALLY_OF[entry.verb], entry.amount or 0)


def deals(game: Game, entry: Entry) -> None:
    player, amount = game.player(entry.player), entry.amount or 0
    if entry.other == "creatures":
        player.tally("damage_to_permanents", amount)
        _tally(game, [player], "damage", amount)
    else:
        hit = _targets(game, entry)
        for target in hit:
            _damage(game, entry, player, target)
        _tally(game, [player], "damage", amount * len(hit))
        if amount:
            titles.follow_damage(game, entry, hit)
    if amount and entry.other != player.name:
        for relic in player.emblems:
            if "damage" in game.setup.relics[relic].triggers:
                game.tell_once(events.DamageRecalled(player=player.name, relic=relic))


def _damage(game: Game, entry: Entry, player: Player, target: Player) -> None:
    amount = entry.amount or 0
    if target is not player:
        player.tally("damage_to_opponents", amount)
        player.tally(damage_to(target), amount)
    if "infect" in entry.words:
        _change_poison(game, target, target.poison + amount, player)
    else:
        _change_life(game, target, -amount, "damage", player)
    if entry.names_commander:
        commander = find_commander(game, entry.name, player)
        commander.dealt[target.name] = total = commander.dealt.get(target.name, 0) + amount
        player.tally("commander_damage", 0 if target is player else amount)
        game.tell(
            events.CommanderHit(
                player=target.name, commander=commander.name, owner=commander.owner, total=total
            )
        )


def life(game: Game, entry: Entry) -> None:
    amount = entry.amount or 0
    for player in _subjects(game, entry):
        if entry.verb == "loses" or entry.sign == "-":
            _change_life(game, player, -amount, "loss", _other(game, entry))
        elif entry.verb == "gains" or entry.sign == "+":
            _change_life(game, player, amount, "gain")
        else:
            _change_life(game, player, amount - player.life, "set")


def drains(game: Game, entry: Entry) -> None:
    player, amount, drained = game.player(entry.player), entry.amount or 0, _targets(game, entry)
    for target in drained:
        _change_life(game, target, -amount, "loss", player)
    _change_life(game, player, amount * len(drained), "gain")


def _signed(entry: Entry, before: int) -> int:
    """Returns the new total: `+N` adds, `-N` takes away, and `N` is the total itself."""
    amount = entry.amount or 0
    return {"+": before + amount, "-": before - amount, "": amount}[entry.sign]


def poison(game: Game, entry: Entry) -> None:
    player = game.player(entry.player)
    _change_poison(game, player, _signed(entry, player.poison), _other(game, entry))


def counters(game: Game, entry: Entry) -> None:
    player = game.player(entry.player)
    before = player.counters.get(entry.verb, 0)
    if (after := _signed(entry, before)) < 0:
        raise Refused(f"{player.name} has {before} {entry.verb}, and cannot go below 0")
    player.counters[entry.verb] = after
    game.tell(events.CountChanged(player=player.name, count=entry.verb, before=before, after=after))


def kills(game: Game, entry: Entry) -> None:
    player, amount = game.player(entry.player), entry.amount or 0
    _tally(game, [player], "kills", amount)
    if owner := _other(game, entry):
        if owner is player:
            player.tally("own_kills", amount)
        if count := owner.counts.get("creatures"):
            _set_count(game, owner, "creatures", max(count.value - amount, 0))
        elif amount:
            note_unknown_count(game, owner, "creatures")


def note_unknown_count(game: Game, player: Player, count: str) -> None:
    """Tells, once in an entry, that the entry would have changed a count that nobody has entered."""
    if count not in player.counts and not player.left:
        game.tell_once(events.CountUnknown(player=player.name, count=count))


def wipes(game: Game, entry: Entry) -> None:
    player = game.player(entry.player)
    known = {p.name: p.counts["creatures"].value for p in game.living if "creatures" in p.counts}
    unknown = [p.name for p in game.living if p.name not in known]
    if entry.amount is None and unknown:
        raise Refused(
            f"the creatures of {', '.join(unknown)} are unknown: say how many died, `{player.name} wipes N`"
        )
    deaths = sum(known.values()) if entry.amount is None else entry.amount
    own = known.get(player.name, 0)
    # Any survivors may have been the player's own: count only those that must have died.
    player.tally("own_kills", max(own - max(sum(known.values()) - deaths, 0), 0))
    _tally(game, [player], "kills", deaths)
    for each in game.living:
        _set_count(game, each, "creatures", 0)


def _count_everyone(game: Game, name: str, numbers: tuple[int, ...]) -> None:
    living = game.living
    if len(numbers) != len(living):
        form = " ".join([name] + ["N"] * len(living))
        raise BadInput(f"one count each for {', '.join([p.name for p in living])}. Nearest form: {form}")
    for player, number in zip(living, numbers, strict=True):
        _set_count(game, player, name, number)


def counts(game: Game, entry: Entry) -> None:
    if entry.verb == "land":
        entry = entry._replace(verb="lands", sign="+", amount=1)
    if entry.counts:
        _count_everyone(game, entry.verb, entry.counts)
        return
    player, name = game.player(entry.player), entry.verb
    count = player.counts.get(name)
    if entry.sign and not count and (entry.sign == "-" or not game.first_round):
        raise Refused(f"{player.name}'s {name} are unknown: enter the total, `{player.name} {name} N`")
    before = count.value if count else 0
    if (value := _signed(entry, before)) < 0:
        raise Refused(f"{player.name}'s {name} stand at {before}, and cannot go below 0")
    if name == "lands" and entry.sign == "+":
        player.tally("new_lands", value - before)
    _set_count(game, player, name, value)


def casts(game: Game, entry: Entry) -> None:
    player, rules = game.player(entry.player), game.setup.rules
    amount = 1 if entry.amount is None else entry.amount
    if player.name != game.active:
        player.tally("off_turn_spells", amount)
    if not entry.names_commander:
        _tally(game, [player], "spells", amount)
        return
    commander = find_commander(game, entry.name, player)
    if commander.owner != player.name:
        raise Refused(f"only {commander.owner} can cast {commander.label} from the command zone")
    if commander.away:  # it must have gone back, to be cast again
        commander.returns += 1
    paid = commander.tax(rules)
    commander.casts += 1
    commander.away = True
    player.tally("spells", 1)
    player.tally("commander_casts", 1)
    game.tell(events.CommanderCast(commander=commander.name, owner=commander.owner, tax=paid))


def returns(game: Game, entry: Entry) -> None:
    commander = find_commander(game, entry.name, game.player(entry.player))
    commander.returns += 1
    commander.away = False
    tax = commander.tax(game.setup.rules)
    game.tell(events.CommanderReturned(commander=commander.name, owner=commander.owner, tax=tax))
