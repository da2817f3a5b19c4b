"""Reads the sentences of Oracle text that have no condition, mode, cost or variable into their effects."""

import re

from afo_cli.game.known_cards import KnownCard

_NUMBERS = {"a": "1", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_N = rf"(\d+|{'|'.join(_NUMBERS)})"
_PERMANENT = "creature|artifact|enchantment|land|aura|equipment|vehicle"
_KEYWORD = r"\w+(?: strike)?"
_CREATURE = "(?:attacking or blocking )?creature(?: or planeswalker)?"
_TOKENS = rf"\d+/\d+ (?:(?!token)[a-z-]+ )+?creature tokens?(?: with {_KEYWORD}(?: and {_KEYWORD})?)?"
_TO_THE_BATTLEFIELD = r"(?:,| and) put (?:it|them|that card) onto the battlefield(?: tapped)?"
# The wording of each effect of rules/speech-cards.yaml, with # for its number and ~ for the card's name.
_WORDINGS = {
    "gain # me": rf"(?:you )?gain {_N} life",
    "lose # me": rf"(?:you )?lose {_N} life",
    "lose # opponents": rf"each opponent loses {_N} life",
    "lose # target": rf"target (?:player|opponent) loses {_N} life",
    "draw # me": rf"(?:you )?draw {_N} cards?",
    "draw # target": rf"target player draws {_N} cards?",
    "damage # any": rf"~ deals {_N} damage to any target",
    "damage # target": rf"~ deals {_N} damage to target (?:player|opponent)(?: or planeswalker)?",
    "damage # creature": rf"~ deals {_N} damage to target {_CREATURE}",
    "damage # opponents": rf"~ deals {_N} damage to each opponent",
    "damage # each-creature": rf"~ deals {_N} damage to each creature",
    "tokens #": rf"create {_N} (?:tapped )?{_TOKENS}",
    "trinkets #": rf"create {_N} (?:tapped )?(?:treasure|food|clue|blood|map|powerstone) tokens?",
    "lands #": rf"search your library for (?:up to )?{_N} (?:basic land|forest) cards?{_TO_THE_BATTLEFIELD}",
    "": rf"(?:scry|surveil|mill|discard) {_N}(?: cards?)?|shuffle",
}
_JOINT = r"(?:, then |,? and |, |\.?$)"
# Any of these can change what another sentence does, or how often.
_CHANGES_THE_REST = (
    r"instead|repeat|•|\||\[|\bcop(?:y|ies)\b"
    r"|\b(?:\w*storm|replicate|casualty|conspire|demonstrate|overload|spree|tiered|gift|epic|ripple)\b"
)
# The sentences that follow one of these in a line may hang on it.
_CONDITION = r"\b(?:if|when|whenever|may|unless|at the beginning|for each)\b|[:—\"]"
_ON_ENTERING = r"^when(?:ever)? ~ enters(?: or \w+)?, "


def plain_sentences(lines: list[str], known: KnownCard) -> dict[str, list[str]]:
    """Returns each plain sentence of the lines, which are in small letters, with its effects."""
    name = known.faces[0].lower()
    itself = rf"\b(?:{re.escape(name)}|{re.escape(name.partition(',')[0])}|this (?:{_PERMANENT}))(?!\w)"
    if len(known.faces) > 1 or re.search(_CHANGES_THE_REST, re.sub(itself, "~", "\n".join(lines))):
        return {}
    plain = {}
    for line in lines:
        for sentence in line.split(". "):
            text = re.sub(_ON_ENTERING, "", re.sub(itself, "~", sentence).replace(", it deals", ", ~ deals"))
            if re.search(_CONDITION, text):
                break
            if effects := _effects_of(text):
                plain[sentence] = effects
    return plain


def _effects_of(text: str) -> list[str]:
    """Returns the effects of a sentence, or none if any part of it has another wording."""
    effects = []
    while text:
        for effect, wording in _WORDINGS.items():
            # To compile every wording would take longer than the rest of an entry.
            is_likely = wording.removeprefix("(?:you )?")[:4] in text or not effect
            if is_likely and (found := re.match(f"(?:{wording}){_JOINT}", text)):
                effects += [effect.replace("#", _NUMBERS.get(found[1], found[1]))] if effect else []
                text = text[found.end() :]
                break
        else:
            return []
    return effects
