"""One deck, written as each exporter and each kind of typist would."""

import json

import pytest

from afo_cli.user_files import read_text

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"
KIKI = "Kiki-Jiki, Mirror Breaker"
PAIR = ["Thrasios, Triton Hero", "Tymna the Weaver"]
# Kiki-Jiki fits the colours too, so a guess would not find Krenko. Negate is off-colour, and never in the deck.
BODY = f"1 Arcane Signet\n1 {KIKI}\n96 Mountain\n1 Sol Ring\n"
ROWS = [(1, "Arcane Signet"), (1, KIKI), (96, "Mountain"), (1, "Sol Ring")]
SORTED = "1 Abrade\n" + "4 Mountain\n" * 24 + "1 Shock\n"
UNSURE = {"no-commander", "unknown-card"}


def each(template, joiner="\n"):
    return joiner.join(template.format(n=count, name=name) for count, name in ROWS) + joiner


def entries(make):
    return [make(count, name) for count, name in ROWS]


def moxfield(count, name):
    return name, {"quantity": count, "card": {"name": name}}


def archidekt(count, name, *categories):
    return {"quantity": count, "categories": categories or ["Ramp"], "card": {"oracleCard": {"name": name}}}


def scryfall(count, name):
    return {"count": count, "raw_text": f"{count} {name}", "card_digest": {"name": name}}


def counted(count, name):
    return {"count": count, "name": name}


