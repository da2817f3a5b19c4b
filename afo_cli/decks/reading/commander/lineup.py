"""Makes a deck from a list of cards and those who lead it."""

from afo_cli.decks.deck import MAIN, Deck, Entry, FoundBy
from afo_cli.record import Record


class Lineup(Record):
    commanders: list[Entry]
    found_by: FoundBy | None
    companions: list[Entry]


def find(wanted: Entry, entries: list[Entry]) -> Entry | None:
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


def led_by(lineup: Lineup, main: list[Entry]) -> Deck:
    """Returns the deck. A card that is both named and listed is one card, unless both have counts."""
    rest = list(main)
    commanders = [_seated(entry, rest) for entry in lineup.commanders]
    companions = [_seated(entry, rest) for entry in lineup.companions]
    return Deck(commanders + rest, commanders, companions, lineup.found_by)


def _seated(named: Entry, main: list[Entry]) -> Entry:
    """Returns the entry that takes the seat, and takes it out of `main` if it is there."""
    others = [entry for entry in main if not entry.counted] if named.counted else main
    listed = named if named.zone == MAIN and named in main else find(named, others)
    if listed is None:
        return named
    main.remove(listed)
    return named if named.counted else listed
