"""Reads what stands beside a card's name, which is dropped only if it holds no other card and no count."""

import re

from afo_cli.cards.card import Card
from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.lines.exported import zone_of_hashtags, zone_of_tag
from afo_cli.decks.reading.lookup import Lookup, has_capitals, is_name_like
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, Label
from afo_cli.decks.reading.words import exact_role, is_job, meaning_of

_PIECE = r"""(?x)(?P<hashtags>\#.*)
    |\[(?P<square>[^\]]*)\]?
    |\((?P<round>[^()]*)\)?
    |\*(?P<starred>[^*]+)\*
    |(?P<tag>https?://\S+|\^[^^]*\^?|<[^>]*>|\{[^}]*\})
    |(?P<dash>[–—:=←-⇿➔-➿]|<?-+>?(?!\w)|//)
    |(?P<semicolon>;)
    |(?P<column>[|\t☆-➓⬀-⯿\U0001f000-\U0001faff]|\ \ +)
    |(?P<words>[^\s)](?:[^\#\[(*^<{–—:=←-⇿;|\t ]|\ (?![ -]|//|http))*)"""
_COUNT = r"(?i)(?:[x×*]|qty|count):? ?(\d{1,9})|(\d{1,9}) ?(?:[x×]|cop(?:y|ies)|cards?|pcs|of them)"
_PRICE = r"(?i)[~@]? ?(?:(?:[a-z]{0,2}[$€£]|usd|eur) ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£]|usd|eur|tix)|\d+[.,]\d\d)"
_COPIES_IN_WORDS = (
    r"(?i)(?<!own )\b(?:two|three|four|five|[2-9]) copies\b|\bplayset\b"
    r"|^(?:two|three|four|twice|[2-9] of|\+\d+|\w+,? [x×][2-9]|[x×](?!1 )\d+ .*)$"
)
_ALSO = r"(?i)^(?:[,+&/]|and\b|or\b|plus\b|with\b|also\b)? *(?:\d+x? )?"
_FINISHES = ("f", "foil", "nonfoil", "etched", "proxy", "promo")
_SEPARATORS = ("dash", "semicolon", "column")
_SET_CODE = r"(?:[A-Z\d_]{1,6}|[a-z\d_-]{1,6})(?:[ :][A-Z-]*\d\S*)?"
_BARE_SET_CODE = r"[A-Z][A-Z\d]{2}(?:[A-Z\d]? [A-Z-]*\d\S*)?(?: F)?"
_MOST_PIECES = 30


