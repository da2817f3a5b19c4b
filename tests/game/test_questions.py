"""A line with several readings, on the command line and in the library. `l 2` has three."""

import pytest
from support import spawn

import afo_cli


def listed(error_text):
    return [line.strip() for line in error_text.splitlines()[1:]]


@pytest.mark.parametrize("call", [["event", "draws; l 2; draws"], ["amend", 1, "l 2"]])
def test_the_readings_are_listed_ready_to_be_typed(game, call):
    game("gains 1")
    error = game.fails(2, *call)
    assert error.startswith("afo: 'l 2': nothing was recorded. Which of these is meant?\n")
    for reading in listed(error):
        game(reading)
    assert game.entries == ["ana gains 1", "ana loses 2", "ana life 2", "ana lands 2"]


def test_a_pipe_gets_the_list_and_cannot_answer_by_number(game):
    result = spawn("play", stdin="l 2\n1\ndraws\n")
    assert (result.status, game.entries) == (2, ["ana draws"])
    assert result.err.startswith("line 1, 'l 2': nothing was recorded")
    assert listed(result.err)[:3] == listed(game.cannot_read("l 2"))


def test_the_librarys_error_carries_them(game):
    with pytest.raises(afo_cli.SeveralReadings) as raised:
        afo_cli.open_game(afo_cli.Home.from_environment()).enter("draws; l 2")
    assert raised.value.readings == listed(game.cannot_read("l 2"))
    assert (raised.value.place.text, raised.value.place.index, game.entries) == ("l 2", 1, [])
