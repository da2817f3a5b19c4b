"""Reads from a Rulebreaker commander's text what it allows beyond its colours (903.5e)."""

import re
from functools import lru_cache

from afo_cli.cards.card import CARD_TYPES, Card
from afo_cli.record import Record

_TYPE_WORDS = {kind.lower() for kind in CARD_TYPES} | {"basic", "legendary", "snow"}


class CardKind(Record):
    types: tuple[str, ...]
    least_mana_value: int = 0

    def includes(self, card: Card) -> bool:
        return card.mana_value >= self.least_mana_value and all(map(card.is_a, self.types))


class Exemptions(Record):
    any_color: tuple[CardKind, ...] = ()
    one_more_color: tuple[CardKind, ...] = ()
    any_size: bool = False
    understood: bool = True

    def allows_any_color(self, card: Card) -> bool:
        return any(kind.includes(card) for kind in self.any_color)

    def allows_one_more_color(self, card: Card) -> bool:
        return any(kind.includes(card) for kind in self.one_more_color)


@lru_cache
def exemptions_of(text: str) -> Exemptions:
    if not text:
        return Exemptions()
    if text == "A deck with this commander has no maximum deck size.":
        return Exemptions(any_size=True)
    found = re.fullmatch(
        r"(?:A deck with this commander|If .+ is your commander,"
        r"(?: the color identity of (.+) cards in your deck can include one color of your choice"
        r" not in your commander's color identity, and)? your deck) can have (.+)\.",
        text,
    )
    if not found:
        return Exemptions(understood=False)
    clauses = [_clause(clause) for clause in re.split(r" and (?=any )", found[2])]
    one_more = _kinds(found[1]) if found[1] else ()
    if not all(clauses) or (found[1] and not one_more):
        return Exemptions(understood=False)
    return Exemptions(tuple(kind for clause in clauses for kind in clause), one_more)


def _clause(clause: str) -> tuple[CardKind, ...]:
    pattern = r"(?:any )?(.+) cards(?: with mana value (\d+) or greater)?(?: of any color identity)?"
    found = re.fullmatch(pattern, clause)
    return _kinds(found[1], int(found[2] or 0)) if found else ()


def _kinds(words: str, least_mana_value: int = 0) -> tuple[CardKind, ...]:
    """Returns the kinds that the words name, as two for `Angel and Demon`, or none if a word is no type."""
    kinds = [kind.split() for kind in re.split(r",? (?:and|or|and/or) |, ", words)]
    if not all(word in _TYPE_WORDS or word[0].isupper() for kind in kinds for word in kind):
        return ()
    return tuple(
        CardKind(tuple(word[0].upper() + word[1:] for word in kind), least_mana_value) for kind in kinds
    )
