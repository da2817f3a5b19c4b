"""Tests `afo commanders` and `afo validate --suggest`."""

import pytest
from support import arena, made_up

from afo_cli.resources import load_rules

LEGEND = "Legendary Creature — Elf"
TUTOR = "Search your library for a card, put it into your hand, then shuffle."
CARDS = [
    made_up("Wastes", "Basic Land"),
    made_up("Chief", LEGEND, "WB"),
    made_up("Outlaw Chief", LEGEND, "WB", legal="banned"),
    made_up("Rainbow Chief", LEGEND, "WUBRG"),
    made_up("Tea Twin", LEGEND, "W", "Partner"),
    made_up("Cake Twin", LEGEND, "U", "Partner"),
    made_up("Orphan", LEGEND, "R", "Choose a Background"),
    made_up("Sea Born", "Legendary Enchantment — Background", "U"),
    made_up("Even Friend", LEGEND, "", "Companion — Your starting deck contains only cards with even mana values.", cmc=2),
    *[made_up(f"Filler {number}", "Sorcery", "B", f"Target player mills {number} cards.", cmc=2) for number in range(12)],
    made_up("Odd Outcast", "Creature — Elf", "B", cmc=1),
    made_up("Outlaw Search", "Sorcery", "B", TUTOR, "banned", cmc=2),
    made_up("Mighty Search", "Sorcery", "B", TUTOR, game_changer=True, cmc=2),
    made_up("Blue Search", "Sorcery", "U", TUTOR, cmc=2),
    made_up("Search Land", "Land", "", TUTOR),
    made_up("Odd Search", "Sorcery", "B", TUTOR, cmc=3),
    made_up("Slow Search", "Sorcery", "B", TUTOR, cmc=4),
    made_up("Slower Search", "Sorcery", "B", TUTOR, cmc=6),
    made_up("Slowest Search", "Sorcery", "B", TUTOR, cmc=10),
]  # fmt: skip


@pytest.fixture(autouse=True)
def cards(use_cards):
    # So late a release that the data's own bans and Game Changers count.
    records = [
        card | {"edhrec_rank": 500 + rank, "released_at": "2026-12-24"} for rank, card in enumerate(CARDS)
    ]
    use_cards(records)


@pytest.mark.parametrize(
    ("args", "names"),
    [
        (["Tea Twin", "Filler 1"], ["Chief", "Rainbow Chief"]),
        (["Tea Twin", "Cake Twin"], ["Tea Twin + Cake Twin", "Rainbow Chief"]),
        (["Orphan", "Blue Search"], ["Orphan + Sea Born", "Rainbow Chief"]),
        (["blue", "search"], ["Cake Twin", "Orphan + Sea Born", "Rainbow Chief"]),
        (["--with", "Tea Twin"], ["Tea Twin + Cake Twin"]),
        (["--with", "Sea Born"], ["Sea Born + Orphan"]),
        (["--with", "Tea Twin", "Filler 1"], []),
        (["--with", "Chief"], []),
    ],
    ids=str,
)
def test_who_can_lead(afo, args, names):
    result = afo("commanders", *args, "--json")
    assert [choice["name"] for choice in result.json] == names
    assert result.status == (0 if names else 1)


def test_who_can_lead_a_list(afo, tmp_path):
    deck = tmp_path / "list.txt"
    deck.write_text("1 Blue Search\n1 Rainbow Chief\n97 Wastes\n")
    assert afo("commanders", deck)[:2] == (0, "Rainbow Chief  WUBRG  among the cards\n")
    deck.write_text("1 Blue Search\n1 No Such Card\n")
    result = afo("commanders", deck)
    assert result.status == 3
    assert "'No Such Card'" in result.err
    assert afo("commanders", tmp_path / "missing.txt").status == 2
    assert afo("commanders", "blue serch")[:2] == (3, "")
    assert "cannot be a commander" in afo("commanders", "--with", "Wastes").err


def offers(report):
    return {
        problem["card"]: problem["suggestions"] for problem in report["problems"] if problem["suggestions"]
    }


