"""Offers three replacements for each card that must go."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice

from afo_cli.cards.card import Card
from afo_cli.cards.index import STARTER
from afo_cli.cards.likeness.alike import Likeness
from afo_cli.cards.likeness.supply import Supply
from afo_cli.colors import LAND_COLORS, in_order
from afo_cli.decks.checks import Format
from afo_cli.decks.companions import card_by_card
from afo_cli.decks.deck import Deck, DeckEntry, is_basic, known
from afo_cli.decks.problem import ANY_CARD, Code, Problem, listing
from afo_cli.decks.report import Report, judge
from afo_cli.home import Home

_MUST_GO: tuple[Code, ...] = (
    "banned",
    "not-legal",
    "color-identity",
    "duplicate",
    "bracket",
    "bracket-doubt",
    "companion",
)
_OF_NO_CARD: tuple[Code, ...] = ("deck-size", "no-combo-data")
_OFFERED = 3
_MOST_TRIED = 100  # for one card; what comes later is not alike
_MOST_CARDS = 100
_NO_TEXT = "Replacements are found by their rules text, which the starter cards lack: run `afo update`."
_NO_RANKS = (
    "This card data does not tell which cards are played most: after `afo update`, the offers are better."
)


class Replacer:
    def __init__(self, home: Home, rules: Format) -> None:
        self._home, self._rules = home, rules

    @cached_property
    def _likeness(self) -> Likeness:
        return Likeness(self._home, self._rules.cards)

    def advise(self, report: Report, deck: Deck) -> Report:
        """Returns the report with offers in the `suggestions` and `fix` of each card's problems."""
        problems = list(card_by_card(report.problems, deck, self._rules.cards))
        faulty = [problem for problem in problems if problem.code in _MUST_GO]
        cards = {card.name: card for card in known(deck.cards) if not card.extra}
        leaving = {problem.card: cards[problem.card] for problem in faulty if problem.card in cards}
        if not leaving:
            return report
        if self._rules.cards.about().source == STARTER:
            return report._replace(notes=(*report.notes, _NO_TEXT))
        candidates = _StandIns(deck, faulty, report.identity, self._likeness)
        trial = _Trial(report, deck, self._rules)
        offers: dict[str | None, list[Card]] = {
            name: list(islice(trial.passing(card, candidates.in_place_of(card)), _OFFERED))
            for name, card in islice(leaving.items(), _MOST_CARDS)
        }
        problems = [
            _offering(problem, offers.get(problem.card, [])) if problem.code in _MUST_GO else problem
            for problem in problems
        ]
        notes = () if self._rules.cards.about().ranked else (_NO_RANKS,)
        return report._replace(problems=tuple(problems), notes=(*report.notes, *notes))


def _offering(problem: Problem, cards: list[Card]) -> Problem:
    if not cards:
        return problem
    shown = listing([f"{card.name} {card.mana_cost}".rstrip() for card in cards], "or")
    # A combo has several cards, and the offers are for one of them.
    advice = f"For {problem.card}, try" if ANY_CARD in problem.fix else "Try"
    names = tuple([card.name for card in cards])
    return problem._replace(fix=f"{problem.fix} {advice} {shown}.", suggestions=names)


class _StandIns:
    """Finds the cards that would work among those that stay in a deck."""

    def __init__(self, deck: Deck, faulty: list[Problem], identity: str | None, likeness: Likeness) -> None:
        self._likeness, self._leaders = likeness, known(deck.commanders)
        gone = {problem.card for problem in faulty if problem.code != "duplicate"}
        staying = [entry for entry in deck.cards if entry.full_name not in gone]
        # With no commander known, the colours that the deck plays are safe.
        self._colors = identity or in_order("".join([card.identity for card in known(staying)]))
        self._basics = known(sorted(filter(is_basic, staying), key=lambda entry: -entry.copies))
        cards = [
            (likeness.profile(entry.card), entry.copies)
            for entry in staying
            if entry.card and entry.card not in self._leaders
        ]
        self._supply = Supply(cards, map(likeness.profile, self._leaders), self._colors)

    def in_place_of(self, card: Card) -> Iterator[Card]:
        """Yields the cards that could take this one's place, best first."""
        themes = self._supply.themes()
        if card in self._leaders:
            # Of the same colours, so that the deck stays as it is.
            alike = self._likeness.like(card, card.identity, themes)
            fitting: Iterator[Card] = (
                other for other in alike if other.leads and other.identity == card.identity
            )
        else:
            alike = self._likeness.like(card, self._colors, themes)
            fitting = chain(self._basic_for(card), (other for other in alike if not other.is_a("Basic")))
        return (other for other in fitting if self._supply.suits(self._likeness.profile(other)))

    def _basic_for(self, card: Card) -> list[Card]:
        """Returns the deck's own basic land, if the card is a land that gives it no more colours than one."""
        useful = [color for color in self._likeness.colors_made(card) if color in self._colors]
        if not card.is_a("Land") or len(useful) > 1:
            return []
        colors = useful or list(self._colors.strip("C")) or [""]
        names = [land for land, color in LAND_COLORS.items() if color in colors] or ["Wastes"]
        basics = [*self._basics, *filter(None, self._likeness.index.find_all(names))]
        return [basic for basic in basics if basic.is_a("Basic") and basic.identity in colors][:1]


class _Trial:
    """Tries a card by judging the deck with it, so that colours, house rules, companion and bracket all hold.

    The deck keeps its own cards and gains all that was offered, so any choice of cuts and offers is safe.
    """

    def __init__(self, report: Report, deck: Deck, rules: Format) -> None:
        self._deck, self._rules = deck, rules
        self._bracket = report.standing.asked or report.lowest_bracket
        self._taken = {entry.full_name for entry in deck.with_companions}
        self._faults = self._faults_of(judge("", deck, rules), deck)

    def passing(self, card: Card, candidates: Iterator[Card]) -> Iterator[Card]:
        """Yields those that may take the card's place. Only a basic land is ever offered twice."""
        leader = next((entry for entry in self._deck.commanders if entry.card == card), None)
        new = (other for other in candidates if other.is_a("Basic") or other.name not in self._taken)
        for other in islice(new, _MOST_TRIED):
            entry = DeckEntry(None, 1, other.name, other, "main", True)
            if self._allows(_with_card(self._deck, entry, in_place_of=leader), other):
                self._taken.add(other.name)
                self._deck = _with_card(self._deck, entry)
                yield other

    def _allows(self, deck: Deck, card: Card) -> bool:
        """Tells whether the card brings the deck no problem, and no doubt about the bracket."""
        tried = judge("", deck, self._rules)
        findings = [finding for finding in tried.standing.findings if card.name in finding.cards]
        keeps_bracket = all(finding.may_need <= self._bracket for finding in findings)
        return keeps_bracket and self._faults_of(tried, deck) <= self._faults

    def _faults_of(self, report: Report, deck: Deck) -> Counter[tuple[Code, str | None]]:
        problems = card_by_card(report.problems, deck, self._rules.cards)
        return Counter([(each.code, each.card) for each in problems if each.code not in _OF_NO_CARD])


def _with_card(deck: Deck, new: DeckEntry, in_place_of: DeckEntry | None = None) -> Deck:
    """Returns the deck with one more card, or with a new commander in place of one."""
    cards = [entry for entry in deck.cards if entry != in_place_of]
    commanders = [new if entry == in_place_of else entry for entry in deck.commanders]
    return Deck([*cards, new], commanders, deck.companions, deck.found_by)
