"""`afo serve` in a real process, on loopback."""

import asyncio
import json
import os
import signal
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from types import SimpleNamespace

import pytest
from support import spawn

from afo_cli.web import guard, live, runs

_receipts = count(10**8)


def tap(served, text=None, **fields):
    body = {"act": "enter", "seat": 0, "text": text, "turn": 1} if text else {}
    response = served.ask("tap", body | {"receipt": str(next(_receipts))} | fields)
    assert response.status == 200
    return json.loads(response.text)


def log(table):
    return [step.entry for step in table.log()]


def test_the_address_and_the_receipts_outlast_a_kill(served, table, home):
    url = served.url
    assert url.startswith("http://127.0.0.1:")
    assert tap(served, "gains 3", seat=1, receipt="said-once")["added"] == ["bob gains 3"]
    assert served.key not in served.kill()
    served.start()
    assert served.url == url
    assert tap(served, "gains 3", seat=1, receipt="said-once")["added"] == []
    assert log(table) == ["bob gains 3"]
    (kept,) = (home / "addresses").glob("*.json")
    assert os.name != "posix" or stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert served.key.encode() not in (home / "games" / "game-1.afo").read_bytes()


@pytest.mark.parametrize("port", ["-1", "65536", "http", ""])
def test_a_bad_port(afo, table, port):
    result = afo("serve", f"--port={port}")
    assert (result.status, "--port: must be a number" in result.err) == (2, True)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_does_not_wait_for_open_pages(served):
    with served.stream() as wait_for:
        wait_for()
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(30) == 130


def test_who_is_refused(served, table):
    entry = {"act": "enter", "seat": 0, "text": "gains 1", "turn": 1, "receipt": "12345678"}
    wrong = served.key[:-1]
    for path in ("/", "/main.js", "/events", f"/{wrong}/", f"/{wrong}/events", f"/{served.key}x/", "/%ff/"):
        response = served.ask(path)
        assert (response.status, served.key in response.text) == (403, False)
    assert served.ask(f"/{wrong}/tap", entry).status == 403
    for headers in (
        {"Host": f"elsewhere.invalid:{served.port}"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ):
        assert [served.ask("", None, headers).status, served.ask("tap", entry, headers).status] == [403, 403]
    assert served.ask("tap", entry, {"Content-Type": "text/plain"}).status == 415
    assert [served.ask(path).status for path in ("../app.py", "..%2fapp.py", "qr.svg")] == [404] * 3
    assert log(table) == []

    page = served.ask("", None, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})  # a link
    assert page.status == 200
    assert page.getheader("Referrer-Policy") == "no-referrer"
    assert "default-src 'none'" in page.getheader("Content-Security-Policy")
    assert served.ask(f"/{served.key}").getheader("Location") == served.url


def test_bad_requests_change_nothing(served, table):
    good = {"act": "enter", "seat": 0, "text": "gains 1", "turn": 1, "receipt": "12345678"}
    wrong = [
        {"seat": 4},
        {"seat": -1},
        {"text": 3},
        {"text": "\ud800"},
        {"turn": None},
        {"receipt": ""},
        {"act": "undo"},
    ]
    for body in [b"", b"[" * 4000, b'{"act": "\xff"}', *[good | change for change in wrong]]:
        assert served.ask("tap", body).status == 400, body
    assert served.ask("tap", good | {"text": "x" * 5000}).status == 413
    assert served.ask("tap", b"0\r\n\r\n", {"Transfer-Encoding": "chunked"}).status == 411
    assert served.ask("run", {"seat": 9, "receipt": "12345678"}).status == 400
    assert served.ask("look-up", {"kind": "rule", "words": " "}).status == 400
    assert "limit" in tap(served, "gains " + "1" * 600)["refused"]
    assert tap(served, "gains 1; frobnicates")["refused"]
    assert log(table) == []


def test_stale_taps(served, table):
    assert tap(served, "go")["added"] == ["go"]
    assert tap(served, "go", move=True)["stale"]
    assert tap(served, "go")["refused"]
    assert tap(served, "ana draws 1", turn=3)["stale"]
    assert tap(served, "ana deals 2 to bob")["late"] == 1
    mark = table.look().mark
    newer = table.enter("cam gains 1").position.mark
    assert tap(served, act="undo", mark=mark)["stale"]
    assert log(table) == ["ana deals 2 to bob", "go", "cam gains 1"]
    for _ in range(2):
        assert "refused" not in tap(served, act="undo", mark=newer, receipt="undo-once")
    assert log(table) == ["ana deals 2 to bob", "go"]
    assert tap(served, act="redo", mark=mark)["added"] == ["cam gains 1"]


def test_taps_at_the_same_time_are_each_entered_once(served, table):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: tap(served, "gains 1", receipt=f"receipt {n // 2}"), range(40)))
    assert log(table) == ["ana gains 1"] * 20


def test_the_stream_follows_the_shell(served, table):
    with served.stream(1) as wait_for:
        assert wait_for()["seat"]["number"] == 1
        for change, life in [
            (lambda: table.enter("bob gains 2"), "42"),
            (lambda: table.amend(1, "bob gains 5"), "45"),
            (table.undo, "42"),
        ]:
            change()
            assert wait_for()["players"][1]["life"] == life


