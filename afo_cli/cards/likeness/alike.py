"""Ranks the legal cards by how well they stand in for another."""

import marshal
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from math import log, sqrt
from typing import Any, Literal, NamedTuple

from afo_cli.cards.card import CARD_TYPES, UNRANKED, Card
from afo_cli.cards.derived import DerivedTables
from afo_cli.cards.index import CardIndex
from afo_cli.cards.likeness.needs import NEEDS_FILE, Need, Profile, Profiler
from afo_cli.cards.likeness.traits import (
    PLAYED_FOR_FILE,
    ROLES_FILE,
    colors_made,
    played_for,
    roles_in,
    rules_text,
    wording_of,
)
from afo_cli.home import Home
from afo_cli.resources import stamp

_VERSION = 5  # raise it with any change to the tables or the traits
_MOST_PLAYED = 12_000  # no one would thank us for a card that is played less
_SPELL_TYPES = ("Instant", "Sorcery")
_Kind = Literal["role", "wording"]

# What each likeness, from 0 to 1, adds to a card's score.
_SAME: dict[_Kind, float] = {"role": 1.0, "wording": 0.7}
_SAME_TYPE = 0.4
_SAME_COST = 0.3
_PLAYED = 0.9
_SAME_MANA = 0.5
_SAME_COLORS = 2.0  # of a land that makes all that the old one gave the deck
_SAME_THEME = 0.5  # a theme of the deck that the card to replace is part of
_OTHER_THEME = 0.12


class _Compared(NamedTuple):
    """Holds three lists that have one item for each card, most played first."""

    cards: list[Card]
    mana: list[str]  # the colours that it makes
    squares: dict[_Kind, list[float]]  # the sum of its traits' squared weights


class Likeness(DerivedTables):
    """Each trait lists the cards that have it; two cards are as alike as the cosine of their traits."""

    def __init__(self, home: Home, index: CardIndex) -> None:
        version = f"{_VERSION} {stamp(ROLES_FILE, PLAYED_FOR_FILE, NEEDS_FILE)}"
        super().__init__(home, index, "likeness", version)
        self._profiles: dict[Card, Profile] = {}
        self._places: dict[tuple[str, bool], list[int]] = {}
        self._plain_scores: dict[tuple[frozenset[str], int], list[float]] = {}

    def fill(self) -> None:
        cards = [
            (card, record)
            for card, record in self.index.cards_with_records()
            if card.is_legal and (card.rank <= _MOST_PLAYED or card.rank == UNRANKED)
        ]
        having: dict[tuple[_Kind, str], list[int]] = defaultdict(list)
        themes: dict[str, list[int]] = defaultdict(list)
        mana, profiles = [], []
        for place, (card, record) in enumerate(self.counting(cards, "Comparing the cards")):
            text = rules_text(record)
            mana.append(colors_made(card.types, text))
            profile = self._profiler.profile(card, record)
            profiles.append((card.number, marshal.dumps((profile.gives, list(map(tuple, profile.needs))))))
            for word in profile.words:
                themes[word].append(place)
            for trait in _traits(card, text):
                having[trait].append(place)
        squares: dict[_Kind, list[float]] = {kind: [0.0] * len(cards) for kind in _SAME}
        for (kind, _), places in having.items():
            square = _square(kind, len(places), len(cards))
            for place in places:
                squares[kind][place] += square
        self.db.execute("CREATE TABLE traits (kind, trait, places, PRIMARY KEY (kind, trait))")
        self.db.execute("CREATE TABLE cards (cards, mana, squares)")
        self.db.execute("CREATE TABLE profiles (number INTEGER PRIMARY KEY, profile)")
        self.db.executemany("INSERT INTO profiles VALUES (?, ?)", profiles)
        rows = [(str(kind), trait, array("I", places).tobytes()) for (kind, trait), places in having.items()]
        rows += [("theme", word, array("I", places).tobytes()) for word, places in themes.items()]
        self.db.executemany("INSERT INTO traits VALUES (?, ?, ?)", rows)
        stored: list[Any] = [[tuple(card) for card, _ in cards], mana, squares]
        self.db.execute("INSERT INTO cards VALUES (?, ?, ?)", list(map(marshal.dumps, stored)))

    @cached_property
    def _stored(self) -> _Compared:
        cards, mana, squares = map(marshal.loads, self.rows("SELECT * FROM cards")[0])
        return _Compared(list(map(Card._make, cards)), mana, squares)

    @cached_property
    def _profiler(self) -> Profiler:
        return Profiler(self.index.listed("type words"))

    def profile(self, card: Card) -> Profile:
        """Returns what any card gives to a deck and needs of it, whether or not it is played much."""
        if card not in self._profiles:
            if rows := self.rows("SELECT profile FROM profiles WHERE number = ?", [card.number]):
                gives, needs = marshal.loads(rows[0][0])
                self._profiles[card] = Profile(gives, list(map(Need._make, needs)))
            else:
                self._profiles[card] = self._profiler.profile(card, self.index.record(card))
        return self._profiles[card]

    def colors_made(self, card: Card) -> str:
        """Returns the colours of mana that a permanent gives."""
        return colors_made(card.types, rules_text(self.index.record(card))) if card.is_permanent else ""

    def like(self, card: Card, colors: str, themes: Collection[str]) -> Iterator[Card]:
        """Yields the cards inside these colours, best first: lands for a land, and spells for a spell."""
        cards = self._stored.cards
        places = self._inside(colors, "Land" in card.types)
        scores = dict(zip(places, self._scores_without_text(card, places), strict=True))
        self._score_mana(scores, card, colors)
        self._score_text(scores, card)
        self._score_themes(scores, card, themes)
        return (cards[place] for place in sorted(scores, key=scores.__getitem__, reverse=True))

    def _inside(self, colors: str, is_land: bool) -> list[int]:
        """Returns the places of the lands, or else of the spells, that are inside these colours."""
        if (colors, is_land) not in self._places:
            self._places[colors, is_land] = [
                place
                for place, card in enumerate(self._stored.cards)
                if not card.identity.strip(colors) and ("Land" in card.types) == is_land
            ]
        return self._places[colors, is_land]

    def _scores_without_text(self, card: Card, places: list[int]) -> Iterable[float]:
        """Returns the scores at these places, which all cards of the same types and cost share."""
        key = (CARD_TYPES.intersection(card.types.split()), card.mana_value)
        if key not in self._plain_scores:
            self._plain_scores[key] = [_score_without_text(card, other) for other in self._stored.cards]
        return map(self._plain_scores[key].__getitem__, places)

    def _score_mana(self, scores: dict[int, float], card: Card, colors: str) -> None:
        """Favours cards that make as many of the deck's colours, and drops the lands that make too few."""
        own = set(colors) - {"C"}
        old = self.colors_made(card)
        if wanted := min(len(old), len(own)):
            mana, lost, is_land = self._stored.mana, own.intersection(old), "Land" in card.types
            for place in list(scores):
                made = own.intersection(mana[place])
                scores[place] += _SAME_MANA * min(len(made) / wanted, 1)
                if is_land and len(made) < min(wanted, 2):
                    del scores[place]
                elif is_land and len(made) >= wanted and made >= lost:
                    scores[place] += _SAME_COLORS

    def _score_themes(self, scores: dict[int, float], card: Card, themes: Collection[str]) -> None:
        """Favours cards that are part of the deck's themes. Of several themes, the best counts."""
        own = self.profile(card).words
        bonus: dict[int, float] = {}
        for theme in sorted(themes, key=own.__contains__):
            worth = _SAME_THEME if theme in own else _OTHER_THEME
            bonus.update(dict.fromkeys(self._having("theme", theme), worth))
        for place in bonus.keys() & scores.keys():
            scores[place] += bonus[place]

    def _score_text(self, scores: dict[int, float], card: Card) -> None:
        squares = self._stored.squares
        traits = {trait: self._having(*trait) for trait in _traits(card, rules_text(self.index.record(card)))}
        kinds = sorted({kind for kind, _ in traits})
        for kind in kinds:
            worth = _SAME[kind] if len(kinds) > 1 else sum(_SAME.values())
            own = [places for (each, _), places in traits.items() if each == kind]
            for place, cosine in _cosines(kind, own, squares[kind], scores):
                scores[place] += worth * cosine

    def _having(self, kind: str, trait: str) -> Collection[int]:
        rows = self.rows("SELECT places FROM traits WHERE kind = ? AND trait = ?", [kind, trait])
        return array("I", rows[0][0] if rows else b"")