@pytest.mark.parametrize(
    ("deck", "options", "names"),
    [
        (arena("Chief", ["Outlaw Search"]), [], "Odd Slow Slower"),
        (arena("Chief", ["Blue Search"]), [], "Odd Slow Slower"),
        (arena("Chief", ["Outlaw Search"]), ["--bracket", "3"], "Mighty Odd Slow"),
        (arena("Chief", ["Mighty Search"]), ["--bracket", "2"], "Odd Slow Slower"),
        (arena("Chief", ["2 Odd Search"]), [], "Slow Slower Slowest"),
        (arena("Chief", ["Outlaw Search"], "Even Friend"), [], "Slow Slower Slowest"),
        (arena("Outlaw Chief", ["Filler 1"]), [], "Chief"),
    ],
)
def test_replacements_are_alike_and_keep_the_deck_legal(check, deck, options, names):
    report = check(deck, "--suggest", *options)
    (offered,) = offers(report).values()
    assert " ".join(name.split()[0] for name in offered) == names
    assert any(offered[0] in problem["fix"] for problem in report["problems"])
    assert not offers(check(deck, *options))


def test_no_card_is_offered_twice_or_against_the_house(check, tmp_path):
    (tmp_path / "house.yaml").write_text("banned: [Odd Search]")
    deck = arena("Chief", ["Outlaw Search", "Blue Search"])
    first, second = offers(check(deck, "--suggest", "--house", tmp_path / "house.yaml")).values()
    assert len({*first, *second} - {"Odd Search"}) == 6


def ranked(*records):
    """Returns the cards of a small world, the first being the most played."""
    others = [
        made_up("Wastes", "Basic Land"),
        made_up("Mountain", "Basic Land — Mountain", "R"),
        made_up("Swamp", "Basic Land — Swamp", "B"),
        made_up("Boss", "Legendary Creature — Orc", "BR"),
        made_up("Red Boss", "Legendary Creature — Orc", "R"),
        *[made_up(f"Green {number}", "Creature — Elf", "G") for number in range(25)],
    ]
    return [
        card | {"edhrec_rank": 500 + rank, "released_at": "2026-12-24"}
        for rank, card in enumerate([*records, *others])
    ]


def crowd(type_line, text="", **more):
    return [made_up(f"Extra {letter}", type_line, "R", text, **more) for letter in "ABCDEFGHIJKL"]


def names_of(records):
    return [card["name"] for card in records]


@pytest.mark.parametrize(
    ("text", "helpers"),
    [
        ("Add {B} for each basic Swamp you control.", crowd("Basic Land — Swamp")),
        ("Search your library for a Dragon permanent card.", crowd("Creature — Dragon")),
        ("Search your library for an Aura or Equipment card.", crowd("Artifact — Equipment")),
        ("Elves you control get +1/+1.", crowd("Creature — Elf")),
        ("Elves you control get +1/+1.", crowd("Sorcery", "Create a 1/1 green Elf creature token.")),
        ("If you control a Wizard, creatures can't block.", crowd("Creature — Wizard")),
        ("Draw a card for each artifact you control.", crowd("Artifact")),
        ("Draw a card for each artifact you control.", crowd("Sorcery", "Create a Treasure token.")),
        ("Draw a card for each snow permanent you control.", crowd("Snow Land")),
        ("Black spells you cast cost {1} less to cast.", crowd("Sorcery", colors=["B"])),
        ("Search your library for a card named Extra C.", crowd("Sorcery")),
        ("Pay {E}{E}: Draw a card.", crowd("Sorcery", "You get {E}.")),
        ("Whenever you gain life, draw a card.", crowd("Sorcery", "You gain 3 life.")),
        ("Choose a creature type. Draw a card for each of that type.", crowd("Creature — Rat")),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else value[0]["type_line"],
)
def test_a_card_is_offered_only_with_what_it_needs(check, use_cards, text, helpers):
    gone = made_up("Gone", "Sorcery", "R", text, "banned")
    use_cards(ranked(made_up("Needy", "Sorcery", "R", text), gone, *helpers))
    assert "Needy" not in offers(check(arena("Boss", ["Gone"]), "--suggest"))["Gone"]
    assert "Needy" in offers(check(arena("Boss", ["Gone", *names_of(helpers)]), "--suggest"))["Gone"]


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target Dragon.",
        "Destroy target artifact or black creature.",
        "Create two 1/1 red Dragon creature tokens. Dragons you control gain haste.",
        "Draw a card for each Dragon your opponents control.",
        "Destroy all non-Dragon creatures.",
    ],
)
def test_what_a_card_harms_or_makes_is_no_need(check, use_cards, text):
    gone = made_up("Gone", "Sorcery", "R", text, "banned")
    use_cards(ranked(made_up("Alone", "Sorcery", "R", text), gone, *crowd("Creature — Dragon")))
    assert "Alone" in offers(check(arena("Boss", ["Gone"]), "--suggest"))["Gone"]


