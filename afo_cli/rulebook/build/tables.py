"""Writes the index from the files of rules/ and, if there is one, the text of the Comprehensive Rules."""

import marshal
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from afo_cli import sqlite
from afo_cli.resources import load_rules
from afo_cli.rulebook import index, words
from afo_cli.rulebook.build import citations, edition, links, rulings, vocabulary
from afo_cli.rulebook.build.rulings import WrittenRuling
from afo_cli.rulebook.build.vocabulary import CARD_NAME, Stemmer, TermReader
from afo_cli.rulebook.index import SearchTable, Shelf
from afo_cli.rulebook.matches import UNKNOWN_WEIGHT
from afo_cli.rulebook.ruling import Rule, parent_of
from afo_cli.sources import comprehensive_rules


class _Writer:
    def __init__(self) -> None:
        self.db = sqlite.connect(":memory:")
        self.db.executescript(index.SCHEMA)

    def put(self, shelf: Shelf, values: Mapping[str, Any]) -> None:
        rows = [(shelf, key, marshal.dumps(values[key], 2)) for key in sorted(values)]
        self.db.executemany("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?)", rows)

    def searchable(self, table: SearchTable, columns: str, terms: Mapping[str, list[list[str]]]) -> None:
        rows = [(row, *map(" ".join, texts)) for row, texts in enumerate(terms.values())]
        marks = ", ?" * len(columns.split())
        self.db.executemany(f"INSERT INTO {table} (rowid, {columns}) VALUES (?{marks})", rows)
        self.db.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        self.put("about", {table: " ".join(terms)})


def build(stamp: str, text: str, written: dict[str, WrittenRuling]) -> sqlite.Connection:
    """Returns the index, in memory. `text` is empty if no edition is at hand."""
    file, linked = load_rules(index.VOCABULARY), links.load()
    stemmer = Stemmer(file["whole words"])
    facts = vocabulary.facts()
    listed = [(name, link.ruling) for link in linked for name in link.cards]
    known = TermReader(stemmer, [*rulings.card_names(written), *dict(listed), *facts], file)
    spellings = known.spellings | stemmer.learn(ruling.all_words for ruling in written.values())
    out = _Writer()
    rules = edition.rules_of(text)
    if rules:
        stemmer.learn([text])
        numbers = _edition(out, rules, edition.glossary_of(text), known, file)
    else:
        numbers = {number: number for ruling in written.values() for number in ruling.cited}
    _rulings(out, written, numbers)
    _examples(out, written, numbers, known, known.read(" ".join(file["small words"])))
    out.put("phrases", known.phrases)
    out.put("facts", {known.name(name): (known.read(meant), why) for name, (meant, why) in facts.items()})
    out.put("linked", _grouped((known.name(name), ruling) for name, ruling in listed))
    out.put("known", dict.fromkeys(stemmer.stems.values()))
    out.put("spellings", _grouped((word[0], word) for word in sorted(spellings)))
    out.put("about", {key: set(known.read(" ".join(file[key]))) for key in ("variant", "hints")})
    out.put(
        "about",
        {
            "stamp": stamp,
            "whole words": set(stemmer.whole),
            "edition": comprehensive_rules.edition(text) or citations.EDITION,
            "relic names": [relic["name"] for relic in load_rules(index.RELICS)["relics"]],
            "has rules": bool(rules),
            "links": [link.stored() for link in linked],
            "weights": load_rules(index.WEIGHTS),
        },
    )
    out.db.commit()
    return out.db


def _edition(
    out: _Writer,
    rules: list[Rule],
    glossary: list[edition.Definition],
    known: TermReader,
    file: dict[str, Any],
) -> dict[str, str]:
    """Writes all that needs the rules' text, and returns this edition's number for each cited one."""
    cited = citations.load()
    numbers = citations.renumbered(cited, rules)
    _rules(out, rules, glossary, known)
    _names(out, rules, glossary, known.stemmer)
    _keywords(out, rules, known.stemmer, file["common keywords"])
    times = {numbers[one.number]: one.times for one in cited if one.times and one.number in numbers}
    out.put("about", {"times cited": times, "concepts": vocabulary.concepts(file["concepts"], numbers)})
    return numbers


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _examples(
    out: _Writer,
    written: dict[str, WrittenRuling],
    numbers: dict[str, str],
    known: TermReader,
    small: list[str],
) -> None:
    """Writes the rulings as terms, and the weights of those."""
    asked = {name: list(map(known.read, [one.question, *one.asked])) for name, one in written.items()}
    answers = {name: known.read(one.text) for name, one in written.items()}
    cited = {name: one.cited_in(numbers) for name, one in written.items()}
    weights = rulings.weights(asked, answers)
    named_in_answers = known.names.intersection(chain(*answers.values()))
    out.put("weights", dict.fromkeys(named_in_answers, UNKNOWN_WEIGHT) | weights)
    subjects = {term for terms in asked.values() for term in rulings.subjects(terms)}
    out.put("subjects", dict.fromkeys(subjects.difference(small, known.names)))
    examples = {
        name: rulings.examples(one, asked[name], cited[name], weights, known) for name, one in written.items()
    }
    out.put("examples", {name: tuple(one) for name, one in examples.items()})
    texts = {name: [[*chain(*asked[name]), *one.cue_terms], answers[name]] for name, one in examples.items()}
    out.searchable("ruling_search", "asked, answer", texts)
    out.put("citing", _citing(written, cited))


