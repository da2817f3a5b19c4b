"""Writes everything that reaches the terminal, so that users' text stays text."""

import codecs
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from afo_cli.home import Watcher
from afo_cli.light_typing import TYPE_CHECKING, BinaryIO, TextIO, TypeVar
from afo_cli.render.page import Page, rendered

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
_LONG = 0.4  # seconds
IS_WINDOWS = sys.platform == "win32"
_EASY_TO_READ = 100  # columns
_ASCII = str.maketrans("—–−•·’‘“”×▁▂▃▄▅▆▇█─", "---*-''\"\"x_.,-=+*#-") | {ord("→"): "->", ord("…"): "..."}


def is_screen(stream: TextIO) -> bool:
    if IS_WINDOWS and stream.isatty():
        from afo_cli.windows import is_console

        return is_console(stream)
    return stream.isatty()


def has_color(stream: TextIO) -> bool:
    wanted = is_screen(stream) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if wanted and IS_WINDOWS:
        from afo_cli.windows import enable_color

        enable_color()
    return wanted


def say(*lines: str) -> None:
    """Writes a result to stdout."""
    text = rendered("\n".join(lines), has_color(sys.stdout))  # first, as that may wrap the stream
    sys.stdout.write(text + "\n")


def note(*lines: str) -> None:
    """Writes progress, a remark or an error to stderr."""
    sys.stdout.flush()
    text = rendered("\n".join(lines), has_color(sys.stderr))
    sys.stderr.write(text + "\n")


def page() -> Page:
    if not is_screen(sys.stdout):
        return Page()
    return Page(min(os.get_terminal_size().columns or 80, _EASY_TO_READ), on_screen=True)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    import unicodedata

    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start].translate(_ASCII)
    letters = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return letters or "?", error.start + 1


def spell_out_missing_signs() -> None:
    """Makes the terminal print the nearest ASCII for any sign that it lacks."""
    codecs.register_error("nearest-ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="nearest-ascii")


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)


class TerminalWatcher(Watcher):
    def note(self, text: str) -> None:
        note(page().wrap(text))

    @contextmanager
    def reading(self, stream: BinaryIO, size: int, label: str) -> Iterator[BinaryIO]:
        if is_screen(sys.stderr) and size:
            with _bar() as bar:
                yield bar.wrap_file(stream, size, description=label)
        else:
            yield stream

    def counting(self, items: Iterable[T], count: int, label: str) -> Iterator[T]:
        """Yields the items, and shows a progress bar once the work proves long."""
        rest, start = iter(items), time.monotonic()
        for done, item in enumerate(rest, 1):
            yield item
            if time.monotonic() - start > _LONG and done < count and is_screen(sys.stderr):
                with _bar() as bar:
                    yield from bar.track(rest, count, completed=done, description=label)
