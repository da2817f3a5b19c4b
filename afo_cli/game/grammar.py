"""Reads entries as people type them."""

from itertools import zip_longest

from afo_cli.errors import BadInput
from afo_cli.game import entries
from afo_cli.game.entries import FOR_ALL, OF_THE_TABLE, PHASE_NAMES, SYNONYMS, TARGETS, VERBS, Entry
from afo_cli.game.names import folded, players_called, seated_names
from afo_cli.game.relics import find_relic
from afo_cli.game.state import Game
from afo_cli.light_typing import Any

MAX_ENTRY_LENGTH = 500
MAX_ENTRIES_A_CALL = 25_000
_KINDS_OF_DAMAGE = ("commander", "infect", "combat", "noncombat")
_NOUN_AFTER = {"each": ("opponent",), "all": ("players",)}


class NotAnEntry(BadInput):
    """The line does not even begin like a plain entry."""


class FinalRefusal(BadInput):
    """The line is refused, and no other way of reading it is to be tried."""


class Mismatch(Exception):
    """The words leave a form at `place`, where the form has `slot`."""

    def __init__(self, place: int, slot: str, why: str = "") -> None:
        self.place, self.slot, self.why = place, slot, why


def split_entries(text: str) -> list[tuple[int, str]]:
    """Returns each entry of the text, with its line number."""
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        if line and not line.lstrip().startswith("#"):
            found += [(number, entry) for entry in map(str.strip, line.split(";")) if entry]
            if len(found) > MAX_ENTRIES_A_CALL:
                raise BadInput(f"more than the limit of {MAX_ENTRIES_A_CALL:,} entries in one call")
    if not found:
        raise BadInput("no entry given; one looks like `P draws 2`")
    return found


def is_number(word: str) -> bool:
    return word.isdecimal() or _is_signed(word)


def _is_signed(word: str) -> bool:
    return word.startswith(("+", "-")) and word[1:].isdecimal()


class Grammar:
    """A grammar reads the entries of one game. It knows the players and relics, but not the state of play."""

    def __init__(self, game: Game) -> None:
        self.names = seated_names(game)
        self.relics = game.setup.relics

    def read_together(self, text: str) -> entries.Together:
        together = tuple(map(self.read, text.split(entries.JOINER)))
        if len(together) > 1 and any(
            entry.verb in (*OF_THE_TABLE, "keeps", "consumes") for entry in together
        ):
            raise FinalRefusal("only what players do can happen at once: join these with `;`")
        return together

    def read(self, text: str) -> Entry:
        player, verb, rest = self.opening(text.replace("−", "-").split())
        if verb is None:
            raise _no_verb(rest)
        if verb == "lands" and len(rest) == 1 and rest[0].isdecimal() and folded(text.split()[-2]) == "land":
            who = f"{player} " if player else ""
            raise FinalRefusal(f"a total is `{who}lands {rest[0]}`", meant=f"{who}lands +{rest[0]}")
        entry = Entry(verb, player=player, **self._first_match(verb, rest))
        if fault := _wrong_subject(entry):
            raise BadInput(f"{fault}. {_forms(verb)}")
        if verb == "go" and self._is_title_of_go(entry.other or ""):
            raise FinalRefusal(f"`go {entry.other}` has two meanings here", meant=f"turn {entry.other}")
        return entry

    def _first_match(self, verb: str, words: list[str]) -> dict[str, Any]:
        """Returns the fields from the first form that fits. The error tells of the one that got furthest."""
        misses = []
        for slots in entries.spellings(verb):
            try:
                return FormMatcher(self, verb, words).match(slots)
            except Mismatch as miss:
                misses.append(miss)
        furthest = max(misses, key=lambda miss: (miss.place, bool(miss.why)))
        stuck = (
            "it stops short"
            if furthest.place == len(words)
            else f"'{words[furthest.place][:40]}' does not fit"
        )
        raise BadInput(f"{furthest.why or stuck}. {_forms(verb)}")

    def opening(self, words: list[str]) -> tuple[str | None, str | None, list[str]]:
        """Returns the player and the verb, where they are given, and the words that follow."""
        if words and folded(words[0]) in entries.YIELDING_VERBS and not self._has_subject(words):
            return None, folded(words[0]), words[1:]
        player, words = self._subject(words) if words else (None, [])
        if player and words and _is_signed(words[0]):
            return player, "life", words
        if not words or not (verb := VERBS.get(folded(words[0]))):
            return player, None, words
        return player, "lands" if verb == "land" and len(words) > 1 else verb, words[1:]

    def _subject(self, words: list[str]) -> tuple[str | None, list[str]]:
        """Returns whom the words begin with, if anyone, and the words that follow."""
        first, *rest = words
        if folded(first) == "each" and rest and folded(rest[0]) == "opponent":
            return "each", rest[1:]
        if folded(first) in ("all", "each"):
            return folded(first), rest
        found = [] if is_number(first) else players_called(first, self.names)
        if len(found) > 1:
            raise BadInput(f"'{first}' could be {' or '.join(found)}")
        return (found[0], rest) if found else (None, words)

    def _has_subject(self, words: list[str]) -> bool:
        """Tells whether a first word that could be a verb is a player's name here."""
        if len(words) == 2 and folded(words[0]) == "go" and folded(words[1]) in self.names:
            return self._is_title_of_go(words[1])
        verb_follows = len(words) > 1 and (folded(words[1]) in VERBS or _is_signed(words[1]))
        return verb_follows and bool(players_called(words[0], self.names))

    def _is_title_of_go(self, name: str) -> bool:
        """Tells whether `go NAME` says that a player called Go takes a title."""
        return "go" in self.names and folded(name) in ("monarch", "initiative")


