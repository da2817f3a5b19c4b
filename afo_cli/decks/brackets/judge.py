"""Holds what is found in a deck against the bracket that is asked for."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from afo_cli.cards.index import CardIndex
from afo_cli.cards.names import front_name, name_key
from afo_cli.combos import Combo
from afo_cli.combos.index import ComboIndex
from afo_cli.decks.brackets import findings
from afo_cli.decks.brackets.findings import ANY_GOES, BracketStanding, EntriesByName, Finding
from afo_cli.decks.deck import Deck, DeckEntry
from afo_cli.decks.house_rules import House
from afo_cli.decks.problem import ANY_CARD, Problem, about
from afo_cli.light_typing import Any


def needs_combos(house: House, bracket: int | None) -> bool:
    """Tells whether the house or the bracket limits combos, so that they are worth a download."""
    return not house.two_card_combos or (bracket or ANY_GOES) < ANY_GOES


class BracketJudge:
    def __init__(self, cards: CardIndex, combos: ComboIndex | None, house: House, asked: int | None) -> None:
        self.asked = asked
        self._facts = cards.bracket_facts()
        self._combos = combos
        self._house = house
        self._settled = {front_name(name) for name in house.allowed}
        self._own_combos = [(frozenset(combo["cards"]), combo) for combo in self._facts.starter_combos]

    def standing(self, deck: Deck) -> BracketStanding:
        # Few names have two faces, and the test is quicker than the call.
        named = {
            front_name(name) if "/" in (name := card.name) else name: entry
            for entry in deck.with_companions
            if (card := entry.card)
        }
        unknown = [entry for entry in deck.cards if not entry.card] if deck.unknown else []
        found = list(self._findings(deck, named, unknown))
        found.sort(key=lambda finding: finding.entries[-1].line or 0)
        combos = self._combos
        standing = BracketStanding(
            lowest=max([finding.needs for finding in found], default=1),
            findings=tuple(found),
            asked=self.asked,
            knows_cards=not unknown,
            knows_commander=bool(deck.commanders),
            combos_checked=not combos.outdated if combos else self._facts.starter_cards.issuperset(named),
            combos_date=self._combos_date,
            house_bars_combos=not self._house.two_card_combos,
        )
        problems = (*self._banned_combos(deck, named), *self._problems(standing, deck))
        return standing._replace(problems=problems) if problems else standing

    def _problems(self, standing: BracketStanding, deck: Deck) -> Iterator[Problem]:
        house_limits = standing.house_bars_combos or self._house.game_changers is not None
        if standing.highest > (1 if house_limits else self.asked or ANY_GOES):
            from afo_cli.decks.brackets.problems import bracket_problems

            most_in_3 = self._facts.limits["game changers in bracket 3"]
            yield from bracket_problems(standing, deck.commanders, most_in_3, self._house.game_changers)
        if not standing.combos_checked and needs_combos(self._house, self.asked):
            who = "The house rules limit" if standing.house_bars_combos else f"Bracket {self.asked} limits"
            if standing.combos_outdated:
                lack = "the combo data, indexed by an older afo, lacks some that count now"
            else:
                lack = "afo has no combo data for these cards"
            yield Problem("no-combo-data", f"{who} two-card combos, and {lack}.", "Run `afo update`.")

    @cached_property
    def _combos_date(self) -> str | None:
        return self._combos.about().date if self._combos else None

    def _findings(self, deck: Deck, named: EntriesByName, unknown: list[DeckEntry]) -> Iterator[Finding]:
        unsettled = named | self._listed_among(unknown) if unknown else named
        if self._settled:
            unsettled = {name: entry for name, entry in unsettled.items() if name not in self._settled}
        yield from findings.of_single_cards(unsettled, self._facts)
        leaders = {front_name(entry.card.name) for entry in deck.commanders if entry.card}
        if combos := list(self._combos_in(deck, named, leaders)):
            yield from findings.combos(combos, named, leaders, self._facts)

    def _listed_among(self, unknown: list[DeckEntry]) -> EntriesByName:
        """Returns the unknown cards that are listed by name as land denial."""
        by_key = {name_key(front_name(entry.name)): entry for entry in unknown if entry.counted}
        return {name: by_key[key] for key, name in self._denial_keys.items() if key in by_key}

    @cached_property
    def _denial_keys(self) -> dict[str, str]:
        return {name_key(name): name for name in self._facts.land_denial}

    def _combos_in(self, deck: Deck, named: EntriesByName, leaders: set[str]) -> Iterator[Combo]:
        names = set(named)
        combos = self._combos.among(names, leaders) if self._combos else []
        for cards, listed in [(cards, listed) for cards, listed in self._own_combos if cards <= names]:
            in_deck = len(cards) == 2 or cards & leaders
            if in_deck and not (self._combos and self._combos.lists(cards)):
                combos.append(_own_combo(listed))
        for combo in combos:
            pieces = combo.cards + combo.library
            is_settled = self._house.settles(combo.cards) or self._house.settles(pieces)
            if not is_settled and names.issuperset(pieces) and _has_the_copies(deck, pieces):
                yield combo

    def _banned_combos(self, deck: Deck, named: EntriesByName) -> Iterator[Problem]:
        for cards in self._house.banned_combos:
            fronts = list(map(front_name, cards))
            if named.keys() >= set(fronts) and _has_the_copies(deck, fronts):
                last = max(
                    [named[name] for name in fronts],
                    key=lambda entry: (entry not in deck.commanders, entry.line or 0),
                )
                message = f"{' + '.join(cards)} is banned by the house rules."
                yield about(last, "banned", message, f"Replace {ANY_CARD}.")


def _own_combo(listed: dict[str, Any]) -> Combo:
    from afo_cli.combos.results import deciding_result

    ending, result = deciding_result([listed["result"]])
    return Combo(
        cards=tuple(sorted(listed["cards"])),
        commanders=(listed["commander"],) if "commander" in listed else (),
        strength="ruthless" if listed.get("ruthless") else "strong",
        ending=ending,
        result=result,
        mana=listed.get("mana", 0),
    )


def _has_the_copies(deck: Deck, cards: Sequence[str]) -> bool:
    return all(
        sum([entry.copies for entry in deck.cards if front_name(entry.full_name) == name]) >= wanted
        for name in cards
        if (wanted := cards.count(name)) > 1
    )
