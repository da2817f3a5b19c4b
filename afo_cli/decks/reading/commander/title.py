"""Finds the commanders that a deck's name points to."""

import re

from afo_cli.cards.names import name_key
from afo_cli.decks.deck import COMMANDER, MAIN, Entry, known
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import is_background
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline

_SMALL_WORDS = frozenset(["the", "of", "and", "a", "an", "in", "to", "deck", "edh", "commander"])


def named_in_full(outline: Outline, lookup: Lookup) -> list[Entry]:
    """Returns the commanders whom the title, or a heading above the longest list, names in full."""
    longest = max([part for part in outline.parts if part.zone == MAIN], key=lambda part: len(part.entries))
    titles = [outline.title, *[heading.words for heading in longest.heading.chain]]
    cards = [card for title in titles if title for card in lookup.cards_within(f": {title[:LONGEST_LINE]}")]
    leaders = dict.fromkeys([card for card in cards if card.leads or is_background(card)])
    return [Entry(None, 1, card.name, card, COMMANDER, counted=False) for card in leaders]


def named_in_part(title: str, entries: list[Entry], lineups: Lineups) -> list[list[Entry]]:
    """Returns the commanders that share the most words with the title, with any partner that they need."""
    words = set(_words(title))
    words |= {word.removesuffix("s") for word in words}
    types = _creature_types(entries) if words else set()
    candidates = [
        entry for entry in entries if entry.card and (entry.card.leads or is_background(entry.card))
    ]
    scores = {entry: score for entry in candidates if (score := _score(entry.full_name, words, types))}
    if not scores:
        return []
    named = lineups.among(list(scores), any_pair=True)
    pairs = [one for one in lineups.among(candidates) if len(one) == 2]
    best = [one for one in named + pairs if _total(one, scores) >= max(scores.values())]
    found = [one for one in best if not lineups.strays(one)] or named
    most = max([_total(one, scores) for one in found], default=0)
    return [one for one in found if _total(one, scores) == most]


def _creature_types(entries: list[Entry]) -> set[str]:
    return {word.lower() for card in known(entries) if card.is_a("Creature") for word in card.types.split()}


def _total(commanders: list[Entry], scores: dict[Entry, int]) -> int:
    return sum([scores.get(entry, 0) for entry in commanders])


def _score(name: str, words: set[str], types: set[str]) -> int:
    """Counts the words that the title shares with a card, if one is of the card's own name and is no type."""
    every = _words(name)
    own = _words(name.partition(",")[0].partition(" of ")[0].partition(" the ")[0])
    if (words.intersection(own) - types) or (len(own) > 1 and "".join(own[:2]) in words):
        return len(words.intersection(every)) + (own[0] in words) or 1
    return 0


def _words(text: str) -> list[str]:
    text = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    spaced = "".join([sign if sign.isalpha() else " " for sign in text.replace("'", "").replace("’", "")])
    return [word for word in map(name_key, spaced.split()) if word not in _SMALL_WORDS]
