"""Checks decks: those that are named, or those of a house file's players."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import closing

from afo_cli.cards.index import About, CardIndex
from afo_cli.cards.store import open_index
from afo_cli.combos.index import combos_at_hand
from afo_cli.decks.brackets import BRACKET_NAMES as BRACKET_NAMES
from afo_cli.decks.brackets import bracket_number as bracket_number
from afo_cli.decks.brackets.judge import BracketJudge, needs_combos
from afo_cli.decks.checks import Format
from afo_cli.decks.deck import Deck
from afo_cli.decks.house_rules import House, Member
from afo_cli.decks.judging import judge_file
from afo_cli.decks.report import Report, unreadable
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.light_typing import NamedTuple
from afo_cli.record import Record
from afo_cli.resources import RuleProfile, rule_profile
from afo_cli.user_files import Pasted, UserFile, name_of

# So many decks are sure to need one more page of the most played cards, up to so many pages.
_DECKS_A_PAGE, _MOST_PAGES = 20, 10
_NOBODY = Member("")  # the player of a deck that is on no roster


class DeckRules(Record):
    """These are the rules that decks are held to."""

    rules: RuleProfile = "current"
    bracket: int | str | None = None  # by its number or its name
    house: str | None = None  # the group's YAML file


TODAYS_RULES = DeckRules()


class Checked(Record):
    reports: list[Report]
    about: About  # the card data behind them
    passed_over: Sequence[str] = ()  # files in a folder that are no decks


class _Entrant(NamedTuple):
    file: UserFile
    player: Member = _NOBODY
    missing: str = ""  # why there is no deck to read


def check_deck(
    home: Home,
    deck: UserFile,
    rules: DeckRules = TODAYS_RULES,
    *,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    explain: bool = False,
    suggest: bool = False,
) -> Report:
    """Returns the report on a deck. One that cannot be read gets the verdict `unreadable`."""
    return _check(home, [_Entrant(deck)], rules, commanders, companion, explain, suggest).reports[0]


def check_decks(
    home: Home,
    decks: UserFile | Sequence[UserFile] | None,
    rules: DeckRules = TODAYS_RULES,
    *,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    explain: bool = False,
    suggest: bool = False,
) -> Checked:
    """Returns a report on each file and each deck in a folder; for None, on each player's of `rules.house`.

    With `explain`, each report has its `lines`.
    """
    if isinstance(decks, str | os.PathLike | Pasted):
        decks = [decks]
    entrants, passed_over = (None, []) if decks is None else _files_among(decks, rules.house)
    checked = _check(home, entrants, rules, commanders, companion, explain, suggest)
    return checked._replace(passed_over=passed_over)


def check_members(home: Home, players: Sequence[Member], rules: DeckRules) -> list[Report]:
    """Returns a report on each one's deck, with their commander and bracket, on the roster or not."""
    entrants = [_Entrant(player.deck or "", player) for player in players]
    return _check(home, entrants, rules).reports


def _files_among(decks: Sequence[UserFile], house: str | None) -> tuple[list[_Entrant], list[str]]:
    """Returns the files, with those of each folder in its place, and the folders' files that are no decks."""
    entrants, passed_over = [], []
    for deck in decks:
        if isinstance(deck, Pasted) or not os.path.isdir(deck):
            entrants.append(_Entrant(deck))
            continue
        from afo_cli.decks.folders import deck_files

        inside = deck_files(os.fspath(deck), but=house)
        entrants += list(map(_Entrant, inside.files)) or [
            _Entrant(deck, missing="a folder with no files to read")
        ]
        passed_over += inside.passed_over
    return entrants, passed_over


