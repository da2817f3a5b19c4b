"""A forgotten deed, added to its own turn; and what a line says beyond its entries."""

import pytest

from afo_cli import Home, Refused, SeveralReadings, Terms, open_game


@pytest.fixture
def table(game):
    return open_game(Home.from_environment())


def test_it_goes_before_the_move_that_ended_its_turn_and_is_that_players(game):
    game("land; go; land; go; land")
    assert game.run("event", "--turn", 2, "I gain 3").startswith(
        "Added to turn 2: 4 bob gains 3 bob: life 40"
    )
    assert game.entries == ["ana land", "go", "bob land", "bob gains 3", "go", "cam land"]
    game.run("undo")
    game.expect(entries=5, bob={"life": 40})
    game.run("redo")
    game.expect(entries=6, bob={"life": 43}, turn=3, phase="main1")


def test_in_the_turn_under_way_it_is_an_ordinary_entry(game):
    game("go")
    assert "Life: bob 40 → 41" in game.run("event", "--turn", 2, "gains 1; go")
    game.expect(turn=3)


@pytest.mark.parametrize("turn", ["3", "0", "-1", "two"])
def test_a_turn_that_does_not_exist_is_bad_input(game, turn):
    game("go")
    assert turn in game.fails(2, "event", "--turn", turn, "gains 1")


@pytest.mark.parametrize("entries", ["go", "turn", "next", "gains 1; next combat", "land, go"])
def test_a_move_cannot_be_added(game, entries):
    game("go")
    assert "turn 1 is over" in game.fails(1, "event", "--turn", 1, entries)


def test_a_finished_game_takes_a_deed_before_its_end(game):
    game("go; bob wins")
    game.run("event", "--turn", 2, "gains 1")
    assert game.entries == ["go", "bob gains 1", "bob wins"]
    assert "would no longer hold" in game.fails(1, "event", "--turn", 1, "ana wins")


def test_an_award_that_was_chosen_after_the_turn_stands(game):
    game("draws 4; go; keep")
    game.run("event", "--turn", 1, "gains 1")
    game.expect(ana={"emblems": ["U"], "life": 41}, phase="main1")


def test_a_new_award_is_made_unless_play_has_gone_on(game):
    game("draws 3; go")
    assert "ana must choose for U" in game.run("event", "--turn", 1, "draws")
    game.run("undo")
    game("go")
    refusal = game.fails(1, "event", "--turn", 1, "draws")
    assert "ana would have won U (Blue)" in refusal and "`give U to ana`" in refusal


def test_a_late_extra_turn_says_whose_turn_it_now_is(game):
    game("go")
    assert "Turn 2: bob → ana" in game.run("event", "--turn", 1, "extra turn")


def test_json_tells_the_new_entries_from_those_replayed(game):
    game("go")
    answer = game.afo("event", "--turn", 1, "gains 1", "--json").json
    entries = {key: [step["entry"] for step in answer[key]] for key in ("entries", "removed", "added")}
    assert entries == {"entries": ["ana gains 1"], "removed": ["go"], "added": ["ana gains 1", "go"]}


def test_completion_offers_the_turns_and_the_words_of_that_turn(game, table):
    game("bob concedes; go; cam concedes")
    assert {"cam", "go"} & set(table.next_words("", 1)) == {"cam"}
    assert {"cam", "go"} & set(table.next_words("", 2)) == {"go"}


def test_a_late_tap_is_its_speakers_and_is_obeyed_once(game, table):
    game("go")
    for _ in range(2):
        table.enter("I gain 2", speaker="cam", turn=1, terms=Terms("tap"))
    assert game.entries == ["cam gains 2", "go"]


@pytest.mark.parametrize("moves", ["go", "go; go"])
def test_a_change_of_award_can_be_learnt_beforehand(game, table, moves):
    game(f"draws 3; {moves}")
    before = game.status
    assert table.awards_changed_by("draws", turn=1) == ["ana would have won U (Blue)"]
    assert table.awards_changed_by("draws", turn=1, speaker="bob") == []
    with pytest.raises(Refused):
        table.awards_changed_by("go", turn=1)
    assert game.status == before


@pytest.mark.parametrize("line", ["make 5 goblins", "play a creature", "bob kills 1 of ana"])
def test_a_count_that_a_line_would_have_changed_is_named_while_unknown(game, line):
    game("go; go; go; go")
    assert game(line).count("ana's creatures are still unknown") == 1
    assert "unknown" not in game(f"creatures 2; {line}")


def test_a_count_that_starts_from_nothing_is_not_called_unknown(game):
    assert "unknown" not in game("make 5 goblins")


def test_a_picked_reading_keeps_who_played_a_permanent(table):
    with pytest.raises(SeveralReadings) as question:
        table.enter("play blood artist then stitch in time")
    table.enter(f"land; {question.value.readings[-1]}")
    assert table.look().game.permanents == {"Blood Artist": ("ana",)}
