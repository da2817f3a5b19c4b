"""Cuts a line into words, marks and numbers."""

from afo_cli.game.names import folded, players_called
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import Word

_SAME_SIGNS = str.maketrans("’‘`´−“”", "''''-\"\"", "\ufe0f🏻🏼🏽🏾🏿")
_UNSPOKEN = '"*_~'
_ARROWS = ("->", "=>")
_DIGITS = "0123456789"
_SHORTEST_STEM = 3  # letters before a number that is typed without a space


def key_of(text: str) -> str:
    return folded(text).replace("'", "")


def is_size(text: str) -> bool:
    """Tells whether the text is like `2/2`, `1/1s` or `+1/+1`."""
    power, slash, toughness = key_of(text).removesuffix("s").partition("/")
    return bool(slash) and all(side.lstrip("+-").isdecimal() for side in (power, toughness))


def tokenize(text: str, names: dict[str, str], vocabulary: Vocabulary) -> list[Word]:
    """Returns the words, as yet unknown. Those from a contraction are `common`: no player is called so."""
    words = []
    for chunk in text.translate(_SAME_SIGNS).split():
        for piece in _pieces(chunk, names, vocabulary):
            spelling = vocabulary.spellings.get(folded(piece)) or vocabulary.spellings.get(key_of(piece))
            if spelling and folded(piece).removesuffix("'s") not in names:
                typed = "" if " " in spelling else piece
                words += [Word("unknown", "", "common", typed, key) for key in spelling.split()]
            elif piece not in _UNSPOKEN:
                words.append(Word("unknown", "", "", piece, key_of(piece)))
    return words


def _pieces(chunk: str, names: dict[str, str], vocabulary: Vocabulary) -> list[str]:
    """Returns the chunk in pieces: marks come off a word, and `3dmg`, `takes4` and `bob-3` come apart."""
    pieces: list[str] = []
    while chunk:
        length = _first_length(chunk, names, vocabulary)
        piece, chunk = chunk[:length], chunk[length:]
        if piece == "-" and pieces and pieces[-1][-1].isalpha() and chunk[:1].isalpha():
            continue  # a hyphen
        pieces.append(piece)
    return pieces


def _first_length(chunk: str, names: dict[str, str], vocabulary: Vocabulary) -> int:
    """Returns the length of the first piece."""
    for whole in (chunk, chunk.rstrip(",.!?:)")):
        is_listed = vocabulary.senses.get(key_of(whole)) or vocabulary.spellings.get(key_of(whole))
        if whole and (folded(whole).removesuffix("'s") in names or is_size(whole) or is_listed):
            return len(whole)
    if chunk.startswith(_ARROWS):
        return len(_ARROWS[0])
    if chunk[0].isdecimal() or (chunk[0] in "+-" and chunk[1:2].isdecimal()):
        return _number_length(chunk)
    return _word_length(chunk, names, vocabulary)


def _word_length(chunk: str, names: dict[str, str], vocabulary: Vocabulary) -> int:
    """Returns the length of the first word or mark, less any number after a known word."""
    length = next((at for at, sign in enumerate(chunk) if not (sign.isalnum() or sign == "'")), len(chunk))
    word = chunk[:length]
    stem = word.rstrip(_DIGITS)
    stem_is_known = len(stem) >= _SHORTEST_STEM and (
        folded(stem) in names or vocabulary.senses.get(key_of(stem))
    )
    if stem_is_known and not players_called(word, names) and not vocabulary.senses.get(key_of(word)):
        return len(stem)
    return length or 1


def _number_length(chunk: str) -> int:
    """Returns the length of the number that starts the chunk. `1.5`, `2-3`, `5+` and `2x3` stay whole."""
    rest = chunk[1:].lstrip(_DIGITS)
    goes_on = any(map(str.isdecimal, rest[:2])) or rest in ("+", "-")
    return len(chunk) if goes_on else len(chunk) - len(rest)
