"""What the prompt asks before a move, and how it mends a slip."""

import pytest
from support import spawn

from afo_cli import Home, open_game
from afo_cli.api.guide.stages import Stage, next_stage
from afo_cli.render import panel
from afo_cli.render.page import Page, cells_wide
from tests.game.test_prompt import COMPLETE, AtThePrompt, flat


@pytest.fixture
def old_counts(game):
    """It is ana's turn 9, and she meets White against counts of turn 1."""
    game("creatures 0 1 1 1" + "; turn" * 8 + "; next main1; ana creatures 5")
    return game


def since(game, entry):
    entries = game.entries
    return entries[len(entries) - entries[::-1].index(entry) :]


@pytest.mark.parametrize(
    ("move", "entry"),
    [
        ("g", "go"),
        ("pass", "turn"),
        ("n", "next"),
        ("n e", "next ending"),
        ("swing at bob for 3", "ana deals 3 combat to bob"),
        ("attacks 2", "ana attacks 2"),
    ],
)
def test_old_counts_are_confirmed_before_any_move_awards_on_them(old_counts, move, entry):
    prompt = AtThePrompt()(move)
    assert "For W: bob had 1 creature in turn 1." in prompt.screen()
    assert since(old_counts, "ana creatures 5") == []
    prompt("", "", "")
    assert since(old_counts, "ana creatures 5") == [
        "bob creatures 1",
        "cam creatures 1",
        "dee creatures 1",
        entry,
    ]
    old_counts.expect(due=["ana goal W"])


def test_a_count_that_spoils_the_goal_ends_the_asking(old_counts):
    assert AtThePrompt()("t", "4").ready == ""
    old_counts.expect(due=[], turn=10)


def test_a_declined_count_lets_the_move_go_on(old_counts):
    AtThePrompt()("t", "no")
    old_counts.expect(due=["ana goal W"], turn=10)


@pytest.mark.parametrize("line", ["land, go", "l; g", "land + attacks 2"])
def test_what_comes_before_the_move_is_entered_first(old_counts, line):
    old_counts("lands 1 1 1 1")
    assert AtThePrompt()(line).ready == "bob creatures 1"
    assert since(old_counts, "lands 1 1 1 1") == ["ana land"]


def test_oops_takes_back_only_the_move_that_is_held(old_counts):
    prompt = AtThePrompt()("g", "oops")
    assert (prompt.commands, prompt.ready, old_counts.status["turn"]) == ([], "", 9)
    assert "Not entered: g" in flat([prompt.out.getvalue()])


def test_passing_again_passes_once(old_counts):
    AtThePrompt()("g", "go")
    assert since(old_counts, "ana creatures 5") == ["go"]


@pytest.mark.parametrize(("key", "entries"), [("1", ["ana gains 2"]), ("2", ["turn", "bob gains 2"])])
def test_a_line_with_no_subject_is_asked_about_while_a_pass_is_held(old_counts, key, entries):
    prompt = AtThePrompt()("t")
    assert not prompt.obeys("gains 2")
    prompt(key)
    assert since(old_counts, "ana creatures 5") == entries


def test_a_held_pass_is_in_view_and_is_asked_about_once(old_counts):
    prompt = AtThePrompt()("g")
    assert "ana (go waits)> " in prompt.session.label
    assert not prompt.obeys("gains 2")
    assert "Not entered: g" in flat([prompt("1", "gains 3").out.getvalue()])
    assert since(old_counts, "ana creatures 5") == ["ana gains 2", "ana gains 3"]


def test_a_line_that_would_be_refused_is_not_cut(old_counts):
    assert not AtThePrompt().obeys("gains 1; g; xyzzy")
    assert since(old_counts, "ana creatures 5") == []


def test_no_count_is_asked_for_that_cannot_matter(old_counts):
    old_counts("ana creatures 4")
    position = open_game(Home.from_environment()).look()
    assert next_stage(Home.from_environment(), position, "g") == Stage("g")


def test_an_unknown_count_is_asked_for_once(game):
    game("ana creatures 5; bob creatures 0; cam creatures 0")
    prompt = AtThePrompt()("g")
    assert "For W: How many creatures has dee?" in prompt.screen()
    assert [prompt(line).ready for line in ["no", *"gggggg"]] == [""] * 7
    game.expect(turn=8)


