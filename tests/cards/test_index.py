"""Building the index from files, and looking cards up in it."""

import gzip
import json
import sqlite3
import sys
from contextlib import closing

import pytest
from support import json_lines, made_up, spawn

from afo_cli.cards.index import CardIndex, DamagedCards
from afo_cli.decks.pairs import is_background
from afo_cli.decks.reading.lines.several import read_cards
from afo_cli.decks.reading.lookup import Lookup

CARDS = [made_up("Zap", identity="R"), made_up("Mana Crypt", "Artifact"), made_up("Naughty", legal="banned")]


@pytest.fixture
def update(afo, tmp_path):
    def call(content):
        (tmp_path / "bulk").write_bytes(json_lines(content) if isinstance(content, list) else content)
        return afo("update", "--from", tmp_path / "bulk")

    return call


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "content",
    [
        json_lines(CARDS),
        b"\xef\xbb\xbf" + json_lines(CARDS).replace(b"\n", b"\r\n\r\n"),
        json.dumps(CARDS, indent=1).encode(),
    ],
    ids=["lines", "windows", "array"],
)
def test_each_kind_of_bulk_file(content, pack, update, afo):
    assert update(pack(content)).out == "Indexed 3 cards, as of 2020-01-01.\n"
    assert afo("identity", "zap").out == "R\n"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"1 Sol Ring\n",
        json_lines(CARDS)[:-9],
        json.dumps(CARDS).encode()[:-9],
        b'{"name": 3}',
        b"[" * 99_999,
        b"\xff" * 99,
        gzip.compress(json_lines(CARDS), mtime=0)[:-9],
        gzip.compress(json_lines(CARDS), mtime=0)[:10] + b"\xff" * 99,
    ],
    ids=lambda content: repr(content[:12]),
)
def test_a_bad_file_leaves_the_old_index(content, update, afo):
    update(CARDS)
    result = update(content)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert afo("identity", "zap").out == "R\n"


@pytest.mark.parametrize("dump", [json_lines, lambda records: json.dumps(records).encode()])
def test_a_null_is_a_field_left_out(dump, update, afo):
    assert update(dump([made_up("Zap", identity="R", cmc=None, power=None, card_faces=None)])).status == 0
    assert afo("card", "zap", "--json").json["mana_value"] == 1


def test_the_newer_of_the_shipped_list_and_the_data_decides(update, afo):
    update(CARDS)
    assert [afo("banned", name).status for name in ("Mana Crypt", "Naughty")] == [1, 0]
    update([*CARDS, made_up("Fresh", released_at="2026-12-01"), made_up("Later", released_at="2999-01-01")])
    assert [afo("banned", name).status for name in ("Mana Crypt", "Naughty")] == [0, 1]
    assert afo("banned", "--json").json == {
        "date": "2026-12-01",
        "banned": ["Naughty"],
        "banned_as_companion": ["Lutri, the Spellchaser"],
    }


def test_printings_are_one_card(update, afo):
    zap = CARDS[0]
    reversible = {
        "name": "Zap // Zap",
        "layout": "reversible_card",
        "card_faces": [zap, zap],
        "legalities": zap["legalities"],
    }
    token = made_up("Zap", "Token Creature", legal="not_legal", layout="token", oracle_id="a token")
    update(
        [
            token,
            zap | {"legalities": {"commander": "not_legal"}},
            reversible,
            zap,
            zap | {"printed_name": "Bzzt"},
        ]
    )
    for name in ("Zap", "Zap // Zap", "Bzzt"):
        card = afo("card", name, "--json").json
        assert (card["name"], card["legality"], card["identity"]) == ("Zap", "legal", "R")


def test_rulings_alone_join_the_cards(update, afo):
    ruling = [
        {"oracle_id": "id of Zap", "source": "wotc", "published_at": "2020-02-02", "comment": "It zaps."}
    ]
    assert update(ruling).status == 2
    update(CARDS)
    update(ruling)
    assert afo("card", "Zap", "--json").json["rulings"] == [{"date": "2020-02-02", "text": "It zaps."}]


def test_an_index_of_another_release_is_rebuilt_offline(update, afo, home):
    update(CARDS)
    with closing(sqlite3.connect(home / "cards.sqlite")) as db:
        db.executescript("UPDATE about SET version = 'older'; DROP TABLE names")
    assert afo("identity", "zap").out == "R\n"


