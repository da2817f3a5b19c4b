"""Tracks the runs of taps that are under way on the phones, and are not yet entries."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

_SILENT_SECONDS = 2.0  # longer than the pause with which a page ends a run
_LONGEST_WAIT = 5.0
_REMEMBERED = 64


class Runs:
    """Knows each run by the receipt that its entry will have, and tells `show` a seat's change of life."""

    def __init__(self, show: Callable[[int, int], None]) -> None:
        self._show = show
        self._open: dict[int, tuple[str, float]] = {}
        self._ended: deque[str] = deque(maxlen=_REMEMBERED)  # word of a run may come after its entry

    def go_on(self, seat: int, receipt: str, life: int) -> None:
        if receipt not in self._ended:
            self._open[seat] = receipt, time.monotonic() + _SILENT_SECONDS
            self._show(seat, life)

    def end(self, seat: int, receipt: str) -> None:
        self._ended.append(receipt)
        if seat in self._open and self._open[seat][0] == receipt:
            del self._open[seat]
            self._show(seat, 0)

    async def wait_for_others(self, seat: int) -> None:
        """Waits for other seats' runs. Players say "take 7, go", and the 7 belongs to the turn that ends."""
        last = time.monotonic() + _LONGEST_WAIT
        while any(
            other != seat and time.monotonic() < min(until, last) for other, (_, until) in self._open.items()
        ):
            await asyncio.sleep(0.02)
