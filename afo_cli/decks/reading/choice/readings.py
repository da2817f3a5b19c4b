"""Lists the fair readings of a file: each choice of its unsure groups, under each fair commander."""

from collections.abc import Iterator
from itertools import combinations

from afo_cli.decks.deck import Deck, total
from afo_cli.decks.problem import listing
from afo_cli.decks.reading.choice.size import cards_short
from afo_cli.decks.reading.commander.marks import Marks
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import Group, Outline, Version
from afo_cli.record import Record

_MOST_UNSURE = 4  # groups, whose every choice is judged
_MOST_DOUBTED = 60  # groups, among which a whole deck is sought


class DeckReading(Record):
    """Holds one choice of the file's cards, as a deck under each commander who may fairly lead them."""

    decks: list[Deck]
    difference: str = ""  # from the likeliest reading: "Without the 2 cards under 'Spice'"
    line: int | None = None
    fix: str = ""  # the edit that settles it


def fair_readings(outline: Outline, marks: Marks, lookup: Lookup) -> list[DeckReading]:
    """Returns the likeliest reading, and then each other one that is worth judging."""
    if plain := _plain_reading(outline, marks):
        return [plain]
    from afo_cli.decks.reading.choice.groups import versions_in

    first, *others = versions_in(outline, marks.commanders)
    readings = list(_readings_of(first.groups, marks))
    for version in others:
        readings += _as_second_version(version, list(_readings_of(version.groups, marks)))
    likeliest = readings[0].decks[0]
    if not any(map(_is_whole, readings)) and cards_short(likeliest.size) > 0:
        from afo_cli.decks.reading.choice.unread import unread_cards

        if unread := unread_cards(likeliest, outline, lookup):
            readings.append(_reading([*first.groups, unread], [unread], marks))
    return readings


def _plain_reading(outline: Outline, marks: Marks) -> DeckReading | None:
    """Returns the reading of a file that has one list and no doubt on any line, if the deck is whole.

    This only saves time: labels would give the same deck, and its size would raise no doubt.
    """
    lists = [part for part in outline.parts if part.zone == "main" and part.entries]
    has_doubts = any(part.doubts or part.questioned or part.zone == "set aside" for part in outline.parts)
    if len(lists) != 1 or lists[0].heading.is_aside or has_doubts:
        return None
    reading = DeckReading(marks.decks([entry for entry in lists[0].entries if entry.zone == "main"]))
    return reading if _is_whole(reading) else None


def _readings_of(groups: list[Group], marks: Marks) -> Iterator[DeckReading]:
    """Yields the reading that the labels give, those that the unsure groups allow, and one that is whole."""
    unsure = [group for group in groups if group.label == "unsure"]
    for changed in _choices(unsure):
        reading = _reading(groups, changed, marks)
        yield reading
        needs_more = len(changed) in (0, len(unsure)) and not _is_whole(reading)
        if needs_more and (more := _changes_that_make_whole(reading.decks[0], groups)):
            yield _reading(groups, changed + more, marks)


def _choices(unsure: list[Group]) -> list[list[Group]]:
    """Returns every choice among a few groups. Among many, one choice stands for all: they are unknown."""
    if len(unsure) > _MOST_UNSURE:
        unknown = unsure[0].entries[0]._replace(card=None, counted=False)
        name = f"{unsure[0].name}, or any of {len(unsure) - 1} more like it"
        return [[], [unsure[0]._replace(entries=[unknown], name=name, is_open=True)]]
    return [list(some) for count in range(len(unsure) + 1) for some in combinations(unsure, count)]


def _changes_that_make_whole(deck: Deck, groups: list[Group]) -> list[Group]:
    """Returns the fewest groups to add to a short deck, or to take from a long one, to make it whole."""
    lacking = cards_short(deck.size)
    label = "likely out" if lacking > 0 else "likely in"
    doubted = [group for group in reversed(groups) if group.label == label][:_MOST_DOUBTED]
    by_total = _fewest_groups_by_total(doubted, deck, abs(lacking))
    # A list that shows no commander may lack one, or two.
    wanted = [abs(lacking - absent) for absent in ((0,) if deck.commanders else (0, 1, 2))]
    return next((by_total[cards] for cards in wanted if by_total.get(cards)), [])


def _fewest_groups_by_total(groups: list[Group], deck: Deck, gap: int) -> dict[int, list[Group]]:
    """Returns, for each number of cards up to just past the gap, the fewest groups that hold so many."""
    names = [entry.full_name for entry in deck.cards]
    leaders = {id(entry) for entry in deck.commanders if names.count(entry.full_name) == 1}
    by_total: dict[int, list[Group]] = {0: []}
    for group in groups:
        cards = gap if group.is_open else total(entry for entry in group.entries if id(entry) not in leaders)
        for so_far, chosen in list(by_total.items()):
            best = by_total.get(so_far + cards)
            if so_far + cards <= gap + 2 and (best is None or len(best) > len(chosen) + 1):
                by_total[so_far + cards] = [group, *chosen]
    return by_total


def _reading(groups: list[Group], changed: list[Group], marks: Marks) -> DeckReading:
    """Returns the reading in which the changed groups go against their labels, and the others with them."""
    dropped = [group for group in changed if group.label == "likely in"]
    added = [group for group in changed if group.label != "likely in"]
    gone = set(map(id, dropped))
    kept = [group for group in groups if group.label in ("in", "likely in") and id(group) not in gone]
    decks = marks.decks([entry for group in kept + added for entry in group.entries])
    if not changed:
        return DeckReading(decks)
    clauses = [
        f"{word} {listing([group.name for group in some], most=3)}"
        for word, some in (("with", added), ("without", dropped))
        if some
    ]
    difference = ", and ".join(clauses)
    return DeckReading(decks, "W" + difference[1:], changed[0].entries[0].line, changed[0].fix)


def _is_whole(reading: DeckReading) -> bool:
    return not cards_short(reading.decks[0].size)


def _as_second_version(version: Version, readings: list[DeckReading]) -> list[DeckReading]:
    """Returns the readings of a second version that matter: all if it adds cards, or else the whole ones."""
    lines = [entry.line for group in version.groups for entry in group.entries if entry.line]
    fix = "Keep one of the two lists, or make them agree."
    return [
        DeckReading(reading.decks, "By the file's other list", min(lines, default=None), fix)
        for reading in readings
        if version.adds_cards or _is_whole(reading)
    ]
