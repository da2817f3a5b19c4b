"""Finds the cards that the vocabulary does not: the game's commanders, and those of the card data."""

from afo_cli.game.known_cards import CardLookup, commanders_with_face
from afo_cli.game.names import is_called
from afo_cli.game.speech.tags import card_word, listed_card
from afo_cli.game.speech.tokenize import key_of
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import SpokenCard, Word
from afo_cli.game.state import Commander, Game

_LONGEST_NAME = 7  # words
_SHORTEST_START = 3  # letters
# Chat is made of short words. So many letters mark a name: in one of its words, or in its only one.
_RARE_WORD, _RARE_ALONE = 8, 10
_EVERYDAY = ("abomination", "groundbreaker", "instigator", "juggernaut", "opportunist", "peacekeeper")

Span = tuple[int, int]


def with_commanders(words: list[Word], game: Game, vocabulary: Vocabulary) -> list[Word]:
    """Returns the words with each commander's name, or the start of a word of it, as one card."""
    named = [commander for commander in game.commanders if commander.name != commander.owner]
    found = {}
    for start, end in _spans(words) if named else []:
        span = words[start:end]
        text = _text(span).removesuffix("'s")
        if _may_name_a_commander(span) and (called := [each for each in named if _goes_by(each, span, text)]):
            found[start, end] = _commander_word(called, text, vocabulary)
    return _replaced(words, found)


def _may_name_a_commander(span: list[Word]) -> bool:
    if len(span) == 1:
        word = span[0]
        return word.card.legend if word.card else word.kind == "unknown" and len(word.key) >= _SHORTEST_START
    is_small = any(word.kind in ("joint", "filler") for word in (span[0], span[-1]))
    return not is_small and len(span[0].text) > 1 and len(span[-1].text) >= _SHORTEST_START


def _goes_by(commander: Commander, span: list[Word], text: str) -> bool:
    card = span[0].card if len(span) == 1 else None
    return is_called(commander.name, text) or bool(card and is_called(card.name, commander.name))


def _commander_word(commanders: list[Commander], text: str, vocabulary: Vocabulary) -> Word:
    key = key_of(commanders[0].name).replace(",", "").replace("-", " ")
    card = listed_card(key, vocabulary) or SpokenCard(cast=())
    return card_word(card._replace(commanders=tuple(commanders)), text)


def with_played_legends(words: list[Word], game: Game, vocabulary: Vocabulary) -> list[Word]:
    """Returns the words with a name that several legends share as the one that was played."""
    return [_as_played(word, game, vocabulary) if word.card and word.card.legend else word for word in words]


def _as_played(word: Word, game: Game, vocabulary: Vocabulary) -> Word:
    names = [name for name in game.permanents if is_called(name, word.text)]
    fields = vocabulary.cards.get(names[0]) if len(names) == 1 and word.value != "commander" else None
    return card_word(SpokenCard(**fields), word.text) if fields else word


def with_known_cards(words: list[Word], game: Game, vocabulary: Vocabulary, cards: CardLookup) -> list[Word]:
    """Returns the words with each name that the card data knows as one card."""
    if not any(word.kind in ("unknown", "stop") or word.text[:1].isupper() for word in words):
        return words
    spans = [span for span in _spans(words) if _may_name_a_card(words, *span)]
    texts = [_text(words[start:end]) for start, end in spans]
    found = {}
    for span, text, known in zip(spans, texts, cards(texts) if spans else [], strict=True):
        if known and (commanders := commanders_with_face(game, known)):
            found[span] = _commander_word(commanders, text, vocabulary)
        elif known:
            from afo_cli.game.speech.oracle import card_from_data

            card = card_from_data(known)
            # Thousands of everyday words and phrases are the name of some card.
            is_sure = _has_its_capitals(words, *span) or _is_no_chat(card)
            found[span] = card_word(card, text, "" if is_sure else "everyday")
    return _replaced(words, found)


def _may_name_a_card(words: list[Word], start: int, end: int) -> bool:
    """Tells whether the words are worth looking up. Known ones are, if they are marked as a name."""
    kinds = {word.kind for word in words[start:end]}
    if "unknown" in kinds or end - start == 1:
        return "unknown" in kinds
    is_played = start > 0 and words[start - 1].is_a("verb", "play", "cast")
    return _has_its_capitals(words, start, end) or (is_played and "stop" in kinds)


def _has_its_capitals(words: list[Word], start: int, end: int) -> bool:
    """Tells whether the words begin and end with a capital, and not merely as a sentence does."""
    first, last = words[start].text, words[end - 1].text
    opens = end == 1 or words[end - 2].text in (".", "!", "?")
    return first[:1].isupper() and last[:1].isupper() and not last.isupper() and not opens


def _is_no_chat(card: SpokenCard) -> bool:
    """Tells whether the name is too rare for chat. Spells and enchantments are named like things said."""
    name = card.name.lower().partition(" // ")[0].replace("-", " ").split()
    is_rare = max(map(len, name)) >= (_RARE_WORD if len(name) > 1 else _RARE_ALONE)
    return is_rare and card.type not in ("spell", "enchantment") and card.name.lower() not in _EVERYDAY


def with_played_cards(words: list[Word], game: Game, vocabulary: Vocabulary, cards: CardLookup) -> list[Word]:
    """Returns the words with each that is unknown, and in the name of one played permanent, as that card."""
    found = {}
    for at, word in enumerate(words):
        names = [name for name in game.permanents if word.key in key_of(name).replace(",", "").split()]
        if word.kind == "unknown" and len(names) == 1 and (card := _card_called(names[0], vocabulary, cards)):
            found[at, at + 1] = card_word(card._replace(is_out=True), word.text, "everyday")
    return _replaced(words, found)


def _card_called(name: str, vocabulary: Vocabulary, cards: CardLookup) -> SpokenCard | None:
    if fields := vocabulary.cards.get(name):
        return SpokenCard(**fields)
    from afo_cli.game.speech.oracle import card_from_data

    known = cards([name])[0]
    return card_from_data(known) if known else None


def _text(words: list[Word]) -> str:
    return " ".join([word.text or word.key for word in words])


def _spans(words: list[Word]) -> list[Span]:
    """Returns the runs of words that could be a name, longest first. No name holds a player or digits."""
    return [
        (start, start + length)
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1)
        for start in range(len(words) - length + 1)
        if not any(word.form in ("seated", "digits", "signed") for word in words[start : start + length])
        and "link" not in (words[start].kind, words[start + length - 1].kind)
    ]


def _replaced(words: list[Word], found: dict[Span, Word]) -> list[Word]:
    """Returns the words with each span as its one word. Where two overlap, the longer has the words."""
    places: dict[int, Word] = dict(enumerate(words))
    taken: set[int] = set()
    for (start, end), word in found.items():
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            places = {at: each for at, each in places.items() if not start < at < end} | {start: word}
    return list(places.values())
