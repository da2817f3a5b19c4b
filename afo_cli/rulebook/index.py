"""Reads the search index. It is a cache of rules/ and the Comprehensive Rules, which are slow to parse."""

import marshal
import os
from collections.abc import Collection, Iterable
from typing import Any, Literal

from afo_cli import __version__, resources, sqlite
from afo_cli.cache import Cache
from afo_cli.rulebook.ruling import AnswerPart, Rule, Ruling

INDEX = Cache("rulings.sqlite", "rulings' index")
RULINGS = "rulings"
LINKS = "card-rulings"
VOCABULARY = "vocabulary.yaml"
WEIGHTS = "search-weights.yaml"
CITED = "cited-rules.tsv"
BANNED = "banned.yaml"
GAME_CHANGERS = "game-changers.yaml"
RELICS = "relics/complete.yaml"
_FORMAT = 8  # raise it whenever build/ would write something else

# Values that are looked up by a key, and what each holds.
Shelf = Literal[
    "about",  # of the index as a whole
    "phrases",  # a stem: the phrases of vocabulary.yaml that start with it
    "known",  # a stem that is no typo
    "spellings",  # a first letter: the words that a typo may mean
    "weights",  # a term: how much it tells rulings apart
    "subjects",  # a term that some ruling is about
    "facts",  # a name's term: the terms that it implies, and a sentence that says why
    "linked",  # a name's term: the ids of the rulings whose links list it
    "examples",  # a ruling's id: `matches.Examples`
    "rulings",  # a ruling's id: `Ruling`
    "verbatim",  # a ruling's title, or an example question of its alone: its id
    "citing",  # a rule's number: the ids of the rulings that cite it
    "reported",  # a number that deck reports cite, and that has moved: the id of the ruling on its subject
    "spread",  # a term: how many rules have it
    "rules",  # a rule's number: `Rule`
    "subrules",  # a rule's number: those directly under it
    "naming",  # a card's name: the numbers of the rules that have it
    "keywords",  # a keyword: the numbers of its rules
    "keyword stems",  # the same, by its stems
    "names",  # a keyword, title or glossary term: its rule's number, the name and its definition
]
SearchTable = Literal["ruling_search", "rule_search", "name_search"]

SCHEMA = """
CREATE TABLE shelves (shelf, key, value, PRIMARY KEY (shelf, key));
CREATE VIRTUAL TABLE ruling_search USING fts5(asked, answer, content='', tokenize="ascii tokenchars _");
CREATE VIRTUAL TABLE name_search USING fts5(words, content='');
CREATE VIRTUAL TABLE rule_search USING fts5(heading, text, more, content='', tokenize="ascii tokenchars _");
"""
_RANK = {
    "ruling_search": "bm25(ruling_search, 1, 0.5)",
    "rule_search": "bm25(rule_search, 1, 1, 0.6)",
    "name_search": "0",
}
_BATCH = 500  # SQLite limits the parameters of a query


def files_in(folder: str) -> list[str]:
    """Returns the YAML files of a folder of rules/."""
    names = sorted(os.listdir(resources.shipped("rules", folder)))
    return [f"{folder}/{name}" for name in names if name.endswith(".yaml")]


def stamp(rules_text: str | None) -> str:
    """Returns a text that changes with the release, a file of rules/ or the edition at this path."""
    files = [*files_in(RULINGS), *files_in(LINKS)]
    files += [VOCABULARY, WEIGHTS, CITED, BANNED, GAME_CHANGERS, RELICS]
    text = os.stat(rules_text) if rules_text else None
    edition = f"{text.st_size} {text.st_mtime_ns}" if text else ""
    return f"{__version__} {_FORMAT} {resources.stamp(*files)} {edition}"


class DamagedIndex(Exception):
    """Says that the index cannot be read, and must be built again."""


class Index:
    """Looks up and searches what build/ has written."""

    def __init__(self, db: sqlite.Connection) -> None:
        self._db = db
        self._db.execute("PRAGMA cache_size = 16")  # pages: a call reads few twice, and new memory is slow
        self._db.execute("BEGIN")  # or every query would lock and unlock the file
        self._about: dict[str, Any] = {}

    def close(self) -> None:
        self._db.close()

    def _rows(self, query: str, values: list[object]) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite.Error:
            raise DamagedIndex from None

    def get(self, shelf: Shelf, keys: Iterable[str]) -> dict[str, Any]:
        """Returns the values of the keys that the shelf has, in their order."""
        wanted = list(dict.fromkeys(keys))
        found: dict[str, bytes] = {}
        for start in range(0, len(wanted), _BATCH):
            batch = wanted[start : start + _BATCH]
            marks = ",".join("?" * len(batch))
            query = f"SELECT key, value FROM shelves WHERE shelf = ? AND key IN ({marks})"
            found.update(self._rows(query, [shelf, *batch]))
        try:
            return {key: marshal.loads(found[key]) for key in wanted if key in found}
        except (EOFError, ValueError, TypeError):
            raise DamagedIndex from None

    def about(self, key: str) -> Any:
        if key not in self._about:
            self._about[key] = self.get("about", [key]).get(key)
        return self._about[key]

    def search(self, table: SearchTable, terms: Collection[str], most: int) -> dict[str, float]:
        """Returns the ids or numbers that have any of the terms, best first, with their BM25 scores."""
        if not terms:
            return {}
        query = f"SELECT rowid, {_RANK[table]} FROM {table} WHERE {table} MATCH ? ORDER BY 2 LIMIT ?"
        keys = self.about(table).split()
        rows = self._rows(query, [" OR ".join([f'"{term}"' for term in sorted(terms)]), most])
        return {keys[row]: -score for row, score in rows}

    def rulings(self, names: Iterable[str]) -> list[Ruling]:
        return [
            Ruling(name, question, [AnswerPart(*part) for part in parts], enter)
            for name, (question, parts, enter) in self.get("rulings", names).items()
        ]

    def rules(self, numbers: Iterable[str]) -> list[Rule]:
        return [Rule(number, *rest) for number, rest in self.get("rules", numbers).items()]
