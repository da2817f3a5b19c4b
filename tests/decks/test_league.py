"""Several decks at once, and two versions of one."""

import csv
import io
import json

import pytest
from support import ROOT, arena
from wcwidth import wcswidth

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"


def test_csv_has_a_row_for_each_deck_and_runs_no_formula(afo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ana.txt").write_text(arena(KRENKO, ["Gamble"]))
    (tmp_path / "=1+1;@x.txt").write_text(arena("=SUM 1"))
    result = afo("validate", "ana.txt", "=1+1;@x.txt", "gone.txt", "--csv")
    ana, odd, gone = csv.DictReader(io.StringIO(result.out))
    assert [ana[key] for key in ("verdict", "commanders", "size", "game_changers")] == [
        "legal",
        KRENKO,
        "100",
        "Gamble",
    ]
    assert odd["deck"] == "'=1+1;'@x.txt"
    assert not odd["commanders"].startswith("=")
    assert (result.status, gone["verdict"], gone["size"]) == (2, "unreadable", "")


@pytest.mark.parametrize(
    ("text", "cell", "doubt"),
    [
        (f"Commander\n1 {KRENKO}\n\nDeck\n98 Mountain\n\nMaybe\n1 Gamble\n", "1+ (3?)", "may need bracket 3"),
        ("1 Shock\n98 Mountain\n", "1+ (?)", "Its commander may put it higher"),
    ],
)
def test_a_doubt_about_the_list_shows_beside_the_bracket(afo, tmp_path, text, cell, doubt):
    (deck := tmp_path / "deck.txt").write_text(text)
    assert cell in afo("validate", deck, deck).out
    assert doubt in afo("validate", deck, "--json").json["bracket_doubt"]
    assert doubt in afo("validate", deck, "--csv").out


def test_the_table_fits_80_columns_and_tells_long_paths_apart(afo, tmp_path):
    names = [
        "ana/deck.txt",
        "bob/deck.txt",
        f"{'cam' * 40}-v1.txt",
        f"{'cam' * 40}-v2.txt",
        f"{'稲妻' * 30}.txt",
    ]
    for name in names:
        (tmp_path / "all" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "all" / name).write_text(arena(KRENKO, ["Mana Crypt", "Opt"]), encoding="utf-8")
    lines = afo("validate", *[tmp_path / "all" / name for name in names]).out.splitlines()
    assert max(map(wcswidth, lines)) <= 80
    shown = [line.split()[1] for line in lines[1:6]]
    assert [*shown[:2], shown[2][-4:], shown[3][-4:]] == [*names[:2], "…-v1", "…-v2"]


OFF_COLOUR = ["Opt", "Counterspell", "Duress", "Cultivate"]


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (arena(KRENKO, size=99), "99 cards"),
        (arena(KRENKO, ["Mana Crypt", "Nonesuch"]), "banned: Mana Crypt +1"),
        (arena(KRENKO, OFF_COLOUR), "4 cards off-colour"),
        (arena("Nonesuch", ["2 Shock"]), "too many Shock +1"),
        ("99 Wastes", "no commander"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_row_gives_the_first_reason(deck, reason, afo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ana").write_text(arena(KRENKO))
    (tmp_path / "bob").write_text(deck)
    header, ana, bob, gap, *_ = afo("validate", "ana", "bob").out.splitlines()
    assert (header.split(), gap) == (["verdict", "deck", "commander", "bracket", "reason"], "")
    assert ana.endswith("1+")
    assert bob.endswith(f"  {reason}")


def test_one_fault_is_said_once_and_json_keeps_each_card(afo, check, tmp_path):
    report = check(arena(KRENKO, OFF_COLOUR))
    assert [problem["card"] for problem in report["problems"]] == OFF_COLOUR
    for more in ([], [ROOT / "examples" / "bosh.txt", "--details"]):
        out = " ".join(afo("validate", tmp_path / "list.txt", *more).out.split())
        assert "list.txt: 1 problem" in out
        assert out.count("colour identity") == 1
        assert "4 cards are outside the deck's colour identity (R). Replace them. Opt (line 5)," in out


def test_a_diff_does_not_count_old_cards_into_a_new_fault(afo, tmp_path):
    (tmp_path / "old").write_text(arena(KRENKO, OFF_COLOUR[1:]))
    (tmp_path / "new").write_text(arena(KRENKO, OFF_COLOUR))
    out = afo("diff", tmp_path / "old", tmp_path / "new").out
    assert ("Opt is blue" in out, "4 cards" in out) == (True, False)


@pytest.mark.parametrize(
    ("text", "declared"),
    [
        ("Bracket: 2\n", 2),
        ("// Bracket: Core (I think)\n", 2),
        ("# Goblins, bracket 1\n", 1),
        ("Bracket: 2-3\n", 3),
        ("Bracket: not 2\n", None),
        ("", None),
    ],
)
def test_a_bracket_declared_too_low_gets_a_note_and_no_problem(text, declared, check):
    report = check(text + arena(KRENKO, ["Gamble"]))
    note = f"It declares bracket {declared}, but its lowest is 3."
    assert (report["verdict"], report["declared_bracket"]) == ("legal", declared)
    assert (note in report["notes"]) == (declared in (1, 2))


def test_records_declare_a_bracket_too(check):
    deck = {"bracket": 2, "commander": KRENKO, "cards": {"Gamble": 1, "Mountain": 98}}
    assert "It declares bracket 2, but its lowest is 3." in check(json.dumps(deck))["notes"]


@pytest.fixture
def versions(tmp_path):
    (tmp_path / "old.txt").write_text(
        f"1 {KRENKO} (M13) 139 *CMDR*\n1 Sol Ring\n1 Shock\n97 Mountain\nSB: 1 Opt"
    )
    rows = f'1,"{KRENKO}",commander\n1,sol ring,\n1,Mana Crypt,\n1,Gamble,\n50,Mountain,\n46,Mountain,'
    (tmp_path / "new.csv").write_text(f"Qty,Name,Board\n{rows}")
    return tmp_path / "old.txt", tmp_path / "new.csv"


def test_diff_across_formats(afo, versions):
    found = afo("diff", *versions, "--json").json
    assert found["added"] == [{"card": "Gamble", "copies": 1}, {"card": "Mana Crypt", "copies": 1}]
    assert found["removed"] == [{"card": "Mountain", "copies": 1}, {"card": "Shock", "copies": 1}]
    out = afo("diff", *versions).out
    assert "2 in, 2 out.\nVerdict: legal -> illegal\nLowest bracket: 1 -> 3\n" in out
    assert "Mana Crypt is banned" in out


def test_diff_of_a_deck_with_itself_and_with_nothing(afo, versions):
    assert afo("diff", versions[0], versions[0], "--json").json["same"]
    result = afo("diff", versions[0], "gone.txt")
    assert (result.status, result.out, "gone.txt: no such file" in result.err) == (2, "", True)


def test_diff_shows_a_change_of_commander_among_the_same_cards(afo, tmp_path):
    kiki = "Kiki-Jiki, Mirror Breaker"
    (tmp_path / "old").write_text(arena(KRENKO, [kiki]))
    (tmp_path / "new").write_text(arena(kiki, [KRENKO]))
    assert f"Commander: {KRENKO} -> {kiki}" in afo("diff", tmp_path / "old", tmp_path / "new").out
