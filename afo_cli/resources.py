"""Where files live, and how the ones that people write are read."""

import os
import sys
from typing import Any

from afo_cli.errors import BadInput

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
RULE_PROFILES = ("current", "classic")


def home(*parts: str) -> str:
    """A path in the folder that holds all state. Whoever writes there makes the folder."""
    data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser(os.path.join("~", ".local", "share"))
    return os.path.join(os.environ.get("AFO_HOME") or os.path.join(data, "afo"), *parts)


def offline() -> bool:
    return os.environ.get("AFO_OFFLINE", "") not in ("", "0")


def shipped(folder: str, name: str = "") -> str:
    """A file of rules/ or completions/: inside the package in a wheel, beside it in a checkout."""
    package = os.path.dirname(__file__)
    root = package if os.path.isdir(os.path.join(package, folder)) else os.path.dirname(package)
    return os.path.join(root, folder, name)


def stamp(*names: str) -> str:
    """Changes whenever one of these files of rules/ does, so that a cache of it knows to rebuild."""
    from zlib import crc32

    checksum = 0
    for name in names:
        with open(shipped("rules", name), "rb") as file:
            checksum = crc32(file.read(), checksum)
    return f"{checksum:08x}"


def rule_profile(name: str) -> str:
    if name.lower() not in RULE_PROFILES:
        raise BadInput(f"--rules is current or classic, not '{name}'")
    return name.lower()


def read_text(path: str) -> str:
    """A user's file (`-` is stdin) as text, however it was saved. Errors leave the path to the caller."""
    from charset_normalizer import from_bytes

    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput((error.strerror or "cannot be read").lower()) from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    # Card lists look like noise to the library's measure of prose, so that measure gets no say.
    matches = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    match = max(matches, key=lambda match: match.multi_byte_usage, default=None)
    if match is None or "\0" in (text := str(match)):
        raise BadInput("a binary file, or UTF-16 without its byte-order mark")
    return text


def load_rules(name: str) -> Any:
    """A YAML file of rules/. Slow to import and parse: keep it off the paths of the busy commands."""
    import yaml

    with open(shipped("rules", name), "rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
