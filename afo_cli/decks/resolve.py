"""From a list to a deck: which lines are in it, and who leads it."""

from collections.abc import Sequence
from itertools import pairwise

from afo_cli.decks.deck import BY_OPTION, DECK_SIZE, MARKED, Deck, Entry, known, total
from afo_cli.decks.decklist import (
    COMMANDER,
    COMPANION,
    DOUBTFUL,
    LEFT_OUT,
    MAIN,
    OUTSIDE_THE_GAME,
    PARTNER,
    SIDEBOARD,
    Decklist,
    Line,
)
from afo_cli.decks.lookup import Lookup
from afo_cli.decks.pairs import is_pair

_BIGGEST_SIDEBOARD = 15


class Resolver:
    """Moves the entries of one list between zones until each is where it belongs."""

    def __init__(self, decklist: Decklist, lookup: Lookup, classic: bool) -> None:
        self.decklist = decklist
        self.lookup = lookup
        self.classic = classic
        self.entries = lookup.entries(decklist.lines)
        if 0 in [entry.copies for entry in self.entries]:
            self._move([entry for entry in self.entries if not entry.copies], LEFT_OUT)

    def deck(self, file_name: str, commanders: Sequence[str], companion: str | None) -> Deck:
        self._drop_title()
        self._split_joined_commanders()
        unsure = self._set_aside_bare_sideboard()
        self._move(
            [entry for entry in self._in(OUTSIDE_THE_GAME) if entry.card and entry.card.companion], COMPANION
        )
        found_by = BY_OPTION if commanders else MARKED
        for mention in self._mentions(COMMANDER, commanders, back_to=MAIN):
            self._seat(mention, self._in(MAIN, PARTNER, DOUBTFUL, SIDEBOARD, LEFT_OUT))
        self._settle_partner(marked=not commanders)
        self._settle_doubts()
        self._doubt_headings()
        for mention in self._mentions(COMPANION, [companion] if companion else [], back_to=LEFT_OUT):
            # In a deck that is whole with it, the same card is a second copy.
            self._seat(mention, self._in(SIDEBOARD, LEFT_OUT, *([MAIN] if self._size() > DECK_SIZE else [])))
        if not companion:
            self._pair_up(COMPANION)
        candidates: tuple[str, ...] = ()
        if not self._in(COMMANDER):
            found_by, candidates = ("", unsure) if unsure else self._find_commander(file_name)
        self._doubt_first_line()
        leaders, companions = self._in(COMMANDER), self._in(COMPANION)
        # Exporters repeat the companion in the sideboard.
        seated = [entry.card for entry in companions if entry.card]
        outside = [
            entry for entry in self._in(SIDEBOARD, LEFT_OUT, OUTSIDE_THE_GAME) if entry.card not in seated
        ]
        if not companions and not self.classic:
            self.lookup.notes += [
                f"{card.name} is in the sideboard; --companion makes it the companion."
                for card in known(self._in(SIDEBOARD))
                if card.companion
            ]
        cards = self._in(COMMANDER, MAIN)
        return Deck(
            cards, leaders, companions, found_by, candidates, total(outside), tuple(self.lookup.notes)
        )

    def _in(self, *zones: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.zone in zones]

    def _size(self) -> int:
        return total(self._in(MAIN, COMMANDER))

    def _move(self, entries: Sequence[Entry], zone: str) -> None:
        if moving := set(map(id, entries)):
            self.entries = [
                entry._replace(zone=zone) if id(entry) in moving else entry for entry in self.entries
            ]

    def _drop_title(self) -> None:
        """A deck is often named after its commander, who is then listed below."""
        first, rest = self.entries[:1], self.entries[1:]
        if first and first[0].card and not first[0].counted and first[0].zone == MAIN:
            again = [entry for entry in rest if entry.card == first[0].card and entry.counted]
            if again and first[0].card.leads:
                self.entries[0] = first[0]._replace(copies=0, zone=LEFT_OUT)
                self.decklist.remarks.append((COMMANDER, first[0].name))

    def _split_joined_commanders(self) -> None:
        for entry in [entry for entry in self._in(COMMANDER) if not entry.card and entry.copies == 1]:
            if len(both := self.lookup.named(Line(entry.line, 1, entry.name, COMMANDER))) == 2:
                place = self.entries.index(entry)
                self.entries[place : place + 1] = both

    def _settle_partner(self, marked: bool) -> None:
        for mention in self._mentions(PARTNER, [], back_to=MAIN):
            if not any(_same(mention, leader) for leader in self._in(COMMANDER)):
                self._seat(mention, self._in(MAIN))
        # The line below `Commander: Name`, with a blank line after it.
        if marked and self.decklist.gaps[:1] == [1] and (first := self.entries[0]).zone == MAIN:
            named = [line.number for line in self.decklist.mentions if line.zone == COMMANDER]
            if first.line and named == [first.line - 1]:
                self._move([first], PARTNER)
        self._pair_up(PARTNER)
        self._move(self._in(PARTNER), MAIN)

    def _pair_up(self, zone: str) -> None:
        """`Background` may head a commander or just a type of card; `Companion`, a Doctor's companion."""
        for entry in self._in(zone):
            if len(leaders := self._in(COMMANDER)) != 1:
                return
            first = leaders[0].card
            if first and entry.card:
                pairs = is_pair(first, entry.card)
            else:
                pairs = zone == PARTNER and (not first or bool(first.pairings))
            if pairs:
                self.entries.remove(entry)
                self._seat(entry._replace(zone=COMMANDER), [] if entry.counted else self._in(MAIN))

    def _doubt_headings(self) -> None:
        """Above `1 Goblin Bombardment`, a bare `Sacrifice` that spoils the size may be a heading."""
        bare = [entry for entry in self.entries if not entry.counted and entry.zone == MAIN]
        if not known(bare) or self._size() - len(bare) != DECK_SIZE:
            return
        doubts, above = {}, -1
        for entry, below in pairwise(self.entries):
            heads_a_block = (entry.line or -1) > above + 1 and below.counted and below.copies == 1
            if heads_a_block and entry.card and not entry.card.leads and not entry.counted:
                doubts[entry] = entry._replace(card=None)
            above = entry.line or above
        if doubts.keys() == {entry for entry in bare if entry.card}:
            self.entries = [doubts.get(entry, entry) for entry in self.entries]

    def _mentions(self, zone: str, options: Sequence[str], back_to: str) -> list[Entry]:
        """Cards named for this zone, which the list may or may not hold as well."""
        if options:
            self._move(self._in(zone), back_to)
            lines = [Line(None, None, name, zone) for name in options]
        else:
            lines = [line for line in self.decklist.mentions if line.zone == zone]
        named = [entry for line in lines for entry in self.lookup.named(line)]
        if not named and not self._in(zone):
            for name in [name for kind, name in self.decklist.remarks if kind == zone]:
                name = name if self.lookup.names_a_card(name) else name.rstrip(".")
                entries = self.lookup.named(Line(None, None, name, zone))
                named += entries if all(entry.card for entry in entries) else []
        # Under a heading too, a commander with no count only names the card that is listed below.
        for entry in self._in(COMMANDER) if zone == COMMANDER else ():
            if not entry.counted and any(_same(entry, other) and other.counted for other in self._in(MAIN)):
                self._move([other for other in self._in(MAIN) if _same(entry, other)][:1], COMMANDER)
                self.entries.remove(entry)
        return named

    def _seat(self, mention: Entry, listed: list[Entry]) -> None:
        """Puts a named card in its zone: from the list if it is there, and otherwise as one more."""
        if any(_same(mention, entry) for entry in self._in(mention.zone)):
            return
        copies = sorted(
            [entry for entry in listed if _same(mention, entry)], key=lambda entry: entry.zone != MAIN
        )
        if copies:
            self._move(copies[:1], mention.zone)
        else:
            self.entries.append(mention)

    def _settle_doubts(self) -> None:
        if not (doubtful := self._in(DOUBTFUL)):
            return
        cards = [entry for entry in doubtful if not (entry.card and entry.card.extra)]
        size = self._size()
        if not self._in(COMMANDER) and 0 < total(self._in(SIDEBOARD)) <= 2:
            size += total(self._in(SIDEBOARD)) if size + total(cards) < DECK_SIZE else 0
        off = abs(size + total(cards) - DECK_SIZE)
        if cards and (off == 0 or (size < DECK_SIZE - 2 and off < DECK_SIZE - size)):
            self._move(cards, MAIN)
            where = f", from line {cards[0].line} on," if cards[0].line else ""
            self.lookup.notes.append(
                f"Counted {total(cards)} cards{where} whose board is unclear in the deck."
            )
        self._move(self._in(DOUBTFUL), SIDEBOARD if total(doubtful) <= 2 else LEFT_OUT)

    def _find_commander(self, file_name: str) -> tuple[str, tuple[str, ...]]:
        from afo_cli.decks.commander import CommanderSearch

        search = CommanderSearch(self.decklist, file_name, self.entries, self._in(COMPANION), self.classic)
        found = search.find()
        self._move(found.companions, LEFT_OUT if self._in(COMPANION) else COMPANION)
        for leader in found.commanders:
            # A sideboard may only point at the commander of a deck that is whole already.
            again = [entry for entry in self._in(MAIN) if _same(entry, leader) and leader.zone == SIDEBOARD]
            self._move(again[:1] if again and self._size() >= DECK_SIZE else [leader], COMMANDER)
        return found.found_by, found.candidates

    def _set_aside_bare_sideboard(self) -> tuple[str, ...]:
        """MTGO's has no heading: it is what follows the only blank line, after a deck's worth of cards.

        A small one may as well be the commander and a card too many: then this gives the candidates.
        """
        decklist, gaps = self.decklist, self.decklist.gaps
        if len(gaps) != 1 or decklist.has_main_heading or decklist.mentions or self._in(MAIN) != self.entries:
            return ()
        deck, block = self.entries[: gaps[0]], self.entries[gaps[0] :]
        if not DECK_SIZE - 2 <= total(deck) <= DECK_SIZE or total(block) > _BIGGEST_SIDEBOARD:
            return ()
        if total(block) > 3:
            self._move(block, SIDEBOARD)
            return ()
        rest = [entry for entry in block if not (entry.card and entry.card.companion)]
        leaders = [entry.name for entry in rest if not entry.card or entry.card.leads]
        a_pair = len(rest) == len(known(rest)) == 2 and is_pair(*known(rest))
        if not leaders or a_pair or not total(deck) < DECK_SIZE < total(deck + rest):
            return ()
        self._move(block, SIDEBOARD)
        return tuple(leaders)

    def _doubt_first_line(self) -> None:
        """A title can look like a misspelt card, and the other way round. Neither may spoil the size."""
        size, decklist = self._size(), self.decklist
        first = self.entries[0] if self.entries else None
        if first and not first.card and first.copies > 1 and size - first.copies == DECK_SIZE:
            self.entries[0] = first._replace(counted=False)
        elif decklist.title_line and size == DECK_SIZE - 1 and first and not first.counted:
            self.entries.insert(0, Entry(decklist.title_line, 1, decklist.title, None, MAIN, False))


def _same(first: Entry, second: Entry) -> bool:
    return first.card == second.card if first.card else first.name.lower() == second.name.lower()
