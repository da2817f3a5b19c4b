"""The house file: its rules, its roster and its points."""

import csv
import io
import json
from pathlib import Path

import pytest
from support import ROOT, arena, spawn

import afo_cli

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"
KIKI = "Kiki-Jiki, Mirror Breaker"
ROSTER = f"""
bracket: Upgraded
players:
  ana: decks/ana.txt
  bob: {{deck: decks/bob.txt, commander: "{KIKI}", bracket: core}}
"""


@pytest.fixture
def house(tmp_path, monkeypatch):
    """Writes a house file beside two decks, away from the current folder, and returns its option."""
    monkeypatch.chdir(tmp_path)
    decks = tmp_path / "club" / "decks"
    decks.mkdir(parents=True)
    (decks / "ana.txt").write_text(arena(KRENKO, ["Gamble"]))
    (decks / "bob.txt").write_text(f"1 Gamble\n1 {KRENKO}\n1 {KIKI}\n97 Mountain")

    def write(text, encoding="utf-8"):
        Path("club/league.yaml").write_bytes(text.encode(encoding))
        return "--house", "club/league.yaml"

    return write


def rows(result, *keys):
    return [tuple(json.loads(line)[key] for key in keys) for line in result.out.splitlines()]


def test_each_player_has_their_own_deck_commander_and_bracket(afo, house):
    result = afo("validate", "--json", *house(ROSTER))
    assert rows(result, "player", "deck", "commanders", "bracket", "verdict") == [
        ("ana", "club/decks/ana.txt", [KRENKO], 3, "legal"),
        ("bob", "club/decks/bob.txt", [KIKI], 2, "illegal"),
    ]
    assert rows(result, "notes") == [([],), (["It declares bracket 2, but its lowest is 3."],)]
    assert result.status == 1


def test_the_option_beats_every_bracket_of_the_file(afo, house):
    result = afo("validate", "--json", "--bracket", "cEDH", *house(ROSTER))
    assert rows(result, "bracket", "verdict") == [(5, "legal")] * 2


def test_a_named_deck_is_judged_as_its_players(afo, house):
    whole = afo("validate", "--json", *house(ROSTER))
    assert afo("validate", "club", "--json", *house(ROSTER)) == whole
    alone = afo("validate", "club/decks/bob.txt", "--json", *house(ROSTER))
    assert alone.out == whole.out.splitlines(keepends=True)[1]
    diff = afo("diff", "club/decks/ana.txt", "club/decks/bob.txt", "--json", *house(ROSTER)).json
    assert (diff["new"]["commanders"], diff["new"]["bracket"]) == ([KIKI], 2)


def test_new_csv_columns_come_last(afo, house):
    header, ana, bob = csv.reader(io.StringIO(afo("validate", "--csv", *house(ROSTER)).out))
    assert header[9:] == ["details", "player", "doubts", "guesses", "declared_bracket"]
    assert (ana[10:], bob[10:]) == (["ana", "", "", ""], ["bob", "", "", "2"])


def test_a_missing_deck_is_named_and_costs_no_other_its_verdict(afo, house):
    result = afo("validate", "--json", *house(ROSTER + "  cam: decks/gone.txt\n  dee:\n"))
    assert [verdict for (verdict,) in rows(result, "verdict")] == ["legal", "illegal", *["unreadable"] * 2]
    assert result.status == 2
    assert "cam, club/decks/gone.txt: no such file" in result.err
    assert "dee: club/league.yaml names no deck" in result.err


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("bracket: 3", 2, "has no `players`"),
        ("game_changer: 1", 2, "'game_changer'"),
        ("game_changers: -1", 2, "`game_changers`: it needs a whole number"),
        ("game_changers: true", 2, "`game_changers`"),
        ("game_changers: 1\ngame-changers: 2", 2, "twice"),
        ("two_card_combos: never", 2, "'never'"),
        ("bracket: casual", 2, "'casual'"),
        ("points: {wins: 3}", 2, "`points`: 'wins'"),
        ("points: {win: .nan}", 2, "`win`"),
        ("points: 3", 2, "`points`"),
        ("banned_as_commander: [Nonesuch]", 3, "'Nonesuch'"),
        ("banned_as_commander: [Opt + Shock]", 2, "Opt + Shock"),
        ("banned_searches: ['zz:top']", 2, "zz:top"),
        ("banned_searches: ['o:draw']", 3, "o:draw"),
        ("players: [ana, bob]", 2, "`players`"),
        ("players: {no: decks/ana.txt}", 2, "in quotes"),
        ("players: {ana: 2026-01-01}", 2, "ana: `deck`"),
        ('players: {ana: "a\\0b"}', 2, "ana: `deck`"),
        ("players: {ana: a.txt, Ana: b.txt}", 2, "second time"),
        ("players: {ana: {dekc: a.txt}}", 2, "ana: 'dekc'"),
        (f"players: {{ana: {{deck: a.txt, commander: {KRENKO}}}}}", 2, "comma in quotes"),
        ("players: {ana: {deck: decks/ana.txt, commander: Nonesuch}}", 3, "ana: 'Nonesuch'"),
        ("players: {ana: {deck: decks/ana.txt, bracket: 7}}", 2, "ana: `bracket`"),
    ],
)
def test_what_is_wrong_is_named(text, status, cause, afo, house):
    result = afo("validate", *house(text))
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
    assert "club/league.yaml" in result.err
    assert cause in result.err