@pytest.mark.parametrize(("table", "is_known"), [("names", True), ("records", False)])
def test_an_entry_rebuilds_an_index_of_another_release_if_it_can(table, is_known, update, afo, home):
    update([made_up("Tidings", "Sorcery", oracle_text="Draw four cards.")])
    afo("new", "ana", "bob")
    with closing(sqlite3.connect(home / "cards.sqlite")) as db:
        db.executescript(f"UPDATE about SET version = 'older'; DROP TABLE {table}")
    assert ("the card Tidings" in afo("event", "tidings").err) == is_known
    assert afo("event", "cast tidings, draw 4").status == 0


@pytest.mark.parametrize("keep", [0, 100, 5000])
def test_a_damaged_index_says_how_to_rebuild_it(keep, update, afo, home):
    update(CARDS)
    index = home / "cards.sqlite"
    index.write_bytes(index.read_bytes()[:keep])
    result = afo("identity", "zap")
    assert (result.status, "afo update" in result.err) == (2, True)
    assert update(CARDS).status == afo("identity", "zap").status == 0


@pytest.fixture
def many_names(update):
    """Indexes several pages of cards, of which the most played two share a name, and returns the names."""
    names = [f"Zap {number}" for number in range(2_500)]
    cards = [made_up(name, edhrec_rank=rank) for rank, name in enumerate(names, 2)]
    update([*cards, made_up("Zap 0", "Land", oracle_id="another", edhrec_rank=1)])
    return names


def test_reading_ahead_finds_the_same_cards(many_names, home):
    names = many_names[::-1]
    path = str(home / "cards.sqlite")
    with closing(CardIndex(path)) as at_once, closing(CardIndex(path)) as by_decks:
        decks = [by_decks.find_all(names[start : start + 100]) for start in range(0, len(names), 100)]
        assert [card for deck in decks for card in deck] == at_once.find_all(names)


def test_only_a_call_for_many_cards_meets_a_damaged_page(many_names, home):
    with closing(sqlite3.connect(home / "cards.sqlite")) as db:
        db.executescript("UPDATE most_played SET cards = substr(cards, 1, 99)")
    with closing(CardIndex(str(home / "cards.sqlite"))) as index:
        assert all(index.find_all(many_names[:100]))
        assert all(index.find_all(many_names[100:200]))
        with pytest.raises(DamagedCards):
            index.find_all(many_names[200:300])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX limit on file size")
def test_a_full_disk_leaves_the_old_index(update, afo, tmp_path, home):
    import resource

    update(CARDS)
    result = spawn(
        "update",
        "--from",
        tmp_path / "bulk",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert (result.status, "cannot write" in result.err) == (2, True)
    assert afo("identity", "zap").out == "R\n"
    assert not (home / "cards.sqlite.new").exists()


def test_records_as_scryfall_serves_them(afo, test_data):
    assert afo("update", "--from", test_data / "cards" / "verbatim.jsonl.gz").status == 0
    assert afo("card", "Command Tower // Command Tower", "--json").json["name"] == "Command Tower"


@pytest.fixture(scope="module")
def legal(test_data):
    with gzip.open(test_data / "cards" / "cards.jsonl.gz") as file:
        return [card for card in map(json.loads, file) if card["legalities"]["commander"] == "legal"]


class TestEveryRealCard:
    @pytest.fixture
    def index(self, real_home):
        with closing(CardIndex(str(real_home / "cards.sqlite"))) as index:
            yield index

    def test_resolves_to_itself(self, index, legal):
        for card in legal:
            name = card["name"]
            spellings = [name, name.partition(" // ")[0], name.upper().replace(" // ", "/")]
            assert [found.name for found in index.find_all(spellings)] == [name] * 3

    def test_answers_to_its_alternate_names(self, index, legal):
        named = [(card.get("flavor_name") or card.get("printed_name"), card["name"]) for card in legal]
        assert [name for other, name in named if other and index.find(other).name != name] == []

    def test_is_read_beside_a_printing(self, index, legal):
        names = [card["name"] for card in legal]
        lookup = Lookup(index)
        read = {name: read_cards(f"1 {name} (SET) 1 *F*", lookup, 1, "main") for name in names}
        assert [name for name in names if [line.card for line in read[name]] != [index.find(name)]] == []

    def test_on_scryfalls_list_of_commanders_leads(self, index, test_data):
        names = (test_data / "cards" / "commanders.txt").read_text(encoding="utf-8").splitlines()
        cards = [card for card in index.find_all(names) if card and not card.extra]
        assert len(cards) > 3000
        assert [
            card.name for card in cards if not (card.leads or is_background(card)) or card.why_not_legal
        ] == []
