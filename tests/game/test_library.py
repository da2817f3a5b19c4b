"""A game through the library, with what a program would hand it."""

import re
from typing import get_args

import pytest

import afo_cli as afo
from afo_cli.errors import WayOut
from afo_cli.render.errors import error_text
from afo_cli.render.page import Page


@pytest.fixture
def own_home(tmp_path):
    return afo.Home(tmp_path / "home", offline=True)


def test_any_file_may_be_a_path(own_home, tmp_path):
    relics, file = tmp_path / "set.yaml", tmp_path / "game.afo"
    relics.write_text("relics: [{id: C, name: Odd, goal: Odd., spell: S., emblem: E.}]")
    afo.start_game(own_home, ["ana", "bob"], path=file, relics=relics)
    assert afo.resume_game(own_home, file).game.setup.relic_set == str(relics)
    assert [position.path for position in afo.list_games(own_home, [file])] == [str(file)]
    sets = afo.relic_set(own_home, relics), afo.relic_set(own_home, game=file), afo.deal_piles("7", relics)
    assert [each.relics["C"].name for each in sets] == ["Odd"] * 3


def test_one_commander_needs_no_list(own_home):
    game = afo.start_game(own_home, ["ana", afo.Seat("bob", "Ai")]).position.game
    assert [commander.name for commander in game.player("bob").commanders] == ["Ai"]


def test_an_unknown_player_is_bad_input(own_home):
    started = afo.start_game(own_home, ["ana", "bob"])
    with pytest.raises(afo.BadInput, match="'zed' is not a player"):
        started.position.game.player("zed")
    with pytest.raises(afo.BadInput, match="'zed' is not a player"):
        started.table.enter("draws", speaker="zed")


def test_an_error_gives_a_library_user_its_cause_and_no_flag(starter_cards):
    home = afo.Home.from_environment()
    with pytest.raises(afo.Refused, match=r"the classic rules allow one$"):
        afo.start_game(home, ["ana=Tymna+Thrasios", "bob"], rules="classic")
    with pytest.raises(afo.UnknownCard, match=r"starter cards\.$"):
        afo.look_up_card(home, "zzqqxx")


def test_the_command_line_words_every_way_out():
    for way_out in get_args(WayOut):
        text = error_text(afo.BadInput("why", way_out=way_out, about="ana"), Page())
        assert re.match(r"why.*(afo |--)", text)
