"""Writes a deck as a plain list under the headings Commander, Companion and Deck."""

from afo_cli.cards.index import CardIndex
from afo_cli.cards.names import front_name
from afo_cli.decks.deck import Deck, DeckEntry, total


def plain_list(deck: Deck, index: CardIndex) -> str:
    """Returns the list in the file's order, with one line for all the copies of a card."""
    main = list(deck.cards)
    for commander in deck.commanders:
        main.remove(commander)
    # Anywhere but after a card, an unknown line without a count would read as a heading.
    main.sort(key=lambda entry: not (entry.card or entry.counted))
    parts = {"Commander": deck.commanders, "Companion": deck.companions, "Deck": main}
    return "\n".join(f"{heading}\n{_lines(entries, index)}" for heading, entries in parts.items() if entries)


def _lines(entries: list[DeckEntry], index: CardIndex) -> str:
    by_name: dict[str, list[DeckEntry]] = {}
    for entry in entries:
        by_name.setdefault(_name(entry, index), []).append(entry)
    # An unknown line without a count may be no card, and a count would say that it is one.
    return "".join(
        f"{total(alike)} {name}\n" if any(entry.card or entry.counted for entry in alike) else f"{name}\n"
        for name, alike in by_name.items()
    )


def _name(entry: DeckEntry, index: CardIndex) -> str:
    """Returns the name as Arena wants it: both halves of a split card, and the front of any other."""
    if not (card := entry.card):
        return " ".join(entry.name.split())
    front = front_name(card.name)
    if front != card.name and index.find(front) == card and index.record(card).get("layout") != "split":
        return front
    return card.name
