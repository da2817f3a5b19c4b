"""Finds the cards that may be outside the deck, though the list that holds them is in it."""

from afo_cli.decks.deck import COMMANDER, Entry, is_basic, total
from afo_cli.decks.reading.choice.labels import CardList
from afo_cli.decks.reading.lookup import is_name_like
from afo_cli.decks.reading.outline import LIKELY_IN, OUT, Group, Label, perhaps_a_card

MOVE_OR_UNMARK = "Take the note off a card that is in the deck, and move any other under Maybeboard."


def split_off_odd_cards(one: CardList, entries: list[Entry], named: dict[str, Entry]) -> list[Group]:
    """Returns the groups of these entries of a list. `named` are the file's commanders and its cuts."""
    odd = [
        entry
        for entry in entries
        if not ((card := entry.card) and entry.counted) or card.extra or card.name in named
    ]
    odd = entries if one.part.questioned else odd
    groups = list(filter(None, [_group_of(entry, one, named.get(entry.full_name)) for entry in odd]))
    taken = {id(group.entries[0]) for group in groups}
    if block := _block_after_a_break(one, entries, taken):
        groups.append(one.group(block, LIKELY_IN))
        taken.update(map(id, block))
    rest = [entry for entry in entries if id(entry) not in taken] if taken else entries
    return [one.group(rest, one.label), *groups] if rest else groups


def _group_of(entry: Entry, one: CardList, named: Entry | None) -> Group | None:
    if note := one.part.questioned.get(entry):
        return Group([entry], note, f"{entry.full_name}, whose note may set it aside", MOVE_OR_UNMARK)
    if named and named.zone != COMMANDER:
        return Group(
            [entry], LIKELY_IN, f"{entry.full_name}, which is set aside too", "Take one of its two lines out."
        )
    if named and (named.counted or not entry.counted):
        # A table or a fence is a whole list by itself, and so has its commander again.
        label: Label = OUT if not entry.counted or (one.part.is_block and entry.copies == 1) else LIKELY_IN
        return Group([entry], label, f"the second {entry.full_name}", "Take one of its two lines out.")
    return perhaps_a_card(entry, LIKELY_IN) if _may_be_no_card(entry, one) else None


def _may_be_no_card(entry: Entry, one: CardList) -> bool:
    """Tells whether the line may be a figure, a token, a heading, a remark, or a land that has a total."""
    if not entry.card:
        return entry.counted and (entry.copies > 1 or entry.name.islower() or not is_name_like(entry.name))
    if entry.counted:
        return entry.card.extra
    is_a_word_or_remark = " " not in entry.name or entry.line in one.part.remarked
    return entry.card in one.totalled or (one.has_counts and is_a_word_or_remark)


def _block_after_a_break(one: CardList, entries: list[Entry], taken: set[int]) -> list[Entry]:
    """Returns the cards after a list's only break: spares, perhaps, or a sideboard with no heading."""
    every = one.part.entries
    gaps = one.part.gaps if len(one.part.gaps) <= 2 else []
    breaks = [gap for gap in gaps if total(every[:gap]) > max(2, total(every[gap:]))]
    after = set(map(id, every[breaks[0] :])) - taken if breaks else set()
    block = [entry for entry in entries if id(entry) in after] if after else []
    return [] if all(map(is_basic, block)) else block
