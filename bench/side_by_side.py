"""Times the installed afo beside its peers: AFO_TEST_DATA=DIR python3 bench/side_by_side.py [WORD...]

Given words, it runs only the rows whose names hold one of them.
"""

import json
import random
import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from stage import (
    ANY_ANSWER,
    CARDS,
    DATA,
    ENV,
    ROOT,
    Job,
    call,
    fresh_folder,
    install,
    interleaved,
    once,
    play,
    unzipped,
)

DECKS = 150
MOST_PLAYED = 8_000
DRAWN = 65  # cards of a deck; the rest are its commander and basic lands
BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
QUESTION = "does Rest in Peace stop Blood Artist from triggering when my creature dies"
PEER_DECKS = """
import pathlib, sys, scry_cli.deck, scry_cli.store
scry_cli.store.load_cards()
for path in sys.argv[1:]:
    scry_cli.deck.run_deck_analysis(pathlib.Path(path).read_text(encoding="utf-8"), offline=True)
"""
DOUBLETAP_LOAD = """
import pathlib, sys, doubletap.db, doubletap.scryfall
doubletap.scryfall.load_cards(doubletap.db.connect(), pathlib.Path(sys.argv[1]))
"""


def most_played(cards: Path) -> list[dict[str, Any]]:
    """Returns the records of the most played cards that are legal in Commander."""
    with cards.open(encoding="utf-8") as lines:
        ranked = [card for card in map(json.loads, lines) if "edhrec_rank" in card]
    legal = [card for card in ranked if card["legalities"]["commander"] == "legal"]
    return sorted(legal, key=lambda card: card["edhrec_rank"])[:MOST_PLAYED]


def random_list(cards: list[dict[str, Any]]) -> str:
    """Draws a commander and cards of its colours, and returns them in the shape that every peer reads."""
    leader = random.choice([card for card in cards if card["type_line"].startswith("Legendary Creature")])
    colors = set(leader["color_identity"])
    fitting = [card["name"] for card in cards if colors >= set(card["color_identity"]) and card is not leader]
    lands = [BASICS[color] for color in colors] or ["Wastes"]
    counts = Counter(random.sample(fitting, DRAWN) + random.choices(lands, k=99 - DRAWN))
    lines = [f"{count} {name}" for name, count in counts.items()]
    return "\n".join(["Commander", f"1 {leader['name']}", "", "Deck", *lines, ""])


def main(words: list[str]) -> None:
    afo = install("afo", ROOT) / "afo"
    peers = install("peers", "scry-terminal==1.1.0", "doubletap==0.1.12")
    folder = fresh_folder()
    call(afo, "update", "--from", CARDS)
    records = unzipped(folder / "cards.jsonl")
    # Preconstructed decks share so many cards that they would flatter afo, which looks each up once.
    cards = most_played(records)
    decks = [folder / f"deck-{number}.txt" for number in range(DECKS)]
    for path in decks:
        path.write_text(random_list(cards), encoding="utf-8")
    game = play(afo, folder / "game.afo", 400)
    env = ENV | {
        "HOME": str(folder),
        "SCRY_ORACLE_PATH": str(records),
        "SCRY_DB_PATH": str(folder / "scry.sqlite"),
        "SCRYFALL_NO_CACHE_WARN": "1",
        "DOUBLETAP_HOME": str(folder / "doubletap"),
    }
    scry, doubletap, python = peers / "scry", peers / "doubletap", peers / "python"
    imported = folder / "imported.json"
    deck = next(deck for deck in decks if call(afo, "validate", deck).startswith("LEGAL"))
    steps = [["import", deck, "-o", imported, "--no-interactive"], ["validate", imported]]
    two_steps = " && ".join(shlex.join(map(str, [doubletap, "deck", *step])) for step in steps)
    call(afo, "update", "--from", DATA / "combos" / "variants.json.gz")
    call(afo, "update", "--from", DATA / "rules" / "MagicCompRules-20260417.txt")
    # Any row may run alone, so the peers' indexes cannot wait for the first.
    builds = [Job([scry, "reindex"], env), Job([python, "-c", DOUBLETAP_LOAD, CARDS], env)]
    for build in builds:
        once(build)
    scry_card = Job([scry, "oracle", "Cultivate"], env)
    scry_decks = Job([python, "-c", PEER_DECKS, *decks], env)
    # Each row: rounds, afo, scry-terminal, and doubletap where it does that job.
    rows = {
        "build the index": (5, Job([afo, "update", "--from", CARDS]), *builds),
        "one deck": (
            60,
            Job([afo, "validate", deck]),
            Job([scry, "deck", deck, "--offline"], env),
            Job(["sh", "-c", two_steps], env, statuses=(0, 1)),
        ),
        "one deck, with `--bracket`": (
            60,
            Job([afo, "validate", deck, "--bracket", "3"], statuses=ANY_ANSWER),
            Job([scry, "deck", deck, "--offline"], env),
        ),
        "150 decks, as JSON": (
            15,
            Job([afo, "validate", "--json", *decks], statuses=ANY_ANSWER),
            scry_decks,
        ),
        "150 decks, with `--bracket`": (
            15,
            Job([afo, "validate", "--json", "--bracket", "3", *decks], statuses=ANY_ANSWER),
            scry_decks,
        ),
        "150 decks, as a table": (15, Job([afo, "validate", *decks], statuses=ANY_ANSWER), scry_decks),
        "one card": (
            60,
            Job([afo, "card", "Cultivate"]),
            scry_card,
            Job([doubletap, "cards", "lookup", "Cultivate"], env),
        ),
        "a search by text": (
            60,
            Job([afo, "search", 'o:"create a treasure token"']),
            Job([scry, "text", "create a treasure token"], env),
        ),
        "a search by type": (60, Job([afo, "search", "t:dragon"]), Job([scry, "type", "dragon"], env)),
        "a rules question that names two cards": (
            60,
            Job([afo, "rule", QUESTION], statuses=ANY_ANSWER),
            scry_card,
        ),
        "an entry in a 400-entry game": (60, Job([afo, "event", "dee gains 1", "--game", game]), scry_card),
        "the same, in a player's words": (
            60,
            Job([afo, "event", "ok, dee is gaining a life", "--game", game]),
            scry_card,
        ),
    }
    print("| job | afo | scry-terminal | share | doubletap |\n|---|--:|--:|--:|--:|")
    for name, (rounds, *jobs) in rows.items():
        if words and not any(word in name for word in words):
            continue
        ours, theirs, *slower = [timing.milliseconds for timing in interleaved(jobs, rounds)]
        third = f"{slower[0]:,.0f} ms" if slower else ""
        print(f"| {name} | {ours:,.0f} ms | {theirs:,.0f} ms | {ours / theirs:.2f} | {third} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
