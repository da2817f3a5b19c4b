"""Entries as people type them."""

import pytest
from support import ROOT, spawn

from afo_cli import Home, open_game
from afo_cli.game.entries import FORMS
from afo_cli.game.leaving import CAUSE_OF
from afo_cli.game.referee import RULES
from afo_cli.render.entry_sheet import ENTRY_SHEET


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        ("draw", "ana draws"),
        ("  B   DRAWS 02 Cards ", "bob draws 2"),
        ("d draws a card", "dee draws 1"),
        ("deal 3 damage to each opponent", "ana deals 3 to each"),
        ("deals 3 combat damage to c", "ana deals 3 combat to cam"),
        ("deals 3 commander damage to b", "ana deals 3 commander to bob"),
        ("deals 3 infect cmd to b with c", "ana deals 3 infect commander to bob with cam"),
        ("deals 3 to creatures", "ana deals 3 to creatures"),
        ("gain 1000000000000000000 life", "ana gains 1000000000000000000"),
        ("life -3", "ana life -3"),
        ("bob −3", "bob life -3"),
        ("bob +3", "bob life +3"),
        ("all draw 7", "all draws 7"),
        ("all lose 2 life to b", "all loses 2 to bob"),
        ("each opponent loses 2 life", "each loses 2 to ana"),
        ("drain 2 life from each", "ana drains 2 from each"),
        ("kill 2 creatures of b", "ana kills 2 of bob"),
        ("land", "ana land"),
        ("land +3", "ana lands +3"),
        ("creature 2", "ana creatures 2"),
        ("lands 1 2 3 04", "lands 1 2 3 4"),
        ("cast ana", "ana casts commander"),
        ("casts 2 spells", "ana casts 2"),
        ("creates 2 tokens", "ana makes 2"),
        ("attack with 2 creatures", "ana attacks with 2"),
        ("complete Colorless", "ana completes C"),
        ("NEXT end", "next ending"),
        ("turn d", "turn dee"),
        ("b concede to a", "bob concedes to ana"),
    ],
)
def test_an_entry_is_logged_in_full(game, typed, logged):
    game(typed)
    assert game.entries == [logged]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("land 2", "`lands +2`"),
        ("ana drws 4", "Did you mean `ana draws 4`?"),
        ("anna dels 4 to bob", "Did you mean `ana deals 4 to bob`?"),
        ("zed draws", "'zed' is not a player (ana, bob, cam, dee)"),
        ("ana", "a verb must follow"),
        ("ana deals 3", "P deals N [infect] to T"),
        ("ana deals 3 to zed", "'zed' is not a player"),
        ("ana deals 3 commander to each", "'each' is not a player"),
        ("ana draws -2", "P draws [N]"),
        ("ana loses -2", "P loses N"),
        ("ana loses 2 tokens", "'tokens' does not fit"),
        ("ana draws 1.5", "P draws [N]"),
        ("ana gains 1,000", "P gains N"),
        ("ana gains 10²", "P gains N"),
        ("ana gains 1000000000000000001", "limit of 10^18"),
        ("ana gains " + "9" * 5000, "limit of 500 characters"),
        ("creatures 1 2 3", "creatures N N N N"),
        ("creatures 1 +2 3 4", "one unsigned count for each living player"),
        ("ana creatures 1 2 3 4", "starts with no player"),
        ("ana deny R", "starts with no player"),
        ("all wins", "only draw, gain or lose"),
        ("ana keeps purple", "'purple' is no relic"),
        ("ana keeps WW", "is no relic"),
        ("ana keeps", "which relic"),
        ("ana casts Zorblax", "no commander is called"),
        ("undo", "undo is a command"),
        ("-3", "'-3' does not fit"),
        (" ; ", "no entry given"),
        ("ana draws; \x1b[2J", "'?[2J'"),
    ],
)
def test_what_cannot_be_read_gets_one_line(game, typed, says):
    assert says in game.cannot_read(typed)


def test_every_verb_has_a_rule_and_is_on_the_sheet():
    assert {*RULES, *CAUSE_OF} == set(FORMS)
    assert set(FORMS) <= set(ENTRY_SHEET.replace("|", " ").split())
    page = (ROOT / "docs" / "entries.md").read_text(encoding="utf-8")
    assert set(FORMS) <= set(page.replace("`", " ").split())


def test_changes_and_totals(game):
    game(
        "life 30; life -3; life +1; poison 4; poison -9; poison +2; creatures 3; kills 5 of ana; kills 1 of bob"
    )
    game.expect(ana={"life": 28, "poison": 2, "creatures": 0}, bob={"creatures": None})
    game("bob drains 2 from each")
    game.expect(bob={"life": 46}, cam={"life": 38})
    game.refuses("creatures -1")


def test_a_wipe_needs_every_count_or_its_number(game):
    game("creatures 2")
    assert "bob, cam, dee" in game.refuses("bob wipes")
    game("bob wipes 7")
    game.expect(ana={"creatures": 0}, dee={"creatures": 0}, meets=["bob B"])


def test_each_opponent_loses_life_at_once(game):
    game("ana life 3; cam life 3; each loses 3 to bob")
    game.expect(ana={"place": 3}, cam={"place": 3}, bob={"life": 40}, dee={"life": 37})
    assert game.status["players"][0]["left"]["killer"] == "bob"


