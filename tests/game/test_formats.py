"""Stored games. Never write the format-N files again: they stand for the games that people have on disk."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import spawn

from afo_cli import Home, Stale, Terms, events, open_game
from afo_cli.game import compact_json, stored
from afo_cli.game.file import open_file
from afo_cli.game.relics import Condition, Relic
from afo_cli.game.state import Choice, Count, Departure, Held, Spoils
from afo_cli.record import Record

HERE = Path(__file__).parent


def holds(now, then):
    """Whether all that was there then still is. A later release may add keys."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def entry_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT * FROM entries ORDER BY id").fetchall()


@pytest.fixture
def kept(tmp_path, monkeypatch):
    def copy(name):
        path = Path(shutil.copy(HERE / f"{name}.afo", tmp_path))
        monkeypatch.setenv("AFO_GAME", str(path))
        return path, json.loads((HERE / f"{name}.json").read_text())

    return copy


def test_a_game_saved_in_format_1_opens_and_plays_on(afo, kept):
    path, status = kept("format-1")
    assert holds(afo("status", "--json", "--reveal").json, status)
    for call in ("log", "goals", "status", "clock"):
        assert afo(call).status == 0, call
    assert path.read_bytes() == (HERE / "format-1.afo").read_bytes()
    for call in ("redo", "undo", "undo", "amend 1 ana draws 5", "event deny B; turn"):
        assert afo(*call.split()).status == 0, call
    assert afo("status", "--json").json["players"][0]["counters"] == {"B": 1}
    assert version(path) == 3
    outcomes = [event for step in afo("log", "--json").json["entries"] for event in step["outcome"]]
    assert all("event" in event for event in outcomes)


def test_format_1_keeps_its_outcomes_and_its_timing(afo, kept):
    _, saved = kept("format-1-attacks")
    assert afo("log", "--json").json == saved["log"]
    for _ in range(2):
        assert afo("amend", 1, saved["log"]["entries"][0]["entry"]).status == 0
        assert holds(afo("status", "--json", "--reveal").json, saved["status"])


def test_a_migration_that_is_killed_loses_nothing(afo, kept, tmp_path):
    path, status = kept("format-1")
    (tmp_path / "sitecustomize.py").write_text(
        "import os, afo_cli.game.file as file\n"
        "move = file.GameFile.move_head\n"
        "def killed(self, head):\n"
        "    move(self, head)\n"
        "    self._connection.execute('PRAGMA cache_size = 1')\n"
        "    os._exit(9)\n"
        "file.GameFile.move_head = killed\n"
    )
    assert spawn("event", "-", stdin="gains 1\n" * 3000, env={"PYTHONPATH": str(tmp_path)}).status == 9
    assert holds(afo("status", "--json", "--reveal").json, status)
    assert version(path) == 1
    assert afo("redo").status == 0


def test_a_game_saved_in_format_2_opens_and_plays_on(afo, kept):
    path, saved = kept("format-2")
    rows = entry_rows(path)
    assert holds(afo("status", "--json", "--reveal").json, saved["status"])
    assert holds(afo("log", "--json").json, saved["log"])
    for call in ("log", "goals", "status", "clock", "redo", "undo", "undo", "event ana gains 1"):
        assert afo(*call.split()).status == 0, call
    assert afo("amend", 1, saved["log"]["entries"][0]["entry"]).status == 0
    assert (version(path), entry_rows(path)[: len(rows)]) == (3, rows)


def test_a_game_saved_in_format_3_opens_and_plays_on(afo, kept):
    path, saved = kept("format-3")
    table = open_game(Home.from_environment(), path)
    assert holds(afo("status", "--json", "--reveal").json, saved["status"])
    assert holds(afo("log", "--json").json, saved["log"])
    assert table.look().game.permanents == {"Blood Artist": ("ana", "bob")}
    for call in ("log", "goals", "status", "clock", "redo", "amend 1 ana gains 2", "event ana gains 1"):
        assert afo(*call.split()).status == 0, call
    assert table.look().game.permanents == {"Blood Artist": ("ana", "bob"), "Sol Ring": ("bob",)}
    turns = [table.enter("turn").position.game for _ in range(2)]
    assert [(game.active, game.is_extra_turn) for game in turns] == [("bob", True), ("cam", False)]


