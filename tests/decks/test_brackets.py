"""Brackets: what is sure, what is doubtful, and what a house file settles."""

import gzip
import json

import pytest
from local_server import variant, variants_file
from support import arena, json_lines, made_up

from afo_cli.cards.names import front_name
from afo_cli.combos.results import deciding_result
from afo_cli.resources import load_rules

BOSS = "Boss, the Big"
CARDS = [
    made_up(BOSS, "Legendary Creature — Ouphe", "R", cmc=2),
    made_up("Other Boss", "Legendary Creature — Ouphe", "R", cmc=2),
    made_up("Wastes", "Basic Land"),
    *[made_up(name) for name in ("Armageddon", "Boil", "From the Ashes")],
    *[made_up(f"Cost {cost}{letter}", cmc=cost) for cost in range(6) for letter in "ab"],
    *[made_up(name) for name in ("Gamble", "Intuition", "Humility", "Farewell")],
    *[made_up(f"Warp {letter}", text="Take an extra turn after this one.") for letter in "abc"],
    made_up("Hold", text="If an opponent would begin an extra turn, that player skips that turn instead."),
    made_up("Favour", text="Target opponent takes an extra turn after this one."),
    made_up("New Quake", text="Destroy all creatures and lands."),
    made_up("Own Quake", text="Destroy all lands you control. Untap all lands."),
    made_up("Walker", "Planeswalker", text="+1: Scry 1.\n−7: Destroy all lands target player controls."),
    made_up("Rat", text="A deck can have any number of cards named Rat."),
    made_up(
        "Boom // Bust",
        layout="split",
        card_faces=[{"name": name, "type_line": "Sorcery"} for name in ("Boom", "Bust")],
    ),
]
LEGAL, DOUBT, SURE = "legal", "unverified", "illegal"


def produces(*results):
    return [{"feature": {"name": result}} for result in results]


def starting(zones, *names, **options):
    """A variant whose pieces start in these zones, such as "B B L"."""
    combo = variant(*names, **options)
    for use, places in zip(combo["uses"], zones.split(), strict=True):
        use["zoneLocations"] = list(places)
    return combo


def faults(report):
    return [(problem["card"], problem["fault"]) for problem in report["problems"]]


@pytest.fixture
def load(afo, tmp_path):
    def call(*variants):
        (tmp_path / "cards").write_bytes(json_lines(CARDS))
        (tmp_path / "combos").write_bytes(variants_file([variant("Nobody", "Else"), *variants]))
        assert afo("update", "--from", tmp_path / "cards", "--from", tmp_path / "combos").status == 0

    return call


@pytest.fixture
def verdicts(check):
    """In brackets 1, 2 and 3. Bracket 4 allows everything."""

    def call(cards, *options, lead=BOSS):
        found = [check(arena(lead, cards), "--bracket", bracket, *options)["verdict"] for bracket in "1234"]
        assert found.pop() == LEGAL
        return found

    return call


@pytest.fixture
def house(tmp_path):
    def call(text):
        (tmp_path / "house.yaml").write_text(text)
        return "--house", tmp_path / "house.yaml"

    return call


@pytest.mark.parametrize(
    ("cards", "expected", "lowest"),
    [
        ([], [LEGAL] * 3, 1),
        (["Gamble", "Intuition", "Humility"], [SURE, SURE, LEGAL], 3),
        (["Gamble", "Intuition", "Humility", "Farewell"], [SURE] * 3, 4),
        (["Armageddon"], [SURE] * 3, 4),
        (["Boom // Bust"], [SURE] * 3, 4),
        (["Boil"], [DOUBT] * 3, 1),
        (["New Quake"], [DOUBT] * 3, 1),
        (["Own Quake", "From the Ashes", "Walker", "Hold"], [LEGAL] * 3, 1),
        (["Warp a", "Warp b", "Hold"], [SURE, LEGAL, LEGAL], 2),
        (["Warp a", "Warp b", "Warp c"], [SURE, DOUBT, DOUBT], 2),
        (["Favour"], [DOUBT, LEGAL, LEGAL], 1),
    ],
)
def test_single_cards(cards, expected, lowest, load, verdicts, check):
    load()
    assert verdicts(cards) == expected
    report = check(arena(BOSS, cards))
    assert (report["verdict"], report["lowest_bracket"]) == (LEGAL, lowest)


