"""Says where afo keeps its cards, rules and games, and how it may behave while it fetches them."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from afo_cli.light_typing import BinaryIO, TypeVar
from afo_cli.record import Record

T = TypeVar("T")


class Watcher:
    """A watcher is told of slow work. This one does nothing: override it to show progress."""

    def note(self, text: str) -> None:
        """Reports something that does not stop the call, such as a refresh that failed."""

    def reading(self, stream: BinaryIO, size: int, label: str) -> AbstractContextManager[BinaryIO]:
        """Returns the stream through which a large file or a download of `size` bytes is read."""
        return nullcontext(stream)

    def counting(self, items: Iterable[T], count: int, label: str) -> Iterable[T]:
        """Returns the items of a batch, to be worked through one by one."""
        return items


class Home(Record):
    folder: str | os.PathLike[str]
    offline: bool = False
    watcher: Watcher = Watcher()

    @classmethod
    def from_environment(cls, watcher: Watcher | None = None) -> "Home":
        """Returns the home that the `afo` command uses."""
        data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser(os.path.join("~", ".local", "share"))
        return cls(
            folder=os.environ.get("AFO_HOME") or os.path.join(data, "afo"),
            offline=os.environ.get("AFO_OFFLINE", "") not in ("", "0"),
            watcher=watcher or Watcher(),
        )

    def path(self, *parts: str) -> str:
        """Returns a path inside the home. Whoever writes there makes the folder."""
        return os.path.join(self.folder, *parts)
