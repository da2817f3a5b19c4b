"""The pages, in real Chromium."""

from phone import expect
from support import spawn

from afo_cli import Seat


def log(table):
    return [step.entry for step in table.log()]


def test_a_game_through_an_award_a_theft_a_kill_and_a_restart(served, table, screens):
    board = screens(served)
    ana, bob, cam, dee = [screens(served, seat) for seat in range(4)]
    lives = board.locator(".player .total")

    # An award, and a second one that makes an Archenemy.
    ana.tap(*["Drawn +1"] * 4)
    ana.pause()
    expect(board.locator(".pile.met")).to_contain_text("Blue")
    ana.tap("End the phase")
    expect(board.locator(".choosing")).to_contain_text("ana wins Blue")
    bob.shows(".waiting", "is choosing")
    ana.shows("dialog", "put a stun counter")
    ana.choose("Keep", "Blue")
    ana.tap("Kills: 0", "5", "Pass to bob")
    ana.choose("Consume", "Black")
    ana.tap("Draw 3 cards; Lose 3 life")
    expect(board.locator(".player.archenemy")).to_contain_text("ana")
    expect(lives).to_have_text(["37", "40", "40", "40"])

    # A theft.
    bob.type("I draw 5")
    bob.shows(".notice", "You meet the goal of Blue")
    bob.tap("To combat")
    expect(board.locator(".choosing")).to_contain_text("bob steals Blue from ana")
    bob.choose("Keep", "Blue")
    expect(board.locator(".player.archenemy")).to_contain_text("bob")

    # A hit of 7 in three taps, which shows before it is entered; and one in two.
    cam.life("Damage from bob", "−5", "−1", "−1")
    expect(board.locator(".change")).to_have_text("−7")
    cam.pause()
    dee.shows(".latest", "bob deals 7 damage to cam")
    dee.tap("Commander damage from Thrasios", "7")
    expect(lives).to_have_text(["37", "40", "33", "33"])

    # The server is killed, and taps wait for it.
    served.kill()
    expect(board.get_by_role("alert")).to_contain_text("Cut off")
    dee.life("Gain life", "+1", "+1")
    dee.pause()
    dee.shows(".cut", "1 entry waits")
    assert spawn("event", "cam loses 1", "--game", table.path).status == 0
    served.start()
    expect(lives).to_have_text(["37", "40", "32", "35"])
    expect(board.get_by_role("alert")).to_have_count(0)

    # An ordinary turn, in four taps.
    bob.tap("Pass to cam")
    cam.shows(".moves", "Pass to dee")
    cam.tap("Lands +1", "Creatures +1", "To combat", "Pass to dee")

    # A kill, and its claim.
    dee.shows(".moves", "Pass to ana")
    dee.tap("Damage to or from bob", "Commander")
    dee.page.get_by_label("Another number").fill("21")
    dee.tap("Enter")
    bob.shows(".gone", "You are out")
    dee.choose("Consume", "Blue")
    expect(board.locator(".player").nth(3).locator(".consumed")).to_have_text("UBlue")

    ana.tap("More", "Concede", "Concede")
    expect(board.locator(".player.out")).to_have_count(2)
    cam.type("I concede")
    expect(board.locator(".standings h3")).to_have_text(["dee", "cam", "ana", "bob"])
    expect(board.locator(".chart polyline")).to_have_count(4)
    bob.shows(".ending", "dee wins")
    assert "; ".join(log(table)) == (
        "ana draws 4; next main1; ana keeps U; ana kills 5; go; ana consumes B; ana draws 3; ana loses 3; "
        "bob draws 5; next combat; bob keeps U; bob deals 7 to cam; bob deals 7 commander to dee with Thrasios; "
        "cam loses 1; dee gains 2; go; cam lands +1; cam creatures +1; next combat; go; "
        "dee deals 21 commander to bob; dee consumes U; ana concedes; cam concedes"
    )


def test_a_tap_is_entered_once_though_its_answer_is_lost_and_the_page_reloads(served, table, screens):
    bob = screens(served, 1, hold_runs=False)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    bob.page.route("**/tap?*", lose_the_answer)
    bob.life("Lose life", "−5")
    bob.shows(".mine .total", "35")
    bob.life("Gain life", "+1")
    bob.page.unroute_all(behavior="wait")
    bob.page.reload()
    bob.shows(".mine .total", "36")
    expect(bob.page.locator(".mine .change")).to_have_count(0)
    assert log(table) == ["bob loses 5", "bob gains 1"]


def test_stale_taps_and_undo(served, table, screens):
    ana = screens(served, 0)
    ana.page.context.set_offline(True)
    ana.shows(".cut", "Cut off")
    ana.tap("Lands +1", "Pass to bob")
    table.enter("go")
    ana.page.context.set_offline(False)
    expect(ana.page.locator(".trouble h3")).to_have_text(["Not entered: Pass to bob"])
    ana.tap("Put away")

    ana.tap("Undo")
    table.enter("cam gains 1")
    ana.shows(".latest", "cam gains 1")
    ana.tap("Take it back")
    ana.shows(".trouble", "Not done: Take it back")
    ana.tap("Undo", "Take it back")
    ana.shows(".toast", "Undone: cam gains 1")

    ana.life("Lose life", "−5")
    ana.tap("Cancel", "Drawn +1", "Drawn +1", "Drawn −1")
    ana.pause()
    ana.shows(".latest", "ana draws 1")
    assert log(table) == ["ana lands +1", "go", "ana draws 1"]


def test_look_ups_and_names_stay_text(start, serve, screens):
    name = "<img/src=x>"
    served = serve(start(Seat(name, ["<script>x</script>"]), "bob", entries=f"{name} draws 4; next"))
    board, bob = screens(served), screens(served, 1)
    expect(board.locator(".choosing h2")).to_have_text(f"{name} wins Blue")
    bob.tap("Look up")
    bob.page.get_by_label("Question or name").fill("how does commander tax work")
    bob.tap("Ask")
    bob.shows(".found", "903.8")
    bob.tap("A card")
    bob.page.get_by_label("Question or name").fill(name)
    bob.tap("Ask")
    bob.shows(".found", name)
    assert [page.locator("body img, body script").count() for page in (board, bob.page)] == [0, 0]


def test_a_crowded_table_fits(start, serve, screens):
    names = ["W" * 40, *[f"player-number-{number}" for number in range(2, 9)]]
    hits = [f"{name} deals 2 commander to {names[1]}" for name in names[2:]]
    gifts = [f"give {relic} to {names[0]}; keep" for relic in "UBR"]
    served = serve(start(*names, entries="; ".join([*hits, *gifts, "go"])))
    board, phone = screens(served), screens(served, 1).page
    board.wait_for_selector(".menace")
    phone.set_viewport_size({"width": 340, "height": 600})
    spilt = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1).map(e => e.className)"
    assert board.locator("html, .fit").evaluate_all(spilt) == []
    assert phone.locator("html, .dock").evaluate_all(spilt) == []
    small = "all => all.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 42).map(e => e.textContent)"
    assert phone.locator(".seat button").evaluate_all(small) == []
