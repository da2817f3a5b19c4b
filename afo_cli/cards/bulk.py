"""Streams the records of a Scryfall bulk file: JSON Lines or a JSON array."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from afo_cli.cards.record import BulkRecord
from afo_cli.errors import BadInput

_CHUNK = 1 << 20  # a record may take a quarter of this; real ones are under 20 kB
_SEPARATOR = re.compile(r"\s*(?:\[?\s*(\])|[\[,]\s*)")
_HEAD = 4096
_NOT_BULK = "not a Scryfall bulk file of cards or rulings"


def is_rulings(head: bytes) -> bool:
    return b'"comment"' in head.partition(b'"legalities"')[0][:_HEAD]


def read_bulk(file: "io.BufferedReader[Any]", label: str) -> Iterator[BulkRecord]:
    count = 0
    try:
        for record in _array(file) if file.peek().lstrip().startswith(b"[") else _lines(file):
            is_card = "name" in record and "legalities" in record
            if not is_card and not ("comment" in record and "oracle_id" in record):
                raise BadInput(f"{label}: {_NOT_BULK}")
            count += 1
            yield record
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadInput(f"{label}: cut short, damaged or {_NOT_BULK} ({error})") from None
    if not count:
        raise BadInput(f"{label}: the file is empty")


def _lines(file: BinaryIO) -> Iterator[BulkRecord]:
    decoder = msgspec.json.Decoder(BulkRecord)
    while chunk := file.read(_CHUNK) + file.readline(_CHUNK):
        try:
            records = decoder.decode_lines(chunk)
        except msgspec.ValidationError:
            records = list(map(_as_record, msgspec.json.Decoder().decode_lines(chunk)))
        yield from records


def _array(file: BinaryIO) -> Iterator[BulkRecord]:
    """Yields an array's items one at a time, from a window that always holds a whole record."""
    reader, decoder = codecs.getreader("utf-8")(file), json.JSONDecoder(parse_constant=lambda _: None)
    text, place = "", 0
    while True:
        if len(text) - place < _CHUNK // 4:
            text, place = text[place:] + reader.read(_CHUNK), 0
        if not (separator := _SEPARATOR.match(text, place)):
            raise ValueError("the array never ends")
        if separator[1]:
            return
        item, place = decoder.raw_decode(text, separator.end())
        yield _as_record(item)


def _as_record(item: Any) -> BulkRecord:
    """Returns an item as a record. Scryfall leaves an empty field out, but its manual allows a null."""
    try:
        return msgspec.convert(item, BulkRecord)
    except msgspec.ValidationError:
        return msgspec.convert(_without_nulls(item), BulkRecord)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value
