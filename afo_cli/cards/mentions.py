"""Finds the cards that a question names, in full or for short."""

import re
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from afo_cli.cards.card import Card
from afo_cli.cards.index import CardIndex
from afo_cli.cards.matching import NameMatch, own_name
from afo_cli.cards.names import front_name, spoken_words
from afo_cli.resources import shipped

_LONGEST_NAME = 10  # words
_LONGEST_SHORT_FORM = 3
_MOST_SHORT_FORMS = 40  # words tried in one text, as each costs a pass over all names
# Places among the most played, up to which a card is known by one word of its name.
_STAPLE = 1000
_WELL_KNOWN = 4000
_CLEAR_LEAD = 2.0  # over the cost of the runner-up
_RARE_WORD = 8  # letters
_PLAYERS_DO = ("activates", "casts", "controls", "owns", "plays", "wants")
_CASTING = ("cast", "casts", "casting")


class Mention(NamedTuple):
    card: Card
    start: int  # the question's own words are text[start:end]
    end: int
    sure: bool  # if not, the words may mean another card or none, and this is the likeliest


class _Word(NamedTuple):
    text: str  # as spoken
    start: int
    end: int
    capital: bool  # and not merely as the first word of a sentence
    after_stop: bool  # any mark but a hyphen


def cards_named_in(index: CardIndex, text: str) -> list[Mention]:
    """In the order of the text. A card that is named twice is there twice."""
    words = _words(text)
    found = _full_names(index, words)
    taken = {place for span in found for place in span}
    named = [mention.card for mention in found.values()]
    players = [word.text for word, verb in pairwise(words) if verb.text in _PLAYERS_DO]
    others = {*index.listed("type words"), *players}
    free = [
        place
        for place, word in enumerate(words)
        if place not in taken and _may_shorten(word) and _stems(word.text).isdisjoint(others)
    ]
    for place in free[:_MOST_SHORT_FORMS]:
        for span in _spans_around(place, words):
            if taken.isdisjoint(span) and (
                mention := _short_form(index, words[span.start : span.stop], named)
            ):
                found[span] = mention
                taken.update(span)
    return sorted(found.values(), key=lambda mention: mention.start)


def _words(text: str) -> list[_Word]:
    words: list[_Word] = []
    for found in re.finditer(r"\w+(?:['’]\w+)*", text):
        gap = text[words[-1].end : found.start()].strip() if words else "."
        capital = found[0][0].isupper() and not any(map(gap.__contains__, ".?!"))
        words.append(_Word("".join(spoken_words(found[0])), *found.span(), capital, gap not in ("", "-")))
    if not any(text[word.start].islower() for word in words):  # shouted, or all in capitals like a title
        return [word._replace(capital=False) for word in words]
    return words


@cache
def _plain_words() -> dict[str, str]:
    """Each word or phrase with its kind: `rules terms`, `slang` or `everyday`."""
    with open(shipped("rules", "plain-words.txt"), encoding="utf-8") as file:
        sections = file.read().split("\n[")[1:]
    kinds: dict[str, str] = {}
    for section in sections:
        kinds |= dict.fromkeys(section.partition("\n")[2].split(), section.partition("]")[0])
    return kinds


