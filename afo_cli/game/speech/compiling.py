"""Turns rules/speech*.yaml into the tables of a Vocabulary. It runs only when the cache is made."""

import marshal
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from afo_cli.game.speech.vocabulary import SOURCES, Packed, Sense, page_of
from afo_cli.resources import load_rules

_KINDS = {
    "fixed verbs": "verb",
    "things": "thing",
    "players": "player",
    "owners": "owner",
    "joints": "joint",
    "links": "link",
    "marks": "mark",
    "stops": "stop",
    "fillers": "filler",
}
_RARE_KINDS = ("VERB.", "THING.", "MARK.", "CARD")
_VOWELS = "aeiou"


def compile_tables() -> list[Packed]:
    """Returns the tables in the order of a Vocabulary's fields."""
    words, rewrites, frames, cards = map(load_rules, SOURCES)
    tables = [
        _idiom_words(rewrites) | all_senses(words, cards),
        words["spellings"],
        {name: _card_fields(card) for name, card in _with_kinds(cards, words).items()},
        index_rewrites(rewrites),
        _index_frames(frames),
        _index_parts(frames),
    ]
    return list(map(packed, tables))


def _with_kinds(cards: Any, words: Any) -> Any:
    """Returns the named cards, and the words like `edict` that stand for any card of a kind."""
    return {name: card | {"name": name} for name, card in cards.items()} | words["kinds of card"]


def packed(table: dict[str, Any]) -> Packed:
    pages: dict[int, dict[str, Any]] = {}
    for key, value in table.items():
        pages.setdefault(page_of(key), {})[key] = value
    return {number: marshal.dumps(page) for number, page in pages.items()}


def _listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(", ") if phrase]


# Words


def listed_senses(words: Any) -> Iterator[tuple[str, Sense]]:
    """Yields each phrase as rules/speech.yaml has it, with its sense."""
    for section, kind in _KINDS.items():
        for value, text in words[section].items():
            yield from [(phrase, (kind, value, "")) for phrase in _listed(text)]
    for value, text in words["verbs"].items():
        yield from [(phrase, ("verb", value, "plain")) for phrase in _listed(text)]
    yield from [
        (name, ("number", str(number), "spelt")) for name, number in _numbers(words["numbers"]).items()
    ]


def _numbers(numbers: dict[str, int]) -> dict[str, int]:
    """Returns the listed numbers, and those like `twenty one`."""
    tens = [name for name, number in numbers.items() if number in range(20, 100, 10)]
    units = [name for name, number in numbers.items() if number in range(1, 10) and " " not in name]
    return numbers | {f"{ten} {unit}": numbers[ten] + numbers[unit] for ten, unit in product(tens, units)}


def all_senses(words: Any, cards: Any) -> dict[str, Sense]:
    """Returns every form of every phrase. A listed word wins over a card, and a card over a derived form."""
    listed = dict(listed_senses(words))
    forms = {
        form: its_sense
        for phrase, sense in listed.items()
        for form, its_sense in _other_forms(phrase, sense, words["irregular"])
    }
    cards = _with_kinds(cards, words)
    names = dict(_card_names(cards))
    everyday = {name: ("card", names[name][1], "everyday") for name in _listed(words["everyday words"])}
    spells = [name for name, sense in names.items() if cards[sense[1]]["is"] in ("spell", "effect")]
    spells_as_verbs = {
        form: ("card", names[name][1], tense)
        for name in spells
        if name not in everyday or name in _listed(words["everyday verbs"])
        for tense, form in _tenses(name, words["irregular"])
    }
    return _first_names(cards) | spells_as_verbs | forms | names | everyday | listed


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2] not in _VOWELS:
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def _tenses(verb: str, irregular: dict[str, str]) -> list[tuple[str, str]]:
    if verb in irregular:
        tenses = zip(("s", "past", "ing"), irregular[verb].split("/"), strict=True)
        return [(tense, form) for tense, forms in tenses for form in forms.split()]
    stems = [verb.removesuffix("e")]
    if verb[-1] not in _VOWELS + "wxy" and verb[-2] in _VOWELS:
        stems.append(verb + verb[-1])
    pasts = [verb[:-1] + "ied"] if _with_s(verb).endswith("ies") else [stem + "ed" for stem in stems]
    ings = [stem + ending for stem in stems for ending in ("ing", "in")]
    return [("s", _with_s(verb)), *[("past", form) for form in pasts], *[("ing", form) for form in ings]]


def _other_forms(phrase: str, sense: Sense, irregular: dict[str, str]) -> list[tuple[str, Sense]]:
    kind, value, form = sense
    if kind == "thing":
        return [(_with_s(phrase), (kind, value, "plural"))]
    if form != "plain":
        return []
    if "-" in phrase:
        start, _, last = phrase.replace("-", " ").rpartition(" ")
        tenses = [("plain", last), *_tenses(last, irregular)]
        return [(f"{start} {word}", (kind, value, tense)) for tense, word in tenses]
    first, space, rest = phrase.partition(" ")
    return [(word + space + rest, (kind, value, tense)) for tense, word in _tenses(first, irregular)]


