"""Words entries and refusals for a page, where nobody need know how they are typed."""

import re
from collections.abc import Sequence
from itertools import takewhile

from afo_cli.api.guide.offers import Blank
from afo_cli.game.entries import JOINER, VERBS
from afo_cli.game.events import Phase
from afo_cli.game.state import Game

PHASE_NAMES: dict[Phase, str] = {
    "beginning": "Beginning",
    "main1": "Main 1",
    "combat": "Combat",
    "main2": "Main 2",
    "ending": "End",
}
_GROUPS = {"each": "each opponent", "all": "each player", "creatures": "permanents"}

# A final `(s)` is a noun's plural, and `[s]` is a verb's third person. {n} is the number, {kind} stands
# between it and a player, and {rest} is whatever else follows.
_PHRASES = {
    "draws": "draw[s] {n} card(s)",
    "deals": "deal[s] {n} {kind} damage {rest}",
    "gains": "gain[s] {n} life",
    "loses": "lose[s] {n} life {rest}",
    "life": "set[s] life to {n}",
    "life +": "gain[s] {n} life",
    "life -": "lose[s] {n} life {rest}",
    "drains": "drain[s] {n} life {rest}",
    "kills": "kill[s] {n} creature(s) {rest}",
    "wipes": "wipe[s] the board of {n} creature(s)",
    "creatures": "control[s] {n} creature(s)",
    "creatures +": "add[s] {n} creature(s)",
    "creatures -": "lose[s] {n} creature(s)",
    "lands": "control[s] {n} land(s)",
    "lands +": "add[s] {n} land(s)",
    "lands -": "lose[s] {n} land(s)",
    "casts": "cast[s] {n} spell(s)",
    "makes": "make[s] {n} token(s)",
    "attacks": "attack[s] with {n} creature(s)",
    "builds": "add[s] {n} nontoken artifact(s)",
    "counters": "set[s] {verb} counters to {n}",
    "counters +": "get[s] {n} {verb} counter(s) {rest}",
    "counters -": "lose[s] {n} {verb} counter(s)",
}
_WITHOUT_NUMBER = {
    "draws": "draw[s] a card",
    "wipes": "wipe[s] the board",
    "land": "play[s] a land",
    "casts": "cast[s] {rest}",
    "returns": "return[s] {rest} to the command zone",
    "cannot": "cannot lose",
    "can": "can lose again",
    "concedes": "concede[s] {rest}",
    "decks": "draw[s] from an empty library {rest}",
    "dies": "lose[s] the game {rest}",
    "killed": "dealt {rest} the final blow",
    "wins": "win[s] the game",
    "monarch": "become[s] the monarch",
    "initiative": "take[s] the initiative",
    "extra": "get[s] an extra turn",
    "completes": "complete[s] {rest}",
    "keeps": "keep[s] {rest}",
    "consumes": "consume[s] {rest}",
}
_LINKS = ("to", "from", "of", "by")
_COMMAND = r"(?:^|`)afo [a-z]|(?<!\S)--[a-z]"
_FORM = r"^Nearest form|\b(?:[PQN]|RELIC|PHASE)\b[^`]*`"  # an entry with letters for its blanks


def _relic_name(game: Game, relic: str) -> str:
    """Returns the name of a relic that the table has seen. A line that is only tried may reach others."""
    return "a relic" if relic in game.face_down else game.setup.relics[relic].name


def _whom(word: object, me: str | None) -> str:
    if isinstance(word, Blank):
        return "an opponent"
    return "you" if word == me else _GROUPS.get(str(word), str(word))


