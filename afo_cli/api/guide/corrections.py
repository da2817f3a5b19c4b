"""Reads a table's corrections: `I meant cam not bob`, `that was 4 not 5`, `last turn I drew 2`."""

import re
from typing import NamedTuple

from afo_cli.api.table import Position, Table
from afo_cli.errors import BadInput
from afo_cli.game.entries import JOINER, SPARE_NOUNS
from afo_cli.game.grammar import Grammar
from afo_cli.game.history import Step
from afo_cli.game.names import folded, players_called, seated_names
from afo_cli.game.state import Game

_MOST_AMENDMENTS = 9  # each is picked by one key
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_OPENING = r"(?:(?:oops|whoops|sorry|no|wait|actually|oh|my bad|correction) )*"
_WAS = (
    r"(?:(?:i |we )?meant?|(?:that |it )?(?:was|is|should be|should have been|should've been)"
    r"|that'?s|it'?s|make (?:that|it))"
)
_NOT = r"(?:and not|not|instead of|rather than)"
_NEW = r"(?:only )?(?:to |at |for )?(?P<new>\S+)(?: (?P<noun>[a-z]+))??"
_OLD = r"(?:to |at |for )?(?P<old>\S+)(?: (?P<old_noun>[a-z]+))??"
_LATE = r"(?:last(?: +turn)?|(?:in +|on +)?turn +(?P<turn>\d{1,9}))(?:[:, ]+(?P<entries>.*))?"
_SHAPES = (
    f"(?:{_WAS} )?{_NEW} {_NOT} {_OLD}",
    f"(?:(?:{_WAS} )?not|(?:that|it) wasn'?t) {_OLD} (?:but |{_WAS} )?{_NEW}",
    f"(?:change|make) (?:the |that )?{_OLD} (?:to|into) {_NEW}",
    f"(?:the |that )?{_OLD} should (?:be|have been) {_NEW}",
    f"{_WAS} {_NEW}",
)


class Correction(NamedTuple):
    """A correction puts one player or number in the place of another."""

    new: str
    old: str | None  # None if it was not said: then it is about the last entry
    nouns: frozenset[str]  # what the number counts, if that was said


class Amendment(NamedTuple):
    """An amendment holds what to give `Table.amend`."""

    step: Step
    entry: str


class ForgottenDeed(NamedTuple):
    """A forgotten deed holds what to give `Table.enter` for an earlier turn."""

    turn: int
    entries: str


def _value(word: str, game: Game, speaker: str | None) -> str | None:
    """Returns the number or the player that a word stands for."""
    players = [speaker or game.active] if word == "me" else players_called(word, seated_names(game))
    if word.isdecimal():
        return word
    if word in _NUMBERS and word not in seated_names(game):
        return str(_NUMBERS.index(word))
    return players[0] if len(players) == 1 else None


def _correction_in(position: Position, line: str, speaker: str | None = None) -> Correction | None:
    """Returns the correction that the whole line is, if it is one."""
    said = " ".join(re.sub(r"[,!]|\.(?!\d)", " ", folded(line)).split())
    counted = {noun for nouns in SPARE_NOUNS.values() for noun in nouns} | {"land", "lands"}
    for shape in _SHAPES:
        if not (match := re.fullmatch(_OPENING + shape, said)):
            continue
        words = match.groupdict()
        values = [_value(words[name], position.game, speaker) for name in ("new", "old") if name in words]
        nouns = frozenset(filter(None, [words["noun"], words.get("old_noun")]))
        known = [value for value in values if value]
        if known == values and len({value.isdecimal() for value in known}) == 1 and nouns <= counted:
            return Correction(known[0], known[1] if "old" in words else None, nouns)
    return None


def words_in_full(entry: str) -> list[str]:
    """Splits an entry into words, with the 1 that `draws` and `land` leave unsaid."""
    in_full = [
        re.sub(r" land$", " lands +1", re.sub(r" draws$", " draws 1", part)) for part in entry.split(JOINER)
    ]
    return JOINER.join(in_full).split()


def _is_corrected(word: str, correction: Correction, game: Game) -> bool:
    value = word.lstrip("+-") if correction.new.isdecimal() else word
    if correction.old:
        return value == correction.old != correction.new
    alike = value.isdecimal() if correction.new.isdecimal() else value in seated_names(game).values()
    return alike and value != correction.new


def corrected(step: Step, correction: Correction, game: Game) -> list[str]:
    """Returns each way to make the correction in one entry: wherever a word stands, or in one place."""
    is_number = correction.new.isdecimal()
    words = words_in_full(step.entry) if is_number else step.entry.split()
    verbs = [entry.verb for entry in Grammar(game).read_together(step.entry)]
    places = []
    for at, word in enumerate(words):
        verb = verbs[words[:at].count(JOINER.strip())]
        nouns = ("land", "lands") if verb in ("land", "lands") else SPARE_NOUNS.get(verb, ())
        if _is_corrected(word, correction, game) and correction.nouns.issubset(nouns):
            places.append(at)

    def changed(*where: int) -> str:
        signs = {at: words[at].rstrip("0123456789") if is_number else "" for at in where}
        return " ".join(
            [signs[at] + correction.new if at in signs else word for at, word in enumerate(words)]
        )

    everywhere = [changed(*places)] if len({words[at].lstrip("+-") for at in places}) == 1 else []
    if everywhere and not is_number and len(verbs) > 1:  # the parts of one deed are the same players'
        return everywhere
    return list(dict.fromkeys(everywhere + [changed(at) for at in places]))


def amendments(table: Table, correction: Correction) -> list[Amendment]:
    """Returns the amendments that fit, newest first, and raises BadInput if there is none.

    They are those of this turn and the last, or else those of the last round.
    """
    game = table.look().game
    steps = table.log(max(game.turn - len(game.players), 1))
    if correction.old is None:
        steps = steps[-1:]
    found = [
        Amendment(step, entry) for step in reversed(steps) for entry in corrected(step, correction, game)
    ]
    if not found:
        what = " ".join([correction.old or "", *sorted(correction.nouns)]).strip()
        raise BadInput(
            f"no entry of the last round has {what}" if correction.old else "that does not fit the last entry"
        )
    recent = [each for each in found if each.step.turn >= game.turn - 1]
    return (recent or found)[:_MOST_AMENDMENTS]


def _forgotten_deed(position: Position, line: str) -> ForgottenDeed | None:
    """Returns what `last ENTRY`, `last turn ENTRY` or `turn N ENTRY` adds, if the line is one of these."""
    if not (match := re.fullmatch(_LATE, line.strip(), re.IGNORECASE)):
        return None
    return ForgottenDeed(int(match["turn"] or position.game.turn - 1), match["entries"] or "")


def mending_in(
    position: Position, line: str, speaker: str | None = None
) -> Correction | ForgottenDeed | None:
    """Returns what the line would mend, if it has the form of a forgotten deed or of a correction."""
    return _forgotten_deed(position, line) or _correction_in(position, line, speaker)
