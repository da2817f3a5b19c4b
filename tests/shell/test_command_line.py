"""How every command behaves in a shell."""

import os
import shutil
import subprocess
import sys

import pytest
from support import AFO, ROOT, arena, spawn

from afo_cli import __version__
from afo_cli.cli import run
from afo_cli.cli.command import load, names

RIKU, BROKEN = (str(ROOT / "examples" / name) for name in ("riku.txt", "broken.txt"))
LEAGUE = str(ROOT / "examples" / "league.yaml")
CALLS = [
    ["validate", RIKU],
    ["validate", BROKEN, "--bracket", "2", "--rules", "classic", "--companion", "Opt"],
    ["validate", RIKU, BROKEN, "missing.txt"],
    ["validate", "--quiet", BROKEN, "--commander", "Opt", "--commander", "Shock"],
    ["validate", "--house", LEAGUE, "--details"],
    ["export", BROKEN],
    ["card", "Sol", "Ring"],
    ["card", "-1"],
    ["rule", "-1/-1", "counters"],
    ["validate", "-q", BROKEN, "--rules=classic"],
    ["setup", "--relics", "nonsense"],
    ["setup", "--seed", "--reveal"],
    ["setup", "--seed="],
    ["status", "--game", "missing.afo"],
    ["amend", "4", "--delete"],
    ["log", "1-2"],
    ["card", "Opt", "--commander", "Bosh, Iron Golem"],
    ["identity", "Opt", "Duress", "--why"],
    ["banned"],
    ["banned", "Mana Crypt"],
    ["update", "--from", "missing.jsonl"],
    ["setup", "--seed", "7", "--reveal"],
    ["new", "ana", "ANA"],
    ["event", "bob", "life", "-2"],
    ["event", "ana kills 5; next"],
    ["event", "nonsense"],
    ["status"],
    ["goals"],
    ["archenemy"],
    ["log", "--entries"],
    ["undo", "2"],
    ["redo"],
    ["amend", "1", "ana", "life", "-3"],
    ["games"],
    ["stats", "--by", "relic"],
    ["rematch", "--first", "zed"],
    ["relic", "dimir"],
    ["relic"],
    ["rule", "how", "does", "commander", "tax", "work"],
]


@pytest.fixture
def table(afo, home, starter_home):
    shutil.copytree(starter_home, home)
    afo("new", "ana", "bob", "cam", "dee", "--seed", "7")
    afo("event", "ana draws 4; next; ana keeps blue; bob gains 2")


@pytest.mark.parametrize("json", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize("call", CALLS, ids=lambda call: " ".join(map(os.path.basename, call)))
def test_the_quick_path_and_typer_agree(call, json, table, afo, home, tmp_path, monkeypatch):
    command = load(call[0])
    assert command.fit(command.split(call[1:] + json)) is not None
    shutil.copytree(home, tmp_path / "before")
    direct = afo(*call, *json)
    shutil.rmtree(home)
    shutil.copytree(tmp_path / "before", home)
    monkeypatch.setattr(run, "run_quickly", lambda args, page: None)
    assert afo(*call, *json) == direct
    if not json and call[0] not in ("validate", "games"):  # those print paths
        assert max(map(len, direct.out.splitlines()), default=0) <= 80


@pytest.mark.parametrize(
    "call",
    [
        [],
        ["card"],
        ["status", "x"],
        ["validate", "-", "--nope"],
        ["valdate"],
        ["undo", "1", "2"],
    ],
    ids=str,
)
def test_a_wrong_call_gets_typers_usage(call, afo):
    result = afo(*call)
    assert (result.status, result.out, "Usage: afo" in result.err) == (2, "", True)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: " ".join(map(os.path.basename, call)))
def test_text_and_json_have_one_exit_status(call, table, afo, home, tmp_path):
    shutil.copytree(home, tmp_path / "before")
    as_text = afo(*call)
    shutil.rmtree(home)
    shutil.copytree(tmp_path / "before", home)
    assert afo(*call, "--json").status == as_text.status


