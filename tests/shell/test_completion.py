"""TAB, pressed in the real shells."""

import json
import os
import shlex
import shutil
import sys

import pytest
from support import AFO

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

ATRAXA = "Atraxa, Praetors' Voice"
SHELLS = {
    "bash": (["--norc", "--noprofile", "-i"], 'eval "$(afo completion bash)"'),
    "zsh": (["-f", "-i"], 'autoload -U compinit; compinit -u -D; eval "$(afo completion zsh)"'),
    "fish": (["--no-config", "-i"], "afo completion fish | source"),
}
TABS = {
    "vali\t": ["validate"],
    "validate --brac\t": ["validate", "--bracket"],
    "validate --bracket upg\t": ["validate", "--bracket", "upgraded"],
    "export my-d\t": ["export", "my-deck.txt"],
    "validate --rules cl\t": ["validate", "--rules", "classic"],
    "validate --rules=cl\t": ["validate", "--rules=classic"],
    "validate my-d\t": ["validate", "my-deck.txt"],
    "update --from my-d\t": ["update", "--from", "my-deck.txt"],
    "card atraxa, p\t": ["card", "atraxa,", "Praetors' Voice"],
    "card atraxa,\\ p\t": ["card", ATRAXA],
    'card "atraxa, p\t': ["card", ATRAXA],
    "card 'atraxa, p\t": ["card", ATRAXA],
    "card nazgû\t": ["card", "Nazgûl"],
    "card greaves\t": ["card", "Lightning Greaves"],
    "search is:gam\t": ["search", "is:gamechanger"],
    "search -t:planesw\t": ["search", "-t:planeswalker"],
    "identity Opt COUNTERSP\t": ["identity", "Opt", "Counterspell"],
    "validate --commander bos\t": ["validate", "--commander", "Bosh, Iron Golem"],
    "validate --companion lur\t": ["validate", "--companion", "Lurrus of the Dream-Den"],
    "new ana=bos\t": ["new", "ana=Bosh, Iron Golem"],
    "new ana=my-d\t": ["new", "ana=my-deck.txt"],
    "relic dim\t": ["relic", "dimir"],
    "event AN\tdraw\t": ["event", "ana", "draws"],
    "event ana deals 3 to b\t": ["event", "ana", "deals", "3", "to", "bob"],
    'event "next; ana deals 3 to b\t': ["event", "next; ana deals 3 to bob"],
}


@pytest.mark.parametrize("name", SHELLS)
def test_tab(name, afo, tmp_path):
    if not shutil.which(name):
        assert not os.environ.get("CI"), f"CI must install {name}"
        pytest.skip(f"{name} is not installed")
    afo("new", "ana", "bob")
    afo("card", "Opt")
    (tmp_path / "my-deck.txt").touch()
    # This afo completes as the real one does, and otherwise shows the words that it was given.
    stand_in = tmp_path / "bin" / "afo"
    stand_in.parent.mkdir()
    show = shlex.join([sys.executable, "-c", "import json, sys; print('GOT' + json.dumps(sys.argv[1:]))"])
    stand_in.write_text(
        f'#!/bin/sh\ncase $1 in complet*) exec {shlex.join(AFO)} "$@";; esac\nexec {show} "$@"\n'
    )
    stand_in.chmod(0o755)
    env = os.environ | {
        "PATH": f"{stand_in.parent}:{os.environ['PATH']}",
        "HOME": str(tmp_path),
        "TERM": "xterm",
        "LC_ALL": "C.UTF-8",
    }
    arguments, setup = SHELLS[name]
    shell = pexpect.spawn(
        name, arguments, cwd=tmp_path, env=env, encoding="utf-8", timeout=20, dimensions=(24, 200)
    )
    got = {}
    try:
        shell.sendline(f"{setup}; afo ready")
        shell.expect("GOT.*\n")
        for keys in TABS:
            shell.sendline(f"afo {keys}")
            shell.expect(r"GOT(\[.*\])\r")
            got[keys] = json.loads(shell.match[1])
    finally:
        shell.close(force=True)
    assert got == TABS


def test_no_face_down_relic_is_offered(afo):
    afo("new", "ana", "bob", "--seed", "7")
    assert sorted(afo("complete", "afo event ana completes ").out.split()[1:]) == sorted("RWBUGC")


def test_an_unknown_shell(afo):
    assert afo("completion", "csh").status == 2
