"""What the index holds of the project's own rulings."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from afo_cli.resources import load_rules
from afo_cli.rulebook import cues, index, words
from afo_cli.rulebook.build.vocabulary import Vocabulary
from afo_cli.rulebook.examples import Examples, Subject
from afo_cli.rulebook.ruling import Part
from afo_cli.rulebook.words import NAMED_CARD, NOT_COVERED

_SUBJECTS: dict[str, Subject] = {
    "rulings/variant.yaml": "variant",
    "rulings/decks.yaml": "decks",
    "rulings/commander.yaml": "commander",
}
_TEXT_ONLY_WEIGHT = 1.5
# A rare word in the cues is often a mere detail, while jargon names the subject.
_RAREST_WEIGHT = 3.0
_JARGON_FACTOR = 1.35


class Written(NamedTuple):
    """A ruling as its file has it."""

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
    def cited(self) -> list[str]:
        return [source.removeprefix("rule ") for source in self.answer if source.startswith("rule ")]

    def cited_in(self, numbers: Mapping[str, str]) -> list[str]:
        return [numbers[number] for number in self.cited if number in numbers]

    def parts(self, numbers: Mapping[str, str]) -> list[Part]:
        """With the loaded edition's `numbers`. A rule that it lacks keeps its words, and has no number."""
        sources: list[Any] = ["official" if source.startswith("rule ") else source for source in self.answer]
        return [
            Part(source, numbers.get(written.removeprefix("rule ")), text)
            for source, (written, text) in zip(sources, self.answer.items(), strict=True)
        ]


def load() -> dict[str, Written]:
    return {
        name: Written(
            _SUBJECTS.get(file, "magic"), **{"enter": [], "cues": [], "unless": [], "reported": []} | record
        )
        for file in index.files_in(index.RULINGS)
        for name, record in load_rules(file).items()
    }


def weights(asked: dict[str, list[list[str]]], answers: dict[str, list[str]]) -> dict[str, float]:
    """A term tells much if few rulings have it, and if it comes up again in those that do."""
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
    subject: Subject, asked: list[list[str]], answer: list[str], rules: list[str], weights: dict[str, float]
) -> Examples:
    distinct = [sorted(set(terms)) for terms in asked if terms]
    return Examples(
        subject=subject,
        questions=[(terms, sum(map(weights.__getitem__, terms))) for terms in distinct],
        core={term: weights[term] * count / len(asked) for term, count in _counted(asked).items()},
        pairs=[pair for terms in asked for pair in words.pairs(terms)],
        answer=sorted(set(answer)),
        rules=rules,
    )


def subjects(asked: list[list[str]]) -> list[str]:
    """The terms of a ruling's title that its example questions keep coming back to."""
    counts = _counted(asked)
    return [term for term in asked[0] if counts[term] > len(asked) / 3]


def _counted(questions: list[list[str]]) -> Counter[str]:
    return Counter([term for terms in questions for term in dict.fromkeys(terms)])


def cue_tables(
    rulings: dict[str, Written], known: Vocabulary, file: dict[str, Any]
) -> tuple[dict[str, cues.Term], dict[str, list[cues.Cue]]]:
    term = known.stemmer.term
    slots = {
        name: [[list(map(term, slot.split("/"))) for slot in cue.split()] for cue in ruling.cues]
        for name, ruling in rulings.items()
        if ruling.cues
    }
    credits: dict[str, dict[str, float]] = {NOT_COVERED: {}}
    for name, ruling_cues in slots.items():
        for word in set(known.read(f"{rulings[name].question} {rulings[name].text}")) - {NOT_COVERED}:
            credits.setdefault(word, {})[name] = cues.IN_TEXT
        for word in [word for cue in ruling_cues for slot in cue for word in slot]:
            credits.setdefault(word, {})[name] = cues.IN_OTHER_CUE
    jargon, variant, hints, light = (
        set(map(term, file[key])) for key in ("jargon", "variant", "hints", "light")
    )

    def weight(word: str) -> float:
        """The fewer rulings a term calls for, the more it says."""
        if word == NOT_COVERED:
            return cues.NOT_COVERED_WEIGHT
        if word in light or word == NAMED_CARD:
            return cues.LIGHT_WEIGHT
        if not (spread := list(credits[word].values()).count(cues.IN_OTHER_CUE)):
            return _TEXT_ONLY_WEIGHT
        rarity = min(math.log(1 + len(slots) / (spread + 1)), _RAREST_WEIGHT)
        return rarity * _JARGON_FACTOR if word in jargon else rarity

    vetoes = [(term(word), name) for name in slots for word in rulings[name].unless]
    terms = {
        word: cues.Term(
            weight=weight(word),
            jargon=word in jargon,
            variant=word in variant,
            hint=word in hints,
            credits=credits.get(word, {}),
            rules_out=[name for veto, name in vetoes if veto == word],
        )
        for word in credits.keys() | light
    }
    return terms, {
        name: [[(slot, min([terms[word].weight for word in slot])) for slot in cue] for cue in ruling_cues]
        for name, ruling_cues in slots.items()
    }
