"""Labels the cards of each part, by its headings and by how it is written. No label rests on the size."""

from collections import Counter
from functools import cached_property

from afo_cli.cards.card import Card
from afo_cli.decks.deck import COMMANDER, MAIN, SET_ASIDE, SIDEBOARD, Entry, is_basic, known, total
from afo_cli.decks.problem import counted
from afo_cli.decks.reading.outline import (
    BOARDS,
    IN,
    LIKELY_IN,
    LIKELY_OUT,
    OUT,
    UNSURE,
    Group,
    Label,
    Outline,
    Part,
)
from afo_cli.decks.reading.words import CATEGORY, NOTES, OWN, SUMMARY, TOKENS, Role

A_CATEGORY = 5  # real cards, which are no list of tokens and no slip


class CardList:
    """The cards that one part lists with no mark of another zone."""

    def __init__(self, part: Part, entries: list[Entry]) -> None:
        self.part = part
        self.entries = entries
        self.label: Label = IN

    @cached_property
    def is_counted(self) -> bool:
        """Tells whether a real card has a count. Basic lands tell only if nothing else is listed."""
        cards = [entry for entry in self.entries if entry.card]
        return any(entry.counted for entry in [entry for entry in cards if not is_basic(entry)] or cards)

    @cached_property
    def is_remarks(self) -> bool:
        """Tells whether it is words about cards, more than a list of them."""
        remarked = [entry for entry in self.entries if entry.line in self.part.remarked]
        return 2 * len(remarked) > len(known(self.entries))

    @cached_property
    def has_counts(self) -> bool:
        """Tells whether most of its lines have a count."""
        return 2 * sum([entry.counted for entry in self.entries]) > len(self.entries)

    @cached_property
    def totalled(self) -> set[Card | None]:
        """Is the basic lands that have one line with no count, and a total on another."""
        bare = Counter([entry.card for entry in self.entries if is_basic(entry) and not entry.counted])
        return {entry.card for entry in self.entries if entry.counted and bare[entry.card] == 1}

    def group(self, entries: list[Entry], label: Label) -> Group:
        """Returns some of its entries as a group, with the name by which a question would call them."""
        name, words = name_of(entries), self.part.heading.words
        return Group(entries, label, f"{name} under '{words[:40]}'" if words else name)


def name_of(entries: list[Entry]) -> str:
    return entries[0].full_name if len(entries) == 1 else f"the {counted(total(entries), 'card')}"


def labelled_lists(outline: Outline) -> list[CardList]:
    """Returns the lists that may be part of the deck, each with its label, in the file's order."""
    lists = [CardList(part, _unmarked(part)) for part in outline.parts]
    lists = [one for one in lists if one.entries]
    if lists:
        labeller = _Labeller(outline, lists)
        for one in lists:
            one.label = labeller.label(one)
    return lists


def _unmarked(part: Part) -> list[Entry]:
    entries = [entry for entry in part.entries if entry.zone == MAIN]
    # One exporter writes `SB:` before every card under `// Land`.
    is_a_category = part.zone == MAIN and part.heading.role == CATEGORY and part.heading.words
    return entries or (
        part.entries
        if is_a_category and len(part.entries) >= A_CATEGORY and part.entries[0].zone == SIDEBOARD
        else []
    )


