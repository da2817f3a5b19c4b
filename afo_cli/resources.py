"""Finds and reads the files that ship with afo, in rules/ and completions/."""

import os

from afo_cli.errors import BadInput
from afo_cli.light_typing import Any, Literal

RuleProfile = Literal["current", "classic"]
RULE_PROFILES: tuple[RuleProfile, ...] = ("current", "classic")


def shipped(folder: str, name: str = "") -> str:
    """Returns a shipped file's path, which is inside the package in a wheel, and beside it in a checkout."""
    package = os.path.dirname(__file__)
    root = package if os.path.isdir(os.path.join(package, folder)) else os.path.dirname(package)
    return os.path.join(root, folder, name)


def stamp(*names: str) -> str:
    """Returns a checksum of these files of rules/, by which a cache knows when to rebuild."""
    from binascii import crc32

    checksum = 0
    for name in names:
        with open(shipped("rules", name), "rb") as file:
            checksum = crc32(file.read(), checksum)
    return f"{checksum:08x}"


def rule_profile(name: str) -> RuleProfile:
    for profile in RULE_PROFILES:
        if profile == name.lower():
            return profile
    raise BadInput(f"the rules are current or classic, not '{name}'")


def load_rules(name: str) -> Any:
    """Returns what a YAML file of rules/ holds. This is too slow for the busy commands."""
    import yaml

    with open(shipped("rules", name), "rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
