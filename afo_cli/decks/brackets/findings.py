"""Finds what in a deck bears on its bracket, with a function for each kind."""

from collections.abc import Iterable, Iterator

from afo_cli.cards.card import BracketFacts
from afo_cli.cards.names import front_name
from afo_cli.combos import Combo
from afo_cli.decks.deck import DeckEntry
from afo_cli.decks.problem import Problem, listing
from afo_cli.light_typing import Literal
from afo_cli.record import Record

FindingKind = Literal["Game Changer", "mass land denial", "extra turn", "combo"]
ANY_GOES = 4  # the lowest bracket that forbids nothing

# A deck's entries by the name of their front face, in the order of the list.
EntriesByName = dict[str, DeckEntry]


class Finding(Record):
    kind: FindingKind
    entries: tuple[DeckEntry, ...]  # the last is the one to replace
    needs: int  # the lowest bracket that is not sure to forbid it
    may_need: int  # the lowest bracket that is sure to allow it
    fact: str
    denies_lands: bool = False  # whether a combo does

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple([entry.full_name for entry in self.entries])


def of_single_cards(named: EntriesByName, facts: BracketFacts) -> Iterator[Finding]:
    """Yields all that is found without the combos."""
    yield from game_changers(named, facts)
    yield from sorted(land_denial(named, facts), key=lambda finding: finding.fact)
    yield from extra_turns(named, facts)


def game_changers(named: EntriesByName, facts: BracketFacts) -> Iterator[Finding]:
    entries = [entry for entry in named.values() if (card := entry.card) and card.game_changer]
    most = facts.limits["game changers in bracket 3"]
    for entry in entries[:most]:
        yield Finding("Game Changer", (entry,), 3, 3, f"{entry.full_name} is a Game Changer.")
    for entry in entries[most:]:
        first = listing([each.full_name for each in entries[:most]])
        fact = f"{entry.full_name} is a Game Changer, and the deck has {most} before it: {first}."
        yield Finding("Game Changer", (entry,), ANY_GOES, ANY_GOES, fact)


def land_denial(named: EntriesByName, facts: BracketFacts) -> Iterator[Finding]:
    for name in facts.land_denial.keys() & named.keys():
        certainty, does = facts.land_denial[name]
        yield Finding(
            kind="mass land denial",
            entries=(named[name],),
            needs=ANY_GOES if certainty == "sure" else 1,
            may_need=1 if certainty == "last ability" else ANY_GOES,
            fact=f"{named[name].full_name} {does}.",
        )


def extra_turns(named: EntriesByName, facts: BracketFacts) -> Iterator[Finding]:
    if facts.extra_turns.keys().isdisjoint(named.keys()):
        return
    turns = [name for name in named if name in facts.extra_turns]
    taken = [named[name] for name in turns if facts.extra_turns[name] == "taken"]
    for entry in taken:
        yield Finding("extra turn", (entry,), 2, 2, f"{entry.full_name} gives an extra turn.")
    if len(taken) >= facts.limits["extra turns that may chain"]:
        names = listing([entry.full_name for entry in taken], most=len(taken))
        yield Finding("extra turn", tuple(taken), 2, ANY_GOES, f"{names} give extra turns, which may chain.")
    for entry in [named[name] for name in turns if facts.extra_turns[name] == "given away"]:
        yield Finding("extra turn", (entry,), 1, 2, f"{entry.full_name} gives an opponent an extra turn.")


def combos(
    found: Iterable[Combo], named: EntriesByName, leaders: set[str], facts: BracketFacts
) -> Iterable[Finding]:
    """Returns a finding for each set of cards: of several ways to play them, the worst counts."""
    findings = []
    for combo in found:
        # The commander stays, so another card is the one to replace.
        names = sorted(combo.cards, key=lambda name: (name not in leaders, named[name].line or 0))
        if leaders.issuperset(combo.commanders) and not combo.is_harmless:
            findings.append(_combo(combo, tuple([named[name] for name in names]), facts))
    findings.sort(key=lambda finding: (finding.needs, finding.may_need))
    worst: dict[tuple[DeckEntry, ...], Finding] = {}
    for finding in findings:
        # A surer way to play the cards must not hide the doubt about a faster one.
        other = worst.get(finding.entries, finding)
        if other.may_need > finding.may_need:
            finding = finding._replace(may_need=other.may_need, denies_lands=other.denies_lands)
        worst[finding.entries] = finding
    return worst.values()


