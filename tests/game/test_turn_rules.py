"""Moves, awards and the Archenemy."""


def test_the_phases_in_order_then_the_next_living_seat(game):
    game("bob concedes")
    for phase in ("main1", "combat", "main2", "ending"):
        game("next")
        game.expect(turn=1, phase=phase)
    game("next")
    game.expect(turn=2, phase="beginning", active="cam")


def test_a_named_phase_may_come_again(game):
    game("next ending; next combat; next combat")
    game.expect(turn=1, phase="combat")
    game.cannot_read("next beginning")


def test_awards_run_by_pile_then_by_the_age_of_the_archenemys_emblems(game):
    game.give("ana", "G R")
    game("bob completes R; cam completes G; bob completes C; dee completes W")
    game.expect(meets=["dee W", "bob C", "cam G", "bob R"])
    game("next")
    game.expect(due=["dee goal W", "bob goal C", "cam steal G", "bob steal R"], archenemy=None)


def test_a_tie_is_counted_from_the_seat_of_an_active_player_who_has_left(game):
    game("turn cam; cam concedes; ana kills 5; bob kills 5")
    game.expect(active="cam", meets=["ana B"])
    assert "Also met by bob" in game("turn")
    game.expect(active="dee")


def test_a_deed_done_while_a_relic_was_consumed_or_dropped_is_spent_too(game):
    game.give("bob", consumed="R")
    game("deals 15 to creatures; bob concedes; next")
    game.expect(tops=[None, "W", "B", "U", "G", "R"], met=[])
    assert "one deed counts once" in game.run("goals")
    game("turn; ana deals 15 to creatures")
    game.expect(meets=["ana R"])


def test_a_board_lead_can_steal_again_in_a_later_turn(game):
    game("lands 5 3 3 3; next; ana keeps G; lands 5 7 3 3; ana completes C; next; ana keeps C")
    game.expect(archenemy="ana", met=[])
    game("turn")
    game.expect(pending=[], meets=["bob G"])


def test_a_pending_relic_counts_for_nobody_and_blocks_only_moves(game):
    game("kills 5; draws 4; next")
    game.expect(archenemy=None, ana={"emblems": [], "consumed": []})
    game.refuses("turn")
    game("bob gains 2; ana keeps U; ana keeps B")
    game.expect(ana={"emblems": ["U", "B"]})


def test_a_pending_choice_shows_both_boons(game):
    answer = game("draws 4; next")
    assert "stun counter" in answer and "return target nonland permanent" in answer


def test_a_pile_stays_face_down_until_the_upkeep(game):
    game.give("ana", "R")
    game("next")
    game.expect(tops=[None, "W", "B", "U", "G", "C"])
    game("ana completes W; next")
    game.expect(phase="beginning", tops=["BG", "WU", "B", "U", "G", "C"])


def test_emblems_are_recalled_when_they_trigger(game):
    game.give("bob", "W U")
    assert "triggers" not in game("next combat")
    assert "Later this turn: W (White) in combat, U (Blue) in main1" in game("turn")
    assert "U (Blue) triggers" in game("next")
    assert "W (White) triggers" in game("next")
    assert "triggers" not in game("next main1")
    assert "W (White) triggers" in game("next combat")


def test_an_emblem_gained_as_a_phase_starts_misses_its_triggers(game):
    assert "triggers" not in game("bob kills 5; turn; bob keeps B")
    game.expect(bob={"counters": {}})
    game("turn bob; turn bob; turn")
    game.expect(bob={"counters": {"B": 2}})


def test_one_relic_makes_no_archenemy_until_someone_has_held_two(game):
    game.give("ana", "R")
    game.expect(archenemy=None)
    assert game.afo("archenemy")[:2] == (1, "")
    assert game.afo("archenemy", "--json")[:2] == (1, '{"archenemy": null}\n')
    game.give("bob", "W", "U")
    assert game.afo("archenemy")[:2] == (0, "bob\n")
    assert "ana is the Archenemy" in game("bob concedes")
    game("ana concedes")
    game.expect(archenemy=None)


def test_most_relics_come_before_most_emblems(game):
    game.give("ana", "R W")
    game.give("bob", "B", "U")
    game.expect(archenemy="ana")
    game.give("bob", consumed="G")
    game.expect(archenemy="bob")


def test_only_opponents_steal_and_only_the_archenemys_emblems(game):
    game.give("ana", "R", "W")
    game.give("bob", "U")
    for entry in ("ana completes R", "cam completes W", "cam completes U"):
        game.refuses(entry)


def test_counters_are_lost_when_a_relic_is_consumed_or_dropped_but_not_when_claimed(game):
    game.give("ana", "B W")
    game("turn ana; ana dies to bob; bob keeps B")
    game.expect(bob={"counters": {"B": 1}})
    game("bob dies to cam; cam consumes B; cam dies to dee")
    game.expect(over=True)
    game.run("undo", 3)
    game("bob concedes; next; cam kills 5; next; cam keeps B")
    game.expect(cam={"emblems": ["B"], "counters": {}})


def test_a_relic_consumed_and_then_claimed_has_no_counters(game):
    game.give("ana", "B W")
    game("turn ana; bob kills 5; next; bob consumes B; bob dies to cam; cam keeps B")
    game.expect(cam={"emblems": ["B"], "counters": {}})
