"""A move waits for the triggers and the questions on its way."""

from phone import expect


def log(table):
    return [step.entry for step in table.log()]


def test_an_ordinary_turn_is_four_taps(served, table, screens):
    table.enter("creatures 1 1 1 1; lands 2 2 2 2; go; go; go; go")
    ana = screens(served, 0)
    ana.tap("Lands +1", "Creatures +1", "To combat", "Pass to bob")
    ana.shows(".latest", "Turn 6")
    assert log(table)[6:] == ["ana lands +1", "ana creatures +1", "next combat", "go"]


def test_a_pass_stops_for_each_trigger_and_then_goes_on(served, table, screens):
    table.enter("creatures 1 1 1 1; give B to ana; keep; ana monarch")
    board, ana = screens(served), screens(served, 0)
    ana.tap("Pass to bob")
    ana.shows(".moves", "Waiting for your answer")
    expect(board.locator("#screen")).to_contain_text("ana's Black triggers")
    ana.tap("Add 1 creature", "Draw a card")
    ana.shows(".waiting", "bob")
    assert log(table)[4:] == ["next combat", "ana creatures +1", "next ending", "ana draws", "go"]


def test_a_trigger_with_nothing_to_record_is_shown_and_costs_no_tap(served, table, screens):
    table.enter("give W to ana; keep")
    ana = screens(served, 0)
    ana.tap("Pass to bob")
    ana.shows(".waiting", "bob")
    ana.shows(".notices", "White triggers")


def test_a_held_pass_can_be_cancelled_or_answered_from_the_shell(served, table, screens):
    table.enter("ana monarch")
    ana = screens(served, 0)
    ana.tap("Pass to bob", "Cancel it", "Pass to bob")
    ana.shows(".moves", "Waiting")
    assert log(table) == ["ana monarch", "next ending"]
    table.enter("ana draws")
    ana.shows(".waiting", "bob")


def test_a_pass_forfeits_no_claim(served, table, screens):
    table.enter("give U to cam; keep; cam loses 40")
    board, ana, bob = screens(served), screens(served, 0), screens(served, 1)
    ana.tap("Pass to bob")
    ana.shows(".moves", "Waiting")
    expect(board.locator("#screen")).to_contain_text("Who dealt cam the final blow?")
    bob.tap("I did")
    bob.choose("Keep", "Blue")
    bob.shows(".moves", "Pass to dee")
    assert log(table)[3:] == ["bob killed cam", "bob keeps U", "go"]


def test_an_attack_forfeits_no_claim(served, table, screens):
    table.enter("give U to cam; keep; cam loses 40")
    ana = screens(served, 0)
    ana.tap("Damage to or from bob", "3")
    ana.shows(".trouble", "Who dealt cam the final blow?")
    ana.tap("Nobody")
    ana.shows(".log", "ana deals 3")


def test_an_award_waits_for_an_old_count(served, table, screens):
    table.enter("creatures 0 0 0 0; go; go; go; go; go; go; go; go; ana creatures 12")
    ana = screens(served, 0)
    ana.tap("To combat")
    ana.shows(".notice", "in turn 1")
    ana.tap("Still 0")
    ana.shows(".latest", "controls 0")
    ana.tap("Skip")
    ana.shows("dialog", "ana wins White")


def test_a_pass_stops_in_the_next_upkeep_and_is_made_once_though_it_is_sent_again(served, table, screens):
    table.enter("give W to ana; consume; go; give WU to bob; consume; go; give WB to dee; keep")
    cam, dee = screens(served, 2), screens(served, 3)
    cam.page.route("**/tap?*", lambda route: (route.fetch(), route.abort()), times=1)
    with cam.page.expect_response("**/tap?*"):
        cam.tap("Pass to dee")
    cam.shows(".moves", "Waiting for dee")
    dee.tap("Drain 2 life from each opponent")
    dee.shows(".moves", "Pass to ana")
    assert log(table)[8:] == ["turn", "dee drains 2 from each", "dee draws", "next main1"]
    expect(cam.page.locator(".trouble")).to_have_count(0)


def test_a_pass_that_a_restart_cut_short_still_offers_its_draw(served, table, screens):
    table.enter("give W to ana; consume; go; give WU to bob; consume; go; give WB to dee; keep")
    cam, dee = screens(served, 2), screens(served, 3)
    cam.tap("Pass to dee")
    dee.shows(".moves", "Waiting for your answer")
    served.kill()
    served.start()
    dee.tap("Draw for turn")
    dee.shows(".moves", "Waiting for your answer")
    dee.tap("Drain 2 life from each opponent")
    dee.shows(".moves", "To combat")
    assert log(table)[8:] == ["turn", "dee drains 2 from each", "dee draws", "next main1"]
