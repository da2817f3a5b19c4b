"""Cards that are known only from the card data: their plain sentences, and their names."""

import gzip
import json

import pytest

from afo_cli import Home
from afo_cli.errors import BadInput, SeveralReadings
from afo_cli.game.known_cards import KnownCard
from afo_cli.game.reading import Reader
from afo_cli.game.speech.oracle import card_from_data
from afo_cli.game.state import Count
from afo_cli.resources import load_rules
from tests.game.speech.test_reading import FOUR, logged, seated

CARDS = {
    name.lower(): KnownCard([name], types, False, text)
    for name, types, text in [
        ("Think Again", "Instant", "Draw a card.\nFlashback {2}{U} (You may cast this again.)"),
        ("Glimmering Captain", "Creature", "Flying"),
        ("Tough Luck", "Creature", "Flying"),
        ("Misfortunes", "Sorcery", "You gain 2 life."),
        ("Stormjaw Drake", "Creature", "When this creature enters, it deals 1 damage to each flier."),
    ]
}


@pytest.mark.parametrize(
    ("types", "text", "effects"),
    [
        ("Land", "This land enters tapped.\nWhen this land enters, you gain 1 life.", ["gain 1 me"]),
        ("Sorcery", "Create three 1/1 red and white Elf creature tokens with haste.", ["tokens 3"]),
        ("Creature", "When this creature enters, create two Treasure tokens. (They pay.)", ["trinkets 2"]),
        ("Creature", "When Zorp enters, it deals 2 damage to any target.", ["damage 2 any"]),
        ("Sorcery", "Scry 2, then draw two cards. You lose 2 life.", ["draw 2 me", "lose 2 me"]),
        ("Sorcery", "Draw a card.\nDraw a card.", ["draw 1 me", "draw 1 me"]),
        ("Sorcery", "Draw two cards. Each player loses 2 life.", ["draw 2 me", "says deals"]),
        ("Sorcery", "Draw a card for each creature you control.", ["says draws"]),
        ("Sorcery", "Draw a card. If this spell was kicked, draw a card.", ["says draws"]),
        ("Sorcery", "You gain 2 life. If it is day, twice as much instead.", ["says gains"]),
        ("Sorcery", "You may discard a card. When you do, scry 1. Draw a card.", ["says draws"]),
        ("Sorcery", "You gain 3 life.\nStorm (Copy it.)", ["says gains"]),
        ("Sorcery", "Choose one —\n• Scry 1. Draw a card.\n• Tap a land.", ["says draws"]),
        ("Sorcery", "Target player draws two cards and loses 2 life.", ["says draws", "says deals"]),
        ("Creature", "When this creature enters, if you attacked, draw a card.", ["says draws"]),
        ("Creature", "When this creature enters, you may draw a card.", ["says draws"]),
        ("Creature", "{T}: Draw a card.", []),
    ],
)
def test_only_a_plain_sentence_gives_its_number(types, text, effects):
    assert list(card_from_data(KnownCard(["Zorp"], types, False, text)).cast) == effects


def test_each_number_that_is_read_agrees_with_the_list(test_data):
    listed, checked = load_rules("speech-cards.yaml"), 0
    with gzip.open(test_data / "cards" / "cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        for card in [card for card in map(json.loads, lines) if card["name"] in listed]:
            text = "\n".join(face["oracle_text"] for face in card.get("card_faces", [card]))
            read = card_from_data(KnownCard(card["name"].split(" // "), card["type_line"], False, text)).cast
            effects = [effect.replace("drain", "lose") for effect in listed[card["name"]].get("cast", [])]
            numbered = {effect for effect in read if any(map(str.isdecimal, effect))}
            assert numbered <= set(effects), card["name"]
            checked += bool(numbered)
    assert checked > 70


@pytest.mark.parametrize(
    ("line", "log"),
    [
        ("Think Again", "ana casts 1 + ana draws 1"),
        ("cast think again", "ana casts 1 + ana draws 1"),
        ("think again", None),
        ("glimmering captain", "ana casts 1 + ana creatures +1"),
        ("tough luck", None),
        ("Tough luck", None),
        ("Misfortunes", None),
        ("land, Misfortunes", "ana land + ana casts 1 + ana gains 2"),
        ("Pongify Stormjaw", "ana casts 1 + ana kills 1 of bob + bob makes 1 + bob creatures +1"),
        ("Stormjaw", None),
        ("play Stormjaw", None),
        ("a vampire token", "ana makes 1 + ana creatures +1"),
    ],
)
def test_a_name_is_told_from_chat(home, line, log):
    game = seated(FOUR)
    game.remember([("bob", "Stormjaw Drake")])
    assert logged(home, game, line, cards=CARDS) == log


@pytest.mark.parametrize(
    ("line", "sure"),
    [("play Stormjaw Drake", "ana casts 1 + ana creatures +1"), ("Stormjaw Drake, go", None)],
)
def test_what_is_sure_is_offered_unless_the_turn_would_end(home, line, sure):
    reader = Reader(Home(home), seated(FOUR), cards=lambda names: [CARDS.get(name.lower()) for name in names])
    with pytest.raises(BadInput) as refusal:
        reader.read(line)
    assert refusal.value.meant == sure


@pytest.mark.parametrize(
    ("has", "line", "log"),
    [
        (0, "each opponent sacrifices a creature", "ana kills 1 of bob"),
        (
            1,
            "everyone sacrifices 2 creatures",
            "ana kills 1 of ana + ana kills 2 of bob + ana kills 1 of dee",
        ),
        (0, "Fleshbag Marauder", "ana casts 1 + ana creatures +1 + ana kills 1 of ana + ana kills 1 of bob"),
        (0, "dee sacrifices a creature", "dee kills 1 of dee"),
        (0, "edict dee, she sacrifices a creature", "ana casts 1 + ana kills 1 of dee"),
    ],
)
def test_nobody_is_made_to_lose_a_creature_that_they_lack(home, has, line, log):
    game = seated("ana bob dee")
    game.player("ana").counts["creatures"] = game.player("dee").counts["creatures"] = Count(has, 1)
    assert logged(home, game, line) == log


def test_an_old_count_of_none_is_asked_about(home):
    game = seated(FOUR)
    game.turn, game.player("dee").counts["creatures"] = 9, Count(0, 1)
    with pytest.raises(SeveralReadings):
        Reader(Home(home), game).read("Fleshbag Marauder")
