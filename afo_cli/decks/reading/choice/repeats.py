"""Finds the lists that name cards again: a summary, or a second version of the whole deck."""

from collections import Counter
from collections.abc import Iterable

from afo_cli.decks.deck import MAIN, Entry, is_basic, total
from afo_cli.decks.reading.choice.labels import A_CATEGORY, CardList
from afo_cli.decks.reading.choice.size import is_nearly_a_deck
from afo_cli.decks.reading.outline import IN, LIKELY_IN, LIKELY_OUT, OUT, UNSURE, Group, Label
from afo_cli.decks.reading.words import CATEGORY, SUMMARY

_MOST_VERSIONS = 4
_GROUPED_BY_TAGS = 3  # repeated lines, which are no slip


def key_of(entry: Entry) -> str:
    return entry.card.name if entry.card else entry.name.lower()


def copies_in(lists: Iterable[CardList]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for one in lists:
        for entry in one.entries:
            copies[key_of(entry)] += entry.copies
    return copies


def surest_first(lists: list[CardList]) -> list[CardList]:
    """Sorts the lists so that, of two that name the same cards, the one that repeats comes second."""

    def doubt(one: CardList) -> tuple[object, ...]:
        role = one.part.heading.role
        is_out = one.label not in (IN, LIKELY_IN)
        by_heading = (role == SUMMARY, not one.is_counted, one.label != IN, role not in (CATEGORY, MAIN))
        return is_out, _is_basics(one), one.is_remarks, by_heading

    return sorted(lists, key=lambda one: (doubt(one), -total(one.entries)))


def versions_of(lists: list[CardList], leaders: set[str]) -> list[list[CardList]]:
    """Returns the lists of each version of the deck. Most files have one version, with all their lists."""
    first, *others = _layers([one for one in surest_first(lists) if one.label != OUT], leaders)
    others = [layer for layer in others if _is_a_version(copies_in(layer), copies_in(first))]
    taken = {one for layer in others for one in layer}
    rest = [one for one in lists if one not in taken]
    # A list whose cards only one version has may belong to either.
    told_again = copies_in(taken).keys()
    shared = [one for one in rest if others and told_again.isdisjoint(map(key_of, one.entries))]
    for one in shared:
        one.label = LIKELY_IN if one.label == IN else one.label
    return [rest, *[layer + shared for layer in others]]


def _layers(lists: list[CardList], leaders: set[str]) -> list[list[CardList]]:
    """Puts each list into the first layer of which it is not mostly a repeat."""
    layers: list[tuple[list[CardList], set[str]]] = [([], set()) for _ in range(_MOST_VERSIONS)]
    for one in lists:
        keys = set(map(key_of, one.entries)) - leaders
        for layer, listed in layers:
            again = total(entry for entry in one.entries if key_of(entry) in listed)
            if 2 * len(keys & listed) <= len(keys) and again <= 0.9 * total(one.entries):
                layer.append(one)
                listed |= keys
                break
    return [layer for layer, _ in layers]


def _is_a_version(copies: Counter[str], first: Counter[str]) -> bool:
    """Tells whether these cards repeat most of a first list that is nearly a deck."""
    return is_nearly_a_deck(first.total()) and 2 * (copies & first).total() > first.total()


def _is_basics(one: CardList) -> bool:
    return all(map(is_basic, one.entries))


def split_off_repeats(
    lists: list[CardList], leaders: set[str]
) -> tuple[dict[CardList, list[Entry]], list[Group]]:
    """Returns what each list adds to the surer ones, and a group for the rest of each."""
    listed = Counter(leaders)
    added: dict[CardList, list[Entry]] = {}
    again: dict[CardList, list[Entry]] = {}
    groups = []
    for one in surest_first(lists):
        if _is_summary(one, listed):
            groups.append(one.group(one.entries, OUT))
            continue
        is_again = [_is_listed_again(entry, listed, leaders) for entry in one.entries]
        added[one] = [entry for entry, is_so in zip(one.entries, is_again, strict=True) if not is_so]
        again[one] = [entry for entry, is_so in zip(one.entries, is_again, strict=True) if is_so]
        if len(again[one]) > len(added[one]) > 0 and one.part.heading.role != CATEGORY:
            one.label = _label_beside_repeats(one, added[one])
        if one.label in (IN, LIKELY_IN):
            listed.update(copies_in([one]))
    are_many = sum(map(len, again.values())) >= _GROUPED_BY_TAGS
    groups += [
        one.group(entries, _label_of_repeats(one, are_many)) for one, entries in again.items() if entries
    ]
    return added, groups


def _is_summary(one: CardList, listed: Counter[str]) -> bool:
    """Tells whether the list adds no card, and either gives no counts or repeats five cards or more."""
    copies = copies_in([one])
    if _is_basics(one) and one.label in (IN, LIKELY_IN):
        return False
    if one.is_counted:
        return len(copies) >= A_CATEGORY and all(listed[key] >= count for key, count in copies.items())
    return all(key in listed for key in copies)


def _is_listed_again(entry: Entry, listed: Counter[str], leaders: set[str]) -> bool:
    return key_of(entry) in listed and key_of(entry) not in leaders and not is_basic(entry)


def _label_beside_repeats(one: CardList, added: list[Entry]) -> Label:
    """Labels the few new cards of a list that is mostly a summary."""
    if one.label not in (IN, LIKELY_IN):
        return one.label
    return UNSURE if any(entry.counted and entry.card for entry in added) else LIKELY_OUT


def _label_of_repeats(one: CardList, are_many: bool) -> Label:
    """Labels the cards that a list names again, though it is no summary."""
    if not one.is_counted and (one.is_remarks or one.part.heading.role not in (CATEGORY, MAIN)):
        return OUT
    is_a_slip = one.label == IN and one.part.heading.role in (CATEGORY, MAIN) and not are_many
    return LIKELY_IN if one.label == IN and not is_a_slip else one.label
