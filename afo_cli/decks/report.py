"""Judges one deck."""

from collections.abc import Sequence

from afo_cli.decks.brackets.findings import BracketStanding
from afo_cli.decks.checks import CHECKS, Format
from afo_cli.decks.deck import Deck, FoundBy, known
from afo_cli.decks.identity import color_fit
from afo_cli.decks.problem import DOUBTS, Problem
from afo_cli.light_typing import TYPE_CHECKING, Literal
from afo_cli.record import Record

if TYPE_CHECKING:
    from afo_cli.decks.reading.account import LineRead, PassedOver

Verdict = Literal["legal", "illegal", "unverified", "unreadable"]


class Report(Record):
    deck: str
    verdict: Verdict
    problems: tuple[Problem, ...]
    commanders: tuple[str, ...] = ()
    found_by: FoundBy | None = None
    companion: str | None = None
    identity: str | None = None
    size: int | None = None
    left_out: int = 0
    standing: BracketStanding = BracketStanding()
    notes: tuple[str, ...] = ()
    passed_over: "tuple[PassedOver, ...]" = ()
    lines: "tuple[LineRead, ...]" = ()  # what was made of each, if that was asked for
    player: str | None = None  # of the house file's roster
    declared_bracket: int | None = None  # by the roster, or else by the deck's file

    @property
    def lowest_bracket(self) -> int:
        return self.standing.lowest

    @property
    def declares_too_low(self) -> bool:
        return self.declared_bracket is not None and self.declared_bracket < self.lowest_bracket


def verdict_on(problems: Sequence[Problem]) -> Verdict:
    if any(problem.code not in DOUBTS for problem in problems):
        return "illegal"
    return "unverified" if problems else "legal"


def unreadable(path: str, why: str) -> Report:
    return Report(path, "unreadable", (Problem("unreadable", why),))


def judge(path: str, deck: Deck, rules: Format) -> Report:
    """Returns the report on one deck under one lineup."""
    standing = rules.brackets.standing(deck)
    problems = (*[problem for check in CHECKS for problem in check(deck, rules)], *standing.problems)
    identity = None
    if deck.knows_commanders:
        leaders = known(deck.commanders)
        chooses = any(card.chooses_color for card in leaders)
        identity = color_fit(leaders, deck.known_cards if chooses else []).identity or "C"
    return Report(
        deck=path,
        verdict=verdict_on(problems),
        problems=problems,
        commanders=tuple(dict.fromkeys([entry.full_name for entry in deck.commanders])),
        found_by=deck.found_by,
        companion=deck.companions[0].full_name if deck.companions else None,
        identity=identity,
        size=deck.size,
        standing=standing,
    )
