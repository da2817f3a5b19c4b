"""Follows the game's file, or whichever game is current, and tells every open page of each change."""

import asyncio
import json
import os
import threading
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from afo_cli.api.games import current_game
from afo_cli.api.guide.snapshot import Snapshot, take_snapshot
from afo_cli.api.table import Table
from afo_cli.errors import AfoError, BadInput
from afo_cli.render.errors import error_text
from afo_cli.render.page import Page
from afo_cli.render.screens import Json
from afo_cli.render.screens.board import board_view
from afo_cli.render.screens.seat import seat_view
from afo_cli.web.address import Address
from afo_cli.web.tap_handler import TapHandler

MAX_PAGES = 64
_WATCH_SECONDS = 0.02
# A page that hears nothing for a few of these knows that it is cut off. The file is read this often
# too, since some disks keep its time only to the second or two.
_BEAT_SECONDS = 1.5


def _message(name: str, data: object) -> str:
    return f"event: {name}\ndata: {json.dumps(data, separators=(',', ':'))}\n\n"


class _Listener:
    """Holds only the newest message of each kind, so that a slow phone costs no memory."""

    def __init__(self) -> None:
        self.due: dict[str, str] = {}
        self.woken = asyncio.Event()

    def tell(self, kind: str, message: str) -> None:
        self.due.pop(kind, None)
        self.due[kind] = message
        self.woken.set()


class LiveGame:
    """Shows one game at a time. `table`, `game_id` and `names` change together, and only in `refresh`."""

    def __init__(self, table: Table, address: Address, *, follow: bool) -> None:
        # A look-up answers from the data at hand: nobody at a table waits for a download.
        self.home = table.home._replace(offline=True)
        self.shut = threading.Event()
        self._address, self._follow = address, follow
        self._snapshot: Snapshot | None = take_snapshot(table)  # None while the file cannot be read
        self._move_to(self._snapshot)
        self._pages: dict[_Listener, int | None] = {}  # each with its seat
        self._board: Json = {}
        self._views: dict[int | None, str] = {}
        self._reading = asyncio.Lock()
        self._watching: asyncio.Task[None] | None = None

    @property
    def is_full(self) -> bool:
        return len(self._pages) >= MAX_PAGES

    @property
    def is_readable(self) -> bool:
        return self._snapshot is not None

    @property
    def mark(self) -> int | None:
        return self._snapshot.position.mark if self._snapshot else None

    @property
    def offers_rematch(self) -> bool:
        return self._follow and self._snapshot is not None and self._snapshot.position.game.over

    def _move_to(self, snapshot: Snapshot) -> None:
        self.table = Table(self.home, snapshot.position.path)
        self.taps = TapHandler(snapshot, self.table)
        self._talk = self.taps.talk  # as the views have it
        self.game_id = self._address.game_id(snapshot.position)
        self.names = [player.name for player in snapshot.position.game.players]

    def _is_shown(self, snapshot: Snapshot) -> bool:
        position = snapshot.position
        return position.path == self.table.path and self._address.game_id(position) == self.game_id

    def _path(self) -> str:
        return (self._follow and current_game(self.home)) or self.table.path

    def _read(self) -> Snapshot | None:
        try:
            path = self._path()
            snapshot = take_snapshot(
                Table(self.home, path), self._snapshot if path == self.table.path else None
            )
            if not (self._follow or self._is_shown(snapshot)):
                raise BadInput(f"{path} now holds another game: start `afo serve` again")
        except (AfoError, OSError) as error:
            if self._snapshot:
                self.home.watcher.note(f"afo: {error_text(error, Page())}")
            return None
        return snapshot

    async def refresh(self) -> None:
        async with self._reading:
            snapshot = await asyncio.to_thread(self._read)
            if snapshot is self._snapshot and self.taps.talk == self._talk:
                return
            if snapshot and not self._is_shown(snapshot):
                self._move_to(snapshot)
                self.home.watcher.note(f"Now showing {self.table.path}: {', '.join(self.names)}.")
            self._snapshot, self._talk, self._views = snapshot, self.taps.talk, {}
            for page, seat in self._pages.items():
                page.tell("view", self._view(seat))

    def _view(self, seat: int | None) -> str:
        if not (snapshot := self._snapshot):
            return _message("trouble", "The game's file cannot be read. The terminal says why.")
        snapshot = snapshot._replace(talk=self._talk)
        if not self._views:
            self._board = board_view(snapshot) | {
                "game": self.game_id,
                "lan": self._address.lan_url is not None,
                "rematch": self.offers_rematch,
            }
        if seat not in self._views:
            mine = None if seat is None or seat >= len(self.names) else seat_view(snapshot, seat)
            self._views[seat] = _message("view", self._board | {"seat": mine})
        return self._views[seat]

    def tell_of_run(self, seat: int, change: int) -> None:
        """Shows a run of taps on a life total before it is an entry."""
        for page in self._pages:
            page.tell(f"run {seat}", _message("run", {"seat": seat, "change": change}))

    def _tell_of_seats(self) -> None:
        taken = sorted({seat for seat in self._pages.values() if seat is not None})
        for page in self._pages:
            page.tell("taken", _message("taken", taken))

    def _stamp(self) -> object:
        # Only `stat`: to open and close the file would drop the locks that SQLite holds in this process.
        try:
            status = os.stat(path := self._path())
        except (AfoError, OSError):
            return None
        return path, status.st_mtime_ns, status.st_size, status.st_ino

    async def _watch(self) -> None:
        seen, read_at = None, 0.0
        while self._pages and not self.shut.is_set():
            if (stamp := self._stamp()) != seen or time.monotonic() - read_at > _BEAT_SECONDS:
                seen, read_at = stamp, time.monotonic()
                await self.refresh()
            await asyncio.sleep(_WATCH_SECONDS)
        for page in self._pages:
            page.woken.set()

    async def stream(self, seat: int | None) -> AsyncIterator[str]:
        page = _Listener()
        page.tell("view", self._view(seat))
        self._pages[page] = seat
        self._tell_of_seats()
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        try:
            while not self.shut.is_set():
                page.woken.clear()
                due, page.due = page.due, {}
                yield "".join(due.values()) or _message("beat", None)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_BEAT_SECONDS):
                        await page.woken.wait()
            yield _message("shut", None)
        finally:
            del self._pages[page]
            self._tell_of_seats()
