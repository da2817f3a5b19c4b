"""Entries cut to the starts of their words."""

import pytest


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        ("l", "ana land"),
        ("b l", "bob land"),
        ("la+2", "ana lands +2"),
        ("cr +2", "ana creatures +2"),
        ("cr2", "ana creatures 2"),
        ("c cr+1", "cam creatures +1"),
        ("cr 1 2 3 4", "creatures 1 2 3 4"),
        ("cmd", "ana casts commander"),
        ("b ret cmd", "bob returns commander"),
        ("g", "go"),
        ("g c", "go cam"),
        ("g 4", "ana gains 4"),
        ("lo 4", "ana loses 4"),
        ("b-3", "bob life -3"),
        ("t", "turn"),
        ("n", "next"),
        ("n c", "next combat"),
        ("n m2", "next main2"),
        ("dr", "ana draws"),
        ("dr 2", "ana draws 2"),
        ("al dr 2", "all draws 2"),
        ("dr 2 b", "ana drains 2 from bob"),
        ("dr 2 e", "ana drains 2 from each"),
        ("3 b", "ana deals 3 to bob"),
        ("3b", "ana deals 3 to bob"),
        ("2 e", "ana deals 2 to each"),
        ("6 cmd d", "ana deals 6 commander to dee"),
        ("2 inf d", "ana deals 2 infect to dee"),
        ("b d 3 c", "bob deals 3 to cam"),
        ("dea 12 cr", "ana deals 12 to creatures"),
        ("k 3 d", "ana kills 3 of dee"),
        ("d k 1 a", "dee kills 1 of ana"),
        ("w 9", "ana wipes 9"),
        ("m 3", "ana makes 3"),
        ("bu 2", "ana builds 2"),
        ("att 6", "ana attacks 6"),
        ("b p +2", "bob poison +2"),
    ],
)
def test_a_start_will_do(game, typed, logged):
    assert "Read as" in game(typed)
    assert game.entries == [logged]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("l +2", "lands +2"),
        ("l 2", "loses 2"),
        ("d 3 b", "'d' is dee here. Did you mean `deals 3 to bob`?"),
        ("b 2", "'b' is bob here"),
        ("d20", ""),
        ("k", ""),
        ("b di", ""),
    ],
)
def test_an_ambiguous_start_is_refused(game, typed, says):
    assert says in game.cannot_read(typed)


def test_a_start_is_a_verb_where_it_is_no_players(new):
    game = new("ana", "bob")
    game("d 3 b; d 2")
    assert game.entries == ["ana deals 3 to bob", "ana draws 2"]


def test_one_key_settles_a_choice(game):
    game("bob kills 5; bob draws 4; cam completes G; n; k u; c c; c")
    assert game.entries[-3:] == ["bob keeps U", "cam consumes G", "bob consumes B"]


def test_a_player_or_a_choice_is_refused(game):
    game("creatures 1 1 1 1; bob completes W; n")
    error = game.cannot_read("c w")
    assert "cam wipes" in error and "consumes w" in error


def test_a_whole_name_is_never_a_start(new):
    game = new("L", "Cr")
    game.cannot_read("l")
    game("cr +2")
    assert game.entries == ["Cr life +2"]
