"""Reads a companion's condition from its text, and holds the deck against it (702.139)."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from afo_cli.cards.abilities import has_activated_ability
from afo_cli.cards.card import CARD_TYPES, Card
from afo_cli.cards.index import CardIndex
from afo_cli.cards.record import symbols
from afo_cli.decks.deck import DECK_SIZE, Deck, DeckEntry, known
from afo_cli.decks.problem import Problem, about, listing

_RULE = "702.139a"
_OF_CREATURE_TYPES = r"Each creature card in your starting deck is an? ((?:[A-Z]\w+,? |or )+)card\."
_OF_CHEAP_PERMANENTS = r"Each permanent card in your starting deck has mana value (\d+) or less\."
_REPLACE_THEM = "Replace the cards that break this, or play without it."
# Tells whether a card meets the condition, and returns None if the card data does not show.
CardTest = Callable[[Card], bool | None]


def unmet_condition(companion: DeckEntry, deck: Deck, index: CardIndex) -> Iterator[Problem]:
    """Yields a problem if the deck breaks its companion's condition, or may break it."""
    assert companion.card
    name, condition = companion.card.name, companion.card.companion
    asks = f"{name} asks: {condition}"
    if "at least twenty cards more than the minimum deck size" in condition:
        if deck.size_is_known and deck.size < DECK_SIZE + 20:
            message = f"{asks} That is {DECK_SIZE + 20}, and the deck has {deck.size}."
            yield about(companion, "companion", message, "Play without this companion.", _RULE)
        return
    cards = list({card.name: card for card in known(deck.cards)}.values())
    if not (test := _test(condition, deck, index)):
        yield about(companion, "unknown-card", f"{asks} afo cannot judge that.", "Check it by hand.", _RULE)
    elif breakers := [card.name for card in cards if test(card) is False]:
        message = f"{asks} Not so: {listing(breakers, most=DECK_SIZE)}."
        yield about(companion, "companion", message, _REPLACE_THEM, _RULE)
    elif unclear := [card.name for card in cards if test(card) is None]:
        message = f"{asks} The starter cards do not show that for {listing(unclear)}."
        yield about(companion, "unknown-card", message, "Run `afo update` to get every card's text.", _RULE)


def card_by_card(problems: Iterable[Problem], deck: Deck, index: CardIndex) -> Iterator[Problem]:
    """Yields the problems, with one for each card that breaks the condition in place of the one for all."""
    for problem in problems:
        if problem.fix != _REPLACE_THEM:
            yield problem
            continue
        companion = known(deck.companions)[0]
        asks, test = f"{companion.name} asks: {companion.companion}", _test(companion.companion, deck, index)
        for entry in {entry.full_name: entry for entry in deck.cards}.values():
            if test and entry.card and test(entry.card) is False:
                message = f"{asks} Not so: {entry.full_name}."
                fix = "Replace it, or play without the companion."
                yield about(entry, "companion", message, fix, _RULE)._replace(fault=f"{asks} {_REPLACE_THEM}")


def _test(condition: str, deck: Deck, index: CardIndex) -> CardTest | None:
    """Returns the test that each card must pass, or None if the condition is not understood."""
    if found := re.search(_OF_CREATURE_TYPES, condition):
        kinds = re.findall(r"[A-Z]\w+", found[1])
        return lambda card: not card.is_a("Creature") or any(map(card.is_a, kinds))
    if "more than one of the same mana symbol in its mana cost." in condition:
        return lambda card: len(set(symbols(card.mana_cost))) == len(symbols(card.mana_cost))
    if "Each permanent card in your starting deck has an activated ability." in condition:
        return lambda card: not card.is_permanent or has_activated_ability(card, index.record(card))
    return _test_of_mana_value(condition) or _test_of_nonlands(condition, deck)


def _test_of_mana_value(condition: str) -> CardTest | None:
    if found := re.search(r"contains only cards with (even|odd) mana values( and land cards)?\.", condition):
        remainder, allows_lands = 1 if found[1] == "odd" else 0, bool(found[2])
        return lambda card: card.mana_value % 2 == remainder or (allows_lands and card.is_a("Land"))
    if found := re.search(r"only cards with mana value (\d+) or greater and land cards\.", condition):
        least = int(found[1])
        return lambda card: card.mana_value >= least or card.is_a("Land")
    if found := re.search(_OF_CHEAP_PERMANENTS, condition):
        most = int(found[1])
        return lambda card: card.mana_value <= most or not card.is_permanent
    return None


def _test_of_nonlands(condition: str, deck: Deck) -> CardTest | None:
    nonlands = [entry for entry in deck.cards if entry.card and not entry.card.is_a("Land")]
    if "Each nonland card in your starting deck shares a card type." in condition:
        shared = max(sorted(CARD_TYPES), key=lambda kind: sum(card.is_a(kind) for card in known(nonlands)))
        return lambda card: card.is_a(shared) or card.is_a("Land")
    if "Each nonland card in your starting deck has a different name." in condition:
        copies: Counter[Card | None] = Counter()
        for entry in nonlands:
            copies[entry.card] += entry.copies
        return lambda card: copies[card] <= 1
    return None
