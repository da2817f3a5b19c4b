"""First use, the weekly refresh and `afo update`, against a local server."""

import gzip
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import truststore
from local_server import CARDS, RULING, days_ago
from support import AFO, arena, json_lines, made_up, spawn

from afo_cli.sources import link

ALL_CARDS = [
    name for kind in ("oracle_cards", "default_cards", "rulings") for name in (f"about {kind}", kind)
]
DECK = arena("Big Cheese", ["Zap"])


@pytest.fixture
def validate(afo, tmp_path):
    (tmp_path / "deck.txt").write_text(DECK)
    return lambda: afo("validate", tmp_path / "deck.txt", "--json")


@pytest.fixture
def old_cards(server, afo):
    server.date = days_ago(9)
    assert afo("update").status == 0
    server.date = days_ago(0)
    server.asked.clear()


@pytest.fixture
def impatient(monkeypatch):
    for name in ("REFRESH", "FIRST_NEED", "FULL"):
        monkeypatch.setattr(link, name, link.Patience(connect=1, reply=1.5))
    monkeypatch.setattr(link, "LONGEST_PAUSE", 1)


def an_hour_passes(home):
    for mark in home.glob("*.tried"):
        os.utime(mark, (time.time() - 3700,) * 2)


def test_update_gets_everything(server):
    report = spawn("update", "--json").json
    assert report["updated"] == ["cards", "rulings", "rules", "combos"]
    assert (report["cards"], report["rulings"], report["cards_date"]) == (3, 1, server.date)
    assert (report["source"], report["rules_edition"], report["combos"]) == ("scryfall", "May 4, 2026", 1)
    assert spawn("card", "big cheese", "--json").json["name"] == "Boss"


def test_first_use_gets_all_that_a_verdict_needs_and_only_once(server, afo):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: spawn("validate", "-", stdin=DECK).status, range(3))) == [0] * 3
    assert "It zaps." in afo("card", "zap").out
    assert server.asked == ALL_CARDS


def test_offline_means_no_request(server, afo, validate, monkeypatch):
    monkeypatch.setenv("AFO_OFFLINE", "1")
    assert validate().json["cards_source"] == "starter"
    assert afo("update").status == 2
    assert server.asked == []


def test_the_weekly_refresh_brings_bans_names_and_rulings(old_cards, server, afo, validate):
    zap = made_up("Zap", identity="R", legal="banned")
    server.files = {
        "oracle_cards": [*CARDS[:2], zap],
        "default_cards": [zap | {"flavor_name": "Kapow"}],
        "rulings": [RULING | {"comment": "It zaps no more."}],
    }
    report = validate().json
    assert (report["cards_date"], report["problems"][0]["code"]) == (days_ago(0), "banned")
    assert "It zaps no more." in afo("card", "kapow").out


@pytest.mark.parametrize("call", [["banned"], ["banned", "Zap"]])
def test_banned_refreshes_too(call, old_cards, server, afo):
    afo(*call)
    assert server.asked == ALL_CARDS


def test_a_look_up_never_waits_for_a_refresh(old_cards, server, afo):
    for call in (["card", "Zap"], ["identity", "Zap"], ["card", "Zap", "--commander", "Boss"]):
        assert afo(*call).status == 0
    afo("rule", "does Zap pay commander tax")
    assert server.asked == []


def test_a_younger_index_and_one_from_a_file_are_left_alone(server, afo, validate, tmp_path):
    server.date = days_ago(5)
    afo("update")
    server.asked.clear()
    assert validate().json["cards_date"] == days_ago(5)
    (tmp_path / "cards").write_bytes(json_lines(CARDS))
    afo("update", "--from", tmp_path / "cards")
    assert validate().json["cards_date"] == "2020-01-01"
    assert server.asked == []


def test_nothing_newer_is_one_question_an_hour(old_cards, server, validate):
    server.date = days_ago(9)
    assert [validate().err for _ in range(2)] == ["", ""]
    assert server.asked == ["about oracle_cards"]


def test_a_card_released_since_the_data_is_unknown(server, afo, validate):
    server.date = days_ago(5)
    server.files["oracle_cards"] = [*CARDS[:2], made_up("Zap", legal="not_legal", released_at=days_ago(2))]
    assert [problem["code"] for problem in validate().json["problems"]] == ["unknown-card"]
    assert afo("card", "Zap").status == 3