@pytest.mark.parametrize("choice", [[], ["k"]])
def test_counts_are_settled_for_the_check_inside_a_go(game, choice):
    """The turn brings White back into play, or a choice opens it to theft."""
    game("creatures 0 1 1 1; ana completes W; next; ana keeps W" + "; turn" * 8 + "; bob creatures 5")
    game("ana completes R" if choice else "give W back")
    prompt = AtThePrompt()("g", *choice)
    assert prompt.ready == "ana creatures 0"
    prompt("", "", "")
    game.expect(due=[f"bob {'steal' if choice else 'goal'} W"], phase="main1")
    assert open_game(Home.from_environment()).look().game.player("bob").tallies == {"drawn": 1}


def test_a_script_is_asked_nothing_new(old_counts):
    result = spawn("play", stdin="cmd\ny\ng\n")
    assert (result.status, since(old_counts, "ana creatures 5")) == (2, ["ana casts commander", "go"])


def test_a_paste_is_asked_nothing_new(old_counts):
    session = AtThePrompt().session
    assert session.obey_each([(1, "g"), (2, "k")]) == []
    assert (session.position.game.turn, session.position.game.phase) == (10, "main1")


@pytest.mark.parametrize(
    ("lines", "ready"),
    [
        (["cmd"], "ana creatures +1"),
        (["cmd; cr+1"], ""),
        (["cr 2", "returns commander"], "ana creatures -1"),
        (["cr 0", "returns commander"], ""),
        (["t; t; t; t", "cmd"], "ana creatures N"),
        (["t; t; t; t", "make 5 goblins"], "ana creatures N"),
        (["t; t; t; t", "make 5 goblins", "no", "make 2 goblins"], ""),
        (["completes W; n; c", "cmd"], ""),
    ],
)
def test_a_count_that_a_line_leaves_behind_is_offered(game, lines, ready):
    assert AtThePrompt()(*lines).ready == ready


def phases_of(entry):
    return [step.phase for step in open_game(Home.from_environment()).log() if step.entry == entry]


@pytest.mark.parametrize("move", ["g", "t", "pass", "n c; g"])
def test_a_pass_stops_for_each_trigger_in_its_phase(game, move):
    game.give("ana", "B")
    game("creatures 0 0 0 0; turn ana; next main1; monarch")
    prompt = AtThePrompt()(move)
    assert prompt.ready == "ana creatures +1" and prompt("").ready == "ana draws"
    prompt("")
    assert (phases_of("ana creatures +1"), phases_of("ana draws")) == (["combat"], ["ending"])
    game.expect(active="bob")


def test_the_monarchs_card_wins_its_relic_on_the_way(game):
    AtThePrompt()("monarch; draws 3", "g", "")
    game.expect(due=["ana goal U"], active="bob")


def test_a_go_stops_for_an_upkeep_trigger_and_still_draws(new, tmp_path):
    relic = "{id: C, goal: G., spell: S., emblem: E., emblem_entries: P draws, triggers: [upkeep]}"
    (tmp_path / "own.yaml").write_text(f"relics: [{relic}]")
    game = new(relics=tmp_path / "own.yaml")
    game.give("bob", "C")
    assert AtThePrompt()("g")("").ready == ""
    assert game.entries[-4:] == ["turn", "bob draws", "bob draws", "next main1"]


def test_a_reminder_comes_once_a_turn(game):
    game.give("ana", "R")
    out = AtThePrompt()("3 b", "2 c; 1 d", "t", "ana deals 1 to cam").out.getvalue()
    assert flat([out]).count("counted in?") == 2


def test_a_claim_says_which_theft_it_ends(game):
    game.give("bob", "R", "W")
    game.give("cam", "G")
    game("give B to ana; ana keeps B")
    text = AtThePrompt()("40 c").screen()
    assert "Choosing c leaves no Archenemy, which ends ana's theft of R (Red) from bob." in text
    assert "Choosing k makes ana the Archenemy, which ends ana's theft of R (Red) from bob." in text


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("I meant cam not bob", "ana deals 5 to cam"),
        ("oops, Cam, not Bob!", "ana deals 5 to cam"),
        ("sorry not bob, cam", "ana deals 5 to cam"),
        ("c instead of b", "ana deals 5 to cam"),
        ("that was to cam not to bob", "ana deals 5 to cam"),
        ("that was 4 not 5", "ana deals 4 to bob"),
        ("it should have been four damage, not five", "ana deals 4 to bob"),
        ("change 5 to 4", "ana deals 4 to bob"),
        ("that wasn't 5, it was 4", "ana deals 4 to bob"),
    ],
)
def test_a_correction_offers_the_amend(game, line, entry):
    prompt = AtThePrompt()("5 b", "gains 2")
    assert not prompt.obeys(line)
    assert prompt.ready == f"amend 1 {entry}"
    assert prompt("").commands == [["amend", "1", *entry.split()]]


