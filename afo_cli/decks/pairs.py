"""Tells which cards may lead a deck, alone or in a pair (903.3, 702.124)."""

from collections.abc import Sequence

from afo_cli.cards.card import Card
from afo_cli.cards.names import front_name, name_key
from afo_cli.decks.deck import DeckEntry, known

_PARTNER_WITH = "Partner with "


def can_lead(card: Card, classic: bool = False) -> bool:
    return card.leads and (not classic or (card.is_a("Legendary") and card.is_a("Creature")))


def is_background(card: Card) -> bool:
    return "Background" in card.types and card.is_a("Legendary")


def may_be_a_commander(card: Card) -> bool:
    """Tells whether the card may lead alone, or as another's Background."""
    return card.leads or is_background(card)


def is_pair(first: Card, second: Card) -> bool:
    are_legendary = first.is_a("Legendary") and second.is_a("Legendary")
    return are_legendary and (_takes(first, second) or _takes(second, first))


def are_a_pair(entries: Sequence[DeckEntry]) -> bool:
    """Tells whether these are just two known cards, which may lead together."""
    cards = known(entries)
    return len(entries) == len(cards) == 2 and is_pair(*cards)


def _takes(card: Card, other: Card) -> bool:
    return any(_fits_ability(other, pairing) for pairing in card.pairings.splitlines())


def _fits_ability(card: Card, pairing: str) -> bool:
    """Tells whether the card is one that another's partner ability asks for."""
    if pairing == "Choose a Background":
        return is_background(card)
    if pairing == "Doctor's companion":
        subtypes = sorted(card.types.partition("—")[2].split())
        return card.is_a("Creature") and not card.changeling and subtypes == ["Doctor", "Lord", "Time"]
    if pairing.startswith(_PARTNER_WITH):
        return name_key(pairing.removeprefix(_PARTNER_WITH)) == name_key(front_name(card.name))
    return pairing.lower() in card.pairings.lower().splitlines()


def wanted_partner(card: Card) -> str:
    """Says in words whom this card pairs with."""
    if not card.pairings:
        return "goes only with a commander that has Choose a Background" if is_background(card) else ""
    return "pairs with " + " or ".join([_wanted(pairing) for pairing in card.pairings.splitlines()])


def _wanted(pairing: str) -> str:
    if pairing.startswith(_PARTNER_WITH):
        return pairing.removeprefix(_PARTNER_WITH)
    if pairing == "Choose a Background":
        return "a legendary Background"
    return "a Time Lord Doctor" if pairing == "Doctor's companion" else f"another that has {pairing}"
