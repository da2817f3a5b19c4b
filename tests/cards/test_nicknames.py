"""The nicknames of rules/nicknames.yaml."""

from contextlib import closing

import pytest
from support import made_up

from afo_cli.cards.names import front_name, letters
from afo_cli.cards.store import open_index
from afo_cli.home import Home
from afo_cli.resources import load_rules

PAIRS = [
    (letters(each), name) for name, nicknames in load_rules("nicknames.yaml").items() for each in nicknames
]


def test_a_nickname_means_one_card_here_and_at_the_table():
    meanings = dict(PAIRS)
    assert len(meanings) == len(PAIRS)
    for name, card in load_rules("speech-cards.yaml").items():
        for nickname in card.get("also", ()):
            assert meanings.get(letters(nickname), front_name(name)) == front_name(name), nickname


def test_each_leads_to_a_real_card(real_home):
    with closing(open_index(Home(real_home, offline=True))) as index:
        assert [(nickname, front_name(index.require(nickname).name)) for nickname, _ in PAIRS] == PAIRS


@pytest.mark.parametrize(
    "args", [["card", "Sad", "Robot"], ["identity", "sad", "robot"], ["banned", "sad-robot"]], ids=str
)
def test_the_answer_says_that_a_nickname_was_read(afo, starter_cards, args):
    result = afo(*args, "--json")
    assert result.status == 0
    assert "Solemn Simulacrum" in result.out
    assert result.err.count("as Solemn Simulacrum.") == 1


def test_a_real_name_comes_first_but_a_tokens_does_not(afo, use_cards):
    names = ["Gary", "Gray Merchant of Asphodel", "Mother of Runes"]
    use_cards([*map(made_up, names), made_up("Mom", "Token Creature", layout="token", legal="not_legal")])
    result = afo("card", "gary", "--json")
    assert (result.json["name"], result.err) == ("Gary", "")
    assert afo("card", "mom", "--json").json["name"] == "Mother of Runes"


def test_a_card_that_the_data_lacks_is_not_guessed_at(afo, starter_cards):
    result = afo("card", "tim")
    assert (result.status, result.out) == (3, "")
    assert "'Prodigal Sorcerer' is not among" in result.err


def test_a_deck_list_only_suggests_the_card(afo, starter_cards, tmp_path):
    (tmp_path / "deck.txt").write_text("Commander\n1 Krenko, Mob Boss\n\nDeck\n1 sad robot\n98 Mountain\n")
    result = afo("validate", tmp_path / "deck.txt")
    assert result.status == 3
    assert "Did you mean Solemn Simulacrum?" in " ".join(result.out.split())
