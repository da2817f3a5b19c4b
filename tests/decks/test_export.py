"""An exported deck reads as its source does."""

from pathlib import Path

import pytest
import yaml
from support import arena

import afo_cli
from afo_cli import Pasted

KRENKO = "Krenko, Mob Boss"


@pytest.fixture
def export(afo, tmp_path):
    def call(text, *options):
        (tmp_path / "list.txt").write_text(text)
        return afo("export", tmp_path / "list.txt", *options)

    return call


def test_the_plain_form(export, made_up_cards):
    cards = ["sea spell // sea shore (ZNR) 12", "Heat/Cold", "Famous Knife", "2 Wastes"]
    result = export(arena(["Sky Pal", "Ash Pal"], cards, "Jegantha, the Wellspring") + "\nSideboard\n1 Peek")
    assert result.out == (
        "Commander\n1 Sky Pal\n1 Ash Pal\n\nCompanion\n1 Jegantha, the Wellspring\n\n"
        "Deck\n1 Sea Spell\n1 Heat // Cold\n1 Dull Knife\n95 Wastes\n"
    )
    assert (result.status, "Left out 1 card" in result.err) == (0, True)


def test_an_unknown_card_is_printed_as_written(export, starter_cards):
    result = export(arena(KRENKO, ["2 lightening Bolt"]))
    assert (result.status, "\n2 lightening Bolt\n" in result.out) == (3, True)
    assert "lightening Bolt" in result.err
    assert export(arena(KRENKO, ["2 lightening Bolt"]), "--json").json["unknown"] == ["lightening Bolt"]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (arena(KRENKO) + "\nSpice\n1 Shock", 3, "Spice"),
        ("99 Mountain", 3, "which card leads"),
        ("", 2, "list.txt"),
        (f'Name,Quantity,Board\n"{KRENKO}",1,commander\nCut,1,\nMountain,99,', 3, "no known card: Cut"),
    ],
    ids=["unclear", "no commander", "empty", "an unknown name like a heading"],
)
def test_what_is_in_doubt_is_not_printed(text, status, cause, export, starter_cards):
    result = export(text)
    assert (result.status, result.out, cause in result.err) == (status, "", True)


def test_the_option_names_the_commander(export, starter_cards):
    assert export("99 Mountain", "--commander", KRENKO).out == f"Commander\n1 {KRENKO}\n\nDeck\n99 Mountain\n"


def facts(report):
    return report.verdict, report.commanders, report.companion, report.size, report.lowest_bracket


def round_trips(decks):
    """Holds each deck to its export, and returns how many could be exported."""
    home, exported = afo_cli.Home.from_environment(), 0
    for deck in decks:
        source = afo_cli.check_deck(home, deck)
        if {problem.code for problem in source.problems} & {"unclear-list", "no-commander", "unreadable"}:
            with pytest.raises(afo_cli.AfoError):
                afo_cli.export_deck(home, deck)
            continue
        text = afo_cli.export_deck(home, deck).text
        diff = afo_cli.diff_decks(home, deck, Pasted(text))
        assert (facts(diff.new), diff.added, diff.removed) == (facts(source), [], []), deck
        assert afo_cli.export_deck(home, Pasted(text)).text == text, deck
        exported += 1
    return exported


@pytest.mark.parametrize("cards", ["starter_cards", "real_cards"])
def test_every_real_file_and_precon(cards, test_data, request):
    request.getfixturevalue(cards)
    decks = [*(test_data / "decks" / "real").glob("*/*"), *(test_data / "decks" / "precons").iterdir()]
    assert round_trips(sorted(decks)) > 0.9 * len(decks)


@pytest.mark.parametrize("file", ["annotated-cases.yaml", "two-readings.yaml"])
def test_annotated_lists(file, starter_cards):
    cases = yaml.safe_load((Path(__file__).parent / file).read_text(encoding="utf-8")).values()
    assert round_trips([Pasted(case["text"], case.get("file", "list.txt")) for case in cases]) > 0
