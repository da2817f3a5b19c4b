"""afo search."""

from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import made_up

from afo_cli import BadInput, Home, search_cards
from afo_cli.cards.search import patterns
from afo_cli.cards.search.catalog import names_fitting
from afo_cli.cards.search.tags import known_tags
from afo_cli.cards.store import open_index
from afo_cli.resources import load_rules

LEGEND = "Legendary Creature — "
CARDS = [
    made_up("Spark", "Instant", "R", "Spark deals 2 damage to any target.", cmc=1),
    made_up("Sky Rat", "Creature — Rat", "B", "Flying (Only fliers can block it.)", power="1", toughness="2", keywords=["Flying"]),
    made_up("Deck Hand", "Creature — Pirate", "UR", "When this creature enters, draw a card.", power="3", toughness="1", keywords=[]),
    made_up("Ána, Rat Queen", LEGEND + "Rat", "B", "First strike\nÁna gives flying.\n{G}: Gain 1 life.", power="1+*", toughness="4", color_identity=["B", "G"]),
    made_up("Old Stone", "Artifact", "", "{T}: Add {C}. 100% [sure]_", cmc=3, game_changer=True, keywords=["First strike"]),
    made_up("Day Monk // Night Wolf", "", "WR", layout="transform", cmc=2, card_faces=[
        {"name": "Day Monk", "type_line": "Creature — Monk", "mana_cost": "{1}{W}", "colors": ["W"], "power": "1", "toughness": "1"},
        {"name": "Night Wolf", "type_line": "Creature — Wolf", "colors": ["R"], "oracle_text": "Draw two cards.", "power": "5", "toughness": "5"},
    ]),
    made_up("Moth Queen", LEGEND + "Moth", "W", "Rulebreaker — A deck with this commander can have Rat cards of any color identity."),
]  # fmt: skip
CARDS = [card | {"edhrec_rank": rank} for rank, card in enumerate(CARDS, 1)]
NEVER = [made_up("Spark Joke", legal="not_legal"), made_up("Spark Outlaw", legal="banned")]
FAR = {"released_at": "2026-12-24"}  # so that the data's own bans and Game Changers count


@pytest.fixture(autouse=True)
def cards(use_cards):
    use_cards([card | FAR for card in CARDS[::-1] + NEVER])


def found(afo, *args):
    result = afo("search", *args, "--json")
    assert result.status == (0 if result.json else 1)
    return " ".join(card["name"].split()[0].strip(",") for card in result.json)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("spark", "Spark"),
        ("kyr", "Sky"),
        ("anarat", "Ána"),
        ("skyrat", "Sky"),
        ("QUEEN ana", "Ána"),
        ('"rat queen"', "Ána"),
        ('!"night wolf"', "Day"),
        ("!rat", ""),
        ("t:rat", "Sky Ána"),
        ("t:legend", "Ána Moth"),
        ("type:wolf", "Day"),
        ('t:"legendary creature" -t:moth', "Ána"),
        ("o:draw", "Deck Day"),
        ("o:“draw a card”", "Deck"),
        ("o:fliers", ""),
        ("fo:fliers", "Sky"),
        ('o:"~ deals" or o:"when ~ enters" or o:"~ gives"', "Spark Deck Ána"),
        ('o:"spark deals"', "Spark"),
        ("o:{t}", "Old"),
        ("o:% o:[sure] o:_", "Old"),
        ("o:* or o:?", ""),
        ('o:"\'; drop table cards; --"', ""),
        ("kw:flying", "Sky"),
        ("kw:'first strike'", "Ána Old"),
        ("c:r", "Spark Deck Day"),
        ("c:izzet", "Deck"),
        ("id<=riveteers t:rat", "Sky Ána"),
        ("c=red", "Spark Day"),
        ("c:g", ""),
        ("c:c", "Old"),
        ("c:m", "Deck"),
        ("c=2", "Deck"),
        ("id:b", "Sky Old"),
        ("id<=golgari", "Sky Ána Old"),
        ("id>=r id!=r", "Deck Day"),
        ("id<ur", "Spark Old"),
        ("id:c", "Old"),
        ("mv>=3", "Old"),
        ("cmc:2", "Deck Day"),
        ("mv:even", "Deck Day"),
        ("pow>=3", "Deck Day"),
        ("pow=1 tou>1", "Sky Ána Day"),
        ("pow>tou", "Deck"),
        ("-pow>0 -t:creature", "Spark Old"),
        ("is:commander", "Ána Moth"),
        ("is:gamechanger f:commander", "Old"),
        ("not:permanent", "Spark"),
        ("t:instant or t:rat c:b mv=1", "Spark Sky Ána"),
        ("(t:instant OR t:rat) and -(c:r or is:commander)", "Sky"),
        ("c!r", "Spark Day"),
        ("id!ur", "Deck"),
        ("commander:golgari", "Sky Ána Old"),
        ("produces:c", "Old"),
        ("produces:g", ""),
        ("m:r", "Spark Deck"),
        ("mana={R}", "Spark"),
        ("m>w", "Day"),
        ("m:2", ""),
        ("pt>=5", "Ána Day"),
        ("edhrec<=2", "Spark Sky"),
        ("is:dfc is:transform -is:mdfc", "Day"),
        ("is:outlaw game:paper unique:cards", "Deck"),
        ("name:queen", "Ána Moth"),
        ("day monk // night", "Day"),
        (r"o:/^{T}: add \sm/", "Old"),
        ("o:/draw (a|two) cards?/ -t:/^creature — pirate$/", "Day"),
        ("o:/^~ (deals|gives)/", "Spark Ána"),
        (r"name:/^(Ána|night)\b/", "Ána Day"),
        ("otag:draw", "Deck Day"),
        ("function:Burns-A-Target or otag:ramp", "Spark Old"),
        ("banned:commander", "Spark"),
        ("t:rat or t:pirate order:name", "Ána Deck Sky"),
        ("dir:desc t:rat sort:toughness", "Ána Sky"),
        ("c:r direction:desc", "Day Deck Spark"),
        ("c:r order:cmc", "Spark Day Deck"),
    ],
)
def test_a_query(afo, query, names):
    assert found(afo, query) == names


