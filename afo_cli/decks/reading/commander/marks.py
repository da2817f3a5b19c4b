"""Makes decks under the commanders and the companion that an option or the file marks."""

from afo_cli.decks.deck import Deck, DeckEntry, FoundBy, total
from afo_cli.decks.pairs import are_a_pair
from afo_cli.decks.reading.choice.size import cards_short, is_nearly_a_deck
from afo_cli.decks.reading.commander.lineup import Lineup, led_by, same_card, with_unknown_companion
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import (
    ABOVE_THE_DECK,
    MAX_ABOVE_THE_DECK,
    Outline,
    OutlinePart,
    several_decks,
)
from afo_cli.errors import BadInput
from afo_cli.record import Record

_MOST_RIVALS = 4


class DeckOptions(Record):
    """Holds what the caller says of a deck, beside its file."""

    file_name: str
    commanders: list[DeckEntry]
    companions: list[DeckEntry]
    classic: bool


class Marks:
    """Collects the commanders and companions that a file marks, wherever it does so."""

    def __init__(self, outline: Outline, given: DeckOptions, lookup: Lookup) -> None:
        self._outline, self._given, self._lookup = outline, given, lookup
        self._hints = list(outline.hints)
        self._sideboard: list[DeckEntry] = []
        # The file may say who leads in several places: under headings, by keys, and by marks on lines.
        self._places: dict[object, list[DeckEntry]] = {}
        self._collect()
        marked = _each_once(list(self._places.values()))
        self._marked = [entry for entry in marked if entry.zone == "commander"]
        self._partners = [entry for entry in marked if entry.zone == "partner"]
        self._companions = [entry for entry in marked if entry.zone in ("companion", "outside the game")]
        self.commanders = given.commanders or self._marked

    def _collect(self) -> None:
        for part in self._outline.parts:
            for entry in part.entries:
                if entry.zone != "main":
                    self._take(entry, part)
        for entry in self._outline.named:
            self._places.setdefault(entry.line, []).append(entry)
        if sum(map(len, self._places.values())) + len(self._hints) > MAX_ABOVE_THE_DECK:
            raise BadInput(f"more than the limit of {MAX_ABOVE_THE_DECK} commanders and companions")

    def _take(self, entry: DeckEntry, part: OutlinePart) -> None:
        """Keeps an entry from outside the main deck as a sideboard's, as a hint or as a mark."""
        is_a_companion = entry.zone == "outside the game" and entry.card and entry.card.companion
        if entry.zone == "sideboard":
            self._sideboard.append(entry)
        elif entry.zone in ABOVE_THE_DECK and part.heading.is_aside and part.zone != "main":
            self._hints += [entry] if entry.card else []
        elif entry.zone in ABOVE_THE_DECK or is_a_companion:
            self._places.setdefault(part, []).append(entry)

    def decks(self, main: list[DeckEntry]) -> list[Deck]:
        """Returns these cards as a deck under each lineup that may fairly lead them, the likeliest first."""
        leaders, companions = self._pair_up(self.commanders)
        spare = [entry for entry in self._marked + self._partners if not same_card(entry, leaders)]
        listed = [entry for entry in spare if entry not in self._outline.named]
        main = main + [entry for entry in listed if not _is_a_pointer(entry, main)]
        if not leaders:
            from afo_cli.decks.reading.commander.candidates import CommanderFinder

            title = f"{self._outline.title} {self._given.file_name}"
            cards = led_by(Lineup([], None, companions), main)
            finder = CommanderFinder(cards, self._sideboard, self._outline, self._given.classic)
            return finder.decks(self._hints, title, self._lookup)
        found_by: FoundBy = "option" if self._given.commanders else "marked"
        deck = led_by(Lineup(leaders, found_by, companions), main)
        is_odd = len(leaders) > 1 and not self._given.commanders and not are_a_pair(leaders)
        return self._with_rivals(deck, leaders, main) if is_odd else [deck]

    def _pair_up(self, leaders: list[DeckEntry]) -> tuple[list[DeckEntry], list[DeckEntry]]:
        """Returns the commanders and the companions. Either of `Background` and `Companion` may pair."""
        hinted = [entry for entry in self._hints if entry.zone == "companion"][:1]
        companions = self._given.companions or self._companions or hinted
        if not leaders and are_a_pair(self._partners):
            return self._partners, companions
        seconds = self._partners + ([] if self._given.companions else companions)
        for second in seconds if len(leaders) == 1 else ():
            if not same_card(second, leaders) and _may_pair(leaders[0], second):
                return [*leaders, second], [entry for entry in companions if entry is not second]
        return leaders, companions

    def _with_rivals(self, deck: Deck, leaders: list[DeckEntry], main: list[DeckEntry]) -> list[Deck]:
        """Returns the fair decks of a file that marks commanders who do not pair."""
        places = self._rival_places()
        if places and is_nearly_a_deck(total(main) // 2):
            raise several_decks(places[-1][0].line)
        rivals = []
        for place in places[:_MOST_RIVALS]:
            others = [entry for entry in leaders if entry.counted and not same_card(entry, place)]
            rivals.append(led_by(Lineup(place, "marked", deck.companions), main + others))
        for lineup in with_unknown_companion(Lineup(leaders, "marked", deck.companions)):
            rivals.append(led_by(lineup, main))
        return [deck, *[rival for rival in rivals if not cards_short(rival.size)]]

    def _rival_places(self) -> list[list[DeckEntry]]:
        """Returns the commanders that each place marks, if several places mark any."""
        places = [[entry for entry in place if entry.zone == "commander"] for place in self._places.values()]
        places = [place for place in places if place]
        return places if len(places) > 1 else []


def _each_once(places: list[list[DeckEntry]]) -> list[DeckEntry]:
    """Returns the marked cards, without those that an earlier place has marked alike or by a longer name."""
    found: list[DeckEntry] = []
    for place in sorted(places, key=lambda place: (not place[0].card, not place[0].counted)):
        found += [entry for entry in place if not any(_is_said_again(entry, first) for first in found)]
    return sorted(found, key=lambda entry: entry.line or 0)


def _is_said_again(entry: DeckEntry, first: DeckEntry) -> bool:
    if entry.card:
        return entry.card == first.card and entry.zone == first.zone
    return first.full_name.lower().startswith(entry.name.lower())


def _is_a_pointer(entry: DeckEntry, main: list[DeckEntry]) -> bool:
    """Tells whether the entry has no count, and only points at a card that the list has too."""
    return not entry.counted and same_card(entry, main) is not None


def _may_pair(first: DeckEntry, second: DeckEntry) -> bool:
    if first.card and second.card:
        return are_a_pair([first, second])
    return second.zone == "partner" and (not first.card or bool(first.card.pairings))
