"""Finds the commanders that a deck's name points to."""

import re

from afo_cli.cards.names import name_key
from afo_cli.decks.deck import DeckEntry, known
from afo_cli.decks.lineups import Lineups
from afo_cli.decks.pairs import may_be_a_commander
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline

_SMALL_WORDS = frozenset(["the", "of", "and", "a", "an", "in", "to", "deck", "edh", "commander"])


def named_in_full(outline: Outline, lookup: Lookup) -> list[DeckEntry]:
    """Returns the commanders whom the title, or a heading above the longest list, names in full."""
    longest = max([part for part in outline.parts if part.zone == "main"], key=lambda part: len(part.entries))
    titles = [outline.title, *[heading.words for heading in longest.heading.chain]]
    cards = [card for title in titles if title for card in lookup.cards_within(f": {title[:LONGEST_LINE]}")]
    leaders = dict.fromkeys([card for card in cards if may_be_a_commander(card)])
    return [DeckEntry(None, 1, card.name, card, "commander", counted=False) for card in leaders]


def named_in_part(title: str, entries: list[DeckEntry], lineups: Lineups) -> list[list[DeckEntry]]:
    """Returns the commanders that share the most words with the title, with any partner that they need."""
    candidates = [entry for entry in entries if entry.card and may_be_a_commander(entry.card)]
    if not (scores := _scores(title, candidates, entries)):
        return []
    named = lineups.among(list(scores), any_pair=True)
    pairs = [lineup for lineup in lineups.among(candidates) if len(lineup) == 2]
    best = [lineup for lineup in named + pairs if _total(lineup, scores) >= max(scores.values())]
    return _highest([lineup for lineup in best if not lineups.strays(lineup)] or named, scores)


def _highest(lineups: list[list[DeckEntry]], scores: dict[DeckEntry, int]) -> list[list[DeckEntry]]:
    most = max([_total(lineup, scores) for lineup in lineups], default=0)
    return [lineup for lineup in lineups if _total(lineup, scores) == most]


def _scores(title: str, candidates: list[DeckEntry], entries: list[DeckEntry]) -> dict[DeckEntry, int]:
    """Returns the score of each candidate that the title points to."""
    words = set(_words(title))
    words |= {word.removesuffix("s") for word in words}
    types = _creature_types(entries) if words else set()
    return {entry: score for entry in candidates if (score := _score(entry.full_name, words, types))}


def _creature_types(entries: list[DeckEntry]) -> set[str]:
    return {word.lower() for card in known(entries) if card.is_a("Creature") for word in card.types.split()}


def _total(commanders: list[DeckEntry], scores: dict[DeckEntry, int]) -> int:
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
