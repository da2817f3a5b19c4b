"""What both benchmarks need: installed programs, inputs and a stopwatch."""

import gzip
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "bench" / ".work"
DATA = Path(
    os.environ.get("AFO_TEST_DATA") or sys.exit("Set AFO_TEST_DATA to the folder of test data.")
).resolve()
CARDS = DATA / "cards" / "cards.jsonl.gz"
ENV = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "AFO_"))}
ENV |= {"AFO_OFFLINE": "1", "AFO_HOME": str(WORK / "run" / "home")}
ANY_ANSWER = (0, 1, 3)  # every exit status but that of bad input
_ROUND = [
    "ana draws",
    "ana gains 2",
    "next combat",
    "bob deals 2 to ana",
    "cam gains 1",
    "cam loses 1",
    "turn",
]


class Job(NamedTuple):
    command: list[object]
    env: dict[str, str] = ENV
    before: str = ""  # an untimed shell command
    statuses: tuple[int, ...] = (0,)


class Timing(NamedTuple):
    milliseconds: float  # the median
    megabytes: float


def install(name: str, *packages: object) -> Path:
    """Into a venv of its own, as a user would. Gives its folder of programs."""
    if not (WORK / name).exists():
        venv.create(WORK / name, with_pip=True)
    programs = WORK / name / "bin"
    subprocess.run(
        [programs / "python", "-m", "pip", "install", "-q", *map(str, packages)],
        check=True,
        capture_output=True,
    )
    return programs


def fresh_folder() -> Path:
    shutil.rmtree(WORK / "run", ignore_errors=True)
    (WORK / "run").mkdir(parents=True)
    return WORK / "run"


def call(*command: object, stdin: str | None = None) -> str:
    return subprocess.run(
        list(map(str, command)), env=ENV, input=stdin, text=True, capture_output=True
    ).stdout


def game_entries(count: int) -> str:
    return "\n".join(_ROUND[number % len(_ROUND)] for number in range(count))


def play(afo: Path, file: Path, count: int) -> Path:
    call(afo, "new", "ana", "bob", "cam", "dee", "--seed", "7", "--game", file)
    call(afo, "event", "-", "--game", file, stdin=game_entries(count))
    assert len(call(afo, "log", "--entries", "--game", file).splitlines()) == count
    return file


def plain_lists(afo: Path, folder: Path) -> list[Path]:
    """The precons as `Commander` / `Deck` lists, the one shape that every program here reads."""
    folder.mkdir()
    for line in call(afo, "validate", DATA / "decks" / "precons", "--json").splitlines():
        report = json.loads(line)
        source = Path(report["deck"])
        block = source.read_text(encoding="utf-8").split("\n\n")[0].splitlines()
        cards = [re.sub(r" \[.*?\]", "", card) for card in block if card[:1].isdecimal()]
        leaders = [f"1 {name}" for name in report["commanders"]]
        (folder / source.name).write_text(
            "\n".join(["Commander", *leaders, "", "Deck", *cards, ""]), encoding="utf-8"
        )
    return sorted(folder.iterdir())


def unzipped(path: Path) -> Path:
    with gzip.open(CARDS) as source, path.open("wb") as target:
        shutil.copyfileobj(source, target)
    return path


def once(job: Job) -> tuple[float, float]:
    """Runs a job, and returns its milliseconds and its peak megabytes."""
    if job.before:
        subprocess.run(job.before, shell=True, env=job.env, check=True, stdout=subprocess.DEVNULL)
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, job.command)), env=job.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in job.statuses, (job.command, process.returncode)
    return seconds * 1000, usage.ru_maxrss / 1000


def interleaved(jobs: list[Job], rounds: int) -> list[Timing]:
    """Whole processes, taking turns so that a busy moment hits all alike. The first round only warms up."""
    runs = [[once(job) for job in jobs] for _ in range(rounds + 1)][1:]
    return [
        Timing(statistics.median(ms for ms, _ in own), max(mb for _, mb in own))
        for own in zip(*runs, strict=True)
    ]
