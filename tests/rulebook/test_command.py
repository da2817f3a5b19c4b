"""`afo rule` as people and scripts call it."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import ROOT, spawn

from afo_cli import resources
from afo_cli.rulebook.index import INDEX

TAX = "How does commander tax work?"

pytestmark = pytest.mark.usefixtures("no_download")


def test_an_answer_tells_the_variant_from_the_projects_ruling(afo):
    status, out, err = afo("rule", "is green two more than each opponent")
    assert (status, err) == (0, "")
    assert "\nVariant text " in out and "\nProject ruling  At least 2 more than each opponent" in out
    assert max(map(len, out.splitlines())) <= 80


def test_an_answer_gives_the_rule_number_and_the_classic_rule(afo):
    out = afo("rule", "commander tax").out
    assert out.startswith(TAX) and "\nRule 903.8 " in out and "\nClassic rules " in out


def test_an_answer_says_how_it_read_a_typo(afo):
    assert afo("rule", "is Exsanguinate damge for red", "--json").json["assuming"] == [
        "'damge' means 'damage'.",
    ]


def test_json(afo):
    found = afo("rule", "commander", "tax", "--json").json
    assert (found["question"], found["answer"]["id"]) == ("commander tax", "tax")
    parts = [(part["source"], part["rule"]) for part in found["answer"]["parts"]]
    assert parts == [("official", "903.8"), ("classic", None)]
    assert found["answer"]["enter"] == ["ana casts commander"]
    assert len(found["related"]) <= 2
    assert (found["rules"], found["cards"], found["edition"]) == ([], [], "April 17, 2026")


def test_with_no_download_a_number_gives_a_ruling_that_cites_it(afo):
    assert afo("rule", "903.8").out.startswith(TAX)
    assert afo("rule", "903.9", "--json").json["answer"]["id"] == "command-zone"


def test_no_match_exits_1(afo):
    status, out, err = afo("rule", "can a creature with banding block an attacker with flanking")
    assert status == 1 and out.startswith("Not sure. ") and "`afo update`" in err
    result = afo("rule", "pancakes", "--json")
    assert (result.status, result.json["answer"], result.json["related"]) == (1, None, [])


@pytest.mark.parametrize(
    "question", ['"mulligan', "mulligan*", "(mulligan OR", "^mulligan:", "mulligan'; --"]
)
def test_a_question_is_never_query_syntax(afo, question):
    assert afo("rule", question, "--json").json["answer"]["id"] == "mulligan"


@pytest.mark.parametrize(
    "question", ["*", "統率者", "\x1b[2J", "\udcff", "z" * 4000, "9" * 4000, "²²².²"], ids=range(7)
)
def test_odd_text_is_no_match(afo, question):
    status, out, err = afo("rule", question)
    assert (status, out) == (1, "") and "\x1b" not in err


@pytest.mark.parametrize(
    ("question", "cause"),
    [(" ", "ask a question"), ("tax " * 301, "at most 300 words"), ("z" * 100_000, "at most")],
    ids=range(3),
)
def test_an_empty_or_endless_question_is_bad_input(afo, question, cause):
    status, _, err = afo("rule", question)
    assert status == 2 and cause in err


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:-400_000] + b"?" * 400_000],
    ids=["emptied", "cut", "overwritten"],
)
def test_a_damaged_index_is_rebuilt(afo, home, damage):
    sound = afo("rule", "commander tax")
    stored = home / INDEX.file
    damaged = damage(stored.read_bytes())
    stored.write_bytes(damaged)
    assert afo("rule", "commander tax") == sound
    assert stored.read_bytes() != damaged


def test_an_edit_to_the_rulings_shows_at_once(afo, tmp_path, monkeypatch):
    rules = shutil.copytree(ROOT / "rules", tmp_path / "rules")
    monkeypatch.setattr(resources, "shipped", lambda folder, name: str(rules / name))
    assert afo("rule", "commander tax").out.startswith(TAX)
    edited = rules / "rulings" / "commander.yaml"
    edited.write_bytes(edited.read_bytes().replace(TAX.encode(), b"What is the tax?"))
    assert afo("rule", "commander tax").out.startswith("What is the tax?")


def test_a_home_that_cannot_be_written_still_answers(afo, home):
    shutil.rmtree(home)
    home.write_text("a file where the folder should be")
    assert afo("rule", "commander tax").out.startswith(TAX)


def test_first_calls_at_once_all_answer_and_leave_one_index(home):
    shutil.rmtree(home)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: spawn("rule", "commander tax"), range(4)))
    assert all(result.out.startswith(TAX) for result in results)
    assert [file.name for file in home.glob("rulings.sqlite*")] == [INDEX.file]


def test_a_usual_call_imports_nothing_slow(afo):
    afo("rule", "tax")
    script = (
        "import sys; from afo_cli.cli.run import run; run(['rule', 'comander', 'tax']); print(*sys.modules)"
    )
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert out.startswith(TAX)
    assert not {"yaml", "typer", "tabulate", "dataclasses", "rapidfuzz"} & set(out.split())
