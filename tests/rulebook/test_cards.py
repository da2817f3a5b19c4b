"""Questions that name cards, and answers that must fit a screen."""

import shutil

import pytest
from support import json_lines, made_up

from afo_cli import ask_rule
from afo_cli.render.page import Page, rendered
from afo_cli.render.rule import USUAL_LINES, answer_lines
from afo_cli.rulebook import wording
from afo_cli.rulebook.build import rulings, vocabulary
from afo_cli.rulebook.named_cards import NamedCard

ON_TOKENS = "If a token is exiled this way, it never returns to the battlefield."


@pytest.fixture
def ouphes(afo, tmp_path, no_download):
    card = made_up("Ouphe Vanishing", text="Exile target creature, then return it to the battlefield.")
    comments = ["You may whistle as you shuffle your library.", ON_TOKENS]
    official = {
        "object": "ruling",
        "oracle_id": card["oracle_id"],
        "source": "wotc",
        "published_at": "2020-01-01",
    }
    (tmp_path / "cards.jsonl").write_bytes(json_lines([card]))
    (tmp_path / "rulings.jsonl").write_bytes(json_lines([official | {"comment": text} for text in comments]))
    assert afo("update", "--from", tmp_path / "cards.jsonl", "--from", tmp_path / "rulings.jsonl").status == 0


def test_only_the_card_rulings_that_bear_on_the_question_are_given(afo, ouphes):
    question = "does a token return to the battlefield if Ouphe Vanishing exiles it"
    result = afo("rule", question, "--json")
    assert (result.status, result.json["answer"]) == (1, None)
    (card,) = result.json["cards"]
    assert (card["name"], card["rulings"]) == ("Ouphe Vanishing", [{"date": "2020-01-01", "text": ON_TOKENS}])
    out = afo("rule", question).out
    assert out.startswith(f"Not sure. Wizards on Ouphe Vanishing:\nCard ruling     {ON_TOKENS[:40]}")
    assert "whistle" not in out


def test_a_question_that_may_name_a_card_fetches_the_cards_once(server, afo):
    afo("rule", "how does trample work")
    rules_only = list(server.asked)
    assert rules_only == ["rules page", "rules"]
    afo("rule", "does Ouphe Vanishing stop a creature with trample")
    with_cards = list(server.asked)
    afo("rule", "does Ouphe Vanishing stop a creature with trample")
    assert len(rules_only) < len(with_cards) and server.asked == with_cards


def test_a_concept_may_need_two_different_cards():
    file = {
        "rivals": {
            "rules": ["1", "2"],
            "asked": "how many",
            "card": "would ... instead",
            "other card": "instead",
        }
    }
    known = vocabulary.concepts(file, {"1": "616.1"})
    one, other = (
        NamedCard(name, "Artifact", "", f"If you would {name}, nap instead.", "", "normal", [], [], False, [])
        for name in ("Ouphe", "Giant")
    )
    assert wording.rule_weights(known, "How many?", [one, other]) == {"616.1": 1}
    assert wording.rule_weights(known, "How many?", [one]) == {}
    assert wording.rule_weights(known, "Why?", [one, other]) == {}


def test_a_short_form_is_shown_as_it_was_read(afo, everything):
    found = afo("rule", "does rhystic trigger when I play a land", "--json").json
    assert [card["name"] for card in found["cards"]] == ["Rhystic Study"]
    assert "'rhystic' means Rhystic Study." in found["assuming"]


def test_an_answer_is_whole_hedged_once_and_usually_twelve_lines(full):
    lengths = []
    for question in [f"so {one.asked[-1]} then" for one in rulings.load().values()][::3]:
        answer = ask_rule(full, question, rules=False)
        if not answer.passage:
            shown = rendered("\n".join(answer_lines(answer, Page())), color=False)
            assert "…" not in shown and shown.count("Not sure") <= (not answer.best), question
            assert max(map(len, shown.split("\n"))) <= 80, question
            lengths.append(len(shown.split("\n")))
    assert max(lengths) <= 22
    assert sum(length <= USUAL_LINES for length in lengths) / len(lengths) > 0.85


