"""Works out what `is:` and `produces:` ask about a card."""

import re

from afo_cli.cards.card import PERMANENT_TYPES, Card
from afo_cli.cards.record import BulkRecord, faces_of, own_text, without_reminders
from afo_cli.colors import LAND_COLORS, WUBRG

_LAYOUTS = {
    "split": ["split"],
    "flip": ["flip"],
    "meld": ["meld"],
    "leveler": ["leveler"],
    "transform": ["transform", "tdfc", "dfc"],
    "modal_dfc": ["mdfc", "dfc"],
}
_BY_ANY_TYPE = {"permanent": PERMANENT_TYPES, "historic": {"Legendary", "Artifact", "Saga"}}
_BY_CREATURE_TYPE = {
    "party": {"Cleric", "Rogue", "Warrior", "Wizard"},
    "outlaw": {"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"},
}
_TAPS_FOR_TWO = r"\n\{T\}: Add \{.\} or \{.\}\."
# A cycle of ten lands is known by how many basic land types they have, and by their whole text.
_LAND_CYCLES = {
    "fetchland": (0, r"\{T\}, Pay 1 life, Sacrifice ~: Search your library for an? \w+ or \w+ card, .*"),
    "shockland": (2, r"As ~ enters, you may pay 2 life\. .*"),
    "dual": (2, ""),
    "triome": (3, r"~ enters tapped\.\nCycling \{3\}"),
    "surveilland": (2, r"~ enters tapped\.\nWhen ~ enters, surveil 1\."),
    "checkland": (0, r"~ enters tapped unless you control an? \w+ or an? \w+\." + _TAPS_FOR_TWO),
    "fastland": (0, r"~ enters tapped unless you control two or fewer other lands\." + _TAPS_FOR_TWO),
    "slowland": (0, r"~ enters tapped unless you control two or more other lands\." + _TAPS_FOR_TWO),
    "bondland": (0, r"~ enters tapped unless you have two or more opponents\." + _TAPS_FOR_TWO),
    "painland": (0, r"\{T\}: Add \{C\}\." + _TAPS_FOR_TWO + r" ~ deals 1 damage to you\."),
    "scryland": (0, r"~ enters tapped\.\nWhen ~ enters, scry 1\." + _TAPS_FOR_TWO),
}
KINDS = [
    *("commander", "gamechanger", "partner", "companion", "spell", "vanilla", "bear", "hybrid", "phyrexian"),
    *_BY_ANY_TYPE,
    *_BY_CREATURE_TYPE,
    *dict.fromkeys([kind for kinds in _LAYOUTS.values() for kind in kinds]),
    *_LAND_CYCLES,
]
_ADDS = re.compile(r"\b[Aa]dds? ([^.]*)")
_ANY_COLOR = re.compile(r"\bmana (?:of |in any combination of (?!\{))")


def kinds_of(card: Card, record: BulkRecord) -> list[str]:
    faces, layout = faces_of(record), record.get("layout", "")
    type_lines = [face.get("type_line", "") for face in faces]
    types = set(" ".join([card.types, *type_lines]).split())
    castable = type_lines if layout in ("modal_dfc", "adventure") else [card.types]
    costs = "".join([face.get("mana_cost", "") for face in faces])
    texts = "".join([face.get("oracle_text", "") for face in faces])
    front, is_creature = faces[0], card.is_a("Creature")
    size = front.get("power"), front.get("toughness")
    holds = {
        "spell": any("Land" not in line for line in castable),
        "vanilla": is_creature and not without_reminders(front.get("oracle_text", "")),
        "bear": is_creature and card.mana_value == 2 and size == ("2", "2"),
        "hybrid": "/" in costs.replace("/P", ""),
        "phyrexian": "/P}" in costs + texts,
        **_deck_building_kinds(card),
    }
    return [
        *[kind for kind, is_so in holds.items() if is_so],
        *_kinds_by_type(card, types),
        *_LAYOUTS.get(layout, ()),
        *(_land_cycles(card, record) if card.types.startswith("Land") else ()),
    ]


def _deck_building_kinds(card: Card) -> dict[str, bool]:
    is_legend, is_background = card.is_a("Legendary"), "Background" in card.types
    return {
        "commander": card.leads or (is_legend and is_background),
        "gamechanger": card.game_changer,
        "partner": is_legend and (bool(card.pairings) or is_background or "Time Lord Doctor" in card.types),
        "companion": bool(card.companion),
    }


def _kinds_by_type(card: Card, types: set[str]) -> list[str]:
    kinds = [kind for kind, own in _BY_ANY_TYPE.items() if not types.isdisjoint(own)]
    if "Creature" in types:
        kinds += [kind for kind, own in _BY_CREATURE_TYPE.items() if card.changeling or types & own]
    return kinds


def _land_cycles(card: Card, record: BulkRecord) -> list[str]:
    if "card_faces" in record:
        return []
    basic_types, text = sum(map(card.is_a, LAND_COLORS)), without_reminders(own_text(record)).strip()
    return [
        kind
        for kind, (types, pattern) in _LAND_CYCLES.items()
        if types == basic_types and re.fullmatch(pattern, text)
    ]


def produced_mana(record: BulkRecord) -> str:
    """Returns the kinds of mana that a card makes: from its text, if release 0.2.0 or older stored it."""
    if "produced_mana" in record:
        return "".join(record["produced_mana"])
    text = "\n".join([face.get("oracle_text", "") for face in faces_of(record)])
    mana = [color for land, color in LAND_COLORS.items() if f"Each land is a {land} " in text]
    for clause in _ADDS.findall(text):
        mana += WUBRG if _ANY_COLOR.search(clause) else ""
        mana += re.findall(r"\{([WUBRGC])\}", clause)
    return "".join(mana)
