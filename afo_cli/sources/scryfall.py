"""Finds and downloads Scryfall's bulk files."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import scrython

from afo_cli.sources.link import AGENT, Downloader
from afo_cli.sources.unpack import unpacked

BulkKind = Literal["oracle_cards", "default_cards", "rulings"]


class BulkFile(NamedTuple):
    label: str
    address: str
    date: str
    size: int


def bulk_file(downloader: Downloader, kind: BulkKind) -> BulkFile:
    def ask() -> BulkFile:
        # Its download() would hold every record in memory, so only the address is taken.
        reply = scrython.bulk_data.ByType(type=kind)
        label = f"Scryfall's {kind.replace('_', ' ')}"
        return BulkFile(label, str(reply.jsonl_download_uri), reply.updated_at[:10], reply.compressed_size)

    scrython.base.ScrythonRequestHandler.set_user_agent(AGENT)
    return downloader.ask("Scryfall", ask)


@contextmanager
def content(downloader: Downloader, file: BulkFile) -> Iterator["io.BufferedReader[Any]"]:
    with (
        downloader.download("Scryfall", file.address, file.label, file.size) as stream,
        unpacked(stream, file.label) as plain,
    ):
        yield plain
