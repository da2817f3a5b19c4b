"""Writes and reads JSON by Python's own C routines, since importing `json` would slow every entry."""

from _json import encode_basestring_ascii, make_encoder, make_scanner
from collections.abc import Callable
from types import SimpleNamespace

from afo_cli.light_typing import Any

_AS_JSON_LOADS_DOES: Any = SimpleNamespace(
    strict=True,
    object_hook=None,
    object_pairs_hook=None,
    parse_int=int,
    parse_float=float,
    parse_constant=float,
)
_scan = make_scanner(_AS_JSON_LOADS_DOES)


def read(text: str) -> Any:
    """Returns the value of a text that `write` made. It must have passed its checksum."""
    value, _ = _scan(text, 0)
    return value


def write(value: object, write_other: Callable[[Any], object]) -> str:
    """Returns the value as JSON without spaces. `write_other` stands in for what JSON has no form for."""
    encode = make_encoder(
        markers=None,
        default=write_other,
        encoder=encode_basestring_ascii,
        indent=None,
        key_separator=":",
        item_separator=",",
        sort_keys=False,
        skipkeys=False,
        allow_nan=True,
    )
    return "".join(encode(value, 0))
