"""Seats the players of a new game, checking the decks that they bring."""

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from afo_cli.decks.house_rules import Member
from afo_cli.errors import BadInput, CannotTell, Refused, WayOut
from afo_cli.game.state import Player
from afo_cli.home import Home
from afo_cli.resources import RuleProfile

if TYPE_CHECKING:
    from afo_cli.decks.report import Report

# Any ending, so that a mistyped path is no commander; but M.O.D.O.K is one.
_FILE_NAME = r"(?!(?:\w\.)+\w$).*\S\.[A-Za-z0-9]{1,4}"


class Seat(NamedTuple):
    name: str
    commanders: Sequence[str] = ()
    deck: str | os.PathLike[str] | None = None  # a file to take the commanders from

    @classmethod
    def from_text(cls, typed: str) -> "Seat":
        """Reads NAME, NAME=COMMANDER, NAME=FIRST+SECOND or NAME=DECKFILE."""
        name, equals, rest = typed.partition("=")
        if _is_deck_file(rest):
            return cls(name, deck=rest)
        return cls(name, rest.split("+") if equals else ())


def _is_deck_file(typed: str) -> bool:
    # Card names have `//`, but never a lone slash.
    looks_like_a_path = {"/", "\\"} & set(typed.replace("//", "")) or (
        "." in typed and re.fullmatch(_FILE_NAME, typed)
    )
    return bool(looks_like_a_path) or os.path.isfile(typed)


def seat_players(
    home: Home, players: Sequence[str | Seat], rules: RuleProfile, life: int, force: bool, house: str | None
) -> tuple[list[Player], list[str]]:
    """Returns the players, and notes on their decks."""
    from afo_cli.game.seating import check_players, checked_commanders

    seats = [Seat.from_text(seat) if isinstance(seat, str) else seat for seat in players]
    members = [_member(seat) for seat in seats]
    if house is not None:
        from afo_cli.api.roster import from_roster

        members = from_roster(home, members, house, force)
    check_players([member.name for member in members])
    reports = _reports(home, members, rules, house)
    seated: list[Player] = []
    notes: list[str] = []
    for member in members:
        name, commanders = member.name, list(member.commanders)
        if name in reports:
            commanders = _commanders_of_deck(name, reports[name], house, force, notes)
        elif house is not None:
            notes.append(f"{name} plays with no deck file, so the rules of {house} were not checked.")
        seated.append(Player(name, checked_commanders(name, commanders), life))
        if len(commanders) > 1 and rules == "classic" and not force:
            raise Refused(
                f"{name} has two commanders, and the classic rules allow one", way_out="play-anyway"
            )
    return seated, notes


def _member(seat: Seat) -> Member:
    if seat.deck is not None:
        return Member(seat.name, os.path.expanduser(seat.deck))  # a shell leaves the ~ of `ana=~/deck.txt`
    # To a type checker, one name is a sequence of names too.
    commanders = [seat.commanders] if isinstance(seat.commanders, str) else seat.commanders
    return Member(seat.name, commanders=tuple(commanders))


def _reports(home: Home, members: list[Member], rules: RuleProfile, house: str | None) -> dict[str, "Report"]:
    """Returns the report on the deck of each player who has one."""
    if not (with_decks := [member for member in members if member.deck is not None]):
        return {}
    from afo_cli.api.decks import DeckRules, check_members

    reports = check_members(home, with_decks, DeckRules(rules, house=house))
    return {member.name: report for member, report in zip(with_decks, reports, strict=True)}


def _commanders_of_deck(
    name: str, report: "Report", house: str | None, force: bool, notes: list[str]
) -> list[str]:
    """Returns the deck's commanders if it may be played, and adds to the notes what is wrong with it."""
    deck = f"{name}'s deck {report.deck}"
    unknown_leaders = [
        problem
        for problem in report.problems
        if problem.code == "unknown-card" and problem.card in report.commanders
    ]
    why = _first_reason(report) if report.problems else ""
    if report.verdict == "unreadable":
        raise BadInput(f"{deck}: {why}")
    if report.verdict == "illegal":
        if not force:
            way_out: WayOut = "check-the-deck" if house is None else "check-the-league"
            raise Refused(f"{deck} is illegal: {why}", way_out=way_out, about=house or "")
        notes.append(f"{deck} is illegal, and is played anyway: {why}.")
    elif report.verdict == "unverified":
        if (unknown_leaders or not report.commanders) and not force:
            raise CannotTell(
                f"{deck} has no known commander: {why}", way_out="name-the-commander", about=name
            )
        notes.append(f"{deck} could not be fully checked: {why}.")
    return list(report.commanders[:2])


def _first_reason(report: "Report") -> str:
    """Returns the problem that matters most, and how many more there are. Unknown cards come last."""
    from afo_cli.decks.problem import by_fault

    known = [problem for problem in report.problems if problem.code != "unknown-card"]
    first = known[0] if known else min(report.problems, key=lambda one: one.card not in report.commanders)
    reason = first.fault if known and first.fault else first.message
    more = len(by_fault(report.problems)) - 1
    return reason.rstrip(".") + (f" (and {more} more)" if more else "")
