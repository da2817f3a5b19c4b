"""Works out what the index holds of the project's own rulings."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from afo_cli.resources import load_rules
from afo_cli.rulebook import index, words
from afo_cli.rulebook.build.vocabulary import CARD_NAME, TermReader
from afo_cli.rulebook.matches import Cue, Examples
from afo_cli.rulebook.ruling import AnswerPart, Subject

_SUBJECTS: dict[str, Subject] = {
    "rulings/variant.yaml": "variant",
    "rulings/decks.yaml": "decks",
    "rulings/commander.yaml": "commander",
}


class WrittenRuling(NamedTuple):
    """Holds a ruling as its file has it."""

    subject: Subject
    question: str
    answer: dict[str, str]
    asked: list[str]
    enter: list[str]
    cues: list[str]
    unless: list[str]
    reported: list[str]  # numbers of a later edition, by which deck reports cite its subject

    @property
    def text(self) -> str:
        return " ".join(self.answer.values())

    @property
    def all_words(self) -> str:
        return " ".join([self.question, self.text, *self.asked, *self.cues, *self.unless])

    @property
    def cited(self) -> list[str]:
        return [source.removeprefix("rule ") for source in self.answer if source.startswith("rule ")]

    def cited_in(self, numbers: Mapping[str, str]) -> list[str]:
        return [numbers[number] for number in self.cited if number in numbers]

    def parts(self, numbers: Mapping[str, str]) -> list[AnswerPart]:
        """Returns the parts with the loaded edition's `numbers`. A rule that it lacks has no number."""
        sources: list[Any] = ["official" if source.startswith("rule ") else source for source in self.answer]
        return [
            AnswerPart(source, numbers.get(written.removeprefix("rule ")), text)
            for source, (written, text) in zip(sources, self.answer.items(), strict=True)
        ]


def load() -> dict[str, WrittenRuling]:
    """Returns the rulings of every file in rules/rulings/, by their ids."""
    return {
        name: WrittenRuling(
            _SUBJECTS.get(file, "magic"), **{"enter": [], "cues": [], "unless": [], "reported": []} | record
        )
        for file in index.files_in(index.RULINGS)
        for name, record in load_rules(file).items()
    }


def weights(asked: dict[str, list[list[str]]], answers: dict[str, list[str]]) -> dict[str, float]:
    """Weighs each term: it tells much if few rulings have it, and if it comes up again in those."""
    spread: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    repeated: dict[str, float] = {}
    for name, questions in asked.items():
        for term, count in _counted(questions).items():
            spread[term] += 1
            uses[term] += count
            repeated[term] = repeated.get(term, 0) + (count if count > 1 else (term in answers[name]) / 2)

    def weight(spread: int, uses: int, repeated: float) -> float:
        return math.pow(math.log(1 + len(asked) / (spread + 1)) * (repeated + 0.7) / (uses + 2), 0.7)

    unknown = weight(1, 1, 0)
    return {term: weight(spread[term], uses[term], repeated[term]) / unknown for term in spread}


def examples(
    ruling: WrittenRuling,
    asked: list[list[str]],
    rules: list[str],
    weights: dict[str, float],
    known: TermReader,
) -> Examples:
    """Returns what the search holds a question against. `asked` has the terms of its title and examples."""
    plain = [[term for term in terms if term not in known.names] for terms in asked]
    cues = [_cue(text, known) for text in ruling.cues]
    return Examples(
        subject=ruling.subject,
        questions=[(sorted(set(terms)), sum(map(weights.__getitem__, set(terms)))) for terms in plain],
        core={term: weights[term] * count / len(plain) for term, count in _counted(plain).items()},
        pairs=sorted({pair for terms in plain for pair in words.pairs(terms)}),
        answer=sorted({*known.read(ruling.text), *known.names.intersection(chain(*asked))}),
        cues=[cue for cue in cues if any(map(any, cue))],
        cue_terms=sorted({term for cue in cues for slot in cue for term in chain(*slot)}),
        unless=known.read(" ".join(ruling.unless)),
        title_names=sorted(known.cards.intersection(asked[0])),
        title_weights={term: weights[term] for term in plain[0]},
        on_one_card=sum([not known.cards.isdisjoint(terms) for terms in asked]) / len(asked),
        rules=rules,
    )


def _cue(text: str, known: TermReader) -> Cue:
    return [list(map(known.read, slot.split("/"))) for slot in text.split()]


def card_names(written: dict[str, WrittenRuling]) -> list[str]:
    """Returns the names of several words that the examples and answers have."""
    asked = "\n".join([question for ruling in written.values() for question in ruling.asked])
    answers = "\n".join([f"{ruling.question} {ruling.text}" for ruling in written.values()])
    return [*CARD_NAME.findall(asked), *re.findall(rf"(?<=[a-z,] ){CARD_NAME.pattern}", answers)]


def subjects(asked: list[list[str]]) -> list[str]:
    """Returns the terms of a ruling's title that its example questions keep coming back to."""
    counts = _counted(asked)
    return [term for term in asked[0] if counts[term] > len(asked) / 3 and not term.isdecimal()]


def _counted(questions: list[list[str]]) -> Counter[str]:
    return Counter([term for terms in questions for term in dict.fromkeys(terms)])