def test_only_the_active_player_attacks(game):
    assert "turn bob" in game.refuses("bob attacks 6")


def test_a_row_of_counts_is_for_the_living(game):
    game("bob concedes; lands 1 2 3")
    game.expect(cam={"lands": 2})
    game.cannot_read("lands 1 2 3 4")


def test_a_bare_keep_settles_the_only_choice(game):
    game("bob kills 5; bob draws 4; cam completes G; next")
    game.cannot_read("keep")
    game.cannot_read("bob keeps")
    game("cam consumes; bob keeps U; keep")
    assert game.entries[-3:] == ["cam consumes G", "bob keeps U", "bob keeps B"]


def test_keywords_beat_names_and_whole_names_beat_prefixes(new):
    game = new("Al", "Alla", "Landon", "Eachan", "Zoë", "Мария")
    game(
        "al gains 1; all gain 1; alla gains 5; land; lan gains 3; deals 1 to each; ZOE\u0308 draws; мар draws"
    )
    assert [entry.split()[0] for entry in game.entries] == [
        "Al",
        "all",
        "Alla",
        "Al",
        "Landon",
        "Al",
        "Zoë",
        "Мария",
    ]
    game.expect(Eachan={"life": 40}, Alla={"life": 45})
    assert "Al or Alla" in game.cannot_read("a draws")


def test_a_commander_goes_by_the_start_of_a_word_or_by_its_owner(new):
    game = new(
        "ana=Atraxa, Praetors' Voice", "bob=Tymna+Kraum", "cam=Tymna+Éowyn", "dee=Atraxa, Praetors' Voice"
    )
    for name in ("atraxa praetors’ voice", "dee", "eowyn", "cam's tym", "KRAUM"):
        game(f"ana deals 1 commander to bob with {name}")
    game("bob casts tymna")
    assert [entry.partition(" with ")[2] for entry in game.entries[:5]] == [
        "",
        "dee",
        "Éowyn",
        "cam's Tymna",
        "Kraum",
    ]
    assert game.entries[5] == "bob casts commander Tymna"
    for entry in (
        "bob casts commander",
        "bob deals 1 commander to ana",
        "deals 1 commander to dee with tymna",
    ):
        assert "name the commander" in game.cannot_read(entry)


@pytest.mark.parametrize("way_in", [[], ["--"]])
def test_a_signed_number_is_never_an_option(game, way_in):
    game.run("event", *way_in, "bob", "life", "-2")
    game.run("event", "bob", "life", "-3", f"--game={game.status['file']}")
    game.expect(bob={"life": 35})


def test_a_call_is_all_or_nothing(game):
    game.cannot_read("draws 4; next; nonsense")
    game.refuses("draws 4; next; next")
    assert game.entries == []


def test_event_as_json_gives_each_outcome_and_the_table(game):
    answer = game.afo("event", "draws 4; next", "--json").json
    assert [(step["number"], step["entry"]) for step in answer["entries"]] == [
        (1, "ana draws 4"),
        (2, "next"),
    ]
    assert [notice["kind"] for notice in answer["entries"][1]["outcome"]] == ["phase", "award"]
    assert answer["status"] == game.afo("status", "--json").json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_stdin_is_read_however_it_was_saved(new, encoding):
    game = new("zoë", "bob")
    text = "# a; comment\r\n\r\nzoë gains 2; bob draws\r\n  # another\r\nturn"
    assert spawn("event", "-", stdin=text.encode(encoding)).status == 0
    assert game.entries == ["zoë gains 2", "bob draws", "turn"]


@pytest.mark.parametrize(
    ("stdin", "says"),
    [
        (b"draws\n\nbob drws\n", "line 3, 'bob drws'"),
        (b"", "no entry given"),
        (bytes(range(256)) * 9, "binary"),
        (b"draws\n" * 1_000_000, "limit of 5 MB"),
        (b"draws\n" * 60_000, "limit of 25,000 entries"),
        (b"x" * 4_000_000, "limit of 500 characters"),
        (b"draws\n" * 20_000 + b"oops", "line 20001"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_stdin_gets_one_line(game, stdin, says):
    result = spawn("event", "-", stdin=stdin)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert says in result.err and len(result.err) < 250
    assert game.entries == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ana deals 3", "combat to infect noncombat commander"),
        ("ana deals 3 to", "ana bob cam each all creatures"),
        ("draws; a deals 3 commander to b with", "Riku bob cam"),
        ("casts", "commander Riku"),
        ("all", "draw gain lose"),
        ("next", "main1 combat main2 ending"),
        ("bob keeps", "U"),
        ("ana keeps", ""),
        ("ana completes", "R W B G C"),
        ("zed", ""),
    ],
)
def test_what_may_come_next(new, typed, offered):
    new("ana=Riku", "bob", "cam", "dee")("dee concedes; bob draws 4; next")
    assert open_game(Home.from_environment()).next_words(typed) == offered.split()


def test_an_entry_opens_with_a_player_or_a_verb(new, afo):
    assert afo("complete", "afo event ").out == "alike\n"
    new()
    assert {"ana", "all", "draws", "next"} <= set(open_game(Home.from_environment()).next_words(""))
    assert "next" not in open_game(Home.from_environment()).next_words(" ".join(["ana"]))
