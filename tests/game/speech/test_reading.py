"""What a line means at other tables: with other names, a speaker, named commanders and card data."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from afo_cli import Home, open_game
from afo_cli.errors import AfoError, BadInput, IsAQuestion, SeveralReadings
from afo_cli.game.deal import deal
from afo_cli.game.grammar import Grammar
from afo_cli.game.known_cards import KnownCard
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.game.relic_sets import load_relics
from afo_cli.game.speech import cache
from afo_cli.game.speech.compiling import all_senses
from afo_cli.game.state import Count, Game, Player, Setup
from afo_cli.resources import load_rules

SETUP = Setup("current", "published", load_relics("published"), "7", "")
SENSES = all_senses(load_rules("speech.yaml"), load_rules("speech-cards.yaml"))
FOUR = "ana bob cam dee"
LEADERS = "ana=Sai, Master Thopterist|bob=The Ur-Dragon|cam=Tymna the Weaver+Kraum|dee=Esika, God of the Tree"
CARDS = {
    "zorp the mighty": KnownCard(["Zorp the Mighty"], "Legendary Creature", True, ""),
    "glimmerwing": KnownCard(["Glimmerwing"], "Creature Bird", False, "Flying"),
    "blightgrub": KnownCard(["Blightgrub"], "Creature Insect", False, "Infect"),
    "quiet musing": KnownCard(["Quiet Musing"], "Instant", False, "Scry 2."),
    "deep musing": KnownCard(["Deep Musing"], "Sorcery", False, "Draw two cards."),
    "prism span": KnownCard(["Esika, God of the Tree", "Prism Span"], "Legendary Creature", True, ""),
}


def seated(seats):
    named = [seat.partition("=") for seat in (seats.split("|") if "=" in seats else seats.split())]
    players = [Player(name, tuple(filter(None, leaders.split("+")))) for name, _, leaders in named]
    for player in players:
        player.counts = {"creatures": Count(3, 1), "lands": Count(3, 1)}
    return Game(SETUP, players, deal("7"))


def logged(home, game, line, speaker=None, cards=()):
    """None if the line is refused."""
    reader = Reader(
        Home(home), game, speaker, lambda names: [dict(cards).get(name.lower()) for name in names]
    )
    try:
        return "; ".join([Referee(game, ()).judge(together)[0] for together in reader.read(line).entries])
    except BadInput:
        return None


@pytest.mark.parametrize(
    ("seats", "line", "log"),
    [
        ("ana Will cam", "will takes 3", "ana deals 3 to Will"),
        ("ana Will cam", "hit will for 3", "ana deals 3 to Will"),
        ("ana Will cam", "I'll hit cam for 3", "ana deals 3 to cam"),
        ("ana Will cam", "I will hit cam for 3", None),
        ("ana Will cam", "cam will take 3", None),
        ("ana Drew cam", "drew takes 3", "ana deals 3 to Drew"),
        ("ana Drew cam", "drew a card", None),
        ("ana Drew cam", "cam drew 2", None),
        ("ana Drew cam", "drew drew 2", None),
        (
            "ana Max Pat Mark Chase",
            "max hits pat for 2 and mark for 3",
            "Max deals 2 to Pat + Max deals 3 to Mark",
        ),
        ("ana Max Pat Mark Chase", "chase's creature dies", "Chase creatures -1"),
        ("ana Go cam", "go takes 3", "ana deals 3 to Go"),
        ("ana Go cam", "go drew a card", "Go draws 1"),
        ("ana Go cam", "land, go", None),
        ("ana Go cam", "go to combat", None),
        ("ana And cam", "and takes 3", "ana deals 3 to And"),
        ("ana And cam", "draw and gain 2", None),
        ("ana I cam", "I hit cam for 2", "I deals 2 to cam"),
        ("ana I cam", "I'm at 30", "ana life 30"),
        ("ana Me cam", "cam hits me for 2", "cam deals 2 to Me"),
        ("ana Ian cam", "I hit cam for 2", None),
        ("Ian bob cam", "I hit cam for 2", "Ian deals 2 to cam"),
        ("ana Meg cam", "cam hits me for 2", None),
        ("ana Sofia cam", "so takes 2", None),
        ("ana Theo Tom", "deal 2 damage to tom, then wipe the board", "ana deals 2 to Tom; ana wipes"),
        ("ana Bolt cam", "bolt takes 2", "ana deals 2 to Bolt"),
        ("ana Bolt cam", "bolt cam", None),
        ("ana p1 J.R. Zoë", "p1 hits j.r. for 2, zoë's at 30", "p1 deals 2 to J.R. + Zoë life 30"),
        ("ana Chris James", "chris' creature dies and james's at 30", "Chris creatures -1 + James life 30"),
        ("ana Dan Dave", "da takes 2", None),
        (FOUR, "b hits a for 2", "bob deals 2 to ana"),
        ("ana bob", "swing for 5", "ana deals 5 combat to bob"),
        ("ana bob", "you take 2 and I draw", "ana deals 2 to bob + ana draws 1"),
    ],
)
def test_a_name_wins_over_the_vocabulary(home, seats, line, log):
    assert logged(home, seated(seats), line) == log


@pytest.mark.parametrize(
    ("line", "log"),
    [
        ("I take 3", "ana deals 3 to bob"),
        ("cam takes 3", "ana deals 3 to cam"),
        ("3 to cam", "bob deals 3 to cam"),
        ("each opponent loses 1 and I gain 3", "each loses 1 to bob + bob gains 3"),
        ("my commander dies", "bob creatures -1 + bob returns commander"),
        ("l", "bob land"),
        ("pass", None),
    ],
)
def test_i_is_the_speaker(home, line, log):
    assert logged(home, seated(FOUR), line, speaker="bob") == log


@pytest.mark.parametrize(
    ("line", "log"),
    [
        ("ana casts thop", "ana casts commander"),
        ("ana casts Opt", "ana casts 1 + ana draws 1"),
        ("ana casts hopter", None),
        ("ana casts sai?", None),
        ("I cast Sai, Master Thopterist and draw", "ana casts commander + ana draws 1"),
        ("Sai hits cam for 2", "ana deals 2 commander to cam"),
        ("sai pings cam for 2", "ana deals 2 to cam"),
        ("bob hits me for 9 with the Ur-Dragon", "bob deals 9 commander to ana"),
        ("bob hits me for 9 with his dragon", None),
        ("I take 2 from Tymna", "cam deals 2 commander to ana with Tymna the Weaver + cam gains 2"),
        ("kraum dies", "cam creatures -1 + cam returns commander Kraum"),
        ("cam's commander dies", None),
        ("hit bob for 5 with Frobnicator", "ana deals 5 to bob"),
        ("I cast Frobnicate and draw 2", "ana casts 1 + ana draws 2"),
        ("dee casts prism span", "dee casts commander"),
        ("dee recast Prism Span", "dee casts commander"),
        ("I play Zorp the Mighty", "ana casts 1 + ana creatures +1"),
    ],
)
def test_a_commander_goes_by_the_start_of_a_word_or_by_a_face(home, line, log):
    assert logged(home, seated(LEADERS), line, cards=CARDS) == log


@pytest.mark.parametrize(
    ("line", "with_data", "without"),
    [
        ("glimmerwing hits bob for 2", "ana deals 2 to bob", None),
        ("I cast glimmerwing", "ana casts 1 + ana creatures +1", None),
        ("kill bob's glimmerwing", "ana kills 1 of bob", None),
        ("I cast quiet musing", "ana casts 1", None),
        ("I cast deep musing", "ana casts 1 + ana draws 2", None),
        ("deep musing, draw 2", "ana casts 1 + ana draws 2", None),
        ("deep musing, gain 2", None, None),
        ("land, quiet musing", None, None),
        ("bob takes 2, quiet musing", None, None),
        ("land, glimmerwing", "ana land + ana casts 1 + ana creatures +1", None),
        ("blightgrub hits bob for 2", "ana deals 2 infect to bob", None),
        ("Zorp the Mighty hits bob for 2", None, None),
    ],
)
def test_a_cards_name_is_passed_over_only_where_it_cannot_matter(home, line, with_data, without):
    assert logged(home, seated(FOUR), line, cards=CARDS) == with_data
    assert logged(home, seated(FOUR), line) == without


def test_the_real_card_data_knows_a_back_face(real_cards, afo, tmp_path):
    game = tmp_path / "game.afo"
    afo("new", "ana=Esika", "bob", "--game", game)
    assert afo("event", "ana casts The Prismatic Bridge; play Storm Crow", "--game", game).status == 0
    log = afo("log", "--entries", "--game", game).out.splitlines()
    assert log == ["ana casts commander", "ana casts 1 + ana creatures +1"]


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("bob 35", ["ana deals 35 to bob", "bob life 35"]),
        (
            "bob takes 3, draw a card",
            ["ana deals 3 to bob + bob draws 1", "ana deals 3 to bob + ana draws 1"],
        ),
        ("hit everyone for 2", ["ana deals 2 to each", "ana deals 2 to all"]),
        ("steam vents, go", ["ana land + ana loses 2; turn", "ana land; turn"]),
        ("blood artist drains bob for 1", [f"{name} drains 1 from bob" for name in ("ana", "cam", "dee")]),
    ],
)
def test_a_line_with_several_readings_is_asked_about(home, line, readings):
    with pytest.raises(SeveralReadings) as question:
        Reader(Home(home), seated(FOUR)).read(line)
    assert question.value.readings == readings


def test_a_permanent_that_is_played_is_reported_and_a_spell_is_not(home):
    reading = Reader(Home(home), seated(FOUR)).read("bob plays blood artist and I cast opt")
    assert reading.played == (("bob", "Blood Artist"),)


def test_a_deed_belongs_to_whoever_played_its_source_in_an_earlier_call(afo):
    afo("new", "ana", "bob", "cam", "dee", "--first", "ana")
    afo("event", "play blood artist; go")
    assert "Read as: ana drains 2 from cam" in afo("event", "blood artist drains cam for 2").out


@pytest.mark.parametrize(
    "line", ["ana hits me for 3", "ana draws a card and I gain 2", "ana kills my creature"]
)
def test_me_beside_the_name_of_the_active_player_is_nobody_known(home, line):
    with pytest.raises(BadInput, match="say who is meant"):
        Reader(Home(home), seated(FOUR)).read(line)


def test_a_line_has_at_most_60_words(home):
    reader = Reader(Home(home), seated(FOUR))
    assert reader.read("ok " * 57 + "bob takes 2").entries
    with pytest.raises(BadInput, match="limit of 60 words"):
        reader.read("ok " * 58 + "bob takes 2")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("cam land 2", "cam lands +2"),
        ("dee tkaes 4", "ana deals 4 to dee"),
        ("cam take 6 comander damage", "ana deals 6 commander to cam"),
        ("bob dosent draw", None),
        ("bob nevr gains 3", None),
        ("bob takes 3 unles he blocks", None),
        ("bob xyzzy 4", None),
    ],
)
def test_a_doubtful_line_is_refused_with_the_line_that_was_meant(home, line, meant):
    with pytest.raises(BadInput) as refusal:
        Reader(Home(home), seated(FOUR)).read(line)
    assert refusal.value.meant == meant


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        *[
            (line, True)
            for line in (
                "bob draws?",
                "who is archenemy",
                "does deathtouch work with trample",
                "can I respond",
            )
        ],
        *[(line, False) for line in ("bob doesn't draw", "if bob draws", "xyzzy")],
    ],
)
def test_a_question_is_told_from_other_refusals(home, line, asks):
    with pytest.raises(BadInput) as refusal:
        Reader(Home(home), seated(FOUR)).read(line)
    assert isinstance(refusal.value, IsAQuestion) == asks


@pytest.mark.parametrize(
    ("seats", "line", "log"),
    [
        ("ana go cam", "go go", "go go"),
        ("ana Gordon monarch", "go mon", "go monarch"),
        ("ana Gordon monarch", "go monarch", "go monarch"),
        ("ana Gordon energy", "go energy", "go energy"),
        ("ana Gordon cam", "go monarch", "Gordon monarch"),
        ("ana go monarch", "go monarch", "go monarch"),
        ("ana go monarch", "go mon", None),
    ],
)
def test_a_turn_for_a_player_named_like_a_verb_reads_back(home, seats, line, log):
    assert logged(home, seated(seats), line) == log
    if log:
        assert Grammar(seated(seats)).read(log) == Grammar(seated(seats)).read(line)


def test_lifelink_is_gained_before_losses_are_checked(game):
    game("ana life 2; 2 damage to each player with lifelink")
    game.expect(ana={"life": 8, "alive": True}, entries=2)


def test_a_burn_in_combat_is_no_combat_damage(game):
    game("bob monarch; combat; bolt bob")
    assert game.entries[-1] == "ana casts 1 + ana deals 3 noncombat to bob"


def test_a_count_that_is_unknown_stays_so(game):
    game("turn; turn; turn; turn; make 2 goblins")
    assert game.entries[-1] == "ana makes 2"
    assert "unknown" in game.cannot_read("3 to each creature")


def test_a_choice_and_a_late_final_blow_can_be_told(game):
    game("bob kills 5; bob draws 4; next; bob will keep the blue relic; bob consumes it")
    game("bob -40; cam finished off bob")
    assert game.entries[3:5] == ["bob keeps U", "bob consumes B"]
    assert game.entries[-1] == "cam killed bob"


def test_the_log_holds_plain_entries_that_an_amendment_replays(game):
    game("I drew a card and played a land; swing at bob for 7 with lifelink, then pass")
    game.run("amend", 1, "two cards for me")
    assert game.entries == ["ana draws 2", "ana deals 7 combat to bob + ana gains 7", "turn"]


WORDS = [*SENSES][::7] + [p for p, s in SENSES.items() if s[0] in ("joint", "link", "player")]
COMMON = "ana bob bob's cam a 0 1 2 -3 +4 2/2 hit takes kill creature land commander life draw is to for and , my it"
LINES = st.lists(
    st.sampled_from(WORDS) | st.sampled_from(COMMON.split()) | st.text(max_size=3), max_size=9
).map(" ".join)


@settings(max_examples=1500)
@given(
    line=LINES | st.text(max_size=600), seats=st.sampled_from([FOUR, LEADERS, "Go And I Me Will", "ana bob"])
)
def test_any_text_is_refused_or_read_as_entries_that_read_back(tmp_path_factory, line, seats):
    game = seated(seats)
    try:
        reading = Reader(Home(tmp_path_factory.getbasetemp()), game).read(line)
    except BadInput:
        return
    replayed = seated(seats)
    for together in reading.entries:
        try:
            judged = Referee(game, ()).judge(together)
        except AfoError:
            return
        assert Referee(replayed, ()).judge(Grammar(replayed).read_together(judged[0])) == judged


@pytest.mark.parametrize(
    "piece", ["a ", "Xq ", "bob and ", "-", "tkaes ", "1 ", ".", "b,", "very ", "x" * 499, "3x"]
)
def test_the_work_on_a_long_line_is_bounded(home, piece):
    """Counted in calls, not in seconds."""
    reader, calls = Reader(Home(home), seated(LEADERS)), []
    reader.read("hit bob for 1")
    sys.setprofile(lambda frame, event, arg: calls.append(event) if event == "call" else None)
    try:
        for length in (60, 150, 500):
            with pytest.raises(BadInput):
                reader.read((piece * 500)[:length])
    finally:
        sys.setprofile(None)
    assert len(calls) < 300_000


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:-9] + b"x" * 9]
)
def test_a_damaged_cache_is_made_anew(home, monkeypatch, damage):
    file = home / "speech.cache"
    monkeypatch.setattr(cache, "_loaded", {})
    cache.load_vocabulary(Home(home))
    file.write_bytes(damaged := damage(file.read_bytes()))
    cache._loaded.clear()
    assert logged(home, seated(FOUR), "bob takes 2") == "ana deals 2 to bob"
    assert file.read_bytes() != damaged


def test_a_cache_that_cannot_be_written_only_costs_time_and_leaves_no_file(home, monkeypatch):
    monkeypatch.setattr(cache, "_loaded", {})
    (home / "speech.cache").mkdir(parents=True)
    assert logged(home, seated(FOUR), "bob takes 2") == "ana deals 2 to bob"
    assert [path.name for path in home.iterdir()] == ["speech.cache"]


@pytest.mark.parametrize(
    ("line", "unloaded"),
    [
        ("bob draws 2", "afo_cli.game.speech"),
        ("3 b", "afo_cli.game.speech.cache"),
        ("hit bob for 2", "afo_cli.api.table_cards"),
    ],
)
def test_a_line_loads_only_what_it_needs(game, line, unloaded):
    script = "import sys, afo_cli; afo_cli.open_game(afo_cli.Home.from_environment()).enter(sys.argv[1]); print(*sys.modules)"
    runs = [
        subprocess.run([sys.executable, "-c", script, line], capture_output=True, text=True, check=True)
        for _ in "12"
    ]
    assert {"yaml", unloaded}.isdisjoint(runs[1].stdout.split())
    assert open_game(Home.from_environment()).look().entries == 2


@pytest.mark.parametrize(
    ("line", "net", "each"),
    [
        ("crack a fetch", "ana loses 1", "ana loses 1 + ana lands -1 + ana land"),
        ("crack myriad landscape", "ana land", "ana lands -1 + ana lands +2"),
    ],
)
def test_a_land_that_is_traded_is_new_while_a_relic_counts_new_lands(home, line, net, each):
    assert logged(home, seated(FOUR), line) == net
    game = seated(FOUR)
    game.setup = SETUP._replace(relics=load_relics("complete"))
    game.piles, game.face_down = [["UG"]], []
    assert logged(home, game, line) == each
