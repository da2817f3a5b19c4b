"""The deck rules, one at a time."""

import pytest
from support import arena, json_lines, made_up

KRENKO = "Krenko, Mob Boss"
KENRITH = "Kenrith, the Returned King"
OFF = {"color-identity"}


@pytest.mark.parametrize(
    ("lead", "codes"),
    [
        (["First Friend", "Best Friend"], set()),
        (["First Friend", "Ash Pal"], {"bad-pair"}),
        (["Kin Elder", "Kin Child"], set()),
        (["Kin Elder", "Crew Mate"], {"bad-pair"}),
        (["Pip, the Left", "Pop, the Right"], set()),
        (["Pip, the Left", "Ash Pal"], {"bad-pair"}),
        (["Dawn Twin", "Dusk Twin"], set()),
        (["Plain Warp", "Plain Weft"], {"bad-pair", "not-commander"}),
        (["Bold Aide", "Shy Nurse"], set()),
        (["Bold Aide", "The Odd Doctor"], set()),
        (["Bold Aide", "Any Beast"], {"bad-pair"}),
        (["Bold Aide", "Kind Aide"], {"bad-pair"}),
        (["Dark Past"], {"not-commander"}),
        (["Lone Smith", "Dark Past"], {"bad-pair"}),
        (["No Face", "Brave Bear"], set()),
        (["Bog Pal", "Ash Pal", "Sky Pal"], {"bad-pair"}),
        (["Sun Barge"], set()),
        (["Lord Walker"], set()),
        (["Mere Walker"], {"not-commander"}),
        (["Old Abbey"], {"not-commander"}),
        (["Young Monk"], {"not-commander"}),
        (["Wyrm"], set()),
        (["Golos, Tireless Pilgrim"], {"banned"}),
        (["Melded Giant"], {"not-legal"}),
    ],
    ids=str,
)
def test_who_may_lead(lead, codes, check, made_up_cards):
    assert check(arena(lead))["codes"] == codes


@pytest.mark.parametrize(
    ("lead", "cards", "codes"),
    [
        (["Any Hue"], ["Peek", "Muse"], set()),
        (["Any Hue"], ["Peek", "Zap"], OFF),
        (["No Face", "Brave Bear"], ["Peek", "Grow"], set()),
        (["Land Breaker"], ["Wet Marsh", "Plains"], set()),
        (["Land Breaker"], ["Sea Spell"], OFF),
        (["Big Breaker"], ["Huge Angel", "Island"], set()),
        (["Big Breaker"], ["Big Giant"], OFF),
        (["Angel Breaker"], ["Shifter"], set()),
        (["Angel Breaker"], ["Wet Marsh"], OFF),
        (["Moth Breaker"], ["Pale Moth", "Forest"], set()),
        (["Aura Breaker"], ["Calm", "Island"], set()),
        (["Aura Breaker"], ["Shifter"], OFF),
        (["Gear Breaker"], ["Tin Owl", "Hot Blade"], set()),
        (["Gear Breaker"], ["Blue Rock"], OFF),
        (["Spell Breaker"], ["Zap", "Zap Peek", "Forest"], set()),
        (["Spell Breaker"], ["Zap", "Rot"], OFF),
        (["Spell Breaker"], ["Zap", "Red Imp"], OFF),
        (["Size Breaker"], ["Mountain"], OFF),
        (["Lone Smith"], ["Angel Breaker", "Dark Angel"], OFF),
        (["Old King"], ["7 Miner", "20 Snow Wastes", "12 Rat Pack"], set()),
        (["Old King"], ["8 Miner"], {"duplicate"}),
        (["Old King"], ["Dull Knife", "Famous Knife"], {"duplicate"}),
        (["Old King"], ["Heat // Cold", "heat/cold"], {"duplicate"}),
        (["Old King"], ["Big Wheel"], {"not-legal"}),
        (["Old King"], ["Fluffy Sheet"], {"not-legal"}),
        (["Old King"], ["Silly Lotus"], {"not-legal"}),
        (["Old King"], ["Coin"], {"not-legal"}),
        (["Old King"], ["Red Imp", "Snip // Snap", "Sweep", "Æther Jar"], set()),
    ],
    ids=str,
)
def test_what_may_be_played(lead, cards, codes, check, made_up_cards):
    assert check(arena(lead, cards))["codes"] == codes


