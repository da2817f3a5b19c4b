"""Every slip can be mended from a phone, and a late tap counts where it was made."""

import time

from phone import expect


def log(table):
    return [step.entry for step in table.log()]


def pick(phone, words):
    phone.page.locator(".log").get_by_role("button", name=words).tap()


def cut_off(phone):
    phone.page.context.set_offline(True)
    phone.shows(".cut", "Cut off")


def reconnect(phone):
    phone.page.context.set_offline(False)
    expect(phone.page.locator(".cut")).to_have_count(0)


def test_an_entry_is_mended_in_the_log_and_those_touched_are_told(served, table, screens):
    table.enter("ana deals 5 to bob; dee gains 2; dee draws")
    ana, bob, cam = [screens(served, seat) for seat in range(3)]
    pick(ana, "ana deals 5 damage to bob")
    ana.tap("Change the 5", "4", "Mend it")
    bob.shows(".notice", "Was: ana deals 5 damage to bob. Now: ana deals 4 damage to bob.")
    expect(cam.page.locator(".notice")).to_have_count(0)
    pick(ana, "ana deals 4 damage to bob")
    ana.tap("Not bob", "ana deals 4 damage to cam", "Mend it")
    cam.shows(".notice", "ana mended an entry")
    bob.shows(".notice", "Now: ana deals 4 damage to cam")  # the newest is on top

    pick(ana, "dee gains 2")
    ana.tap("Change the words")
    ana.page.get_by_label("Entry").fill("I gain 2")
    ana.tap("Mend it", "The whole log", "dee draws a card", "Drop it", "Drop it")
    ana.shows(".toast", "Dropped")
    assert log(table) == ["ana deals 4 to cam", "ana gains 2"]

    bob.tap("Undo", "Take it back")
    bob.shows(".latest", "dee draws")
    bob.tap("Type")
    bob.page.get_by_label("Entry").fill("me not cam")
    bob.tap("ana deals 4 damage to bob", "Mend it")
    bob.shows(".mine .total", "36")


def test_a_mend_of_an_entry_that_has_changed_is_refused(served, table, screens):
    table.enter("ana gains 1; bob gains 2")
    ana = screens(served, 0)
    pick(ana, "ana gains 1")
    ana.tap("Drop it")
    ana.shows(".reading", "ana gains 1")
    table.amend(1, None)
    ana.tap("Drop it")
    ana.shows(".trouble", "has changed")
    assert log(table) == ["bob gains 2"]


def test_commander_damage_is_lowered(served, table, screens):
    table.enter("ana deals 9 commander to cam; ana deals 2 commander to cam; go; go")
    cam = screens(served, 2)
    sword = cam.page.get_by_label("Commander damage from ana").locator("b")
    lower = "Commander damage from ana", "Lower commander damage"
    cam.tap(*lower, "ana deals 9 commander damage to cam", "Change the 9", "6", "Mend it")
    expect(sword).to_have_text("8")
    cam.tap(*lower, "ana deals 2 commander damage to cam", "Not by a commander", "Mend it")
    expect(sword).to_have_text("6")
    cam.shows(".mine .total", "32")


def test_a_wrong_count_is_mended_and_the_rightful_winner_wins(served, table, screens):
    table.enter("ana draws 5; bob draws 4; next")
    ana, bob = screens(served, 0), screens(served, 1)
    ana.tap("A count was wrong", "ana draws 5 cards", "Change the 5", "2")
    ana.shows("dialog", "bob would have won")
    ana.tap("Mend it")
    bob.shows("dialog", "bob wins Blue")
    assert table.look().game.player("ana").tallies["drawn"] == 2


def test_a_count_that_was_not_kept_up_is_entered_before_the_award(served, table, screens):
    table.enter("creatures 12 0 0 0; next")
    ana = screens(served, 0)
    ana.tap("A count was wrong", "Recount ana's creatures", "1", "Mend it")
    ana.shows(".moves", "Pass to bob")
    assert log(table)[1:] == ["ana creatures 1", "next"]


def test_a_late_tap_counts_in_its_own_turn(served, table, screens):
    dee = screens(served, 3)
    cut_off(dee)
    dee.life("Damage from ana", "−5", "−1", "−1", "−1")
    dee.pause()
    table.enter("go; ana deals 7 to bob")
    reconnect(dee)
    dee.shows(".toast", "Counted in turn 1")
    assert log(table) == ["ana deals 8 to dee", "go", "ana deals 7 to bob"]