def test_an_option_without_its_value(afo):
    result = afo("event", "ana", "draws", "--game")
    assert (result.status, "requires an argument" in result.err) == (2, True)


@pytest.mark.parametrize("name", names())
def test_help_and_completion_show_every_declared_option(name, afo):
    declared = {flag for flag in load(name).options if flag.startswith("--")} | {"--help"}
    assert declared <= set(afo(name, "--help").out.replace(",", " ").split())
    assert set(afo("complete", f"afo {name} --").out.split()[1:]) == declared


@pytest.mark.parametrize("name", [name for name in names() if load(name).topic])
def test_help_has_an_example_and_the_manual_has_the_command(name, afo):
    result = afo(name, "--help")
    assert result.status == 0
    assert f"afo {name}" in result.out.partition("Example: ")[2]
    assert max(map(len, result.out.splitlines())) <= 80
    assert any(f"afo {name}" in page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))


def test_version(afo):
    assert afo("--version").out == f"afo {__version__}\n"


SLOW = {
    "typer",
    "pydantic",
    "yaml",
    "rich",
    "tabulate",
    "scrython",
    "rapidfuzz",
    "msgspec",
    "isal",
    "prompt_toolkit",
    "dataclasses",
    "inspect",
    "pathlib",
    "shutil",
    "urllib",
    "charset_normalizer",
}


@pytest.mark.parametrize(
    "call",
    [
        ["validate", RIKU],
        ["card", "Opt"],
        ["identity", "Opt"],
        ["banned", "Opt"],
        ["event", "ana gains 1"],
        ["archenemy"],
        ["log"],
        ["undo"],
        ["rule", "tax"],
    ],
    ids=lambda call: call[0],
)
@pytest.mark.parametrize("json", [[], ["--json"]], ids=["text", "json"])
def test_plain_calls_import_nothing_slow(call, json, table):
    def imported(*args):
        lines = subprocess.run(
            [sys.executable, "-X", "importtime", *args], capture_output=True, text=True
        ).stderr
        return {line.rpartition("|")[2].strip() for line in lines.splitlines()}

    spawn(*call)
    needed = "import runpy, charset_normalizer" if call[0] == "validate" else "import runpy"
    modules = imported("-m", "afo_cli", *call, *json) - imported("-c", needed)
    assert "afo_cli.cli.run" in modules
    assert modules & SLOW == set()


@pytest.mark.parametrize(
    "call",
    [["banned"], ["relic"], ["validate", "--json", *[RIKU] * 99], ["--help"]],
    ids=lambda call: call[0],
)
def test_a_closed_pipe_ends_quietly(call, starter_cards):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*AFO, *call], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode(encoding, starter_cards):
    result = spawn(
        "validate",
        "-",
        stdin=arena("Krenko, Mob Boss", ["Nazgûl", "稲妻"]),
        env={"PYTHONIOENCODING": encoding},
    )
    assert (result.status, result.err) == (1, "")
    assert "'??'" in result.out
    assert encoding != "ascii" or "Nazgul is black" in result.out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_only_on_a_terminal_and_not_with_no_color(starter_cards):
    import pexpect

    def on_a_terminal(**env):
        return pexpect.run(" ".join([*AFO, "validate", RIKU]), env=os.environ | {"TERM": "xterm"} | env)

    assert b"\x1b[32mLEGAL" in on_a_terminal()
    assert on_a_terminal(NO_COLOR="1").startswith(b"LEGAL ")
    assert "\x1b" not in spawn("validate", RIKU).out


def test_state_lives_under_xdg_data_home(tmp_path, monkeypatch):
    monkeypatch.delenv("AFO_HOME")
    assert spawn("new", "ana", "bob", env={"XDG_DATA_HOME": str(tmp_path)}).status == 0
    assert (tmp_path / "afo").is_dir()
