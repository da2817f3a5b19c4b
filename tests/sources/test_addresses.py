"""A host that has several addresses, of which only some answer. All of them are on loopback."""

import socket
import sys
from contextlib import ExitStack

import pytest
from local_server import PAGE

from afo_cli.home import Watcher
from afo_cli.sources.link import FIRST_NEED, Downloader, LinkIsDead, Patience

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a full queue to drop connections")
RULES_PAGE = "https://magic.wizards.com/en/rules"


@pytest.fixture(params=["::1", "127.0.0.1"])
def dead_address(request):
    """Gives an address that neither takes nor refuses a connection, as its queue is full."""
    family = socket.AF_INET6 if ":" in request.param else socket.AF_INET
    with ExitStack() as sockets:
        try:
            listener = sockets.enter_context(
                socket.create_server((request.param, 0), family=family, backlog=0)
            )
        except OSError:
            pytest.skip(f"there is no {request.param}")
        sockets.enter_context(socket.create_connection(listener.getsockname()[:2]))
        yield family, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", listener.getsockname()


def test_dead_addresses_do_not_use_up_the_wait(dead_address, server, monkeypatch):
    live = socket.getaddrinfo(*server.server_address, type=socket.SOCK_STREAM)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args: [dead_address, dead_address, *live])
    with Downloader(Watcher(), FIRST_NEED).download("Wizards", RULES_PAGE, "the page") as stream:
        assert stream.read() == PAGE


def test_a_host_with_only_dead_addresses_is_given_up(dead_address, server, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args: [dead_address, dead_address])
    downloader = Downloader(Watcher(), Patience(connect=0.4, reply=60))
    with (
        pytest.raises(LinkIsDead, match="does not answer"),
        downloader.download("Wizards", RULES_PAGE, "the page"),
    ):
        pass