class Beside:
    """Reads the text after a name piece by piece: a printing, a count, a zone, another card or a remark."""

    def __init__(self, name: str, text: str, card: Card | None, lookup: Lookup) -> None:
        self.zone: Zone | None = None
        self.count: int | None = None  # surely one, as in `x2`
        self.figure: int | None = None  # a bare number, which may be one
        self.label: Label | None = None  # if a note questions the card
        self.is_remarked = False
        self.runs_on = False  # the name itself may go on, so it is not this card
        self.unexplained = ""  # words that may be a card or a count
        self.other_card: Card | None = None
        self._card, self._lookup = card, lookup
        self._name = name
        self._after = ""  # the kind of the piece before
        self._in_comment = self._is_last = False
        for place, piece in enumerate(re.finditer(_PIECE, text)):
            if place == _MOST_PIECES:
                self.unexplained = self.unexplained or ("" if self.is_remarked else text[piece.start() :])
                break
            kind = piece.lastgroup or ""
            self._is_last = piece.end() >= len(text.rstrip())
            self._read(kind, piece[kind].strip(" ,.\"'_~)<>{}^"))

    def _read(self, kind: str, words: str) -> None:
        first, _, rest = words.partition(" ")
        if kind in _SEPARATORS:
            self._after = kind
        elif not any(map(str.isalnum, words)) or (kind == "tag" and words.isdecimal()):
            pass
        elif kind == "words" and self._opens_with_a_number(first, rest):
            self._after = "column"
            self._read(kind, rest)
        elif self._take_number(words) or self._take_zone(kind, words):
            self._after = kind
        elif self._is_printing(kind, words):
            self._after = "printing"
        else:
            self._take_words(kind, words)
            self._after = kind

    def _opens_with_a_number(self, first: str, rest: str) -> bool:
        """Takes a collector's number after a set, or a count or a price that begins no comment."""
        if self._after == "printing" and _is_collector_number(first):
            return True
        return bool(rest) and self._after != "dash" and self._take_number(first)

    def _take_number(self, words: str) -> bool:
        """Takes a count, a price or a bare number, and tells whether the words were one."""
        if not any(map(str.isdecimal, words)):
            return False
        if count := re.fullmatch(_COUNT, words):
            if self.is_remarked or self.count is not None:
                self.unexplained = self.unexplained or words
            else:
                self.count = int(count[1] or count[2])
            return True
        if words.isdecimal() and len(words) < 4:
            self.figure = int(words) if self.figure is None and not self.is_remarked else self.figure
            return True
        return bool(re.fullmatch(_PRICE, words))

    def _take_zone(self, kind: str, words: str) -> bool:
        """Takes a tag or a note that names a zone, and tells whether the words were one."""
        if kind == "hashtags":
            self.zone = self.zone or zone_of_hashtags(words)
            self.label = self.label or _label_of_note(words.strip("# "))
            return True
        zone = self._zone_named(kind, words)
        if zone and "?" not in words and not self._in_comment:
            self.zone = self.zone or zone
            return True
        self.label = self.label or _label_of_note(words)
        return False

    def _zone_named(self, kind: str, words: str) -> Zone | None:
        zone: Zone | None = meaning_of(words, "note") or (zone_of_tag(words) if kind == "square" else None)
        if zone in ABOVE_THE_DECK and not (self._may_lead() and (self._after or kind != "words")):
            return None  # it is the format, the set or a keyword
        return zone

    def _may_lead(self) -> bool:
        card = self._card
        return card.leads or "Legendary" in card.types if card else has_capitals(self._name)

    def _is_printing(self, kind: str, words: str) -> bool:
        """Tells whether the words are a finish or a set, perhaps with a collector's number."""
        if words.lower() in _FINISHES or (kind != "words" and meaning_of(words, "also a card") == "set"):
            return True
        is_a_code = re.fullmatch(_BARE_SET_CODE if kind == "words" else _SET_CODE, words)
        return bool(is_a_code) and not re.search(_COPIES_IN_WORDS, words)

    def _take_words(self, kind: str, words: str) -> None:
        is_bare = kind == "words" and not self._after
        other = self._other_card(kind, words)
        if other or re.search(_COPIES_IN_WORDS, words) or self._is_misspelt_card(words):
            self.unexplained = self.unexplained or words
            self.other_card = self.other_card or other
            self.runs_on |= is_bare and words[0].isalnum() and not words.lower().startswith(("and ", "or "))
        elif is_bare:
            self.runs_on = not (words[0] == "/" and self._named(words) == self._card)
        elif kind not in ("square", "tag"):
            self.is_remarked = True
            self._in_comment |= self._after == "dash"

    def _named(self, words: str) -> Card | None:
        return self._lookup.card(re.sub(_ALSO, "", words))

    def _other_card(self, kind: str, words: str) -> Card | None:
        """Returns the card that the words name as if they listed it, and not in a comment or as a tag."""
        is_in_a_cell = self._after in ("semicolon", "column")
        if (self.is_remarked and not is_in_a_cell) or exact_role(words) or is_job(words):
            return None
        if " " not in re.sub(_ALSO, "", words) and self._may_be_a_keyword(kind, words):
            return None
        cards = [self._named(words)]
        if is_in_a_cell and not self.is_remarked:
            cards += self._lookup.cards_within(words)
        others = (card for card in cards if card and (card != self._card or self._after == "semicolon"))
        return next(others, None)

    def _may_be_a_keyword(self, kind: str, word: str) -> bool:
        """Tells whether one word is as likely a keyword or a tag as the card of that name, such as Fear."""
        is_a_small_tag = word.islower() and not self._name.islower() and bool(self._after or kind != "words")
        is_commented_on = self._after == "dash" and not self._is_last
        return self._in_comment or is_a_small_tag or is_commented_on or kind in ("square", "tag")

    def _is_misspelt_card(self, words: str) -> bool:
        is_a_name = self._after == "semicolon" and not self._in_comment and is_name_like(words)
        return is_a_name and self._lookup.is_misspelt(words)


def _label_of_note(note: str) -> Label | None:
    """Returns the label that `cut for now` or `cut?` gives a card, and None for a note that names no zone."""
    first = "".join(re.findall(r"^[A-Za-z]+(?![-'\w])", note))
    if meaning_of(first, "note") not in ("set aside", "left out") and note != "SB":
        return None
    return "likely in" if "?" in note or first.lower() in ("maybe", "side", "out") else "unsure"


def _is_collector_number(word: str) -> bool:
    """Tells whether the word is like `263`, `379a`, `280★` or `KLD-192`, and no count such as `x2`."""
    return any(map(str.isdecimal, word)) and not re.fullmatch(_COUNT, word)
