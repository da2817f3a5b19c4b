"""Finds the cards that a question names, in full or for short."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, takewhile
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
_KNOWN = 8000
_MOST_NAMESAKES = 8
_LONG_NAME = 6  # letters
_FEW_NAMES = 3  # have a rare word
_NO_CHANCE = 3  # everyday words in a row that spell a name
_CLEAR_LEAD = 2.0  # over the cost of the runner-up
_RARE_WORD = 8  # letters
_SHORTEST_TYPO = 5  # letters
_MOST_SLIPS = 2  # letters that a misspelt word has too many or too few
_TYPO_LIKENESS = 0.8
_PLAYERS_DO = ("activates", "casts", "controls", "owns", "plays", "wants")
_PLAYER_NAMES = {"bob"}  # a nickname, but the manual's examples have a player of that name
_CASTING = ("cast", "casts", "casting")


class Mention(NamedTuple):
    card: Card
    start: int  # the question's own words are text[start:end]
    end: int
    sure: bool  # if not, the words may mean another card or none, and this is the likeliest
    namesakes: tuple[Card, ...] = ()  # the other legends that its first name may mean


class _TypedWord(NamedTuple):
    text: str  # as spoken
    start: int
    end: int
    capital: bool  # and not merely as the first word of a sentence
    after_stop: bool  # any mark but a hyphen


def cards_named_in(index: CardIndex, text: str, other_names: Iterable[str] = ()) -> list[Mention]:
    """Returns each mention in the order of the text. `other_names`, such as players', are no cards."""
    words = _words(text)
    others = {"".join(spoken_words(name)) + ending for name in other_names for ending in ("", "s")}
    players = [word.text for word, verb in pairwise(words) if verb.text in _PLAYERS_DO]
    found, taken = _full_names(index, words, others)
    named = [mention.card for mention in found.values()]
    not_names = {*index.listed("type words"), *players}
    free = [
        place
        for place, word in enumerate(words)
        if place not in taken and _may_shorten(word) and _stems(word.text).isdisjoint(not_names)
    ]
    for place in free[:_MOST_SHORT_FORMS]:
        for span in _spans_around(place, words):
            own = words[span.start : span.stop]
            if taken.isdisjoint(span) and (
                mention := _short_form(index, own, named) or _misspelt(index, own, words[place].text)
            ):
                found[span] = mention
                taken.update(span)
    return sorted(found.values(), key=lambda mention: mention.start)


def _words(text: str) -> list[_TypedWord]:
    words: list[_TypedWord] = []
    for found in re.finditer(r"\w+(?:['’]\w+)*", text):
        gap = text[words[-1].end : found.start()].strip() if words else "."
        capital = found[0][0].isupper() and set(gap).isdisjoint(".?!")
        words.append(
            _TypedWord("".join(spoken_words(found[0])), *found.span(), capital, gap not in ("", "-"))
        )
    if not any(text[word.start].islower() for word in words):  # shouted, or all in capitals like a title
        return [word._replace(capital=False) for word in words]
    return words


@cache
def _plain_words() -> dict[str, str]:
    """Maps each word or phrase to its kind: `rules terms`, `slang` or `everyday`."""
    with open(shipped("rules", "plain-words.txt"), encoding="utf-8") as file:
        sections = file.read().split("\n[")[1:]
    kinds: dict[str, str] = {}
    for section in sections:
        kinds |= dict.fromkeys(section.partition("\n")[2].split(), section.partition("]")[0])
    return kinds


@cache
def _usual_legends() -> dict[str, str]:
    """Maps a first name that several legends share to the one that tables mean by it."""
    with open(shipped("rules", "first-names.txt"), encoding="utf-8") as file:
        return {spoken_words(line)[0]: line.strip() for line in file if not line.startswith("#")}