class _Labeller:
    """Holds each list against the body, which is the longest list that reads like a part of a deck."""

    def __init__(self, outline: Outline, lists: list[CardList]) -> None:
        self._is_document = outline.is_document
        self._body = max(lists, key=_weight)
        self._section = next((one for one in self._body.part.heading.chain if one.role == MAIN), None)
        sure = {one.part for one in lists if not self._doubtful_roles(one) and not self._is_talk(one)}
        self._amid_the_deck = _parts_between(outline.parts, sure)
        self._after_a_board = _parts_after_a_board(outline.parts)

    def label(self, one: CardList) -> Label:
        roles = self._doubtful_roles(one)
        is_inside = one.part in self._amid_the_deck or self._section in one.part.heading.chain[1:]
        if one.part.heading.role == TOKENS:
            return _label_of_tokens(one, is_inside or one is self._body)
        if not roles:
            is_by_a_board = one.part in self._after_a_board or one.entries[0].zone != MAIN
            return LIKELY_IN if is_by_a_board or self._is_talk(one) else IN
        if not any(map(_may_be_a_card, one.entries)):
            return OUT if NOTES in roles or one.part.remarked else LIKELY_OUT
        if NOTES in roles or TOKENS in roles:
            return self._label_of_notes(one, is_inside)
        if self._is_talk(one):
            return LIKELY_IN if is_inside else LIKELY_OUT
        return IN if is_inside else LIKELY_IN

    def _label_of_notes(self, one: CardList, is_inside: bool) -> Label:
        is_a_category = len(known(one.entries)) >= A_CATEGORY or one.part.heading.role == CATEGORY
        if (is_a_category and one.is_counted) or (
            is_inside and not self._is_talk(one) and known(one.entries)
        ):
            return LIKELY_IN  # a category such as Backup Plan
        if one.is_counted:
            return UNSURE
        return OUT if one.is_remarks else LIKELY_OUT

    def _doubtful_roles(self, one: CardList) -> set[Role]:
        """Returns the roles that may set this list apart, of the headings that are not the body's too."""
        roles = {above.role for above in one.part.heading.chain if above not in self._body.part.heading.chain}
        return roles & {OWN, SUMMARY, NOTES, TOKENS}

    def _is_talk(self, one: CardList) -> bool:
        """Tells whether the list has no counts, and is written otherwise than the body."""
        body = self._body
        if one is body or one.is_counted:
            return False
        if one.is_remarks and not body.is_remarks:
            return True
        is_beside_the_section = self._section is not None and self._section not in one.part.heading.chain
        is_bare_among_counts = body.is_counted and not all(map(is_basic, body.entries))
        return self._is_document and (is_beside_the_section or is_bare_among_counts)


def _label_of_tokens(one: CardList, is_inside: bool) -> Label:
    """Labels a list under `Tokens`, which amid the deck may be the cards that make them."""
    real = [card for card in known(one.entries) if not card.extra]
    if not is_inside or len(real) < len(one.entries):
        return LIKELY_OUT
    return LIKELY_IN if len(real) >= A_CATEGORY else UNSURE


def _weight(one: CardList) -> float:
    cards = total(entry for entry in one.entries if entry.card and not entry.card.extra)
    return cards / 4 if one.part.heading.is_aside or one.is_remarks else cards


def _may_be_a_card(entry: Entry) -> bool:
    """Tells whether the entry is a card, or is written like one. `Aggro` and `12 red sources` are not."""
    return entry.card is not None or (entry.counted and (entry.copies == 1 or not entry.name.islower()))


def _parts_between(parts: list[Part], sure: set[Part]) -> set[Part]:
    """Returns the parts that have the commander or a sure list above them, and a sure category below."""
    between: set[Part] = set()
    waiting: list[Part] | None = None
    for part in parts:
        if part in sure and all(above.role != MAIN for above in part.heading.chain):
            between.update(waiting or ())
        if part in sure or part.zone == COMMANDER:
            waiting = []
        elif part.zone != MAIN:
            waiting = None
        elif waiting is not None:
            waiting.append(part)
    return between


def _parts_after_a_board(parts: list[Part]) -> set[Part]:
    """Returns the parts that follow a board on its own level, and so may be categories of that board."""
    found, level = set(), None
    for part in parts:
        if part.zone in (*BOARDS, SET_ASIDE):
            level = part.heading.level
        elif part.heading.level == level and part.heading.role != MAIN:
            found.add(part)
        elif part.entries:
            level = None
    return found
