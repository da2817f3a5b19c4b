"""What each screen shows, and that it can be read, in real Chromium."""

import pytest
from phone import expect
from tables import ALIKE, SEATS, given, mid_game

PHONE = {"width": 390, "height": 720}
LAPTOP = {"width": 1366, "height": 768}

# Lists each text whose contrast is under 4.5, against the worst colour of any gradient behind it.
FAINT = """() => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const over = (colour, ground, alpha = 1) => {
    for (const [style, share] of [[`rgb(${ground})`, 1], [colour, alpha]]) {
      Object.assign(pen, { fillStyle: style, globalAlpha: share });
      pen.fillRect(0, 0, 1, 1);
    }
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  };
  const grounds = (element) => {
    if (!element) return [[255, 255, 255]];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const plain = grounds(element.parentElement).map((ground) => over(backgroundColor, ground));
    const stops = backgroundImage.split("), linear")[0].match(/(rgba?|color)\\([^)]*/g);
    return stops ? stops.map((stop) => over(`${stop})`, plain[0])) : plain;
  };
  const opacity = (element) => (element ? getComputedStyle(element).opacity * opacity(element.parentElement) : 1);
  const linear = (part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility() && !element.closest(":disabled"))
    .flatMap((element) => grounds(element).map((ground) => {
      const ratio = light(over(getComputedStyle(element).color, ground, opacity(element))) / light(ground);
      return [element.textContent, element.className, Math.max(ratio, 1 / ratio)];
    }))
    .filter((found) => found[2] < 4.5);
}"""
# The letters of each element that are not cut off.
LEGIBLE = """all => all.map((element) => [...element.querySelectorAll(".pieces > span")].map((piece) => {
  const [range, text] = [new Range(), piece.firstChild];
  const cut = piece.scrollWidth > piece.clientWidth;
  const edge = piece.getBoundingClientRect().right - (cut ? parseFloat(getComputedStyle(piece).fontSize) : -1);
  return [...text.data].filter((_, place) => {
    range.setStart(text, place);
    range.setEnd(text, place + 1);
    return !place || range.getBoundingClientRect().right <= edge;
  }).join("");
}).join(""))"""
SPILT = "all => all.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1).map(e => e.className)"
SMALLEST = "all => Math.min(...all.map(e => parseFloat(getComputedStyle(e).fontSize)))"


@pytest.fixture
def playing(start, serve, screens):
    """Returns a table in mid-game, its board on a laptop, and the phones at some of its seats."""

    def playing(count, *seats):
        table = start(*SEATS[count], entries=mid_game(count))
        served = serve(None)
        board, phones = screens(served), [screens(served, seat) for seat in seats]
        board.set_viewport_size(LAPTOP)
        for phone in phones:
            phone.page.set_viewport_size(PHONE)
        board.wait_for_selector(".emblems")
        return table, board, *phones

    return playing


def test_everyones_emblems_poison_titles_and_partners(playing):
    table, board, cam = playing(4, 2)
    for page in (board, cam.page):
        expect(page.locator(".emblem")).to_contain_text(
            ["nonland permanent", "1 Grave counter", "1 more damage"]
        )
    for cards in (board.locator(".player"), cam.page.locator(".standing")):
        expect(cards.nth(1).locator(".poison")).to_have_text("3")
        expect(cards.locator(".title")).to_have_text(["initiative", "monarch"])
        expect(cards.nth(0).locator(".hit")).to_have_text("6Tymna")
    bob = cam.page.locator(".opponent").nth(1)
    expect(bob.locator(".partner")).to_have_text(["Tymna", "Thrasios"])
    for mark in ("3 of 10 poison", "initiative", "Red"):
        expect(bob.get_by_title(mark)).to_be_in_viewport()

    table.enter("cam concedes")
    cam.shows(".gone", "You are out")
    expect(cam.page.locator(".emblem")).to_have_count(3)
    expect(cam.page.locator(".goal-row")).to_have_count(8)