@pytest.mark.parametrize(
    ("costs", "options", "expected"),
    [
        ("33", {}, [SURE] * 3),
        ("33", {"manaValueNeeded": None, "status": "E"}, [SURE] * 3),
        ("33", {"manaValueNeeded": 1}, [SURE, SURE, DOUBT]),
        ("44", {}, [SURE, SURE, DOUBT]),
        ("52", {}, [SURE, SURE, LEGAL]),
        ("12", {"result": "Infinite lifegain"}, [DOUBT] * 3),
        ("44", {"result": "Infinite lifegain"}, [DOUBT, DOUBT, LEGAL]),
        ("12", {"result": "Near-infinite damage"}, [DOUBT] * 3),
        *[("12", {"tag": tag}, [SURE, SURE, DOUBT]) for tag in "SP"],
        *[("44", {"tag": tag}, [SURE, SURE, LEGAL]) for tag in "SP"],
        *[("12", {"tag": tag}, [DOUBT] * 3) for tag in ("O", "B", "new", None)],
        *[("12", {"tag": tag}, [DOUBT, DOUBT, LEGAL]) for tag in "CE"],
        ("55", {"tag": "E", "result": "Win the game"}, [DOUBT, DOUBT, LEGAL]),
        ("44", {"tag": "S", "result": "Infinite lifegain"}, [DOUBT, DOUBT, LEGAL]),
        *[("12", {"tag": tag, "result": "Infinite lifegain"}, [LEGAL] * 3) for tag in "CE"],
        *[("55", {"tag": tag, "result": "Mass Land Denial"}, [DOUBT] * 3) for tag in "RSE"],
        ("55", {"tag": "C", "result": "Mass land destruction"}, [DOUBT] * 3),
        ("55", {"tag": "S", "produces": produces("Win the game", "Mass Land Denial")}, [SURE, SURE, DOUBT]),
        ("55", {"tag": "E", "result": "Infinite turns"}, [SURE] * 3),
        ("12", {"requires": [{"template": {"name": "Persist Creature"}}]}, [LEGAL] * 3),
    ],
)
def test_pairs(costs, options, expected, load, verdicts):
    cards = [f"Cost {costs[0]}a", f"Cost {costs[1]}b"]
    load(variant(*cards, **options))
    assert verdicts(cards) == expected
    assert verdicts(cards[:1]) == [LEGAL] * 3


@pytest.mark.parametrize(
    ("zones", "needed", "mana"),
    [(["H", "H"], 6, 6), (["B", "H"], 3, 6), (["HC", "B"], 4, 7), (["HB", "G"], 1, 7), (["H", "H"], None, 6)],
)
def test_a_piece_that_the_combo_casts_costs_once(zones, needed, mana, load, check):
    cards = ["Cost 3a", "Cost 3b"]
    combo = variant(*cards, manaValueNeeded=needed)
    for use, places in zip(combo["uses"], zones, strict=True):
        use["zoneLocations"] = list(places)
    load(combo)
    report = check(arena(BOSS, cards), "--bracket", "3")
    assert f"for {mana} mana" in report["bracket_findings"][0]["reason"]
    assert report["verdict"] == (SURE if mana <= 6 else DOUBT)


def test_a_game_changer_that_the_house_allows_does_not_count(load, verdicts, house):
    load()
    assert verdicts(["Gamble"]) == [SURE, SURE, LEGAL]
    assert verdicts(["Gamble"], *house("allowed: [Gamble]")) == [LEGAL] * 3


def test_listed_land_denial_counts_though_the_card_data_lacks_it(afo, check, tmp_path):
    report = check(arena("Krenko, Mob Boss", ["blood moon"]), "--bracket", "3")
    assert (report["verdict"], report["lowest_bracket"]) == (SURE, 4)
    assert check(arena("Krenko, Mob Boss", ["Blood Noon"]), "--bracket", "3")["verdict"] == DOUBT
    assert "An unknown card may put it higher." in afo("validate", tmp_path / "list.txt").out


