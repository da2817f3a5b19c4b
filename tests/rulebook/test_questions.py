"""The search, held against questions in players' words."""

import json
from pathlib import Path
from zlib import crc32

import pytest
import yaml

from afo_cli import ask_rule
from afo_cli.resources import load_rules
from afo_cli.rulebook.build import rulings

RULINGS = rulings.load()


def load(name):
    return yaml.safe_load((Path(__file__).parent / name).read_text(encoding="utf-8"))


def first(home, question):
    best = ask_rule(home, question, rules=False).best
    return best and best.id


def misses(home, questions):
    """Each question that did not get a right ruling, with what it got."""
    got = {question: first(home, question) for question in questions}
    right = {question: [ids] if isinstance(ids, str) else ids for question, ids in questions.items()}
    return {question: name for question, name in got.items() if name not in right[question]}


@pytest.mark.parametrize(
    ("file", "least_first", "least_sure", "most_unlabelled"),
    [
        ("table-questions.yaml", 0.91, 0.64, 0.01),
        ("questions.yaml", 0.96, 0.91, 0),
        ("more-questions.yaml", 0.93, 0.82, 0.02),
        ("unseen-questions.yaml", 0.93, 0.83, 0.04),
        ("magic-questions.yaml", 0.73, 0.5, 0.04),
    ],
)
def test_a_labelled_ruling_comes_first(full, file, least_first, least_sure, most_unlabelled):
    """A sure ruling that is not among the labels is mostly a second right one."""
    labels = {question: [ids] if isinstance(ids, str) else ids or [] for question, ids in load(file).items()}
    firsts = sure = unlabelled = 0
    for question, ids in labels.items():
        answer = ask_rule(full, question, rules=False)
        is_right = any(ruling.id in ids for ruling in ([answer.best] if answer.best else answer.related[:1]))
        firsts += is_right
        sure += bool(answer.best)
        unlabelled += bool(answer.best) and not is_right
    assert firsts / len(labels) >= least_first
    assert sure / len(labels) >= least_sure
    assert unlabelled / len(labels) <= most_unlabelled


def test_off_topic_questions_get_no_answer(bare):
    answered = {question: name for question in load("off-topic.yaml") if (name := first(bare, question))}
    assert answered == {}


@pytest.mark.parametrize(
    "question", ["asdf qwer zxcv", "how do I make pancakes", "why is the sky blue", "recommend a movie", "42"]
)
def test_nonsense_shows_nothing(full, question):
    answer = ask_rule(full, question)
    assert not (answer.best or answer.related or answer.rules or answer.cards)


def test_a_title_shown_under_see_also_leads_to_its_ruling(bare):
    assert misses(bare, {ruling.question: name for name, ruling in RULINGS.items()}) == {}


def test_no_question_on_magic_at_large_gets_the_variants_answer(bare):
    asked = [
        question for ruling in RULINGS.values() if ruling.subject == "magic" for question in ruling.asked
    ]
    got = {question: first(bare, question) for question in asked}
    assert {
        question: name for question, name in got.items() if name and RULINGS[name].subject == "variant"
    } == {}


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("is green two more than each opponent", "green-goal"),
        ("does Blasphemous Act count for red", "red-goal"),
        ("does Exsanguinate count as damage", "life-loss"),
        ("we both met it, who gets it", "shared-goal"),
        ("does the red player get the red relic", "red-goal"),
        ("903.5b", "singleton"),
        ("explain the archenemy", "archenemy"),
        ("CAN’T LOSE", "cannot-lose"),
        ("how many Nazgûl", "singleton"),
        ("does damage to creatures count for the rakdos relic", "house-relics"),
        ("trample plus deathtouch, how much do I assign", "trample-and-deathtouch"),
        ("does Rancor come back if it gets countered", "countered-aura"),
        ("can I attack with a creature the turn I steal it", "summoning-sick-again"),
        ("how does trampel work", "trample"),
    ],
)
def test_question(bare, question, ruling):
    assert first(bare, question) == ruling


@pytest.mark.parametrize(
    "question",
    [
        "is a permanent the same object after it changes zones",
        "does the bonus from an anthem apply in the graveyard",
        "can I cast a creature from my grave",
        "does a keyword counter override losing abilities",
    ],
)
def test_a_word_that_magic_shares_with_the_variant_does_not_hide_the_rules(full, question):
    answer = ask_rule(full, question)
    assert answer.rules and not answer.on_the_variant


