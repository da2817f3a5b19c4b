"""The rules of speech as data: each is well formed, and each rewrite is needed by its own example."""

import runpy
from collections import Counter
from pathlib import Path

import pytest
import yaml
from support import ROOT

from afo_cli import Home
from afo_cli.game.speech import cache, vocabulary
from afo_cli.game.speech.compiling import index_rewrites, listed_senses, packed
from afo_cli.game.speech.deeds import DEEDS
from afo_cli.resources import load_rules

judge = runpy.run_path(str(ROOT / "bench" / "speech.py"))["judge"]
WORDS = load_rules("speech.yaml")
REWRITES = load_rules("speech-rewrites.yaml")
FRAMES = load_rules("speech-frames.yaml")


def example(rule):
    return {"say": rule["say"], "means": [rule["means"]] if "means" in rule else []}


def passes(home, rule):
    verdict, how = judge(Home(home), example(rule))
    return (
        "is a question" in how
        if rule["becomes"] == "STOP.question"
        else verdict in ("understood", "left alone")
    )


@pytest.fixture
def use_rewrites(home, monkeypatch):
    whole = cache.load_vocabulary(Home(home))

    def use(rules):
        changed = whole._replace(rewrites=vocabulary.PagedDict(packed(index_rewrites(rules))))
        monkeypatch.setattr(cache, "load_vocabulary", lambda home: changed)

    return use


def test_each_rewrite_gives_its_example_its_meaning(home):
    assert [rule["say"] for rule in REWRITES if not passes(home, rule)] == []


def test_no_example_passes_without_its_rewrite(home, use_rewrites):
    idle = []
    for rule in REWRITES:
        use_rewrites([other for other in REWRITES if other is not rule])
        if passes(home, rule):
            idle.append(rule["say"])
    assert idle == []


def test_the_order_of_the_rewrites_settles_nothing(home, use_rewrites):
    lines = yaml.safe_load(Path(__file__).with_name("table-lines.yaml").read_text(encoding="utf-8"))
    lines += map(example, REWRITES)
    forwards = [judge(Home(home), case) for case in lines]
    use_rewrites(REWRITES[::-1])
    assert [judge(Home(home), case) for case in lines] == forwards


def test_no_phrase_is_listed_twice_or_is_too_long():
    phrases = Counter([phrase for phrase, _ in listed_senses(WORDS)])
    assert [phrase for phrase, uses in phrases.items() if uses > 1] == []
    assert max(len(phrase.split()) for phrase in phrases) <= vocabulary.LONGEST_PHRASE


def listed(key):
    return {name for frame in FRAMES["frames"] for name in frame.get(key, "").split(", ") if name}


def test_the_frames_use_every_deed_and_every_part():
    parts = listed("needs") | listed("may")
    assert listed("deed") == set(DEEDS)
    assert set(FRAMES["parts"]) - parts == set()
    assert {part for part in parts - set(FRAMES["parts"]) if not part.endswith("!")} == set()


def test_every_verb_has_a_frame_or_a_rewrite():
    rewritten = {
        verb
        for verb in ("force", "starve", "fight")
        if any(f"VERB.{verb}" in rule["find"] for rule in REWRITES)
    }
    assert listed("verb") | rewritten == {*WORDS["verbs"], *WORDS["fixed verbs"], "none"}