def _combo(combo: Combo, entries: tuple[DeckEntry, ...], facts: BracketFacts) -> Finding:
    cards = [entry.card for entry in entries if entry.card]
    mana = combo.mana + sum([card.mana_value for card in cards if front_name(card.name) not in combo.paid])
    early = mana <= facts.limits["mana of an early combo"]
    cheap_pieces = max([card.mana_value for card in cards]) <= facts.limits["mana of an early piece"]
    may_need = ANY_GOES if _is_doubted_in_3(combo, early, cheap_pieces) else 3
    names = " + ".join([entry.full_name for entry in entries])
    fact = f"{names} is a combo for {mana} mana in all{_what_it_does(combo)}."
    return Finding("combo", entries, _needs(combo, early), may_need, fact, combo.denies_lands)


def _needs(combo: Combo, early: bool) -> int:
    """Returns the lowest bracket that is not sure to forbid the combo."""
    if combo.templates:
        return 1  # afo cannot tell whether the deck has such a card
    if combo.ending == "turns" or (combo.ending == "game" and combo.strength == "ruthless" and early):
        return ANY_GOES
    return 3 if combo.ending == "game" and combo.strength in ("ruthless", "powerful") else 1


def _is_doubted_in_3(combo: Combo, early: bool, cheap_pieces: bool) -> bool:
    if combo.denies_lands or combo.ending in ("turns", "nearly turns"):
        return True
    if early:
        return combo.strength != "casual"
    return combo.strength == "ruthless" and combo.ending != "none" and cheap_pieces


def _what_it_does(combo: Combo) -> str:
    further = listing([*dict.fromkeys(combo.library), *[f"any {kind}" for kind in combo.templates]])
    results = [combo.result[:1].lower() + combo.result[1:]]
    if combo.denies_lands:
        results = ["mass land denial"] if combo.ending == "none" else [*results, "mass land denial"]
    return (f", with {further} in the library: " if further else ": ") + listing(results)


class BracketStanding(Record):
    """Tells where a deck stands among the brackets, and why."""

    lowest: int = 1  # by all that is sure
    findings: tuple[Finding, ...] = ()
    asked: int | None = None
    problems: tuple[Problem, ...] = ()
    knows_cards: bool = True
    combos_checked: bool = True
    combos_date: str | None = None  # of Commander Spellbook's data, if that was at hand
    house_bars_combos: bool = False
    knows_commander: bool = True
    if_read_otherwise: int = 1  # the highest bracket that any fair reading of the file may need

    @property
    def game_changers(self) -> list[str]:
        return sorted([finding.cards[0] for finding in self.findings if finding.kind == "Game Changer"])

    @property
    def highest(self) -> int:
        """Returns the lowest bracket that is sure to allow all that was found."""
        return max([finding.may_need for finding in self.findings], default=1)

    @property
    def combos_outdated(self) -> bool:
        """Tells whether the combos are from the index of an older release."""
        return not self.combos_checked and self.combos_date is not None

    @property
    def reasons(self) -> list[Finding]:
        """Returns the findings that keep the deck out of a lower bracket."""
        return [finding for finding in self.findings if finding.needs == self.lowest > 1]

    @property
    def doubts(self) -> list[Finding]:
        """Returns the findings that may put the deck in a higher bracket."""
        return [finding for finding in self.findings if finding.may_need > self.lowest]

    @property
    def remarks(self) -> list[Finding]:
        """Returns what the bracket that was asked for allows, but a table may like to be told of."""
        kinds = ["mass land denial"] if self.house_bars_combos else ["mass land denial", "combo"]
        return [
            finding
            for finding in self.findings
            if finding.kind in kinds and finding.may_need <= (self.asked or 0) < ANY_GOES
        ]
