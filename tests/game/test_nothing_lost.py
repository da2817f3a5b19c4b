"""The game file under real processes: many at once, killed, out of space, or given a damaged file."""

import os
import random
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from support import AFO, spawn

from afo_cli import sqlite
from afo_cli.errors import BadInput
from afo_cli.game.file import open_file

HERE = Path(__file__).parent
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
BATCH = "; ".join(["gains 1"] * 300)
WRITES = [["event", BATCH], ["amend", "1", BATCH], ["undo", "100"]]


def test_forty_calls_at_once_all_land(game):
    calls = [
        subprocess.Popen([*AFO, "event", f"ana gains {n}; bob gains {n}"], **QUIET) for n in range(1, 41)
    ]
    assert [call.wait(120) for call in calls] == [0] * 40
    game.expect(entries=80, ana={"life": 860}, bob={"life": 860})
    assert [entry[4:] for entry in game.entries[::2]] == [entry[4:] for entry in game.entries[1::2]]


def test_games_started_at_once_each_get_a_file(afo):
    calls = [subprocess.Popen([*AFO, "new", f"ana{n}", "bob"], **QUIET) for n in range(8)]
    assert [call.wait(120) for call in calls] == [0] * 8
    assert len({game["players"][0]["name"] for game in afo("games", "--json").json}) == 8


@pytest.mark.parametrize("call", WRITES, ids=lambda call: call[0])
def test_a_killed_call_is_all_there_or_all_absent(game, tmp_path, call):
    game(BATCH)
    path, rng = Path(game.status["file"]), random.Random(1)
    journal, saved, before = Path(f"{path}-journal"), path.read_bytes(), game.entries
    started = time.perf_counter()
    assert spawn(*call).status == 0
    duration, after = time.perf_counter() - started, game.entries
    for attempt in range(16):
        journal.unlink(missing_ok=True)
        path.write_bytes(saved)
        process = subprocess.Popen([*AFO, *call], **QUIET)
        # Every other kill waits for the writing to begin, since start-up is most of a call.
        while attempt % 2 and not journal.exists() and process.poll() is None:
            pass
        time.sleep(rng.random() ** 3 * duration if attempt % 2 else rng.random() * duration)
        process.kill()
        acknowledged = process.wait() == 0
        assert game.entries in ([after] if acknowledged else [before, after])
        game("draws")


@pytest.mark.parametrize("call", [*WRITES, ["new", "eve", "fay"]], ids=lambda call: call[0])
@pytest.mark.parametrize("room", [0, 0.02, 0.5, 1.0])
def test_a_full_disk_changes_nothing(game, call, room):
    resource = pytest.importorskip("resource")
    game(BATCH)
    before, path = game.status, game.status["file"]
    limit = int(os.path.getsize(path) * room)
    result = spawn(*call, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    if result.status == 0:
        assert call[0] in ("undo", "new") and room > 0 and game.status != before  # these need little room
    else:
        assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
        assert "disk full" in result.err
        assert game.status == before
        assert [name for name in os.listdir(os.path.dirname(path)) if "game-2" in name] == []
    game("draws")


DAMAGE = {
    "empty": lambda data: b"",
    "text": lambda data: b"1 Sol Ring\n",
    "cut": lambda data: data[: len(data) // 2],
    "no header": lambda data: bytes(100) + data[100:],
    "a page of noise": lambda data: data[:-8192] + random.Random(1).randbytes(4096) + data[-4096:],
    "one digit": lambda data: data.replace(b'"life":47', b'"life":48'),
    "not UTF-8": lambda data: data.replace(b'"piles"', b'"\xffiles"'),
    "schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_reported_and_left_as_it_is(game, damage):
    game("; ".join(["gains 1"] * 7))
    path = Path(game.status["file"])
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    for call in (["status"], ["event", "draws"], ["undo"], ["amend", "1", "draws"]):
        assert spawn(*call) == (2, "", f"afo: {path}: damaged, or not a game file; it is left as it is\n")
    assert path.read_bytes() == damaged


def test_a_newer_format_is_refused(game):
    path = Path(game.status["file"])
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    saved, result = path.read_bytes(), spawn("event", "draws")
    assert result.status == 2 and "newer format" in result.err
    assert path.read_bytes() == saved


def test_new_never_overwrites(game, tmp_path):
    (tmp_path / "notes").write_text("")
    for path in (Path(game.status["file"]), tmp_path / "notes"):
        saved, beside = path.read_bytes(), os.listdir(path.parent)
        result = spawn("new", "eve", "fay", "--game", path)
        assert result.status == 2 and "already exists" in result.err
        assert (path.read_bytes(), os.listdir(path.parent)) == (saved, beside)


def test_a_file_that_goes_as_it_is_opened_is_not_made_anew(afo, tmp_path, monkeypatch):
    path, connect = str(tmp_path / "game.afo"), sqlite.connect
    afo("new", "ana", "bob", "cam", "--game", path)

    def move_and_connect(*arguments, **options):
        os.rename(path, f"{path}.aside")
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite, "connect", move_and_connect)
    with pytest.raises(BadInput, match="no such game file"), open_file(path):
        pass
    assert not os.path.exists(path)


def test_a_game_may_have_any_signs_in_its_name(afo, tmp_path):
    path = tmp_path / "50% a%20b#1 é.afo"
    afo("new", "ana", "bob", "cam", "--game", str(path))
    assert "43" in afo("event", "bob gains 3", "--game", str(path)).out
    assert path.stat().st_size