BOARDS = {
    "commanders": dict([moxfield(1, KRENKO)]),
    "mainboard": dict(entries(moxfield)),
    "maybeboard": dict([moxfield(1, "Negate")]),
}
FILES = {
    "moxfield": f"1 {KRENKO} (M13) 139 *F* #!Win Con\n"
    + each("1 {name} (PLST) KLD-192 *E* #!Commander Help").replace("1 Mou", "96 Mou")
    + "\nSIDEBOARD:\n1 Negate (M20) 69",
    "moxfield plain": f"{BODY}\nSIDEBOARD:\n1 Negate\n\nSTICKERS:\n1 Some Sheet\n\n1 {KRENKO}",
    "moxfield json": json.dumps({"main": {"name": KIKI}, "tokens": [{"name": "Goblin"}], **BOARDS}),
    "moxfield newer json": json.dumps(
        {"boards": {name: {"count": 1, "cards": cards} for name, cards in BOARDS.items()}}
    ),
    "archidekt": each("{n}x {name} (cmd) 280★ [Ramp,Partner] ^Have,#37d67a^")
    + f"1x {KRENKO} (m13) 1 [Commander{{top}},Tokens]\n1x Negate (m20) 6 [Later{{noDeck}}{{noPrice}}]\n1x Opt (m20) 6 [Sideboard]",
    "archidekt json": json.dumps(
        {
            "categories": [
                {"name": "Later", "includedInDeck": False},
                {"name": "Sideboard", "includedInDeck": True},
            ],
            "cards": [
                *entries(archidekt),
                archidekt(1, KRENKO, "Commander"),
                archidekt(1, "Negate", "Later"),
                archidekt(1, "Opt", "Sideboard"),
            ],
        }
    ),
    "archidekt csv": "Quantity,Name,Finish,Category\n"
    + each('{n},"{name}",Normal,Ramp')
    + f'1,"{KRENKO}",Foil,Commander\n1,Negate,Foil,Maybeboard',
    "arena": f"About\nName Goblins\n\nCommander \n1 {KRENKO} (M13) 139\n\nDeck\n{BODY}\nSideboard\n1 Negate",
    "arena in german": f"Kommandeur\n1 {KRENKO}\n\nDeck\n{BODY}",
    "mtgo": f"{BODY}\n1 {KRENKO}\n",
    "mtgo dek": '<?xml version="1.0" encoding="utf-8"?>\n<Deck>'
    + each('<Cards Quantity="{n}" Sideboard="false" Name="{name}"/>')
    + f'<Cards Quantity="1" Sideboard="true" Name="{KRENKO}"/></Deck>',
    "cockatrice": f'<cockatrice_deck><comments>CMD: {KRENKO}</comments><zone name="main">'
    + each('<card number="{n}" name="{name} (ALA)"/>')
    + f'<card number="1" name="{KRENKO}"/></zone><zone name="side"><card number="1" name="Negate"/></zone><zone name="tokens"><card number="1" name="Goblin"/></zone></cockatrice_deck>',
    "cockatrice text": each("({n}) {name}") + f"SB: x1 {KRENKO}",
    "forge": "[metadata]\nName=Goblins\nDeck Type=Commander\n[general]\nConstructed\n[Main]\n"
    + each("{n} {name}|M13|1")
    + f"[commander]\n1 {KRENKO}|M13\n[Sideboard]\n1 Negate\n[Attractions]",
    "xmage": "NAME:Goblins\n"
    + each("{n} [M13:12] {name}")
    + f"SB: 1 [M13:139] {KRENKO}\nLAYOUT MAIN:(1,1)(NONE,false,50)|([M13:1])",
    "tappedout": f"# name Goblins\nCreature (2)\n1x {KRENKO} (M13:139) *f-etch* *CMDR* #Boss\n"
    + each("{n}x {name}"),
    "tappedout csv": "Board,Qty,Name,Printing,Commander\n"
    + each('main,{n},"{name}",M13,')
    + f'main,1,"{KRENKO}",,True\nside,1,Negate,,\nmaybe,1,Opt,,\nacquire,1,Duress,,',
    "deckstats": "//NAME: Goblins\n//Main\n//Fun stuff\n"
    + each("{n} [M13#12] {name} #a note")
    + f"//Sideboard\nSB: 1 {KRENKO} # !Commander\nSB: 1 Negate",
    "manabox": f"// COMMANDER\n1 {KRENKO} (M13) 139\n\n{BODY.replace('Ring', 'Ring F')}\n// MAYBEBOARD\n1 Negate",
    "scryfall": f"{BODY}\n// Commander\n1 {KRENKO}\n\n// Outside the Game\n1 Negate",
    "scryfall json": json.dumps(
        {
            "entries": {
                "commanders": [scryfall(1, KRENKO)],
                "nonlands": entries(scryfall),
                "lands": [{"count": 1, "raw_text": "", "card_digest": None}],
                "outside": [scryfall(1, "Negate")],
            }
        }
    ),
    "mtgjson": json.dumps(
        {
            "data": {
                "commander": [counted(1, KRENKO)],
                "displayCommander": [counted(1, KRENKO)],
                "mainBoard": entries(counted),
                "sideBoard": [],
            }
        }
    ),
    "precon": f"// NAME: Goblins\nCOMMANDER: 1 {KRENKO} [foil] [M13:1]\n"
    + each("{n} {name} [CMD]")
    + f"4 Goblin [token]\n\nDisplay Commander\n1 {KRENKO}",
    "semicolons under a title": "My deck;;\n;;\nCard Name;Section;Qty\n"
    + each("{name};;{n}.0")
    + f"{KRENKO};Commander;1\n;;\nTotal;;100",
    "tabs": f"Count\tName\n1\t{KRENKO}\n" + each("{n}\t{name}"),
    "commas unquoted": f"Name,Quantity\n{KRENKO},1\n" + each("{name},{n}"),
    "csv with no header": f'1,"{KRENKO}"\n' + each('{n},"{name}"'),
    "csv with no header, name first": f"{KRENKO};1\n" + each("{name};{n}"),
    "markdown": f"# Goblins\n\n## Commander\n- **{KRENKO}**\n\n## The rest\n"
    + each("- {n} [[{name}]]")
    + "\n## Maybeboard\n- Negate",
    "markdown numbered": f"**Commander:** {KRENKO}\n\n1. Arcane Signet\n2. {KIKI}\n3. Mountain x96\n4. [Sol Ring](https://example.com)",
    "markdown fence": f"```text\nCommander\n1 {KRENKO}\nDeck\n{BODY}```",
    "markdown table": f"| Qty | Card | Role |\n|---|---|---|\n| 1 | {KRENKO} | Commander |\n"
    + each("| {n} | {name} | |"),
    "no counts": f"Goblins!\nCommander: {KRENKO}\n\nArtifacts:\narcane signet\nSOL RING\nCreatures (1)\n{KIKI}\nLands - 96\nMountain x30\nMountain: 30\nMountain (30)\nMountain 3\n3 Mountains",
    "named and listed again": f"Commander: {KRENKO}\n1 {KRENKO}\n{BODY}",
    "titled after the commander": f"{KRENKO}\n\n{BODY.replace('96 M', f'1 {KRENKO}{chr(10)}96 M')}",
    "a year for a title": f"2026 league deck\nCommander\n1 {KRENKO}\n\n{BODY}",
    "headings with counts": f"1 {KRENKO} (Commander)\n\nShiny things (2)\n1 Sol Ring\n1 Arcane Signet\n\n1 {KIKI}\n96 LANDS\n96 Mountain\n100 cards",
    "heading runs into the deck": f"Commander\n1 {KRENKO}\n{BODY}",
    "types after a maybeboard": f"Commander\n1 {KRENKO}\n\nMaybeboard\n1 Negate\n\nRamp\n{BODY}",
    "types within a maybeboard": f"Commander\n1 {KRENKO}\n\n{BODY}\nMaybeboard\nInstants\n1 Negate",
    "tokens": f"Commander\n1 {KRENKO}\n\n{BODY}\nTokens\n3 Goblin",
    "numbered with brackets": f"Commander: {KRENKO}\n"
    + "".join(f"{place}) Mountain\n" for place in range(1, 100)),
    "other ways to count": f"Commander: {KRENKO}\n\nSol Ring (1)\nShock (1)\n\nMountain *49\nMountain (48 copies)",
    "a basic land is no heading": f"Commander: {KRENKO}\n\nMountain (2)\n1 Shock\n1 Sol Ring\n95 Mountain",
    "two columns": f"Commander: {KRENKO}\n1 Sol Ring\t1 Shock\n1 Arcane Signet | 95 Mountain\n1;Lightning Bolt;Shock",
    "headings named like cards": f"Commander: {KRENKO}\n\nOpt:\n1 Sol Ring\n\nDuress (1)\n1 Shock\n\n97 Mountain",
    "own headings after a maybeboard": f"Commander: {KRENKO}\n\nMaybeboard\n1 Negate\n\nSac Outlets\n{BODY}",
    "own comments after a maybeboard": f"Commander: {KRENKO}\n//Maybeboard\n1 Negate\n\n//Stax\n{BODY}",
    "counted headings": f"Commander: {KRENKO}\n\n2 Ramp\n1 Sol Ring\n1 Arcane Signet\n\n97 Land\n97 Mountain",
    "a column of types": "Qty;Name;Type\n"
    + each("{n};{name};Other")
    + f"1;{KRENKO};Commander\n1;Opt;Sideboard",
    "upgrades": f"Commander: {KRENKO}\n{BODY}\nPossible upgrades:\n1 Negate",
    "struck out": f"Commander: {KRENKO}\n- ~~Negate~~\n~~1 Opt~~\n1 ~~Duress~~\n{BODY}",
    "arena in japanese": f"統率者\n1 {KRENKO}\n\nデッキ\n{BODY}\nサイドボード\n1 Negate",
    "a reversible printing": f"Commander: {KRENKO}\n1 Sol Ring // Sol Ring (SLD) 1512\n98 Mountain",
    "double-spaced": (f"1 {KRENKO}\n" + BODY.replace("96 Mountain\n", "4 Mountain\n" * 24)).replace(
        "\n", "\r\r\n"
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_format(name, check):
    report = check(FILES[name])
    assert (report["problems"], report["commanders"], report["size"]) == ([], [KRENKO], 100)


@pytest.mark.parametrize(
    "name", [name for name, text in FILES.items() if "json" not in name and "<" not in text]
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case(name, case, check):
    report = check(case(FILES[name].replace("Ring F", "Ring")))
    assert (report["problems"], report["commanders"], report["size"]) == ([], [KRENKO], 100)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding, check):
    text = "Commander\r\n1 Sauron, the Dark Lord\r\n\r\n9 Nazgûl\r\n1 Lim-Dûl’s Vault\r\n89 Swamp"
    assert check(text.encode(encoding))["verdict"] == "legal"


def test_mangled_accents(check):
    assert (
        check("Commander: Sauron, the Dark Lord\n9 NazgÃ»l\n1 Lim-D?l's Vault\n89 Swamp")["verdict"]
        == "legal"
    )


def test_left_out_cards_are_counted(check):
    assert check(FILES["tappedout csv"])["left_out"] == 3


@pytest.mark.parametrize("name", ["arena", "cockatrice", "semicolons under a title"])
def test_problems_name_their_line(name, check):
    text = FILES[name].replace("Sol Ring", "Duress")
    (problem,) = check(text)["problems"]
    assert "Duress" in text.splitlines()[problem["line"] - 1]


@pytest.mark.parametrize(
    ("text", "commanders", "found_by", "codes"),
    [
        (f"1 {PAIR[0]}\n1 {PAIR[1]}\n1 Duress\n1 Opt\n96 Wastes", PAIR, "place", set()),
        (f"1 Duress\n1 Opt\n96 Wastes\n\n1 {PAIR[0]}\n1 {PAIR[1]}", PAIR, "place", set()),
        (f"Commanders: {PAIR[0]} + {PAIR[1]}\n98 Wastes", PAIR, "marked", set()),
        (f"1 Duress\n1 Opt\n1 {PAIR[0]}\n1 {PAIR[1]}\n96 Wastes", PAIR, "colors", set()),
        (f"98 Wastes\n\n1 {KRENKO}\n1 {KIKI}", [], None, {"no-commander"}),
        (f"{BODY}1 {KRENKO}", [KRENKO], "place", set()),
        (f"1 {KRENKO}\n{BODY.replace('Sol Ring', 'Opt')}", [KRENKO], "place", {"color-identity"}),
        (f"{BODY}\n1 Krenko, New Boss", ["Krenko, New Boss"], "place", {"unknown-card"}),
        (f"1 Arcane Signet\n1 {KRENKO}\n98 Mountain", [KRENKO], "colors", set()),
        (f"1 Arcane Signet\n1 {KRENKO}\n97 Mountain\n1 Opt", [], None, {"no-commander"}),
        (f"1 Arcane Signet\n1 {KIKI}\n1 {KRENKO}\n97 Mountain", [KIKI], "colors", set()),
        (f"Krenko's mob\n1 Arcane Signet\n1 {KIKI}\n1 {KRENKO}\n97 Mountain", [KRENKO], "name", set()),
        (
            f"Krenko\n1 Arcane Signet\n1 Kenrith, the Returned King\n1 {KRENKO}\n97 Mountain",
            [],
            None,
            {"no-commander"},
        ),
        (BODY, [], None, {"no-commander"}),
        (f"1 {KIKI}\n98 Mountain", [], None, {"no-commander"}),
        ("97 Mountain", [], None, {"no-commander", "deck-size"}),
        (f"1 {KRENKO}\n{BODY}SB: 1 Talrand, Sky Summoner", [KRENKO], "place", set()),
        (f"1 {KRENKO}\n{BODY}\n1 Negate\n1 Opt\n1 Duress\n1 Ponder", [KRENKO], "place", {"unclear-list"}),
        (f"1 {KRENKO}\n{BODY}\n1 Shock", [KRENKO], "place", {"unclear-list"}),
        (
            f"5 colour goblins\n1 {KRENKO} *CMDR*\n{BODY}",
            [KRENKO],
            "marked",
            {"unknown-card", "unclear-list"},
        ),
        (f"Sol Rnig\n{KRENKO} *CMDR*\nMountain x98", [KRENKO], "marked", {"unclear-list"}),
        # An unknown card where a commander goes is never a reason to call the deck illegal under another.
        (f"1 New Legend\n\n1 Opt\n97 Island\n\n1 {KRENKO}", ["New Legend"], "place", {"unknown-card"}),
        (f"1 New Legend\n1 Opt\n97 Island\n1 {KRENKO}", [], None, UNSURE),
        (f"1 New Legend\n1 Opt\n98 Island\nSIDEBOARD:\n1 {KRENKO}", [], None, UNSURE),
        (
            f"1 {PAIR[0]}\n1 Tymna the Wever\n1 Duress\n97 Forest",
            [PAIR[0], "Tymna the Wever"],
            "place",
            {"unknown-card"},
        ),
        (f"1 {KRENKO}\n1 Sol Ring\n1 Opt\n96 Wastes", [], None, {"no-commander"}),
        (f"Commander: {PAIR[0]}\n{PAIR[1]}\n\n1 Duress\n97 Island", PAIR, "marked", set()),
        # Two exporters' habits point at different cards, which matters only if their verdicts differ.
        (f"1 {KRENKO}\n\n98 Mountain\n\n1 {KIKI}", [KIKI], "place", set()),
        (f"1 {KRENKO}\n\n97 Mountain\n1 Opt\n\n1 Riku of Two Reflections", [], None, {"no-commander"}),
        (f"Krenko\n1 {KRENKO}\n\n98 Mountain\n\n1 {KIKI}", [KRENKO], "place", set()),
        (f"1 {KRENKO}\n{SORTED}SIDEBOARD:\n1 {KIKI}", [], None, {"no-commander"}),
        (f"1 Abrade\n1 {KRENKO}\n98 Mountain\nSB: 1 Talrand, Sky Summoner", [KRENKO], "colors", set()),
        (f"Krenko\n1 Abrade\n1 {KRENKO}\n98 Mountain\nSB: 1 {KIKI}", [KRENKO], "name", set()),
        (f"1 Abrade\n1 {KRENKO}\n98 Mountain\nSB: 1 {KIKI}", [], None, {"no-commander"}),
        (f"1 Abrade\n98 Mountain\n\n1 {KRENKO}\n1 Negate", [], None, {"no-commander", "unclear-list"}),
        (f"1 {KIKI}\n\n// Creatures\n1 {KRENKO}\n98 Mountain", [KIKI], "place", set()),
        (
            f"1 Zew Legend\n{SORTED.replace('Abrade', KIKI)}1 Sol Ring",
            ["Zew Legend"],
            "place",
            {"unknown-card"},
        ),
        (f"1 Abrade\n98 Mountain\n\n1 {KRENKO}\n1 {KIKI}", [], None, {"no-commander", "unclear-list"}),
        (f"1 Abrade\n99 Mountain\nSB: 1 {KIKI}", [KIKI], "place", {"deck-size"}),
        (
            "1 Ragavan, Nimble Pilferer\n" + "4 Mountain\n" * 24 + f"1 {KIKI}\n1 Arcane Signet\n1 Abrade",
            ["Ragavan, Nimble Pilferer"],
            "place",
            set(),
        ),
        (f"99 [M13:2] Mountain\nSB: 1 [M13:1] {KRENKO}\nSB: 1 [M13:3] Shock", [KRENKO], "place", set()),
        (f"1 [M13:2] {KIKI}\n99 [M13:2] Mountain\nSB: 1 [M13:1] {KRENKO}", [KRENKO], "place", {"deck-size"}),
        (f"99 Mountain\nSB: 1 {KRENKO}\nSB: 1 Shock", [], None, {"no-commander"}),
        (f"{BODY}\nSIDEBOARD:\n1 Opt\n\n1 {KRENKO}\n\nKey cards\nSol Ring", [KRENKO], "place", set()),
        (f"GoblinsOfKrenko\n1 Abrade\n1 {KIKI}\n1 {KRENKO}\n97 Mountain", [KRENKO], "name", set()),
        (f"Commander\n1 {PAIR[0]} // {PAIR[1]}\n\n98 Wastes", PAIR, "marked", set()),
        (f"Commander: {KRENKO}\n\nOpt\n1 Shock\n98 Mountain", [KRENKO], "marked", {"unclear-list"}),
        (f"Commander: {KRENKO}\n\nMana Crypt\n99 Mountain", [KRENKO], "marked", {"banned", "deck-size"}),
        (f"Commander\n1 {KRENKO}\n\n1 {KRENKO}\n98 Mountain", [KRENKO], "marked", {"duplicate"}),
    ],
)
def test_finding_the_commander(text, commanders, found_by, codes, check):
    report = check(text)
    assert (report["commanders"], report["commander_found_by"], report["codes"]) == (
        commanders,
        found_by,
        codes,
    )


def test_the_file_name_is_a_guess_and_says_so(check):
    report = check(f"1 Arcane Signet\n1 {KIKI}\n1 {KRENKO}\n97 Mountain", name="kiki-combo.txt")
    assert report["commanders"] == [KIKI]
    assert "guess" in report["notes"][0]


def test_the_option_beats_the_file_and_adds_a_missing_commander(check):
    assert check(FILES["arena"], "--commander", KIKI)["commanders"] == [KIKI]
    report = check(BODY, "--commander", KRENKO)
    assert (report["verdict"], report["size"]) == ("legal", 100)


def test_a_sideboard_of_commander_and_companion(check):
    report = check("99 Forest\n\n1 Keruga, the Macrosage\n1 Tatyova, Benthic Druid")
    assert (report["verdict"], report["companion"]) == ("legal", "Keruga, the Macrosage")


BEAR, PAST = "Brave Bear", "Dark Past"


@pytest.mark.parametrize(
    ("text", "commanders"),
    [
        (f"Commander: {BEAR}\nBackground: {PAST}\n\nRot\n97 Forest", [BEAR, PAST]),
        (f"Commander: {BEAR}\nBackground: {PAST}\n1 {BEAR}\n1 {PAST}\n98 Forest", [BEAR, PAST]),
        (f"Commander\n{BEAR}\n\nBackground\n1 {PAST}\n\n1 Rot\n97 Forest", [BEAR, PAST]),
        (f"Commander: Ash Pal\n\nBackground\n1 {PAST}\n\n98 Swamp", ["Ash Pal"]),
        ("Commander: The Odd Doctor\nCompanion: Kind Aide\n98 Plains", ["The Odd Doctor", "Kind Aide"]),
    ],
)
def test_a_second_commander_under_a_label_of_its_own(text, commanders, made_up_cards, check):
    report = check(text)
    assert (report["problems"], sorted(report["commanders"]), report["size"]) == ([], sorted(commanders), 100)


def test_valid_utf_8_is_utf_8_however_odd_it_looks(tmp_path):
    for text in [
        "1x Círdan (ltc) 5 *F* [Ramp] ^Have,#37d67a^\n" * 90,
        "• Nazgûl\n",
        '<?xml encoding="cp1252"?>û',
    ]:
        (tmp_path / "deck").write_bytes(text.encode())
        assert read_text(str(tmp_path / "deck")) == text


def test_a_table_with_two_columns_of_cards_is_refused(check):
    assert "several columns" in check("Qty,Name,Qty,Name\n1,Shock,1,Mana Crypt")["problems"][0]["message"]


def test_a_companion_out_of_place_gets_a_hint(check):
    lutri = "1 Lutri, the Spellchaser"
    deck = "Commander: Riku of Two Reflections\n99 Island\n"
    assert "--companion" in check(f"{deck}Sideboard\n{lutri}")["notes"][-1]
    assert "--companion" in check(deck + lutri)["problems"][0]["fix"]


@pytest.mark.parametrize("name", ["archidekt", "archidekt json"])
def test_a_category_called_tokens_is_in_the_deck_whatever_its_size(name, check):
    if name == "archidekt":
        text = FILES[name] + "\n1x Mana Crypt (2xm) 270 [Tokens]"
    else:
        deck = json.loads(FILES[name])
        text = json.dumps(deck | {"cards": [*deck["cards"], archidekt(1, "Mana Crypt", "Tokens")]})
    assert check(text)["codes"] == {"banned", "deck-size"}


@pytest.mark.parametrize("sideboard", ["1 Negate", "1 Negate\n4 Opt"])
def test_cards_beside_the_commander_with_no_heading_may_be_in_the_deck(sideboard, check):
    report = check(f"{BODY}\n1 {KRENKO}\n{sideboard}", "--commander", KRENKO)
    assert (report["verdict"], report["codes"]) == ("unverified", {"unclear-list"})


@pytest.mark.parametrize(
    ("title", "leaders", "size"), [("Goblins", [], 100), ("Kiki", [KIKI], 101), ("Krenko", [KRENKO], 100)]
)
def test_only_the_decks_name_tells_if_a_legend_beside_a_full_deck_leads(title, leaders, size, check):
    main = f'<card name="Abrade"/><card name="{KRENKO}"/><card number="98" name="Mountain"/>'
    zones = f'<zone name="main">{main}</zone><zone name="side"><card name="{KIKI}"/></zone>'
    report = check(f"<cockatrice_deck><deckname>{title}</deckname>{zones}</cockatrice_deck>")
    assert (report["commanders"], report["size"]) == (leaders, size)
