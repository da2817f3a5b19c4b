"""Lists what may be typed next in an entry, for completion."""

from afo_cli.errors import BadInput
from afo_cli.game.entries import FOR_ALL, FORMS, MOVES, OF_THE_TABLE, TARGETS, spellings
from afo_cli.game.goals import in_play
from afo_cli.game.grammar import FormMatcher, Grammar, Mismatch
from afo_cli.game.state import PHASES, Game


def next_words(game: Game, typed: str, *, may_move: bool = True) -> list[str]:
    """Returns what may follow the whole words that are `typed`. No face-down relic is ever offered."""
    grammar = Grammar(game)
    try:
        player, verb, rest = grammar.opening(typed.rpartition(";")[2].split())
    except BadInput:
        return []
    living = [player.name for player in game.living]
    if verb is None:
        return [] if rest else _openings(player, living, may_move)
    player = player if player and player not in ("all", "each") else game.active
    choices: dict[str, list[str]] = {
        "Q": living,
        "T": [*living, *TARGETS],
        "PHASE": list(PHASES[1:]),
        "RELIC": _relics(game, player, verb),
        "NAME": _commanders(game, player, verb),
    }
    words: list[str] = []
    for slots in spellings(verb):
        try:
            FormMatcher(grammar, verb, rest).match(slots)
        except Mismatch as miss:
            if miss.place == len(rest):
                words += choices.get(miss.slot, [miss.slot] if miss.slot.islower() else [])
    return list(dict.fromkeys(words))


def _openings(player: str | None, living: list[str], may_move: bool) -> list[str]:
    """Returns the words that can follow a subject, or begin an entry."""
    if player == "each":
        return ["loses"]
    if player == "all":
        return [verb.removesuffix("s") for verb in FOR_ALL]
    if player:
        return [verb for verb in FORMS if verb not in OF_THE_TABLE]
    return [*living, "all", "each", *[verb for verb in FORMS if may_move or verb not in MOVES]]


def _commanders(game: Game, player: str, verb: str) -> list[str]:
    return [
        commander.name
        for owner in game.living
        for commander in owner.commanders
        if verb == "deals" or (owner.name == player and commander.name != player)
    ]


def _relics(game: Game, player: str, verb: str) -> list[str]:
    if verb == "completes":
        return [prize.relic.id for prize in in_play(game) if game.player(player) in prize.rivals]
    if verb == "give":
        return [relic for relic in game.setup.relics if relic not in game.face_down]
    if verb == "deny":
        return [
            relic for choice in game.pending if choice.via in ("goal", "steal") for relic in choice.relics
        ]
    return game.relics_due(player)
