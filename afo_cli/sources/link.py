"""Makes requests. It gives up quickly on a dead link, and waits longer for one that has answered."""

import asyncio
import http.client
import socket
import ssl
import threading
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple, TypeVar

import aiohappyeyeballs
import truststore

from afo_cli import __version__
from afo_cli.errors import BadInput
from afo_cli.home import Watcher

AGENT = f"afo/{__version__}"
T = TypeVar("T")
_TOO_MANY_REQUESTS = 429
_HEAD_START = 0.25  # seconds that one address of a host has before the next is tried too (RFC 8305)
_OUR_THREAD = "afo download"
_ONE_AT_A_TIME = threading.Lock()


class Patience(NamedTuple):
    """Says how many seconds to wait."""

    connect: float  # to look a name up and be let in
    reply: float  # from asking until the reply starts


REFRESH = Patience(connect=2, reply=5)
FIRST_NEED = Patience(connect=2, reply=10)
FULL = Patience(connect=10, reply=20)  # when asked to download, and once any reply has come
LONGEST_PAUSE = 20  # within a reply


class DownloadFailed(BadInput):
    pass


class LinkIsDead(DownloadFailed):
    """Means that nothing has answered in time, so that another host is not worth waiting for."""


class Downloader:
    def __init__(self, watcher: Watcher, patience: Patience | None = None) -> None:
        self._watcher = watcher
        self._patience = patience or FULL
        self._has_answered = False

    def ask(self, source: str, request: Callable[[], T]) -> T:
        """Returns the result of a call that makes one request through urllib."""
        try:
            with _connecting_within(self._patience.connect):
                reply = _within(self._patience.reply, request)
        except Exception as error:  # scrython raises a bare Exception for some replies
            kind = LinkIsDead if _timed_out(error) and not self._has_answered else DownloadFailed
            raise kind(_explained(source, error)) from None
        self._patience, self._has_answered = FULL, True
        return reply

    @contextmanager
    def download(self, source: str, address: str, label: str, size: int = 0) -> Iterator[BinaryIO]:
        """Yields the body as it was sent, gzipped or not."""
        if not address.startswith(("https://", "http://")):
            raise DownloadFailed(f"{source} gave no web address for {label}")
        request = urllib.request.Request(address, headers={"User-Agent": AGENT, "Accept": "*/*"})
        with self.ask(source, lambda: urllib.request.urlopen(request)) as response:
            body: Any = _Body(response, label)
            size = getattr(response, "length", None) or size
            with self._watcher.reading(body, size, f"Downloading {label}") as stream:
                yield stream


class _Body:
    """Keeps the network's errors apart from those of whatever is being written meanwhile."""

    def __init__(self, response: http.client.HTTPResponse, label: str) -> None:
        self._response = response
        self._label = label

    def read(self, size: int = -1) -> bytes:
        try:
            data = self._response.read(size if size >= 0 else None)
            if len(data) < size and getattr(self._response, "length", None):
                raise http.client.IncompleteRead(data, self._response.length)
        except (OSError, http.client.HTTPException) as error:
            raise DownloadFailed(f"the download of {self._label} broke off ({error})") from None
        return data


@contextmanager
def _connecting_within(seconds: float) -> Iterator[None]:
    """Sets a timeout and the system's certificates around a call, as scrython takes neither."""
    with _ONE_AT_A_TIME:
        connect = socket.create_connection

        def connect_in_time(address: Any, *args: Any, **options: Any) -> socket.socket:
            if threading.current_thread().name != _OUR_THREAD:
                return connect(address, *args, **options)
            return _within(seconds, lambda: _connect(address, seconds))

        had_truststore = ssl.SSLContext is truststore.SSLContext
        socket.create_connection = connect_in_time
        truststore.inject_into_ssl()
        try:
            yield
        finally:
            socket.create_connection = connect
            if not had_truststore:
                truststore.extract_from_ssl()


def _connect(host_and_port: tuple[str, int], seconds: float) -> socket.socket:
    """Returns a connection to whichever of the host's addresses answers first."""
    addresses = socket.getaddrinfo(*host_and_port, 0, socket.SOCK_STREAM)
    race = aiohappyeyeballs.start_connection(addresses, happy_eyeballs_delay=_HEAD_START)
    connection = asyncio.run(asyncio.wait_for(race, seconds))
    connection.settimeout(LONGEST_PAUSE)
    return connection


def _within(seconds: float, step: Callable[[], T]) -> T:
    """Runs a step on a thread that can be left behind, because no socket timeout covers a name look-up."""
    outcome: Future[T] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(step())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, name=_OUR_THREAD, daemon=True).start()
    return outcome.result(seconds)


def _timed_out(error: Exception) -> bool:
    return isinstance(getattr(error, "reason", error), TimeoutError)


def _explained(source: str, error: Exception) -> str:
    status = getattr(error, "status", None) or getattr(error.__cause__, "status", None)
    if status == _TOO_MANY_REQUESTS:
        return f"{source} asks for a pause (429): try again in a minute"
    if status:
        return f"{source} answered with error {status}: try again later"
    if _timed_out(error):
        return f"{source} does not answer"
    if isinstance(error, OSError):
        return f"cannot reach {source} ({getattr(error, 'reason', error)})"
    return f"{source}'s reply makes no sense ({error})"
