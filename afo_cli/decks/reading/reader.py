"""Takes a deck file through the steps, from its bytes to its fair readings."""

import os
from collections.abc import Sequence

from afo_cli.cards.index import CardIndex
from afo_cli.decks.deck import Deck, DeckEntry, Zone
from afo_cli.decks.reading.choice.readings import DeckReading, fair_readings
from afo_cli.decks.reading.commander.marks import DeckOptions, Marks
from afo_cli.decks.reading.commander.zone import end_command_zones, take_off_title
from afo_cli.decks.reading.formats.detect import how_to_export, is_address, outline_of
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import Outline
from afo_cli.errors import AfoError, BadInput
from afo_cli.record import Record
from afo_cli.user_files import UserFile, name_of, read_bytes


class DeckFile(Record):
    outline: Outline
    readings: list[DeckReading]  # the likeliest first
    respelt: set[str]  # names that were taken for a card though spelt otherwise

    @property
    def deck(self) -> Deck:
        """Returns the likeliest reading, under its likeliest commander."""
        return self.readings[0].decks[0]


def read_deck(
    file: UserFile,
    index: CardIndex,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    classic: bool = False,
) -> DeckFile:
    """Reads a deck file of any format, or raises BadInput."""
    path = name_of(file)
    if is_address(path) and not os.path.exists(path):
        raise BadInput(how_to_export(path))
    try:
        return _read(file, Lookup(index), commanders, companion, classic)
    except AfoError:
        raise
    except Exception as error:  # a file that finds a fault here must not cost a league its other decks
        fault = type(error).__name__
        raise BadInput(f"afo has a fault in reading it ({fault}). Export it as text") from error


def _read(
    file: UserFile, lookup: Lookup, commanders: Sequence[str], companion: str | None, classic: bool
) -> DeckFile:
    outline = outline_of(read_bytes(file), lookup)
    _tidy(outline)
    given = DeckOptions(
        file_name=os.path.splitext(os.path.basename(name_of(file)))[0],
        commanders=_entries(commanders, "commander", lookup),
        companions=_entries([companion] if companion else [], "companion", lookup),
        classic=classic,
    )
    readings = fair_readings(outline, Marks(outline, given, lookup), lookup)
    return DeckFile(outline, readings, lookup.respelt)


def _tidy(outline: Outline) -> None:
    """Settles what only a whole part shows about its lines."""
    outline.check()
    is_numbered = any([entry.copies for entry in part.entries[1:3]] == [2, 3] for part in outline.parts)
    if outline.figures or is_numbered:
        from afo_cli.decks.reading.lines.numbers import drop_false_counts

        drop_false_counts(outline)
    end_command_zones(outline)
    take_off_title(outline)


def _entries(names: Sequence[str], zone: Zone, lookup: Lookup) -> list[DeckEntry]:
    if not names:
        return []
    from afo_cli.decks.reading.lines.keys import entries_named

    return [entry for name in names for entry in entries_named(name, zone, lookup)]
