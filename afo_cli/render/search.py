"""Shows the cards that a search found."""

from collections.abc import Iterator, Sequence

from afo_cli.api.search import Found
from afo_cli.cards.card import BANNED, Card
from afo_cli.cards.index import STARTER, About
from afo_cli.cards.search.listing import ListedCard
from afo_cli.render.page import JsonText, Page, paint
from afo_cli.render.verdicts import cards_used

_MOST_NAMED = 5


def _listing_line(card: ListedCard) -> str:
    size = f"{card.power}/{card.toughness}" if card.power and "//" not in card.power else ""
    changer = paint("Game Changer", "yellow") if card.game_changer else ""
    return "  ".join(filter(None, [paint(card.name, "bold"), card.mana_cost, card.type_line, size, changer]))


def found_json(found: Found) -> Iterator[JsonText]:
    return map(JsonText, found.cards.as_json())


def found_lines(found: Found, most: int | None) -> list[str]:
    return list(map(_listing_line, found.cards[:most]))


def found_notes(found: Found) -> list[str]:
    """Returns what a reader must know of the list: why it is empty, and what it rests on."""
    banned = [card for card in found.not_legal if card.legality == BANNED]
    others = [card for card in found.not_legal if card.legality != BANNED]
    notes = [f"banned in Commander: {_some_names(banned)}"] if banned else []
    if others:
        notes.append(f"not legal in Commander: {_some_names(others)}")
    if found.by_tag:
        notes.append("otag: goes by afo's own reading of the rules text, so Scryfall's list will differ")
    return notes + order_notes(found.about)


def _some_names(cards: Sequence[Card]) -> str:
    names = "; ".join([card.name for card in cards[:_MOST_NAMED]])
    return f"{names}; and {len(cards) - _MOST_NAMED:,} more" if len(cards) > _MOST_NAMED else names


def order_notes(about: About) -> list[str]:
    if about.ranked or about.source == STARTER:
        return []
    return ["this card data does not tell which cards are played most: `afo update` gets that"]


def count_lines(most: int | None, total: int, what: str, about: About, page: Page) -> list[str]:
    """Returns the footer that says how many were found, and how many of them are shown."""
    if most and most < total:
        text = f"The first {most} of {total:,} {what}s; --all lists every one."
    else:
        text = f"{total:,} {what}{'' if total == 1 else 's'}." if total else f"No {what} fits."
    lines = [text, cards_used(about)] if about.source == STARTER else [text]
    return [paint(page.wrap(line), "dim") for line in lines]
