"""Files are written whole or not at all, and a lock works whatever its file holds."""

import os

import pytest

from afo_cli.cache import Cache
from afo_cli.errors import BadInput
from afo_cli.game.saved_games import Bookmark, set_bookmark
from afo_cli.home import Home
from afo_cli.user_files import write_own
from afo_cli.web.address import Address, AddressFile

CACHE = Cache("things.txt", "things")


def build(home, text):
    with CACHE.building(home) as path, open(path, "w") as file:
        file.write(text)


WRITERS = {
    "cache": build,
    "bookmark": lambda home, text: set_bookmark(home, Bookmark(text)),
    "address": lambda home, text: AddressFile(home).write(Address(text)),
    "own file": lambda home, text: write_own(home.path("sheet.html"), f"<!>{text}", "<!>"),
}


def contents(folder):
    return {path: path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(write, step, home, monkeypatch):
    def fail(*args):
        raise OSError("the disk is full")

    home.mkdir()
    write(Home(home), "old")
    before = contents(home)
    with monkeypatch.context() as patch, pytest.raises((OSError, BadInput)):
        patch.setattr(os, step, fail)
        write(Home(home), "new")
    assert contents(home) == before
    write(Home(home), "new")
    assert contents(home) == {path: text.replace("old", "new") for path, text in before.items()}


def test_what_a_killed_build_left_is_cleared(home):
    home.mkdir()
    (home / "things.txt.new").write_text("half")
    with CACHE.building(Home(home)) as path, open(path, "x") as file:
        file.write("whole")
    assert contents(home) == {home / "things.txt": "whole"}


@pytest.mark.parametrize("junk", [b"1234\n", b"\xff" * 5000, b"SQLite format 3\0" + b"\1" * 200])
def test_a_lock_file_with_bytes_in_it_still_locks(junk, afo, home):
    home.mkdir()
    for name in ("things.lock", "starter-cards.lock"):
        (home / name).write_bytes(junk)
    with CACHE.lock(Home(home)) as first, CACHE.lock(Home(home), wait=False) as second:
        assert (first, second) == (True, False)
    assert afo("identity", "Opt").out == "U\n"
