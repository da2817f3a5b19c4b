"""Finds the cards that the vocabulary does not: the game's commanders, and those of the card data."""

from afo_cli.game.known_cards import CardLookup, commanders_with_face
from afo_cli.game.names import is_called
from afo_cli.game.speech.tags import card_word, listed_card
from afo_cli.game.speech.tokenize import key_of
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import Card, Word
from afo_cli.game.state import Commander, Game

_LONGEST_NAME = 7  # words
_SHORTEST_START = 3  # letters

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
    card = listed_card(key, vocabulary) or Card(cast=())
    return card_word(card._replace(commanders=tuple(commanders)), text)


def with_played_legends(words: list[Word], game: Game, vocabulary: Vocabulary) -> list[Word]:
    """Returns the words with a name that several legends share as the one that was played."""
    return [_as_played(word, game, vocabulary) if word.card and word.card.legend else word for word in words]


def _as_played(word: Word, game: Game, vocabulary: Vocabulary) -> Word:
    names = [name for name in game.permanents if is_called(name, word.text)]
    fields = vocabulary.cards.get(names[0]) if len(names) == 1 and word.value != "commander" else None
    return card_word(Card(**fields), word.text) if fields else word


def with_known_cards(words: list[Word], game: Game, vocabulary: Vocabulary, cards: CardLookup) -> list[Word]:
    """Returns the words with each name that the card data knows as one card, if it has an unknown word."""
    spans = [
        (start, end) for start, end in _spans(words) if any(w.kind == "unknown" for w in words[start:end])
    ]
    texts = [_text(words[start:end]) for start, end in spans]
    found = {}
    for span, text, known in zip(spans, texts, cards(texts) if spans else [], strict=True):
        if known and (commanders := commanders_with_face(game, known)):
            found[span] = _commander_word(commanders, text, vocabulary)
        elif known:
            from afo_cli.game.speech.oracle import card_from_data

            # Thousands of everyday words and phrases are the name of some card.
            found[span] = card_word(card_from_data(known), text, "everyday")
    return _replaced(words, found)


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
