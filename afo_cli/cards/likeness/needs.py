"""Reads from a card what it gives to a deck, and what it needs of one."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from afo_cli.cards.card import CARD_TYPES, Card
from afo_cli.cards.likeness.traits import rules_text, text_pattern
from afo_cli.cards.record import BulkRecord, faces_of, own_text, without_reminders
from afo_cli.colors import COLOR_NAMES, LAND_COLORS, WUBRG
from afo_cli.resources import load_rules

NEEDS_FILE = "card-needs.yaml"
CARD = "card"  # what no token is
CREATURE_TYPE = "creature type "  # starts a second word for each, so that the commonest can be found

# All that one card or token is, or must be: {"basic", "swamp", "card"}.
Words = frozenset[str]

_BROAD = {*map(str.lower, CARD_TYPES), "permanent", "token"}
_COLORS = {COLOR_NAMES[color] for color in WUBRG}
_ADJECTIVES = {"basic", "legendary", "snow", "colorless", "multicolored", *_COLORS}
_ARTIFACT_TOKENS = {"treasure", "food", "clue", "blood", "map", "powerstone", "gold", "junk", "lander"}
_BIG_POWER, _BIG_COST = 4, 5

_NO_RULES = re.compile(r"^(?:Companion|Partner|Choose a Background|Doctor's companion).*|^[^.\n]*? — ", re.M)
_NAMED = re.compile(r"named (~|[A-Z][\w'-]*(?:,? (?:(?:of|the|to|in) )*[A-Z][\w'-]*)*)")
_NAMES_A_TOKEN = re.compile(r"[Cc]reate.* named ")

# The other patterns read a sentence whose types and colours are marked: `<goblin> <creature> you control`.
_KIND = r"<\w+>(?: (?:non\S+ )?<\w+>)*"
_PHRASE = re.compile(rf"{_KIND}(?:(?:, {_KIND})*,? (?:cards? or|and/or|or|and) (?:an? |another )?{_KIND})*")
_MAKES = re.compile(
    r"(?:\b(?:[Cc]reates?|[Aa]mass|becomes?)|^(?!.*\b(?:[Ii]f|[Aa]s long as)\b[^,]*$).*\b(?:is|are|[Ii]t's))"
    r" (?:(?!each|equal|where|number of <)\S+ ){0,6}$"
)
_THEIRS_BEFORE = re.compile(
    r"(?:\b(?:[Dd]estroy|[Ee]xile|[Cc]ounter) (?:up to \w+ )?(?:target|all|each)"
    r"|[Pp]rotection from|blocked by|except(?: for| by)?|n't(?: an?)?|search their library for \w+"
    r"|(?:opponents?|player|they) (?:controls?|casts?|sacrifices?)(?: \w+)?) $"
)
_THEIRS_AFTER = re.compile(r" (?:\w+ )?(?:an opponent|your opponents|target \w+|that player|they|you don't) ")
_OURS_BEFORE = re.compile(
    r"(?:you control|you(?:'ve)? cast(?: or copy)?|(?<!less )to cast|may cast|[Ss]acrifice|[Dd]iscard|reveal"
    r"|your library(?: and/or graveyard)? for|[Aa]ffinity for|devotion to) (?:(?!spell)[\w/-]+ ){0,4}$"
)
_OURS_AFTER = re.compile(
    r" (?:cards? |spells? )?(?:with [^,]*? )?(?:you control|you cast|you own|(?:from|in) your|from among)"
)
_OF_CARDS = re.compile(r" (?:cards?|spells?)\b")
_SEARCHES = re.compile(r"[Ss]earch your (?:\S+ ){0,3}library")
_COUNTS = re.compile(r"(?:for each|number of|[Aa]ffinity for|(?<!one )or more) (?:other )?$")


class Need(NamedTuple):
    """A need is met by enough cards that have all the words of one of its choices."""

    any_of: tuple[Words, ...]
    enough: int  # of the deck's cards


class Profile(NamedTuple):
    """Says what a card gives to a deck, and what it needs of one."""

    gives: list[Words]  # the card itself, and then what it makes
    needs: list[Need]

    @property
    def wanted(self) -> set[str]:
        """Returns the words of all its needs."""
        return {word for need in self.needs for words in need.any_of for word in words}

    @property
    def words(self) -> set[str]:
        """Returns all that it is, makes or needs."""
        return self.wanted.union(*self.gives)


class Profiler:
    """Works out profiles by the rules of card-needs.yaml and the type words of the card data."""

    def __init__(self, type_words: Iterable[str]) -> None:
        rules = load_rules(NEEDS_FILE)
        self._enough: dict[str, int] = rules["enough"]
        self._groups: dict[str, list[str]] = rules["groups"]
        self._mechanics = rules["mechanics"]
        self._needing = {name: text_pattern(rule["needs"]) for name, rule in self._mechanics.items()}
        self._giving = {
            name: text_pattern(rule["gives"]) for name, rule in self._mechanics.items() if "gives" in rule
        }
        self._common = {*_BROAD, *_ADJECTIVES, *self._groups}
        subtypes = {*map(str.title, type_words), *rules["token types"]}
        # A subtype has a capital wherever it stands, and the other words only at the start of a sentence.
        words = [*subtypes, *self._common, *map(str.title, self._common)]
        singulars = {plural: word for word in words for plural in _plurals(word)} | rules["plurals"]
        singulars |= {word: word for word in words}
        self._marked = {form: f"<{word.lower()}>" for form, word in singulars.items()}

    def profile(self, card: Card, record: BulkRecord) -> Profile:
        text = rules_text(record)
        mechanics = {name for name, pattern in self._giving.items() if pattern.search(text)}
        own = _own_words(card, record, text) | mechanics
        own |= {group for group, types in self._groups.items() if own.intersection(types)}
        written = _NO_RULES.sub("", without_reminders("\n".join(map(own_text, faces_of(record)))))
        made, needs = self._in_words(re.sub("[Ii]nvestigate", "create a Clue token", written))
        needs = [need for need in needs if not any(words <= each for words in need.any_of for each in made)]
        needs += self._of_land_types(made)
        needs += self._of_mechanics(f"{card.mana_cost.lower()}\n{text}", mechanics)
        return Profile([frozenset(own), *made], needs)

    def _of_land_types(self, made: list[Words]) -> Iterator[Need]:
        """Yields a need for black if the card makes Swamps, and likewise for the other colours."""
        for land, color in LAND_COLORS.items():
            if any(land.lower() in words for words in made):
                yield Need((frozenset([COLOR_NAMES[color]]),), self._enough["of a subtype"])

    def _of_mechanics(self, text: str, given: set[str]) -> Iterator[Need]:
        for name, rule in self._mechanics.items():
            if not (name in given and rule.get("alone", True)) and self._needing[name].search(text):
                yield Need((frozenset([name]),), rule["enough"])

    def _in_words(self, text: str) -> tuple[list[Words], list[Need]]:
        """Returns what the text makes, and the types, colours and named cards that it needs."""
        made, needs = [], []
        for sentence in re.split(r"[.\n]", text):
            if not _NAMES_A_TOKEN.search(sentence):
                needs += [Need((frozenset([f"named {name}"]),), 1) for name in _NAMED.findall(sentence)]
            marked = re.sub(
                r"[\w'-]+", lambda word: self._marked.get(word[0], word[0]), _NAMED.sub("", sentence)
            )
            for phrase in _PHRASE.finditer(marked):
                before, after = marked[: phrase.start()], marked[phrase.end() :]
                if _MAKES.search(before) and not after.startswith(" you control"):
                    made.append(_token(phrase[0]))
                elif need := self._need(before, phrase[0], after):
                    needs.append(need)
        return made, needs

    def _need(self, before: str, phrase: str, after: str) -> Need | None:
        """Returns what a phrase asks of the deck, or None if it may mean an opponent's cards."""
        any_of = _choices(phrase)
        words = set().union(*any_of)
        # A subtype is seldom named to harm it, so it counts unless the text says that it is an opponent's.
        names_a_subtype = not words <= self._common and not _THEIRS_BEFORE.search(before)
        is_ours = names_a_subtype or _OURS_BEFORE.search(before) or _OURS_AFTER.match(after)
        if not is_ours or _THEIRS_AFTER.match(after):
            return None
        if _OF_CARDS.match(after):
            any_of = [choice | {CARD} for choice in any_of]
        if _SEARCHES.search(before):
            amount = "to search for"
        elif _COUNTS.search(before):
            amount = "to count"
        else:
            amount = "of a card type" if words <= _BROAD else "of a subtype"
        return Need(tuple(any_of), self._enough[amount])


