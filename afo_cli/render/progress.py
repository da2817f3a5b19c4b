"""Puts a goal into a few words, and says how far each player is from it."""

from afo_cli.game import goals
from afo_cli.game.goals import Progress
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Game, Player

# What each measure counts. A final `(s)` is the plural's.
UNITS = {
    "creatures": "creature(s)",
    "lands": "land(s)",
    "life": "life",
    "drawn": "draw(s)",
    "kills": "kill(s)",
    "own_kills": "own kill(s)",
    "damage": "damage",
    "damage_to_opponents": "damage to opponents",
    "damage_to_each": "damage to each",
    "damage_to_permanents": "damage to permanents",
    "commander_damage": "commander damage",
    "commander_casts": "commander cast(s)",
    "life_gained": "lifegain",
    "life_lost": "life loss",
    "drained": "drain",
    "life_from_each": "life from each",
    "poison_given": "poison",
    "new_lands": "new land(s)",
    "final_blows": "final blow(s)",
    "spells": "spell(s)",
    "off_turn_spells": "off-turn spell(s)",
    "tokens": "token(s)",
    "attackers": "attacker(s)",
    "artifacts": "artifact(s)",
}
_DEEDS = {
    "drawn": "draw {}",
    "kills": "kill {}",
    "damage": "deal {}",
    "damage_to_opponents": "deal {} to opponents",
    "damage_to_each": "deal {} to each",
    "damage_to_permanents": "deal {} to permanents",
    "life_gained": "gain {}",
    "life_lost": "lose {} life",
    "drained": "drain {}",
}
_TESTS = {
    "at_least": "{}",
    "at_most": "at most {}",
    "lead_each": "{} ahead of all",
    "lead_some": "{} ahead of someone",
    "trail_each": "{} behind all",
}


def amount(number: int, measure: str) -> str:
    return f"{number or 'no'} {UNITS[measure].replace('(s)', '' if number == 1 else 's')}"


def _condition(condition: Condition) -> str:
    measure, test, number = condition
    if test == "at_least" and measure in _DEEDS:
        return _DEEDS[measure].format(number)
    return _TESTS[test].format(amount(number, measure)) if number else amount(0, measure)


def goal_in_brief(relic: Relic) -> str:
    return ", ".join(map(_condition, relic.when)) or "the table judges"


def _missing(parts: list[Progress], *, ceilings: bool) -> list[str]:
    most: dict[str, int] = {}
    for part in parts:
        if part.short and (part.condition.test in goals.CEILINGS) == ceilings:
            most[part.condition.measure] = max(most.get(part.condition.measure, 0), part.short)
    return [amount(number, measure) for measure, number in most.items()]


def distance(parts: list[Progress]) -> str:
    """Returns words such as `2 draws, 1 kill to go`, or none if the goal is met."""
    under, over = _missing(parts, ceilings=False), _missing(parts, ceilings=True)
    unknown = dict.fromkeys([part.condition.measure for part in parts if part.unknown and not part.short])
    said = [f"{', '.join(under)} to go"] if under else []
    said += [f"{', '.join(over)} over the limit"] if over else []
    return ", ".join(said + [f"{count} not all known" for count in unknown])


def parts_done(parts: list[Progress]) -> str:
    """Returns how many parts are done, if any is, for where `distance` is too long."""
    done = sum([not part.short and not part.unknown for part in parts])
    return f"{done} of {len(parts)} parts done" if done else ""


def _rivals_by_nearness(game: Game, prize: goals.Prize) -> list[tuple[Player, list[Progress]]]:
    """Returns those who may still win it, the nearest first."""
    rivals = [player for player in prize.rivals if not goals.is_spent(player, prize.relic)]
    read = [(player, goals.progress(game, player, prize.relic)) for player in rivals]
    return sorted(read, key=lambda standing: -goals.nearness(standing[1]))


def nearest(game: Game, prize: goals.Prize) -> list[tuple[Player, list[Progress]]]:
    """Returns who would win it now, or else the nearest of those who have begun."""
    ranked = _rivals_by_nearness(game, prize)
    if claimants := goals.claimants(game, prize):
        return [standing for standing in ranked if standing[0] is claimants[0]]
    begun = [standing for standing in ranked if goals.nearness(standing[1])]
    return [(player, parts) for player, parts in begun if distance(parts) == distance(begun[0][1])]


def race(game: Game, prize: goals.Prize) -> str:
    """Says how far off everyone is who has not met it. Those who stand alike are named together."""
    alike: dict[str, list[str]] = {}
    for player, parts in _rivals_by_nearness(game, prize):
        if not goals.meets(game, player, prize.relic) and (words := distance(parts)):
            alike.setdefault(words, []).append(player.name)
    return " ".join([f"`{', '.join(names)}:` {words}." for words, names in alike.items()])
