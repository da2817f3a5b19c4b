"""Commands that need no game under way: dealing, starting one, and listing games and relics."""

import os
import time
from collections.abc import Callable, Sequence
from typing import Any

from afo_cli.errors import BadInput, CannotTell, Refused
from afo_cli.game.file import create_game, open_game
from afo_cli.game.relics import Relic
from afo_cli.game.shelf import free_path, game_if_any, named_game, stored_games
from afo_cli.game.state import Game, Player, Setup
from afo_cli.resources import rule_profile

DEFAULT_SET = "complete"
_DECK_ENDINGS = (".txt", ".dek", ".dck", ".dec", ".cod", ".csv", ".tsv", ".json", ".md", ".xml")

# Takes a deck's path and the rules, and gives a report with `verdict`, `commanders` and `problems`.
DeckCheck = Callable[[str, str], Any]


def dealt_piles(seed: str | None) -> tuple[str, list[list[str]]]:
    """A seed picked here is short, since it is there to be typed again."""
    from afo_cli.game.deal import deal

    seed = str(int.from_bytes(os.urandom(4)) % 1_000_000) if seed is None else seed
    return seed, deal(seed)


def relic_set(name: str | None, option: str | None) -> tuple[str, dict[str, Relic]]:
    """The set named, or else the game's own, or else the default."""
    if name is None and (path := game_if_any(option)):
        with open_game(path) as file:
            return file.setup.relic_set, file.setup.relics
    from afo_cli.game.relic_sets import load_relics

    name = DEFAULT_SET if name is None else name
    return name, load_relics(name)


def _is_deck_file(typed: str) -> bool:
    # Card names have `//`, but never a lone slash.
    looks_like_a_path = {"/", "\\"} & set(typed.replace("//", "")) or typed.lower().endswith(_DECK_ENDINGS)
    return bool(looks_like_a_path) or os.path.isfile(typed)


def _commanders_of_deck(name: str, path: str, report: Any, force: bool, notes: list[str]) -> list[str]:
    deck = f"{name}'s deck {path}"
    unknown = [problem for problem in report.problems if problem.code == "unknown-card"]
    unknown_leaders = [problem for problem in unknown if problem.card in report.commanders]
    # What decides the verdict comes first.
    telling = [problem for problem in report.problems if problem not in unknown] + unknown_leaders + unknown
    why = telling[0].message.rstrip(".") if telling else report.verdict
    why += f" (and {len(report.problems) - 1} more)" * (len(report.problems) > 1)
    if report.verdict == "unreadable":
        raise BadInput(f"{deck}: {why}")
    if report.verdict == "illegal":
        if not force:
            raise Refused(f"{deck} is illegal: {why}. `afo validate` says more; --force plays it anyway")
        notes.append(f"{deck} is illegal, and is played anyway: {why}.")
    elif report.verdict == "unverified":
        if (unknown_leaders or not report.commanders) and not force:
            raise CannotTell(f"{deck} has no known commander: {why}. Use {name}=COMMANDER, or --force")
        notes.append(f"{deck} could not be fully checked: {why}.")
    return list(report.commanders[:2])


def _seat(
    players: Sequence[str], rules: str, force: bool, check: DeckCheck
) -> tuple[list[Player], list[str]]:
    from afo_cli.game.seating import check_players, checked_commanders

    parts = [player.partition("=") for player in players]
    check_players([name for name, _, _ in parts])
    seated: list[Player] = []
    notes: list[str] = []
    for name, equals, typed in parts:
        # A shell leaves the ~ of `ana=~/deck.txt` alone.
        if _is_deck_file(path := os.path.expanduser(typed)):
            commanders = _commanders_of_deck(name, typed, check(path, rules), force, notes)
        else:
            commanders = typed.split("+") if equals else []
        seated.append(Player(name, checked_commanders(name, commanders)))
        if len(commanders) > 1 and rules == "classic" and not force:
            raise Refused(f"{name} has two commanders, and the classic rules allow one; --force plays anyway")
    return seated, notes


def start(
    players: Sequence[str],
    *,
    seed: str | None,
    relics: str,
    rules: str,
    force: bool,
    option: str | None,
    check: DeckCheck,
) -> tuple[str, Game, list[str]]:
    """The new game's file, the game, and notes on the decks."""
    rules, named = rule_profile(rules), named_game(option)
    seated, notes = _seat(players, rules, force, check)
    # Too long to be worked out from the relics that turn up.
    seed, piles = dealt_piles(os.urandom(16).hex() if seed is None else seed)
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    game = Game(Setup(rules, *relic_set(relics, None), seed, started), seated, piles)
    if named and not os.path.isdir(os.path.dirname(named) or "."):
        raise BadInput(f"{named}: no such folder")
    while True:
        path = named or free_path()
        try:
            create_game(path, game)
        except FileExistsError:
            if named:
                raise BadInput(f"{named} already exists, and is left as it is: name another file") from None
        else:
            return path, game, notes


def games(paths: Sequence[str]) -> list[tuple[str, int, Game | BadInput]]:
    """Each game's file, number of entries and state. One that cannot be read does not stop the rest."""
    found: list[tuple[str, int, Game | BadInput]] = []
    for path in paths or stored_games():
        try:
            with open_game(path) as file:
                last = file.last
                found.append((path, last.number, file.game_after(last)))
        except BadInput as error:
            found.append((path, 0, error))
    return found
