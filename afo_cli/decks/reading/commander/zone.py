"""Finds where the command zone ends, in a list that has no heading to end it."""

from afo_cli.decks.deck import DeckEntry, known, total
from afo_cli.decks.pairs import are_a_pair, is_pair
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, Heading, Outline, OutlinePart
from afo_cli.decks.reading.words import HeadingRole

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


def _end_of_zone(part: OutlinePart) -> int:
    """Returns the place of the first entry after a blank line, or of the first that is only a remark."""
    entries = part.entries
    end = len(entries) if total(entries) == 2 or not part.gaps else part.gaps[0]
    if total(entries[:end]) > _MOST_IN_COMMAND_ZONE:
        return 0 if part.zone == "commander" else 1
    return next((place for place in range(1, end) if _is_a_remark(entries[place], part)), end)


def _is_a_remark(entry: DeckEntry, part: OutlinePart) -> bool:
    first = part.entries[0].card
    if not first or not (entry.line in part.remarked or not (entry.card or entry.counted)):
        return False
    return not (is_pair(first, entry.card) if entry.card else first.pairings)


def _split(part: OutlinePart, end: int) -> OutlinePart:
    above = part.heading
    role: HeadingRole = "own" if end and not part.entries[end].counted else "category"
    rest = OutlinePart(Heading(None, "", role, above.level, above.parent), part.is_block)
    rest.entries = [one._replace(zone="main") if one.zone == part.zone else one for one in part.entries[end:]]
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
    if not first or first.counted or first.zone != "main" or not first.line:
        return
    if first.card and first.card.leads and known(outline.entries).count(first.card) > 1:
        part.entries, part.gaps = part.entries[1:], [gap - 1 for gap in part.gaps if gap > 1]
        outline.title, outline.title_line = first.name, first.line
