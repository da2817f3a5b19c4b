"""Finds the cards that may be outside the deck, though the list that holds them is in it."""

from afo_cli.decks.deck import DeckEntry, is_basic, total
from afo_cli.decks.reading.choice.labels import CardList
from afo_cli.decks.reading.lookup import is_name_like
from afo_cli.decks.reading.outline import Group, Label, perhaps_a_card

MOVE_OR_UNMARK = "Take the note off a card that is in the deck, and move any other under Maybeboard."
_KEEP_ONE_LINE = "Take one of its two lines out."


def split_off_odd_cards(
    card_list: CardList, entries: list[DeckEntry], named: dict[str, DeckEntry]
) -> list[Group]:
    """Returns the groups of these entries of a list. `named` are the file's commanders and its cuts."""
    odd = entries if card_list.part.questioned else _without_plain_cards(entries, named)
    groups = [group for entry in odd if (group := _group_of(entry, card_list, named.get(entry.full_name)))]
    taken = {id(group.entries[0]) for group in groups}
    if block := _block_after_a_break(card_list, entries, taken):
        groups.append(card_list.group(block, "likely in"))
        taken.update(map(id, block))
    rest = [entry for entry in entries if id(entry) not in taken] if taken else entries
    return [card_list.group(rest, card_list.label), *groups] if rest else groups


def _without_plain_cards(entries: list[DeckEntry], named: dict[str, DeckEntry]) -> list[DeckEntry]:
    """Drops the real cards that have a count and are named nowhere else, which only saves time."""
    return [
        entry
        for entry in entries
        if not ((card := entry.card) and entry.counted) or card.extra or card.name in named
    ]


def _group_of(entry: DeckEntry, card_list: CardList, named: DeckEntry | None) -> Group | None:
    if note := card_list.part.questioned.get(entry):
        return Group([entry], note, f"{entry.full_name}, whose note may set it aside", MOVE_OR_UNMARK)
    if named and named.zone != "commander":
        return Group([entry], "likely in", f"{entry.full_name}, which is set aside too", _KEEP_ONE_LINE)
    if named and (named.counted or not entry.counted):
        # A table or a fence is a whole list by itself, and so has its commander again.
        is_a_repeat = not entry.counted or (card_list.part.is_block and entry.copies == 1)
        label: Label = "out" if is_a_repeat else "likely in"
        return Group([entry], label, f"the second {entry.full_name}", _KEEP_ONE_LINE)
    return perhaps_a_card(entry, "likely in") if _may_be_no_card(entry, card_list) else None


def _may_be_no_card(entry: DeckEntry, card_list: CardList) -> bool:
    """Tells whether the line may be a figure, a token, a heading, a remark, or a land that has a total."""
    if not entry.card:
        return entry.counted and (entry.copies > 1 or entry.name.islower() or not is_name_like(entry.name))
    if entry.counted:
        return entry.card.extra
    is_a_word_or_remark = " " not in entry.name or entry.line in card_list.part.remarked
    return entry.card in card_list.totalled or (card_list.has_counts and is_a_word_or_remark)


def _block_after_a_break(card_list: CardList, entries: list[DeckEntry], taken: set[int]) -> list[DeckEntry]:
    """Returns the cards after a list's only break: spares, perhaps, or a sideboard with no heading."""
    every = card_list.part.entries
    gaps = card_list.part.gaps if len(card_list.part.gaps) <= 2 else []
    breaks = [gap for gap in gaps if total(every[:gap]) > max(2, total(every[gap:]))]
    after = set(map(id, every[breaks[0] :])) - taken if breaks else set()
    block = [entry for entry in entries if id(entry) in after] if after else []
    return [] if all(map(is_basic, block)) else block
