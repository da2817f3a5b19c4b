"""A file that is no deck gets one clear line; no file gets a crash."""

import json
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, arena, spawn

pytestmark = pytest.mark.usefixtures("starter_cards")

LAUGHS = '<!DOCTYPE d [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><d><card name="&b;"/></d>'
BAD = {
    "empty": (b"", "empty"),
    "blank": (b" \r\n\n", "empty"),
    "only comments": (b"// soon\n", "no cards"),
    "binary": (bytes(range(256)) * 40, "binary"),
    "big binary": (bytes(range(256)) * 19_000, "binary"),
    "too big": (b"1 Wastes\n" * 600_000, "5 MB"),
    "too many cards": (b"1 Wastes\n" * 30_000, "20,000"),
    "too many commanders": (b"Commander: Opt\n" * 30_000, "200 commanders"),
    "too many lines": (b"a\n" * 2_400_000, "lines"),
    "too many headings": (b"ramp:\n" * 800_000, "lines"),
    "one long line": (b"(" * 4_000_000 + b"a", "no cards"),
    "long count": (b"9" * 5000 + b" Wastes", "digits"),
    "cut json": (b'{"mainboard": {"Opt": {"quan', "cut JSON"),
    "other json": (b'{"name": "left-pad", "main": "index.js"}', "not a deck"),
    "json list": (b"[1, 2, 3]", "not a deck"),
    "json count": (b'{"mainboard": {"Opt": {"quantity": -1}}}', "not a number"),
    "long json number": (b'{"a": ' + b"9" * 9000 + b"}", "digits"),
    "deep json": (b"[" * 1_000_000, "nested"),
    "nameless record": (b'{"commander": [{"quantity": 1}], "deck": ["99 Mountain"]}', "no card name"),
    "many json items": (
        json.dumps({str(key): [1] * 19_000 for key in range(100)}, separators=",:").encode(),
        "50,000",
    ),
    "many attributes": (b"<html><a " + b"a " * 2_400_000 + b">", "web page"),
    "long entity": (b"<html><p>&#" + b"1" * 4400 + b";</p>", "web page"),
    "long entity in a heading": (b"## &#" + b"1" * 4400 + b";\n", "no cards"),
    "many fences": (b'```\n["1 Opt"]\n```\n' * 3300, "10,000"),
    "cut xml": (b'<cockatrice_deck><zone name="main"><card', "cut XML"),
    "other xml": (b"<note><to>ana</to></note>", "not a deck"),
    "deep xml": (b"<a>" * 1_000_000, "nested"),
    "entities": (LAUGHS.encode(), "never expanded"),
    "csv count": (b"Qty,Name\nsome,Opt\n", "line 2"),
    "csv quote": (b'Qty,Name\n1,"Opt\n1,Shock\n', "quote"),
    "address": (b"https://moxfield.com/decks/abc\n", "Export"),
}


def under_a_memory_cap():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))


@pytest.mark.parametrize("name", BAD)
def test_one_clear_line(name, tmp_path):
    content, cause = BAD[name]
    (tmp_path / "deck").write_bytes(content)
    result = spawn(
        "validate", tmp_path / "deck", preexec_fn=under_a_memory_cap if sys.platform == "linux" else None
    )
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err.partition("deck: ")[2]


FLOODS = {
    "brackets": "1 x" + " (a" * 330,
    "brackets after a card": "1 Sol Ring" + " (a" * 330,
    "words in a column": "1 Sol Ring\t" + "NUMBER word " * 70,
    "links": "## " + "[a](" * 240,
    "cells": "Opt," * 190 + "Opt",
    "counted cells": "1 Opt, " * 110,
    "spaces": "1 Opt" + " " * 990 + "z",
    "headings": "Pile NUMBER:\n1 Sol Ring\n1 Card NUMBER\n",
    "notes": "1 Sol Ring (cut?)\n1 Shock (Mana Crypt)\nGamble - NUMBER",
    "legends": "1 Krenko, Mob Boss\n1 Tymna the Weaver\n1 Thrasios, Triton Hero",
    "keys": "Ramp NUMBER: Sol Ring, Mind Stone",
    "YAML": "- name: [" + "1," * 480 + "1]",
}


@pytest.mark.parametrize("name", FLOODS)
def test_five_megabytes_of_odd_lines_fit_in_memory(name, tmp_path):
    (tmp_path / "deck").write_text(
        "\n".join(FLOODS[name].replace("NUMBER", str(line)) for line in range(4900))
    )
    result = spawn(
        "validate",
        tmp_path / "deck",
        "--json",
        preexec_fn=under_a_memory_cap if sys.platform == "linux" else None,
    )
    assert result.json["verdict"] != "legal"
    assert "afo has a fault" not in result.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["nowhere.txt"], "no such file"),
        (["https://archidekt.com/decks/1"], "On Archidekt"),
        (["-", "--bracket", "6"], "1 to 5"),
        (["-", "--rules", "modern"], "current or classic"),
    ],
)
def test_bad_calls(args, cause, afo):
    result = afo("validate", *args)
    assert result.status == 2
    assert cause in result.err