def test_no_search_finds_a_token_or_the_commander(check, use_cards):
    makers = crowd("Sorcery", "Create a 1/1 red Orc creature token.")
    tutor = made_up("Orc Call", "Sorcery", "R", "Search your library for an Orc card.")
    use_cards(ranked(tutor, made_up("Gone", "Sorcery", "R", TUTOR, "banned"), *makers))
    assert "Orc Call" not in offers(check(arena("Boss", ["Gone", *names_of(makers)]), "--suggest"))["Gone"]


def test_a_basic_land_comes_first_for_each_land_that_goes(check, use_cards):
    fountain = made_up("Fountain", "Land", "", "When this land enters, you gain 2 life.\n{T}: Add {C}.")
    coves = [
        made_up(name, "Land", "UR", "When this land enters, you gain 1 life.\n{T}: Add {U} or {R}.")
        for name in ("Cove", "Bay")
    ]
    use_cards(ranked(fountain, *coves))
    report = check(arena("Red Boss", ["Cove", "Bay"]), "--suggest")
    assert offers(report) == {"Cove": ["Mountain"], "Bay": ["Mountain"]}


def test_a_goblin_stands_in_for_a_goblin_lord(check, use_cards):
    goblins = crowd("Creature — Goblin", "Other Goblins you control have haste.")
    anthem = "Other creatures you control get +1/+1."
    captains = [made_up(f"{kind} Captain", f"Creature — {kind}", "R", anthem) for kind in ("Human", "Goblin")]
    lord = made_up("Lord", "Creature — Goblin", "R", "Other Goblins you control get +1/+1.", "banned")
    use_cards(ranked(*captains, lord, *goblins))
    report = check(arena("Red Boss", ["Lord", *names_of(goblins)]), "--suggest")
    assert offers(report)["Lord"][:2] == ["Goblin Captain", "Human Captain"]


def test_a_companion_that_is_broken_already_still_binds(check):
    deck = arena("Chief", ["Outlaw Search", "Odd Outcast"], "Even Friend")
    offered = offers(check(deck, "--suggest"))
    assert offered["Outlaw Search"] == ["Slow Search", "Slower Search", "Slowest Search"]
    assert [name.split()[0] for name in offered["Odd Outcast"]] == ["Filler"] * 3


def test_a_card_has_its_offers_under_each_of_its_problems(check):
    problems = check(arena("Chief", ["2 Outlaw Search"]), "--suggest")["problems"]
    assert [problem["code"] for problem in problems] == ["banned", "duplicate"]
    assert problems[0]["suggestions"] == problems[1]["suggestions"] != []


def test_offers_for_one_card_do_not_use_up_the_deck(check, use_cards):
    changers = crowd("Sorcery", TUTOR, game_changer=True)
    gone = [made_up(name, "Sorcery", "R", TUTOR, "banned") for name in ("Gone", "Lost")]
    use_cards(
        ranked(*changers, *gone, *[made_up(f"Fair {number}", "Sorcery", "R", TUTOR) for number in range(6)])
    )
    deck = arena("Boss", [*names_of(changers[:2]), "Gone", "Lost"])
    assert offers(check(deck, "--suggest", "--bracket", "3")) == {
        "Gone": ["Extra C", "Fair 0", "Fair 1"],
        "Lost": ["Fair 2", "Fair 3", "Fair 4"],
    }


@pytest.mark.parametrize(("colors", "first"), [("UB", ["UB", "UBR"]), ("UBR", ["UBR"])])
def test_a_land_of_the_same_colours_comes_first(check, use_cards, colors, first):
    def land(name, made, **more):
        symbols = " or ".join([f"{{{color}}}" for color in made])
        return made_up(name, "Land", made, f"{{T}}: Add {symbols}.", **more)

    lands = [land(f"Land {made}", made) for made in ("BR", "UR", "UB", "UBR")]
    lands[-1]["oracle_text"] += " It deals 1 damage to you."
    lands.insert(0, made_up("Thriving", "Land", "U", "{T}: Add {U} or one mana of the chosen color."))
    use_cards(ranked(*lands, land("Gone", colors, legal="banned"), made_up("Trio", LEGEND, "UBR")))
    offered = offers(check(arena("Trio", ["Gone"]), "--suggest"))["Gone"]
    assert offered[: len(first)] == [f"Land {made}" for made in first]


