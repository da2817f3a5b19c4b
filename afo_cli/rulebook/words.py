"""Text as words, and words as stems."""

import re
import sqlite3
from collections.abc import Collection, Iterable

_WORD = re.compile(r"\d{3}\.\d+[a-z]?|[^\W_]+")


def split(text: str) -> list[str]:
    """A rule number such as 903.5a is one word, and so is "can't"."""
    return _WORD.findall(text.casefold().replace("'", "").replace("’", ""))


def stems(words: Iterable[str], whole: Collection[str]) -> dict[str, str]:
    """Each word's stem, by SQLite's Porter stemmer. The words in `whole` are their own stems."""
    found = {word: word for word in words}
    cut = [word for word in found if word.isalpha() and word not in whole]
    db = sqlite3.connect(":memory:")
    try:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize=porter, content='', columnsize=0)")
        db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        db.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(cut))
        return found | {cut[row]: stem for row, stem in db.execute("SELECT doc, term FROM stems")}
    finally:
        db.close()