def test_more_adds_the_cards_and_the_raw_rules(afo, everything):
    question = "does Rest in Peace stop Blood Artist from triggering"
    short, long = afo("rule", question), afo("rule", question, "--more")
    assert short.status == long.status and "Edition" not in short.out
    assert "\nCard            Blood Artist: " in long.out
    for rule in afo("rule", question, "--json").json["rules"]:
        assert " ".join(rule["text"].split()) in " ".join(long.out.split())


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("come back wrong on my commander can i send it to the command zone", ["Come Back Wrong"]),
        ("does marchesa black rose see tokens", ["Marchesa, the Black Rose"]),
        ("can i move equipment at instant speed with shikari", ["Leonin Shikari"]),
        ("if I swords my own commander do I pay tax", ["Swords to Plowshares"]),
        ("does sad robot draw if thoracle wins", ["Solemn Simulacrum", "Thassa's Oracle"]),
        ("does muldrotha work with wulfgar", ["Muldrotha, the Gravetide", "Wulfgar of Icewind Dale"]),
        ("does Flash or Fear matter in my Library", []),
        ("can the archenemy lose a relic they consumed", []),
    ],
)
def test_the_cards_that_a_question_names(full, question, names):
    answer = ask_rule(full, question)
    assert [card.name for card in answer.cards] == names


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("come back wrong on my commander can i send it to the command zone", "come-back-wrong-commander"),
        ("can i just sac my own creature whenever i want", "sacrifice-needs-a-reason"),
        ("will marchesa black rose bring herself back after a wipe", "marchesa-returns"),
        ("can i move equipment at instant speed with shikari", "equip-at-instant-speed"),
        ("can i move equipment at instant speed", "moving-equipment"),
        ("do used up relics still count toward being archenemy", "archenemy"),
        ("can I counter a commander being cast from the command zone", "countering-a-commander"),
        ("if I swords my own commander do I pay tax", "tax"),
        ("swords on my commander", "exiling-a-commander"),
        ("Blightsteel hits me for 11, am I dead", "poison"),
        ("+1 counter and -1 counter on the same guy", "counters-cancel"),
        ("does ephemerate remove counters and auras", "blinking"),
        ("can they respond when i cast krosan grip", "split-second"),
        ("can i cast lotus bloom from my hand", "no-mana-cost"),
    ],
)
def test_the_first_ruling(full, question, ruling):
    answer = ask_rule(full, question)
    # Both rulings on split second say what it stops.
    assert (answer.best or answer.related[0]).id.removesuffix("-loopholes") == ruling


@pytest.mark.parametrize(
    ("question", "beside_the_point"),
    [
        ("can Force of Will stop the blue spell", "force-pitch-cost"),
        ("Blightsteel hits me for 11, am I dead", "shuffled-instead-of-dying"),
        ("edgar markov do i get the token if my vamp is countered", "eminence"),
        ("does exsanguinate get stopped by fog", "drain-total"),
        ("does reliquary tower work if its tapped", "no-maximum-hand-size-lost"),
    ],
)
def test_a_ruling_on_something_else_about_the_card_is_not_sure(full, question, beside_the_point):
    best = ask_rule(full, question).best
    assert not best or best.id != beside_the_point


@pytest.mark.parametrize(
    ("question", "lead"),
    [
        ("does hive mind copy creature spells", "card ruling"),
        ("does mindslaver let me look at their sideboard", "card ruling"),
        ("can i target my own creature with swords to plowshares", "ruling"),
    ],
)
def test_wizards_ruling_leads_when_it_fits_better_than_ours(full, question, lead):
    assert ask_rule(full, question).lead == lead


def test_a_question_on_cards_gets_no_ruling_on_the_variant(full):
    answer = ask_rule(full, "we both have a Mimic Vat and a creature dies, who gets it")
    variant = {name for name, ruling in rulings.load().items() if ruling.subject == "variant"}
    assert not answer.best and variant.isdisjoint(ruling.id for ruling in answer.related)


def test_a_seated_players_name_is_no_card(afo, full, home, tmp_path):
    shutil.copytree(full.folder, home)
    question, game = "can gary block with a tapped creature", tmp_path / "game.afo"
    assert afo("rule", question, "--json").json["cards"]
    assert afo("new", "ana", "gary", "--game", game).status == 0
    found = afo("rule", question, "--game", game, "--json").json
    assert (found["cards"], found["assuming"]) == ([], [])