def test_words_as_the_shell_leaves_them(afo):
    assert found(afo, "o:draw a card", "-t:monk") == "Deck"
    assert found(afo, "t:rat c:b", "-queen") == "Sky"
    assert "afo search 'o:\"draw a card\"'" in afo("search", "o:draw a card").err


def test_a_phrase_that_lost_its_quotes_to_the_shell(afo):
    assert found(afo, "o:{T}: Add {C}", "mv=3") == found(afo, "!Old Stone") == "Old"
    assert found(afo, "o=draw a card", "c:u") == found(afo, "o:/draw a c.rd/", "c:u") == "Deck"


@pytest.mark.parametrize("name", ["Ring of Warding: Red", "Vault 9: Home", "Kazam!", "Tom & Tib", "+3 Club"])
def test_a_name_with_signs(afo, use_cards, name):
    use_cards([made_up(name), *CARDS])
    assert [card["name"] for card in afo("search", *name.split(), "--json").json] == [name]


@pytest.mark.parametrize(
    ("name", "text", "is_itself"),
    [
        ("Edwin Marsh", "Whenever Edwin attacks, draw a card.", True),
        ("King Olaf IV", "Whenever King Olaf attacks, draw a card.", True),
        ("Rat Mother", "Whenever a Rat attacks, draw a card.", False),
        ("Edwin, the Elder", "Whenever Edwin Junior attacks, draw a card.", False),
    ],
)
def test_a_legends_short_name(afo, use_cards, name, text, is_itself):
    use_cards([made_up(name, LEGEND + "Rat", "B", text), *CARDS])
    assert bool(found(afo, "o:~ o:attacks")) == is_itself


def test_cards_that_fit_but_are_not_legal_are_named(afo):
    result = afo("search", "outlaw")
    assert (result.status, result.out) == (1, "")
    assert "No legal card fits" in result.err
    assert "banned in Commander: Spark Outlaw" in result.err
    assert "not legal in Commander: Spark Joke" in afo("search", "joke", "--json").err
    assert "Outlaw" not in afo("search", "spark").err


def test_names_fitting_ignores_legality(home):
    own = Home(home, offline=True)
    with closing(open_index(own)) as index:
        assert names_fitting(own, index, "spark") == {"Spark", "Spark Joke", "Spark Outlaw"}
        with pytest.raises(BadInput, match="only sorts"):
            names_fitting(own, index, "order:name")