def _check(
    home: Home,
    named: list[_Entrant] | None,
    rules: DeckRules,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    explain: bool = False,
    suggest: bool = False,
) -> Checked:
    with closing(open_index(home, refresh=True)) as index:
        house = house_for(home, index, rules)
        entrants = _roster(house, rules) if named is None else _with_players(named, house)
        if (decks := len(named or entrants)) > 1 and (commanders or companion):
            message = f"a commander or a companion can be named for one deck only, not for {decks:,}"
            raise BadInput(message, way_out="one-deck")
        if len(entrants) >= _DECKS_A_PAGE:
            index.read_ahead(min(len(entrants) // _DECKS_A_PAGE, _MOST_PAGES))
        formats = formats_for(home, index, house, rules, {entrant.player.bracket for entrant in entrants})
        advisers = {bracket: _adviser(home, chosen) for bracket, chosen in formats.items() if suggest}
        reports = []
        for file, player, missing in home.watcher.counting(entrants, len(entrants), "Checking"):
            if missing:
                report = unreadable(name_of(file), missing)
            else:
                seats = seats_of(player, index, rules, commanders, companion)
                report = judge_file(
                    file, formats[player.bracket], *seats, explain, advisers.get(player.bracket)
                )
            reports.append(_credited(report, player) if player.name else report)
        return Checked(reports, index.about())


def _roster(house: House, rules: DeckRules) -> list[_Entrant]:
    if not house.players:
        lack = f"{rules.house} has no `players`" if rules.house else "no house file lists any"
        raise BadInput(f"no deck is named, and {lack}")
    return [
        _Entrant(player.deck or "", player, "" if player.deck else f"{rules.house} names no deck")
        for player in house.players
    ]


def _with_players(entrants: list[_Entrant], house: House) -> list[_Entrant]:
    """Returns the decks, each with the player whose it is. One that several share is there for each."""
    if not house.players or all(entrant.player.name for entrant in entrants):
        return entrants
    from afo_cli.decks.house import players_of

    owners = players_of([entrant.file for entrant in entrants], house)
    return [
        entrant._replace(player=player)
        for entrant, players in zip(entrants, owners, strict=True)
        for player in players or [_NOBODY]
    ]


def seats_of(
    player: Member, index: CardIndex, rules: DeckRules, commanders: Sequence[str], companion: str | None
) -> tuple[Sequence[str], str | None]:
    """Returns the commanders and the companion that the call names, or else those of the roster."""
    if player.commanders or player.companion:
        from afo_cli.decks.house import with_full_names

        player = with_full_names(player, index, rules.house or "")
    return commanders or player.commanders, companion or player.companion


def _credited(report: Report, player: Member) -> Report:
    return report._replace(player=player.name, declared_bracket=player.bracket or report.declared_bracket)


def _adviser(home: Home, chosen: Format) -> Callable[[Report, Deck], Report]:
    from afo_cli.decks.replacements import Replacer

    return Replacer(home, chosen).advise


def house_for(home: Home, index: CardIndex, rules: DeckRules) -> House:
    """Returns the rules of the house file, or none if there is no file."""
    if rules.house is None:
        return House()
    from afo_cli.decks.house import read_house

    return read_house(rules.house, index, home)


def formats_for(
    home: Home,
    index: CardIndex,
    house: House,
    rules: DeckRules,
    own_brackets: Collection[int | None],
    *,
    fetch: bool = True,
) -> dict[int | None, Format]:
    """Returns the format for each player's own bracket, which yields to `rules` and beats the house's.

    If any of them limits combos, those are fetched, unless `fetch` is off.
    """
    asked = None if rules.bracket is None else bracket_number(rules.bracket)
    brackets = {own: asked or own or house.bracket for own in own_brackets}
    if fetch and any(needs_combos(house, bracket) for bracket in brackets.values()):
        from afo_cli.combos.store import current_combos

        combos = current_combos(home)
    else:
        combos = combos_at_hand(home)
    classic = rule_profile(rules.rules) == "classic"
    return {
        own: Format(index, BracketJudge(index, combos, house, bracket), classic, house)
        for own, bracket in brackets.items()
    }
