"""Labels the cards of each part, by its headings and by how it is written. No label rests on the size."""

from collections import Counter
from functools import cached_property

from afo_cli.cards.card import Card
from afo_cli.decks.deck import DeckEntry, is_basic, known, total
from afo_cli.decks.problem import counted
from afo_cli.decks.reading.outline import BOARDS, Group, Label, Outline, OutlinePart
from afo_cli.decks.reading.words import HeadingRole

SMALLEST_CATEGORY = 5  # real cards, which are no list of tokens and no slip


class CardList:
    """Holds the cards that one part lists with no mark of another zone."""

    def __init__(self, part: OutlinePart, entries: list[DeckEntry]) -> None:
        self.part = part
        self.entries = entries
        self.label: Label = "in"

    @property
    def has_a_deck_heading(self) -> bool:
        """Tells whether it stands under the main deck's heading or a category's, or under none."""
        return self.part.heading.role in ("category", "main")

    @property
    def is_in(self) -> bool:
        return self.label in ("in", "likely in")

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
        """Returns the basic lands that have one line with no count, and a total on another."""
        bare = Counter([entry.card for entry in self.entries if is_basic(entry) and not entry.counted])
        return {entry.card for entry in self.entries if entry.counted and bare[entry.card] == 1}

    def group(self, entries: list[DeckEntry], label: Label) -> Group:
        """Returns some of its entries as a group, with the name by which a question would call them."""
        name, words = name_of(entries), self.part.heading.words
        return Group(entries, label, f"{name} under '{words[:40]}'" if words else name)


def name_of(entries: list[DeckEntry]) -> str:
    return entries[0].full_name if len(entries) == 1 else f"the {counted(total(entries), 'card')}"


def labelled_lists(outline: Outline) -> list[CardList]:
    """Returns the lists that may be part of the deck, each with its label, in the file's order."""
    lists = [CardList(part, _unmarked(part)) for part in outline.parts]
    lists = [card_list for card_list in lists if card_list.entries]
    if lists:
        labeller = _Labeller(outline, lists)
        for card_list in lists:
            card_list.label = labeller.label(card_list)
    return lists


def _unmarked(part: OutlinePart) -> list[DeckEntry]:
    entries = [entry for entry in part.entries if entry.zone == "main"]
    # One exporter writes `SB:` before every card under `// Land`.
    is_a_category = part.zone == "main" and part.heading.is_a_category
    if not entries and is_a_category and len(part.entries) >= SMALLEST_CATEGORY:
        return part.entries if part.entries[0].zone == "sideboard" else []
    return entries


class _Labeller:
    """Holds each list against the body, which is the longest list that reads like a part of a deck."""

    def __init__(self, outline: Outline, lists: list[CardList]) -> None:
        self._is_document = outline.is_document
        self._body = max(lists, key=_weight)
        self._section = next((above for above in self._body.part.heading.chain if above.role == "main"), None)
        sure = {each.part for each in lists if not (self._doubtful_roles(each) or self._is_commentary(each))}
        self._amid_the_deck = _parts_between(outline.parts, sure)
        self._after_a_board = _parts_after_a_board(outline.parts)

    def label(self, card_list: CardList) -> Label:
        roles = self._doubtful_roles(card_list)
        is_inside = card_list.part in self._amid_the_deck or self._section in card_list.part.heading.chain[1:]
        if card_list.part.heading.role == "tokens":
            return _label_of_tokens(card_list, is_inside or card_list is self._body)
        if not roles:
            is_by_a_board = card_list.part in self._after_a_board or card_list.entries[0].zone != "main"
            return "likely in" if is_by_a_board or self._is_commentary(card_list) else "in"
        return self._label_of_doubtful(card_list, roles, is_inside)

    def _label_of_doubtful(self, card_list: CardList, roles: set[HeadingRole], is_inside: bool) -> Label:
        if not any(map(_may_be_a_card, card_list.entries)):
            return "out" if "notes" in roles or card_list.part.remarked else "likely out"
        if "notes" in roles or "tokens" in roles:
            return self._label_of_notes(card_list, is_inside)
        if self._is_commentary(card_list):
            return "likely in" if is_inside else "likely out"
        return "in" if is_inside else "likely in"

    def _label_of_notes(self, card_list: CardList, is_inside: bool) -> Label:
        cards = known(card_list.entries)
        is_a_category = len(cards) >= SMALLEST_CATEGORY or card_list.part.heading.role == "category"
        is_like_the_rest = is_inside and cards and not self._is_commentary(card_list)
        if (is_a_category and card_list.is_counted) or is_like_the_rest:
            return "likely in"  # a category such as Backup Plan
        if card_list.is_counted:
            return "unsure"
        return "out" if card_list.is_remarks else "likely out"

    def _doubtful_roles(self, card_list: CardList) -> set[HeadingRole]:
        """Returns the roles that may set this list apart, of the headings that are not the body's too."""
        headings = set(card_list.part.heading.chain) - set(self._body.part.heading.chain)
        return {heading.role for heading in headings} & {"own", "summary", "notes", "tokens"}

    def _is_commentary(self, card_list: CardList) -> bool:
        """Tells whether the list has no counts, and is written otherwise than the body."""
        body = self._body
        if card_list is body or card_list.is_counted:
            return False
        if card_list.is_remarks and not body.is_remarks:
            return True
        is_beside_the_section = self._section not in (None, *card_list.part.heading.chain)
        is_bare_among_counts = body.is_counted and not all(map(is_basic, body.entries))
        return self._is_document and (is_beside_the_section or is_bare_among_counts)


def _label_of_tokens(card_list: CardList, is_inside: bool) -> Label:
    """Labels a list under `Tokens`, which amid the deck may be the cards that make them."""
    real = [card for card in known(card_list.entries) if not card.extra]
    if not is_inside or len(real) < len(card_list.entries):
        return "likely out"
    return "likely in" if len(real) >= SMALLEST_CATEGORY else "unsure"


def _weight(card_list: CardList) -> float:
    cards = total(entry for entry in card_list.entries if entry.card and not entry.card.extra)
    return cards / 4 if card_list.part.heading.is_aside or card_list.is_remarks else cards


def _may_be_a_card(entry: DeckEntry) -> bool:
    """Tells whether the entry is a card, or is written like one. `Aggro` and `12 red sources` are not."""
    return entry.card is not None or (entry.counted and (entry.copies == 1 or not entry.name.islower()))


def _parts_between(parts: list[OutlinePart], sure: set[OutlinePart]) -> set[OutlinePart]:
    """Returns the parts that have the commander or a sure list above them, and a sure category below."""
    between: set[OutlinePart] = set()
    waiting: list[OutlinePart] | None = None
    for part in parts:
        if part in sure and all(above.role != "main" for above in part.heading.chain):
            between.update(waiting or ())
        if part in sure or part.zone == "commander":
            waiting = []
        elif part.zone != "main":
            waiting = None
        elif waiting is not None:
            waiting.append(part)
    return between


def _parts_after_a_board(parts: list[OutlinePart]) -> set[OutlinePart]:
    """Returns the parts that follow a board on its own level, and so may be categories of that board."""
    found, level = set(), None
    for part in parts:
        if part.zone in (*BOARDS, "set aside"):
            level = part.heading.level
        elif part.heading.level == level and part.heading.role != "main":
            found.add(part)
        elif part.entries:
            level = None
    return found
