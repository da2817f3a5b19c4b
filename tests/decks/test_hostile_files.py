"""A bad file costs only itself: one `unreadable` row, within 300 MB, and no forged line."""

import json
import sys
import zipfile

import pytest
from spreadsheets import ods, unzipped, xlsx, zipped
from support import arena, spawn

from afo_cli.api.decks import check_decks
from afo_cli.decks.reading.formats.notations import from_json, from_toml
from afo_cli.decks.reading.formats.workbook import Sheet, sheets_in
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.user_files import Pasted

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"
DECK = {"Deck": [[1, KRENKO], [99, "Mountain"]]}
ROWS = [(1, ["1", KRENKO]), (2, ["99", "Mountain"])]
YAML = "- name: Opt\n- name: Shock\n- name: Duress\n  qty: {}\n"
TOML = '[[cards]]\nname = "Opt"\nqty = {}\n'


def ods_row(text, rows=1, columns=1):
    value = f' office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"{value}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def xlsx_with(part, xml, more=""):
    members = unzipped(xlsx(DECK, more))
    members[f"xl/{part}.xml"] = xml
    return zipped(members)


def one_sheet_named_often(times, more):
    members = unzipped(xlsx(DECK, more))
    sheets = "".join(f'<sheet name="{name}" r:id="rId1"/>' for name in range(times))
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace("</sheets>", f"{sheets}</sheets>")
    return zipped(members)


LONG_STRING = f"<sst><si><t>{'a' * 32_000}</t></si></sst>"
LONG_FORMAT = f'<numFmts><numFmt numFmtId="200" formatCode="{"0" * 400_000}"/></numFmts>'
STYLES = '<xf numFmtId="200"/>' * 10_000
TEXT, CELLS, BROKEN = "20,000,000 bytes of text", "500,000 cells", "a broken or locked"
HOSTILE = {
    "a long cell repeated": (ods(DECK, ods_row("a" * 100_000, rows=100_000)), TEXT),
    "a million rows": (ods(DECK, ods_row("1 Opt", rows=1_000_000)), CELLS),
    "many rows": (ods(DECK, ods_row("1 Opt", rows=50_000)), "40,000 rows"),
    "a billion columns": (ods(DECK, ods_row("1", columns=10**9)), TEXT),
    "a run of spaces": (ods(DECK, ods_row('<text:s text:c="2000000000"/>')), TEXT),
    "a row in a cell": (ods(DECK, ods_row(ods_row("a"))), BROKEN),
    "a shared string": (xlsx_with("sharedStrings", LONG_STRING, '<row><c t="s"><v>0</v></c></row>' * 30_000), TEXT),
    "promised strings": (xlsx_with("sharedStrings", '<sst uniqueCount="2000000000"/>'), "500,000 XML tags"),
    "a shared format": (xlsx_with("styles", f"<styleSheet>{LONG_FORMAT}<cellXfs>{STYLES}</cellXfs></styleSheet>"), TEXT),
    "a stray cell": (xlsx(DECK, '<row r="1000000"><c r="B1000000"><v>1</v></c></row>'), CELLS),
    "a stray cell with no name": (xlsx(DECK, '<row r="1000000"><c><v>1</v></c></row>'), CELLS),
    "many sheets": (one_sheet_named_often(1000, ""), "50 sheets"),
    "one sheet many times": (one_sheet_named_often(40, '<row r="999"><c r="GR999"><v>1</v></c></row>'), CELLS),
    "entities": (xlsx_with("sharedStrings", '<!DOCTYPE sst [<!ENTITY a "b">]><sst/>'), BROKEN),
    "a hole in the archive": (xlsx(DECK)[:200] + xlsx(DECK)[260:], BROKEN),
    "a panic of the library": (
        xlsx_with("styles", '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>', '<row><c s="0"><v>-1e300</v></c></row>'),
        BROKEN,
    ),
    "a YAML tag": (YAML.format("!!bool abc"), "on line 4: tags such as !!int are not read"),
    "hexadecimal YAML": (YAML.format("0x" + "f" * 9000), "100 digits"),
    "YAML in base 60": (YAML.format("1" + ":1" * 200_000 + ".5"), "100 digits"),
    "dense YAML": (YAML.format("[" + "a: ," * 120_000 + "]"), "150,000 keys and values"),
    "hexadecimal TOML": (TOML.format("0x" + "f" * 9000), "100 digits"),
    "decimal TOML": (TOML.format("9" * 9000), "100 digits"),
    "long TOML": (TOML.format(1) * 4000, "100,000 characters of TOML"),
    "one long line of TOML": ("cards = [" + '"1 Sol Ring", ' * 9000 + "]", "100,000 characters of TOML"),
    "deep TOML": (TOML.format("[" * 2000 + "]" * 2000), "50 levels"),
    "a deep key": ("a." * 40_000 + 'b = "Opt"', "50 levels"),
    "deep JSON": ('{"a": ' * 60 + "1" + "}" * 60, "50 levels"),
    "dense JSON": ("[" + "[[[[]]]]," * 550_000 + "1]", "1,000,000 opening brackets"),
    "a repeated key": ('{"Opt": 1, "notes": "' + "a" * 200_000 + '", "Opt": 2}', "`Opt` is given a second time"),
}  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
@pytest.mark.parametrize("megabytes", [300, 3000])
def test_each_bad_file_is_one_row_and_the_good_deck_is_judged(megabytes, tmp_path):
    import resource

    (league := tmp_path / "league").mkdir()
    for name, (content, _) in HOSTILE.items():
        (league / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (league / "sound").write_text(arena(KRENKO))
    cap = (megabytes << 20, megabytes << 20)
    result = spawn(
        "validate", league, "--json", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, cap)
    )
    reports = {report["deck"]: report for report in map(json.loads, result.out.splitlines())}
    assert (result.status, reports.pop(str(league / "sound"))["verdict"]) == (2, "legal")
    for name, (_, cause) in HOSTILE.items():
        report = reports[str(league / name)]
        assert report["verdict"] == "unreadable", name
        assert cause in report["problems"][0]["message"], name


