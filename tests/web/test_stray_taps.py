"""No tap does what nobody meant."""

import re

import pytest
from phone import expect


def log(table):
    return [step.entry for step in table.log()]


def double_tap(phone, name, gap):
    """Taps twice on one spot, whatever lies there by then."""
    within = phone.page.locator("dialog[open], #screen:not(:has(+ dialog[open]))")
    target = within.get_by_role("button", name=re.compile(f"^{name}"))
    expect(target).to_be_enabled()
    expect(phone.page.locator(".shield")).to_have_count(0)
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page's clock is driven by hand, so that a busy machine cannot stretch the gap.
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.page.touchscreen.tap(x, y)
    phone.page.wait_for_timeout(gap)
    phone.page.clock.run_for(gap)
    phone.page.touchscreen.tap(x + 6, y - 6)
    phone.page.clock.resume()


@pytest.mark.parametrize("gap", [60, 300])
def test_a_double_tap_goes_through_no_sheet(served, table, screens, gap):
    table.enter("ana kills 5; next")
    ana = screens(served, 0, hold_runs=False)
    ana.page.clock.install()
    double_tap(ana, "Consume", gap)
    ana.tap("Skip")
    double_tap(ana, "To combat", gap)
    double_tap(ana, "Damage to or from cam", gap)
    double_tap(ana, "18", gap)
    ana.shows(".latest", "18")
    double_tap(ana, "Undo", gap)
    ana.shows("dialog", "Take it back")
    double_tap(ana, "Close", gap)
    double_tap(ana, "More", gap)
    double_tap(ana, "Wipe the board", gap)
    ana.shows("dialog", "How many creatures died")
    ana.tap("Close", "Drawn +1")
    ana.shows(".latest", "draws")
    assert log(table)[2:] == ["ana consumes B", "next combat", "ana deals 18 combat to cam", "ana draws 1"]


def test_quick_taps_on_a_counter_all_count(served, table, screens):
    ana = screens(served, 0)
    box = ana.page.get_by_label("Drawn +1").bounding_box()
    ana.tap("More", "Close")
    for _ in range(3):
        ana.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    ana.pause()
    ana.shows(".latest", "ana draws 3")


def test_a_hit_shows_its_direction_and_keeps_its_kind(served, table, screens):
    ana, bob = screens(served, 0), screens(served, 1)
    ana.tap("Commander damage from cam")
    ana.shows(".blow", "You hit camcommander damage")
    ana.tap("They hit me")
    ana.shows(".blow", "cam hits youcommander damage")
    ana.tap("I hit them", "4")
    bob.shows(".latest", "ana deals 4 commander damage to cam")

    bob.tap("Commander damage from ana")
    bob.shows(".blow", "ana hits you")
    bob.tap("I hit them")  # with which of his partners?
    expect(bob.page.get_by_role("button", name="4", exact=True)).to_be_disabled()


def test_type_shows_its_reading_and_passes_as_the_button_does(served, table, screens):
    ana, cam = screens(served, 0), screens(served, 2)
    ana.tap("Type")
    entry = ana.page.get_by_label("Entry")
    expect(entry).to_have_attribute("autocorrect", "off")
    entry.fill("gains 1; l 2")
    ana.shows(".preview", "Which of these is meant?")
    expect(ana.page.get_by_role("button", name="Enter", exact=True)).to_be_disabled()
    ana.tap("ana gains 1 life; ana loses 2 life")
    expect(ana.page.locator(".reading p")).to_have_text(["ana gains 1 life", "ana loses 2 life"])
    assert log(table) == []
    ana.tap("Enter")
    ana.type("pass")
    cam.shows(".latest", "Turn 2")

    cam.tap("Type")
    cam.page.get_by_label("Entry").fill("go")
    cam.tap("End bob's turn")
    ana.shows(".latest", "Turn 3")
    assert log(table) == ["ana gains 1", "ana loses 2", "go", "go"]


def test_a_wipe_offers_its_total_and_another_s_turn_is_ended_with_a_yes(served, table, screens):
    table.enter("creatures 1 0 1 1")
    bob = screens(served, 1)
    bob.tap("More", "Wipe the board", "All 3 that are counted", "More", "End ana's turn")
    bob.shows("dialog", "The turn passes to bob")
    bob.shows(".latest", "wipes")
    assert log(table)[1:] == ["bob wipes 3"]
    bob.tap("End ana's turn")
    bob.shows(".moves", "Pass to cam")


def test_back_closes_a_sheet(served, screens):
    bob = screens(served, 1)
    for opening in (["More", "Wipe the board"], ["More", "Close", "Type"]):
        bob.tap(*opening)
        bob.page.go_back()
        expect(bob.page.locator("dialog")).to_be_hidden()
        bob.shows(".head", "bob")


@pytest.mark.parametrize(
    ("before", "button", "meanwhile", "then"),
    [
        ("ana concedes", "Pass to bob", "go", "Pass to cam"),
        ("go", "To combat", "bob deals 3 combat to cam", "End combat"),
        ("go; give U to cam; keep; cam loses 40", "I did", "undo", "To combat"),
    ],
)
def test_a_tap_on_its_way_to_a_button_that_has_gone_lands_on_nothing(
    served, table, screens, before, button, meanwhile, then
):
    table.enter(before)
    bob = screens(served, 1, hold_runs=False)
    target = bob.page.get_by_role("button", name=button, exact=True)
    target.tap(trial=True)
    box = target.bounding_box()
    x, y = box["x"] + box["width"] * 0.9, box["y"] + box["height"] / 2
    bob.page.clock.install()
    bob.page.clock.pause_at(bob.page.evaluate("Date.now()") / 1000 + 1)
    table.undo() if meanwhile == "undo" else table.enter(meanwhile)
    expect(target).to_have_count(0)
    assert bob.page.evaluate(f"document.elementFromPoint({x}, {y}).className") == "shield"
    bob.page.clock.resume()
    bob.page.get_by_role("button", name=then, exact=True).tap(trial=True)
