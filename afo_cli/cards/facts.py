"""Works out from a card's Oracle text what the deck checks need, once, as the index is built."""

import re
from datetime import date, timedelta
from functools import cache

from afo_cli.cards.card import ANY_NUMBER, BANNED, NOT_LEGAL, UNRANKED, Card, Legality, WhyNotLegal
from afo_cli.cards.official import OfficialLists
from afo_cli.cards.record import BulkRecord, Face, faces_of, symbols, without_reminders
from afo_cli.colors import in_order

_PRERELEASE = timedelta(days=7)  # before the release
_BASIC_RANK = 100
_WELL_KNOWN_RANK = 900
_EXTRAS: dict[str, WhyNotLegal] = {
    "token": "a token",
    "double_faced_token": "a token",
    "emblem": "an emblem",
    "art_series": "an art card",
    "planar": "a Planechase card",
    "scheme": "a scheme",
    "vanguard": "a Vanguard card",
    "front_card": "a pack's front card",
}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBER_WORDS = f"{_NUMBERS} sixteen seventeen eighteen nineteen twenty".split()

# Few cards bear on deck building, so one quick search spares the rest all the others.
_DECK_BUILDING = (
    *("ommander", "artner", "ompanion", "hangeling"),  # with or without a capital
    *("deck", "Background", "forever", "creature type", "isn't on"),
)
_COPIES = re.compile(r"^A deck can have (?:any number of|up to (\w+)) cards named", re.M)
_PAIRING = re.compile(
    r"(?:^|, )(Partner with .+|Partner ?— ?.+|[Pp]artner|Friends forever|Choose a Background"
    r"|Doctor's companion)\.?$",
    re.M,
)
_CREATURE_IN_LIBRARY = re.compile(r"isn't on the battlefield, it's an? \S+ ([A-Z][\w ]*?) creature")
_CHANGELING = re.compile(r"(?:^|, )[Cc]hangeling(?:$|,)", re.M)


def card_from(record: BulkRecord, number: int, official: OfficialLists, data_date: str) -> Card:
    """Returns the card of a record. This is most of a build, so rare facts are looked for only on a hint."""
    name, front = record["name"], faces_of(record)[0]
    types, cost = _types_and_cost(record, front)
    rules = _deck_building_rules(front.get("oracle_text", ""))
    if rules and (creature := _CREATURE_IN_LIBRARY.search(rules)):
        types = f"{types.replace(' —', ' Creature —')} {creature[1]}"

    extra = _extra(record, types)
    never = extra or _outside_the_deck(record, types, cost)
    in_data = record.get("legalities", {}).get("commander", "")
    legality = NOT_LEGAL if never else official.legality(name, in_data)
    card = Card(
        number=number,
        name=name,
        identity=_identity(*record.get("color_identity", ())),
        types=types,
        mana_cost=cost,
        mana_value=int(record["cmc"]) if "cmc" in record else _mana_value(cost),
        legality=legality,
        game_changer=official.is_game_changer(name, record.get("game_changer")),
        copies=ANY_NUMBER if "Basic " in types else _copies(rules),
        leads=_can_be_commander(front, types, front.get("oracle_text", "") if rules else ""),
        prepares=record.get("layout") == "prepare",
        rank=record.get("edhrec_rank") or _assumed_rank(name, types, legality, official),
    )
    if never:
        card = card._replace(why_not_legal=never, extra=bool(extra))
    elif legality == NOT_LEGAL:
        card = card._replace(why_not_legal=_why_not_legal(record), due=_prerelease(record, data_date))
    if not rules:
        return card
    return card._replace(
        pairings=_pairings(rules),
        chooses_color="is your commander, choose a color before the game begins" in rules,
        changeling=_is_changeling(rules, front.get("name", name)),
        companion=_ability(rules, "Companion"),
        rulebreaker=_ability(rules, "Rulebreaker"),
    )


