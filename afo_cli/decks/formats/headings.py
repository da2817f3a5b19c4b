"""The words that head a part of a list, in any format."""

from afo_cli.cards.names import name_key
from afo_cli.decks.decklist import (
    ABOVE_THE_DECK,
    COMMANDER,
    COMPANION,
    DOUBTFUL,
    LEFT_OUT,
    MAIN,
    OUTSIDE_THE_GAME,
    PARTNER,
    SIDEBOARD,
)

CATEGORY = "category"  # a card type or role, which says nothing of the board
METADATA = "metadata"
TITLE = "title"

# Singular, in lower case, without spaces; with the languages of Arena's exports.
_HEADINGS = {
    COMMANDER: """commander general commandzone cmdr cdr cmd partner partnercommander mycommander play1
        commander1 commander2 secondcommander kommandeur commandant comandante командир 統率者 指挥官""",
    PARTNER: "background doctorscompanion",
    COMPANION: "companion gefahrte compagnon companero compagno companheiro 相棒",
    MAIN: """main mainboard maindeck deck decklist the99 99 the98 98 deck1 card cardlist list name
        cardname mazo mazzo baralho колода デッキ 套牌""",
    SIDEBOARD: "sideboard side sidedeck sb sideboard1 reserve reserva banquillo サイドボード 备牌",
    OUTSIDE_THE_GAME: "outside outsidethegame",
    LEFT_OUT: """maybeboard considering wishlist wishboard acquireboard displaycommander planardeck plane
        schemedeck scheme attraction attractiondeck sticker stickersheet contraption avatar conspiracies
        dungeon emblem signaturespell scratchpad tokensextra token1""",
    DOUBTFUL: "maybe token cut upgrade",
    CATEGORY: """creature instant sorcery sorceries artifact enchantment planeswalker battle land nonland
        basic basicland nonbasicland utilityland manabase kindred tribal other otherspell misc ramp manaramp
        manarock draw carddraw cardadvantage removal spotremoval interaction boardwipe wipe protection tutor
        recursion wincon wincondition finisher utility equipment aura vehicle combo synergy payoff
        instantssorceries instantsandsorceries instantsorcery artifactsenchantment noncreature spell
        total totalcard""",
    METADATA: "metadata about",
}
_KINDS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
# After a count, as in "35 Lands".
COUNTED_HEADINGS = frozenset(
    [
        *("cards", "cards total", "lands", "creatures", "instants", "sorceries", "artifacts", "enchantments"),
        *("planeswalkers", "spells", "other spells", "instants and sorc."),
        *("instants and sorceries", "instants & sorceries", "instants/sorceries"),
    ]
)
_HINTS_OF_A_BOARD = frozenset(
    ["upgrade", "maybe", "maybeboard", "considering", "consideration", "wishlist", "sideboard", "swap", "cut"]
)
_LONGEST_HEADING = 4  # words
_KEYS = {
    TITLE: "name deck deckname title",
    METADATA: """format author source date url link description color colour identity coloridentity bracket
        total totalcard note comment created createdby exported updated generated owner player layoutmain
        layoutsideboard powerlevel price theme decktype set""",
}
_PROPERTIES = {word: kind for kind, words in _KEYS.items() for word in words.split()}


def _look_up(words: str, table: dict[str, str]) -> str:
    key = "".join(filter(str.isalnum, name_key(words)))
    return table.get(key) or table.get(key.removesuffix("s")) or table.get(words, "")


def heading_kind(words: str) -> str:
    """A zone, CATEGORY or METADATA; empty if these words are no known heading."""
    return _look_up(words, _KINDS)


def own_heading_kind(words: str) -> str:
    """Of a user's own heading: `Possible upgrades` may be outside the deck, and `Sac outlets` is in it."""
    each = [word.removesuffix("s") for word in words.lower().strip(": ").split()]
    return DOUBTFUL if len(each) <= _LONGEST_HEADING and _HINTS_OF_A_BOARD.intersection(each) else CATEGORY


def property_kind(words: str) -> str:
    """What `words: ...` tells: TITLE, METADATA, or the zone of the card that follows."""
    kind = _look_up(words, _PROPERTIES) or heading_kind(words)
    return kind if kind in (TITLE, METADATA, SIDEBOARD, *ABOVE_THE_DECK) else ""


def zone_of_categories(categories: list[str], excluded: frozenset[str] = frozenset()) -> str:
    """For formats that tag each card. `excluded` are the user's own categories outside the deck."""
    kinds = [heading_kind(category.partition("{")[0]) for category in categories]
    if any(category in excluded or "{nodeck}" in category.lower() for category in categories):
        return COMPANION if COMPANION in kinds else LEFT_OUT
    for zone in (COMMANDER, COMPANION, OUTSIDE_THE_GAME, SIDEBOARD, LEFT_OUT):
        if zone in kinds:
            return zone
    # As a category, Tokens is the cards that make them.
    return DOUBTFUL if kinds and kinds[0] == DOUBTFUL and categories[0].lower() != "tokens" else MAIN
