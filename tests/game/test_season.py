"""A season: seats from the house file, the rematch, and the standings."""

import csv
import os
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from support import ROOT, arena
from wcwidth import wcswidth

import afo_cli

STORED = sorted(Path(__file__).parent.glob("format-*.afo"))
BOSH, KRENKO = "Bosh, Iron Golem", "Krenko, Mob Boss"
# With seed 7, U and B lie face up, and UB and UG under them.
THEFT = (
    "turn; turn; ana completes U; ana completes B; turn; ana keeps U; ana consumes B; turn;"
    "bob completes U; next; bob keeps U; turn; bob deals 40 to cam; turn; bob deals 40 to ana"
)
KEPT_AND_STOLEN = {"turned_up": 1, "won": 2, "kept": 2, "consumed": 0, "stolen": 1}


def seats(status):
    return [
        (player["name"], *[each["name"] for each in player["commanders"]]) for player in status["players"]
    ]


def column(stats, rows, key):
    return {row.get("name") or row["relic"]: row[key] for row in stats[rows]}


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


@pytest.fixture
def house(tmp_path, home, starter_home, monkeypatch):
    """The options that name a house file in another folder."""
    shutil.copytree(starter_home, home, ignore=shutil.ignore_patterns("games", "current-game.json"))
    monkeypatch.chdir(tmp_path)
    os.mkdir("club")
    Path("club/ana.txt").write_text(f"1 {BOSH}\n1 {KRENKO}\n98 Mountain\n")
    Path("club/bob.txt").write_text(arena([KRENKO]))
    Path("ring.txt").write_text(arena([KRENKO], ["Sol Ring"]))
    Path("tomb.txt").write_text(arena([KRENKO], ["Ancient Tomb"]))
    Path("club/house.yaml").write_text(
        f'banned: [Sol Ring]\nplayers:\n  Ana: {{deck: ana.txt, commander: "{BOSH}", bracket: 2}}\n'
        "  bob: bob.txt\n  cam:\n"
    )
    return "--house", "club/house.yaml"


def test_the_house_file_gives_each_their_deck_in_any_case(afo, house):
    result = afo("new", "BOB", "ana", *house, "--json")
    assert seats(result.json) == [("BOB", KRENKO), ("ana", BOSH)]


def test_with_no_names_the_whole_roster_plays(afo, house):
    result = afo("new", *house, "--json")
    assert seats(result.json) == [("Ana", BOSH), ("bob", KRENKO), ("cam", "cam")]
    assert "cam plays with no deck file" in result.err
    assert afo("new").status == 2


def test_a_name_that_is_not_on_the_roster_is_asked_about(afo, house):
    result = afo("new", "ana", "bbo", *house)
    assert result.status == 2 and "'bbo' is not among" in result.err and "Ana, bob, cam" in result.err
    assert seats(afo("new", "ana", "dee", *house, "--force", "--json").json)[1] == ("dee", "dee")
    assert seats(afo("new", "ana", "dee=Riku", *house, "--json").json)[1] == ("dee", "Riku")


def test_another_deck_is_held_to_the_house_and_the_players_own_bracket(afo, house):
    banned = afo("new", "ana", "dee=ring.txt", *house)
    assert banned.status == 1 and "Sol Ring" in banned.err
    assert "played anyway" in afo("new", "ana", "dee=ring.txt", *house, "--force").err
    assert afo("new", "ana=tomb.txt", "bob", *house).status == 1
    assert afo("new", "ana", "bob=tomb.txt", *house).status == 0


def test_the_rosters_commander_goes_with_its_deck(afo, house):
    swapped = afo("new", "ana=club/bob.txt", "bob=club/ana.txt", *house, "--json")
    assert seats(swapped.json) == [("ana", KRENKO), ("bob", BOSH)]


def test_tab_offers_the_roster_and_the_last_players(afo, house):
    def offered(line):
        return afo("complete", f"afo {line}").out.split()[1:]

    assert offered("new --house club/house.yaml ana ") == ["bob", "cam"]
    assert offered("new --house missing.yaml ") == offered("rematch --first ") == []
    afo("new", "eve", "fay")
    assert offered("rematch --first ") == ["eve", "fay", "random"]
    assert offered("stats --by c") == ["commander"]