def test_three_cards_count_only_with_the_commander(load, verdicts):
    load(variant("Cost 1a", BOSS, "Cost 1b"), variant(BOSS, "Cost 2a", "Cost 2b", "Cost 0a"))
    assert verdicts(["Cost 1a", "Cost 1b"]) == [SURE] * 3
    assert verdicts(["Cost 1a", "Cost 1b", BOSS], lead="Other Boss") == [LEGAL] * 3
    assert verdicts(["Cost 2a", "Cost 2b", "Cost 0a"]) == [LEGAL] * 3


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("Infinite colored mana", [DOUBT, DOUBT, LEGAL]),
        ("Lock", [DOUBT, DOUBT, LEGAL]),
        ("Near-infinite lifegain", [LEGAL] * 3),
        ("Creatures can't block", [LEGAL] * 3),
    ],
)
def test_a_loop_or_lock_with_the_commander_counts_whatever_its_tag(result, expected, load, verdicts):
    load(variant(BOSS, "Cost 1a", "Cost 1b", tag="E", produces=produces(result)))
    assert verdicts(["Cost 1a", "Cost 1b"]) == expected
    assert verdicts(["Cost 1a", "Cost 1b", BOSS], lead="Other Boss") == [LEGAL] * 3


@pytest.mark.parametrize(
    ("zones", "cards", "mana"),
    [
        ("B B L", ["Cost 1a", "Cost 2a", "Cost 5a"], 3),
        ("B B HL L", ["Cost 1a", "Cost 2a", "Cost 5a", "Cost 5b"], 3),
        ("B B B L", [BOSS, "Cost 1a", "Cost 2a", "Cost 5a"], 5),
        ("B L L", ["Cost 1a", "Cost 5a", "Cost 5b"], 1),
    ],
)
def test_a_piece_in_the_library_must_be_there_but_is_not_counted(zones, cards, mana, load, verdicts, check):
    load(starting(zones, *cards))
    cards = [name for name in cards if name != BOSS]
    assert verdicts(cards) == [SURE] * 3
    assert verdicts(cards[:-1]) == [LEGAL] * 3
    [finding] = check(arena(BOSS, cards))["bracket_findings"]
    assert f"for {mana} mana" in finding["reason"]
    assert f"{cards[-1]} in the library" in finding["reason"]


def test_a_kind_of_card_in_the_library_is_a_doubt(load, verdicts, check):
    cards = ["Cost 1a", "Cost 2a"]
    load(variant(*cards, requires=[{"template": {"name": "Persist Creature"}, "zoneLocations": ["L"]}]))
    assert verdicts(cards) == [DOUBT] * 3
    assert "any Persist Creature in the library" in check(arena(BOSS, cards))["bracket_findings"][0]["reason"]


def test_a_sure_way_to_play_a_pair_hides_no_doubt_about_another(load, verdicts):
    cards = ["Cost 5a", "Cost 5b"]
    load(variant(*cards, tag="S"), variant(*cards, result="Mass Land Denial"))
    assert verdicts(cards) == [SURE, SURE, DOUBT]


def test_a_combo_that_denies_lands_is_doubted_for_that(load, check):
    load(variant("Cost 5a", "Cost 5b", result="Mass Land Denial"))
    [problem] = check(arena(BOSS, ["Cost 5a", "Cost 5b"]), "--bracket", "3")["problems"]
    assert problem["message"].endswith("mass land denial. Bracket 3 allows no mass land denial.")


def test_a_piece_that_must_lead_or_be_there_twice(load, verdicts):
    led, twice = variant(BOSS, "Cost 1a"), variant("Rat")
    led["uses"][0]["mustBeCommander"], twice["uses"][0]["quantity"] = True, 2
    load(led, twice)
    assert verdicts(["Cost 1a"]) == verdicts(["2 Rat"]) == [SURE] * 3
    assert verdicts(["Cost 1a", BOSS, "Rat"], lead="Other Boss") == [LEGAL] * 3


def test_each_problem_has_its_card_and_line(load, check):
    load(variant("Cost 1a", BOSS), variant("Cost 1a", BOSS, tag="S"))
    report = check(arena(BOSS, ["Cost 1a", "Boil", "Gamble", "Warp a", "Armageddon"]), "--bracket", "1")
    assert [(problem["code"], problem["card"], problem["line"]) for problem in report["problems"]] == [
        ("bracket", "Cost 1a", 5),
        ("bracket-doubt", "Boil", 6),
        ("bracket", "Gamble", 7),
        ("bracket", "Warp a", 8),
        ("bracket", "Armageddon", 9),
    ]