# Cards


def _as_typed(name: str) -> str:
    return " ".join(name.lower().replace("'", "").replace("-", " ").replace(",", "").split())


def _card_names(cards: Any) -> Iterator[tuple[str, Sense]]:
    for name, card in cards.items():
        front = name.partition(" // ")[0]
        with_comma = " , ".join(map(_as_typed, front.split(",")))
        for phrase in (_as_typed(front), _as_typed(front).removeprefix("the "), with_comma):
            yield phrase, ("card", name, "")
        yield from [(nickname, ("card", name, "")) for nickname in card.get("also", ())]


def _first_names(cards: Any) -> dict[str, Sense]:
    """Returns `edgar` for a listed `Edgar, Something`. A name that several cards begin with is any legend."""
    firsts = {name: _as_typed(name.partition(",")[0]) for name in cards if "," in name}
    uses = Counter(firsts.values())
    return {first: ("card", name if uses[first] == 1 else "legend", "") for name, first in firsts.items()}


def _card_fields(card: Any) -> dict[str, Any]:
    return {
        "name": card.get("name", ""),
        "type": "fetchland" if card.get("fetchland") else card["is"],
        "legend": card.get("legend", False),
        **{field: tuple(card.get(field, ())) for field in ("keywords", "cast", "ability")},
    }


# Rewrites


def _idiom_words(rules: Any) -> dict[str, Sense]:
    """Returns the typed words that rewrites test, so that none is taken for a slip or a card."""
    tests = [
        test for rule in rules for key in ("after", "find", "before") for test in rule.get(key, "").split()
    ]
    labels = [label for test in tests for label in test.strip("!?").split("|")]
    return {label.replace("_", " "): ("idiom", "", "") for label in labels if label.islower()}


def _variants(tests: str) -> list[list[tuple[int, str]]]:
    """Returns the tests with and without each optional one. Each has its number, for `$1`."""
    options = [
        [[(number, test[:-1])], []] if test.endswith("?") else [[(number, test)]]
        for number, test in enumerate(tests.split(), 1)
    ]
    return [[test for option in chosen for test in option] for chosen in product(*options)]


def _outputs(becomes: str, numbers: list[int]) -> list[tuple[int | None, str]]:
    outputs: list[tuple[int | None, str]] = []
    for output in becomes.split():
        number, _, change = output.removeprefix("$").partition(":")
        if not output.startswith("$"):
            outputs.append((None, output))
        elif int(number) in numbers:
            outputs.append((numbers.index(int(number)), change))
    return outputs


def index_rewrites(rules: Any) -> dict[str, list[Any]]:
    """Returns each Rewrite's fields under the labels of its rarest word, with the place of that word."""
    index: dict[str, list[Any]] = {}
    for rule in rules:
        for after, find, before in product(
            *[_variants(rule.get(key, "")) for key in ("after", "find", "before")]
        ):
            tests = [_word_test(test) for _, test in (*after, *find, *before)]
            outputs = _outputs(rule["becomes"], [number for number, _ in find])
            _, place = min([(_commonness(labels), at) for at, (wanted, labels) in enumerate(tests) if wanted])
            for label in tests[place][1]:
                index.setdefault(label, []).append((place, (tests, len(after), len(find), outputs)))
    return index


@cache  # so that the variants of a rule share their tests, and are quick to unpack
def _word_test(test: str) -> tuple[bool, tuple[str, ...]]:
    """Returns whether a word must have one of the test's labels or none, and those labels."""
    return not test.startswith("!"), tuple(test.removeprefix("!").replace("_", " ").split("|"))


def _commonness(labels: tuple[str, ...]) -> int:
    """Returns a guess at how often a word has one of these labels: `dome` seldom, and `VERB` often."""
    return sum([1 if label.islower() else 3 if label.startswith(_RARE_KINDS) else 30 for label in labels])


# Frames


def _index_frames(rules: Any) -> dict[str, list[Any]]:
    index: dict[str, list[Any]] = {}
    for frame in rules["frames"]:
        needs, may, adds = [tuple(_listed(frame.get(key, ""))) for key in ("needs", "may", "adds")]
        for verb in _listed(frame["verb"]):
            index.setdefault(verb, []).append((frame["deed"], needs, may, adds, frame.get("strict", False)))
    return index


def _index_parts(rules: Any) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for part, shapes in rules["parts"].items():
        for shape in _listed(shapes):
            options = [rules["groups"].get(word, word).split("|") for word in shape.split()]
            for words in product(*options):
                index.setdefault(" ".join([word for word in words if word != "_"]), []).append(part)
    return index