def test_a_pass_from_the_shell_splits_no_run_and_a_changed_award_is_asked_about(served, table, screens):
    dee = screens(served, 3)
    dee.life("Damage from ana", "−5", "−5")
    table.enter("go")
    dee.life("Damage from bob", "−5")
    dee.pause()
    dee.shows(".trouble", "ana would have won")
    assert log(table) == ["go"]
    dee.tap("Count it in turn 1")
    dee.shows(".waiting", "is choosing")
    assert log(table) == ["ana deals 15 to dee", "go"]


def test_a_late_move_ends_no_other_turn_and_starts_no_second_combat(served, table, screens):
    ana = screens(served, 0)
    cut_off(ana)
    ana.tap("To combat")
    table.enter("next combat; next main2")
    reconnect(ana)
    ana.shows(".trouble", "That phase had already ended")

    table.enter("go; go; go; go")
    ana.shows(".latest", "Turn 5")
    cut_off(ana)
    ana.tap("Pass to bob")
    table.undo()
    table.enter("go cam")  # turn 5 again, but another player's
    reconnect(ana)
    ana.shows(".trouble", "meant for another turn")
    assert (table.look().game.turn, table.look().game.active) == (5, "cam")


def test_waiting_taps_are_seen_and_dropped_and_a_twin_is_asked_about(served, table, screens):
    bob = screens(served, 1)
    cut_off(bob)
    bob.life("Gain life", "+5")
    bob.life("Damage from ana", "−5")
    bob.life("Lose life", "−1")
    bob.pause()
    bob.tap("3 entries wait", "Drop: Gain life: 5", "Close")
    table.enter("ana deals 5 combat to bob")
    reconnect(bob)
    bob.shows(".trouble", "Is this the same hit?")
    bob.tap("The same: drop it")
    bob.shows(".mine .total", "34")
    assert log(table) == ["ana deals 5 combat to bob", "bob loses 1"]


def test_a_dropped_tap_that_had_arrived_is_owned_up_to(served, screens):
    bob = screens(served, 1)
    bob.page.route("**/tap?*", lambda route: (route.fetch(), route.abort()))
    bob.life("Lose life", "−5")
    bob.pause()
    bob.shows(".mine .total", "35")
    bob.tap("Undo", "Drop: Lose life: 5")
    bob.page.unroute_all(behavior="wait")
    bob.shows(".trouble", "already reached the table")


def test_a_tap_on_a_screen_from_an_earlier_turn_is_asked_about(served, table, screens):
    bob, cam = screens(served, 1), screens(served, 2)
    cut_off(bob)
    cam.tap("More")
    table.enter("go")
    time.sleep(4)  # longer than a finger takes to arrive
    bob.tap("Drawn +1")
    bob.pause()
    cam.tap("Become the monarch")
    cam.shows(".trouble", "It was tapped in turn 2, on a screen from turn 1.")
    cam.tap("Count it in turn 1")
    cam.shows(".toast", "Counted in turn 1")
    table.enter("go")
    reconnect(bob)
    bob.tap("Count it in turn 2")
    bob.shows(".toast", "Counted in turn 2")
    assert log(table) == ["cam monarch", "go", "bob draws 1", "go"]


def test_a_tap_that_waited_long_still_counts_where_it_was_made(served, table, screens):
    bob = screens(served, 1)
    cut_off(bob)
    bob.tap("Drawn +1")
    bob.pause()
    table.enter("go")
    time.sleep(4)
    reconnect(bob)
    bob.shows(".toast", "Counted in turn 1")


def test_a_refused_change_of_words_is_set_right_by_a_new_entry(served, table, screens):
    table.enter("ana deals 15 to bob; next; keep")
    bob = screens(served, 1)
    pick(bob, "ana deals 15")
    bob.tap("Change the words")
    bob.page.get_by_label("Entry").fill("ana deals 5 to bob")
    bob.shows(".preview", "A later entry would no longer hold")
    bob.tap("Set it right from here: Red is given back; bob gains 10 life")
    bob.shows(".mine .total", "35")
    assert log(table) == ["ana deals 15 to bob", "next", "ana keeps R", "give R back", "bob life +10"]


def test_a_line_that_was_typed_while_cut_off_is_read_once_the_table_answers(served, screens):
    bob = screens(served, 1)
    cut_off(bob)
    bob.tap("Type")
    bob.page.get_by_label("Entry").fill("gain 3")
    bob.shows(".preview", "did not answer")
    reconnect(bob)
    bob.tap("Enter")
    bob.shows(".mine .total", "43")
