"""Finds the lists that name cards again: a summary, or a second version of the whole deck."""

from collections import Counter
from collections.abc import Iterable

from afo_cli.decks.deck import DeckEntry, is_basic, total
from afo_cli.decks.reading.choice.labels import SMALLEST_CATEGORY, CardList
from afo_cli.decks.reading.choice.size import is_nearly_a_deck
from afo_cli.decks.reading.outline import Group, Label

_MOST_VERSIONS = 4
_GROUPED_BY_TAGS = 3  # repeated lines, which are no slip


def key_of(entry: DeckEntry) -> str:
    return entry.card.name if entry.card else entry.name.lower()


def copies_in(lists: Iterable[CardList]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for card_list in lists:
        for entry in card_list.entries:
            copies[key_of(entry)] += entry.copies
    return copies


def surest_first(lists: list[CardList]) -> list[CardList]:
    """Sorts the lists so that, of two that name the same cards, the one that repeats comes second."""
    return sorted(lists, key=_signs_of_repeating)


def _signs_of_repeating(cards: CardList) -> tuple[int, ...]:
    """Returns the signs that a list only repeats another, from the strongest to the weakest."""
    strong = (not cards.is_in, _is_basics(cards), cards.is_remarks, cards.part.heading.role == "summary")
    weak = (not cards.is_counted, cards.label != "in", not cards.has_a_deck_heading, -total(cards.entries))
    return strong + weak


def versions_of(lists: list[CardList], leaders: set[str]) -> list[list[CardList]]:
    """Returns the lists of each version of the deck. Most files have one version, with all their lists."""
    first, *others = _layers(surest_first(lists), leaders)
    others = [layer for layer in others if _is_a_version(copies_in(layer), copies_in(first))]
    taken = {card_list for layer in others for card_list in layer}
    rest = [card_list for card_list in lists if card_list not in taken]
    # A list whose cards only one version has may belong to either.
    in_others = copies_in(taken).keys()
    shared = [each for each in rest if others and in_others.isdisjoint(map(key_of, each.entries))]
    for card_list in shared:
        card_list.label = "likely in" if card_list.label == "in" else card_list.label
    return [rest, *[layer + shared for layer in others]]


def _layers(lists: list[CardList], leaders: set[str]) -> list[list[CardList]]:
    """Puts each list that is not out into the first layer of which it is not mostly a repeat."""
    layers: list[tuple[list[CardList], set[str]]] = [([], set()) for _ in range(_MOST_VERSIONS)]
    for card_list in [each for each in lists if each.label != "out"]:
        keys = set(map(key_of, card_list.entries)) - leaders
        for layer, listed in layers:
            again = total(entry for entry in card_list.entries if key_of(entry) in listed)
            if 2 * len(keys & listed) <= len(keys) and again <= 0.9 * total(card_list.entries):
                layer.append(card_list)
                listed |= keys
                break
    return [layer for layer, _ in layers]


def _is_a_version(copies: Counter[str], first: Counter[str]) -> bool:
    """Tells whether these cards repeat most of a first list that is nearly a deck."""
    return is_nearly_a_deck(first.total()) and 2 * (copies & first).total() > first.total()


def _is_basics(card_list: CardList) -> bool:
    return all(map(is_basic, card_list.entries))


def split_off_repeats(
    lists: list[CardList], leaders: set[str]
) -> tuple[dict[CardList, list[DeckEntry]], list[Group]]:
    """Returns what each list adds to the surer ones, and a group for the rest of each."""
    listed = Counter(leaders)
    added: dict[CardList, list[DeckEntry]] = {}
    again: dict[CardList, list[DeckEntry]] = {}
    groups = []
    for card_list in surest_first(lists):
        if _is_summary(card_list, listed):
            groups.append(card_list.group(card_list.entries, "out"))
            continue
        added[card_list], again[card_list] = [], []
        for entry in card_list.entries:
            found = again if _is_listed_again(entry, listed, leaders) else added
            found[card_list].append(entry)
        if len(again[card_list]) > len(added[card_list]) > 0 and card_list.part.heading.role != "category":
            card_list.label = _label_beside_repeats(card_list, added[card_list])
        if card_list.is_in:
            listed.update(copies_in([card_list]))
    are_many = sum(map(len, again.values())) >= _GROUPED_BY_TAGS
    for card_list, entries in again.items():
        if entries:
            groups.append(card_list.group(entries, _label_of_repeats(card_list, are_many)))
    return added, groups


def _is_summary(card_list: CardList, listed: Counter[str]) -> bool:
    """Tells whether the list adds no card, and either gives no counts or repeats five cards or more."""
    copies = copies_in([card_list])
    if _is_basics(card_list) and card_list.is_in:
        return False
    if card_list.is_counted:
        return len(copies) >= SMALLEST_CATEGORY and all(listed[key] >= count for key, count in copies.items())
    return all(key in listed for key in copies)


def _is_listed_again(entry: DeckEntry, listed: Counter[str], leaders: set[str]) -> bool:
    return key_of(entry) in listed and key_of(entry) not in leaders and not is_basic(entry)


def _label_beside_repeats(card_list: CardList, added: list[DeckEntry]) -> Label:
    """Labels the few new cards of a list that is mostly a summary."""
    if not card_list.is_in:
        return card_list.label
    return "unsure" if any(entry.counted and entry.card for entry in added) else "likely out"


def _label_of_repeats(card_list: CardList, are_many: bool) -> Label:
    """Labels the cards that a list names again, though it is no summary."""
    if not card_list.is_counted and (card_list.is_remarks or not card_list.has_a_deck_heading):
        return "out"
    is_a_slip = card_list.has_a_deck_heading and not are_many
    return "likely in" if card_list.label == "in" and not is_a_slip else card_list.label