def test_slow_is_not_dead(server, validate, monkeypatch):
    """A reply later than a connection may take, then a pause longer than a first reply may take."""
    monkeypatch.setattr(link, "FIRST_NEED", link.Patience(connect=0.5, reply=1.5))
    server.faults = {"about oracle_cards": ("late", 0.7), "oracle_cards": ("pause", 1.7)}
    result = validate()
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("fault", ["no names", "mute", "stall"])
def test_a_dead_link_is_given_up_for_an_hour(
    fault, old_cards, impatient, server, validate, home, monkeypatch
):
    server.faults = {"about oracle_cards" if fault == "mute" else "oracle_cards": fault}
    with monkeypatch.context() as patch:
        if fault == "no names":
            patch.setattr(socket, "getaddrinfo", lambda *args: server.done.wait() and [])
        result = validate()
    assert (result.status, result.json["cards_date"]) == (0, days_ago(9))
    assert days_ago(9) in result.err
    server.faults, server.asked = {}, []
    assert (validate().err, server.asked) == ("", [])
    an_hour_passes(home)
    assert validate().json["cards_date"] == days_ago(0)


def test_first_use_without_a_network_runs_on_the_starter_cards(server, afo):
    server.close()
    result = afo("identity", "Opt")
    assert (result.status, result.out) == (0, "U\n")
    assert "cannot reach Scryfall" in result.err


def test_without_the_rulings_the_new_cards_and_the_old_rulings_are_kept(old_cards, server, afo):
    server.faults = {"rulings": "cut"}
    result = afo("update", "--json")
    assert (result.status, result.json["cards_date"], result.json["rulings"]) == (2, days_ago(0), 1)
    assert [failure["kind"] for failure in result.json["failed"]] == ["rulings"]


def test_alternate_names_that_failed_are_fetched_an_hour_later(server, validate, home):
    server.faults = {"about default_cards": 429}
    result = validate()
    assert (result.json["verdict"], result.json["cards_source"]) == ("unverified", "scryfall")
    assert "alternate names" in result.err
    server.faults = {}
    validate()
    assert server.asked == ALL_CARDS[:3]
    an_hour_passes(home)
    assert validate().status == 0
    server.asked.clear()
    an_hour_passes(home)
    assert (validate().status, server.asked) == (0, [])


@pytest.mark.parametrize(
    ("thing", "fault", "cause"),
    [
        ("about oracle_cards", 429, "pause"),
        ("about oracle_cards", 503, "503"),
        ("about oracle_cards", 200, "makes no sense"),
        ("oracle_cards", 404, "404"),
        ("oracle_cards", "cut", "cut short"),
        ("oracle_cards", "hang up", "broke off"),
        ("oracle_cards", b"", "empty"),
        ("oracle_cards", gzip.compress(b'{"a": 1}\n', mtime=0), "not a Scryfall bulk file"),
        ("oracle_cards", b"<html>", "not a Scryfall bulk file"),
    ],
)
def test_failed_cards_leave_the_old_index_and_cost_no_other_kind(
    thing, fault, cause, old_cards, server, afo, home
):
    before = (home / "cards.sqlite").read_bytes()
    server.faults = {thing: fault}
    result = afo("update", "--json")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert cause in result.err
    assert (result.json["updated"], result.json["combos_date"]) == (["rules", "combos"], days_ago(0))
    assert not set(ALL_CARDS[2:]) & set(server.asked)
    assert (home / "cards.sqlite").read_bytes() == before


def test_failed_rules_and_combos_are_only_notes(server, afo):
    server.faults = {"rules page": 500, "mirror": 500, "combos": 429}
    result = afo("update")
    assert (result.status, result.out) == (0, f"Indexed 3 cards and 1 rulings, as of {server.date}.\n")
    assert result.err.count("\n") == 2


def test_if_all_fails_nothing_is_printed(server, afo):
    server.close()
    result = afo("update", "--json")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_requests_use_the_systems_certificates_and_leave_python_as_it_was():
    import ssl

    before = ssl.SSLContext, socket.create_connection, socket.getdefaulttimeout()
    context = link.Downloader(None).ask("nobody", ssl.create_default_context)
    assert isinstance(context, truststore.SSLContext)
    assert (ssl.SSLContext, socket.create_connection, socket.getdefaulttimeout()) == before


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_the_old_index(old_cards, server, home):
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    server.faults = {"oracle_cards": "stall"}
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*AFO, "update"], stderr=subprocess.PIPE, preexec_fn=restore) as process:
        while len(server.asked) < 2 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert {path.name: path.read_bytes() for path in home.iterdir()} == before