def test_empty_repeats_cost_nothing():
    assert sheets_in(ods(DECK, ods_row("", 1_048_574, 16_384))) == [Sheet("Deck", False, ROWS)]
    assert sheets_in(xlsx(DECK, '<row r="1048576"><c r="XFD1048576" s="0"/></row>'))[0].rows == ROWS


@pytest.mark.parametrize("save", [xlsx, ods])
def test_rows_keep_their_numbers_in_each_sheet(save):
    assert sheets_in(save({"A": [[""], [1, "Opt"]], "B": [["", "Shock"]], "C": []})) == [
        Sheet("A", False, [(2, ["1", "Opt"])]),
        Sheet("B", False, [(1, ["", "Shock"])]),
        Sheet("C", False, []),
    ]


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_cut_or_damaged_archive_is_read_whole_or_refused(save):
    data = save(DECK)
    for place in range(0, len(data), 3):
        for damaged in (
            data[:place],
            data[:place] + data[place + 9 :],
            data[:place] + b"\xff" + data[place + 1 :],
        ):
            try:
                sheets = sheets_in(damaged)
            except BadInput:
                continue
            assert sheets == [Sheet("Deck", False, ROWS)]


def test_compression_that_has_no_bound_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "deck", "w", zipfile.ZIP_BZIP2) as archive:
        for name, xml in unzipped(xlsx(DECK)).items():
            archive.writestr(name, xml)
    with pytest.raises(BadInput, match="unusual compression"):
        sheets_in((tmp_path / "deck").read_bytes())


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        *[(f"!!{tag}", "are not read") for tag in ("bool abc", "int ''", "timestamp a", "set [a]")],
        ("0x" + "f" * 9000, "100 digits"),
        ("{? 0x" + "f" * 9000 + ": 1}", "100 digits"),
        ("2020-13-45", "broken YAML"),
    ],
    ids=lambda value: value[:20],
)
def test_odd_yaml_in_a_house_file_or_a_relic_set(value, cause, afo, tmp_path):
    (path := tmp_path / "own.yaml").write_text(f"bracket: {value}")
    for call in (["validate", "deck.txt", "--house", path], ["relic", "C", "--relics", path]):
        result = afo(*call)
        assert (result.status, result.err.startswith(f"afo: {path}: "), cause in result.err) == (
            2,
            True,
            True,
        )


@pytest.mark.parametrize("lines", [1, 20_000])
def test_a_list_from_forge_is_no_toml(lines):
    assert from_toml("[metadata]\nName=Goblins\n[Main]\n" + "1 Opt|XLN|1\n" * lines) is None


def test_dots_in_a_text_do_not_count_as_nesting():
    assert from_toml(f'notes = "{"It wins. " * 99}"') == {"notes": "It wins. " * 99}


def test_a_key_may_come_again_in_another_object():
    assert from_json('[{"a": 1}, {"a": 2}]') == [{"a": 1}, {"a": 2}]


@pytest.mark.skipif(sys.platform == "win32", reason="a file's name cannot hold these")
@pytest.mark.parametrize("sign", "\n\r\v\f\x1c\x85\u2028\u2029")
def test_a_name_forges_no_line(sign, afo, tmp_path):
    def outputs(gap):
        name = f"x{gap}FORGED"
        (league := tmp_path / str(ord(gap)).zfill(5)).mkdir()
        (deck := league / name).write_text(json.dumps({"commander": name, "mainboard": {f"y{name}": 1}}))
        (league / f"empty{name}").touch()
        (league / f"{name}.png").touch()
        (sound := league / "sound").write_text(arena(KRENKO))
        calls = [
            *[
                ["validate", path, *more]
                for path in (deck, league)
                for more in ([], ["--explain"], ["--csv"])
            ],
            ["validate", sound, "--commander", name],
            ["validate", sound, "--house", deck],
            ["diff", sound, deck],
            ["card", name],
        ]
        return [result.out + result.err for result in [afo(*call) for call in calls]]

    for hostile, plain in zip(outputs(sign), outputs("_"), strict=True):
        assert "FORGED" in hostile
        assert not [line for line in hostile.splitlines() if line.startswith("FORGED")]
        assert len(hostile.splitlines()) == len(plain.splitlines())


@pytest.mark.parametrize("option", ["--commander", "--companion"])
def test_a_seat_is_named_for_one_deck_only(option, afo, tmp_path):
    (league := tmp_path / "league").mkdir()
    (league / "ana.txt").write_text(arena(KRENKO))
    assert afo("validate", league, option, KRENKO).out
    (league / "bob.txt").write_text(arena(KRENKO))
    assert afo("validate", league, option, KRENKO) == (
        2,
        "",
        "afo: a commander or a companion can be named for one deck only, not for 2;"
        " leave out --commander and --companion, or check each deck alone\n",
    )


def test_the_library_names_no_flag():
    with pytest.raises(BadInput, match=r"one deck only, not for 2$"):
        check_decks(Home.from_environment(), [Pasted("1 Opt")] * 2, commanders=[KRENKO])
