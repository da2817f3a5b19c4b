"""Entries that record what players did: life, damage, cards, the board and commanders."""

from afo_cli.errors import BadInput, Refused
from afo_cli.game.entries import Entry
from afo_cli.game.measures import damage_to, spoken
from afo_cli.game.names import find_commander
from afo_cli.game.state import Count, Game, Player

_TALLY_OF = {"makes": "tokens", "attacks": "attackers", "builds": "artifacts"}


def _subjects(game: Game, entry: Entry) -> list[Player]:
    if entry.player == "each":
        return game.opponents(game.player(entry.other))
    return game.living if entry.player == "all" else [game.player(entry.player)]


def _targets(game: Game, entry: Entry) -> list[Player]:
    if entry.other == "each":
        return game.opponents(game.player(entry.player))
    return game.living if entry.other == "all" else [game.player(entry.other)]


def _change_life(player: Player, change: int) -> str:
    player.tally("life_gained" if change > 0 else "life_lost", abs(change))
    player.life += change
    return f"{player.name} {player.life - change} → {player.life}"


def _lose_life(player: Player, amount: int, cause: Player | None) -> str:
    if cause and cause is not player:
        cause.tally("drained", amount)
    return _change_life(player, -amount)


def _change_poison(player: Player, total: int, cause: Player | None) -> str:
    before, player.poison = player.poison, max(total, 0)
    if cause and cause is not player:
        cause.tally("poison_given", total - before)
    return f"{player.name} {before} → {player.poison}"


def _set_count(game: Game, player: Player, name: str, value: int) -> str:
    before = player.counts.get(name)
    player.counts[name] = Count(value, game.turn)
    return f"{player.name} {f'{before.value} → ' if before and before.value != value else ''}{value}"


def _tell(game: Game, what: str, changes: list[str], more: str = "") -> None:
    game.tell("change", f"{what.capitalize()}: {', '.join(changes)}.{more}")


def _tally(game: Game, players: list[Player], name: str, amount: int) -> None:
    _tell(game, f"{spoken(name)} this turn", [f"{p.name} {p.tally(name, amount)}" for p in players])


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
        return
    targets = _targets(game, entry)
    total = player.tally("damage", amount * len(targets))
    more = ""
    for target in targets:
        if target is not player:
            player.tally("damage_to_opponents", amount)
            player.tally(damage_to(target), amount)
        if entry.names_commander:
            commander = find_commander(game, entry.name, player)
            commander.dealt[target.name] = taken = commander.dealt.get(target.name, 0) + amount
            player.tally("commander_damage", 0 if target is player else amount)
            more = f" From {commander.label}: {taken} of 21."
    more += f" Damage this turn: {player.name} {total}."
    if "infect" in entry.words:
        _tell(game, "poison", [_change_poison(p, p.poison + amount, player) for p in targets], more)
    else:
        _tell(game, "life", [_change_life(target, -amount) for target in targets], more)


def life(game: Game, entry: Entry) -> None:
    amount, players = entry.amount or 0, _subjects(game, entry)
    if entry.verb == "loses" or entry.sign == "-":
        cause = game.player(entry.other) if entry.other else None
        changes = [_lose_life(player, amount, cause) for player in players]
    elif entry.verb == "gains" or entry.sign == "+":
        changes = [_change_life(player, amount) for player in players]
    else:
        changes = [_change_life(player, amount - player.life) for player in players]
    _tell(game, "life", changes)


def drains(game: Game, entry: Entry) -> None:
    player, amount = game.player(entry.player), entry.amount or 0
    losses = [_lose_life(target, amount, player) for target in _targets(game, entry)]
    _tell(game, "life", [*losses, _change_life(player, amount * len(losses))])


def _signed(entry: Entry, before: int) -> int:
    amount = entry.amount or 0
    return {"+": before + amount, "-": before - amount, "": amount}[entry.sign]


def poison(game: Game, entry: Entry) -> None:
    player, cause = game.player(entry.player), game.player(entry.other) if entry.other else None
    _tell(game, "poison", [_change_poison(player, _signed(entry, player.poison), cause)])


def kills(game: Game, entry: Entry) -> None:
    player, amount = game.player(entry.player), entry.amount or 0
    _tally(game, [player], "kills", amount)
    if entry.other:
        owner = game.player(entry.other)
        if owner is player:
            player.tally("own_kills", amount)
        if count := owner.counts.get("creatures"):
            _tell(game, "creatures", [_set_count(game, owner, "creatures", max(count.value - amount, 0))])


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
    _tell(game, "creatures", [_set_count(game, p, "creatures", 0) for p in game.living])


def counts(game: Game, entry: Entry) -> None:
    if entry.verb == "land":
        entry = entry._replace(verb="lands", sign="+", amount=1)
    name, living = entry.verb, game.living
    if entry.counts:
        if len(entry.counts) != len(living):
            form = " ".join([name] + ["N"] * len(living))
            raise BadInput(f"one count each for {', '.join([p.name for p in living])}. Nearest form: {form}")
        _tell(game, name, [_set_count(game, p, name, n) for p, n in zip(living, entry.counts, strict=True)])
        return
    player = game.player(entry.player)
    count = player.counts.get(name)
    if entry.sign and not count and (entry.sign == "-" or not game.first_round):
        raise Refused(f"{player.name}'s {name} are unknown: enter the total, `{player.name} {name} N`")
    before = count.value if count else 0
    if (value := _signed(entry, before)) < 0:
        raise Refused(f"{player.name}'s {name} stand at {before}, and cannot go below 0")
    if name == "lands" and entry.sign == "+":
        player.tally("new_lands", value - before)
    _tell(game, name, [_set_count(game, player, name, value)])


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
    commander.returns += commander.away  # it must have gone back, to be cast again
    paid = commander.tax(rules)
    commander.casts += 1
    commander.away = True
    player.tally("spells", 1)
    player.tally("commander_casts", 1)
    later = f"Once it goes back, the tax is {paid + 2}" if rules == "classic" else f"Next time: {paid + 2}"
    game.tell("change", f"{commander.label} is cast with a tax of {paid}. {later}.")


def returns(game: Game, entry: Entry) -> None:
    commander = find_commander(game, entry.name, game.player(entry.player))
    commander.returns += 1
    commander.away = False
    tax = commander.tax(game.setup.rules)
    game.tell("change", f"{commander.label} is back in the command zone. Its tax is {tax}.")
