"""What someone who edits the rulings or their vocabulary could get wrong without noticing."""

import re
from collections import defaultdict

import pytest

from afo_cli.resources import load_rules
from afo_cli.rulebook import index
from afo_cli.rulebook.build import citations, rulings
from afo_cli.rulebook.build.vocabulary import Stemmer, Vocabulary, cards_in_cues
from afo_cli.rulebook.words import NAMED_CARD

RULINGS = rulings.load()
STEMMER = Stemmer(load_rules(index.SYNONYMS)["whole words"])


def test_no_ruling_hides_another():
    assert sum(len(load_rules(file)) for file in index.files_in(index.RULINGS)) == len(RULINGS)
    assert len({ruling.question for ruling in RULINGS.values()}) == len(RULINGS)


def test_every_part_names_its_source_and_every_answer_is_short():
    for name, ruling in RULINGS.items():
        for source in ruling.answer:
            assert re.fullmatch(
                r"variant|ruling|official|classic|referee|rule \d{3}(\.\d+[a-z]?)?", source
            ), name
        assert len(ruling.text) <= 560, name


def test_every_ruling_has_example_questions():
    assert [name for name, ruling in RULINGS.items() if len(ruling.asked) < 4] == []


def test_every_cited_rule_has_a_fingerprint():
    """bench/cited_rules.py writes them."""
    cited = {number for ruling in RULINGS.values() for number in ruling.cited}
    cited |= {number for concept in load_rules(index.CONCEPTS).values() for number in concept["rules"]}
    assert cited - {citation.number for citation in citations.load()} == set()


def test_where_the_classic_rules_differ_both_are_stated():
    for name in ["tax", "off-color-mana", "who-can-command", "partners", "companion", "commander-dies"]:
        assert "classic" in RULINGS[name].answer and RULINGS[name].cited, name


def test_every_cue_word_can_be_asked_for():
    """A cue word that is ignored, or is a synonym of another, would never match."""
    file = load_rules(index.CUE_WORDS)
    known = Vocabulary(STEMMER, cards_in_cues(file["cards"]), file)
    used = {word for ruling in RULINGS.values() for cue in ruling.cues for word in re.split("[ /]", cue)}
    used |= {*file["variant"], *file["hints"]}
    STEMMER.learn(used)
    assert {word for word in used - {NAMED_CARD} if STEMMER.term(word) not in known.read(word)} == set()


@pytest.mark.parametrize("name", [index.SYNONYMS, index.CUE_WORDS])
def test_no_phrase_has_two_meanings_once_its_endings_are_cut(name):
    file = load_rules(name)
    meant = [(phrase, words) for words, phrases in file["same"].items() for phrase in phrases]
    meant += [(word, "ignored") for word in file["ignored"].split()]
    STEMMER.learn(phrase for phrase, _ in meant)
    meanings = defaultdict(set)
    for phrase, words in meant:
        meanings[STEMMER.term(phrase)].add(words)
    assert {key: found for key, found in meanings.items() if len(found) > 1} == {}


def test_no_answer_opens_with_a_yes_or_no():
    """It would answer the title, and a player may have asked the opposite way round."""
    for name, ruling in RULINGS.items():
        for text in ruling.answer.values():
            assert not re.match(r"(Yes|No)[.,:]|(Not|Only if|Usually not|Normally not)\b", text), name
