"""Times every command of the installed afo: AFO_TEST_DATA=DIR python3 bench/every_command.py"""

import gzip
import json
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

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
    plain_lists,
    play,
)

SLOW = ("update", "decks", "first time")
FORMATS = [
    "arena",
    "moxfield-txt",
    "archidekt-txt",
    "mtgo-txt",
    "plain-unmarked",
    "hand-typed",
    "forge",
    "xmage",
    "cockatrice",
    "mtgo-dek",
    "scryfall",
    "moxfield-json",
    "archidekt-json",
    "mtgjson",
]


def write_full_size_bulk(path: Path, count: int) -> None:
    """The test cards, over and over, each with all the other fields of a record as Scryfall serves it."""
    with gzip.open(DATA / "cards" / "verbatim.jsonl.gz") as file:
        shells = [card for card in map(json.loads, file) if card["layout"] == "normal"]
    own = [
        "oracle_text",
        "mana_cost",
        "power",
        "toughness",
        "loyalty",
        "flavor_name",
        "printed_name",
        "promo_types",
    ]
    shells = [{key: value for key, value in shell.items() if key not in own} for shell in shells]
    with gzip.open(CARDS) as file:
        cards = file.readlines()
    with gzip.open(path, "wt", compresslevel=3, encoding="utf-8") as file:
        for number in range(count):
            file.write(json.dumps(random.choice(shells) | json.loads(cards[number % len(cards)])) + "\n")


def misspelt(deck: Path) -> str:
    def slip(line: str) -> str:
        place = random.randrange(2, len(line) - 1)
        return line[:place] + "q" + line[place + 1 :]

    return "\n".join(
        slip(line) if line[:2] == "1 " else line for line in deck.read_text("utf-8").splitlines()
    )


def write_season(afo: Path, folder: Path, count: int) -> None:
    """Fills the folder with copies of the long example game, which take about 0.9 MB each."""
    folder.mkdir(parents=True)
    first = folder / "game-1.afo"
    call(afo, "new", "ana=Edgar", "bob=Windgrace", "cam=Adrix", "dee=Daretti", "--seed", "7", "--game", first)
    story = (ROOT / "examples" / "long-game.txt").read_text(encoding="utf-8")
    assert "Game over" in call(afo, "play", "--game", first, stdin=story)
    for number in range(2, count + 1):
        shutil.copy(first, folder / f"game-{number}.afo")


def rounds_for(row: str) -> int:
    return 3 if any(word in row for word in SLOW) else 9


def main() -> None:
    afo = install("afo", ROOT) / "afo"
    folder = fresh_folder()
    rulings = DATA / "cards" / "rulings.jsonl.gz"
    others = [rulings, DATA / "combos" / "variants.json.gz", DATA / "rules" / "MagicCompRules-20260417.txt"]
    call(afo, "update", *[f"--from={path}" for path in [CARDS, *others]])
    decks = plain_lists(afo, folder / "decks")
    (folder / "typos.txt").write_text(misspelt(random.choice(decks)), encoding="utf-8")
    for count in (500, 5000):
        (folder / str(count)).mkdir()
        for number in range(count):
            shutil.copy(decks[number % len(decks)], folder / str(count) / f"{number}.txt")
    roster = folder / "league.yaml"
    roster.write_text(json.dumps({"players": {f"p{at}": str(deck) for at, deck in enumerate(decks[:150])}}))
    for count in (12_000, 120_000):
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, folder / f"{count}.gz", str(count)], check=True)

    def job(*args: object, before: str = "", home: str = "home") -> Job:
        return Job([afo, *args], ENV | {"AFO_HOME": str(folder / home)}, before, ANY_ANSWER)

    def shell(*args: object) -> str:
        return shlex.join(map(str, args))

    rows = {}
    for name in FORMATS:
        rows[f"`validate`, {name}"] = job("validate", min((DATA / "decks" / "real" / name).iterdir()))
    rows |= {
        "`validate`, a typo on every line": job("validate", folder / "typos.txt"),
        "`validate`, first run on the starter cards": job(
            "validate",
            ROOT / "examples" / "riku.txt",
            before=shell("rm", "-rf", folder / "first"),
            home="first",
        ),
        "`validate`, 500 decks": job("validate", folder / "500"),
        "`validate`, 5,000 decks": job("validate", folder / "5000"),
        "`validate --suggest`": job("validate", ROOT / "examples" / "broken.txt", "--suggest"),
        "`validate --house`, a roster of 150": job("validate", "--house", roster),
        "`export`": job("export", decks[0]),
        "`diff`": job("diff", decks[0], decks[1]),
        "`search`": job("search", "t:instant o:destroy mv<=2 id<=WB"),
        "`commanders`": job("commanders", "Opt", "Lightning Bolt"),
        "`card`": job("card", "Blasphemous Act"),
        "`card --commander`": job("card", "Opt", "--commander", "Krenko, Mob Boss"),
        "`card`, misspelt": job("card", "Blasphemus Act"),
        "`identity --why`": job("identity", "Bosh, Iron Golem", "--why"),
        "`banned`": job("banned"),
        "`update`, 12,000 full-size records": job("update", "--from", folder / "12000.gz", home="other"),
        "`update`, 120,000 and the rulings": job(
            "update", "--from", folder / "120000.gz", "--from", rulings, home="other"
        ),
        "`setup`": job("setup", "--seed", "x"),
        "`new`": job("new", "ana", "bob", "cam", "dee"),
        "`new --house`": job("new", "p0", "p1", "p2", "p3", "--house", roster, "--force"),
        "`games`": job("games"),
        "`relic`": job("relic", "dimir"),
        "`rule`": job("rule", "can", "I", "steal", "a", "consumed", "relic"),
        "`rule`, naming cards": job("rule", "does blood artist trigger if wrath of god kills it too"),
        "`rule`, by number": job("rule", "702.19b"),
    }
    for count in (500, 5000):
        game = ["--game", play(afo, folder / f"{count}.afo", count)]
        again = shell(afo, "event", "dee gains 1", *game)
        commands = {
            "event": job("event", "dee gains 1", *game),
            "event --turn 1": job("event", "--turn", "1", "dee gains 1", *game),
            **{name: job(name, *game) for name in ("status", "goals", "archenemy", "log")},
            "undo": job("undo", *game, before=again),
            "redo": job("redo", *game, before=shell(afo, "undo", *game)),
            "amend 1": job(
                "amend", "1", "bob draws", *game, before=shell(afo, "amend", "1", "cam draws", *game)
            ),
        }
        rows |= {f"`{name}`, {count:,} entries": each for name, each in commands.items()}
    write_season(afo, folder / "season" / "games", 3000)
    rows |= {
        "`rematch`": job("rematch"),
        "`stats`, 3,000 games, the first time": job(
            "stats", before=shell("rm", "-f", folder / "season" / "results.cache"), home="season"
        ),
        "`stats`, 3,000 games": job("stats", home="season"),
    }
    text_only = {
        "TAB, a card": job("complete", "afo card s"),
        "TAB, an entry": job("complete", "afo event ana d"),
        "`completion`": job("completion", "bash"),
        "`--help`": job("--help"),
    }

    print("| command | text/JSON | peak MB |\n|---|--:|--:|")
    for name, text in (rows | text_only).items():
        jobs = [text] if name in text_only else [text, text._replace(command=[*text.command, "--json"])]
        timings = interleaved(jobs, rounds=rounds_for(name))
        times = "/".join([f"{timing.milliseconds:,.0f}" for timing in timings])
        print(f"| {name} | {times} | {max(timing.megabytes for timing in timings):.0f} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        write_full_size_bulk(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main()
