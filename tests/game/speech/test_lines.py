"""Whole files of lines, judged by the game that each leaves."""

import runpy
from pathlib import Path

import pytest
import yaml
from support import ROOT

from afo_cli import Home

judge = runpy.run_path(str(ROOT / "bench" / "speech.py"))["judge"]
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load(name):
    return yaml.load(Path(__file__).with_name(name).read_text(encoding="utf-8"), Loader=LOADER)


MEANINGS = load("meanings.yaml")


@pytest.mark.parametrize("meaning", MEANINGS)
def test_each_line_has_its_meaning_or_changes_nothing(home, meaning):
    fair = [meaning] if meaning else []
    verdicts = {
        line: judge(Home(home), {"say": line, "means": fair}) for line in MEANINGS[meaning].splitlines()
    }
    right = "understood" if meaning else "left alone"
    assert {line: how for line, (verdict, how) in verdicts.items() if verdict != right} == {}


@pytest.mark.parametrize(
    ("name", "share"),
    [
        ("first-lines.yaml", 0.95),
        ("strangers-lines.yaml", 0.77),
        ("table-lines.yaml", 0.9),
        ("misreadings.yaml", 0.9),
    ],
)
def test_most_lines_are_understood_and_none_is_misread(home, name, share):
    verdicts = [(case, *judge(Home(home), case)) for case in load(name)]
    assert [(case["say"], how) for case, verdict, how in verdicts if verdict == "MISREAD"] == []
    meaningful = [verdict for case, verdict, _ in verdicts if case["means"]]
    assert meaningful.count("understood") >= share * len(meaningful)