def test_a_league_goes_on_past_an_unreadable_file(afo, tmp_path):
    league = tmp_path / "league"
    (league / "late" / ".git").mkdir(parents=True)
    (league / "late" / ".git" / "HEAD").write_text("hidden")
    (league / "late" / "cam.txt").write_text(arena("Krenko, Mob Boss"))
    assert afo("validate", league).status == 0
    for name, text, status in [
        ("dee", arena("Krenko, Mob Bos"), 3),
        ("bob", arena("Krenko, Mob Boss", ["Opt"]), 1),
        ("ana", "", 2),
    ]:
        (league / name).write_text(text)
        assert afo("validate", league, "--quiet")[:2] == (status, "")
    assert "4 decks: 1 legal, 1 illegal, 1 unverified, 1 unreadable." in afo("validate", league).out
    reports = map(json.loads, afo("validate", league, "--json").out.splitlines())
    assert [report["verdict"] for report in reports] == ["unreadable", "illegal", "unverified", "legal"]


def test_a_stray_file_does_not_bury_a_league(afo, tmp_path):
    (tmp_path / "notes.txt").write_text("1 Opt\n" + "".join(f"1 Zzyzx Week {week}\n" for week in range(40)))
    out = afo("validate", tmp_path / "notes.txt", ROOT / "examples" / "riku.txt").out
    assert out.splitlines()[1].endswith("41 cards +2")
    assert len(out.splitlines()) < 10


def test_stdin():
    assert spawn("validate", "-", stdin=(ROOT / "examples" / "riku.txt").read_bytes()).out.startswith("LEGAL")


def test_names_stay_text(afo, tmp_path):
    (tmp_path / "deck").write_text(arena("Krenko, Mob Boss", ["\x1b]0;hi\x07 '); DROP TABLE names; --"]))
    result = afo("validate", tmp_path / "deck")
    assert result.status == 3
    assert "\x1b" not in result.out
    assert "DROP TABLE" in result.out


PIECES = [
    *["\n"] * 12,
    *[
        "1 ",
        "1x ",
        "x2 ",
        "0 ",
        "98 ",
        "2024 ",
        " x9",
        " (9)",
        ": ",
        "SB: ",
        "// ",
        "# ",
        "- ",
        "[",
        "]",
        "(",
        ")",
    ],
    *[
        "Commander",
        "Companion",
        "Deck",
        "Sideboard",
        "Maybe",
        "Lands",
        "Name",
        "Qty",
        ",",
        ";",
        '"',
        "|",
        "\t",
        "*CMDR*",
    ],
    *["Krenko, Mob Boss", "Tymna the Weaver", "Thrasios, Triton Hero", "Mountain", "Obosh, the Preypiercer"],
    *[
        "\n## ",
        "\n```\n",
        "\n  - ",
        "\n|--|--|\n",
        "Notes",
        "Upgrades",
        "**",
        " — ",
        "~~",
        "<!--",
        "-->",
        "^",
    ],
    *["Agent of the Iron Throne", " + ", "é", "²", "٣ ", "*", "=", "{noDeck}"],
]
KEYS = st.sampled_from(
    [
        "data",
        "boards",
        "entries",
        "cards",
        "categories",
        "card",
        "name",
        "quantity",
        "count",
        "commanders",
        "mainboard",
        "main",
        "companion",
        "convertedDeck",
        "raw_text",
        "includedInDeck",
        "oracleCard",
    ]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*PIECES, "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)
XML = st.lists(
    st.sampled_from(
        [
            '<zone name="side"/>',
            '<card number="x"/>',
            '<card name="Opt"/>',
            "<comments>CDR: Opt</comments>",
            "&amp;",
            "<",
        ]
        + [f'<Cards Quantity="{count}" Sideboard="true" Name="Krenko, Mob Boss"/>' for count in (0, 1, 99)]
    )
).map(lambda parts: f"<deck>{''.join(parts)}</deck>")


@settings(max_examples=600, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | JSON.map(json.dumps) | XML | st.binary())
def test_any_file_gets_a_verdict_that_its_problems_bear_out(check, content):
    report = check(content, "--explain")
    assert (report["verdict"] == "legal") == (not report["problems"])
    if report["verdict"] == "legal":
        assert report["size"] == 100
        assert report["commanders"]


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(), st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_order_case_spacing_and_encoding_change_nothing(check, random, line_end, encoding):
    lines = (ROOT / "examples" / "broken.txt").read_text(encoding="utf-8").splitlines()
    start = lines.index("Deck") + 1
    deck = random.sample(lines[start:], len(lines) - start)
    styles = [
        str,
        str.lower,
        str.upper,
        "  {} ".format,
        ("{}" + line_end).format,
        lambda line: line.replace(" ", "x ", 1),
    ]
    text = line_end.join(lines[:start] + [random.choice(styles)(line) for line in deck])
    report = check(text.encode(encoding))
    assert (report["size"], len(report["problems"]), report["commanders"]) == (99, 5, ["Krenko, Mob Boss"])
