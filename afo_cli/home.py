"""Where afo keeps its cards, rules and games, and how it may behave while it fetches them."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from afo_cli.light_typing import BinaryIO, TypeVar
from afo_cli.record import Record

T = TypeVar("T")


class Watcher:
    """Is told of slow work. This one hears nothing: override it to show progress."""

    def note(self, text: str) -> None:
        """Something went wrong that does not stop the call, such as a refresh that failed."""

    def reading(self, stream: BinaryIO, size: int, label: str) -> AbstractContextManager[BinaryIO]:
        """A large file or a download of `size` bytes is read through what this returns."""
        return nullcontext(stream)

    def counting(self, items: Iterable[T], count: int, label: str) -> Iterable[T]:
        """A batch is worked through what this returns."""
        return items


class Home(Record):
    folder: str | os.PathLike[str]
    offline: bool = False
    watcher: Watcher = Watcher()

    @classmethod
    def from_environment(cls, watcher: Watcher | None = None) -> "Home":
        """The home that the `afo` command uses."""
        data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser(os.path.join("~", ".local", "share"))
        return cls(
            folder=os.environ.get("AFO_HOME") or os.path.join(data, "afo"),
            offline=os.environ.get("AFO_OFFLINE", "") not in ("", "0"),
            watcher=watcher or Watcher(),
        )

    def path(self, *parts: str) -> str:
        """Whoever writes there makes the folder."""
        return os.path.join(self.folder, *parts)