def test_a_banned_search_that_is_likely_a_slip(afo, tmp_path):
    def banning(query):
        (tmp_path / "house.yaml").write_text(f"banned_searches: ['{query}']")
        return afo("banned", "--house", tmp_path / "house.yaml")

    assert (banning("joke").status, "would ban nothing" in banning("joke").err) == (2, True)
    assert (banning("queen").status, "only at names" in banning("queen").err) == (0, True)
    assert (banning("name:queen").status, banning("name:queen").err) == (0, "")


def test_not_is_no_minus(afo):
    result = afo("search", "t:rat NOT c:b")
    assert (result.status, "write -c:b" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "is_wipe"),
    [
        ("Return all nonland permanents to their owners' hands.", True),
        ("Destroy all creatures and all permanents attached to creatures.", True),
        ("Each player sacrifices all creatures they control.", True),
        ("Return each other card exiled with this land to its owner's hand.", False),
        ("Return all artifacts you control to their owner's hand.", False),
        ("Sacrifice all lands you control.", False),
        ("Destroy all Equipment attached to that creature.", False),
    ],
)
def test_a_board_wipe_hits_the_others_board(afo, use_cards, text, is_wipe):
    use_cards([made_up("Flood", "Sorcery", "U", text), *CARDS])
    assert bool(found(afo, "otag:board-wipe")) == is_wipe


def test_an_endless_expression_is_stopped(afo, monkeypatch):
    monkeypatch.setattr(patterns, "_LONGEST_WAIT", 0.5)
    assert "takes too long" in afo("search", "o:/(.*)*(.*)*q/").err


def test_every_tag_stands_for_known_jobs():
    assert {job for jobs in known_tags().values() for job in jobs} == set(load_rules("card-roles.yaml"))


def test_real_cards_of_each_kind(afo, real_cards):
    def names(query):
        return {card["name"] for card in afo("search", query, "--json").json}

    for cycle in ["fetch", "shock", "surveil", "check", "fast", "slow", "bond", "pain", "scry"]:
        assert len(names(f"is:{cycle}land")) == 10
    assert len(names("is:dual")) == len(names("is:triome")) == 10
    assert "Edgar Markov" in names('o:"whenever ~ attacks"')
    assert names("Circle of Protection: Red") == {"Circle of Protection: Red"}
    assert "Bala Ged Recovery // Bala Ged Sanctuary" in names("is:mdfc produces:g is:spell is:permanent")
    assert names('otag:ramp (!cultivate or !"evolving wilds")') == {"Cultivate"}


