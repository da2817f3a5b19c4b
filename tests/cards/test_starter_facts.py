"""The starter cards cover what they must, and agree with Scryfall's records."""

import gzip
import json
import re
from collections import Counter

import pytest
import yaml
from support import ROOT

TYPO = "Lightening Bolt"
BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"]
FACE_FIELDS = {"name", "mana_cost", "type_line", "oracle_text"}
CARD_FIELDS = FACE_FIELDS | {"layout", "color_identity", "power", "card_faces"}

# Looser than Oracle's templates, so that a line in an unforeseen wording is noticed too.
DECK_BUILDING = re.compile(
    r"^(Partner|Friends forever|Choose a Background|Doctor's companion|Changeling|Companion|Rulebreaker)\b"
    r"|can be your commander|deck can have|before the game begins|isn't on the battlefield, it's"
)


def load(name):
    return yaml.safe_load((ROOT / "rules" / name).read_text(encoding="utf-8"))


def faces(card):
    return card.get("card_faces") or [card]


def example(name):
    """The copies of each card in an example deck, its commander included."""
    copies = Counter()
    for line in (ROOT / "examples" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line not in ("Commander", "Deck", ""):
            count, card = line.split(" ", 1)
            copies[card] += int(count)
    return copies


def deck_building_lines(face):
    """A face's lines that bear on deck building, cut to the form that the starter cards keep."""
    lines = []
    for line in face.get("oracle_text", "").splitlines():
        line = re.sub(r" ?\(.*?\)", "", line)
        if choice := re.search(r"If .* is your commander, choose a color before the game begins\.", line):
            lines.append(choice[0])
        elif line == "Friends forever":  # the keyword's older wording
            lines.append("Partner—Friends forever")
        elif DECK_BUILDING.search(line):
            lines.append(line)
    return sorted(lines)


FACTS = {
    "layout": lambda card: card.get("layout", "normal"),
    "face names": lambda card: [face["name"] for face in faces(card)],
    "mana costs": lambda card: [face.get("mana_cost", "") for face in faces(card)],
    "type lines": lambda card: [face["type_line"] for face in faces(card)],
    "identity": lambda card: sorted(card.get("color_identity", [])),
    "Spacecraft power": lambda card: card.get("power") if "Spacecraft" in card.get("type_line", "") else None,
    "deck-building lines": lambda card: [deck_building_lines(face) for face in faces(card)],
}


@pytest.fixture(scope="module")
def starters():
    return load("starter-cards.yaml")


@pytest.fixture(scope="module")
def known(starters):
    """Every name that a starter card answers to: its own and its front face's."""
    return {name for card in starters for name in (card["name"], faces(card)[0]["name"])}


@pytest.fixture(scope="module")
def records(test_data, starters):
    """Scryfall's record of each starter card. A real card beats a token or playtest card of its name."""
    names = {card["name"] for card in starters}
    found = {}
    with gzip.open(test_data / "cards" / "cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            if record["name"] in names and record["legalities"]["commander"] != "not_legal":
                found.setdefault(record["name"], record)
    return found


def test_no_name_appears_twice(starters):
    names = Counter(faces(card)[0]["name"] for card in starters)
    assert [name for name, count in names.items() if count > 1] == []


def test_cards_have_only_known_fields(starters):
    # An unquoted comma in a flow mapping cuts the value short and makes a key of the rest.
    for card in starters:
        assert set(card) <= CARD_FIELDS, card["name"]
        for face in card.get("card_faces", []):
            assert set(face) <= FACE_FIELDS, card["name"]


def test_text_is_only_deck_building_lines(starters):
    for card in starters:
        for face in faces(card):
            whole = [line for line in face.get("oracle_text", "").splitlines() if not line.endswith("…")]
            assert sorted(whole) == deck_building_lines(face), card["name"]


def test_a_line_that_is_cut_short_starts_a_real_one(starters, records):
    cut = {
        card["name"]: card["oracle_text"] for card in starters if card.get("oracle_text", "").endswith("…")
    }
    assert cut
    assert all(text[:-1] in records[name]["oracle_text"] for name, text in cut.items())


def test_the_basic_lands_are_covered(known):
    assert {*BASICS, *(f"Snow-Covered {name}" for name in BASICS)} - known == set()


def test_the_ten_companions_are_covered(starters):
    assert sum(card.get("oracle_text", "").startswith("Companion — ") for card in starters) == 10


@pytest.mark.parametrize(
    ("file", "key"),
    [
        ("banned.yaml", "banned"),
        ("banned.yaml", "banned as companion"),
        ("game-changers.yaml", "game changers"),
    ],
)
def test_the_official_lists_are_covered(known, file, key):
    assert set(load(file)[key]) - known == set()


@pytest.mark.parametrize(
    ("deck", "size", "unknown"), [("riku", 100, set()), ("bosh", 100, set()), ("broken", 99, {TYPO})]
)
def test_the_example_decks_are_covered(known, deck, size, unknown):
    copies = example(deck)
    assert set(copies) - known == unknown
    assert copies.total() == size


def test_every_name_is_a_real_card(starters, records):
    assert [card["name"] for card in starters if card["name"] not in records] == []


@pytest.mark.parametrize("fact", FACTS)
def test_facts_agree_with_scryfall(starters, records, fact):
    read = FACTS[fact]
    ours = {card["name"]: read(card) for card in starters if card["name"] in records}
    assert ours == {name: read(record) for name, record in records.items()}


def test_legality_agrees_with_scryfall(starters, records):
    banned = set(load("banned.yaml")["banned"])
    ours = {
        card["name"]: "banned" if banned & {card["name"], faces(card)[0]["name"]} else "legal"
        for card in starters
    }
    assert ours == {name: record["legalities"]["commander"] for name, record in records.items()}