CHANGERS = ["Gamble", "Intuition", "Humility", "Farewell"]


@pytest.mark.parametrize(
    ("rules", "over", "fault"),
    [
        ("bracket: 3", 1, "4 Game Changers: keep any 3."),
        ("bracket: 2", 4, "4 Game Changers: bracket 2 allows none."),
        ("game_changers: 1", 3, "4 Game Changers: keep any 1, by the house rules."),
        ("game_changers: 0\nbracket: 5", 4, "4 Game Changers: the house rules allow none."),
        ("game_changers: 1\nbracket: 3", 3, "4 Game Changers: keep any 1, by the house rules."),
        ("game_changers: 1\nbracket: 2", 4, "4 Game Changers: bracket 2 allows none."),
        ("game_changers: 9\nbracket: 3", 1, "4 Game Changers: keep any 3."),
        ("game_changers: 4", 0, ""),
        ("game_changers: 3\nallowed: [Gamble]", 0, ""),
    ],
)
def test_the_lower_of_the_cap_and_the_bracket_limits_game_changers(rules, over, fault, load, check, house):
    load()
    report = check(arena(BOSS, CHANGERS), *house(rules))
    assert faults(report) == [(name, fault) for name in CHANGERS[4 - over :]]
    assert report["verdict"] == (SURE if over else LEGAL)


@pytest.mark.parametrize("bracket", [[], ["--bracket", "3"], ["--bracket", "5"]])
def test_a_house_without_combos_judges_them_as_bracket_2_does(bracket, load, check, house):
    load(variant("Cost 5a", "Cost 5b", tag="S"), variant("Cost 4a", "Cost 4b", tag="E"))
    rules = [*house("two_card_combos: false"), *bracket]
    [sure] = check(arena(BOSS, ["Cost 5a", "Cost 5b", "Gamble"]), *rules)["problems"]
    assert (sure["code"], sure["fix"]) == ("bracket", "Replace one of these cards.")
    assert sure["message"].endswith("The house rules allow no two-card combos.")
    assert check(arena(BOSS, ["Cost 4a", "Cost 4b"]), *rules)["codes"] == {"bracket-doubt"}
    rules = [*house("two_card_combos: false\nallowed: [Cost 5a + Cost 5b]"), *bracket]
    assert check(arena(BOSS, ["Cost 5a", "Cost 5b"]), *rules)["verdict"] == LEGAL


def test_a_house_without_combos_clears_nothing_without_their_data(afo, check, house, tmp_path):
    (tmp_path / "cards").write_bytes(json_lines(CARDS))
    afo("update", "--from", tmp_path / "cards")
    rules = house("two_card_combos: false")
    assert check(arena(BOSS), *rules)["codes"] == {"no-combo-data"}
    assert afo("card", "Rat", "--commander", BOSS, *rules).status == 3


def test_combos_through_one_card_are_one_fault_and_one_cut(load, check):
    partners = [f"Cost {cost}b" for cost in range(5)]
    load(
        *[variant("Cost 0a", name, tag=tag) for name, tag in zip(partners, "ERRRR", strict=True)],
        variant("Cost 5a", "Cost 5b"),
    )
    report = check(arena(BOSS, ["Cost 0a", *partners, "Cost 5a", "Cost 5b"]), "--bracket", "2")
    *shared, alone = faults(report)
    [(card, fault)] = set(shared)
    assert (len(shared), card, alone) == (5, "Cost 0a", ("Cost 5b", ""))
    assert fault.startswith("5 combos (1 doubtful) use Cost 0a: replace Cost 0a. They are with Cost 0b, ")
    assert report["problems"][0]["fix"] == "Replace Cost 0a, or play in bracket 4."
    assert check(arena(BOSS, partners), "--bracket", "2")["verdict"] == LEGAL