class FormMatcher:
    """A matcher fits the words after a verb into the slots of one form, from left to right."""

    def __init__(self, grammar: Grammar, verb: str, words: list[str]) -> None:
        self._grammar, self._verb, self._words = grammar, verb, words
        self._keys = [folded(word) for word in words]
        self._spare_nouns = entries.SPARE_NOUNS.get(verb, ())
        self._place = 0
        self._fields: dict[str, Any] = {"words": ()}

    def match(self, slots: list[str]) -> dict[str, Any]:
        """Returns the fields of the entry. It raises Mismatch unless the words fill exactly these slots."""
        for slot, next_slot in zip_longest(slots, slots[1:], fillvalue=""):
            if self._place == len(self._words):
                raise Mismatch(self._place, slot)
            if slot in ("NAME", "RELIC"):
                self._take_name(slot, next_slot)
            elif slot == "N...":
                self._take_counts()
            else:
                self._take_word(slot, next_slot)
        if self._place < len(self._words):
            raise Mismatch(self._place, "")
        return self._fields

    def _take_name(self, slot: str, next_slot: str) -> None:
        """Takes all the words that are left, or those before the last that fits the next slot."""
        ends = [at for at in range(self._place + 1, len(self._keys)) if self._keys[at] == next_slot]
        end = max(ends, default=len(self._keys))
        typed = " ".join(self._words[self._place : end])
        try:
            self._fields["name"] = find_relic(typed, self._grammar.relics) if slot == "RELIC" else typed
        except BadInput as error:
            raise Mismatch(self._place, slot, str(error)) from None
        self._place = end

    def _take_counts(self) -> None:
        """Takes the counts that follow the first, which was taken as the amount."""
        rest = self._keys[self._place :]
        if not all(key.isdecimal() for key in rest):
            raise Mismatch(self._place, "N...", "one unsigned count for each living player is needed")
        more = [_number(key, "N", place) for place, key in enumerate(rest, self._place)]
        counts = (self._fields["amount"], *more)
        self._fields = {"counts": counts, "words": tuple(map(str, counts))}
        self._place = len(self._keys)

    def _take_word(self, slot: str, next_slot: str) -> None:
        """Takes one word, and passes over any after it that say nothing more."""
        keys = self._keys
        word = self._in_full(slot, SYNONYMS.get(keys[self._place], keys[self._place]))
        self._fields["words"] += (word,)
        self._place += 1
        if slot.endswith("N") or (self._verb == "deals" and slot in _KINDS_OF_DAMAGE):
            spare = self._spare_nouns
        else:
            spare = _NOUN_AFTER.get(word, ())
        while self._place < len(keys) and keys[self._place] in spare and keys[self._place] != next_slot:
            self._place += 1

    def _in_full(self, slot: str, key: str) -> str:
        """Returns the word as the log spells it, and notes the field that it gives."""
        if slot.endswith("N"):
            return self._amount(slot, key)
        if slot == "PHASE":
            self._fields["name"] = key = _phase(key, self._place)
        elif (slot == "T" and key in TARGETS) or slot == key == "each":
            self._fields["other"] = key
        elif slot in ("Q", "T"):
            self._fields["other"] = key = self._player(slot)
        elif slot != key:
            raise Mismatch(self._place, slot)
        return key

    def _amount(self, slot: str, key: str) -> str:
        sign, following = slot.removesuffix("N"), self._keys[self._place + 1 :]
        if key in ("a", "an") and following and following[0] in self._spare_nouns:
            key = f"{sign}1"
        # A plus can be dropped only where it cannot be told from a total.
        typed_sign = key[0] if key[0] in "+-" and "+N" in "".join(entries.FORMS[self._verb]) else ""
        if typed_sign != sign:
            raise Mismatch(self._place, slot)
        amount = _number(key, slot, self._place)
        self._fields.update(amount=amount, sign=sign)
        return f"{sign}{amount}"

    def _player(self, slot: str) -> str:
        word, names = self._words[self._place], self._grammar.names
        found = players_called(word, names)
        if len(found) > 1:
            raise Mismatch(self._place, slot, f"'{word}' could be {' or '.join(found)}")
        if not found:
            raise Mismatch(self._place, slot, f"'{word[:40]}' is not a player ({', '.join(names.values())})")
        return found[0]


def _no_verb(words: list[str]) -> BadInput:
    if not words:
        return BadInput(f"a verb must follow. {_forms('draws')}")
    if words[0].lower() in ("undo", "redo", "amend", "status", "goals", "log"):
        return FinalRefusal(f"{words[0].lower()} is a command of its own, not an entry")
    return NotAnEntry(f"'{words[0][:40]}' is not a verb")


def _forms(verb: str) -> str:
    return f"Nearest form: {' | '.join(entries.usage(verb))}"


def _wrong_subject(entry: Entry) -> str:
    if entry.player and (entry.verb in OF_THE_TABLE or entry.counts):
        return "this entry starts with no player"
    if entry.player == "all" and entry.verb not in FOR_ALL:
        return "`all` can only draw, gain or lose"
    if entry.player == "each" and entry.verb != "loses":
        return "`each` opponent can only lose life; for every player, use `all`"
    return ""


def _number(word: str, slot: str, place: int) -> int:
    digits = word.removeprefix("-" if slot == "-N" else "+")
    if not digits.isdecimal():
        raise Mismatch(place, slot)
    if int(digits) > entries.MAX_NUMBER:
        raise Mismatch(place, slot, "the number is over the limit of 10^18")
    return int(digits)


def _phase(word: str, place: int) -> str:
    if word not in PHASE_NAMES:
        raise Mismatch(place, "PHASE", "PHASE is main1, combat, main2 or ending; `turn` begins a new turn")
    return PHASE_NAMES[word]
