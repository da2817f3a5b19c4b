"""Finds the known words that are one slip of the fingers away from an unknown one."""

from afo_cli.game.speech.vocabulary import Vocabulary

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_SHORTEST_SLIP = 3  # letters
_SHORTEST_SWAP = 5
_LONGEST_SLIP = 14


def near_words(key: str, names: dict[str, str], vocabulary: Vocabulary) -> list[str]:
    """Returns the words and the names that the key may be a slip for, likeliest first."""
    if not (_SHORTEST_SLIP <= len(key) <= _LONGEST_SLIP and key.isalpha()):
        return []
    cuts = [(key[:at], key[at:]) for at in range(len(key))]
    turned = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1]]
    longer = [head + letter + tail for head, tail in [*cuts, (key, "")] for letter in _LETTERS]
    shorter = [head + tail[1:] for head, tail in cuts]
    swapped = [head + letter + tail[1:] for head, tail in cuts for letter in _LETTERS]
    if len(key) < _SHORTEST_SWAP:  # most short words are a letter away from some other
        swapped = [slip for slip in swapped if slip in names]
    return [
        slip
        for slip in dict.fromkeys([*turned, *longer, *shorter, *swapped])
        if slip.removesuffix("s") in names
        or slip in names
        or vocabulary.senses.get(slip)
        or vocabulary.spellings.get(slip)
    ]
