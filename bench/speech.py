"""Scores the reading of typed lines: python bench/speech.py FILE.yaml [--refused] [--home FOLDER]

FILE lists `{say: LINE, means: [ENTRIES, ...]}`, for ana's first turn against bob, cam and dee, each with 6
creatures and 6 lands. A reading is right if it leaves the game as one of `means` does, killers and winner
included. With no `means`, the line must change nothing. A case may also have:
  before  entries that are made first
  named   true for the commanders Teysa Karlov, Niv-Mizzet, Krenko, and Ardenn with Rograkh
  kind    a label, by which the scores are also given
The move to combat that an attack implies is left out on both sides, and so are who played which permanent
and which draw was the draw step's.
There is no card data, unless --home names a home that has it.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Literal

import yaml

from afo_cli.api.table import card_lookup
from afo_cli.errors import AfoError, SeveralReadings
from afo_cli.game.deal import deal
from afo_cli.game.entries import MOVES
from afo_cli.game.grammar import split_entries
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.game.relic_sets import load_relics
from afo_cli.game.state import Count, Game, Player, Setup
from afo_cli.game.stored import write_game
from afo_cli.home import Home

Case = dict[str, Any]
Verdict = Literal["understood", "asked", "offered", "refused", "left alone", "MISREAD"]
SETUP = Setup("current", "published", load_relics("published"), "7", "")
COMMANDERS = {
    "ana": ("Teysa Karlov",),
    "bob": ("Niv-Mizzet, Parun",),
    "cam": ("Krenko, Mob Boss",),
    "dee": ("Ardenn, Intrepid Archaeologist", "Rograkh, Son of Rohgahh"),
}


def new_game(*, named: bool) -> Game:
    players = [Player(name, commanders if named else ()) for name, commanders in COMMANDERS.items()]
    for player in players:
        player.counts = {"creatures": Count(6, 1), "lands": Count(6, 1)}
    return Game(SETUP, players, deal("7"))


def outcome(home: Home, case: Case, text: str) -> tuple[list[str], list[str]]:
    """Returns the log, and the game before each move and at the end: a new turn forgets the tallies."""
    game = new_game(named=case.get("named", False))
    if "before" in case:
        _enter(home, game, case["before"])
    log, states = _enter(home, game, text)
    return log, [*states, _state(game)]


def _enter(home: Home, game: Game, text: str) -> tuple[list[str], list[str]]:
    log, states = [], []
    reader, referee = Reader(home, game, cards=card_lookup(home)), Referee(game, ())
    for _, line in split_entries(text):
        reading = reader.read(line)
        game.remember(reading.played)
        for together in reading.entries:
            if together[0].verb in MOVES:
                states.append(_state(game))
            log.append(referee.judge(together, attacks_move=False)[0])
            game.pending.clear()
    return log, states


def _state(game: Game) -> str:
    """Returns what is stored of the game, which includes each killer and the winner."""
    return json.dumps(write_game(game) | {"permanents": None, "draw_step_entered": None}, sort_keys=True)


def judge(home: Home, case: Case) -> tuple[Verdict, str]:
    """Returns the verdict, and the reading, the question or the refusal."""
    fair = [outcome(home, case, entries)[1] for entries in case.get("means", [])]
    try:
        log, states = outcome(home, case, case["say"])
    except AfoError as error:
        if not fair:
            return "left alone", error.message
        if isinstance(error, SeveralReadings):
            return "asked", error.message
        if error.meant and _would_be_fair(home, case, error.meant, fair):
            return "offered", error.meant
        return "refused", error.message
    return "understood" if states in fair else "MISREAD", "; ".join(log)


def _would_be_fair(home: Home, case: Case, meant: str, fair: list[list[str]]) -> bool:
    try:
        return outcome(home, case, meant)[1] in fair
    except AfoError:
        return False


def summary(judged: list[tuple[Case, Verdict]]) -> str:
    counts = Counter([verdict for _, verdict in judged])
    meaningful = sum([bool(case.get("means")) for case, _ in judged])
    share = f" ({counts['understood'] / meaningful:.0%})" if meaningful else ""
    return (
        f"{counts['understood']} of {meaningful} understood{share}, {counts['asked']} asked about, "
        f"{counts['offered']} refused with the right line offered, "
        f"{counts['left alone']} of {len(judged) - meaningful} rightly left alone, "
        f"{counts['MISREAD']} misread"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--refused", action="store_true", help="list questions and refusals too")
    parser.add_argument("--home")
    args = parser.parse_args()
    shown = ("MISREAD", "asked", "refused") if args.refused else ("MISREAD",)
    judged = []
    with tempfile.TemporaryDirectory() as folder:
        for case in yaml.safe_load(args.file.read_text(encoding="utf-8")):
            verdict, how = judge(Home(args.home or folder, offline=True), case)
            judged.append((case, verdict))
            if verdict in shown:
                print(f"{verdict}: {case['say']!r}: {how}")
    for kind in sorted({case["kind"] for case, _ in judged if "kind" in case}):
        print(f"{kind}: {summary([(case, verdict) for case, verdict in judged if case.get('kind') == kind])}")
    print(summary(judged))
    return any(verdict == "MISREAD" for _, verdict in judged)


if __name__ == "__main__":
    sys.exit(main())