def test_a_rematch_keeps_the_options_and_moves_the_start(afo):
    options = ["--life", 30, "--rules", "classic", "--relics", "published", "--first", "bob", "--force"]
    afo("new", "ana=Tymna+Thrasios", "bob=Riku", "cam", *options, "--seed", 7)
    afo("event", "turn; ana loses 5; cam wins")
    again = afo("rematch", "--json").json
    assert seats(again) == [("ana", "Tymna", "Thrasios"), ("bob", "Riku"), ("cam", "cam")]
    assert (again["rules"], again["relics"], again["active"]) == ("classic", "published", "cam")
    assert [player["life"] for player in again["players"]] == [30, 30, 30]
    assert len(afo("status", "--reveal", "--json").json["seed"]) == 32
    assert afo("rematch", "--json").json["active"] == "ana"
    assert afo("rematch", "--first", "A", "--json").json["active"] == "ana"
    assert afo("rematch", "--first", "zed").status == 2


def test_a_rematch_prints_what_new_does(afo):
    first = afo("new", "ana=Riku", "bob", "--seed", 7).out
    afo("event", "bob wins")
    assert afo("rematch", "--seed", 7, "--first", "ana").out == first.replace("game-1", "game-2")


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
def test_a_rematch_of_any_format_deals_todays_relics(stored, afo, tmp_path):
    old = afo("status", "--game", copy := shutil.copy(stored, tmp_path), "--json").json
    assert seats(afo("rematch", "--game", copy, "--json").json) == seats(old)
    assert afo("relic", "--json").json == afo("relic", "--relics", old["relics"], "--json").json
    assert Path(copy).read_bytes() == stored.read_bytes()


