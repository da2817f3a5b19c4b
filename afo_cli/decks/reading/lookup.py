"""Looks up the names of one file, and limits the work that a file may cause."""

from collections.abc import Sequence

from afo_cli.cards.card import Card
from afo_cli.cards.index import STARTER, CardIndex
from afo_cli.cards.names import front_name
from afo_cli.errors import BadInput

LONGEST_NAME = 150
_MAX_ODD_LINES = 10_000
_NAMES_A_LINE = 24  # about as many as one odd line is tried for
_MOST_SPELLCHECKS = 100
_MISSPELT = 88  # per cent alike
_SHORT_NAME, _NAME_IN_A_SENTENCE, _LONG_NAME = 4, 7, 10  # words
_BASICS = ("island", "swamp", "mountain", "forest", "plain", "waste")
_SMALL_WORDS = ("a", "an", "and", "at", "by", "for", "from", "in", "into", "of", "on", "the", "to", "with")


def is_name_like(text: str) -> bool:
    """Tells whether this could be a card that is misspelt or that the card data lacks, and is no sentence."""
    words = text.split(maxsplit=_LONG_NAME)
    if not 0 < len(words) <= _LONG_NAME or text.endswith((".", ":")) or "://" in text or " = " in text:
        return False
    if text.endswith(("!", "?")):
        return has_capitals(text)
    is_a_file = any("." in word.rstrip(".")[:-2] and word.islower() for word in words)
    return not is_a_file and (len(words) <= _SHORT_NAME or has_capitals(text))


def has_capitals(text: str) -> bool:
    """Tells whether the words have capitals wherever a card's name has them."""
    return not any(word[0].islower() and word not in _SMALL_WORDS for word in text.split())


class Lookup:
    def __init__(self, index: CardIndex) -> None:
        self.index = index
        self.respelt: set[str] = set()  # names that were taken for a card though spelt otherwise
        self._odd_lines = self._spellchecks = 0

    @property
    def knows_every_card(self) -> bool:
        return self.index.about().source != STARTER

    def spend(self, lines: int) -> None:
        """Counts work toward the file's limit, in lines that are not plainly a card."""
        self._odd_lines += lines
        if self._odd_lines > _MAX_ODD_LINES:
            limit = f"{_MAX_ODD_LINES:,} lines that are not plainly a card"
            raise BadInput(f"more text than the limit of {limit}")

    def card(self, name: str) -> Card | None:
        """Returns the card of this name, but no token: those are named like headings and titles."""
        card = self.index.find(name) if len(name) <= LONGEST_NAME else None
        return card if card and not card.extra else None

    def spelt_otherwise(self, name: str) -> Card | None:
        """Returns the basic land that is named in the plural, or the card whose punctuation differs."""
        if len(name) > LONGEST_NAME:
            return None
        land = name.lower().removeprefix("basic ")
        if land.removesuffix("s").endswith(_BASICS) and (card := self.card(land) or self.card(land[:-1])):
            return card
        if card := self.index.find_loosely(name):
            self.respelt.add(name)
        return card

    def longest_first(self, starts: Sequence[str]) -> list[tuple[str, Card]]:
        """Returns those of a line's beginnings that are cards, the longest first."""
        self.spend(1)
        found = zip(starts, self.index.find_all(starts), strict=True)
        return [(start, card) for start, card in found if card][::-1]

    def opening_card(self, text: str) -> Card | None:
        """Returns the card that a sentence begins with."""
        words = text.split(maxsplit=_NAME_IN_A_SENTENCE)[:_NAME_IN_A_SENTENCE]
        found = self.longest_first([" ".join(words[:end]).rstrip(".,;:") for end in range(1, len(words) + 1)])
        return next((card for _, card in found if not card.extra), None)

    def cards_within(self, text: str) -> list[Card]:
        """Returns the cards that a sentence names. One word counts if it has its capital, but not first."""
        words = [word.strip('.;:!?()[]*_"`') for word in text.replace("/", " ").split()]
        found: list[Card] = []
        start = 0
        self.spend(len(words) * _NAME_IN_A_SENTENCE // _NAMES_A_LINE)
        while start < len(words):
            ends = range(min(start + _NAME_IN_A_SENTENCE, len(words)), start, -1)
            names = [" ".join(words[start:end]).strip(", ") for end in ends]
            for end, name, card in zip(ends, names, self.index.find_all(names), strict=True):
                if card and not card.extra and (" " in name or (start and name == front_name(card.name))):
                    found.append(card)
                    start = end - 1
                    break
            start += 1
        return found

    def is_misspelt(self, words: str) -> bool:
        """Tells whether these words are a slip of the finger away from a card's name."""
        self._spellchecks += 1
        if " " not in words or self._spellchecks > _MOST_SPELLCHECKS:
            return False
        from rapidfuzz import fuzz

        nearest = self.index.suggestions(words)[:1]
        return any(fuzz.ratio(words.lower(), name.lower()) >= _MISSPELT for name in nearest)
