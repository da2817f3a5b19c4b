"""What the pages are given."""

import json
import re

import pytest
from support import ROOT

from afo_cli import Pasted, Seat, events
from afo_cli.api.guide.snapshot import take_snapshot
from afo_cli.game.measures import MEASURES, measure
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.render.page import paint, spans
from afo_cli.render.screens.board import board_view
from afo_cli.render.screens.seat import seat_view

ARCHENEMY = "ana draws 4; next; ana keeps U; ana kills 5; next; ana keeps B"


def board(table):
    return board_view(take_snapshot(table))


def seat(table, number):
    return seat_view(take_snapshot(table), number)


def entry_of(button, number=2):
    return button.get("entry") or f"{button['before']}{number}{button['after']}"


def after(table, entry):
    """The game that a plain entry would leave. Nothing is written."""
    game = table.look().game
    reading = Reader(table.home, game).read(entry)
    assert reading.plain
    Referee(game, ()).judge(*reading.entries)
    return game


def buttons_in(view):
    if isinstance(view, dict):
        return [view] if {"entry", "before"} & view.keys() else buttons_in(list(view.values()))
    return [button for part in view for button in buttons_in(part)] if isinstance(view, list) else []


def test_no_view_of_a_whole_game_tells_a_secret(start, tmp_path):
    table = start("ana", "bob", "cam", "dee")
    script = (ROOT / "examples" / "game.txt").read_text(encoding="utf-8")
    for line in [line for line in script.splitlines() if line and not line.startswith("#")]:
        game = table.enter(line).position.game
        sent = json.dumps([board(table), *[seat(table, number) for number in range(4)]])
        hidden = [game.setup.relics[relic] for relic in game.face_down]
        assert hidden
        assert not [r.id for r in hidden if r.name in sent or f'"id": "{r.id}"' in sent or r.goal in sent]
        assert str(tmp_path) not in sent
    assert game.over


def test_views_do_not_differ_by_the_seed_or_by_what_lies_face_down(table):
    def views(snapshot):
        return [board_view(snapshot), *[seat_view(snapshot, number) for number in range(4)]]

    table.enter(ARCHENEMY)
    other = take_snapshot(table)
    game = other.position.game
    hidden = iter([relic for pile in game.piles for relic in pile if relic in game.face_down][::-1])
    game.piles = [
        [next(hidden) if relic in game.face_down else relic for relic in pile] for pile in game.piles
    ]
    game.setup = game.setup._replace(seed="another", relic_set="/a/path.yaml")
    assert views(other) == views(take_snapshot(table))


@pytest.mark.parametrize(
    "names",
    [
        ("I", "me", "a"),
        ("go", "give", "monarch"),
        ("N", "P", "Q"),
        ("an", "ann", "Anna"),
        ("noncombat", "opponent", "counter"),
        ("bob,", "bob?", "bob's"),
        ("<b>", "李", "not"),
    ],
)
def test_every_button_is_a_plain_entry_about_the_very_players_it_names(start, names):
    """Each does for awkward names just what it does for plain ones."""

    def figures(game, player, names):
        hits = [(c.casts, [c.dealt.get(name) for name in names]) for c in player.commanders]
        totals = player.life, player.poison, player.counters, player.counts, list(player.tallies.values())
        roles = player.name == game.active, player.name in game.titles.values(), bool(player.left)
        return hits, totals, roles, player.completed

    def outcomes(names):
        partners = Seat(names[1], [f"{names[2]} the Bold", "Thrasios"])
        table = start(names[0], partners, names[2], entries="creatures 2 2 2; lands 2 2 2")
        games = [after(table, entry_of(button)) for button in buttons_in([seat(table, 0), seat(table, 1)])]
        return [[figures(game, player, names) for player in game.players] for game in games]

    awkward = outcomes(names)
    assert len(awkward) > 100
    assert awkward == outcomes(("ana", "bob", "cam"))


def test_damage_is_told_from_loss_and_credited_to_its_source(table):
    controls = seat(table, 2)["controls"]
    told = [table.enter(entry_of(controls[name])).added[0].outcome[0] for name in ("damage", "lose", "gain")]
    assert [(event.player, event.cause, event.by) for event in told] == [
        ("cam", "damage", "ana"),
        ("cam", "loss", None),
        ("cam", "gain", None),
    ]
    partner = next(form for form in controls["opponents"][1]["taken"] if form.get("commander") == 1)
    hit = table.enter(entry_of(partner, 7)).added[0].outcome[1]
    assert hit == events.CommanderHit(player="cam", commander="Thrasios", owner="bob", total=7)
    assert board(table)["players"][2]["commander_damage"] == [
        {"amount": "7", "of": 21, "danger": False, "seat": 1, "name": "Thrasios"}
    ]


@pytest.mark.parametrize("name", MEASURES)
def test_a_seat_can_feed_whatever_a_goal_measures(start, tmp_path, name):
    relics = tmp_path / "set.yaml"
    one = {"id": "C", "name": "Odd", "goal": "Odd.", "when": {name: 99}, "spell": "S.", "emblem": "E."}
    relics.write_text(json.dumps({"base": "complete", "relics": [one]}))
    table = start("ana", "bob", relics=str(relics), entries="turn; bob creatures 40")
    before = table.look().game

    def feeds(number, button):
        game = after(table, entry_of(button, 40 if name == "final_blows" else 3))
        return measure(game, game.players[number], name) != measure(before, before.players[number], name)

    assert any(feeds(n, button) for n in (0, 1) for button in buttons_in(seat(table, n)["controls"]))


