"""Which parts of a file are the deck, and what the report says of the rest."""

import json
import re
from pathlib import Path

import pytest
import yaml
from support import spawn

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"
KIKI = "Kiki-Jiki, Mirror Breaker"
CASES = yaml.safe_load((Path(__file__).parent / "annotated-cases.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("cards", ["starter_cards", "real_cards"])
@pytest.mark.parametrize("name", CASES)
def test_annotated(name, cards, check, request):
    request.getfixturevalue(cards)
    case = CASES[name]
    report = check(case["text"])
    assert report["verdict"] == case["verdict"], report["problems"]
    if case["verdict"] in ("legal", "illegal"):
        assert (report["commanders"], report["size"]) == ([KRENKO], case.get("size", 100))


def test_a_plus_beside_a_card_may_be_more_copies(check):
    report = check(f"Commander: {KRENKO}\n\n1 Sol Ring (+1)\n98 Mountain")
    assert (report["verdict"], report["codes"]) == ("unverified", {"unclear-list"})


def test_a_line_of_any_length_is_read_whole(check):
    link = "(https://example.com/" + "a" * 600 + ")"
    cards = f"[Sol Ring]{link}, [Shock]{link}, [Mana Crypt]{link}"
    text = f"Commander: {KRENKO}\n\nSpells: {cards}\n\nLands\n96 Mountain - {'very good, ' * 200}"
    assert check(text)["codes"] == {"banned"}


def test_a_pair_that_only_the_notes_name_is_asked_about_if_it_is_one_too_many(check):
    text = "# G\n## Overview\nCommander: Thrasios, Triton Hero + Tymna the Weaver\n## Deck\n99 Island"
    report = check(text)
    assert (len(report["commanders"]), report["size"], report["codes"]) == (0, 101, {"no-commander"})


def test_a_table_of_several_decks_is_refused(check):
    (problem,) = check("Deck,Name\n" + "Ana,Mountain\n" * 100 + "Bob,Island\n" * 100)["problems"]
    assert "several decks" in problem["message"]


def test_records_in_front_matter(check):
    report = check(f"---\ncommander: {KRENKO}\ncards:\n" + "  - name: Mountain\n" * 99 + "---\nMy deck.\n")
    assert (report["verdict"], report["size"]) == ("legal", 100)


def test_the_report_names_what_it_passed_over(check, afo, tmp_path):
    text = f"## Commander\n- {KRENKO}\n## Lands\n- Mountain x99\n## Notes\n- Mana Crypt\n- Attack.\n## Maybeboard\n- Opt\n"
    assert check(text)["passed_over"] == [
        {"heading": "Notes", "why": "notes", "first_line": 5, "last_line": 7, "cards": 1},
        {"heading": "Maybeboard", "why": "another board", "first_line": 8, "last_line": 9, "cards": 1},
    ]
    assert "Passed over 'Notes' (lines 5-7)" in afo("validate", tmp_path / "list.txt").out


def test_explain_accounts_for_every_line(check):
    text = f"Goblins\n// a comment\nCommander: {KRENKO}\n\nDeck\n98 Mountain\n1 Zzyzx\n\nIt is fun to play.\n\nSideboard\n1 Opt"
    lines = check(text, "--explain")["lines"]
    assert [(line["line"], line["read_as"], line["card"], line["zone"]) for line in lines] == [
        (1, "title", None, None),
        (2, "no card", None, None),
        (3, "card", KRENKO, "commander"),
        (5, "heading", None, None),
        (6, "card", "Mountain", "main"),
        (7, "unknown card", "Zzyzx", "main"),
        (9, "passed over", None, None),
        (11, "heading", None, None),
        (12, "card", "Opt", "sideboard"),
    ]


def test_candidates_that_agree_give_their_verdict(check):
    report = check(f"1 {KIKI}\n1 Abrade\n1 {KRENKO}\n1 Sol Ring\n96 Mountain", name="krenko.txt")
    assert (report["verdict"], report["commanders"]) == ("legal", [KRENKO])
    assert f"The verdict is the same if {KIKI} leads it." in report["notes"]


def test_candidates_that_disagree_are_each_given_their_verdict(check):
    riku = "Riku of Two Reflections"
    (problem,) = check(f"1 Opt\n1 {KRENKO}\n1 {riku}\n97 Mountain", name="krenko.txt")["problems"]
    assert f"Led by {KRENKO}, it is illegal (" in problem["message"]
    assert f"Led by {riku}, it is legal." in problem["message"]
    assert problem["suggestions"] == [KRENKO, riku]


def test_an_unclear_list_gives_each_verdict_and_the_edit_that_settles_it(check):
    text = f"Commander\n1 {KRENKO}\n\nDeck\n99 Mountain\n\nSpice\n1 Shock\n1 Abrade\n"
    (problem,) = check(text)["problems"]
    assert (problem["code"], problem["line"]) == ("unclear-list", 8)
    assert problem["message"] == (
        "As read, the deck is illegal (102 cards). Without the 2 cards under 'Spice', it is legal."
    )
    assert "Maybeboard" in problem["fix"]
    assert check(text.replace("Spice", "Maybeboard"))["verdict"] == "legal"
    assert check(text.replace("Spice", "Deck"))["codes"] == {"deck-size"}


def test_a_fault_of_every_reading_is_firm_and_the_size_stays_a_doubt(check):
    report = check(f"Commander\n1 {KRENKO}\n\nDeck\n1 Mana Crypt\n98 Mountain\n\nSpice\n1 Shock\n")
    assert (report["verdict"], report["codes"]) == ("illegal", {"banned", "unclear-list"})


@pytest.mark.parametrize(
    "text",
    [
        f"99 Mountain\n\n1 {KRENKO}\n1 Zzyzx, the New Friend",
        f"99 Mountain\n\n1 Zzyzx, the New Friend\n1 {KRENKO}",
        f"99 Mountain\nSB: 1 {KRENKO}\nSB: 1 Zzyzx, the New Friend",
        f"Commander\n1 {KRENKO}\n1 Zzyzx, the New Friend\n\nDeck\n99 Mountain",
        f"Commander\n1 Zzyzx, the New Friend\n1 {KRENKO}\n\nDeck\n99 Mountain",
        "Commander\n1 Thrasios, Triton Hero\n1 Tymna the Weaver\n1 Zzyzx, the New Friend\n\nDeck\n98 Island",
    ],
)
def test_an_unknown_card_beside_the_commander_may_be_the_companion(text, check):
    assert check(text)["verdict"] == "unverified"


@pytest.mark.parametrize(
    ("language", "records"),
    [
        (
            "yaml",
            f"commander: {KRENKO}\ncards:\n  - name: Sol Ring\n    qty: 2\n  - name: Mountain\n    qty: 97",
        ),
        ("toml", f'commander = "{KRENKO}"\n[cards]\n"Sol Ring" = 2\nMountain = 97'),
        ("json", f'{{"commander": "{KRENKO}", "cards": {{"Sol Ring": 2, "Mountain": 97}}}}'),
    ],
)
@pytest.mark.parametrize("around", ["{}", "# Goblins\n\nMy list:\n\n{}\n\nThanks for reading."])
def test_records_in_a_fence(language, records, around, check):
    report = check(around.format(f"```{language}\n{records}\n```"))
    assert (report["size"], report["codes"]) == (100, {"duplicate"})


@pytest.mark.parametrize("tag", ["nav", "footer"])
def test_what_stands_around_a_web_page_is_only_explained(tag, check):
    deck = f"<h2>Commander</h2><ul><li>1 {KRENKO}</li></ul><h2>Deck</h2><ul><li>99 Mountain</li></ul>"
    report = check(
        f"<html><body>{deck}<{tag}><ul><li>1 Mana Crypt</li></ul></{tag}></body></html>", "--explain"
    )
    assert report["verdict"] == "legal"
    assert (report["lines"][-1]["text"], report["lines"][-1]["read_as"]) == ("1 Mana Crypt", "passed over")


@pytest.mark.parametrize(
    "nest",
    [lambda decks: decks, lambda decks: {"decks": list(decks.values())}, lambda decks: {"league": decks}],
)
def test_records_of_several_decks_are_refused(nest, check):
    decks = {
        "ana": {"commander": KRENKO, "cards": ["1 Shock", "30 Mountain"]},
        "bob": {"commander": "Talrand, Sky Summoner", "cards": ["1 Opt", "68 Island"]},
    }
    assert "several decks" in check(json.dumps(nest(decks)))["problems"][0]["message"]


def test_a_fault_in_the_reader_costs_only_that_file(afo, tmp_path, monkeypatch):
    def broken(*_):
        raise KeyError

    monkeypatch.setattr("afo_cli.decks.reading.formats.xml_deck.read_xml", broken)
    (tmp_path / "ana.txt").write_text(f"Commander: {KRENKO}\n99 Mountain")
    (tmp_path / "bob.cod").write_text("<deck/>")
    out = afo("validate", tmp_path / "ana.txt", tmp_path / "bob.cod").out
    assert "2 decks: 1 legal, 1 unreadable." in out


def test_an_unmarked_partner_is_one_problem(check):
    text = "Commander\n1 Thrasios, Triton Hero\n\nDeck\n1 Duress\n1 Tymna the Weaver\n1 Shock\n48 Swamp\n48 Plains"
    cause, other = check(text)["problems"]
    assert (cause["card"], cause["line"], other["card"]) == ("Tymna the Weaver", 6, "Shock")
    assert "4 cards" in cause["message"]


def test_a_plain_list_loads_none_of_the_general_machinery(tmp_path):
    (tmp_path / "deck").write_text(f"Commander\n1 {KRENKO} (M13) 139 *F*\n\nDeck\n99 Mountain #!Land\n")
    loaded = spawn("validate", tmp_path / "deck", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "formats.text" in loaded
    assert not re.findall(r"markdown|calamine|odd_lines|repeats|tables|candidates|agreement|account", loaded)