def test_more_emblems_than_fit_take_turns(start, serve, screens):
    table = start(entries=f"{given('ana', 'R W B')}; {given('bob', 'U G C')}; turn")
    game = table.look().game
    table.enter(given("cam", game.top(game.piles[0])))
    board = screens(serve(table))
    board.clock.install()
    board.reload()
    expect(board.locator(".emblem .who")).to_have_text(["ana", "ana", "ana", "bob"])
    for _ in range(7):  # a longer leap would look like a cut line
        board.clock.run_for(2000)
    expect(board.locator(".emblem .who")).to_have_text(["bob", "bob", "cam"])


def test_who_is_next_and_extra_turns(playing):
    table, board, cam = playing(4, 2)
    expect(board.locator(".coming")).to_have_text("Next:bob")
    table.enter("dee extra turn; cam extra turn")
    for page in (board, cam.page):
        expect(page.locator(".coming")).to_have_text("Extra turns next:camdee")
    table.enter("turn")
    expect(board.locator(".top .chip")).to_have_text("Extra turn")


def test_the_board_asks_for_a_final_blow_and_tells_where_the_relics_went(playing):
    table, board = playing(4)
    table.enter("bob loses 60")
    expect(board.locator(".questions")).to_contain_text("Who dealt bob the final blow?")
    expect(board.locator(".news")).to_contain_text("Dropped: Red")
    assert "Nobody dealt" not in board.content()
    table.enter("next")
    expect(board.locator(".news")).to_contain_text("Red goes back on pile 6")
    expect(board.locator(".pile").nth(5)).to_contain_text("Red")
    expect(board.locator(".board")).not_to_contain_text("Who dealt")


def test_the_board_tells_what_turned_up_and_whose_count_is_wanted(start, serve, screens):
    table = start(entries=f"{given('ana', 'U')}; turn")
    board = screens(serve(table))
    expect(board.locator(".news")).to_contain_text("Whisperglass turns up on pile 4")
    table.enter("ana lands 9; bob lands 1")
    expect(board.locator(".questions li")).to_contain_text(["How many lands has cam, dee?"])


def test_a_theft_tells_its_counters_and_a_claim_its_victim_and_cost(playing):
    table, board, cam = playing(4, 2)
    table.enter("cam creatures 0; cam kills 5; next")
    for page, selector in ((board, ".choosing"), (cam.page, "dialog")):
        expect(page.locator(selector)).to_contain_text("If kept, Black comes with 1 Grave counter.")
    table.undo()
    table.enter(f"{given('cam', 'C')}; cam deals 40 to bob")
    for page, selector in ((board, ".choosing"), (cam.page, "dialog")):
        expect(page.locator(selector)).to_contain_text("cam claims Red from bob")
        expect(page.locator(f"{selector} .note")).to_have_text(
            "To keep Red leaves no Archenemy, which ends cam's theft of Black from ana."
        )


def test_those_who_are_level_are_named_and_a_lost_tie_is_explained(table, served, screens):
    board, dee = screens(served), screens(served, 3)
    table.enter("bob draws 2; cam draws 2; dee draws 2")
    blue = board.locator(".pile", has_text="Blue")
    expect(blue.locator(".who")).to_have_text(["bob", "cam", "dee"])
    table.enter("cam draws 2; dee draws 2")
    expect(blue.locator(".tied")).to_have_text("Later in turn order:dee")
    dee.shows(".near", "tied, but cam comes first in turn order")
    table.enter("next")
    dee.shows(".news", "Also met by dee, later in turn order.")


@pytest.mark.parametrize("count", [2, 4, 8])
def test_the_nearest_goals_show_without_scrolling_and_the_board_fits(playing, count):
    _, board, bob = playing(count, 1)
    bob.shows(".nearest-goals", "Blue2 draws to go")
    uncovered = """all => all.map((row) => {
      const { x, y, width, height } = row.getBoundingClientRect();
      return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })"""
    assert bob.page.locator(".near").evaluate_all(uncovered) == [True] * 3
    assert board.locator("html, .fit").evaluate_all(SPILT) == []
    assert board.locator(".emblem, .pile .goal").evaluate_all(SMALLEST) >= 12