def test_only_the_counters_that_relics_in_play_need(table):
    def counters():
        return [counter["name"] for counter in seat(table, 1)["controls"]["counters"]]

    assert counters() == ["lands", "creatures", "drawn", "kills", "damage_to_permanents", "artifacts"]
    table.enter("ana builds 3; next")
    assert "artifacts" not in counters()


def test_a_count_that_is_unknown_after_the_first_round_takes_only_a_total(table):
    assert seat(table, 0)["controls"]["counters"][0]["add"]
    table.enter("go; go; go; go")
    lands = seat(table, 0)["controls"]["counters"][0]
    assert (lands["value"], lands["add"], lands["take"]) == ("?", None, None)
    assert entry_of(lands["set"]) == "ana lands 2"


def test_only_the_active_seat_moves_unless_that_player_has_left(table):
    def moves():
        return [[move["entry"] for move in seat(table, number)["moves"]] for number in range(4)]

    assert moves() == [["next combat", "go"], [], [], []]
    table.enter("ana draws 4; next")
    assert moves() == [[], [], [], []]
    table.enter("ana concedes")
    assert moves() == [["go"]] * 4


def test_a_boon_is_offered_until_it_is_recorded(table):
    def offered():
        return [button["entry"] for button in buttons_in(seat(table, 0)["notices"])]

    table.enter("ana kills 5; next; ana consumes B")
    assert offered() == ["ana draws 3; ana loses 3"]
    table.enter("bob draws; ana loses 3")
    assert offered() == ["ana draws 3"]
    table.undo()
    assert offered() == ["ana draws 3; ana loses 3"]
    table.enter("turn")
    assert offered() == []


def test_a_final_blow_is_asked_for(table):
    table.enter("ana draws 4; next; ana keeps U; turn; ana loses 40")
    assert [b["entry"] for b in buttons_in(seat(table, 0)["notices"])] == [
        f"{name} killed ana" for name in ("bob", "cam", "dee")
    ]
    (mine,) = buttons_in(seat(table, 2)["notices"])
    table.enter(mine["entry"])
    assert seat(table, 2)["choices"][0]["headline"] == "cam claims Blue from ana"


def test_who_is_nearest(table):
    table.enter("bob deals 9 to cam; ana deals 3 to cam; dee draws 4")
    red, _, black, blue, *_ = [pile["top"] for pile in board(table)["piles"]]
    assert (red["nearest"], red["progress"]["to_go"]) == ([1], "6 damage to go")
    assert (black["nearest"], black["progress"]) == ([], None)
    assert (blue["nearest"], blue["progress"]["met"]) == ([3], True)
    table.enter("cam deals 9 to bob")
    assert board(table)["piles"][0]["top"]["nearest"] == [1, 2]


def test_a_boon_asks_for_the_total_of_a_count_that_is_unknown(table):
    table.enter("go; go; go; go; ana kills 5; next main2; ana keeps B; next combat")
    (offered,) = buttons_in(seat(table, 0)["notices"])
    assert table.enter(entry_of(offered, 3)).added[0].entry == "ana creatures 3"


def test_the_attacker_is_asked_whether_a_hit_on_the_monarch_was_in_combat(table):
    table.enter("bob monarch")
    table.enter(entry_of(seat(table, 1)["controls"]["damage"]))
    (offered,) = buttons_in(seat(table, 0)["notices"])
    assert table.enter(offered["entry"]).position.game.titles == {"monarch": "ana"}
    assert seat(table, 0)["notices"] == []


def test_undo_is_named_for_what_it_would_take_back(table):
    assert seat(table, 0)["undo"] is None
    table.enter("ana gains 1; go")
    assert seat(table, 0)["undo"] == "The pass to bob"
    table.amend(1, "ana gains 2")
    assert seat(table, 0)["undo"] == "the last amendment"


def test_a_snapshot_is_kept_until_the_game_changes(table):
    first = take_snapshot(table)
    assert take_snapshot(table, first) is first
    table.enter("ana gains 1")
    table.undo()
    assert take_snapshot(table, first).can_redo


def test_the_end(start):
    table = start("ana", "bob", "cam", "dee")
    table.enter(Pasted((ROOT / "examples" / "game.txt").read_bytes()))
    end = board(table)["end"]
    assert (end["headline"], [row["seat"] for row in end["standings"]]) == ("dee wins", [3, 1, 2, 0])
    assert [(len(line) - 1, line[0], line[-1]) for line in end["chart"]["lines"]] == [
        (23, 40, 18),
        (28, 40, 12),
        (24, 40, 0),
        (28, 40, 14),
    ]


def test_a_huge_total_keeps_its_digits(table):
    table.enter("ana gains 999999999999999999")
    assert board(table)["players"][0]["life"] == "1000000000000000039"


def test_painted_text_as_spans():
    assert spans(f"a {paint('b', 'red', 'bold')} c\x1b") == [([], "a "), (["red", "bold"], "b"), ([], " c?")]


def test_the_pages_name_no_other_host_and_parse_no_markup():
    for path in (ROOT / "afo_cli" / "web" / "static").iterdir():
        text = path.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"https?:|innerHTML|outerHTML|insertAdjacentHTML|eval\(", text), path
