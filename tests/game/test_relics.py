"""The house relics, a table's own set, and the printed sheet."""

import re

import pytest
import yaml
from support import ROOT

from afo_cli import Home, open_game
from afo_cli.game.goals import meets
from afo_cli.game.measures import MEASURES
from afo_cli.game.relic_sets import load_relics
from afo_cli.game.relics import NICKNAMES, relic_id
from afo_cli.render.relic_sheet import sheet_html

COMPLETE = load_relics("complete")
RELICS = list(COMPLETE.values())

# Entries that just meet each goal. Each {at|below} is also tried below, with the others at.
JUST = {
    "C": "builds {3|2}",
    "WU": "draws {3|2}; creatures {3|2}",
    "UB": "draws {3|2}; kills {2|1}",
    "BR": "loses {2|1}; deals {8|7} to bob; deals 9 to creatures",
    "RG": "lands +{1|0}; deals {12|11} to bob; deals 9 to ana",
    "WG": "makes {5|4}",
    "WB": "gains {4|3}; kills {1|0}",
    "UR": "casts {3|2}; casts commander",
    "BG": "kills {3|2} of bob; creatures {3|2}",
    "WR": "attacks 3; attacks {3|2}",
    "UG": "lands 9; land; lands +{1|0}; draws {2|1}",
    "WUB": "builds {2|1}; draws {4|3}",
    "UBR": "deals 1 to each; drains {1|0} from bob; cam loses {1|0} to ana; deals {1|0} to dee; dee -9; "
    "deals 2 infect to each; kills {3|2}",
    "BRG": "kills {3|2}; deals 3 to each; deals {3|2} to bob",
    "WRG": "deals {20|19} to bob; creatures {7|6}",
    "WUG": "draws {3|2}; deals {7|6} commander to bob; deals 5 to bob",
    "WBG": "gains {8|7}; bob life 30; cam life 30; dee life {33|34}; gains 0",
    "WUR": "casts {4|3}; attacks {4|3}",
    "UBG": "lands +{2|1}; kills {4|3}",
    "WBR": "deals {15|14} to bob; life {24|25}",
    "URG": "casts {commander|1}; deals {18|17} to creatures",
    "WUBR": "builds {3|2}; makes {5|4}",
    "UBRG": "deals 6 to each; deals 9 to bob; deals 1 to cam; deals {1|0} to dee; draws {3|2}",
    "WBRG": "attacks {7|6}; deals {40|39} to bob",
    "WURG": "draws {5|4}; lands +{3|2}; kills {0|1}",
    "WUBG": "gains {10|9}; draws {3|2}; creatures {8|7}",
    "WUBRG": "gains {5|4}; draws {5|4}; kills {5|4}; deals {15|14} to bob; lands +{2|1}",
}
CHOICE = re.compile(r"\{(\w+)\|(\w+)\}")
NORMAL_TURN = (
    "draws; land; casts 2; creatures +1; attacks 2; deals 5 to {0}; kills 1; gains 1; makes 1; builds 1"
)


def uncover(game, relic):
    """Plays on until the relic is face up on its pile, and it is ana's turn."""
    while relic not in (tops := [pile["top"] for pile in game.status["piles"]]):
        top = tops[[relic in pile["cards"] for pile in game.status["piles"]].index(True)]
        game(f"dee completes {top}; turn ana; dee consumes {top}")
    game("lands 1 1 1 1")


@pytest.mark.parametrize("relic", JUST)
def test_a_house_goal_is_met_just_at_its_numbers_and_not_just_below(new, relic):
    game = new(relics="complete")
    uncover(game, relic)
    choices = list(CHOICE.finditer(JUST[relic]))
    for lowered in [*choices, None]:
        entries = CHOICE.sub(
            lambda c, low=lowered: c[2 if low and c.start() == low.start() else 1], JUST[relic]
        )
        game(entries)
        assert ({"player": "ana", "relic": relic} in game.status["met"]) == (lowered is None), entries
        game.run("undo", entries.count(";") + 1)


@pytest.mark.parametrize(("deaths", "met"), [(8, False), (9, True), (30, True)])
def test_a_wipe_with_survivors_counts_the_own_creatures_that_must_have_died(new, tmp_path, deaths, met):
    game = new(relics=own_set(tmp_path, when={"own_kills": 3}))
    game(f"creatures 5 2 2 2; wipes {deaths}")
    assert ({"player": "ana", "relic": "C"} in game.status["met"]) == met


def test_the_complete_set_has_27_house_relics_and_no_two_alike():
    assert [relic.id for relic in COMPLETE.values() if relic.origin == "house"] == list(JUST)
    assert len(JUST) == 27
    for field in ("name", "goal", "spell", "emblem"):
        assert len({getattr(relic, field) for relic in COMPLETE.values()}) == 32
    assert len({frozenset(part.measure for part in relic.when) for relic in COMPLETE.values()}) == 32