def test_a_correction_that_fits_several_asks_which(game):
    prompt = AtThePrompt()("5 b", "c-5", "dr")
    assert not prompt.obeys("4 not 5")
    assert [*prompt.session.questions.readings.values()] == [
        "amend 2 cam life -4",
        "amend 1 ana deals 4 to bob",
    ]
    assert not prompt.obeys("make that 2")
    assert prompt.ready == "amend 3 ana draws 2"


@pytest.mark.parametrize("line", ["I meant cam not dee", "that was 4 cards not 5"])
def test_a_correction_that_fits_none_says_so(game, line, capsys):
    prompt = AtThePrompt()("5 b")
    assert not prompt.obeys(line)
    assert prompt.ready == "" and "no entry of the last round has" in capsys.readouterr().err


def test_a_forgotten_deed_lands_in_its_turn(game):
    result = spawn("play", stdin="last dr\nt\nt\nlast g 2\nlast turn, draws 2\nturn 1 c-3\nturn 4 dr\nlast\n")
    assert game.entries == ["cam life -3", "turn", "bob gains 2", "bob draws 2", "turn"]
    assert [line.split(",")[0] for line in result.err.splitlines()] == ["line 1", "line 7", "line 8"]


def test_extra_turns_are_in_view(game):
    text = AtThePrompt()("cam extra turn").screen()
    assert "Extra turns to come: cam" in text and "g extra turn" in text
    assert "Turn 2: cam, main1 (extra turn)" in AtThePrompt()("g").screen()


def test_the_end_shows_the_standings_and_plays_on_in_the_rematch(game):
    prompt = AtThePrompt()
    assert not prompt.obeys("rematch")
    assert "Enter plays again" in prompt("ana wins").screen()
    assert "ana 3 1 1" in flat([prompt.out.getvalue()])
    assert "Turn 1: bob, beginning" in prompt("").screen()
    prompt("dr")
    assert game.entries == ["bob draws"]


def test_a_wide_panel_gives_goals_and_emblems_in_words(new):
    new(relics="complete").give("ana", "B R")
    lines = panel.panel(open_game(Home.from_environment()).look(), 42, 38, Page(160))
    assert 100 < max(map(cells_wide, lines)) <= 160
    assert COMPLETE["B"].emblem in flat(lines) and COMPLETE["W"].goal in flat(lines)


def test_the_help_stays_in_view(game):
    shown = AtThePrompt()("help").out.getvalue().splitlines()[1:]
    assert len(shown) <= 20 and "`last draws 2`" in flat(shown)


def test_a_cards_bare_name_offers_its_cast_and_teaches_what_is_enough(real_cards, game):
    prompt = AtThePrompt()
    assert not prompt.obeys("wind drake")
    assert "(short: cr+1)" in prompt("").out.getvalue()
    assert "(no relic needs this)" in prompt("sol ring").out.getvalue()
    assert game.entries[0] == "ana casts 1 + ana creatures +1"


def test_the_sure_part_of_a_card_is_offered_and_its_player_is_remembered(real_cards, game):
    prompt = AtThePrompt()
    assert not prompt.obeys("bob plays Thundermaw Hellkite")
    prompt("", "Pongify Thundermaw")
    assert game.entries[0] == "bob casts 1 + bob creatures +1" and "ana kills 1 of bob" in game.entries[1]


def test_a_planeswalker_commander_is_no_creature(real_cards, afo):
    afo("new", "ana=Lord Windgrace", "bob=Krenko, Mob Boss", "--seed", "7")
    prompt = AtThePrompt()("creatures 2 2")
    assert (prompt("cmd").ready, prompt("bob cmd").ready) == ("", "bob creatures +1")
    assert prompt("ana's commander dies").session.position.game.player("ana").counts["creatures"].value == 2


def test_a_rematch_with_words_says_how_to_change_decks(game, capsys):
    assert not AtThePrompt().obeys("rematch ana=other.txt")
    assert "afo new --house" in flat([capsys.readouterr().err])


def test_the_hint_for_a_drain_is_not_that_for_a_draw(game):
    assert AtThePrompt().session.aid.short_way("ana drains 1 from bob") == "drain 1 b"