def _traits(card: Card, text: str) -> list[tuple[_Kind, str]]:
    if card.name in played_for():
        return [("role", role) for role in played_for()[card.name]]
    roles: list[tuple[_Kind, str]] = [("role", role) for role in roles_in(text, "Land" in card.types)]
    return roles + [("wording", words) for words in wording_of(text)]


def _square(kind: _Kind, having: int, cards: int) -> float:
    """Returns the square of a trait's weight, which is greater for a rare one."""
    # Less so of roles, or a card's sideline would decide.
    rarity = log((cards + 2) / (having + 1))
    return rarity if kind == "role" else rarity**2


def _cosines(
    kind: _Kind, traits: list[Collection[int]], squares: list[float], places: Iterable[int]
) -> list[tuple[int, float]]:
    shared, own = [0.0] * len(squares), 0.0
    for having in filter(None, traits):
        square = _square(kind, len(having), len(squares))
        own += square
        for place in having:
            shared[place] += square
    return [(place, shared[place] / sqrt(own * squares[place])) for place in places if shared[place]]


def _score_without_text(card: Card, other: Card) -> float:
    """Scores all but the text: type, cost, and how much the other card is played."""
    must_wait = not other.mana_cost and "Land" not in other.types
    cost = 0 if must_wait else 1 / (1 + (card.mana_value - other.mana_value) ** 2 / (2 + card.mana_value))
    played = 1 - log(min(other.rank, _MOST_PLAYED) + 100) / log(_MOST_PLAYED + 100)
    return _SAME_TYPE * _type_likeness(card.types, other.types) + _SAME_COST * cost + _PLAYED * played


@cache
def _type_likeness(own: str, other: str) -> float:
    first, second = CARD_TYPES.intersection(own.split()), CARD_TYPES.intersection(other.split())
    if first & second:
        return 0.3 + 0.7 * len(first & second) / len(first | second)
    if first.isdisjoint(_SPELL_TYPES) != second.isdisjoint(_SPELL_TYPES):
        return 0
    return 0.1 if "Creature" in first | second else 0.5
