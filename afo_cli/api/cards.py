"""Looks up a card, and completes a card's name."""

from collections.abc import Sequence
from contextlib import closing

from afo_cli.cards.card import Card
from afo_cli.cards.index import About as About
from afo_cli.cards.index import CardIndex
from afo_cli.cards.index import Role as Role
from afo_cli.cards.index import UnknownCard as UnknownCard
from afo_cli.cards.names import front_name, name_key
from afo_cli.cards.store import open_index
from afo_cli.home import Home
from afo_cli.light_typing import TYPE_CHECKING
from afo_cli.record import Record

if TYPE_CHECKING:
    from afo_cli.cards.record import Face
    from afo_cli.decks.brackets.findings import Finding
    from afo_cli.decks.house_rules import House
    from afo_cli.decks.problem import Problem


class Playable(Record):
    commanders: list[str]
    verdict: str
    problems: "list[Problem]"


class CardPage(Record):
    card: Card
    faces: "list[Face]"
    rulings: list[tuple[str, str]]  # each with its date
    playable: Playable | None
    about: About
    by_house: bool = False  # whether a house file changed its legality
    findings: "Sequence[Finding]" = ()  # what the brackets have against it
    banned_as_commander: bool = False  # by a house file


def look_up_card(
    home: Home, name: str, *, commanders: Sequence[str] = (), house: str | None = None
) -> CardPage:
    """Returns a card's page, and whether a deck of `commanders` may play it. `house` is a house file."""
    with closing(open_index(home)) as index:
        card = index.require(name)
        rules = house_rules(home, house, index) if house is not None else None
        ruled = rules.ruling_on(card) if rules else card
        return CardPage(
            card=ruled,
            faces=index.faces(card),
            rulings=index.rulings(card),
            playable=_playable(home, index, card, commanders, rules) if commanders else None,
            about=index.about(),
            by_house=(ruled.legality, ruled.due) != (card.legality, card.due),
            findings=[] if rules and card.name in rules.allowed else _bracket_findings(card, index),
            banned_as_commander=rules is not None and card.name in rules.banned_as_commander,
        )


def _bracket_findings(card: Card, index: CardIndex) -> "list[Finding]":
    facts, name = index.bracket_facts(), front_name(card.name)
    if not (card.game_changer or name in facts.land_denial or name in facts.extra_turns):
        return []  # as for most cards, which are then spared the imports
    from afo_cli.decks.brackets.findings import of_single_cards
    from afo_cli.decks.deck import DeckEntry

    found = of_single_cards({name: DeckEntry(None, 1, card.name, card, "main", True)}, facts)
    return [finding for finding in found if finding.may_need > 1]


def house_rules(home: Home, path: str, index: CardIndex) -> "House":
    """Reads a house file. Most calls have none, and are spared the imports."""
    from afo_cli.decks.house import read_house

    return read_house(path, index, home)


def _playable(
    home: Home, index: CardIndex, card: Card, commanders: Sequence[str], house: "House | None"
) -> Playable:
    """Holds the card and the commanders to every check that needs no whole deck."""
    from afo_cli.api.decks import TODAYS_RULES, formats_for
    from afo_cli.decks import checks
    from afo_cli.decks.deck import Deck, DeckEntry
    from afo_cli.decks.house_rules import House
    from afo_cli.decks.report import verdict_on

    leaders = [index.require(name) for name in commanders]
    entries = [DeckEntry(None, 1, each.name, each, "main", True) for each in [*leaders, card]]
    deck = Deck(entries, entries[:-1], [])
    rules = formats_for(home, index, house or House(), TODAYS_RULES, [None], fetch=False)[None]
    needed = (checks.commanders, checks.pairing, checks.legality, checks.color_identity)
    problems = [problem for check in needed for problem in check(deck, rules)]
    if house is not None:
        problems += [
            each for each in rules.brackets.standing(deck).problems if each.card in (card.name, None)
        ]
    return Playable([leader.name for leader in leaders], verdict_on(problems), problems)


def complete_card_name(home: Home, words: Sequence[str], typed: str, role: Role = "") -> list[str]:
    """Returns the names that fit, without the words that are there already: a name needs no quotes."""
    done = " ".join(words).split()
    whole = [name_key(word) for word in done + typed.split(" ")[:-1] if word]
    start = " ".join([*done, typed])
    if not start.strip() and role != "companion":
        return []
    with closing(open_index(home, fetch=False)) as index:
        names = [name.split() for name in index.starting_with(start, role)]
        # Only the word being typed can be replaced, and one with a dot or slash is a file's.
        if not names and not done and not set(typed) & set("./\\"):
            return index.guessed_names(typed, role)
    names = [
        name for name in names if len(name) > len(whole) and list(map(name_key, name[: len(whole)])) == whole
    ]
    return [" ".join(name[len(done) :]) for name in names]
