"""Every test gets a home of its own and no network."""

import os
from pathlib import Path

import pytest
from hypothesis import settings
from support import Result

from afo_cli.__main__ import run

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


@pytest.fixture(scope="session")
def test_data():
    """The folder of real cards and decks, which the project may not carry."""
    if not os.environ.get("AFO_TEST_DATA"):
        pytest.skip("AFO_TEST_DATA is not set")
    return Path(os.environ["AFO_TEST_DATA"]).resolve()