def _stems(word: str) -> set[str]:
    stems = {word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")}
    return {word, *stems, word.removesuffix("ing") + "e", word.removesuffix("ves") + "f"}


def _kind(phrase: str) -> str:
    kinds = _plain_words()
    return kinds.get(phrase) or max([kinds.get(stem, "") for stem in _stems(phrase)])


def _full_names(index: CardIndex, words: list[_Word]) -> dict[range, Mention]:
    """Where two overlap, the longer has the words."""
    said = [word.text for word in words]
    spans = [
        range(start, start + length)
        for length in range(_LONGEST_NAME, 0, -1)
        for start in range(len(words) - length + 1)
    ]
    phrases = ["".join(said[span.start : span.stop]) for span in spans]
    cards = index.find_spoken(phrases)
    singulars = index.find_spoken([phrase[:-1] if phrase.endswith("s") else "" for phrase in phrases])
    found: dict[range, Mention] = {}
    taken: set[int] = set()
    for span, exact, singular in zip(spans, cards, singulars, strict=True):
        if (card := exact or singular) and taken.isdisjoint(span):
            own = words[span.start : span.stop]
            if not exact:
                own[-1] = own[-1]._replace(text=own[-1].text[:-1])
            is_cast = span.start > 0 and said[span.start - 1] in _CASTING
            if (sure := _is_name(index, own, card, is_cast)) is not None:
                found[span] = Mention(card, own[0].start, own[-1].end, sure)
                taken.update(span)
    return found


def _is_name(index: CardIndex, words: list[_Word], card: Card, is_cast: bool) -> bool | None:
    """Whether these words, which spell the card's name, surely mean it; None if they do not."""
    said = [word.text for word in words]
    capital = words[-1].capital
    plain = all(map(_kind, said))
    as_printed = any(said == spoken_words(name) for name in [card.name, *card.name.split(" // ")])
    if plain and not as_printed:
        return None  # "counter spell", "a gain"
    if not card.is_playable and not (capital and len(said) > 1 and not plain):
        return None  # joke cards are named after anything
    if not capital and any(word.after_stop for word in words[1:]) and card.name.replace(" ", "").isalpha():
        return None
    kind = _kind("-".join(said))
    if kind == "rules terms" or (len(said) == 1 and said[0] in index.listed("type words")):
        return True if capital and is_cast else None
    if capital or (is_cast and kind == "slang"):
        return True
    if kind:
        return False if kind == "slang" else None
    if len(said) > 1:
        return not plain or card.rank <= _WELL_KNOWN
    return card.rank <= _WELL_KNOWN or len(said[0]) >= _RARE_WORD


def _may_shorten(word: _Word) -> bool:
    kind = _kind(word.text)
    return word.text.isalpha() and len(word.text) > 2 and (not kind or (word.capital and kind == "slang"))


def _spans_around(place: int, words: list[_Word]) -> list[range]:
    """Longest first. One that starts or ends with a small word would only take that from the question."""
    return [
        range(start, start + length)
        for length in range(_LONGEST_SHORT_FORM, 0, -1)
        for start in range(max(place - length + 1, 0), min(place, len(words) - length) + 1)
        if not any(word.after_stop for word in words[start + 1 : start + length])
        and all(
            end == place or words[end].capital or len(words[end].text) > 3 or not _kind(words[end].text)
            for end in (start, start + length - 1)
        )
    ]


def _short_form(index: CardIndex, words: list[_Word], named: list[Card]) -> Mention | None:
    said = [word.text for word in words]
    start, end = words[0].start, words[-1].end
    for card in named:
        if set(said) <= {word + s for word in spoken_words(front_name(card.name)) for s in ("", "s")}:
            return Mention(card, start, end, True) if words[-1].capital else None
    capital = all(word.capital for word in words)
    # "Urza's ability" is Urza's, before it is Urza's Saga.
    readings = [[*said[:-1], said[-1][:-1]], said] if said[-1].endswith("s") else [said]
    for reading in readings:
        matches = sorted(
            [m for m in index.matcher.by_words(reading, False) if _is_called(m, reading, capital)]
        )
        if reading != said:
            matches = [match for match in matches if own_name(match.name) == reading]
        cards = index.find_spoken([match.name for match in islice(matches, 2)])
        if cards and cards[0]:
            best = matches[0]
            leads = len(cards) == 1 or cards[0] == cards[1] or matches[1].cost - best.cost >= _CLEAR_LEAD
            telling = len(said) > 1 or own_name(best.name) == reading or len(said[0]) >= _RARE_WORD - 1
            return Mention(cards[0], start, end, leads and telling and best.place <= _WELL_KNOWN)
    return None


def _is_called(match: NameMatch, said: list[str], capital: bool) -> bool:
    """Whether a player would shorten this name so."""
    words = match.name.replace(",", "").split()
    if own_name(match.name) == said:
        return "," in match.name
    if len(said) > 1:
        whole = f" {' '.join(said)} " in match.name.replace(",", "")
        starts = len(words) == len(said) and all(map(str.startswith, words, said))
        return (whole and (capital or match.place <= _WELL_KNOWN)) or (starts and match.place <= _STAPLE)
    return said[0] in (words[0], words[-1]) and match.place <= (_WELL_KNOWN if capital else _STAPLE)