def test_a_run_shows_until_it_is_an_entry(served):
    with served.stream() as wait_for:
        wait_for()
        served.ask("run", {"seat": 2, "receipt": "cam's run", "life": -3})
        assert wait_for("run") == {"seat": 2, "change": -3}
        tap(served, "loses 3", seat=2, receipt="cam's run")
        assert wait_for("run") == {"seat": 2, "change": 0}


def test_a_move_waits_for_a_run_at_another_seat(monkeypatch):
    monkeypatch.setattr(runs, "time", SimpleNamespace(monotonic=lambda: now))
    now, under_way = 0, runs.Runs(lambda seat, change: None)

    async def holds_up(seat):
        waiting = asyncio.create_task(under_way.wait_for_others(seat))
        await asyncio.sleep(0)
        return not waiting.done()

    def held_up():
        return [asyncio.run(holds_up(seat)) for seat in (0, 1)]

    under_way.go_on(1, "first", -7)
    assert held_up() == [True, False]
    under_way.end(1, "first")
    under_way.go_on(1, "first", -7)  # overtaken by its entry
    assert held_up() == [False, False]
    under_way.go_on(1, "second", -1)
    now = 60  # that phone went silent
    assert held_up() == [False, False]


def test_a_file_that_is_lost_or_replaced_takes_no_tap_and_is_not_named(served, table, start):
    path, entry = table.path, {"act": "enter", "seat": 0, "text": "gains 1", "turn": 1, "receipt": "12345678"}
    other = start(seed="8").path
    entry_path = f"tap?game={served.game_id()}"
    with served.stream() as wait_for:
        wait_for()
        os.rename(path, f"{path}.aside")
        assert "game-1" not in wait_for("trouble")
        os.rename(other, path)
        assert served.ask(entry_path, entry).status == 503
        os.replace(f"{path}.aside", path)
        assert wait_for()["turn"] == 1
    assert "no such game file" in served.kill()


def test_look_ups_download_nothing(table, serve, server, monkeypatch):
    monkeypatch.delenv("AFO_OFFLINE", raising=False)
    served = serve(table)

    def look_up(kind, words):
        return served.ask("look-up", {"kind": kind, "words": words}).text

    assert "903.8" in look_up("rule", "how does commander tax work")
    assert "Colour identity: U" in look_up("card", "counterspell")
    assert "Counterspell" in look_up("card", "countrspel")
    assert "refused" in look_up("card", "zzzqqq")
    assert server.asked == []


def test_a_damaged_card_index_is_not_named(served, home):
    (home / "cards.sqlite").write_text("damaged " * 1000)
    answers = [served.ask("look-up", {"kind": "card", "words": "Opt"}).text, tap(served, "I cast Zzyzx Bolt")]
    assert "refused" in answers[0]
    assert str(home) not in str(answers)


def test_pages_are_limited_and_a_closed_one_frees_its_place(served):
    with ExitStack() as pages:
        for _ in range(live.MAX_PAGES):
            pages.enter_context(served.stream())()
        assert served.ask("events").status == 503
    tap(served, "gains 1")  # by its answer, the server has seen them close
    with served.stream() as wait_for:
        assert wait_for()["players"][0]["life"] == "41"


def test_a_device_has_only_so_many_connections(served):
    assert served.ask().status == 200
    with ExitStack() as opened:
        for _ in range(guard.CONNECTIONS_A_DEVICE + 5):
            last = opened.enter_context(socket.create_connection(("127.0.0.1", served.port), 30))
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""


def test_the_allowance_runs_out_and_refills_for_each_device():
    allowance = guard.Allowance()
    assert sum(allowance.take("one", 1, 0) for _ in range(1000)) == guard.TAPS_AT_ONCE
    assert allowance.take("other", 1, 0)
    assert sum(allowance.take("one", 1, 1) for _ in range(1000)) == guard.TAPS_A_SECOND


def test_no_other_command_loads_the_server(table):
    for args in (["status"], ["--help"], ["serve", "--help"]):
        loaded = spawn(*args, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
        assert "afo_cli.cli" in loaded
        assert not [
            name for name in ("afo_cli.web", "starlette", "uvicorn", "segno", "psutil") if name in loaded
        ]


def test_each_opponent_is_the_typing_seats(served):
    lines = ["each loses 2", "each opponent loses 2"]
    assert [tap(served, line, seat=1)["added"] for line in lines] == [["each loses 2 to bob"]] * 2


def test_a_line_without_an_entry_is_told_so(served):
    assert {tap(served, line)["refused"] for line in (";", " ", "# a note")} == {"there is no entry in that"}


def test_readings_and_what_was_meant_come_as_whole_lines(served, table):
    assert tap(served, "draws; land 2")["meant"] == "draws; lands +2"
    readings = tap(served, "draws; l 2", seat=1)["readings"]
    assert (len(readings), log(table)) == (3, [])
    assert tap(served, readings[0], seat=1)["added"] == ["bob draws", "bob loses 2"]