@pytest.mark.parametrize("relic", JUST)
def test_just_meeting_a_goal_meets_none_with_more_colours(new, relic):
    game = new(relics="complete")
    game("lands 1 1 1 1; " + CHOICE.sub(r"\1", JUST[relic]))
    state = open_game(Home.from_environment()).look().game
    met = [each.id for each in RELICS if meets(state, state.player("ana"), each)]
    assert relic in met and [each for each in met if len(each) > len(relic)] == []


def test_the_crown_offers_its_extra_turn(new):
    game = new(relics="complete")
    uncover(game, "WUBRG")
    assert "; ana extra turn`" in game("completes WUBRG; next; consume")


def test_an_emblem_that_triggers_in_a_phase_is_recalled_in_it():
    phases = {
        "your upkeep": "beginning",
        "your first main": "main1",
        "combat": "combat",
        "your end": "ending",
    }
    for relic in COMPLETE.values():
        named = [phase for words, phase in phases.items() if f"At the beginning of {words}" in relic.emblem]
        assert named == ["beginning"] * bool(relic.counter) + [
            when for when in relic.triggers if when != "damage"
        ], relic.id


def test_the_entries_that_record_a_boon_can_be_entered(game):
    game("creatures 0 0 0 0; lands 0 0 0 0; ana cannot lose; bob cannot lose")
    for relic in COMPLETE.values():
        for entries in filter(None, (relic.spell_entries, relic.emblem_entries)):
            game(entries.replace("P", "ana").replace("Q", "bob").replace("N", "1"))


@pytest.mark.parametrize("relic", JUST)
def test_no_house_goal_is_met_by_normal_turns_or_by_a_long_game(new, relic):
    game = new(relics="complete")
    uncover(game, relic)
    game("all gain 60; turn ana; creatures 9 9 9 9; lands 12 12 12 12")
    game("; ".join(f"{NORMAL_TURN.format(target)}; turn" for target in ["bob", "cam", "dee", "ana"] * 5))
    game.expect(pending=[], met=[])


def test_a_tally_is_asked_for_only_while_its_relic_is_in_play(new):
    game = new(relics="complete")
    assert "P builds N" in game.run("goals") and "attacks" not in game.run("goals")
    game.give("ana", "G", "C")
    assert "P attacks N" in game("turn")
    assert "builds" not in game.run("goals") + game.run("status")


def test_a_house_relic_is_marked_wherever_it_is_shown(new):
    game = new(relics="complete")
    for answer in (
        game.run("goals"),
        game.run("status"),
        game.run("relic", "c"),
        game("builds 3; next; keep"),
    ):
        assert "C (Foundry Heart, house)" in answer
    assert "C*" in game.run("status") and "*house" in game.run("status")
    game.expect(house=["C"])


@pytest.mark.parametrize("typed", ["UB", "bu", "Dimir", "blue-black", "black blue", "u/b", "whisperglass"])
def test_a_relic_goes_by_its_colours_or_its_names(afo, typed):
    shown = afo("relic", *typed.split(), "--json").json
    assert (shown["id"], shown["origin"]) == ("UB", "house")


def test_no_nickname_stands_for_two_relics():
    assert all(relic_id(name) == relic for relic, names in NICKNAMES.items() for name in names.split())


def test_relic_shows_the_set_of_the_game_unless_another_is_named(afo, game):
    assert afo("relic", "UB", "--json").json["origin"] == "published"
    assert afo("relic", "UB", "--relics", "complete", "--json").json["origin"] == "house"
    assert len(afo("relic", "--json").json) == 32
    assert afo("relic", "purple").status == 2


def own_set(tmp_path, **fields):
    relic = {"id": "colourless", "goal": "Gain 7.", "when": {"life_gained": 7}, "spell": "S.", "emblem": "E."}
    path = tmp_path / "own.yaml"
    path.write_text(
        yaml.safe_dump({"relics": [{k: v for k, v in (relic | fields).items() if v is not None}]})
    )
    return path


def test_a_game_keeps_the_set_that_it_began_with(new, tmp_path):
    path = own_set(tmp_path, triggers="Each Upkeep")
    game = new(relics=path)
    path.unlink()
    game("gains 6")
    game.expect(met=[])
    assert "triggers: E." in game("gains 1; next; keep; turn")


