"""Losing, dropped relics, the end of the game, and commander tax."""

import pytest


@pytest.mark.parametrize(
    ("survived", "fatal", "cause", "killer"),
    [
        ("cam deals 39 to bob", "deals 1 to bob", "life", "ana"),
        ("bob life 1", "bob life 0", "life", None),
        ("bob life 1", "bob life -1 to dee", "life", "dee"),
        ("bob life 1", "bob loses 1 to bob", "life", None),
        ("bob life 1", "all lose 1 to cam", "life", "cam"),
        ("bob life 1", "dee drains 1 from each", "life", "dee"),
        ("bob life 1; ana life 1", "ana deals 1 to all", "life", None),
        ("bob poison 9", "bob poison +1 from cam", "poison", "cam"),
        ("deals 9 infect to bob", "dee deals 1 infect to bob", "poison", "dee"),
        ("deals 20 commander to bob", "cam deals 1 commander to bob with ana", "commander", "cam"),
        ("deals 15 commander to bob", "deals 6 commander infect to bob", "commander", "ana"),
        ("bob draws", "bob decks by cam", "decked", "cam"),
        ("bob draws", "bob dies", "effect", None),
        ("bob cannot lose", "bob concedes to dee", "conceded", "dee"),
        ("bob cannot lose; deals 50 to bob; bob dies; bob decks", "bob can lose", "life", None),
        ("bob draws", "cam wins", "opponent-won", "cam"),
    ],
)
def test_each_way_to_lose_and_its_final_blow(game, survived, fatal, cause, killer):
    game(survived)
    game.expect(bob={"alive": True})
    assert (f"Final blow: {killer}" if killer else "Nobody dealt the final blow") in game(fatal)
    game.expect(bob={"alive": False, "left": {"turn": 1, "cause": cause, "killer": killer}})


def test_each_partner_counts_alone(new):
    game = new("ana=Tymna+Thrasios", "bob")
    game("bob gains 9; deals 20 commander to bob with tymna; deals 20 commander to bob with thras")
    game.expect(over=False)
    game("deals 1 commander to bob with Tymna")
    game.expect(winner="ana")


def test_infect_costs_no_life_and_a_leavers_totals_stay(game):
    game("deals 12 infect to bob; deals 45 to cam; all gain 5; deals 1 to each")
    game.expect(bob={"life": 40, "poison": 12}, cam={"life": -5}, dee={"life": 44})


def test_nobody_wins_against_a_player_who_cannot_lose(game):
    game("bob cannot lose; bob dies; bob can lose; bob cannot lose")
    game.refuses("ana wins")
    game("bob wins")
    game.expect(winner="bob", ana={"place": 2}, dee={"place": 2}, bob={"place": 1})


@pytest.mark.parametrize(
    "entry",
    [
        "draws",
        "bob deals 1 to ana",
        "bob loses 1 to ana",
        "turn ana",
        "bob deals 1 commander to cam with ana",
    ],
)
def test_an_entry_may_not_name_a_leaver_or_their_commander(game, entry):
    game("ana concedes")
    assert "ana left the game" in game.refuses(entry)


def test_a_claim_may_be_any_relic_kept_or_consumed(game):
    game.give("bob", "R", "W")
    game("bob dies to ana")
    game.refuses("cam keeps W")
    game("ana keeps W")
    game.expect(ana={"emblems": ["W"]}, bob={"emblems": [], "consumed": []}, dropped=["R"])


def test_a_leavers_pending_relics_are_dropped_first_and_cannot_be_claimed(game):
    game.give("bob", "R W")
    game("bob completes G; next; bob dies to ana")
    game.expect(dropped=["G"], due=["ana kill R W"])
    game("ana concedes")
    game.expect(dropped=["G", "R", "W"], pending=[])


def test_those_who_leave_at_once_drop_in_turn_order(game):
    game.give("ana", "R")
    game.give("cam", "W")
    game("turn; ana life 1; cam life 1; all lose 1")
    game.expect(dropped=["W", "R"], ana={"place": 3}, cam={"place": 3}, bob={"place": None})


def test_dropped_relics_go_shortest_pile_first_and_a_seventh_starts_again(game):
    game.give("bob", "R W B U G C")
    game("turn")
    game.give("bob", "WUBRG UB")
    game.expect(sizes=[5, 5, 5, 4, 5, 0])
    game("bob concedes; next")
    game.expect(tops=["B", "U", "G", "UB", "C", "WUBRG"], sizes=[6, 6, 6, 6, 6, 2])
    game("ana completes UB; ana completes B; next main2; ana keeps UB; ana keeps B")
    game.expect(tops=["BG", "U", "G", "W", "C", "WUBRG"])
    game("ana completes W; next main2")
    game.expect(tops=["BG", "U", "G", None, "C", "WUBRG"])


def test_the_last_player_wins_and_pending_choices_lapse(new):
    game = new("ana", "bob")
    game("draws 4; next; bob concedes")
    game.expect(over=True, winner="ana", pending=[])
    game.refuses("ana keeps U")


def test_time_called_is_a_draw_among_those_left(game):
    assert "a draw" in game("dee concedes; time called")
    game.expect(over=True, winner=None, ana={"alive": True, "place": 1}, dee={"place": 4})


@pytest.mark.parametrize(
    ("deeds", "current", "classic"),
    [
        ("casts", 2, 0),
        ("returns", 0, 2),
        ("casts returns", 2, 2),
        ("casts casts", 4, 2),
        ("casts casts returns", 4, 4),
        ("casts returns casts returns returns", 4, 6),
    ],
)
def test_tax_under_each_profile(new, deeds, current, classic):
    for rules, tax in (("current", current), ("classic", classic)):
        game = new(rules=rules)
        game("; ".join(f"{verb} commander" for verb in deeds.split()))
        game.expect(rules=rules, ana={"commanders": [{"name": "ana", "tax": tax}]})


@pytest.mark.parametrize("rules", ["current", "classic"])
def test_a_cast_answers_with_the_tax_paid(new, rules):
    game = new(rules=rules)
    assert "a tax of 0" in game("casts commander")
    assert "a tax of 2" in game("casts commander")


def test_each_partner_has_its_own_tax_and_only_its_owner_casts_it(new):
    game = new("ana=Tymna+Thrasios", "bob")
    game("casts tym; casts tym; bob returns thrasios")
    game.expect(ana={"commanders": [{"name": "Tymna", "tax": 4}, {"name": "Thrasios", "tax": 0}]})
    game.refuses("bob casts Tymna")