def _rulings(out: _Writer, written: dict[str, WrittenRuling], numbers: dict[str, str]) -> None:
    """Writes the rulings' text, and the ways to find one by its very words."""
    parts = {name: list(map(tuple, one.parts(numbers))) for name, one in written.items()}
    out.put("rulings", {name: (one.question, parts[name], one.enter) for name, one in written.items()})
    asked = _grouped((" ".join(words.split(text)), name) for name in written for text in written[name].asked)
    out.put("verbatim", {text: names[0] for text, names in asked.items() if len(set(names)) == 1})
    out.put("verbatim", {" ".join(words.split(one.question)): name for name, one in written.items()})
    out.put("reported", {number: name for name, one in written.items() for number in one.reported})
    every_word = {name: [words.split(one.all_words)] for name, one in written.items()}
    out.searchable("name_search", "words", every_word)


def _citing(written: dict[str, WrittenRuling], cited: dict[str, list[str]]) -> dict[str, list[str]]:
    """Maps a rule to its rulings: those on the format, those that cite it first, then those on a subrule."""
    ranked = [
        (number != rule, written[name].subject == "magic", place, number, name)
        for name in cited
        for place, rule in enumerate(cited[name])
        for number in ([rule, parent_of(rule)] if rule[-1].isalpha() else [rule])
    ]
    return _grouped((number, name) for *_, number, name in sorted(ranked, key=lambda one: one[:3]))


def _rules(out: _Writer, rules: list[Rule], glossary: list[edition.Definition], known: TermReader) -> None:
    out.put("rules", {rule.number: (rule.heading, rule.text, rule.examples) for rule in rules})
    out.put("subrules", _subrules(rules))
    # A term of the glossary speaks for the rule that it points to; of a keyword's rules, for the first.
    firsts = {rule.number: f"{rule.number}a" for rule in rules if rule.is_heading}
    defined = _grouped((firsts.get(entry.rule, entry.rule), entry.term) for entry in glossary)
    texts = {}
    for rule in rules:
        if not rule.is_heading:
            heading = known.read(" ".join([rule.heading, *defined.get(rule.number, [])]))
            text = known.read(edition.without_references(rule.text))
            more = known.read(" ".join(rule.examples))
            texts[rule.number] = [heading, text + words.pairs(text), more + words.pairs(more)]
    out.searchable("rule_search", "heading, text, more", texts)
    spread = Counter([term for parts in texts.values() for term in set().union(*parts)])
    out.put("spread", {term: count for term, count in spread.items() if count > 1 or "__" not in term})


def _names(out: _Writer, rules: list[Rule], glossary: list[edition.Definition], stemmer: Stemmer) -> None:
    # Later names replace earlier ones.
    named = [(rule.heading, rule.number, "") for rule in rules if rule.is_heading and rule.text != "General"]
    named += [(entry.term, entry.rule, entry.text) for entry in glossary]
    named += [(rule.heading, rule.number, "") for rule in rules if rule.is_keyword]
    for key in (stemmer.stemmed, words.split):
        out.put("names", {" ".join(key(name)): (number, name, text) for name, number, text in named})
    texts = {rule.number: " ".join([rule.text, *rule.examples]) for rule in rules}
    naming = [(name, number) for number in texts for name in set(CARD_NAME.findall(texts[number]))]
    out.put("naming", _grouped(naming))


def _keywords(out: _Writer, rules: list[Rule], stemmer: Stemmer, common: list[str]) -> None:
    subrules = _subrules(rules)
    keywords = {rule.heading.lower(): subrules.get(rule.number, []) for rule in rules if rule.is_keyword}
    telling = {name: numbers for name, numbers in keywords.items() if name not in common}
    out.put("keywords", {" ".join(words.split(name)): numbers for name, numbers in telling.items()})
    out.put("keyword stems", {" ".join(stemmer.stemmed(name)): numbers for name, numbers in telling.items()})


def _subrules(rules: list[Rule]) -> dict[str, list[str]]:
    return _grouped((parent_of(rule.number), rule.number) for rule in rules if "." in rule.number)
