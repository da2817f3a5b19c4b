"""Finds a rule that is asked for by its number or its name."""

import re

from afo_cli.record import Record
from afo_cli.rulebook import words
from afo_cli.rulebook.index import Index
from afo_cli.rulebook.ruling import Rule

_AROUND_A_NUMBER = frozenset(["what", "whats", "is", "does", "the", "rule", "cr", "section", "say", "mean"])
_EXPLAIN = [
    *[(start, "") for start in ("what is ", "whats ", "what are ", "who is ", "explain ", "define ")],
    *[(start, end) for start in ("what does ", "what do ") for end in (" do", " mean")],
    *[(start, " work") for start in ("how does ", "how do ")],
]
_LONGEST_NAME = 6  # words


class Passage(Record):
    title: str
    definition: str  # the glossary's
    rules: list[Rule]  # the one asked for, then those directly under it


def number_in(text: str) -> str | None:
    """Returns the number of a rule or a section, if the question is just that."""
    rest = [word for word in _bare_words(text) if word not in _AROUND_A_NUMBER]
    return rest[0] if len(rest) == 1 and _is_number(rest[0]) else None


def numbers_in(text: str) -> list[str]:
    """Returns the numbers of the rules that a question mentions."""
    return [word for word in _bare_words(text) if "." in word and _is_number(word)]


def _bare_words(text: str) -> list[str]:
    said = [word.strip(".,?#()") for word in text.lower().replace("'", "").split()]
    return [word[2:] if word[:2] == "cr" and word[2:3].isdecimal() else word for word in said]


def _is_number(word: str) -> bool:
    return word[:3].isdecimal() and bool(re.fullmatch(r"[0-9]{3}(\.[0-9]+[a-z]{0,2})?", word))


def by_number(number: str, index: Index) -> Passage | None:
    rules = index.rules([number, *index.get("subrules", [number]).get(number, [])])
    return Passage(f"{number} {rules[0].heading}", "", rules) if rules else None


def by_name(name: list[str], index: Index) -> Passage | None:
    """Returns the passage on a keyword, a section's title or a term of the glossary."""
    if not 0 < len(name) <= _LONGEST_NAME:
        return None
    typed, stem = " ".join(name), words.stems(name, index.about("whole words"))
    keys = [typed, typed.removesuffix("s"), " ".join([stem[word] for word in name])]
    for number, title, definition in index.get("names", keys).values():
        passage = by_number(number, index) if number else None
        if not definition:
            return passage
        # The definition says more than a whole section's list of rules would.
        return Passage(title, definition, passage.rules if passage and "." in number else [])
    return None


def to_explain(said: list[str]) -> list[str]:
    """Returns the X of "what is X", "what does X mean" and "how does X work"; else nothing."""
    text = " ".join(said)
    for start, end in _EXPLAIN:
        if text.startswith(start) and text.endswith(end):
            name = text.removeprefix(start).removesuffix(end).split()
            return name[1:] if name[:1] in (["a"], ["an"], ["the"]) else name
    return []
