"""Extra turns, by rule 500.7."""

import pytest

from afo_cli import Home, open_game


def next_players(game, turns):
    return [game.afo("event", "go", "--json").json["status"]["active"] for _ in range(turns)]


@pytest.mark.parametrize(
    ("entries", "players"),
    [
        ("extra turn", "ana bob cam"),
        ("bob extra turn", "bob bob cam"),
        ("cam extra turn; dee extra turn", "dee cam bob cam"),
        ("cam extra turn; dee extra turn; go; dee extra turn", "dee cam bob"),
        ("cam extra turn; dee extra turn; dee concedes", "cam bob cam ana"),
        ("cam extra turn; go; ana concedes; cam concedes", "bob dee bob"),
        ("cam extra turn; dee extra turn; go dee", "cam bob"),
        ("cam extra turn; turn ana", "cam bob"),
        ("cam extra turn; next ending; next", "bob cam"),
        ("I take an extra turn", "ana bob"),
        ("cam takes an extra turn after this one", "cam bob"),
        ("I take an extra turn after this turn", "ana bob"),
        ("time warp", "ana bob"),
        ("time warp on myself", "ana bob"),
        ("time warp on cam", "cam bob"),
        ("time warp, I take an extra turn", "ana bob"),
        ("dee casts nexus of fate", "dee bob"),
        ("time stretch", "ana ana bob"),
    ],
)
def test_who_plays_next(game, entries, players):
    game(entries)
    assert game.status["next"] == players.split()[0]
    assert next_players(game, len(players.split())) == players.split()


def test_naming_a_later_player_skips_the_extra_turns_before_theirs(game):
    assert "dee's extra turn is skipped" in game("cam extra turn; dee extra turn; turn cam")
    game.expect(active="cam", extra_turn=True, next="bob")
    assert "ana's extra turn is skipped" in game("ana extra turn; turn dee")
    game.expect(active="dee", extra_turn=False, extra_turns=[], next="ana")


def test_a_player_who_has_left_is_given_none(game):
    game("bob concedes")
    assert "bob left the game" in game.refuses("bob extra turn")


@pytest.mark.parametrize("line", ["I take my extra turn", "no extra turn", "I take 50 extra turns"])
def test_a_line_that_may_add_none_is_refused(game, line):
    game.cannot_read(line)


def test_the_status_and_the_log_show_them(game):
    game("cam extra turn; dee extra turn")
    game.expect(extra_turns=["cam", "dee"], extra_turn=False)
    assert "Extra turns to come: dee, then cam" in game.run("status")
    game("go")
    assert "Turn 2: dee, main1 (extra turn)" in game.run("status")
    assert "Turn 2: dee, beginning (extra turn)" in game.run("log")
    assert "dee: extra turns to come 0 → 1" in game.run("undo")


def test_they_are_no_part_of_a_round(game):
    def is_old():
        state = open_game(Home.from_environment()).look().game
        return state.is_over_a_round_old(state.player("ana").counts["lands"])

    game("land; extra turn; extra turn; go; go; go; go; go; dee land; go")
    assert "unknown" in game.refuses("bob land") and not is_old()
    game("go")
    assert is_old()
