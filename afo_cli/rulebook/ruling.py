"""A ruling, and where each part of it comes from."""

from typing import Any, NamedTuple


class Part(NamedTuple):
    source: str  # variant, ruling, official, classic or referee
    rule: str | None  # its number in the Comprehensive Rules
    text: str


class Ruling(NamedTuple):
    id: str
    question: str
    parts: list[Part]
    enter: list[str]


def from_record(name: str, record: dict[str, Any]) -> Ruling:
    """Reads a ruling as rules/rulings-*.yaml writes it."""
    parts = [
        Part("official", source.removeprefix("rule "), text)
        if source.startswith("rule ")
        else Part(source, None, text)
        for source, text in record["answer"].items()
    ]
    return Ruling(name, record["question"], parts, record.get("enter", []))
