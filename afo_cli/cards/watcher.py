"""How slow work tells whoever is waiting, without printing anything itself."""

from contextlib import AbstractContextManager, nullcontext
from typing import BinaryIO


class Watcher:
    """Hears nothing; a view overrides it."""

    def note(self, text: str) -> None:
        pass

    def reading(self, stream: BinaryIO, size: int, label: str) -> AbstractContextManager[BinaryIO]:
        return nullcontext(stream)