@pytest.mark.parametrize("term", ["prepared", "a scheme", "an attraction"])
def test_a_term_is_explained_by_its_rule_and_not_by_a_ruling_that_mentions_it(full, term):
    answer = ask_rule(full, f"what is {term}")
    assert answer.passage and answer.rules


@pytest.mark.parametrize(
    ("question", "number"),
    [("can I cast aftermath from my hand", "702.127a"), ("can a suspected creature block", "701.60c")],
)
def test_a_keyword_that_no_ruling_covers_leads_to_its_rule(full, question, number):
    answer = ask_rule(full, question)
    assert number in [rule.number for rule in answer.rules] and not answer.cards


@pytest.mark.parametrize("home_of", ["bare", "full"])
@pytest.mark.parametrize(
    ("plain", "twisted"),
    [
        ("can tapped creatures block", "can tapped creatures block with Masako the Humorless"),
        ("how does commander tax work", "how does commander tax work with Liesa, Shroud of Dusk"),
        ("does floating mana carry over between phases", "does floating mana carry over with Kruphix"),
        ("how do mulligans work", "how do mulligans work in Two-Headed Giant"),
        ("how does menace work", "how does menace work with banding"),
    ],
)
def test_a_card_or_a_twist_that_the_ruling_does_not_cover_leaves_it_unsure(request, home_of, plain, twisted):
    home = request.getfixturevalue(home_of)
    assert first(home, plain) and not first(home, twisted)


@pytest.mark.parametrize(
    "question",
    [
        "I discarded and drew three with Faithless Looting, does that count",
        "I drew three with Brainstorm, does it count?",
        "does the red player get the damage",
        "does the blue player draw a card",
        "does the green player get the land",
        "can Despark hit a land",
        "does indestructible survive Spectacular Pileup",
    ],
)
def test_a_ruling_that_only_shares_the_words_is_not_sure(full, question):
    assert not first(full, question)


def test_an_exile_wipe_is_not_answered_by_indestructible_alone(full):
    assert first(full, "does heroic intervention stop farewell") == "exile-wipe-answers"


@pytest.mark.parametrize("home_of", ["bare", "full"])
def test_a_house_relic_is_known_by_its_name(request, home_of):
    home = request.getfixturevalue(home_of)
    for relic in load_rules("relics/complete.yaml")["relics"]:
        found = ask_rule(home, f"what does {relic['name']} do").best
        assert (found.id, found.question) == ("house-relics", f"{relic['id']} ({relic['name']}, house)")
        assert found.parts[0].text == f"Goal: {relic['goal'].strip()}"


@pytest.mark.parametrize(
    ("question", "relic"), [("dimir", "UB"), ("the green relic", "G"), ("UB relic", "UB")]
)
def test_a_relic_is_known_by_its_colours(bare, question, relic):
    assert ask_rule(bare, question).best.question.startswith(f"{relic} (")


def test_a_cited_rule_is_among_the_five_for_judges_questions(full, test_data):
    """On the third that nothing was tuned to, as in bench/rule_questions.py."""
    lines = (test_data / "rules" / "card-questions.jsonl").read_text(encoding="utf-8").splitlines()
    asked = [one for one in map(json.loads, lines) if crc32(one["question"].encode()) % 3 == 0]
    found = [
        any(rule.number in one["rules"] for rule in ask_rule(full, one["question"]).rules) for one in asked
    ]
    assert sum(found) / len(found) >= 0.55


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("academy manufacturer", "Academy Manufactor"),
        ("propoganda", "Propaganda"),
        ("krenko", "Krenko, Mob Boss"),
        ("krenko tin street", "Krenko, Tin Street Kingpin"),
        ("sheoldred", "Sheoldred, the Apocalypse"),
        ("arcades", "Arcades, the Strategist"),
    ],
)
def test_a_name_is_read_as_tables_mean_it(full, typed, name):
    assert [card.name for card in ask_rule(full, f"does {typed} trigger twice").cards] == [name]


def test_a_first_name_that_tables_do_not_agree_on_means_every_such_legend(full):
    (reading,) = ask_rule(full, "does omnath keep mana").readings
    assert "Locus of Mana" in reading and "Locus of Rage" in reading


def test_a_ruling_on_a_namesake_is_not_sure(full):
    assert first(full, "how many goblins does krenko make") != "krenko-kingpin-tokens"


@pytest.mark.parametrize("question", ["how do I win a relic", "how can i win relics", "how to win the relic"])
def test_how_to_win_a_relic_is_not_what_follows_winning_it(bare, question):
    assert first(bare, question) == "goal-check"