@pytest.mark.parametrize(
    ("house", "lead", "barred"),
    [
        ("bracket: 3\ngame_changers: 0", "Chief", "Mighty Search"),
        ("banned: [Odd Search + Filler 1]", "Chief", "Odd Search"),
        ("banned_searches: ['mv=3']", "Chief", "Odd Search"),
        ("banned_as_commander: [Chief]", "Outlaw Chief", "Chief"),
    ],
)
def test_offers_keep_to_every_rule_of_the_house(check, tmp_path, house, lead, barred):
    deck, file = arena(lead, ["Outlaw Search", "Filler 1"]), tmp_path / "house.yaml"
    card = "Outlaw Search" if lead == "Chief" else lead
    assert barred in offers(check(deck, "--suggest", "--bracket", "3"))[card]
    file.write_text(house)
    assert barred not in offers(check(deck, "--suggest", "--house", file)).get(card, [])


def test_the_cards_of_one_fault_get_different_offers_that_do_not_repeat_it(check, use_cards):
    changers = crowd("Sorcery", TUTOR, game_changer=True)
    use_cards(ranked(*changers, *[made_up(f"Fair {number}", "Sorcery", "R", TUTOR) for number in range(6)]))
    first, second = offers(
        check(arena("Boss", names_of(changers[:5])), "--suggest", "--bracket", "3")
    ).values()
    assert sorted(first + second) == [f"Fair {number}" for number in range(6)]


def test_a_doubt_about_the_bracket_gets_offers(check, real_cards):
    deck = arena("Isamaru, Hound of Konda", ["Magus of the Balance"])
    report = check(deck, "--suggest", "--bracket", "2")
    (doubt,) = [problem for problem in report["problems"] if problem["code"] == "bracket-doubt"]
    assert len(doubt["suggestions"]) == 3


def test_no_offer_completes_a_forbidden_combo(check, use_cards, tmp_path):
    # afo knows this pair without any combo data.
    citadel, top = (made_up(name, "Artifact") for name in ("Bolas's Citadel", "Sensei's Divining Top"))
    use_cards(ranked(top, citadel, made_up("Gone", "Artifact", legal="banned")))
    deck, house = arena("Boss", ["Gone", citadel["name"]]), tmp_path / "house.yaml"
    house.write_text("bracket: 4\ntwo_card_combos: false")
    assert top["name"] in offers(check(deck, "--suggest", "--bracket", "4"))["Gone"]
    for options in (["--bracket", "2"], ["--house", house], []):
        assert top["name"] not in offers(check(deck, "--suggest", *options))["Gone"]


def test_offers_for_a_combo_say_which_card_they_replace(check, use_cards):
    combo = [made_up(name, "Artifact") for name in ("Bolas's Citadel", "Sensei's Divining Top")]
    use_cards(ranked(*combo, *crowd("Artifact")))
    problems = check(arena("Boss", names_of(combo)), "--suggest", "--bracket", "2")["problems"]
    assert any("For Sensei's Divining Top, try " in problem["fix"] for problem in problems)


def test_the_starter_cards_offer_none(check, starter_cards):
    report = check(arena("Krenko, Mob Boss", ["Mana Crypt"]), "--suggest")
    assert not offers(report)
    assert "afo update" in report["notes"][-1]


@pytest.mark.parametrize(
    ("card", "wanted"),
    [("Mana Crypt", "Sol Ring"), ("Demonic Tutor", "Diabolic Tutor"), ("Fierce Guardianship", "Negate")],
)
def test_real_replacements(check, real_cards, card, wanted):
    assert wanted in offers(check(arena("The Scarab God", [card]), "--suggest", "--bracket", "2"))[card]


def test_what_cards_are_played_for_names_known_cards_and_jobs():
    played_for = load_rules("played-for.yaml")
    assert set(played_for) <= {card["name"] for card in load_rules("starter-cards.yaml")}
    assert {job for jobs in played_for.values() for job in jobs} <= set(load_rules("card-roles.yaml"))


def test_with_no_cards_to_lead_the_most_played_come_first(afo):
    assert [choice["name"] for choice in afo("commanders", "--json").json[:2]] == ["Chief", "Rainbow Chief"]
