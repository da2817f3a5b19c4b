"""What someone who edits rules/rulings-*.yaml or synonyms.yaml could get wrong without noticing."""

import re
from collections import defaultdict

from afo_cli.resources import load_rules
from afo_cli.rulebook import index
from afo_cli.rulebook.build import load_rulings
from afo_cli.rulebook.lexicon import NAMED_CARD, Lexicon
from afo_cli.rulebook.question import LONGEST_PHRASE

RULINGS = load_rulings()
SYNONYMS = load_rules(index.SYNONYMS)
LEXICON = Lexicon(SYNONYMS, RULINGS)


def test_no_ruling_hides_one_of_the_other_file():
    assert sum(len(load_rules(file)) for file in index.RULINGS) == len(RULINGS)


def test_every_part_names_its_source_and_every_answer_is_short():
    for name, record in RULINGS.items():
        for source in record["answer"]:
            assert re.fullmatch(
                r"variant|ruling|official|classic|referee|rule \d{3}(\.\d+[a-z]?)?", source
            ), name
        assert len(" ".join(record["answer"].values())) <= 520, name


def test_where_the_classic_rules_differ_both_are_stated():
    for name in ["tax", "off-color-mana", "who-can-command", "partners", "companion", "commander-dies"]:
        sources = RULINGS[name]["answer"]
        assert "classic" in sources and any(source.startswith("rule ") for source in sources), name


def test_every_cue_word_can_be_asked_for():
    """A cue word that is ignored, or is a synonym of another, would never match."""
    used = {word for record in RULINGS.values() for cue in record["cues"] for word in re.split("[ /]", cue)}
    assert {word for word in used - {NAMED_CARD} if LEXICON.term(word) not in LEXICON.read(word)} == set()


def test_no_phrase_has_two_meanings_once_its_endings_are_cut():
    meanings = defaultdict(set)
    for cue_words, phrases in SYNONYMS["same"].items():
        for phrase in phrases:
            meanings[LEXICON.key(phrase)].add(cue_words)
    for word in SYNONYMS["ignored"].split():
        meanings[LEXICON.key(word)].add("ignored")
    assert {key: found for key, found in meanings.items() if len(found) > 1} == {}


def test_no_phrase_is_too_long_to_be_found():
    assert [key for key in LEXICON.phrases if len(key.split()) > LONGEST_PHRASE] == []