def test_a_claim_of_four_relics_stays_readable(playing):
    table, board = playing(8)
    table.enter(f"{given('ana', 'G UB')}; bob deals 50 to ana")
    expect(board.locator(".offer p")).to_have_count(8)
    assert board.locator(".choosing p").evaluate_all(SMALLEST) >= 15
    assert board.locator("html, .choosing").evaluate_all(SPILT) == []


def test_long_names_that_start_alike_stay_distinct(playing):
    _, board, cam = playing(8, 2)
    hits = board.locator(".player").nth(2).locator(".hit")
    for names in (board.locator(".player h2"), hits, cam.page.locator(".face .name")):
        legible = names.evaluate_all(LEGIBLE)
        assert len(set(legible)) == len(legible) >= len(ALIKE)
        assert not set(ALIKE) <= set(legible)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_all_text_has_contrast(playing, theme):
    table, board, *phones = playing(8, 0, 1, 2)
    ana, bob, cam = phones
    pages = [board, *[phone.page for phone in phones]]

    def check(selector):
        board.wait_for_selector(selector)
        for page in pages:
            page.emulate_media(color_scheme=theme)
            expect(page.locator("button:active")).to_have_count(0)  # a button is dimmed just after its tap
            assert page.evaluate(FAINT) == []

    check(".questions")
    ana.tap("More")
    bob.tap("Commander damage from ana")
    cam.life("Lose life", "−5")
    check(".change")
    table.enter("give C to dee; dee consumes C; dee loses 35; dee draws 6; cam draws 6")
    check(".tied")
    table.enter("dee deals 40 to bob")
    check(".choosing")
    table.enter("dee keeps R")
    for _ in range(7):  # each seat's colour lies behind its own text in its turn
        game = table.enter("turn").position.game
        for choice in game.pending:
            table.enter(f"{choice.player} keeps {choice.relics[0]}")
        check(f".top .turn:text-is('Turn {game.turn}')")
    table.enter("cam wins")
    check(".season")
    bob.tap("Close", "More", "Change seat") if bob.page.locator("dialog[open]").count() else bob.tap(
        "More", "Change seat"
    )
    bob.page.wait_for_selector(".pick.taken")
    board.get_by_role("button", name="Rematch").click()
    check("dialog[open]")


def test_the_picker_marks_taken_seats(served, screens):
    screens(served, 2)
    bob = screens(served, 1)
    bob.tap("More", "Change seat")
    expect(bob.page.locator(".pick", has_text="Taken")).to_contain_text(["cam"])
    expect(bob.page.locator(".pick.taken")).to_have_count(1)


def test_the_ending_has_the_standings_of_those_seated_and_the_rematch(start, serve, screens):
    start("ana", "bob", "eve", entries="eve wins")
    start("ana", "bob", entries="bob wins")
    start("ana", "bob", "cam", entries="bob wins")
    served = serve(None)
    board, cam = screens(served), screens(served, 2)
    for page in (board, cam.page):
        expect(page.locator(".season tr").nth(1).locator("td")).to_have_text(["bob", "6", "2", "3"])
        expect(page.locator(".season .who")).to_have_text(["bob", "ana", "cam"])
    cam.tap("Rematch", "Start the rematch")
    expect(board.locator(".top h1")).to_have_text("bob")
    cam.shows(".mine .total", "40")


def test_a_long_distance_leaves_room_for_its_relics_name(start, serve, screens):
    served = serve(start(entries="give B to bob; consume; give R to bob; consume; ana kills 2"))
    ana = screens(served, 0)
    ana.shows(".nearest-goals", "not all known")
    widths = ana.page.locator(".near bdi").evaluate_all("all => all.map(e => e.offsetWidth)")
    assert min(widths) > 60
