"""Every test gets a home of its own and no network."""

import os
from pathlib import Path

import pytest
from hypothesis import settings
from local_server import serving
from support import Result, spawn

from afo_cli.cli.run import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("AFO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("AFO_OFFLINE", "1")
    monkeypatch.setenv("AFO_DEBUG", "1")
    for name in ("AFO_GAME", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def afo(capsys):
    """Runs a command in this process. `support.spawn` runs one in a real process."""

    def call(*args):
        status = run([str(arg) for arg in args])
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture
def server(home, monkeypatch):
    """Stands in for every outside host, for this process and those that it starts."""
    with serving(monkeypatch) as local:
        yield local


@pytest.fixture(scope="session")
def test_data():
    """The folder of real cards and decks, which the project may not carry."""
    if not os.environ.get("AFO_TEST_DATA"):
        pytest.skip("AFO_TEST_DATA is not set")
    return Path(os.environ["AFO_TEST_DATA"]).resolve()


@pytest.fixture(scope="session")
def starter_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    assert spawn("identity", "Opt", env={"AFO_HOME": str(folder), "AFO_OFFLINE": "1"}).out == "U\n"
    return folder


@pytest.fixture(scope="session")
def real_home(tmp_path_factory, test_data):
    folder = tmp_path_factory.mktemp("real")
    files = [f"--from={test_data / 'cards' / name}" for name in ("cards.jsonl.gz", "rulings.jsonl.gz")]
    assert spawn("update", *files, env={"AFO_HOME": str(folder), "AFO_OFFLINE": "1"}).status == 0
    return folder


@pytest.fixture
def starter_cards(home, starter_home, monkeypatch):
    """The starter cards, indexed once for all tests."""
    monkeypatch.setenv("AFO_HOME", str(starter_home))


@pytest.fixture
def real_cards(home, real_home, monkeypatch):
    monkeypatch.setenv("AFO_HOME", str(real_home))


@pytest.fixture
def check(afo, tmp_path):
    """The JSON report on a deck file with this content, with the set of its `codes` added."""

    def call(content, *options, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = afo("validate", path, "--json", *options)
        report = result.json
        assert (
            result.status == {"legal": 0, "illegal": 1, "unreadable": 2, "unverified": 3}[report["verdict"]]
        )
        assert "afo has a fault" not in result.err
        return report | {"codes": {problem["code"] for problem in report["problems"]}}

    return call