def _stems(word: str) -> set[str]:
    stems = {word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")}
    return {word, *stems, word.removesuffix("ing") + "e", word.removesuffix("ves") + "f"}


def _kind(phrase: str) -> str:
    kinds = _plain_words()
    return kinds.get(phrase) or max([kinds.get(stem, "") for stem in _stems(phrase)])


def _full_names(
    index: CardIndex, words: list[_TypedWord], others: set[str]
) -> tuple[dict[range, Mention], set[int]]:
    """Returns the names and nicknames, the longer first, and the places that they or `others` take."""
    said = [word.text for word in words]
    spans = [
        range(start, start + length)
        for length in range(_LONGEST_NAME, 0, -1)
        for start in range(len(words) - length + 1)
    ]
    phrases = ["".join(said[span.start : span.stop]) for span in spans]
    cards = _spelt(index, [said[span.start : span.stop] for span in spans])
    singulars = index.find_spoken([phrase[:-1] if phrase.endswith("s") else "" for phrase in phrases])
    found: dict[range, Mention] = {}
    taken: set[int] = set()
    for span, phrase, exact, singular in zip(spans, phrases, cards, singulars, strict=True):
        if not taken.isdisjoint(span):
            continue
        own = words[span.start : span.stop]
        before = said[span.start - 1] if span.start else ""
        if phrase in others:
            taken.update(span)
        elif card := _card_meant(index, own, exact, singular, before):
            found[span] = Mention(card, own[0].start, own[-1].end, True)
            taken.update(span)
    return found, taken


def _spelt(index: CardIndex, phrases: list[list[str]]) -> list[Card | None]:
    """Returns the card that each phrase spells, perhaps without its "the": "sheoldred apocalypse"."""
    exact = index.find_spoken(["".join(said) for said in phrases])
    titled = index.find_spoken(
        ["the".join(said) if len(said) == 2 and not _kind(said[0]) else "" for said in phrases]
    )
    return [
        None if card and " ".join(said) in _usual_legends() else card or other  # Sheoldred is also a card
        for said, card, other in zip(phrases, exact, titled, strict=True)
    ]


def _card_meant(
    index: CardIndex, words: list[_TypedWord], exact: Card | None, singular: Card | None, before: str
) -> Card | None:
    """Returns the card that these words spell, or are the plural or the nickname of, if they mean it."""
    if exact and _is_name(index, words, exact, before in _CASTING):
        return exact
    one = [*words[:-1], words[-1]._replace(text=words[-1].text[:-1])] if singular else []
    if singular and not exact and _is_name(index, one, singular, before in _CASTING):
        return singular
    return _nicknamed(index, words)


def _nicknamed(index: CardIndex, words: list[_TypedWord]) -> Card | None:
    said = [word.text for word in words]
    if not (name := index.nicknames.get("".join(said))) or any(word.after_stop for word in words[1:]):
        return None
    is_plain = (
        _kind("-".join(said)) or said[-1] == "a" or (len(said) == 1 and said[0] in index.listed("type words"))
    )
    return None if is_plain or _PLAYER_NAMES.intersection(said) else index.find(name)


def _is_name(index: CardIndex, words: list[_TypedWord], card: Card, is_cast: bool) -> bool:
    """Tells whether these words, which spell the card's name, mean it."""
    said = [word.text for word in words]
    capital = words[-1].capital
    plain = all(map(_kind, said))
    if _is_by_chance(words, card, plain):
        return False
    kind = _kind("-".join(said))
    if kind == "rules terms" or (len(said) == 1 and said[0] in index.listed("type words")):
        return capital and is_cast
    if capital or kind:
        return capital or (is_cast and kind == "slang")
    if len(said) > 1:
        return not plain or card.rank <= _WELL_KNOWN or len(said) >= _NO_CHANCE
    return card.rank <= _KNOWN or len(said[0]) >= _RARE_WORD


def _is_by_chance(words: list[_TypedWord], card: Card, plain: bool) -> bool:
    """Tells whether the words have the letters of the card's name by chance."""
    said, capital = [word.text for word in words], words[-1].capital
    as_printed = any(said == spoken_words(name) for name in [card.name, *card.name.split(" // ")])
    if plain and not as_printed:
        return True  # "counter spell", "a gain"
    if not card.is_playable and not (capital and len(said) > 1 and not plain):
        return True  # joke cards are named after anything
    return not capital and any(word.after_stop for word in words[1:]) and card.name.replace(" ", "").isalpha()


def _may_shorten(word: _TypedWord) -> bool:
    kind = _kind(word.text)
    return word.text.isalpha() and len(word.text) > 2 and (not kind or (word.capital and kind == "slang"))


def _spans_around(place: int, words: list[_TypedWord]) -> list[range]:
    """Returns the spans, longest first, but none that starts or ends with a small word."""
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


def _short_form(index: CardIndex, words: list[_TypedWord], named: list[Card]) -> Mention | None:
    """Returns the card that is called so for short: one already named, a legend, or a clear favourite."""
    said = [word.text for word in words]
    start, end = words[0].start, words[-1].end
    for card in named:
        if set(said) <= {word + s for word in spoken_words(front_name(card.name)) for s in ("", "s")}:
            return Mention(card, start, end, True) if words[-1].capital else None
    capital = all(word.capital for word in words)
    # "Urza's ability" is Urza's, before it is Urza's Saga.
    may_be_possessive = said[-1].endswith("s") and said[-1] not in _usual_legends()
    readings = [[*said[:-1], said[-1][:-1]], said] if may_be_possessive else [said]
    for reading in readings:
        having = index.matcher.by_words(reading, False)
        if legends := _legends(index, reading, having):
            return Mention(legends[0], start, end, len(legends) == 1, _namesakes(reading, legends))
        best = _favourite(index, reading, having, capital, whole_only=reading != said)
        if best and (meant := index.find_spoken([best.name])[0]):
            return Mention(meant, start, end, best.place <= (_WELL_KNOWN if capital else _STAPLE))
    return None


def _namesakes(said: list[str], legends: list[Card]) -> tuple[Card, ...]:
    """Returns the legends after the first, unless tables agree on which one is meant."""
    return () if legends[0].name == _usual_legends().get(" ".join(said)) else tuple(legends[1:])


def _misspelt(index: CardIndex, words: list[_TypedWord], wrong: str) -> Mention | None:
    """Returns the known card whose name is these words, but for a slip in the `wrong` one."""
    said = [word.text for word in words]
    right = [word for word in said if word != wrong]
    if len(wrong) < (_SHORTEST_TYPO if right else _RARE_WORD):
        return None
    having = index.matcher.holding(f" {max(right, key=len)}" if right else f"\n {wrong[:3]}", [wrong[0]])
    for _, name in takewhile(lambda found: found[0] <= (_KNOWN if right else _STAPLE), having):
        printed = name.replace(",", "").split()
        fits = len(printed) == len(said) and all(map(_is_spelling_of, said, printed))
        if fits and set(right) <= set(printed) and not _kind("-".join(printed)):
            card = index.find_spoken([name])[0]
            return Mention(card, words[0].start, words[-1].end, False) if card else None
    return None


def _is_spelling_of(typed: str, word: str) -> bool:
    if typed[:1] != word[:1] or abs(len(typed) - len(word)) > _MOST_SLIPS:
        return False
    if typed == word or len(set(typed) ^ set(word)) > _MOST_SLIPS:
        return typed == word
    from difflib import SequenceMatcher  # not rapidfuzz, which would double the time of a call

    return SequenceMatcher(None, typed, word).ratio() >= _TYPO_LIKENESS


def _favourite(
    index: CardIndex, said: list[str], having: list[NameMatch], capital: bool, *, whole_only: bool
) -> NameMatch | None:
    """Returns the name that the words clearly shorten. With `whole_only`, they are all before its comma."""
    is_long = len(said[0]) >= _RARE_WORD - 1
    stands_out = capital or (is_long and len(having) <= _FEW_NAMES)
    matches = sorted([match for match in having if _is_called(match, said, stands_out)])
    if whole_only:
        matches = [match for match in matches if own_name(match.name) == said]
    if not matches or not (len(said) > 1 or is_long or own_name(matches[0].name) == said):
        return None
    if len(matches) == 1 or matches[1].cost - matches[0].cost >= _CLEAR_LEAD:
        return matches[0]
    first, second = index.find_spoken([matches[0].name, matches[1].name])
    return matches[0] if first == second else None


def _legends(index: CardIndex, said: list[str], having: list[NameMatch]) -> list[Card]:
    """Returns the legendary creatures and planeswalkers whose names start so, the likeliest first."""
    names = [match.name for match in sorted(having, key=lambda match: match.place)]
    starting = [name for name in names if name.replace(",", "").split()[: len(said)] == said][
        :_MOST_NAMESAKES
    ]
    cards = list(dict.fromkeys(filter(None, index.find_spoken(starting))))
    legends = [card for card in cards if card.leads or "Planeswalker" in card.types]
    # "Grand" starts a few legends' names, but more of other cards'.
    is_a_name = any(own_name(name) == said for name in starting) or len(legends) == len(cards)
    # A short name, such as Alex, is more often a player's.
    if not (legends and is_a_name) or (len("".join(said)) < _LONG_NAME and legends[0].rank > _WELL_KNOWN):
        return []
    usual = _usual_legends().get(" ".join(said))
    return sorted(legends, key=lambda card: card.name != usual)


def _is_called(match: NameMatch, said: list[str], stands_out: bool) -> bool:
    """Tells whether a player would shorten this name so. A capital or a rare word `stands_out`."""
    words = match.name.replace(",", "").split()
    if own_name(match.name) == said:
        return "," in match.name and match.place <= _WELL_KNOWN
    if len(said) > 1:
        long_words = " ".join([word for word in words if word not in ("the", "of")])
        whole = any(f" {' '.join(said)} " in f" {name} " for name in (" ".join(words), long_words))
        starts = len(words) == len(said) and all(map(str.startswith, words, said))
        return (whole and (stands_out or match.place <= _WELL_KNOWN)) or (starts and match.place <= _STAPLE)
    return said[0] in (words[0], words[-1]) and match.place <= (_KNOWN if stands_out else _STAPLE)
