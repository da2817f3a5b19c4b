"""Sorts all the cards of an outline into labelled groups, once for each version of the deck in it."""

from itertools import zip_longest

from afo_cli.decks.deck import MAIN, SET_ASIDE, Entry, is_basic, total
from afo_cli.decks.reading.choice.labels import CardList, labelled_lists, name_of
from afo_cli.decks.reading.choice.odd_cards import MOVE_OR_UNMARK, split_off_odd_cards
from afo_cli.decks.reading.choice.repeats import copies_in, key_of, split_off_repeats, versions_of
from afo_cli.decks.reading.choice.size import is_nearly_a_deck
from afo_cli.decks.reading.outline import (
    ABOVE_THE_DECK,
    IN,
    LIKELY_IN,
    LIKELY_OUT,
    OUT,
    UNSURE,
    Group,
    Outline,
    Part,
    Version,
    several_decks,
)
from afo_cli.decks.reading.words import CATEGORY, OWN, heading_role


def versions_in(outline: Outline, leaders: list[Entry]) -> list[Version]:
    """Returns the file's versions of the deck, the likeliest first. `leaders` are the marked commanders."""
    lists = labelled_lists(outline)
    cuts = [
        entry
        for part in outline.parts
        if part.zone == SET_ASIDE
        for entry in part.entries
        if not is_basic(entry)
    ]
    named = {entry.card.name: entry for entry in cuts + leaders if entry.card}
    keys = set(map(key_of, leaders))
    tellings = versions_of(lists, keys)
    first = copies_in(tellings[0])
    versions: list[Version] = []
    for telling in tellings:
        _refuse_several_decks(telling)
        added, repeats = split_off_repeats(telling, keys)
        more = copies_in([one for one in telling if one.is_counted]) - first
        groups = _groups(outline, added, lists, named) + repeats
        versions.append(Version(groups, adds_cards=not versions or bool(more.keys() - keys)))
    return versions


def _refuse_several_decks(lists: list[CardList]) -> None:
    decks = [one for one in lists if one.label in (IN, LIKELY_IN) and is_nearly_a_deck(total(one.entries))]
    if len(decks) > 1:
        raise several_decks(decks[1].entries[0].line)


def _groups(
    outline: Outline,
    added: dict[CardList, list[Entry]],
    lists: list[CardList],
    named: dict[str, Entry],
) -> list[Group]:
    """Returns the groups of the entries that each list adds, and of the doubts on single lines."""
    by_part = {one.part: one for one in lists}
    groups: list[Group] = []
    for part, below in zip_longest(outline.parts, outline.parts[1:]):
        one = by_part.get(part)
        if one and one.label in (IN, LIKELY_IN) and one in added:
            groups += split_off_odd_cards(one, added[one], named) + part.doubts
        elif one and added.get(one):
            groups.append(one.group(added[one], one.label))
        elif not one:
            groups += _doubts_of_no_list(part)
        if not one or len(one.entries) < len(part.entries):
            groups += _set_aside(part, below)
    return _without_remarks(groups) if any(group.label == UNSURE for group in groups) else groups


def _doubts_of_no_list(part: Part) -> list[Group]:
    if part.zone in (MAIN, *ABOVE_THE_DECK) and not part.heading.is_aside:
        return part.doubts
    return [doubt for doubt in part.doubts if doubt.entries[0].line == part.heading.line]


def _set_aside(part: Part, below: Part | None) -> list[Group]:
    """Returns the cards that the part's heading or their own marks call cuts, maybes or the like."""
    entries = [entry for entry in part.entries if entry.zone == SET_ASIDE]
    entries = [entry for entry in entries if not (entry.card and entry.card.extra)]
    if not entries:
        return []
    one = CardList(part, entries)
    group = one.group(entries, OUT if one.is_remarks and not one.is_counted else LIKELY_OUT)
    if part.zone == SET_ASIDE:
        # Above a category, `Upgrade engines` may be one too. `Upgrade ideas` ends in what it is.
        is_plain = heading_role(part.heading.words.partition("(")[0].strip().rpartition(" ")[2]) != OWN
        is_amid = (
            below is not None
            and bool(below.heading.words)
            and below.zone == MAIN
            and below.heading.role == CATEGORY
        )
        return [group._replace(label=UNSURE) if is_amid and one.is_counted and not is_plain else group]
    return [group._replace(name=f"{name_of(entries)}, marked as set aside", fix=MOVE_OR_UNMARK)]


def _without_remarks(groups: list[Group]) -> list[Group]:
    """Drops the doubts about a card with no count that the deck has anyway: naming it is only a remark."""
    listed = {entry.card for group in groups if group.label == IN for entry in group.entries if entry.card}
    return [
        group
        for group in groups
        if group.label != UNSURE or any(one.counted or one.card not in listed for one in group.entries)
    ]
