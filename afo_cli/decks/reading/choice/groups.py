"""Sorts all the cards of an outline into labelled groups, once for each version of the deck in it."""

from itertools import zip_longest

from afo_cli.decks.deck import DeckEntry, is_basic, total
from afo_cli.decks.reading.choice.labels import CardList, labelled_lists, name_of
from afo_cli.decks.reading.choice.odd_cards import MOVE_OR_UNMARK, split_off_odd_cards
from afo_cli.decks.reading.choice.repeats import copies_in, key_of, split_off_repeats, versions_of
from afo_cli.decks.reading.choice.size import is_nearly_a_deck
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, Group, Outline, OutlinePart, Version, several_decks
from afo_cli.decks.reading.words import heading_role


def versions_in(outline: Outline, leaders: list[DeckEntry]) -> list[Version]:
    """Returns the file's versions of the deck, the likeliest first. `leaders` are the marked commanders."""
    lists = labelled_lists(outline)
    set_aside = [entry for part in outline.parts if part.zone == "set aside" for entry in part.entries]
    cuts = [entry for entry in set_aside if not is_basic(entry)]
    named = {entry.card.name: entry for entry in cuts + leaders if entry.card}
    keys = set(map(key_of, leaders))
    lists_by_version = versions_of(lists, keys)
    first = copies_in(lists_by_version[0])
    versions: list[Version] = []
    for own_lists in lists_by_version:
        _refuse_several_decks(own_lists)
        added, repeats = split_off_repeats(own_lists, keys)
        more = copies_in([card_list for card_list in own_lists if card_list.is_counted]) - first
        groups = _groups(outline, added, lists, named) + repeats
        versions.append(Version(groups, adds_cards=not versions or bool(more.keys() - keys)))
    return versions


def _refuse_several_decks(lists: list[CardList]) -> None:
    decks = [each for each in lists if each.is_in and is_nearly_a_deck(total(each.entries))]
    if len(decks) > 1:
        raise several_decks(decks[1].entries[0].line)


def _groups(
    outline: Outline,
    added: dict[CardList, list[DeckEntry]],
    lists: list[CardList],
    named: dict[str, DeckEntry],
) -> list[Group]:
    """Returns the groups of the entries that each list adds, and of the doubts on single lines."""
    by_part = {card_list.part: card_list for card_list in lists}
    groups: list[Group] = []
    for part, below in zip_longest(outline.parts, outline.parts[1:]):
        card_list = by_part.get(part)
        if card_list and card_list.is_in and card_list in added:
            groups += split_off_odd_cards(card_list, added[card_list], named) + part.doubts
        elif card_list and added.get(card_list):
            groups.append(card_list.group(added[card_list], card_list.label))
        elif not card_list:
            groups += _doubts_of_no_list(part)
        if not card_list or len(card_list.entries) < len(part.entries):
            groups += _set_aside(part, below)
    return _without_remarks(groups) if any(group.label == "unsure" for group in groups) else groups


def _doubts_of_no_list(part: OutlinePart) -> list[Group]:
    if part.zone in ("main", *ABOVE_THE_DECK) and not part.heading.is_aside:
        return part.doubts
    return [doubt for doubt in part.doubts if doubt.entries[0].line == part.heading.line]


def _set_aside(part: OutlinePart, below: OutlinePart | None) -> list[Group]:
    """Returns the cards that the part's heading or their own marks call cuts, maybes or the like."""
    entries = [entry for entry in part.entries if entry.zone == "set aside"]
    entries = [entry for entry in entries if not (entry.card and entry.card.extra)]
    if not entries:
        return []
    cuts = CardList(part, entries)
    group = cuts.group(entries, "out" if cuts.is_remarks and not cuts.is_counted else "likely out")
    if part.zone != "set aside":
        return [group._replace(name=f"{name_of(entries)}, marked as set aside", fix=MOVE_OR_UNMARK)]
    return [group._replace(label="unsure") if cuts.is_counted and _may_be_a_category(part, below) else group]


def _may_be_a_category(part: OutlinePart, below: OutlinePart | None) -> bool:
    """Tells whether a heading such as `Upgrade engines` stands above a category, and so may be one too."""
    if not (below and below.zone == "main" and below.heading.is_a_category):
        return False
    last_word = part.heading.words.partition("(")[0].strip().rpartition(" ")[2]
    return heading_role(last_word) == "own"  # `Upgrade ideas` ends in what it is


def _without_remarks(groups: list[Group]) -> list[Group]:
    """Drops the doubts about a card with no count that the deck has anyway: naming it is only a remark."""
    listed = {entry.card for group in groups if group.label == "in" for entry in group.entries if entry.card}
    return [
        group
        for group in groups
        if group.label != "unsure"
        or any(entry.counted or entry.card not in listed for entry in group.entries)
    ]
