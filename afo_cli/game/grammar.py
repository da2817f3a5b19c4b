"""Reads entries as people type them."""

from afo_cli.errors import BadInput
from afo_cli.game import entries
from afo_cli.game.entries import FOR_ALL, OF_THE_TABLE, PHASE_NAMES, SYNONYMS, TARGETS, VERBS, Entry
from afo_cli.game.names import folded, players_called, seated_names
from afo_cli.game.relics import find_relic
from afo_cli.game.state import Game
from afo_cli.light_typing import Any

MAX_ENTRY_LENGTH = 500
MAX_ENTRIES_A_CALL = 25_000


class NotAnEntry(BadInput):
    """A line that does not even begin like a plain entry."""


class Settled(BadInput):
    """A refusal that no other way of reading the line could undo."""


class Mismatch(Exception):
    """Where the words leave a form. `slot` is what the form wanted there."""

    def __init__(self, place: int, slot: str, why: str = "") -> None:
        self.place, self.slot, self.why = place, slot, why


def split_entries(text: str) -> list[tuple[int, str]]:
    """Each entry with its line number."""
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
    return word[word.startswith(("+", "-")) :].isdecimal()


class Grammar:
    """The grammar of one game: it knows the players and the relics, but not the state of play."""

    def __init__(self, game: Game) -> None:
        self.names = seated_names(game)
        self.relics = game.setup.relics
        self._spellings: dict[str, list[list[str]]] = {}

    def read_together(self, text: str) -> entries.Together:
        together = tuple(map(self.read, text.split(entries.JOINER)))
        if together[1:] and any(entry.verb in (*OF_THE_TABLE, "keeps", "consumes") for entry in together):
            raise Settled("only what players do can happen at once: join these with `;`")
        return together

    def read(self, text: str) -> Entry:
        player, verb, rest = self.opening(text.replace("−", "-").split())
        if verb is None:
            raise self._no_verb(player, rest)
        misses = []
        if verb == "lands" and len(rest) == 1 and rest[0].isdecimal() and folded(text.split()[-2]) == "land":
            who = f"{player} " if player else ""
            raise Settled(f"a total is `{who}lands {rest[0]}`", meant=f"{who}lands +{rest[0]}")
        for slots in self.spellings(verb):
            try:
                entry = Entry(verb, player=player, **self.match(verb, slots, rest))
            except Mismatch as miss:
                misses.append(miss)
                continue
            if fault := _wrong_subject(entry):
                raise BadInput(f"{fault}. {_forms(verb)}")
            if verb == "go" and self._is_title_of_go(entry.other or ""):
                raise Settled(f"`go {entry.other}` has two meanings here", meant=f"turn {entry.other}")
            return entry
        furthest = max(misses, key=lambda miss: (miss.place, bool(miss.why)))
        stuck = f"'{rest[furthest.place][:40]}' does not fit" if rest[furthest.place :] else "it stops short"
        raise BadInput(f"{furthest.why or stuck}. {_forms(verb)}")

    def opening(self, words: list[str]) -> tuple[str | None, str | None, list[str]]:
        """The player and the verb, where they are given, and the words that follow."""
        player = None
        if words and folded(words[0]) in entries.YIELDING_VERBS and not self._has_subject(words):
            return None, folded(words[0]), words[1:]
        if words and folded(words[0]) == "all":
            player, words = "all", words[1:]
        elif words and folded(words[0]) == "each":
            player, words = "each", words[1 + (folded("".join(words[1:2])) == "opponent") :]
        elif words and not is_number(words[0]) and (found := players_called(words[0], self.names)):
            if len(found) > 1:
                raise BadInput(f"'{words[0]}' could be {' or '.join(found)}")
            player, words = found[0], words[1:]
        if player and words and words[0][0] in "+-" and is_number(words[0]):
            return player, "life", words
        verb = VERBS.get(folded(words[0])) if words else None
        if verb == "land" and words[1:]:
            verb = "lands"
        return player, verb, words[1:] if verb else words

    def _has_subject(self, words: list[str]) -> bool:
        if len(words) == 2 and folded(words[0]) == "go" and folded(words[1]) in self.names:
            return self._is_title_of_go(words[1])
        follows = words[1:] and (folded(words[1]) in VERBS or (words[1][0] in "+-" and is_number(words[1])))
        return bool(follows and players_called(words[0], self.names))

    def _is_title_of_go(self, name: str) -> bool:
        """With players called Go and Monarch, the log's `go monarch` must have one meaning."""
        return "go" in self.names and folded(name) in ("monarch", "initiative")

    def spellings(self, verb: str) -> list[list[str]]:
        if verb not in self._spellings:
            self._spellings[verb] = entries.spellings(verb)
        return self._spellings[verb]

    def match(self, verb: str, slots: list[str], words: list[str]) -> dict[str, Any]:
        """The fields of the entry, if the words fill exactly these slots."""
        fields: dict[str, Any] = {}
        spelt = []
        keys = [folded(word) for word in words]
        strays = entries.STRAYS.get(verb, ())
        place = 0
        for at, slot in enumerate(slots):
            if place == len(words):
                raise Mismatch(place, slot)
            key = SYNONYMS.get(keys[place], keys[place])
            skip: tuple[str, ...] = ()
            if slot in ("NAME", "RELIC"):
                end = len(words)
                if slots[at + 1 :] and slots[at + 1] in keys[place + 1 :]:
                    end = len(keys) - 1 - keys[::-1].index(slots[at + 1])
                elif slots[at + 1 :]:
                    self._name(slot, " ".join(words[place:]), place)
                    raise Mismatch(len(words), slots[at + 1])
                fields["name"] = self._name(slot, " ".join(words[place:end]), place)
                place = end
                continue
            if slot == "N...":
                if fields["sign"] or not all(word.isdecimal() for word in keys[place:]):
                    raise Mismatch(place, slot, "one unsigned count for each living player is needed")
                more = [_number(keys[n], "N", n) for n in range(place, len(keys))]
                return {"counts": (counts := (fields["amount"], *more)), "words": tuple(map(str, counts))}
            if slot.endswith("N"):
                if key in ("a", "an") and any(word in strays for word in keys[place + 1 : place + 2]):
                    key = slot[:-1] + "1"
                # A plus can be dropped only where it cannot be told from a total.
                sign = key[0] if key[0] in "+-" and "+N" in "".join(entries.FORMS[verb]) else ""
                if sign != slot[:-1]:
                    raise Mismatch(place, slot)
                fields.update(amount=_number(key, slot, place), sign=sign)
                key, skip = f"{sign}{fields['amount']}", strays
            elif slot == "PHASE":
                fields["name"] = key = _phase(key, place)
            elif (slot == "T" and key in TARGETS) or slot == key == "each":
                fields["other"] = key
                skip = {"each": ("opponent",), "all": ("players",)}.get(key, ())
            elif slot in ("Q", "T"):
                fields["other"] = key = self._player(words[place], slot, place)
            elif slot != key:
                raise Mismatch(place, slot)
            elif verb == "deals" and key in ("commander", "infect", "combat", "noncombat"):
                skip = strays
            spelt.append(key)
            place += 1
            while place < len(keys) and keys[place] in skip and [keys[place]] != slots[at + 1 : at + 2]:
                place += 1
        if place < len(words):
            raise Mismatch(place, "")
        return fields | {"words": tuple(spelt)}

    def _name(self, slot: str, typed: str, place: int) -> str:
        try:
            return find_relic(typed, self.relics) if slot == "RELIC" else typed
        except BadInput as error:
            raise Mismatch(place, slot, str(error)) from None

    def _player(self, word: str, slot: str, place: int) -> str:
        found = players_called(word, self.names)
        if len(found) == 1:
            return found[0]
        why = f"'{word}' could be {' or '.join(found)}" if found else self._no_player(word)
        raise Mismatch(place, slot, why)

    def _no_player(self, word: str) -> str:
        return f"'{word[:40]}' is not a player ({', '.join(self.names.values())})"

    def _no_verb(self, player: str | None, rest: list[str]) -> BadInput:
        if not rest:
            return BadInput(f"a verb must follow. {_forms('draws')}")
        if rest[0].lower() in ("undo", "redo", "amend", "status", "goals", "log"):
            return Settled(f"that is a command, not an entry: afo {rest[0].lower()}")
        return NotAnEntry(f"'{rest[0][:40]}' is not a verb")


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
