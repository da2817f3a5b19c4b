import os
from importlib.util import find_spec

import pytest
from phone import HOLD_RUNS, Phone
from served import PHONE, TELEVISION, Served, chromium, chromium_path

import afo_cli


@pytest.fixture
def start(home):
    """Seed 7 shows R, W, B, U, G and C."""

    def start(*seats, entries=None, **options):
        seats = seats or ["ana", afo_cli.Seat("bob", ["Tymna the Weaver", "Thrasios"]), "cam", "dee"]
        table = afo_cli.start_game(afo_cli.Home.from_environment(), seats, **{"seed": "7"} | options).table
        if entries:
            table.enter(entries)
        return table

    return start


@pytest.fixture
def table(start):
    return start()


@pytest.fixture
def serve():
    """Serves a table in a real process, which must write no traceback. None follows the current game."""
    running = []

    def serve(table, *options, **more):
        running.append(Served(table and table.path, *options, **more))
        return running[-1]

    yield serve
    assert "Traceback" not in "".join([each.kill() for each in running])


@pytest.fixture
def served(serve, table):
    return serve(table)


@pytest.fixture(scope="module")
def browser():
    if not (find_spec("playwright") and chromium_path()):
        assert not os.environ.get("CI"), "CI must install Playwright and Chromium"
        pytest.skip("needs Playwright, and Chromium on PATH or in AFO_CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture
def screens(browser):
    """Opens the board, or a phone at a seat. No page may throw, break its policy or ask another host."""
    contexts, faults = [], []

    def open_page(served, seat=None, hold_runs=True):
        contexts.append(
            browser.new_context(**(TELEVISION if seat is None else PHONE), reduced_motion="reduce")
        )
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(served.url) or faults.append(asked.url))
        if hold_runs:
            page.add_init_script(HOLD_RUNS)
        page.goto(served.url)
        if seat is None:
            return page
        page.locator(".pick").nth(seat).tap()
        page.wait_for_selector(".seat")
        return Phone(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
