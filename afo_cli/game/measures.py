"""A measure is a number about a player that a goal can ask for."""

from afo_cli.game.state import Game, Player

BOARD_COUNTS = ("creatures", "lands")

# Each measure has the entry that feeds it. All but the first three return to 0 when a turn begins.
MEASURES = {
    "creatures": "P creatures N",
    "lands": "P lands N",
    "life": "P life N",
    "drawn": "P draws N",
    "kills": "P kills N",
    "own_kills": "P kills N of P",
    "damage": "P deals N to T",
    "damage_to_opponents": "P deals N to Q",
    "damage_to_each": "P deals N to each",
    "damage_to_permanents": "P deals N to creatures",
    "commander_damage": "P deals N commander to Q",
    "commander_casts": "P casts commander",
    "life_gained": "P gains N",
    "life_lost": "P loses N",
    "drained": "Q loses N to P",
    "life_from_each": "each loses N to P",
    "poison_given": "Q poison +N from P",
    "new_lands": "P lands +N",
    "final_blows": "Q dies to P",
    "spells": "P casts N",
    "off_turn_spells": "P casts N",
    "tokens": "P makes N",
    "attackers": "P attacks N",
    "artifacts": "P builds N",
}

# A table would not enter these unasked, so the referee asks while a relic in play needs one.
ASKED_FOR = ("own_kills", "new_lands", "spells", "off_turn_spells", "tokens", "attackers", "artifacts")


def measure(game: Game, player: Player, name: str) -> int | None:
    """Returns the player's number for a measure, or None for a board count that nobody has entered."""
    if name in BOARD_COUNTS:
        count = player.counts.get(name)
        return count.value if count else None
    if name == "life":
        return player.life
    if name in ("damage_to_each", "life_from_each"):
        tally = damage_to if name == "damage_to_each" else life_from
        return min([player.tallies.get(tally(other), 0) for other in game.opponents(player)], default=0)
    return player.tallies.get(name, 0)


def damage_to(opponent: Player) -> str:
    """Returns the name of the tally of damage dealt to one opponent."""
    return f"damage to {opponent.name}"


def life_from(opponent: Player) -> str:
    """Returns the name of the tally of life that one opponent was made to lose, in any way."""
    return f"life from {opponent.name}"


def spoken(name: str) -> str:
    """Returns a measure's name in plain words."""
    return name.replace("off_turn", "off-turn").replace("_", " ")
