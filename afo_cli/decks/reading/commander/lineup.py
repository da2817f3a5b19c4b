"""Makes a deck from a list of cards and those who lead it."""

from afo_cli.decks.deck import Deck, DeckEntry, FoundBy
from afo_cli.record import Record


class Lineup(Record):
    commanders: list[DeckEntry]
    found_by: FoundBy | None
    companions: list[DeckEntry]


def same_card(wanted: DeckEntry, entries: list[DeckEntry]) -> DeckEntry | None:
    """Returns the first entry of the same card, or of the same name if the card is unknown."""
    if card := wanted.card:
        return next((entry for entry in entries if entry.card == card), None)
    return next((entry for entry in entries if entry.name.lower() == wanted.name.lower()), None)


def with_unknown_companion(lineup: Lineup) -> list[Lineup]:
    """Returns the lineups in which an unknown name beside the commander is the companion instead."""
    return [
        Lineup([other for other in lineup.commanders if other is not entry], lineup.found_by, [entry])
        for entry in lineup.commanders
        if not entry.card and len(lineup.commanders) in (2, 3) and not lineup.companions
    ]


def led_by(lineup: Lineup, main: list[DeckEntry]) -> Deck:
    """Returns the deck. A card that is both named and listed is one card, unless both have counts."""
    rest = list(main)
    commanders = [_taken_from(entry, rest) for entry in lineup.commanders]
    companions = [_taken_from(entry, rest) for entry in lineup.companions]
    return Deck(commanders + rest, commanders, companions, lineup.found_by)


def _taken_from(named: DeckEntry, main: list[DeckEntry]) -> DeckEntry:
    """Returns the entry that stands for a commander or a companion, and takes it out of `main`."""
    others = [entry for entry in main if not entry.counted] if named.counted else main
    listed = named if named.zone == "main" and named in main else same_card(named, others)
    if listed is None:
        return named
    main.remove(listed)
    return named if named.counted else listed
