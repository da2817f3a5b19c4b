"""Defines the tables that rules/speech*.yaml are compiled into."""

import marshal
from binascii import crc32

from afo_cli.light_typing import Any, Generic, TypeVar
from afo_cli.record import Record

SOURCES = ("speech.yaml", "speech-rewrites.yaml", "speech-frames.yaml", "speech-cards.yaml")
LONGEST_PHRASE = 9  # words
_PAGES = 256

Value = TypeVar("Value")
Sense = tuple[str, str, str]  # the kind, the value and the form of a Word
Packed = dict[int, bytes]


def page_of(key: str) -> int:
    """Returns the page of a key. Phrases that begin with the same word share one."""
    return crc32(key.partition(" ")[0].encode(errors="replace")) % _PAGES


class PagedDict(Generic[Value]):
    """Keeps a dict in pages, of which a line unpacks only the few that it needs."""

    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self._pages: dict[int, dict[str, Value]] = {}

    def get(self, key: str) -> Value | None:
        page = page_of(key)
        if page not in self._pages:
            self._pages[page] = marshal.loads(self._packed[page]) if page in self._packed else {}
        return self._pages[page].get(key)


class Vocabulary(Record):
    senses: PagedDict[Sense]  # by phrase
    spellings: PagedDict[str]
    cards: PagedDict[dict[str, Any]]  # the fields of each SpokenCard, by its name
    rewrites: PagedDict[list[Any]]  # the fields of each Rewrite, by a label of its rarest word
    frames: PagedDict[list[Any]]  # the fields of each Frame, by its verb
    parts: PagedDict[list[str]]  # that a phrase can play, by its shape
