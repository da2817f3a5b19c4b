"""The links of rules/card-rulings/."""

from contextlib import closing

from afo_cli import Home
from afo_cli.cards import store
from afo_cli.rulebook.build import links, rulings

LINKS = links.load()


def test_every_link_names_a_ruling_and_some_cards():
    assert {link.ruling for link in LINKS} - rulings.load().keys() == set()
    assert [link.ruling for link in LINKS if not (link.text or link.cards)] == []


def test_every_phrase_is_in_small_letters():
    assert [phrase for link in LINKS for phrase in link.text if phrase != phrase.lower()] == []


def test_every_linked_card_is_real(real_home):
    names = {name for link in LINKS for name in [*link.cards, *link.but]}
    with closing(store.open_index(Home(real_home, offline=True))) as cards:
        assert {name for name in names if not cards.find(name)} == set()