def test_the_commander_is_never_the_cut(load, check):
    load(variant(BOSS, "Cost 1a"), variant(BOSS, "Cost 1b"))
    [first, second] = faults(check(arena(BOSS, ["Cost 1a", "Cost 1b"]), "--bracket", "2"))
    assert (first[0], second[0], first[1]) == ("Cost 1a", "Cost 1b", second[1])
    assert first[1].startswith(f"2 combos use {BOSS}: replace a card of each.")


def test_cards_of_one_kind_are_one_fault_but_doubts_stay_apart(load, check):
    load()
    cards = ["Armageddon", "Boom // Bust", "Boil", "New Quake", "Warp a", "Warp b", "Warp c", "Favour"]
    report = check(arena(BOSS, cards), "--bracket", "1")
    assert [fault.partition(":")[0] for _, fault in faults(report)] == [
        *["2 cards count as mass land denial"] * 2,
        *["2 cards may count as mass land denial"] * 2,
        *["3 cards count as extra turns"] * 3,
        "",
    ]


def test_a_doubt_shows_wherever_the_bracket_does(load, afo, check, tmp_path):
    load(variant("Cost 5a", "Cost 5b", tag="E"))
    doubt = "It may belong higher, for combos (Cost 5a + Cost 5b)."
    assert check(arena(BOSS), name="plain.txt")["bracket_doubt"] is None
    assert check(arena(BOSS, ["Cost 5a", "Cost 5b"]))["bracket_doubt"] == doubt
    decks = tmp_path / "plain.txt", tmp_path / "list.txt"
    assert "1+ (3?)" in afo("validate", *decks).out
    assert doubt in afo("validate", *decks, "--csv").out
    assert "Lowest bracket: 1 -> 1 (perhaps 3)" in afo("diff", *decks).out


@pytest.mark.parametrize(
    ("name", "barred", "doubtful", "says"),
    [
        ("Armageddon", [1, 2, 3], [], "Barred in brackets 1 to 3, as mass land denial"),
        ("Boom // Bust", [1, 2, 3], [], "Barred in brackets 1 to 3"),
        ("Boil", [], [1, 2, 3], "Doubtful in brackets 1 to 3"),
        ("New Quake", [], [1, 2, 3], "Doubtful in brackets 1 to 3"),
        ("Gamble", [1, 2], [], "Barred in brackets 1 and 2, as a Game Changer"),
        ("Warp a", [1], [], "Barred in bracket 1: Warp a gives an extra turn."),
        ("Favour", [], [1], "Doubtful in bracket 1"),
    ],
)
def test_a_card_says_which_brackets_bar_it(name, barred, doubtful, says, load, afo, house):
    load()
    card = afo("card", name, "--json").json
    assert (card["barred_in_brackets"], card["doubtful_in_brackets"]) == (barred, doubtful)
    assert card["lowest_bracket"] == len(barred) + 1
    assert says in afo("card", name).out
    assert "bracket" not in afo("card", name, *house(f"allowed: [{name}]")).out


@pytest.mark.parametrize("name", ["Rat", "Walker", "From the Ashes"])
def test_a_card_that_no_bracket_bars(name, load, afo):
    load()
    assert afo("card", name, "--json").json["bracket_reasons"] == []


def test_a_report_says_why_and_gives_credit(load, afo, tmp_path):
    load(variant("Cost 5a", "Cost 5b"))
    (tmp_path / "deck").write_text(arena(BOSS, ["Cost 5a", "Cost 5b", "Boil", "Walker"]))
    text = " ".join(afo("validate", tmp_path / "deck").out.split())
    assert "Lowest bracket: 3, for combos (Cost 5a + Cost 5b)." in text
    assert "It may belong higher, for mass land denial (Boil)." in text
    assert "commanderspellbook.com, as of 2026-07-21" in text
    assert "Walker can deny lands" in " ".join(
        afo("validate", tmp_path / "deck", "--bracket", "3").out.split()
    )


def test_without_combo_data_only_starter_cards_pass(afo, verdicts, check, tmp_path):
    assert verdicts(["Shock"], lead="Krenko, Mob Boss") == [LEGAL] * 3
    assert verdicts(["Dualcaster Mage", "Rite of Replication"], lead="Niv-Mizzet, Parun") == [
        DOUBT,
        DOUBT,
        LEGAL,
    ]
    (tmp_path / "cards").write_bytes(json_lines(CARDS))
    afo("update", "--from", tmp_path / "cards")
    assert verdicts([]) == [DOUBT] * 3
    assert verdicts(["Armageddon"]) == [SURE] * 3
    [problem] = check(arena(BOSS), "--bracket", "3")["problems"]
    assert (problem["code"], problem["fix"]) == ("no-combo-data", "Run `afo update`.")


