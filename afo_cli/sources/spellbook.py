"""Downloads Commander Spellbook's bulk file of combos."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from afo_cli.sources.unpack import unpacked

if TYPE_CHECKING:
    from afo_cli.sources.link import Downloader

LABEL = "Commander Spellbook's combos"
_ADDRESS = "https://json.commanderspellbook.com/variants.json.gz"


@contextmanager
def variants(downloader: "Downloader") -> Iterator["io.BufferedReader[Any]"]:
    with (
        downloader.download("Commander Spellbook", _ADDRESS, LABEL) as stream,
        unpacked(stream, LABEL) as file,
    ):
        yield file
