"""Answers only those who have the key, ask from our own pages, and keep within the limits."""

import asyncio
import secrets
import time
from collections import Counter
from threading import Event
from typing import ClassVar

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from afo_cli.web.address import Address

MAX_BODY_BYTES = 4096
TAPS_A_SECOND = 30
TAPS_AT_ONCE = 150
_READING = 0.1  # of a tap: a page is some thirty files
CONNECTIONS_A_DEVICE = 100

HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
]


class Allowance:
    """Keeps a bucket of taps for each device, which refills with time."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, device: str, cost: float, now: float) -> bool:
        left, then = self._left.get(device, (TAPS_AT_ONCE, now))
        left = min(left + (now - then) * TAPS_A_SECOND, TAPS_AT_ONCE)
        self._left[device] = left - cost if left >= cost else left, now
        return left >= cost


def _from_elsewhere(method: str, headers: Headers) -> bool:
    """Tells whether another site asks for more than to follow a link to the table."""
    if headers.get("origin") not in (None, f"http://{headers['host']}"):
        return True
    is_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") not in (None, "none", "same-origin") and not is_link


class Guard:
    def __init__(self, app: ASGIApp, address: Address, shut: Event) -> None:
        self._app, self._key, self._hosts = app, address.key.encode(), {"localhost", *address.hosts}
        self._shut, self._allowance = shut, Allowance()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._refusal(scope) or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers, method = Headers(scope=scope), scope["method"]
        key = scope["raw_path"].removeprefix(b"/").partition(b"/")[0]
        # A name that another site has pointed at this machine is not one of ours.
        if headers.get("host", "").partition(":")[0] not in self._hosts or _from_elsewhere(method, headers):
            return PlainTextResponse("Only the table's own pages may ask.\n", 403)
        if self._shut.is_set() or not secrets.compare_digest(key, self._key):
            return PlainTextResponse("This address does not open the table. Scan its code again.\n", 403)
        cost = 1 if method == "POST" else _READING
        if not self._allowance.take(scope["client"][0], cost, time.monotonic()):
            return PlainTextResponse("Too many requests.\n", 429, {"Retry-After": "1"})
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its length.\n", 411, {"Connection": "close"})
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return PlainTextResponse("Too long.\n", 413, {"Connection": "close"})
        if method == "POST" and headers.get("content-type", "").partition(";")[0] != "application/json":
            return PlainTextResponse("Send JSON.\n", 415)
        return None


class FairConnection(H11Protocol):
    """Keeps any one device from taking every connection, with the key or without."""

    _open: ClassVar[Counter[str]] = Counter()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._device = self.client[0] if self.client else ""
        self._open[self._device] += 1
        if self._open[self._device] > CONNECTIONS_A_DEVICE:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open[self._device] -= 1
        super().connection_lost(exc)