def test_an_open_ended_starter_card_needs_combo_data(verdicts):
    assert verdicts(["Aetherflux Reservoir"], lead="Krenko, Mob Boss") == [DOUBT] * 3


def test_spellbook_overrules_the_starter_combos(afo, verdicts, tmp_path):
    cards = ["Dualcaster Mage", "Rite of Replication"]
    (tmp_path / "combos").write_bytes(variants_file([variant(*cards, tag="E", result="Infinite LTB")]))
    afo("update", "--from", tmp_path / "combos")
    assert verdicts(cards, lead="Niv-Mizzet, Parun") == [LEGAL] * 3


def test_the_house_sets_the_bracket_and_the_option_overrides_it(load, check, house):
    load()
    deck = arena(BOSS, ["Gamble"])
    assert check(deck, *house("bracket: 2"))["codes"] == {"bracket"}
    assert check(deck, *house("bracket: 2"), "--bracket", "3")["codes"] == set()


def test_the_house_settles_cards_and_combos_either_way(load, check, verdicts, house):
    load(variant("Cost 1a", BOSS))
    cards = ["Boil", "Armageddon", "Warp a", "Cost 1a", "Cost 2a"]
    allowed = house(f"allowed: [Boil, Armageddon, Warp a, cost 1a + {BOSS}]")
    assert verdicts(cards, *allowed) == [LEGAL] * 3
    assert check(arena(BOSS, cards), *allowed)["lowest_bracket"] == 1
    assert verdicts(cards, *house("allowed: [Boil, Armageddon, Warp a, Cost 1a]")) == [SURE] * 3
    banned = house(f"banned:\n- Boil\n- {BOSS} + Cost 2a\n- Cost 3a + Cost 2a")
    problems = check(arena(BOSS, cards), *banned)["problems"]
    assert [(problem["code"], problem["card"]) for problem in problems] == [
        ("banned", "Boil"),
        ("banned", "Cost 2a"),
    ]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("bracket: 6", 2, "1 to 5"),
        ("bracket: yes", 2, "1 to 5"),
        ("bracket: [1]", 2, "1 to 5"),
        ("banned: [Boil + Rat]\nallowed: [Rat + Boil]", 2, "both"),
        ("allowed: [Boil + Nonesuch]", 3, "Nonesuch"),
    ],
)
def test_a_bad_house_file(text, status, cause, load, afo, house):
    load()
    result = afo("banned", *house(text))
    assert (result.status, result.out) == (status, "")
    assert cause in result.err


def test_card_and_banned_take_the_house(afo, house):
    rules = house("banned: [Sol Ring, Opt + Shock]\nallowed: [Mana Crypt]")
    assert [afo("banned", name, *rules).status for name in ("Sol Ring", "Mana Crypt", "Opt")] == [1, 0, 0]
    listed = afo("banned", "--json", *rules).json
    assert ("Sol Ring" in listed["banned"], "Mana Crypt" in listed["banned"]) == (True, False)
    assert listed["banned_combos"] == [["Opt", "Shock"]]
    assert afo("card", "Sol Ring", "--json", *rules).json["legality"] == "banned"
    assert "house rules" in afo("card", "Mana Crypt", *rules).out
    led = ["--commander", "Krenko, Mob Boss", *rules]
    assert [afo("card", name, *led).status for name in ("Sol Ring", "Mana Crypt")] == [1, 0]


def test_a_card_banned_as_commander_is_still_legal(load, afo, house):
    load()
    rules = house("banned_as_commander: [Other Boss]")
    assert "Legal in Commander. Banned as a commander by the house" in afo("card", "Other Boss", *rules).out
    assert afo("card", "Other Boss", "--json", *rules).json["banned_as_commander"]
    assert afo("card", "Rat", "--commander", "Other Boss", *rules).status == 1


