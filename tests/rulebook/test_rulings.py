"""What someone who edits the rulings or their vocabulary could get wrong without noticing."""

import re
from collections import defaultdict
from contextlib import closing

import pytest

from afo_cli.cards import store as card_store
from afo_cli.resources import load_rules
from afo_cli.rulebook import index, matches, search, store
from afo_cli.rulebook.build import citations, rulings
from afo_cli.rulebook.build.vocabulary import Stemmer

RULINGS = rulings.load()
VOCABULARY = load_rules(index.VOCABULARY)
STEMMER = Stemmer(VOCABULARY["whole words"])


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
    cited |= {number for concept in VOCABULARY["concepts"].values() for number in concept["rules"]}
    assert cited - {citation.number for citation in citations.load()} == set()


def test_where_the_classic_rules_differ_both_are_stated():
    for name in ["tax", "off-color-mana", "who-can-command", "partners", "companion", "commander-dies"]:
        assert "classic" in RULINGS[name].answer and RULINGS[name].cited, name


@pytest.mark.parametrize("name", VOCABULARY["concepts"])
def test_a_concepts_example_fails_without_it(full, name):
    concept, place = VOCABULARY["concepts"][name], list(VOCABULARY["concepts"]).index(name)
    with closing(store.open_index(full)) as built, closing(card_store.open_index(full)) as cards:

        def is_found():
            found = search.answer(concept["example"], built, cards)
            return concept["rules"][0] in [rule.number for rule in found.rules]

        assert is_found()
        del built.about("concepts")[place]
        assert not is_found()


def test_every_piece_of_evidence_has_a_weight(full):
    """Run bench/fit_weights.py after adding one."""
    with closing(store.open_index(full)) as built:
        found = matches.rank(search.read("how does trample work", built, None), built)
        assert found[0].evidence.keys() == built.about("weights")["ranking rulings"].keys()
        assert matches.first_place(found).keys() == built.about("weights")["being sure"].keys()


def test_no_phrase_has_two_meanings_once_its_endings_are_cut():
    file = VOCABULARY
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