def test_the_set_in_the_manual_works(new, tmp_path):
    page = (ROOT / "docs" / "relics.md").read_text(encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(page.split("```yaml")[1].split("```")[0])
    game = new(relics=tmp_path / "mine.yaml")
    game("gains 7; draws")
    game.expect(met=[])
    game("draws")
    game.expect(meets=["ana C"])
    assert all(f"`{measure}`" in page for measure in MEASURES)


def test_a_copy_of_a_shipped_set_loads_as_a_tables_own():
    for name in ("complete", "published"):
        assert load_relics(str(ROOT / "rules" / "relics" / f"{name}.yaml")) == load_relics(name)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"id": "purple"}, "relic number 1, id: 'purple'"),
        ({"id": None}, "relic number 1, id: missing"),
        ({"spell": None}, "relic C, spell: missing"),
        ({"goal": ["a"]}, "relic C, goal: must be text"),
        ({"name": "x" * 41}, "relic C, name: must be text of 1 to 40"),
        ({"embelm": "x"}, "relic C, embelm: 'embelm' is not a field"),
        ({"when": {"mana": 3}}, "relic C, when: 'mana' is not a measure"),
        ({"when": {"kills": {"over": 3}}}, "relic C, when: 'over' is not a test"),
        ({"when": {"kills": True}}, "relic C, when: kills needs a whole number"),
        ({"when": {"kills": 0}}, "relic C, when: kills needs a whole number"),
        ({"when": {"kills": 10**30}}, "relic C, when: kills needs a whole number"),
        ({"when": "kills"}, "relic C, when: must give"),
        ({"triggers": [["combat"]]}, "relic C, triggers: this list is not a phase"),
    ],
)
def test_an_error_names_the_relic_and_the_field(afo, tmp_path, home, fields, says):
    result = afo("new", "ana", "bob", "--relics", own_set(tmp_path, **fields))
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert f"own.yaml: {says}" in result.err
    assert not home.exists()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "not a relic set"),
        ("- a\n- b", "not a relic set"),
        ("relics: [", "broken YAML"),
        ("relics: [{id: W, goal: a, spell: b, emblem: c}, {id: white}]", "relic W, id: listed twice"),
        ("base: mine\nrelics: [{id: W}]", "'mine' is not a base"),
        ("relics: " + "[" * 9000, "nest"),
        ("relics:\n" + "- a\n" * 60_000, "limit of 200 kB"),
        ("relics: !!python/object/apply:os.getcwd []", "broken YAML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_set_gets_one_line(afo, tmp_path, text, says):
    (tmp_path / "set.yaml").write_text(text)
    result = afo("relic", "--relics", tmp_path / "set.yaml")
    assert (result.status, result.err.count("\n")) == (2, 1) and says in result.err


def test_the_sheet_has_nine_cards_a_page_and_needs_no_other_file(afo, tmp_path):
    assert afo("relic", "--sheet", tmp_path / "relics.html").status == 0
    html = (tmp_path / "relics.html").read_text(encoding="utf-8")
    assert [page.count("<article") for page in html.split("<section")[1:]] == [9, 9, 9, 9, 9, 9, 5, 5]
    assert html.count("house relic") == 27
    assert not re.search(r'src=|href="[^#]|url\(|@import', html)


def test_each_back_lies_behind_its_card_and_tells_only_its_tier():
    pages = [re.findall("<article.*?</article>", page) for page in sheet_html(RELICS).split("<section")[1:]]
    backs = [back for page in pages[1::2] for back in page]
    assert len(set(backs)) == len({(len(r.id), back) for r, back in zip(RELICS, backs, strict=True)}) == 5


def test_the_sheet_draws_symbols_and_has_no_command_syntax():
    cards = sheet_html(RELICS).split("</style>")[1]
    assert not re.search("[{}`]|Enter |P builds", cards)
    assert (
        set(re.findall('href="#(.)"', cards)) == set(re.findall('<symbol id="(.)"', cards)) == set("WUBRGCT")
    )


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_sheet_replaces_one_that_the_first_release_wrote(afo, tmp_path, newline):
    old = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>All For One relics</title>\n<style>'
    (path := tmp_path / "relics.html").write_text(old, newline=newline)
    for _ in range(2):
        assert afo("relic", "--sheet", path).status == 0
    assert path.read_text(encoding="utf-8") == sheet_html(RELICS)


def test_the_sheet_replaces_no_other_page(afo, tmp_path):
    (path := tmp_path / "index.html").write_text("<!doctype html>\n<title>Mine</title>")
    result = afo("relic", "--sheet", path)
    assert result.status == 2 and "index.html: it holds something else" in result.err
    assert path.read_text() == "<!doctype html>\n<title>Mine</title>"


def test_a_sheet_that_cannot_be_written_leaves_the_old_one(afo, tmp_path):
    resource = pytest.importorskip("resource")
    (folder := tmp_path / "print").mkdir()
    afo("relic", "W", "--sheet", folder / "relics.html")
    before, limits = (folder / "relics.html").read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        result = afo("relic", "--sheet", folder / "relics.html")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert result.status == 2
    assert [file.read_bytes() for file in folder.iterdir()] == [before]


def test_names_stay_text_on_the_sheet(afo, tmp_path):
    path = own_set(tmp_path, name="<script>x</script>", goal="</p><img src=x>")
    afo("relic", "--relics", path, "--sheet", tmp_path / "relics.html")
    html = (tmp_path / "relics.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in html and "<script" not in html and "<img" not in html


def test_the_sheet_is_written_only_as_html(game):
    game.fails(2, "relic", "--sheet", game.status["file"])
