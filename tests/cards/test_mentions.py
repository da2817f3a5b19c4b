"""The cards that a question names."""

import json

import pytest
from support import made_up

from afo_cli.cards.mentions import cards_named_in
from afo_cli.cards.store import open_index
from afo_cli.home import Home

CARDS = [
    made_up("Quorric Study", edhrec_rank=5),
    made_up("Velka's Protection", edhrec_rank=9),
    made_up("Velka, Tide Sage", "Legendary Planeswalker — Velka", edhrec_rank=300),
    made_up("Velka, Storm Sage", "Legendary Planeswalker — Velka", edhrec_rank=400),
    made_up("Ombrath, the Drowned", "Legendary Creature — Horror", edhrec_rank=500),
    made_up("Horror of the Shallows", "Creature — Horror", edhrec_rank=600),
    made_up("Blood Juggler", edhrec_rank=20),
    *[made_up(name) for name in ("Counterspell", "Fog", "Lifelink", "Exile", "Sacrifice", "Flesh // Blood", "The End", "Balance")],
    made_up("Deal Damage", legal="not_legal"),
]  # fmt: skip


@pytest.fixture
def named(use_cards, home):
    use_cards(CARDS)
    index = open_index(Home(home, offline=True))
    yield lambda text: [(text[m.start : m.end], m.card.name, m.sure) for m in cards_named_in(index, text)]
    index.close()


@pytest.mark.parametrize(
    ("question", "words", "name", "sure"),
    [
        ("does QUORRIC STUDY see a copy", "QUORRIC STUDY", "Quorric Study", True),
        ("does quorric see a copy", "quorric", "Quorric Study", True),
        ("is quor study optional", "quor study", "Quorric Study", True),
        ("does velkas protection stop poison", "velkas protection", "Velka's Protection", True),
        ("is Velka’s ability a mana ability", "Velka’s", "Velka, Tide Sage", False),
        ("can ombrath the drowned block", "ombrath the drowned", "Ombrath, the Drowned", True),
        ("can ombrath block a Horror", "ombrath", "Ombrath, the Drowned", True),
        ("do two blood jugglers see each other", "blood jugglers", "Blood Juggler", True),
        ("does quorrik study see a copy", "quorrik study", "Quorric Study", False),
        ("is blood jugler a may", "blood jugler", "Blood Juggler", False),
        ("can ombrath drowned block", "ombrath drowned", "Ombrath, the Drowned", True),
        ("can I Fog after blocks", "Fog", "Fog", True),
        ("I cast Exile on it", "Exile", "Exile", True),
        ("does Balance count tokens", "Balance", "Balance", True),
    ],
)
def test_a_card_is_found(named, question, words, name, sure):
    assert named(question) == [(words, name, sure)]


@pytest.mark.parametrize(
    "question",
    [
        "Does Lifelink work if I Sacrifice a Blood token in Exile?",
        "do I deal damage at the end of combat",
        "can I counter spell copies",
        "does a fog stop commander damage",
        "Balance of life totals",
        "Ombrath controls a Horror. Can Ombrath attack?",
        "",
        "'\"%_ \ud800 🂡",
    ],
)
def test_plain_words_name_no_card(named, question):
    assert named(question) == []


def test_a_short_form_is_the_card_that_was_named_in_full(named):
    found = named("I have Velka, Storm Sage. Can Velka be attacked?")
    assert [(name, sure) for _, name, sure in found] == [("Velka, Storm Sage", True)] * 2


def test_the_cards_of_judges_questions(test_data, real_home):
    index = open_index(Home(real_home, offline=True))
    found = wanted = wrong = 0
    for line in (test_data / "rules" / "card-questions.jsonl").read_text(encoding="utf-8").splitlines():
        question = json.loads(line)
        cards = set(filter(None, index.find_all(question["cards"])))
        sure = {mention.card for mention in cards_named_in(index, question["question"]) if mention.sure}
        found, wanted, wrong = found + len(sure & cards), wanted + len(cards), wrong + len(sure - cards)
    index.close()
    assert found / wanted > 0.98
    assert wrong / wanted < 0.005


def test_a_blank_among_the_words_is_no_misspelling(real_home):
    index = open_index(Home(real_home, offline=True))
    assert cards_named_in(index, "what happens with Wolf in _____ Clothing") == []
    index.close()
