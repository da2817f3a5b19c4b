"""Tells from a card's Oracle text which tracked things it does. What is not plain there, a line must say."""

from afo_cli.game.known_cards import KnownCard
from afo_cli.game.speech.plain_text import plain_sentences
from afo_cli.game.speech.words import SpokenCard

_TYPES = ("land", "creature", "artifact", "planeswalker", "enchantment")
_KEYWORDS = ("lifelink", "infect", "toxic")
_ACT_ON_ARRIVAL = ("cascade", "devour", "exploit", "fabricate", "for mirrodin", "job select", "offspring")
# A sentence that begins so has this effect, in the terms of rules/speech-cards.yaml.
_OPENINGS = {"destroy target": "kill permanent", "exile target creature": "remove creature"}
# Otherwise these are the signs of each effect: all the words between two commas, in one sentence.
_SIGNS = {
    "damage X any": "damage to any target",
    "tokens X": "create creature token",
    "says draws": "draw, connive",
    "says deals": "deal damage, lose life, pay life, fight",
    "says gains": "gain life",
    "says makes": "create, investigate, amass, populate, incubate, living weapon",
    "says kills": "destroy, exile creature, exile permanent, sacrifice, return owner, get -",
    "says lands": "land onto battlefield, search onto battlefield, destroy land, sacrifice land",
    "says poison": "poison",
    "says energy": "{e}",
    "maybe monarch": "the monarch",
    "says extra": "extra turn",
    "says initiative": "initiative",
    "unlisted": "return battlefield, the game, life total, gain control, proliferate, copy, manifest, "
    f"discover, {', '.join(_ACT_ON_ARRIVAL)}",
}
_TOLD_BY = {"says deals": "damage X any", "says makes": "tokens X", "says kills": "says lands"}
_KIND_OF = {"damage X any": "says deals", "tokens X": "says makes"}
_ON_ARRIVAL = ("•", "i —", "i, ", "as an additional", "living weapon", "when you cast this", *_ACT_ON_ARRIVAL)


def card_from_data(known: KnownCard) -> SpokenCard:
    """Returns the card with what its text does when it resolves or enters. Any later ability is unlisted."""
    types = [name for name in _TYPES if name in known.types.lower().partition("//")[0].split()]
    card_type = "artifact creature" if types[:2] == ["creature", "artifact"] else [*types, "spell"][0]
    lines = list(map(_without_reminder, known.text.lower().splitlines()))
    at_once = lines if card_type == "spell" else [line for line in lines if _is_on_arrival(line, known)]
    return SpokenCard(
        name=" // ".join(known.faces),
        type=card_type,
        legend=known.leads,
        keywords=_keywords(lines),
        cast=_effects(at_once, plain_sentences(at_once, known))
        if lines or card_type != "spell"
        else ("unlisted",),
        ability=("unlisted",) if _effects([line for line in lines if line not in at_once], {}) else (),
    )


def _without_reminder(line: str) -> str:
    before, _, rest = line.partition("(")
    return (before + rest.partition(")")[2]).strip()


def _keywords(lines: list[str]) -> tuple[str, ...]:
    return tuple([word for word in _KEYWORDS if any(word in line and "." not in line for line in lines)])


def _is_on_arrival(line: str, known: KnownCard) -> bool:
    """Tells whether a line of a permanent's text applies as it is cast or enters."""
    names = ("this", known.faces[0].lower().partition(",")[0].split()[0])
    is_of_itself = any(f"{word} {name}" in line for word in ("when", "whenever", "as") for name in names)
    return (is_of_itself and " enter" in line) or line.startswith(_ON_ARRIVAL)


def _effects(lines: list[str], plain: dict[str, list[str]]) -> tuple[str, ...]:
    """Returns the effects of each sentence. A plain one stays open if another may do more of the same."""
    signs = [(sentence, _effects_in(sentence)) for line in lines for sentence in line.split(". ")]
    left_open = {
        _KIND_OF.get(sign, sign) for sentence, found in signs if sentence not in plain for sign in found
    }
    effects: list[str] = []
    for sentence, found in signs:
        is_plain = sentence in plain and left_open.isdisjoint([_KIND_OF.get(sign, sign) for sign in found])
        effects += plain[sentence] if is_plain else [sign for sign in found if sign not in effects]
    return tuple(effects)


def _effects_in(sentence: str) -> list[str]:
    for opening, effect in _OPENINGS.items():
        if sentence.startswith(opening) and " and " not in sentence and " card" not in sentence:
            return [effect]
    found = [
        effect
        for effect, signs in _SIGNS.items()
        if any(all(word in sentence for word in sign.split()) for sign in signs.split(", "))
    ]
    return [effect for effect in found if _TOLD_BY.get(effect) not in found]