@pytest.mark.parametrize(
    ("companion", "lead", "fine", "breaker"),
    [
        ("Gyruda, Doom of Depths", "Even Queen", ["Deny", "Twin Bolts"], "Peek"),
        ("Obosh, the Preypiercer", "Old King", ["Peek", "Big Bolt"], "Heat // Cold"),
        ("Keruga, the Macrosage", "Old King", ["Heat // Cold", "Tall Ogre"], "Slow Vision"),
        (
            "Lurrus of the Dream-Den",
            "Small Prince",
            ["Sweep", "Holy Town"],
            "Big Giant",
        ),
        ("Jegantha, the Wellspring", "Old King", ["Big Bolt", "Snip // Snap"], "Twin Bolts"),
        ("Jegantha, the Wellspring", "Old King", ["Tall Ogre"], "Heat // Cold"),
        (
            "Kaheera, the Orphanguard",
            "Any Beast",
            ["Shifter"],
            "Swarm Walker",
        ),
        ("Umori, the Collector", "Old King", ["Tin Owl", "Tree Land", "Tall Ogre"], "Blue Rock"),
        ("Zirda, the Dawnwaker", "Old King", ["Wet Marsh", "Hot Blade", "Wheel Wish", "Peek"], "Discount"),
        ("Zirda, the Dawnwaker", "Old King", ["Mere Walker", "Small Cart"], "Mana Rite"),
        ("Zirda, the Dawnwaker", "Old King", ["Deep Ninja"], "Tithe"),
        ("Zirda, the Dawnwaker", "Old King", ["Mage School"], "Call: Dragon"),
    ],
    ids=str,
)
def test_companion_conditions(companion, lead, fine, breaker, check, made_up_cards):
    assert check(arena(lead, fine, companion))["codes"] == set()
    (problem,) = check(arena(lead, [*fine, breaker], companion))["problems"]
    assert problem["code"] == "companion"
    assert f"Not so: {breaker}." in problem["message"]


@pytest.mark.usefixtures("starter_cards")
class TestOnStarterCards:
    def test_a_companion_condition_covers_the_commander(self, check):
        assert check(arena(KENRITH, companion="Lurrus of the Dream-Den"))["codes"] == {"companion"}

    def test_a_companion_is_inside_the_identity(self, check):
        assert check(arena(KRENKO, companion="Keruga, the Macrosage"))["codes"] == OFF

    def test_a_companion_is_not_also_in_the_deck(self, check):
        keruga = "Keruga, the Macrosage"
        assert check(arena(KENRITH, [keruga], keruga))["codes"] == {"companion"}
        assert check(arena(KENRITH, [keruga]), "--companion", keruga)["codes"] == {"deck-size"}
        assert check(arena(KENRITH, [keruga], size=101), "--companion", keruga)["codes"] == set()

    def test_only_a_companion_is_one(self, check):
        assert check(arena(KRENKO), "--companion", "Sol Ring")["codes"] == {"companion"}

    def test_yorion_needs_120_cards(self, check):
        assert check(arena(KENRITH, companion="Yorion, Sky Nomad"))["codes"] == {"companion"}

    def test_whtz_keeps_the_minimum(self, check):
        assert check(arena("Whtz, the Bibliophile", size=99))["codes"] == {"deck-size"}

    def test_zirda_cannot_be_judged_without_card_text(self, check):
        assert check(arena(KENRITH, ["Sol Ring"], "Zirda, the Dawnwaker"))["verdict"] == "unverified"

    def test_classic_rules(self, check):
        classic = ("--rules", "classic")
        assert check(arena(KRENKO), *classic)["codes"] == set()
        assert check(arena(["Thrasios, Triton Hero", "Tymna the Weaver"]), *classic)["codes"] == {"bad-pair"}
        assert check(arena("Hearthhull, the Worldseed"), *classic)["codes"] == {"not-commander"}
        assert check(arena(KENRITH, companion="Keruga, the Macrosage"), *classic)["codes"] == {"companion"}

    @pytest.mark.parametrize(("count", "lowest"), [(0, 1), (1, 3), (3, 3), (4, 4)])
    def test_brackets(self, count, lowest, check):
        deck = arena(KENRITH, ["Rhystic Study", "Gamble", "Mana Vault", "Farewell"][:count])
        assert check(deck)["lowest_bracket"] == lowest
        for bracket in range(1, 6):
            assert check(deck, "--bracket", bracket)["codes"] == ({"bracket"} if bracket < lowest else set())

    def test_a_commander_counts_as_a_game_changer(self, check):
        assert check(arena("Tergrid, God of Fright"), "--bracket", 2)["codes"] == {"bracket"}

    def test_house_rules(self, check, tmp_path):
        house = tmp_path / "house.yaml"
        house.write_text("banned: [sol ring]\nallowed:\n  - Mana Crypt\n")
        (problem,) = check(arena(KRENKO, ["Sol Ring", "Mana Crypt"]), "--house", house)["problems"]
        assert (problem["code"], problem["card"], problem["line"]) == ("banned", "Sol Ring", 5)

    def test_a_comma_in_a_house_list_may_be_a_names_own(self, check, tmp_path):
        (tmp_path / "house.yaml").write_text(f"banned: [Opt, {KRENKO}, Shock]")
        problems = check(arena(KRENKO, ["Shock"]), "--house", tmp_path / "house.yaml")["problems"]
        assert [problem["card"] for problem in problems] == [KRENKO, "Shock"]

    @pytest.mark.parametrize(
        ("text", "status", "cause"),
        [
            ("banned: [Sol Ring", 2, "broken YAML"),
            ("- Sol Ring", 2, "needs a `banned:`"),
            ("baned: [Sol Ring]", 2, "'baned'"),
            ("banned: [[1]]", 2, "no card name"),
            ("banned: [Opt]\nallowed: [opt]", 2, "both"),
            ("banned: " + "[" * 9000, 2, "nest"),
            ("banned: &a [Opt]\nallowed: *a", 2, "aliases"),
            ("banned: [Opt]\nBanned: [Shock]", 2, "second time on line 2"),
            ("banned: [Sol Rnig]", 3, "Sol Ring?"),
        ],
        ids=lambda value: str(value)[:20],
    )
    def test_broken_house_rules(self, text, status, cause, afo, tmp_path):
        (tmp_path / "house.yaml").write_text(text)
        result = afo("validate", "deck.txt", "--house", tmp_path / "house.yaml")
        assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
        assert cause in result.err

    def test_nothing_unknown_makes_a_deck_illegal(self, check):
        unknown = {"unknown-card"}
        assert check(arena(KRENKO, ["2 Goblin Gardening Club"]))["codes"] == unknown
        assert check(arena("Krenko, Mob Bos", ["Opt"]))["codes"] == unknown
        assert check(arena(KRENKO, size=90) + "Montain ten\n")["codes"] == unknown
        assert check(arena(KRENKO), "--commander", "Krenko, Mob Bos")["codes"] == unknown

    def test_an_unknown_card_with_a_count_counts(self, check):
        report = check(arena(KRENKO, ["Lightening Bolt"], size=101))
        assert report["codes"] == {"unknown-card", "deck-size"}
        assert report["problems"][1]["suggestions"] == ["Lightning Bolt"]

    def test_missing_punctuation_is_accepted_aloud(self, check):
        report = check(arena("Krenko Mob Boss"))
        assert (report["verdict"], report["notes"]) == ("legal", [f"Read 'Krenko Mob Boss' as {KRENKO}."])

    def test_a_partner_left_in_the_deck_is_pointed_out(self, check):
        report = check(arena("Thrasios, Triton Hero", ["Tymna the Weaver", "Duress"]))
        assert "Tymna the Weaver is your second commander" in report["problems"][0]["fix"]