def test_card_holds_a_card_to_the_houses_bracket(load, afo, house):
    load(variant("Cost 1a", BOSS))
    led = ["--commander", BOSS, *house("bracket: 2\nbanned: ['Rat + Boss, the Big']")]
    statuses = [afo("card", name, *led).status for name in ("Gamble", "Boil", "Cost 1a", "Cost 1b", "Rat")]
    assert statuses == [1, 3, 1, 0, 1]


@pytest.mark.parametrize(
    ("ending", "results"),
    [
        ("game", ["Win the game", "Each opponent loses the game", "Infinite combat damage", "Infinite mill"]),
        ("game", ["Infinite lifeloss", "Infinite combat phases", "Infinite creature tokens with haste"]),
        ("turns", ["Infinite turns", "Infinite turns after one turn cycle"]),
        (
            "none",
            ["Infinite self-mill", "Infinite damage to all creatures", "Infinite turns for each opponent"],
        ),
        (
            "none",
            ["You can't lose the game", "Infinite +1/+1 counters on tokens with haste", "Draw the game"],
        ),
        ("none", ["Opponents can't win the game", "Players can't lose the game", "Infinite damage to you"]),
    ],
)
def test_what_ends_a_game(ending, results):
    assert {deciding_result([result])[0] for result in results} == {ending}


def test_the_starter_combos_are_of_starter_cards():
    starter = {front_name(card["name"]) for card in load_rules("starter-cards.yaml")}
    for combo in load_rules("starter-combos.yaml"):
        assert set(combo["cards"]) <= starter
        assert combo.get("commander", combo["cards"][0]) in combo["cards"]


def test_the_listed_land_denial_is_of_real_cards(test_data):
    with gzip.open(test_data / "cards" / "cards.jsonl.gz") as file:
        real = {json.loads(line)["name"] for line in file}
    kinds = load_rules("brackets.yaml")["land denial"].values()
    assert {name for kind in kinds for names in kind.values() for name in names} <= real


def test_real_decks(afo, check, test_data):
    files = [test_data / "cards" / "cards.jsonl.gz", test_data / "combos" / "variants.json.gz"]
    assert afo("update", *[f"--from={file}" for file in files]).status == 0
    lines = afo("validate", test_data / "decks" / "precons", "--bracket", "3", "--json").out.splitlines()
    codes = [{problem["code"] for problem in json.loads(line)["problems"]} for line in lines]
    assert len(codes) == 192
    assert sum(bool(found) and found <= {"bracket", "bracket-doubt"} for found in codes) <= 12
    deck = arena("Kiki-Jiki, Mirror Breaker", ["Zealous Conscripts", "Blood Moon", "Jokulhaups"])
    report = check(deck, "--bracket", "1")
    assert (report["verdict"], report["lowest_bracket"], len(report["problems"])) == (SURE, 4, 3)


def test_real_combos_are_judged_by_what_they_do(afo, check, test_data, tmp_path):
    with gzip.open(test_data / "combos" / "variants.json.gz") as file:
        variants = json.load(file)["variants"]
    variants += json.loads((test_data / "combos" / "combos_muldrotha.json").read_bytes())["results"]
    (tmp_path / "combos").write_bytes(variants_file(variants))
    afo("update", "--from", test_data / "cards" / "cards.jsonl.gz", "--from", tmp_path / "combos")
    atraxa, muldrotha = "Atraxa, Grand Unifier", "Muldrotha, the Gravetide"
    for leader, cards, expected, lowest in [
        (atraxa, ["Heliod, Sun-Crowned", "Walking Ballista"], [SURE, SURE, DOUBT], 3),
        (atraxa, ["Jace, Wielder of Mysteries", "Enter the Infinite"], [DOUBT, DOUBT, LEGAL], 1),
        (muldrotha, ["Displacer Kitten", "Lotus Petal"], [DOUBT, DOUBT, LEGAL], 1),
        (atraxa, [muldrotha, "Displacer Kitten", "Lotus Petal"], [LEGAL] * 3, 1),
        (atraxa, ["Living Plane", "Massacre Wurm"], [DOUBT] * 3, 1),
    ]:
        reports = [check(arena(leader, cards), "--bracket", bracket) for bracket in "123"]
        assert [report["verdict"] for report in reports] == expected, cards
        assert reports[0]["lowest_bracket"] == lowest
