"""Decides which card answers to each name."""

from collections.abc import Iterator

from afo_cli.cards.card import Card
from afo_cli.cards.names import LOOSE, SPOKEN_ONLY, letters, loose_keys, name_key

# These rank the claims to a name that several cards have. The lowest wins.
_FULL_NAME, _FRONT_FACE, _ALTERNATE, _NEVER_LEGAL, _LATER_FACE = range(5)
_NEVER_LEGAL_FACE, _PLAYTEST, _EXTRA = range(5, 8)

# These bear another card's name. Should the data lack that card, they would make its deck illegal.
_PICTURES = ("an art card", "a pack's front card")
_JOKES_WITH_NAMESAKES = ("Fast // Furious", "Pick Your Poison", "Red Herring", "Waste Land")


def owners_of_names(cards: list[Card], alternates: list[tuple[Card, str]]) -> dict[str, Card]:
    """Returns the card for each key of the index's names."""
    owners: dict[str, Card] = {}
    ranks: dict[str, int] = {}
    for name, rank, card in _claims(cards, alternates):
        keys = [name_key(name)]
        if rank <= _LATER_FACE and not (name.isascii() and keys[0].isalnum()):
            keys += [LOOSE + loose for loose in loose_keys(name)]
        for key in keys:
            if key not in ranks or rank < ranks[key]:
                owners[key], ranks[key] = card, rank
            elif rank == ranks[key] == _LATER_FACE and owners.get(key) is not card:
                owners.pop(key, None)  # the back of two cards names neither
    owners.pop("", None)
    spells = {SPOKEN_ONLY + letters(card.name.partition(" // ")[2]): card for card in cards if card.prepares}
    return owners | spells


def _claims(cards: list[Card], alternates: list[tuple[Card, str]]) -> Iterator[tuple[str, int, Card]]:
    """Yields each name that a card may answer to, with the rank of its claim."""
    legends = {card.name.partition(", ")[0] for card in cards if ", " in card.name and card.is_playable}
    for card in cards:
        if not (ranks := _ranks(card, legends)):
            continue
        full, front, later = ranks
        yield card.name, full, card
        # The halves of a playtest card, like a prepared spell, are often other cards.
        if " // " in card.name and full != _PLAYTEST:
            first, *others = card.name.split(" // ")
            yield first, front, card
            if not card.prepares:
                yield from [(face, later, card) for face in others]
    for card, name in alternates:
        if card.why_not_legal not in _PICTURES:
            yield name, _ALTERNATE if card.is_playable else _EXTRA, card


def _ranks(card: Card, legends: set[str]) -> tuple[int, int, int] | None:
    """Returns the ranks of a card's claims to its full name, front and later faces, if it has any."""
    if card.is_playable:
        return _FULL_NAME, _FRONT_FACE, _LATER_FACE
    if card.why_not_legal in _PICTURES or card.name in _JOKES_WITH_NAMESAKES:
        return None
    if card.extra:
        # A player who says "Urza" does not mean the Vanguard card.
        return None if card.name in legends else (_EXTRA, _EXTRA, _EXTRA)
    if card.why_not_legal == "a playtest card":
        return _PLAYTEST, _PLAYTEST, _PLAYTEST
    return _NEVER_LEGAL, _NEVER_LEGAL, _NEVER_LEGAL_FACE