class TestCardsNotYetPrinted:
    """New cards work from their text alone."""

    @pytest.fixture(autouse=True)
    def cards(self, afo, tmp_path):
        legend = "Legendary Creature — Ouphe"
        can_have = "Rulebreaker — A deck with this commander can have"
        records = [
            made_up("Wastes", "Basic Land"),
            made_up("Tea Twin", legend, "W", "Partner—Tea party (You can have two commanders.)"),
            made_up("Cake Twin", legend, "U", "Flying\nPartner—Tea party"),
            made_up("Moth Queen", legend, "W", f"{can_have} Moth cards of any color identity."),
            made_up("Riddler", legend, "W", f"{can_have} cards that rhyme."),
            made_up("Grand Plan", "Sorcery", "W", "Grand Plan can be your commander."),
            made_up("Dusk Moth", "Creature — Moth", "B", "A deck can have up to four cards named Dusk Moth."),
            made_up("Odd Friend", legend, "", "Companion — Your starting deck is sorted by artist."),
            made_up("Far Future", legal="not_legal", released_at="2999-01-01"),
            made_up("Strange Shape", layout="origami"),
        ]
        (tmp_path / "cards.jsonl").write_bytes(json_lines(records))
        assert afo("update", "--from", tmp_path / "cards.jsonl").status == 0

    @pytest.mark.parametrize(
        ("deck", "codes"),
        [
            (arena(["Tea Twin", "Cake Twin"], ["Strange Shape"]), set()),
            (arena("Grand Plan"), set()),
            (arena("Moth Queen", ["4 Dusk Moth"]), set()),
            (arena("Moth Queen", ["5 Dusk Moth"]), {"duplicate"}),
            (arena("Moth Queen", ["Cake Twin"]), OFF),
            (arena("Riddler"), set()),
            (arena("Riddler", ["Dusk Moth"]), {"unknown-card"}),
            (arena("Riddler", companion="Odd Friend"), {"unknown-card"}),
            (arena("Riddler", ["Far Future"]), {"not-legal"}),
        ],
    )
    def test_deck(self, deck, codes, check):
        assert check(deck)["codes"] == codes
