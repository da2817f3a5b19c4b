"""Spreadsheets, files of other kinds, and folders."""

import pytest
from spreadsheets import ods, unzipped, xlsx, zipped
from support import arena

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"

TABLE = [["Qty", "Card", "Role"], [1, KRENKO, "Commander"], [1, "Sol Ring", "Ramp"], [98, "Mountain", ""]]
SHEETS = {
    "a table": {"Sheet1": TABLE},
    "under a title, with a total": {"Sheet1": [["My goblins"], [""], *TABLE, [100, "Total"]]},
    "no header": {"Sheet1": [[KRENKO, 1], ["Sol Ring", 1], ["Mountain", 98]]},
    "one column of lines": {"Sheet1": [["Commander"], [f"1 {KRENKO}"], ["Deck"], ["99 Mountain"]]},
    "a sheet for each board": {
        "Commander": [[KRENKO]],
        "Deck": [["Qty", "Name"], [99, "Mountain"]],
        "Maybeboard": [["Qty", "Name"], [1, "Opt"]],
        "Notes": [["Mana Crypt"], ["Buy sleeves."]],
    },
    "the commander above the table": {"Sheet1": [["Commander:", KRENKO], ["Qty", "Name"], [99, "Mountain"]]},
}


@pytest.mark.parametrize("save", [xlsx, ods])
@pytest.mark.parametrize("name", SHEETS)
def test_a_spreadsheet(name, save, check):
    report = check(save(SHEETS[name]))
    assert (report["problems"], report["commanders"], report["size"]) == ([], [KRENKO], 100)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_problem_names_its_row(save, check):
    (problem,) = check(save({"Sheet1": [*TABLE[:2], [1, "Opt"], TABLE[3]]}))["problems"]
    assert (problem["card"], problem["line"]) == ("Opt", 3)


def test_a_hidden_sheet_is_not_the_deck(check):
    members = unzipped(xlsx({"Goblins": TABLE, "Data": [[1, "Opt"], [1, "Duress"]]}))
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace('"Data"', '"Data" state="hidden"')
    assert check(zipped(members))["verdict"] == "legal"


def test_a_formula_that_was_never_worked_out_is_no_count(check):
    row = '<row r="4"><c r="A4"><f>100-2</f></c><c r="B4" t="inlineStr"><is><t>Mountain</t></is></c></row>'
    assert check(xlsx({"Sheet1": TABLE[:3]}, more=row))["codes"] == {"unclear-list"}


FAR_ROW = '<table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="900" office:value-type="float" office:value="1"/></table:table-row>'
KINDS = {
    "PDF": b"%PDF-1.7\n1 0 obj",
    "RTF": rb"{\rtf1\ansi 1 Sol Ring}",
    "Word document": zipped({"word/document.xml": "<w/>"}),
    "Word or Excel": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "OpenDocument text": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
    "zip file. Unpack": zipped({"ana.txt": "1 Opt"}),
    "broken": xlsx({"Sheet1": TABLE})[:300],
    "unpacked": zipped({"xl/workbook.xml": " " * 30_000_000}),
    "500,000 cells": xlsx({"Sheet1": TABLE}, '<row r="999999"><c r="XFD999999"><v>1</v></c></row>'),
    "cells": ods({"Sheet1": TABLE}, FAR_ROW),
    "several decks": xlsx({"Ana": TABLE, "Bob": [TABLE[0], [1, "Talrand, Sky Summoner"], [99, "Island"]]}),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(kind, check):
    report = check(KINDS[kind])
    assert report["verdict"] == "unreadable"
    assert kind in report["problems"][0]["message"]


def test_a_folder_follows_links_once_and_passes_over_what_is_no_deck(afo, tmp_path):
    league, elsewhere = tmp_path / "league", tmp_path / "elsewhere"
    for folder, deck in [(league, "ana.txt"), (elsewhere, "bob.txt")]:
        folder.mkdir()
        (folder / deck).write_text(arena(KRENKO))
    (league / "late").symlink_to(elsewhere)
    (elsewhere / "back").symlink_to(league)
    (league / "README.md").write_text("# Our league")
    (league / "Thumbs.db").write_bytes(bytes(9))
    result = afo("validate", league)
    assert (result.status, "2 decks: 2 legal." in result.out) == (0, True)
    assert "README.md" in result.err
    assert "Thumbs.db" in result.err


@pytest.mark.parametrize(
    ("typed", "status"), [("deck.tx", 2), ("DECK.XLS", 2), ("M.O.D.O.K", 0), ("Dr. Eggman", 0)]
)
def test_a_mistyped_path_is_no_commander(typed, status, afo, tmp_path):
    assert afo("new", f"ana={typed}", "bob", "--game", tmp_path / "game.afo").status == status