def _types_and_cost(record: BulkRecord, front: Face) -> tuple[str, str]:
    """Returns what a card has in a library, where a split card is both halves, and any other its front."""
    if record.get("layout") == "split":
        types = " ".join([half.get("type_line", "") for half in faces_of(record)])
        cost = "".join([half.get("mana_cost", "") for half in faces_of(record)])
    else:
        types, cost = front.get("type_line", ""), front.get("mana_cost", "")
    types = types or record.get("type_line", "")
    # Scryfall gives a land with an Adventure the Adventure's cost.
    return types, "" if "Land" in types else cost


def _deck_building_rules(text: str) -> str:
    """Returns the text without reminders if it may bear on deck building, or else an empty string."""
    for word in _DECK_BUILDING:
        if word in text:
            return without_reminders(text)
    return ""


@cache
def _identity(*colors: str) -> str:
    return in_order(colors)


def _prerelease(record: BulkRecord, data_date: str) -> str:
    """Returns the day of the prerelease if the data is older than the release, and so may yet change."""
    released = record.get("released_at", "")
    if released <= data_date or record.get("digital"):
        return ""
    try:
        return str(date.fromisoformat(released) - _PRERELEASE)
    except (ValueError, OverflowError):
        return ""


def _assumed_rank(name: str, types: str, legality: Legality, official: OfficialLists) -> int:
    """Returns a rank for a card that has none. EDHREC ranks neither basic lands nor most banned cards."""
    if "Basic " in types:
        return _BASIC_RANK
    return _WELL_KNOWN_RANK if legality == BANNED or name in official.starter_cards else UNRANKED


def _extra(record: BulkRecord, types: str) -> WhyNotLegal:
    """Returns what the record is, if it is a token, a plane or the like."""
    if by_layout := _EXTRAS.get(record.get("layout", "")):
        return by_layout
    if types == "Card" and record.get("set_type") == "memorabilia":
        return "a pack's front card"
    return "a game aid, not a card" if types == "Card" or types.startswith(("Token", "Dungeon")) else ""


def _outside_the_deck(record: BulkRecord, types: str, cost: str) -> WhyNotLegal:
    """Returns what the card is, if Scryfall calls it legal though no deck may hold it."""
    if "Attraction" in types:
        return "an Attraction"
    if types == "Stickers":
        return "a sticker sheet"
    # Not by all_parts, which calls some results parts.
    if record.get("layout") == "meld" and not cost and "Land" not in types:
        return "a meld result"
    return ""


def _why_not_legal(record: BulkRecord) -> WhyNotLegal:
    if "playtest" in record.get("promo_types", ()):
        return "a playtest card"
    if record.get("digital"):
        return "a digital-only card"
    if record.get("set_type") == "funny":
        return "an acorn, silver-border or playtest card"
    return "not a card of the format"


def _mana_value(cost: str) -> int:
    amounts = [symbol.partition("/")[0] for symbol in symbols(cost)]
    return sum(int(amount) if amount.isdecimal() else 1 for amount in amounts if amount not in "XYZ")


def _copies(rules: str) -> int:
    if not rules or not (allowed := _COPIES.search(rules)):
        return 1
    if allowed[1] in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(allowed[1]) + 1
    return int(allowed[1]) if allowed[1] and allowed[1].isdecimal() else ANY_NUMBER


def _can_be_commander(front: Face, types: str, text: str) -> bool:
    if "Legendary" in types and (
        "Creature" in types or "Vehicle" in types or ("Spacecraft" in types and "power" in front)
    ):
        return True
    return "can be your commander" in text and "becomes legendary" not in text


def _pairings(rules: str) -> str:
    found = [
        re.sub(" ?— ?", "—", pairing[0].upper() + pairing[1:]).rstrip(". ")
        for pairing in _PAIRING.findall(rules)
    ]
    return "\n".join(["Partner—" + pairing if pairing == "Friends forever" else pairing for pairing in found])


def _is_changeling(rules: str, name: str) -> bool:
    return bool(_CHANGELING.search(rules)) or f"{name} is every creature type" in rules


def _ability(rules: str, word: str) -> str:
    found = re.search(rf"^{word} ?— ?(.+)", rules, re.M)
    return found[1].strip() if found else ""
