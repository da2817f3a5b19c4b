"""Reads the short way: an entry with its words cut to their starts, and without `to`, `from` or `of`."""

from itertools import islice, product

from afo_cli.errors import BadInput, SeveralReadings
from afo_cli.game.entries import (
    FORMS,
    JOINER,
    PHASE_NAMES,
    SHORTEST,
    SYNONYMS,
    TARGETS,
    Entry,
    Together,
    spellings,
)
from afo_cli.game.grammar import Grammar, is_number
from afo_cli.game.names import commanders_called, folded, players_called
from afo_cli.game.state import Game

# Only where the verb leaves no doubt of the part that the player has: `loses 3 bob` does not.
_LEFT_OUT = {"deals": ("to", "with"), "drains": ("from",), "kills": ("of",), "give": ("to",)}
_PHASES = PHASE_NAMES | {"m1": "main1", "m2": "main2"}
_LONGEST = 8  # words
_MOST_READINGS = 5


def read_short(text: str, game: Game, grammar: Grammar) -> Together | None:
    """Returns the entries that the line is short for, or None if it is not written so."""
    lines = [_spelt_out(part, game, grammar) for part in text.split(JOINER)]
    if not all(lines):
        return None
    readings = list(islice(product(*[line.items() for line in lines]), _MOST_READINGS))
    spelt = [JOINER.join([written for _, written in reading]) for reading in readings]
    if len(spelt) > 1:
        raise SeveralReadings(spelt)
    grammar.read_together(spelt[0])  # it refuses what cannot happen at once
    return tuple([entry for entry, _ in readings[0]])


def _spelt_out(text: str, game: Game, grammar: Grammar) -> dict[Entry, str]:
    """Returns each entry that the text may be short for, with its plain spelling."""
    words = [part for word in text.replace("−", "-").split() for part in _parts(word, grammar)]
    if not 0 < len(words) <= _LONGEST:
        return {}
    first, rest = words[0], words[1:]
    players = [] if is_number(first) else players_called(first, grammar.names)
    if len(players) > 1 and rest:
        return {}
    as_subject = _fitting(_with_subjects(players, words, grammar), game, grammar)
    as_verb = {}
    if folded(first) not in grammar.names:
        lines = _dealt(words, grammar) if is_number(first) else _lines(words, grammar)
        as_verb = _fitting(lines, game, grammar)
    if players and as_verb and not as_subject and rest and is_number(rest[0]):
        raise BadInput(f"'{first}' is {' or '.join(players)} here", meant=next(iter(as_verb.values())))
    return as_subject | as_verb


def _with_subjects(players: list[str], words: list[str], grammar: Grammar) -> list[str]:
    """Returns every entry that the words may be short for, if the first is its subject."""
    subjects = players or [group for group in ("all", "each") if _starts(words[0], group)]
    return [f"{who} {line}" for who in subjects for line in _lines(words[1:], grammar)]


def _parts(word: str, grammar: Grammar) -> list[str]:
    """Returns `cr+2`, `cr2` and `3b` as two words each, and `d20` and `m2` as one."""
    if players_called(word, grammar.names):
        return [word]
    head, tail = word.rstrip("0123456789"), word.lstrip("0123456789")
    if head != word and len(head) > 1 and head[-1] in "+-":
        return [head[:-1], word[len(head) - 1 :]]
    if head != word and len(head) > 1 and head.isalpha() and folded(word) not in _PHASES:
        return [head, word[len(head) :]]
    if tail != word and tail.isalpha() and folded(word) != "5c":
        return [word[: -len(tail)], tail]
    return [word]


def _starts(typed: str, word: str) -> bool:
    key = folded(typed)
    return SYNONYMS.get(key) == word or (word.startswith(key) and key.startswith(SHORTEST.get(word, "")))


def _dealt(words: list[str], grammar: Grammar) -> list[str]:
    """Returns the blows that the words may be short for: `3 bob` is one, and `3 creatures` is not."""
    lines = _lines(["deals", *words], grammar) if words[0].isdecimal() else []
    return [line for line in lines if "to" in words or not line.endswith("to creatures")]


def _lines(words: list[str], grammar: Grammar) -> list[str]:
    """Returns every entry, in full, that the words may be short for."""
    if not words:
        return []
    if words[0][0] in "+-" and is_number(words[0]):
        return [" ".join(["life", *words])]
    if SYNONYMS.get(folded(words[0])) == "commander":
        return [" ".join(["casts commander", *words[1:]])]
    verbs = [verb for verb in FORMS if _starts(words[0], verb)]
    if folded(words[0]) == "land":  # a whole word, and `land 2` may be a total or two more
        verbs = ["land"]
    return [
        " ".join([verb, *filled])
        for verb in verbs
        for slots in spellings(verb)
        for filled in _filled(verb, slots, words[1:], grammar)
    ]


def _filled(verb: str, slots: list[str], words: list[str], grammar: Grammar) -> list[list[str]]:
    if not slots:
        return [] if words else [[]]
    slot, found = slots[0], []
    if slot in _LEFT_OUT.get(verb, ()):
        found = [[slot, *rest] for rest in _filled(verb, slots[1:], words, grammar)]
    if words and slot in ("NAME", "RELIC", "N...") and len(slots) == 1:
        return [words]
    for word in _in_full(slot, words[0], grammar) if words else []:
        found += [[word, *rest] for rest in _filled(verb, slots[1:], words[1:], grammar)]
    return found


def _in_full(slot: str, typed: str, grammar: Grammar) -> list[str]:
    if slot == "PHASE":
        return [phase for name, phase in _PHASES.items() if name.startswith(folded(typed))]
    if slot.endswith("N") or slot == "RELIC":
        return [typed] if is_number(typed) or slot == "RELIC" else []
    players = players_called(typed, grammar.names)
    if slot in ("Q", "T"):
        return players or [target for target in TARGETS if slot == "T" and _starts(typed, target)]
    return [slot] if folded(typed) == slot or (not players and _starts(typed, slot)) else []


def _fitting(lines: list[str], game: Game, grammar: Grammar) -> dict[Entry, str]:
    found: dict[Entry, str] = {}
    for line in lines:
        try:
            entry = grammar.read(line)
        except BadInput:
            continue
        if entry.names_commander and entry.name and not commanders_called(game, entry.name):
            continue
        if entry.verb in ("keeps", "consumes"):
            if not (choosers := _choosers(entry, game)):
                continue
            if entry.name:
                entry = entry._replace(player=choosers[0])
        found.setdefault(entry, line)
    return found


def _choosers(entry: Entry, game: Game) -> list[str]:
    """Returns the players who have the choice that the entry settles."""
    return [
        choice.player
        for choice in game.pending
        if entry.player in (None, choice.player) and (not entry.name or entry.name in choice.relics)
    ]
