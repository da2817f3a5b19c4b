"""Decks with known answers, on the real cards and on the starter cards."""

import csv
import json
from pathlib import Path

import pytest
import yaml
from support import ROOT, arena

CASES = yaml.safe_load((Path(__file__).parent / "deck-cases.yaml").read_text(encoding="utf-8"))
# Its first line is merely in alphabetical place, and would leave half the deck off-colour.
MISLABELLED = "real/moxfield-txt/main-deck.txt"


@pytest.mark.parametrize("cards", ["starter_cards", "real_cards"])
@pytest.mark.parametrize("name", CASES)
def test_case(name, cards, check, request):
    request.getfixturevalue(cards)
    case = dict(CASES[name])
    codes = case.pop("codes")
    assert check(case.get("text") or arena(**case))["codes"] == set(codes)


@pytest.mark.parametrize("cards", ["starter_cards", "real_cards"])
def test_examples(cards, check, request):
    request.getfixturevalue(cards)
    codes = {
        name: check((ROOT / "examples" / f"{name}.txt").read_bytes())["codes"]
        for name in ("riku", "bosh", "broken")
    }
    broken = {"deck-size", "duplicate", "banned", "color-identity", "unknown-card"}
    assert codes == {"riku": set(), "bosh": set(), "broken": broken}


def labelled(afo, test_data, table):
    with open(test_data / "decks" / table, encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    out = afo("validate", "--json", *[test_data / "decks" / row["file"] for row in rows]).out
    return zip(rows, map(json.loads, out.splitlines()), strict=True)


def fronts(names):
    return sorted(name.partition(" // ")[0] for name in names)


def test_precons(afo, real_cards, test_data):
    for row, report in labelled(afo, test_data, "precons.tsv"):
        wanted = fronts(row["commanders"].split(" | ")), int(row["size"]), row["verdict"]
        assert (fronts(report["commanders"]), report["size"], report["verdict"]) == wanted, row["file"]


def test_files_as_people_saved_them(afo, real_cards, test_data):
    for row, report in labelled(afo, test_data, "real.tsv"):
        assert report["size"] == int(row["size"]), row["file"]
        if row["file"] == MISLABELLED:
            assert [problem["code"] for problem in report["problems"]] == ["no-commander"]
        elif row["check"] != "size" or (report["commanders"] and row["commanders"] != "?"):
            assert fronts(report["commanders"]) == fronts(row["commanders"].split(" | ")), row["file"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "windows", "bare-cr"],
)
def test_real_files_saved_another_way(save, check, real_cards, test_data):
    compared = 0
    for path in sorted((test_data / "decks" / "real").glob("*/*")):
        try:
            other = save(path.read_text(encoding="utf-8-sig"))
        except UnicodeError:
            continue
        assert check(other, name=path.name) == check(path.read_bytes(), name=path.name), path.name
        compared += 1
    assert compared > 90


READINGS = {
    name: case
    for file in ("reading-cases.yaml", "two-readings.yaml")
    for name, case in yaml.safe_load((Path(__file__).parent / file).read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("cards", ["starter_cards", "real_cards"])
@pytest.mark.parametrize("name", READINGS)
def test_reading(name, cards, check, request):
    request.getfixturevalue(cards)
    case = READINGS[name]
    report = check(case["text"], name=case.get("file", "list.txt"))
    lacks_a_card = cards == "starter_cards" and "unknown-card" in report["codes"]
    assert report["verdict"] in case["verdict"] or (lacks_a_card and report["verdict"] == "unverified")
    if report["verdict"] in ("legal", "illegal") and "size" in case:
        assert (report["commanders"], report["size"]) == (case["commanders"], case["size"])
