"""Downloads, in real processes, from a local server that behaves as Scryfall does."""

import gzip
import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import AFO, arena, json_lines, made_up, spawn

BOSS = made_up("Boss", "Legendary Creature — Ouphe", "R")
CARDS = [BOSS, made_up("Wastes", "Basic Land"), made_up("Zap", identity="R")]
RULING = {
    "object": "ruling",
    "oracle_id": "id of Zap",
    "source": "wotc",
    "published_at": "2020-02-02",
    "comment": "It zaps.",
}


def days_ago(days):
    return str(date.today() - timedelta(days))


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.server.fault == "stall" and self.path.endswith(".gz"):
            self.wfile.write(body[:20])
            self.server.done.wait(30)
        else:
            self.wfile.write(body)

    def do_GET(self):
        server, kind = self.server, self.path.rpartition("/")[2].removesuffix(".jsonl.gz")
        server.asked.append(self.path)
        body = gzip.compress(json_lines(server.files[kind]))
        if not self.headers["User-Agent"].startswith("afo/") or not self.headers["Accept"]:
            self.reply(400, b"")
        elif self.path.endswith(".gz"):
            spoilt = {
                "cut": body[:-30],
                "empty": b"",
                "foreign": gzip.compress(b'{"a": 1}\n'),
                "page": b"<html>",
            }
            self.reply(404 if server.fault == "gone" else 200, spoilt.get(server.fault, body))
        elif server.fault == "429":
            error = {"object": "error", "status": 429, "code": "rate_limited", "details": "Slow down."}
            self.reply(429, json.dumps(error).encode())
        elif server.fault in ("503", "200"):
            self.reply(int(server.fault), b"<html>")
        else:
            about = {
                "object": "bulk_data",
                "updated_at": f"{server.date}T09:01:55.863+00:00",
                "compressed_size": len(body),
            }
            self.reply(
                200,
                json.dumps(
                    about | {"jsonl_download_uri": f"https://data.scryfall.io/{kind}.jsonl.gz"}
                ).encode(),
            )


@pytest.fixture
def scryfall(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.files = {
        "oracle_cards": CARDS,
        "default_cards": [*CARDS, BOSS | {"flavor_name": "Big Cheese"}],
        "rulings": [RULING],
    }
    server.date, server.fault, server.asked, server.done = days_ago(0), None, [], threading.Event()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "local_scryfall"))
    monkeypatch.setenv("LOCAL_SCRYFALL_PORT", str(server.server_port))
    monkeypatch.delenv("AFO_OFFLINE")
    yield server
    server.done.set()
    server.shutdown()
    server.server_close()


def validate(**options):
    return spawn("validate", "-", "--json", stdin=arena("Boss", ["Zap"]), **options)


def test_update_gets_cards_alternate_names_and_rulings(scryfall):
    assert spawn("update").out == f"Indexed 3 cards and 1 rulings, as of {scryfall.date}.\n"
    assert spawn("card", "big cheese", "--json").json["name"] == "Boss"
    assert "It zaps." in spawn("card", "zap").out


def test_first_use_fetches_only_the_cards_and_only_once(scryfall):
    with ThreadPoolExecutor() as pool:
        assert [result.status for result in pool.map(lambda _: validate(), range(4))] == [0] * 4
    assert scryfall.asked == ["/bulk-data/oracle_cards", "/oracle_cards.jsonl.gz"]


def test_offline_means_no_request(scryfall):
    assert validate(env={"AFO_OFFLINE": "1"}).json["cards_source"] == "starter"
    assert spawn("update", env={"AFO_OFFLINE": "1"}).status == 2
    assert scryfall.asked == []


def test_a_week_old_index_is_refreshed_and_keeps_its_extras(scryfall):
    scryfall.date = days_ago(9)
    spawn("update")
    scryfall.date = days_ago(0)
    scryfall.files["oracle_cards"] = [*CARDS[:2], made_up("Zap", identity="R", legal="banned")]
    report = validate().json
    assert (report["cards_date"], report["problems"][0]["code"]) == (days_ago(0), "banned")
    assert spawn("identity", "Big Cheese").out == "R\n"
    assert "It zaps." in spawn("card", "zap").out


def test_a_younger_index_and_one_from_a_file_are_left_alone(scryfall, tmp_path):
    scryfall.date = days_ago(5)
    spawn("update")
    scryfall.asked.clear()
    assert validate().json["cards_date"] == days_ago(5)
    (tmp_path / "cards").write_bytes(json_lines(CARDS))
    spawn("update", "--from", tmp_path / "cards")
    assert validate().json["cards_date"] == "2020-01-01"
    assert scryfall.asked == []


def test_a_card_released_since_the_data_is_unknown(scryfall):
    scryfall.date = days_ago(5)
    scryfall.files["oracle_cards"] = [*CARDS[:2], made_up("Zap", legal="not_legal", released_at=days_ago(2))]
    assert [problem["code"] for problem in validate().json["problems"]] == ["unknown-card"]
    assert spawn("card", "Zap").status == 3


@pytest.mark.parametrize("env", [{"LOCAL_SCRYFALL_NO_NAMES": "1"}, {}], ids=["name look-up hangs", "stall"])
def test_validate_gives_up_quickly_and_does_not_retry(env, scryfall):
    scryfall.date = days_ago(9)
    spawn("update")
    scryfall.date, scryfall.fault = days_ago(0), "stall"
    start = time.monotonic()
    result = validate(env=env)
    assert time.monotonic() - start < 3
    assert (result.status, result.json["cards_date"]) == (0, days_ago(9))
    assert days_ago(9) in result.err
    scryfall.asked.clear()
    assert (validate().err, scryfall.asked) == ("", [])


def test_first_use_without_a_network_runs_on_the_starter_cards(scryfall):
    scryfall.shutdown()
    scryfall.server_close()
    result = spawn("identity", "Opt")
    assert (result.status, result.out) == (0, "U\n")
    assert "cannot reach Scryfall" in result.err


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("429", "pause"),
        ("503", "503"),
        ("200", "makes no sense"),
        ("gone", "404"),
        ("cut", "cut short"),
        ("empty", "empty"),
        ("foreign", "not a Scryfall bulk file"),
        ("page", "not a Scryfall bulk file"),
        ("stall", "broke off"),
    ],
)
def test_a_failed_update_leaves_the_old_index(fault, cause, scryfall, home):
    spawn("update")
    before = (home / "cards.sqlite").read_bytes()
    scryfall.fault = fault
    scryfall.asked.clear()
    result = spawn("update")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
    assert len(scryfall.asked) <= 2
    assert (home / "cards.sqlite").read_bytes() == before
    assert validate().status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_the_old_index(scryfall, home):
    spawn("update")
    scryfall.fault = "stall"
    scryfall.asked.clear()
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*AFO, "update"], stderr=subprocess.PIPE, preexec_fn=restore) as process:
        while len(scryfall.asked) < 2 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert sorted(os.listdir(home)) == ["cards.lock", "cards.sqlite"]
    assert validate().status == 0