@pytest.mark.parametrize("name", ["format-1-attacks", "format-2", "format-3"])
def test_a_forgotten_deed_can_be_added_to_a_stored_game(afo, kept, name):
    _, saved = kept(name)
    player = saved["status"]["players"][0]
    status = afo("event", "--turn", 1, f"{player['name']} energy +1", "--json").json["status"]
    assert status["players"][0]["energy"] == player.get("energy", 0) + 1
    assert [each["life"] for each in status["players"]] == [
        each["life"] for each in saved["status"]["players"]
    ]
    assert afo("undo").status == 0
    assert holds(afo("log", "--json").json, saved["log"])


def test_an_older_game_keeps_its_relics_and_is_offered_the_crowns_extra_turn(afo, kept):
    path, _ = kept("format-1")
    relics = open_game(Home.from_environment(), path).look().game.setup.relics
    assert "three lands" in relics["UG"].goal and "five cards" in relics["WUBRG"].spell
    assert relics["WUBRG"].spell_entries == "P gains 10; P extra turn"


def test_records_keep_the_names_under_which_they_are_stored():
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Record)}
    kinds -= {Record, events.Event}
    names = sorted(f"{stored.name_of(kind.__name__)}: {' '.join(kind._fields)}" for kind in kinds)
    assert names == (HERE / "stored-names.txt").read_text().splitlines()
    for kind in kinds:
        record = kind(*range(len(kind._fields)))
        assert stored.read_records(stored.write_record(record)) == record


def test_a_state_is_written_as_it_was_stored(kept):
    path, _ = kept("format-3")
    with open_file(str(path)) as file:
        for row in file.backwards():
            assert json.dumps(stored.write_game(file.game_after(row)), separators=(",", ":")) in row.state


def test_the_parts_of_a_state_keep_their_stored_names():
    parts = [Held, Count, Choice, Spoils, Departure, Condition, Relic]
    assert [" ".join(part._fields) for part in parts] == [
        "age relic kept",
        "value turn",
        "player relics via pile holder age",
        "relics counters",
        "turn cause killer",
        "measure test amount",
        "id name origin goal when spell emblem spell_entries emblem_entries triggers counter",
    ]


def test_stored_texts_are_the_json_that_python_writes():
    value = {'Zoë "森"\n': [10**30, -1, None, True, {}], "record": events.GoWaits("ana")}
    text = compact_json.write(value, stored.write_record)
    assert text == json.dumps(value, separators=(",", ":"), default=stored.write_record)
    assert compact_json.read(text) == json.loads(text)


def test_outcomes_are_data(game):
    outcome = game.afo("event", "deals 15 to each; next", "--json").json["entries"]
    lives = [
        (e["player"], e["before"], e["after"]) for e in outcome[0]["outcome"] if e["event"] == "life-changed"
    ]
    assert lives == [("bob", 40, 25), ("cam", 40, 25), ("dee", 40, 25)]
    assert [(e["player"], e["relic"]) for e in outcome[1]["outcome"] if e["kind"] == "award"] == [
        ("ana", "R")
    ]
    assert game.afo("log", "--json").json["entries"] == outcome


def test_a_call_is_obeyed_once_and_not_when_stale(game):
    table = open_game(Home.from_environment())
    mark = table.look().mark
    assert [len(table.enter("gains 1", speaker="bob", terms=Terms("a")).added) for _ in range(2)] == [1, 0]
    with pytest.raises(Stale):
        table.undo(terms=Terms(mark=mark))
    table.enter("go", terms=Terms(turn=1))
    with pytest.raises(Stale):
        table.enter("go", terms=Terms(turn=1))
    assert game.entries == ["bob gains 1", "go"]
