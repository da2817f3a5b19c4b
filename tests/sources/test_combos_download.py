"""Getting Commander Spellbook's combos."""

import marshal
import sqlite3
from contextlib import closing

import pytest
from local_server import days_ago, variant, variants_file
from support import arena

from afo_cli.sources import link

DECK = arena("Boss", ["Zap"])


def test_they_come_with_the_first_bracket_that_needs_them(server, check):
    assert check(DECK)["combos_checked"] is False
    assert check(DECK, "--bracket", "4")["verdict"] == "legal"
    assert "combos" not in server.asked
    assert [check(DECK, "--bracket", "3")["codes"] for _ in range(2)] == [{"bracket"}] * 2
    assert server.asked.count("combos") == 1
    assert check(DECK)["lowest_bracket"] == 4


def test_they_are_refreshed_weekly(server, check):
    server.date = days_ago(8)
    check(DECK, "--bracket", "2")
    server.date, server.variants = days_ago(0), [variant("Boss", "Nobody")]
    report = check(DECK, "--bracket", "2")
    assert (report["verdict"], report["combos_date"]) == ("legal", days_ago(0))


def test_a_source_that_stands_still_is_not_downloaded_on_every_call(server, check):
    server.date = days_ago(30)
    for _ in range(4):
        check(DECK, "--bracket", "2")
    assert server.asked.count("combos") == 2


def test_a_pause_in_the_first_reply_is_waited_out(server, afo, check, monkeypatch):
    afo("card", "Zap")
    monkeypatch.setattr(link, "FIRST_NEED", link.Patience(connect=1, reply=1))
    server.faults = {"combos": ("pause", 1.3)}
    assert check(DECK, "--bracket", "2")["codes"] == {"bracket"}


def test_those_from_a_file_are_left_alone(server, afo, check, tmp_path):
    (tmp_path / "combos").write_bytes(variants_file(server.variants, "2020-01-01"))
    afo("update", "--from", tmp_path / "combos")
    assert check(DECK, "--bracket", "2")["combos_date"] == "2020-01-01"
    assert "combos" not in server.asked


@pytest.mark.parametrize(
    "fault",
    [
        429,
        404,
        "cut",
        "hang up",
        b"<html>",
        variants_file([]),
        variants_file([{"id": 1}]),
        variants_file([1]),
    ],
)
def test_a_failure_leaves_the_deck_unverified_and_is_not_retried(fault, server, check):
    server.faults = {"combos": fault}
    assert [check(DECK, "--bracket", "3")["codes"] for _ in range(2)] == [{"no-combo-data"}] * 2
    assert server.asked.count("combos") == 1


def test_update_mends_a_damaged_index(server, afo, check, home, tmp_path):
    afo("update")
    [index] = home.glob("combos*.sqlite")
    index.write_bytes(b"not a database" * 100)
    (tmp_path / "deck").write_text(DECK)
    assert "afo update" in afo("validate", tmp_path / "deck", "--bracket", "2").err
    afo("update")
    assert check(DECK, "--bracket", "2")["codes"] == {"bracket"}


def write_index_of_0_2_0(home, downloaded=True):
    """Writes what 0.2.0 made of Boss + Zap, tagged C, and of a ruthless Zap + Zap: it finds only that."""
    values = {
        "about": (days_ago(0), downloaded, 2, 2),
        "pairs": {"Zap": "Zap\n"},
        "of\nBoss\nZap": [(("Boss", "Zap"), (), "casual", "game", "Infinite damage", 0, ())],
        "of\nZap\nZap": [(("Zap", "Zap"), (), "ruthless", "game", "Infinite damage", 0, ())],
    }
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "combos-1.sqlite")) as db, db:
        db.execute("CREATE TABLE lookup (key TEXT PRIMARY KEY, value BLOB)")
        db.executemany("INSERT INTO lookup VALUES (?, ?)", [(k, marshal.dumps(v)) for k, v in values.items()])


@pytest.mark.parametrize("downloaded", [True, False])
def test_an_index_of_0_2_0_is_fetched_again_though_its_day_is_the_same(downloaded, server, check, home):
    write_index_of_0_2_0(home, downloaded)
    server.variants = [variant("Boss", "Zap", tag="C")]
    assert [check(DECK, "--bracket", "2")["codes"] for _ in range(2)] == [{"bracket-doubt"}] * 2
    assert server.asked.count("combos") == 1
    assert not (home / "combos-1.sqlite").exists()


@pytest.mark.parametrize("offline", [True, False])
def test_an_index_of_0_2_0_that_stays_clears_no_deck(offline, server, afo, check, home, monkeypatch):
    afo("card", "Zap")
    write_index_of_0_2_0(home)
    server.faults = {"combos": 429}
    if offline:
        monkeypatch.setenv("AFO_OFFLINE", "1")
    report = check(DECK, "--bracket", "2")
    assert (report["verdict"], report["combos_checked"]) == ("unverified", False)
    assert "older afo" in report["problems"][0]["message"]
    assert check(DECK)["bracket_doubt"] == "Some combos are not counted."
    assert "bracket" in check(arena("Boss", ["2 Zap"]), "--bracket", "2")["codes"]


def test_an_index_of_0_2_0_clears_no_deck_of_starter_cards(check, home):
    write_index_of_0_2_0(home)
    assert check(arena("Krenko, Mob Boss"), "--bracket", "2")["codes"] == {"no-combo-data"}


def test_they_come_for_a_house_that_allows_none(server, check, tmp_path):
    (tmp_path / "house.yaml").write_text("two_card_combos: false")
    assert check(DECK, "--house", tmp_path / "house.yaml")["codes"] == {"bracket"}
