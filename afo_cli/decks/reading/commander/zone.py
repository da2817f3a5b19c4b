"""Finds where the command zone ends, in a list that has no heading to end it."""

from afo_cli.decks.deck import COMMANDER, MAIN, Entry, total
from afo_cli.decks.pairs import are_a_pair, is_pair
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, Heading, Outline, Part
from afo_cli.decks.reading.words import CATEGORY, OWN, Role

_MOST_IN_COMMAND_ZONE = 10  # a longer run under "Commander" is the whole deck


def end_command_zones(outline: Outline) -> None:
    """Moves the lines that follow the commander, with no heading between, into a part of their own."""
    parts = []
    for part in outline.parts:
        parts.append(part)
        if part.zone in ABOVE_THE_DECK and len(part.entries) > 1 and part.entries[0].line:
            end = _end_of_zone(part)
            parts += [_split(part, end)] if end < len(part.entries) else []
    outline.parts = parts


def _end_of_zone(part: Part) -> int:
    """Returns the place of the first entry after a blank line, or of the first that is only talk."""
    entries = part.entries
    end = len(entries) if total(entries) == 2 or not part.gaps else part.gaps[0]
    if total(entries[:end]) > _MOST_IN_COMMAND_ZONE:
        return 0 if part.zone == COMMANDER else 1
    return next((place for place in range(1, end) if _is_talk(entries[place], part)), end)


def _is_talk(entry: Entry, part: Part) -> bool:
    first = part.entries[0].card
    if not first or not (entry.line in part.remarked or not (entry.card or entry.counted)):
        return False
    return not (is_pair(first, entry.card) if entry.card else first.pairings)


def _split(part: Part, end: int) -> Part:
    above = part.heading
    role: Role = OWN if end and not part.entries[end].counted else CATEGORY
    rest = Part(Heading(None, "", role, above.level, above.parent), part.is_block)
    rest.entries = [one._replace(zone=MAIN) if one.zone == part.zone else one for one in part.entries[end:]]
    rest.gaps = [gap - end for gap in part.gaps if gap > end]
    if not end:
        # Above a whole list, "Commander" may as well be the format, so the first card only stands apart.
        rest.gaps = [2 if are_a_pair(rest.entries[:2]) else 1]
    rest.remarked = part.remarked
    part.entries, part.gaps = part.entries[:end], []
    return rest


def take_off_title(outline: Outline) -> None:
    """Takes a commander's name on the first line for the title, if the list has that card below as well."""
    part = outline.parts[0]
    first = next(iter(part.entries), None)
    if (
        not first
        or first.counted
        or first.zone != MAIN
        or not (first.line and first.card and first.card.leads)
    ):
        return
    listings = [entry for other in outline.parts for entry in other.entries if entry.card == first.card]
    if len(listings) > 1:
        part.entries, part.gaps = part.entries[1:], [gap - 1 for gap in part.gaps if gap > 1]
        outline.title, outline.title_line = first.name, first.line