def test_a_rematch_keeps_a_groups_own_relics_when_their_file_is_gone(afo, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("relics:\n- {id: C, name: Well, goal: Dig., spell: Drink., emblem: Sip.}\n")
    afo("new", "ana", "bob", "--relics", mine)
    mine.unlink()
    assert "C (Well, house)" in afo("rematch").out


def test_the_last_game_may_be_in_a_file_of_its_own(afo, tmp_path):
    assert "no game yet" in afo("rematch").err
    afo("new", "ana", "bob")
    afo("new", "eve", "fay", "--game", tmp_path / "1.afo")
    again = afo("rematch", "--save", tmp_path / "2.afo", "--json").json
    assert (again["file"], again["active"]) == (str(tmp_path / "2.afo"), "fay")
    assert "already exists" in afo("rematch", "--save", tmp_path / "1.afo").err
    assert afo("rematch", "--json").json["active"] == "eve"


@pytest.mark.parametrize("call", [["undo"], ["redo"], ["amend", "1", "--delete"]])
def test_a_bare_undo_does_not_reach_past_a_game_that_has_just_ended(call, afo, game, tmp_path):
    game("gains 1; gains 2")
    game.run("undo")
    age(game.status["file"], 60)
    afo("new", "eve", "fay", "--game", later := tmp_path / "later.afo")
    afo("event", "eve wins", "--game", later)
    refusal = game.fails(2, *call)
    assert "game-1.afo" in refusal and "later.afo" in refusal
    age(later, 30)
    game("gains 4")
    game.run("undo")
    assert afo(*call).status == 0


def test_the_figures_of_one_game(afo, new):
    new("ana=Tymna+Thrasios", "bob=Riku", "cam")(THEFT)
    stats = afo("stats", "--json").json
    assert list(stats) == ["games", "unfinished", "players", "commanders", "relics"]
    keys = [
        "name",
        "games",
        "wins",
        "draws",
        "points",
        "mean_place",
        "final_blows",
        "relics_won",
        "turns_as_archenemy",
    ]
    assert stats["players"] == [
        dict(zip(keys, row, strict=True))
        for row in [
            ("bob", 1, 1, 0, 3, 1, 2, 1, 3),
            ("ana", 1, 0, 0, 0, 2, 0, 2, 2),
            ("cam", 1, 0, 0, 0, 3, 0, 0, 0),
        ]
    ]
    assert column(stats, "commanders", "mean_place") == {"Riku": 1, "Thrasios": 2, "Tymna": 2}
    relics = {relic.pop("relic"): relic for relic in stats["relics"]}
    assert relics["U"] == KEPT_AND_STOLEN | {"median_turns_face_up": 3}
    assert column(afo("stats", "--json").json, "relics", "median_turns_face_up") == {
        **dict.fromkeys("WGC", 7),
        "R": 6,  # awarded, but the game ended before the choice
        "BG": 1,
        **dict.fromkeys("UB", 3),
        **dict.fromkeys(["UB", "UG"], 4),
    }


def test_what_was_undone_amended_away_or_denied_does_not_count(afo, new):
    game = new("ana", "bob", "cam")
    game("ana completes U; turn; ana keeps U; ana wins")
    game.run("undo", 4)
    game("ana completes B; next; deny B; ana completes R; next; ana keeps R; bob wins")
    game.run("amend", 6, "ana consumes R")
    stats = afo("stats", "--json").json
    assert column(stats, "relics", "won") == {"W": 0, "U": 0, "B": 0, "R": 1, "G": 0, "C": 0}
    assert sum(column(stats, "relics", "kept").values()) == 0


def test_draws_points_and_names_in_any_case(afo, new, tmp_path):
    new("Åsa=Riku", "bob", "cam")("Åsa deals 40 to cam; time called")
    new("åSA=RIKU", "BOB")("bob wins")
    new("eve", "fay")
    stats = afo("stats", "--json").json
    assert (stats["games"], stats["unfinished"]) == (2, 1)
    assert list(column(stats, "players", "points").items()) == [("bob", 4), ("Åsa", 1), ("cam", 0)]
    assert stats["commanders"] == [{"name": "Riku", "games": 2, "wins": 0, "mean_place": 1.5}]
    (house := tmp_path / "house.yaml").write_text("points: {win: 0, draw: 0.5, final_blow: 2}")
    stats = afo("stats", "--house", house, "--json").json
    assert column(stats, "players", "points") == {"Åsa": 2.5, "bob": 2.5, "cam": 0}


def test_since_counts_from_the_start_of_that_day(afo, new):
    new("ana", "bob")("bob wins")
    today = afo("games").out.splitlines()[1].split()[1]
    assert afo("stats", "--since", today, "--json").json["games"] == 1
    assert afo("stats", "--since", "2999-01-01").out == "0 finished games.\n"
    assert "YYYY-MM-DD" in afo("stats", "--since", "1/2/2027").err


def test_format_1_counts_by_its_states(afo, tmp_path):
    copy = shutil.copy(Path(__file__).parent / "format-1.afo", tmp_path)
    assert afo("event", "bob keeps B; time called", "--game", copy).status == 0
    stats = afo("stats", copy, "--json").json
    relics = {relic.pop("relic"): relic for relic in stats["relics"]}
    assert relics.keys() == {*"WUBRGC", "UG", "UB", "WUBRG"}
    assert relics["B"] == KEPT_AND_STOLEN | {"median_turns_face_up": 1}
    assert (relics["U"]["consumed"], relics["C"]["kept"], relics["UG"]["median_turns_face_up"]) == (1, 1, 1)
    assert column(stats, "players", "turns_as_archenemy") == {"ana": 2, "bob": 1, "cam": 0, "dee": 0}


def test_the_figures_agree_with_the_log(afo):
    afo("new", "ana", "bob", "cam", "dee", "--seed", 7)
    afo(
        "event",
        ";".join(
            line for line in (ROOT / "examples" / "game.txt").read_text().splitlines() if line[:1] != "#"
        ),
    )
    events = [event for entry in afo("log", "--json").json["entries"] for event in entry["outcome"]]
    stats = afo("stats", "--json").json
    won = Counter([event["relic"] for event in events if event["event"] == "chose"])
    blows = Counter([event["killer"] for event in events if event["event"] == "lost"])
    assert +Counter(column(stats, "relics", "won")) == won != Counter()
    assert +Counter(column(stats, "players", "final_blows")) == blows


def test_a_game_without_a_stored_result_has_the_same_figures(afo, new, tmp_path):
    game = new("ana", "bob", "cam")
    game(THEFT)
    with (
        closing(sqlite3.connect(bare := shutil.copy(game.status["file"], tmp_path / "bare.afo"))) as file,
        file,
    ):
        assert file.execute("DELETE FROM documents WHERE name = 'result'").rowcount == 1
    assert afo("stats", bare, "--json").json == afo("stats", "--json").json


def test_a_file_counts_once_and_a_damaged_one_is_named(afo, new, tmp_path):
    game = new("ana", "bob", "cam")
    game(THEFT)
    path = Path(game.status["file"])
    (tmp_path / "notes.afo").write_text("oops")
    with closing(sqlite3.connect(garbled := shutil.copy(path, tmp_path / "garbled.afo"))) as file, file:
        file.execute("UPDATE documents SET body = replace(body, 'loss', 'win') WHERE name = 'result'")
    twice = [path, path.parent / ".." / "games" / path.name]
    result = afo("stats", tmp_path / "notes.afo", *twice, garbled, "--json")
    assert (result.status, result.json["games"]) == (2, 1)
    assert "notes.afo: damaged" in result.err and "garbled.afo: damaged" in result.err


def test_a_remembered_result_follows_its_file(afo, new, home):
    game = new("ana", "bob", "cam")
    game(THEFT)
    fresh = afo("stats", "--json").json
    age(game.status["file"], 60)
    assert afo("stats", "--json").json == afo("stats", "--json").json == fresh
    assert (home / "results.cache").exists()
    game.run("undo")
    age(game.status["file"], 30)
    assert afo("stats", "--json").json["unfinished"] == 1
    (home / "results.cache").write_text("oops")
    assert afo("stats", "--json").json["unfinished"] == 1


@pytest.mark.parametrize("by", ["player", "commander", "relic"])
def test_the_tables_fit_80_columns(by, afo, new):
    new(f"{'王' * 39}1={'龍' * 150}", f"{'王' * 39}2", f"{'w' * 40}={'Riku ' * 29}")("time called")
    lines = afo("stats", "--by", by).out.splitlines()
    assert max(map(wcswidth, lines)) <= 80
    assert len(set(lines)) == len(lines) > 3


def test_csv_has_the_keys_of_json_and_no_formula(afo, new):
    new("ana=@SUM(1)", "@bob")("ana wins")
    stats = afo("stats", "--json").json
    for by in ("player", "commander", "relic"):
        header, *rows = csv.reader(afo("stats", "--csv", "--by", by).out.splitlines())
        assert (header, len(rows)) == (list(stats[f"{by}s"][0]), len(stats[f"{by}s"]))
        assert not any(row[0].startswith("@") for row in rows)


def test_the_standings_of_those_seated(home, tmp_path):
    own = afo_cli.Home(home, offline=True)
    afo_cli.start_game(own, ["ana", "bob", "cam"]).table.enter("ana wins")
    table = afo_cli.start_game(own, ["BOB", "ana"], path=tmp_path / "own.afo").table
    table.enter("time called")
    standings = afo_cli.seated_standings(table)
    assert [(row.name, row.games, row.points) for row in standings] == [("ana", 2, 4), ("bob", 2, 1)]


def test_a_game_and_its_rematch_keep_the_houses_points(home, tmp_path):
    own = afo_cli.Home(home, offline=True)
    (tmp_path / "house.yaml").write_text("points: {win: 5}\nplayers: {ana: , bob: }")
    table = afo_cli.start_game(own, ["ana=Zorp", "bob=Zarp"], house=tmp_path / "house.yaml").table
    table.enter("ana wins")
    (tmp_path / "house.yaml").unlink()
    table = afo_cli.rematch(own, table)
    table.enter("ana wins")
    assert afo_cli.seated_standings(table)[0].points == 10
    assert afo_cli.stats(own).players[0].points == 6


@pytest.mark.parametrize(("give", "bobs"), [("give U back", 0), ("give U to bob; bob keeps U", 1)])
def test_a_win_that_is_taken_back_does_not_count(afo, game, give, bobs):
    game(f"ana completes U; ana completes B; turn; ana keeps U; ana keeps B; turn; {give}")
    assert game.status["archenemy"] is None
    game("turn; dee wins")
    stats = afo("stats", "--json").json
    assert column(stats, "players", "relics_won") == {"ana": 1, "bob": bobs, "cam": 0, "dee": 0}
    assert set(column(stats, "players", "turns_as_archenemy").values()) == {0}
    assert column(stats, "relics", "won")["U"] == bobs


def test_a_covered_relic_is_not_face_up_and_each_goes_by_its_name(afo, game):
    game("ana completes U; turn; ana keeps U; turn; bob deals 40 to ana; bob consumes U")
    game("bob completes B; turn; bob keeps B; bob dies" + "; turn" * 5 + "; cam wins")
    turns = column(afo("stats", "--json").json, "relics", "median_turns_face_up")
    assert (turns["W"], turns["C"]) == (9, 4)  # what bob dropped has covered C since turn 5
    name = afo_cli.open_game(afo_cli.Home.from_environment()).look().game.setup.relics["U"].name
    assert f"U {name[:12]}" in afo("stats", "--by", "relic").out
