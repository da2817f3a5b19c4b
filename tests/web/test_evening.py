"""One address serves game after game, until it lapses or is shut."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from phone import expect
from support import spawn

from afo_cli import Home, Table
from afo_cli.web import server
from afo_cli.web.address import AddressFile

GAIN = {"act": "enter", "seat": 0, "text": "gains 1", "turn": 1, "receipt": "12345678"}
HOUR = 60 * 60


@pytest.fixture
def evening(serve, table):
    return serve(None)


def log(table):
    return [step.entry for step in table.log()]


def answer(served, path, body):
    return json.loads(served.ask(path, body).text)


def last_served(home, hours_ago):
    for path in (home / "addresses").glob("*.json"):
        os.utime(path, (time.time() - hours_ago * HOUR,) * 2)


def test_the_address_follows_the_current_game_through_a_restart(evening, table, start):
    url, first = evening.url, evening.game_id()
    with evening.stream(3) as wait_for:
        assert wait_for()["seat"]["number"] == 3
        start("eve", "ana")
        view = wait_for()
        assert ([player["name"] for player in view["players"]], view["seat"]) == (["eve", "ana"], None)
        assert spawn("resume", table.path).status == 0
        assert wait_for()["game"] == first
    assert "game-2.afo: eve, ana" in " ".join(evening.kill().split())
    evening.start()
    assert (evening.url, evening.game_id()) == (url, first)
    evening.kill()
    start()
    evening.start()
    assert (evening.url, evening.game_id() == first) == (url, False)


def test_a_named_game_stays_and_has_an_address_of_its_own(evening, served, start):
    first = served.game_id()
    start()
    assert (served.key != evening.key, served.game_id()) == (True, first)


def test_no_tap_lands_in_another_game(evening, table, start):
    old = evening.game_id()
    mark = table.enter("ana gains 2").position.mark
    twin = start(entries="ana gains 2")  # the same players, seed, turn and mark
    assert twin.look().mark == mark
    for tap in (GAIN, GAIN | {"seat": 7}, {"act": "undo", "mark": mark, "receipt": "12345678"}):
        for path in (f"tap?game={old}", "tap?"):
            assert "another game" in answer(evening, path, tap)["refused"]
    assert log(table) == log(twin) == ["ana gains 2"]
    assert answer(evening, f"tap?game={evening.game_id()}", GAIN)["added"] == ["ana gains 1"]


def test_many_phones_start_one_rematch_and_only_at_the_end(evening, served, table, home):
    assert "no rematch" in answer(evening, "rematch", {})["refused"]
    table.enter("bob concedes; cam concedes; dee concedes")
    assert "no rematch" in answer(served, "rematch", {})["refused"]  # it could not show the next game
    with evening.stream() as wait_for, ThreadPoolExecutor(6) as pool:
        assert wait_for()["rematch"]
        assert list(pool.map(lambda _: answer(evening, "rematch", {}), range(6))) == [{}] * 6
        view = wait_for()
    assert (view["rematch"], view["end"], view["active"]) == (False, None, 1)
    Table(table.home, home / "games" / "game-2.afo").enter("ana concedes; cam concedes; dee concedes")
    assert answer(evening, "rematch", {}) == {}  # a straggler from the first game
    assert sorted(os.listdir(home / "games")) == ["game-1.afo", "game-2.afo"]


@pytest.mark.parametrize(("hours", "lapses"), [(11.9, False), (12.1, True)])
def test_the_key_lapses_after_twelve_hours_without_a_server(evening, served, home, hours, lapses):
    key, port, named = evening.key, evening.port, served.url
    for each in (evening, served):
        each.kill()
    last_served(home, hours)
    for each in (evening, served):
        each.start()
    assert (evening.port, evening.ask(f"/{key}/").status, served.url) == (port, 403 if lapses else 200, named)


def test_a_running_server_keeps_its_key_fresh(table, home, monkeypatch):
    class Serving:
        rounds = iter([True, False])

        def is_alive(self):
            return next(self.rounds)

        def join(self, seconds):
            pass

    monkeypatch.setattr(server, "_MARK_SECONDS", -1)
    with server.open_server(table, follow=True, port=0, lan=None, new_key=False) as running:
        last_served(home, 13)
        assert AddressFile(table.home).has_lapsed()
        running._wait_until_shut(Serving())
        assert not AddressFile(table.home).has_lapsed()
        running._sockets[0].close()


@pytest.mark.parametrize(("hours", "kept"), [(1, True), (13, False)])
def test_the_address_that_0_2_0_gave_the_current_game_is_taken_over(served, serve, home, hours, kept):
    served.kill()
    (path,) = (home / "addresses").glob("*.json")
    path.write_text(json.dumps({"key": served.key, "port": served.port}))
    last_served(home, hours)
    evening = serve(None)
    assert (evening.port, evening.key == served.key) == (served.port, kept)


@pytest.mark.parametrize("options", [[], ["--port", "0"]])
def test_a_second_server_says_what_is_running_and_where(evening, options):
    again = spawn("serve", *options)
    assert (again.status, again.out) == (2, "")
    assert f"game-1.afo (ana, bob, cam, dee) is already being served at {evening.url} " in again.err


def test_a_port_that_another_program_has(evening, table):
    assert (
        f"port {evening.port} is in use" in spawn("serve", "--game", table.path, "--port", evening.port).err
    )


@pytest.mark.parametrize("options", [[], ["--port", "0"]])
@pytest.mark.parametrize("named", [False, True])
def test_a_new_key_shuts_every_running_server_of_the_game(evening, served, serve, table, named, options):
    with evening.stream() as wait_for:
        new = serve(table if named else None, "--new-key", *options)
        wait_for("shut")
    assert [evening.process.wait(30), served.process.wait(30), new.ask().status] == [0, 0, 200]
    assert [new.ask(f"/{old.key}/").status for old in (evening, served)] == [403, 403]
    assert options or new.port == (served if named else evening).port
    other, key = (evening, evening.key) if named else (served, served.key)
    assert "shut by --new-key" in other.kill()
    other.start()
    assert other.ask(f"/{key}/").status == 403


def test_a_damaged_address_is_named(afo, table, home):
    AddressFile(Home(home))
    (home / "addresses" / "current.json").write_text("[]")
    result = afo("serve")
    assert (result.status, "current.json is damaged" in result.err) == (2, True)


def test_the_pages_hear_which_seats_are_taken(evening):
    with evening.stream() as wait_for:
        assert wait_for("taken") == []
        with evening.stream(2):
            assert wait_for("taken") == [2]
        assert wait_for("taken") == []


def test_pages_move_to_the_next_game_and_keep_their_seats_by_name(evening, table, start, screens):
    board = screens(evening)
    ana, bob, dee = [screens(evening, seat) for seat in (0, 1, 3)]
    ana.tap("More")
    second = start("Dee", "eve", "ana")
    expect(board.locator(".player .total")).to_have_count(3)
    expect(bob.page.locator(".pick")).to_have_count(3)
    expect(ana.page.locator("dialog[open]")).to_have_count(0)
    dee.shows(".head h1", "Dee")
    dee.page.reload()
    for phone, amount in ((ana, "+1"), (dee, "+5")):
        phone.life("Gain life", amount)
        phone.pause()
    expect(board.locator(".player .total")).to_have_text(["45", "40", "41"])
    assert (log(table), sorted(log(second))) == ([], ["Dee gains 5", "ana gains 1"])
    start("bob", "ana")
    bob.shows(".head h1", "bob")


def test_waiting_taps_and_open_runs_stay_out_of_the_next_game(evening, table, start, screens):
    bob, cam = screens(evening, 1), screens(evening, 2)
    bob.page.context.set_offline(True)
    bob.life("Lose life", "−5")
    bob.pause()
    cam.life("Gain life", "+1")
    second = start()
    bob.page.context.set_offline(False)
    for phone in (bob, cam):
        phone.shows(".trouble", "another game")
        expect(phone.page.locator(".mine .total")).to_have_text("40")
    assert log(table) == log(second) == []


@pytest.mark.parametrize("hears_it", [True, False])
def test_a_page_that_is_shut_out_says_so_and_stops(evening, serve, table, screens, hears_it):
    bob = screens(evening, 1)
    if not hears_it:
        evening.kill()
        bob.life("Lose life", "−5")
        bob.pause()
    serve(None, "--new-key")
    bob.shows(".shut", "This address is closed" if hears_it else "Lose life: 5")
    bob.page.wait_for_timeout(800)
    asked = []
    bob.page.on("request", asked.append)
    bob.page.wait_for_timeout(1600)  # longer than either pause between tries
    assert (asked, bob.page.get_by_role("button").count(), log(table)) == ([], 0, [])


def test_a_wake_lock_that_needs_a_tap_is_taken_again_after_each_release(served, screens):
    page = screens(served)
    page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => {
          if (window.event?.type !== "click") throw new DOMException("needs a tap", "NotAllowedError");
          locks.push({ released: false });
          return locks.at(-1);
        };""")
    page.reload()
    page.wait_for_selector(".player")
    counts = []
    for before in ("0", "0", "locks[0].released = true"):
        page.evaluate(before)
        page.mouse.click(2, 2)
        counts.append(page.evaluate("locks.length"))
    assert counts == [1, 1, 2]
