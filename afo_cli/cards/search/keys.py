"""Lists the keys of Scryfall's that afo takes, and why it refuses the others."""

# These are written as TAB offers them.
KEYS = (
    *("name:", "t:", "o:", "fo:", "kw:", "otag:", "c:", "id<=", "commander:", "produces:", "m:"),
    *("mv", "pow", "tou", "pt", "loy", "edhrec", "is:", "not:", "f:", "banned:", "order:", "direction:"),
)
SHORT_KEYS = {
    "type": "t", "oracle": "o", "fulloracle": "fo", "keyword": "kw", "format": "f", "legal": "f",
    "color": "c", "colour": "c", "colors": "c", "identity": "id", "ci": "id", "mana": "m",
    "manavalue": "mv", "cmc": "mv", "power": "pow", "toughness": "tou", "powtou": "pt", "loyalty": "loy",
    "edhrecrank": "edhrec", "function": "otag", "oracletag": "otag", "sort": "order", "dir": "direction",
}  # fmt: skip
SORTING_KEYS = ("order", "direction", "unique")
TAKEN = {"game", *SORTING_KEYS, *[key.rstrip(":<=") for key in KEYS]}
_OF_PRINTINGS = (
    "r rarity s e set edition cn number b block g group st in new a artist artists ft flavor wm watermark "
    "art atag arttag illustrations border frame stamp year date prints sets paperprints papersets lang "
    "language prefer"
)
_REFUSED = {
    **dict.fromkeys(_OF_PRINTINGS.split(), "it keeps cards, and not their printings"),
    **dict.fromkeys(["usd", "eur", "tix", "cheapest"], "it keeps no prices"),
    **dict.fromkeys(["cube", "restricted"], "it knows no format but Commander"),
    "include": "it leaves out tokens and other extras",
    "display": "it has one way to show cards",
    "devotion": "m: finds the symbols of a cost",
    "has": "it keeps no watermarks, and c: takes in colour indicators",
}


def is_key(word: str) -> bool:
    """Tells whether Scryfall has this key."""
    return word.lower() in TAKEN or word.lower() in SHORT_KEYS or word.lower() in _REFUSED


def why_refused(key: str) -> str:
    reason = _REFUSED.get(key) or f"it knows the words of a name, {' '.join(KEYS)} - or ( )"
    return f"afo has no search by '{key}': {reason}"