def test_validate_needs_a_deck_or_a_house_file(afo):
    result = afo("validate")
    assert (result.status, "name a deck" in result.err) == (2, True)


def test_a_search_that_fits_no_card_is_an_error(afo, house, made_up_cards):
    result = afo("banned", *house("banned_searches: ['o:\"extra trun\"']"))
    assert (result.status, "extra trun" in result.err) == (2, True)


def test_a_ban_as_commander_leaves_the_card_in_the_99(afo, check, house):
    rules = house(f"banned_as_commander: [{KIKI}]")
    assert check(arena(KRENKO, [KIKI]), *rules)["codes"] == set()
    assert check(arena(KIKI), *rules)["codes"] == {"banned"}
    assert afo("banned", "--json", *rules).json["banned_as_commander"] == [KIKI]
    assert "as a commander only" in afo("banned", KIKI, *rules).out
    assert not afo("card", KIKI, "--json", *rules).json["can_be_commander"]
    assert afo("card", "Shock", "--commander", KIKI, *rules).status == 1


def test_a_search_bans_all_that_fit_but_the_allowed(afo, check, house):
    rules = house("banned_searches: ['t:instant mv=1']\nallowed: [Lightning Bolt]")
    (problem,) = check(arena(KRENKO, ["Shock", "Lightning Bolt"]), *rules)["problems"]
    assert (problem["code"], problem["card"]) == ("banned", "Shock")
    assert "t:instant mv=1" in problem["message"]
    assert [afo("banned", name, *rules).status for name in ("Opt", "Lightning Bolt")] == [1, 0]
    assert "Opt" in afo("banned", "--json", *rules).json["banned"]
    assert afo("card", "Opt", "--json", *rules).json["legality"] == "banned"


@pytest.mark.parametrize("text", ["game_changers: 0", "two_card_combos: no"])
def test_a_limit_needs_no_bracket_and_banned_says_that_it_leaves_it_out(text, afo, check, house):
    deck = arena("Riku of Two Reflections", ["Biorhythm", "Cyclonic Rift"])
    assert check(deck)["verdict"] == "legal"
    assert check(deck, *house(text))["codes"] & {"bracket", "bracket-doubt"}
    assert "`afo validate` checks those" in afo("banned", *house(text)).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor(encoding, afo, house):
    clean = afo("validate", "--json", *house(ROSTER))
    typed = ROSTER.replace(f'"{KIKI}"', f"“{KIKI}”").replace("decks/ana.txt", "‘decks/ana.txt’")
    typed = typed.replace("\n  ", "\n\t").replace("bracket: ", "bracket:\xa0")
    assert afo("validate", "--json", *house(typed.replace("\n", "\r\n"), encoding)) == clean


def test_points_and_roster_are_read_without_cards(house, tmp_path):
    home = afo_cli.Home(tmp_path / "empty")
    league = afo_cli.read_league(home, house(ROSTER + "points: {win: 4, relic: 0.5}")[1])
    assert league.points == afo_cli.Points(win=4, draw=1, final_blow=0, relic=0.5)
    assert league.players[1] == afo_cli.Member("bob", "club/decks/bob.txt", (KIKI,), bracket=2)
    assert afo_cli.read_league(home, house(ROSTER)[1]).points == afo_cli.Points(3, 1, 0, 0)
    assert not list(tmp_path.glob("empty/*.sqlite"))


def test_yaml_is_parsed_again_only_after_a_change_or_damage(house, starter_home):
    def run():
        result = spawn(
            "validate", "--json", "--house", "club/league.yaml", env={"PYTHONPROFILEIMPORTTIME": "1"}
        )
        return rows(result, "bracket"), " yaml\n" in result.err

    house(ROSTER + "# first")
    assert [run(), run()] == [([(3,), (2,)], True), ([(3,), (2,)], False)]
    house(ROSTER.replace("Upgraded", "4"))
    assert run() == ([(4,), (2,)], True)
    cache = starter_home / "house.cache"
    cache.write_bytes(cache.read_bytes().replace(b"core", b"cedh"))
    assert run() == ([(4,), (2,)], True)


def test_the_example_league(afo):
    result = afo("validate", "--json", "--house", ROOT / "examples" / "league.yaml")
    assert rows(result, "player", "verdict") == [("ana", "legal"), ("bob", "illegal"), ("cam", "illegal")]


def test_a_house_file_is_not_judged_as_a_deck(afo, starter_cards):
    result = afo("validate", ROOT / "examples" / "league.yaml")
    assert result.status == 2 and "a house file, not a deck" in result.err


def test_the_library_takes_one_path_as_it_takes_a_list(starter_cards):
    deck = str(ROOT / "examples" / "riku.txt")
    checked = afo_cli.check_decks(afo_cli.Home.from_environment(), deck)
    assert [report.deck for report in checked.reports] == [deck]
