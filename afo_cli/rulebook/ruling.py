"""Defines a ruling of the project's, and a rule of the Comprehensive Rules."""

from typing import Literal

from afo_cli.record import Record

Subject = Literal["variant", "decks", "commander", "magic"]
PartSource = Literal["variant", "ruling", "official", "classic", "referee"]

_KEYWORD_SECTIONS = ("701.", "702.")


class AnswerPart(Record):
    source: PartSource
    rule: str | None  # its number in the Comprehensive Rules
    text: str


class Ruling(Record):
    id: str
    question: str
    parts: list[AnswerPart]
    enter: list[str]


class Rule(Record):
    number: str
    heading: str  # its keyword, or else its section's title
    text: str
    examples: list[str]

    @property
    def is_heading(self) -> bool:
        return self.text == self.heading

    @property
    def is_keyword(self) -> bool:
        return self.is_heading and self.number.startswith(_KEYWORD_SECTIONS)


def parent_of(number: str) -> str:
    """Returns 702.19 for 702.19b, and 702 for that."""
    if number[-1].isalpha():
        return number.rstrip("abcdefghijklmnopqrstuvwxyz")
    return number.rpartition(".")[0]