def test_only_what_the_commander_may_play(afo):
    assert found(afo, "--commander", "ana, rat queen") == "Sky Ána Old"
    assert found(afo, "t:creature", "--commander", "Moth Queen") == "Sky Ána Moth"
    assert afo("search", "t:rat", "--commander", "moth").status == 3
    assert "cannot be a commander" in afo("search", "t:rat", "--commander", "Spark").err


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "empty"),
        ("usd<1", "no search by 'usd'"),
        ("t:rat set:neo", "no search by 'set'"),
        ("is:foil", "is:gamechanger"),
        ("f:modern", "legal in Commander"),
        ("kw:flyng", "no card has this keyword"),
        ("o:/draw (a/", "no regular expression"),
        ("o:/[[:alpha:]]/", "have no [:alpha:]"),
        ("o:/+1/+1/", "is written \\/"),
        ("o:/draw", "never closed"),
        ("kw:/fly/", "only after name:"),
        ("/rat/", "in no card's name"),
        ("r:mythic", "printings"),
        ("typ: rat", "in no card's name"),
        ("set_type:core", "in no card's name"),
        ("pow+tou>3", "in no card's name"),
        ("–rat", "in no card's name"),
        ("t:rat,pirate", "no card has this type"),
        ("t:rat & c:b", "joins no terms"),
        ("t!rat", "only numbers and colours"),
        ("mv!3", "use = or !="),
        ("mv=>3", "needs a number"),
        ("m:{R", "mana symbols"),
        ("o:'can't be'", "needs a space"),
        ('o:draw"a card"', "quote inside"),
        ("commander:atraxa", "needs colours"),
        ("otag:cute", "ramp"),
        ("rat order:usd", "order:name"),
        ("rat order:name order:cmc", "another order:"),
        ("-order:name rat", "cannot be negated"),
        ("rat -and queen", "lacks a term"),
        ("c:purple", "needs colours"),
        ("mv<=x", "needs a number"),
        ("t>rat", "only numbers and colours"),
        ("t: rat", "needs a value"),
        ("mv <= 3", "no space"),
        ("rat - queen", "needs a value"),
        ('o:"draw', "never closed"),
        ("(rat", "never closed"),
        ("rat)", "closes nothing"),
        ("rat or", "lacks a term"),
        ("()", "lacks a term"),
        ("(" * 400 + "rat" + ")" * 400, "deep"),
        ("rat " * 300, "1,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_query_is_told_why(afo, query, cause):
    result = afo("search", query)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


PIECES = [
    *"()-!\"' ~*[\0\ud800é/",
    " or ",
    "t:",
    "o:",
    "c",
    "id",
    "mv",
    "pow",
    ":",
    "<=",
    "!=",
    "m",
    "2",
    "rat",
    "order:",
    "m:",
    "produces",
    "{",
]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_query_gets_an_answer_or_an_error(home, query):
    try:
        assert len(search_cards(Home(home, offline=True), query).cards) <= len(CARDS)
    except BadInput as error:
        assert error.message


@pytest.mark.parametrize(
    "query", ["a " * 499, "(o:a or -o:b " * 11 + "o:c" + ")" * 11, "-(" * 6 + "pow>1" + ")" * 6]
)
def test_the_largest_queries_run(afo, query):
    assert afo("search", "--", query).status in (0, 1)


def test_text_shows_a_screenful_and_json_all(afo, use_cards):
    assert afo("search", "spark").out == "Spark  {R}  Instant\n"
    use_cards(made_up(f"Spark {number}") for number in range(30))
    result = afo("search", "spark")
    assert len(result.out.splitlines()) == 20
    assert "20 of 30" in result.err
    assert (
        len(afo("search", "spark", "--all").out.splitlines())
        == len(afo("search", "spark", "--json").json)
        == 30
    )


def test_damaged_tables_are_made_again(afo, home):
    assert found(afo, "spark") == "Spark"
    (home / "card-search.sqlite").write_bytes(b"rubbish" * 999)
    assert found(afo, "spark") == "Spark"


def test_the_starter_cards_cannot_tell_of_rules_text(afo, starter_cards):
    assert found(afo, "!'sol ring' t:artifact") == "Sol"
    assert afo("search", "o:draw").status == 3
    assert afo("search", "storm crow").status == 3


def test_the_commanders_are_scryfalls(afo, real_cards, test_data):
    theirs = set((test_data / "cards" / "commanders.txt").read_text(encoding="utf-8").splitlines())
    legal = {card["name"] for card in afo("search", "f:commander", "--json").json}
    ours = {card["name"] for card in afo("search", "is:commander", "--json").json}
    assert len(theirs & legal) > 3000
    assert theirs & legal - ours == set()


def test_data_without_ranks_colors_or_keywords_claims_nothing_false(afo, use_cards):
    records = [
        made_up("Pale Spark", "Instant", "R", "Devoid (This card has no color.)"),
        made_up("Ghost Spark", "Instant", "R", "Ghost Spark is colorless."),
        made_up("Prism Rat", "Creature — Rat", "", "Flying\nPrism Rat is all colors."),
        made_up("Free Spark", "Instant", "", color_indicator=["R"]),
        made_up("Lightning Bolt", "Instant", "R"),
    ]
    use_cards(records)
    assert found(afo, "c:c") == "Ghost Pale"
    assert found(afo, "c:r") == "Lightning Free Prism"
    assert afo("search", "kw:flying").status == 3
    assert "does not tell which cards are played most" in afo("search", "spark").err


def test_json_of_many_cards_is_one_list_in_order(afo, use_cards):
    records = [made_up(f"Pebble é{rank}", edhrec_rank=rank) for rank in range(250, 0, -1)]
    use_cards(records)
    result = afo("search", "pebble", "--json")
    assert [card["name"] for card in result.json] == [f"Pebble é{rank}" for rank in range(1, 251)]
    assert result.out.isascii() and not result.err