def _of_the_table(game: Game, verb: str, rest: list[str]) -> str:
    match verb, rest:
        case "next", [phase] if phase in PHASE_NAMES:
            return f"On to {PHASE_NAMES[phase]}"
        case "next", _:
            return "On to the next phase"
        case (("go" | "turn"), _):
            return " to ".join(["The turn passes", *rest])
        case "deny", [relic]:
            return f"{_relic_name(game, relic)} is given back"
        case "give", [relic, *where]:
            return f"{_relic_name(game, relic)} is given {' '.join(where)}"
        case "time", _:
            return "Time is called"
        case (("creatures" | "lands"), [_, _, *_]):
            return f"{verb.capitalize()} around the table: {', '.join(rest)}"
    return " ".join([verb, *rest])  # it names no player


def _object(game: Game, verb: str, rest: Sequence[object], me: str | None) -> str:
    """Returns the words after a verb and its number: a player, a relic or a commander."""
    said = list(map(str, rest))
    if verb in ("completes", "keeps", "consumes"):
        return _relic_name(game, said[0]) if said else "the relic"
    if verb in ("casts", "returns"):
        return " ".join(said[1:]) or "a commander"
    if verb == "killed":
        return _whom(rest[0], me)
    if len(said) > 1 and said[0] in _LINKS:
        return " ".join([said[0], _whom(rest[1], me), *said[2:]])
    return ""


def _predicate(game: Game, verb: str, rest: Sequence[object], me: str | None) -> str:
    if verb == "attacks":
        rest = rest[-1:]
    number = re.fullmatch(r"([+-]?)(\d+|N)", str(rest[0])) if rest and verb != "killed" else None
    if not number:
        return _WITHOUT_NUMBER[verb].format(rest=_object(game, verb, rest, me))
    sign, amount = number.groups()
    link = next((place for place, word in enumerate(rest) if word in _LINKS), len(rest))
    phrase = _PHRASES[f"{verb if verb in _PHRASES else 'counters'} {sign}".strip()]
    return phrase.replace("(s)", "" if amount == "1" else "s").format(
        n="…" if amount == "N" else amount,
        verb=verb,
        kind=" ".join(map(str, rest[1:link])),
        rest=_object(game, verb, rest[link:], me),
    )


def words_of(game: Game, entry: Sequence[object], me: str | None = None) -> str:
    """Returns one plain entry as a sentence. One of `me` is an order, fit for a button: "Draw 3 cards"."""
    subject, *others = entry
    subjects = [Blank("Q"), "each", "all", *[player.name for player in game.players]]
    verb = VERBS.get(str(others[0])) if others and subject in subjects else None
    if not verb:
        return _of_the_table(game, str(subject), list(map(str, others)))
    said = " ".join(_predicate(game, verb, others[1:], me).split())
    if subject == me:
        said = said.replace("[s]", "", 1)
        return said[0].upper() + said[1:]
    who = _whom(subject, me)
    return f"{who if who == subject else who.capitalize()} {said.replace('[s]', 's', 1)}"


def in_words(game: Game, line: str) -> str:
    """Returns a line of the log, or several plain entries joined by `;`, as a page shows it."""
    entries = [entry.split() for part in line.split("; ") for entry in part.split(JOINER)]
    return "; ".join([words_of(game, entry) for entry in entries])


def _without_clauses(pattern: str, text: str) -> str:
    """Returns the text with each sentence cut off before its first clause that has the pattern."""
    sentences = []
    for sentence in re.split(r"(?<=[.?!]) (?=\S)", text):
        clauses = re.split(r"(?<=[:;]) ", sentence)
        kept = list(takewhile(lambda clause: not re.search(pattern, clause), clauses))
        if kept:
            sentences.append(sentence if kept == clauses else f"{' '.join(kept)[:-1]}.")
    return " ".join(sentences)


def without_commands(text: str) -> str:
    """Returns a ruling or a card's page less what it says of the shell's commands and flags."""
    return _without_clauses(_COMMAND, text)


def for_a_page(refusal: str) -> str:
    """Returns a refusal less its forms of entries, or a plain one if nothing else is left."""
    return _without_clauses(_FORM, refusal) or "that is not an entry"
