"""Reads one edition of the Comprehensive Rules."""

import re
from typing import NamedTuple

from afo_cli.rulebook.ruling import Rule

_NUMBER = r"\d{3}(?:\.\d+[a-z]{0,2})?"
_RULE = re.compile(rf"({_NUMBER})\.?\s+(.+)")
_LONGEST_TITLE = 6  # words


class Definition(NamedTuple):
    term: str
    text: str
    rule: str  # that it points to; empty if it has none, or several meanings


def rules_of(text: str) -> list[Rule]:
    """Returns the rules in order, with sections and keywords as rules that hold only their heading."""
    rules: dict[str, Rule] = {}
    section = heading = ""
    last: Rule | None = None
    for line in _parts(text)[0].splitlines():
        if found := _RULE.fullmatch(line.strip()):
            number, words = found.groups()
            if "." not in number:
                section = heading = words
                rules.pop(number, None)  # the contents had it first
            elif number[-1].isdecimal():
                heading = words if _is_title(words) else section
            last = rules[number] = Rule(number, heading, words, [])
        elif last and line.strip().startswith("Example:"):
            last.examples.append(line.strip())
        elif last and line.strip() and line[0].isspace():
            last = rules[last.number] = last._replace(text=f"{last.text} {line.strip()}")
    return list(rules.values())


def glossary_of(text: str) -> list[Definition]:
    entries = [entry.strip().partition("\n") for entry in _parts(text)[1].split("\n\n")]
    return [
        Definition(term.strip(), " ".join(meaning.split()), _pointed_to(meaning))
        for term, _, meaning in entries
        if meaning
    ]


def _pointed_to(meaning: str) -> str:
    found = re.search(rf"rules? ({_NUMBER})", meaning)
    return found[1] if found and not meaning.startswith("1. ") else ""


def _parts(text: str) -> tuple[str, str]:
    """Returns the rules behind their contents, and the glossary."""
    text = "\n".join([line.rstrip() for line in text.split("\n")])
    first = re.search(r"\n\d{3}\.\d", text)
    start = first.start() if first else 0
    rules, _, rest = text[start:].partition("\nGlossary\n")
    return text[:start] + rules, rest.partition("\nCredits\n")[0]


def _is_title(text: str) -> bool:
    return len(text.split()) <= _LONGEST_TITLE and not text.endswith((".", ":", "”", ".)"))


def without_references(text: str) -> str:
    """Drops other rules' numbers, which say nothing of this one and change with the edition."""
    return re.sub(rf"(?:[Ss]ee )?(?:rules? )?{_NUMBER}", "", text)
