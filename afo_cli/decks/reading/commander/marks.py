"""Seats the commanders and the companion that an option or the file marks."""

from afo_cli.decks.deck import (
    BY_OPTION,
    COMMANDER,
    COMPANION,
    MAIN,
    MARKED,
    OUTSIDE_THE_GAME,
    PARTNER,
    SIDEBOARD,
    Deck,
    Entry,
    FoundBy,
    total,
)
from afo_cli.decks.pairs import are_a_pair
from afo_cli.decks.reading.choice.size import is_nearly_a_deck, missing
from afo_cli.decks.reading.commander.lineup import Lineup, find, led_by, with_unknown_companion
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import ABOVE_THE_DECK, MAX_ABOVE_THE_DECK, Outline, several_decks
from afo_cli.errors import BadInput
from afo_cli.record import Record

_MOST_RIVALS = 4


class Given(Record):
    """What the caller says of a deck, beside its file."""

    file_name: str
    commanders: list[Entry]
    companions: list[Entry]
    classic: bool


class Marks:
    def __init__(self, outline: Outline, given: Given, lookup: Lookup) -> None:
        self._outline, self._given, self._lookup = outline, given, lookup
        self._hints = list(outline.hints)
        self._sideboard: list[Entry] = []
        # The file may say who leads in several places: under headings, by keys, and by marks on lines.
        self._places: dict[object, list[Entry]] = {}
        self._collect()
        marked = _each_once(list(self._places.values()))
        self._marked = [entry for entry in marked if entry.zone == COMMANDER]
        self._partners = [entry for entry in marked if entry.zone == PARTNER]
        self._companions = [entry for entry in marked if entry.zone in (COMPANION, OUTSIDE_THE_GAME)]
        self.commanders = given.commanders or self._marked

    def _collect(self) -> None:
        for part in self._outline.parts:
            for entry in [entry for entry in part.entries if entry.zone != MAIN]:
                if entry.zone == SIDEBOARD:
                    self._sideboard.append(entry)
                elif entry.zone == OUTSIDE_THE_GAME and entry.card and entry.card.companion:
                    self._places.setdefault(part, []).append(entry)
                elif entry.zone in ABOVE_THE_DECK and part.heading.is_aside and part.zone != MAIN:
                    self._hints += [entry] if entry.card else []
                elif entry.zone in ABOVE_THE_DECK:
                    self._places.setdefault(part, []).append(entry)
        for entry in self._outline.named:
            self._places.setdefault(entry.line, []).append(entry)
        if sum(map(len, self._places.values())) + len(self._hints) > MAX_ABOVE_THE_DECK:
            raise BadInput(f"more than the limit of {MAX_ABOVE_THE_DECK} commanders and companions")

    def decks(self, main: list[Entry]) -> list[Deck]:
        """Returns these cards as a deck under each lineup that may fairly lead them, the likeliest first."""
        leaders, companions = self._pair_up(self._given.commanders or self._marked)
        spare = [entry for entry in self._marked + self._partners if not find(entry, leaders)]
        main = main + [
            entry for entry in spare if entry not in self._outline.named and not _points(entry, main)
        ]
        if not leaders:
            from afo_cli.decks.reading.commander.candidates import Candidates

            title = f"{self._outline.title} {self._given.file_name}"
            cards = led_by(Lineup([], None, companions), main)
            finder = Candidates(cards, self._sideboard, self._outline, self._given.classic)
            return finder.decks(self._hints, title, self._lookup)
        found_by: FoundBy = BY_OPTION if self._given.commanders else MARKED
        deck = led_by(Lineup(leaders, found_by, companions), main)
        is_odd = len(leaders) > 1 and not self._given.commanders and not are_a_pair(leaders)
        return self._with_rivals(deck, leaders, main) if is_odd else [deck]

    def _pair_up(self, leaders: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        """Returns the commanders and the companions. Either of `Background` and `Companion` may pair."""
        hinted = [entry for entry in self._hints if entry.zone == COMPANION][:1]
        companions = self._given.companions or self._companions or hinted
        if not leaders and are_a_pair(self._partners):
            return self._partners, companions
        seconds = self._partners + ([] if self._given.companions else companions)
        for second in seconds if len(leaders) == 1 else ():
            if not find(second, leaders) and _may_pair(leaders[0], second):
                return [*leaders, second], [entry for entry in companions if entry is not second]
        return leaders, companions

    def _with_rivals(self, deck: Deck, leaders: list[Entry], main: list[Entry]) -> list[Deck]:
        """Returns the fair decks of a file that marks commanders who do not pair."""
        places = [[entry for entry in place if entry.zone == COMMANDER] for place in self._places.values()]
        places = [place for place in places if place]
        if len(places) > 1 and is_nearly_a_deck(total(main) // 2):
            raise several_decks(places[-1][0].line)
        decks = [deck]
        for place in places[:_MOST_RIVALS] if len(places) > 1 else ():
            others = [entry for entry in leaders if entry.counted and not find(entry, place)]
            decks.append(led_by(Lineup(place, MARKED, deck.companions), main + others))
        decks += [
            led_by(lineup, main)
            for lineup in with_unknown_companion(Lineup(leaders, MARKED, deck.companions))
        ]
        return [deck, *[other for other in decks[1:] if not missing(other.size)]]


def _each_once(places: list[list[Entry]]) -> list[Entry]:
    """Returns the marked cards, without those that an earlier place has marked alike or by a longer name."""
    found: list[Entry] = []
    for place in sorted(places, key=lambda place: (not place[0].card, not place[0].counted)):
        found += [entry for entry in place if not any(_is_said_again(entry, first) for first in found)]
    return sorted(found, key=lambda entry: entry.line or 0)


def _is_said_again(entry: Entry, first: Entry) -> bool:
    if entry.card:
        return entry.card == first.card and entry.zone == first.zone
    return first.full_name.lower().startswith(entry.name.lower())


def _points(entry: Entry, main: list[Entry]) -> bool:
    """Tells whether the entry has no count, and only points at a card that the list has too."""
    return not entry.counted and find(entry, main) is not None


def _may_pair(first: Entry, second: Entry) -> bool:
    if first.card and second.card:
        return are_a_pair([first, second])
    return second.zone == PARTNER and (not first.card or bool(first.card.pairings))
