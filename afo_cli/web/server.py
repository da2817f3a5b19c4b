"""Opens the table's address, and serves it until it is interrupted or shut."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socket import socket

from afo_cli.api.games import current_game
from afo_cli.api.table import Position, Table
from afo_cli.errors import BadInput
from afo_cli.web.address import Address, AddressFile
from afo_cli.web.network import LOOPBACK, lan_hosts, listen

_HAND_OVER_SECONDS = 10
_CHECK_SECONDS = 0.2
_MARK_SECONDS = 60


class AlreadyServed(BadInput):
    def __init__(self, position: Position, address: Address) -> None:
        players = ", ".join([player.name for player in position.game.players])
        where = f" at {' and '.join(address.urls())}" if address.key else ""
        super().__init__(f"{position.path} ({players}) is already being served{where}")


class Server:
    """Listens from the moment it is made, so its address can be told before the slow imports."""

    def __init__(
        self, table: Table, file: AddressFile, address: Address, sockets: list[socket], *, follow: bool
    ) -> None:
        self._table, self._file, self._sockets, self._follow = table, file, sockets, follow
        self.address = address

    def run(self) -> bool:
        """Serves the table. Returns True once its address is shut, and False after a fault."""
        import uvicorn

        from afo_cli.web.app import table_app
        from afo_cli.web.guard import HEADERS, FairConnection, Guard
        from afo_cli.web.live import LiveGame

        live = LiveGame(self._table, self.address, follow=self._follow)
        config = uvicorn.Config(
            Guard(table_app(live, self.address), self.address, live.shut),
            http=FairConnection,
            ws="none",
            loop="asyncio",
            lifespan="off",
            headers=HEADERS,
            proxy_headers=False,
            server_header=False,
            access_log=False,  # every path holds the key
            log_level="error",
            timeout_keep_alive=60,
        )
        # So that a busy look-up does not hold an entry up at each of its calls of SQLite.
        sys.setswitchinterval(0.0005)
        # In the main thread uvicorn would take Ctrl-C, and wait for every page to close. Nothing needs
        # that: what was acknowledged is on disk.
        server = uvicorn.Server(config)
        serving = threading.Thread(target=server.run, args=[self._sockets], daemon=True)
        serving.start()
        if not self._wait_until_shut(serving):
            return False
        live.shut.set()
        server.should_exit = True
        serving.join(2)  # it frees the port, and tells the open pages
        return True

    def _wait_until_shut(self, serving: threading.Thread) -> bool:
        marked_at = time.time()
        while serving.is_alive():
            with suppress(OSError):  # Windows opens no file that is being replaced
                if self._file.read().key != self.address.key:
                    return True
            if abs(time.time() - marked_at) > _MARK_SECONDS:
                marked_at = time.time()
                self._file.mark_as_served()
            serving.join(_CHECK_SECONDS)
        return False


@contextmanager
def _taken(file: AddressFile, position: Position, patience: float) -> Iterator[None]:
    """Holds the address against other servers, after waiting that many seconds for one to stop."""
    last = time.monotonic() + patience
    while True:
        with file.lock() as held:
            if held:
                yield
                return
        if time.monotonic() > last:
            raise AlreadyServed(position, file.read())


@contextmanager
def open_server(
    table: Table, *, follow: bool, port: int | None, lan: str | None, new_key: bool
) -> Iterator[Server]:
    """Yields a server of this table, which with `follow` moves on to whichever game is current.

    `lan` is an address of this machine, or empty for each that is on a local network.
    """
    home, position = table.home, table.look()
    following, own = AddressFile(home), AddressFile(home, position)
    file = following if follow else own
    if new_key:  # every address that shows this game
        own.shut()
        if os.path.realpath(current_game(home) or "") == os.path.realpath(table.path):
            following.shut()
    with _taken(file, position, _HAND_OVER_SECONDS if new_key else 0):
        if follow:
            file.inherit(own)
        if file.has_lapsed():
            file.shut()
        kept, hosts = file.read(), [LOOPBACK, *([] if lan is None else lan_hosts(lan))]
        sockets = listen(hosts, kept.port if port is None else port)
        address = kept.opened_at(hosts, sockets[0].getsockname()[1])
        file.write(address)
        try:
            yield Server(table, file, address, sockets, follow=follow)
        finally:
            file.mark_as_served()
