"""What in a deck bears on its bracket, with a function for each kind, and where that leaves it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from afo_cli.cards.card import BracketFacts
from afo_cli.cards.names import front_name
from afo_cli.combos import Combo
from afo_cli.decks.deck import Entry
from afo_cli.decks.problem import Problem, listing
from afo_cli.record import Record

Kind = Literal["Game Changer", "mass land denial", "extra turn", "combo"]
ANY_GOES = 4  # the lowest bracket that forbids nothing

# A deck's entries by the name of their front face, in the order of the list.
Named = dict[str, Entry]


class Finding(Record):
    kind: Kind
    entries: tuple[Entry, ...]  # the last is the one to replace
    needs: int  # the lowest bracket that is not sure to forbid it
    may_need: int  # the lowest bracket that is sure to allow it
    fact: str

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple([entry.full_name for entry in self.entries])


def game_changers(named: Named, facts: BracketFacts) -> Iterator[Finding]:
    entries = [entry for entry in named.values() if (card := entry.card) and card.game_changer]
    most = facts.limits["game changers in bracket 3"]
    for entry in entries[:most]:
        yield Finding("Game Changer", (entry,), 3, 3, f"{entry.full_name} is a Game Changer.")
    for entry in entries[most:]:
        first = listing([each.full_name for each in entries[:most]])
        fact = f"{entry.full_name} is a Game Changer, and the deck has {most} before it: {first}."
        yield Finding("Game Changer", (entry,), ANY_GOES, ANY_GOES, fact)


def land_denial(named: Named, facts: BracketFacts) -> Iterator[Finding]:
    for name in facts.land_denial.keys() & named.keys():
        certainty, does = facts.land_denial[name]
        yield Finding(
            kind="mass land denial",
            entries=(named[name],),
            needs=ANY_GOES if certainty == "sure" else 1,
            may_need=1 if certainty == "last ability" else ANY_GOES,
            fact=f"{named[name].full_name} {does}.",
        )


def extra_turns(named: Named, facts: BracketFacts) -> Iterator[Finding]:
    turns = list(filter(facts.extra_turns.__contains__, named))
    taken = [named[name] for name in turns if facts.extra_turns[name] == "taken"]
    for entry in taken:
        yield Finding("extra turn", (entry,), 2, 2, f"{entry.full_name} gives an extra turn.")
    if len(taken) >= facts.limits["extra turns that may chain"]:
        names = listing([entry.full_name for entry in taken], most=len(taken))
        yield Finding("extra turn", tuple(taken), 2, ANY_GOES, f"{names} give extra turns, which may chain.")
    for entry in [named[name] for name in turns if facts.extra_turns[name] == "given away"]:
        yield Finding("extra turn", (entry,), 1, 2, f"{entry.full_name} gives an opponent an extra turn.")


def combos(found: Iterable[Combo], named: Named, leaders: set[str], facts: BracketFacts) -> Iterable[Finding]:
    """Of several ways to play the same cards, the worst counts."""
    findings = []
    for combo in found:
        # The commander stays, so another card is the one to replace.
        names = sorted(combo.cards, key=lambda name: (name not in leaders, named[name].line or 0))
        if leaders.issuperset(combo.commanders) and not combo.is_harmless:
            findings.append(_combo(combo, tuple([named[name] for name in names]), facts))
    findings.sort(key=lambda finding: (finding.needs, finding.may_need))
    return {finding.entries: finding for finding in findings}.values()


def _combo(combo: Combo, entries: tuple[Entry, ...], facts: BracketFacts) -> Finding:
    cards = [entry.card for entry in entries if entry.card]
    costs = [card.mana_value for card in cards]
    mana = combo.mana + sum([card.mana_value for card in cards if front_name(card.name) not in combo.cast])
    early = mana <= facts.limits["mana of an early combo"]
    may_be_early = early or max(costs) <= facts.limits["mana of an early piece"]
    ruthless = combo.strength == "ruthless"
    if combo.ending == "turns" or (ruthless and combo.ending == "game" and early):
        needs = ANY_GOES
    else:
        needs = 3 if ruthless and combo.ending == "game" else 1
    doubted_in_3 = (
        early or combo.ending == "nearly turns" or (ruthless and combo.ending != "none" and may_be_early)
    )
    names = " + ".join([entry.full_name for entry in entries])
    fact = f"{names} is a combo for {mana} mana in all: {combo.result[:1].lower()}{combo.result[1:]}."
    return Finding("combo", entries, needs, max(needs, ANY_GOES if doubted_in_3 else 3), fact)


class Standing(Record):
    lowest: int = 1  # by all that is sure
    findings: tuple[Finding, ...] = ()
    asked: int | None = None
    problems: tuple[Problem, ...] = ()
    knows_cards: bool = True
    combos_checked: bool = True
    combos_date: str | None = None  # of Commander Spellbook's data, if that was at hand

    @property
    def game_changers(self) -> list[str]:
        return sorted([finding.cards[0] for finding in self.findings if finding.kind == "Game Changer"])

    @property
    def reasons(self) -> list[Finding]:
        """Why it is no lower."""
        return [finding for finding in self.findings if finding.needs == self.lowest > 1]

    @property
    def doubts(self) -> list[Finding]:
        """Why it may be higher."""
        return [finding for finding in self.findings if finding.may_need > self.lowest]

    @property
    def remarks(self) -> list[Finding]:
        """What the bracket that was asked for allows, but a table may like to be told of."""
        return [
            finding
            for finding in self.findings
            if finding.kind in ("combo", "mass land denial")
            and finding.may_need <= (self.asked or 0) < ANY_GOES
        ]
