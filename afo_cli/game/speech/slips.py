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
    # Most short words are a letter away from some other.
    swaps = [slip for slip in _with_a_letter_swapped(key) if len(key) >= _SHORTEST_SWAP or slip in names]
    return [
        slip
        for slip in dict.fromkeys([*_turned_or_resized(key), *swaps])
        if _is_known(slip, names, vocabulary)
    ]


def _turned_or_resized(key: str) -> list[str]:
    cuts = [(key[:at], key[at:]) for at in range(len(key))]
    turned = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-1]]
    longer = [head + letter + tail for head, tail in [*cuts, (key, "")] for letter in _LETTERS]
    return [*turned, *longer, *[head + tail[1:] for head, tail in cuts]]


def _with_a_letter_swapped(key: str) -> list[str]:
    return [key[:at] + letter + key[at + 1 :] for at in range(len(key)) for letter in _LETTERS]


def _is_known(key: str, names: dict[str, str], vocabulary: Vocabulary) -> bool:
    is_a_name = key in names or key.removesuffix("s") in names
    return is_a_name or bool(vocabulary.senses.get(key) or vocabulary.spellings.get(key))
