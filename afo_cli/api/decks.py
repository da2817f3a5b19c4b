"""Checks decks."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TypeGuard

from afo_cli.cards.index import About, CardIndex
from afo_cli.cards.store import open_index
from afo_cli.combos.index import combos_at_hand
from afo_cli.decks.brackets.findings import ANY_GOES
from afo_cli.decks.brackets.judge import BracketJudge
from afo_cli.decks.checks import Format
from afo_cli.decks.deck import Deck
from afo_cli.decks.house_rules import House
from afo_cli.decks.judging import judge_file
from afo_cli.decks.report import Report, unreadable
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.record import Record
from afo_cli.resources import RuleProfile, rule_profile
from afo_cli.user_files import Pasted, UserFile, name_of

BRACKETS = range(1, 6)
# So many decks are sure to need one more page of the most played cards, up to so many pages.
_DECKS_A_PAGE, _MOST_PAGES = 20, 10


class DeckRules(Record):
    """What decks are held against."""

    rules: RuleProfile = "current"
    bracket: int | None = None
    house: str | None = None  # the group's YAML file


TODAYS_RULES = DeckRules()


class Checked(Record):
    reports: list[Report]
    about: About  # the card data behind them
    passed_over: Sequence[str] = ()  # files in a folder that are no decks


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
    """A deck that cannot be read gets a report too, whose verdict is `unreadable`."""
    with open_format(home, rules) as chosen:
        advise = _adviser(home, chosen) if suggest else None
        return judge_file(deck, chosen, commanders, companion, explain, advise)


def check_decks(
    home: Home,
    decks: Sequence[UserFile],
    rules: DeckRules = TODAYS_RULES,
    *,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    explain: bool = False,
    suggest: bool = False,
) -> Checked:
    """Each folder gives way to the deck files in it. With `explain`, each report has its `lines`."""
    files: list[UserFile] = []
    passed_over: list[str] = []
    empty_folders: list[UserFile] = []
    for deck in decks:
        if _is_folder(deck):
            from afo_cli.decks.folders import deck_files

            inside = deck_files(os.fspath(deck))
            files += inside.files or [os.fspath(deck)]
            passed_over += inside.passed_over
            empty_folders += [] if inside.files else files[-1:]
        else:
            files.append(deck)
    if len(files) > 1 and (commanders or companion):
        message = f"a commander or a companion can be named for one deck only, not for {len(files):,}"
        raise BadInput(message, way_out="one-deck")
    with open_format(home, rules) as chosen:
        advise = _adviser(home, chosen) if suggest else None
        if len(files) >= _DECKS_A_PAGE:
            chosen.cards.read_ahead(min(len(files) // _DECKS_A_PAGE, _MOST_PAGES))
        reports = [
            unreadable(name_of(file), "a folder with no files to read")
            if file in empty_folders
            else judge_file(file, chosen, commanders, companion, explain, advise)
            for file in home.watcher.counting(files, len(files), "Checking")
        ]
        return Checked(reports, chosen.cards.about(), passed_over)


def _adviser(home: Home, chosen: Format) -> Callable[[Report, Deck], Report]:
    from afo_cli.decks.replacements import Replacer

    return Replacer(home, chosen).advise


def format_for(home: Home, index: CardIndex, rules: DeckRules, *, fetch: bool = True) -> Format:
    """A bracket that limits combos makes it fetch them, unless `fetch` is off."""
    house = House()
    if rules.house is not None:
        from afo_cli.decks.house import read_house

        house = read_house(rules.house, index)
    bracket = rules.bracket or house.bracket
    if fetch and bracket and bracket < ANY_GOES:
        from afo_cli.combos.store import current_combos

        combos = current_combos(home)
    else:
        combos = combos_at_hand(home)
    judge = BracketJudge(index, combos, house, bracket)
    return Format(index, judge, rule_profile(rules.rules) == "classic", house)


def _is_folder(deck: UserFile) -> TypeGuard[str | os.PathLike[str]]:
    return not isinstance(deck, Pasted) and os.path.isdir(deck)


@contextmanager
def open_format(home: Home, rules: DeckRules) -> Iterator[Format]:
    if rules.bracket is not None and rules.bracket not in BRACKETS:
        raise BadInput(f"a bracket is a number from 1 to 5, not {rules.bracket}")
    with closing(open_index(home, refresh=True)) as index:
        yield format_for(home, index, rules)