def _plurals(word: str) -> list[str]:
    return [f"{word}s", f"{word}es", re.sub("y$", "ies", word), re.sub("f$", "ves", word)]


def _marked_words(phrase: str) -> Words:
    return frozenset(re.findall(r"<(\w+)>", phrase))


def _choices(phrase: str) -> list[Words]:
    """Splits a list of types. In "basic Swamp or Forest", both are basic."""
    choices = [words for part in re.split(r",|\b(?:or|and)\b", phrase) if (words := _marked_words(part))]
    return [words | (choices[0] & {"basic"}) for words in choices]


def _token(phrase: str) -> Words:
    words = _marked_words(phrase)
    return words | {"artifact"} if words & _ARTIFACT_TOKENS else words


def _own_words(card: Card, record: BulkRecord, text: str) -> set[str]:
    """Returns the card's types, colours and name, and the words for what else a card may ask about it."""
    front = faces_of(record)[0]
    colors = record.get("colors") or front.get("colors") or []
    power = front.get("power", "")
    facts = {
        "permanent": card.is_permanent,
        "colorless": not colors and not card.is_a("Land"),
        "noncreature spell": not card.is_a("Creature") and not card.is_a("Land"),
        "multicolored": len(colors) > 1,
        "big creature": power.isdecimal() and int(power) >= _BIG_POWER,
        "big spell": card.mana_value >= _BIG_COST,
        "X spell": "{X}" in card.mana_cost,
        "colorless mana": "add {c}" in text or (card.is_a("Basic") and not card.identity),
    }
    return {
        CARD,
        f"named {front.get('name')}",
        *re.findall(r"\w+", card.types.lower()),
        *[CREATURE_TYPE + kind for kind in card.types.partition("—")[2].split() if "Creature" in card.types],
        *[COLOR_NAMES[color] for color in colors],
        *[word for word, holds in facts.items() if holds],
    }
