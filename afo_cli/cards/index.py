"""Looks cards up in the index."""

import marshal
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import cached_property
from itertools import filterfalse, repeat

from afo_cli import __version__, sqlite
from afo_cli.cache import Cache
from afo_cli.cards.card import BracketFacts, Card
from afo_cli.cards.names import LOOSE, SPOKEN_ONLY, folded, front_name, letters, loose_keys, name_key
from afo_cli.errors import AfoError, CannotTell, WayOut
from afo_cli.home import Home
from afo_cli.light_typing import TYPE_CHECKING, Any, Final, Literal
from afo_cli.record import Record
from afo_cli.resources import stamp

if TYPE_CHECKING:
    from afo_cli.cards.matching import Matcher
    from afo_cli.cards.record import Face
    from afo_cli.cards.spelling import Speller

Source = Literal["scryfall", "file", "starter"]
STARTER: Final = "starter"
Role = Literal["", "commander", "companion"]  # what a name is wanted for
ListName = Literal[
    "banned", "banned as companion", "companions", "nicknames", "spoken names", "spellings", "type words"
]

_FACTS_VERSION = 12  # raise it with any change to what the builder works out
_RULE_FILES = (
    "banned.yaml",
    "game-changers.yaml",
    "brackets.yaml",
    "starter-combos.yaml",
    "starter-cards.yaml",
    "nicknames.yaml",
)
_MARSHAL_FORMAT = 2  # every Python reads it, and it is the quickest to write
_MOST_OFFERED = 10
_BATCH = 500  # SQLite limits the parameters of a query
_LONGEST_NAME = 200
_ONE_DECK = 150  # cards; a call that needs no more gains nothing from reading ahead
_FEW_CARDS = 15  # to look up one by one, after which another page is worth reading


def current_version() -> str:
    """Returns the version of index that this release builds. An index of another version is rebuilt."""
    return f"{__version__} {_FACTS_VERSION} {stamp(*_RULE_FILES)}"


def packed(card: tuple[Any, ...]) -> bytes:
    """Returns a card as one value, since a column for each fact is far slower to write and to read."""
    return marshal.dumps(tuple(card), _MARSHAL_FORMAT)


class About(Record):
    """Says where an index came from, and how much it holds."""

    version: str
    source: Source
    date: str
    bans_date: str
    cards: int
    rulings: int
    ranked: bool  # whether it tells how much cards are played, which release 0.1.0 did not keep


class DamagedCards(AfoError):
    def __init__(self, path: str) -> None:
        super().__init__(f"the card index {path} is damaged", way_out="rebuild")


class UnknownCard(CannotTell):
    def __init__(self, message: str, name: str, guesses: list[str], way_out: WayOut | None = None) -> None:
        super().__init__(message, way_out=way_out)
        self.name = name  # as typed
        self.guesses = guesses  # the cards that may be meant, best first


class CardIndex:
    """The index remembers what it was asked, since a league's decks share most of their cards."""

    def __init__(self, path: str, note: Callable[[str], None] = lambda text: None) -> None:
        """Opens the index. `note` is called whenever a nickname is read as a card."""
        self.path = path
        self._note = note
        self._db = sqlite.connect(path)
        self._db.execute("BEGIN")  # or every query would lock and unlock the file
        self._asked: dict[str, Card | None] = {}
        self._by_key: dict[str, Card | None] = {}
        self._pages_read = 0
        self._cards_until_page = _ONE_DECK
        self._suggested: dict[str, list[str]] = {}
        self._about: About | None = None

    def close(self) -> None:
        self._db.close()

    def _rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite.Error:
            raise DamagedCards(self.path) from None

    def _cards(self, condition: str, values: Sequence[object]) -> dict[str, Card]:
        rows = self._rows(f"SELECT key, card FROM names WHERE {condition}", values)
        try:
            return {key: Card._make(marshal.loads(card)) for key, card in rows}
        except (EOFError, ValueError, TypeError):
            raise DamagedCards(self.path) from None

    def is_current(self) -> bool:
        return self._rows("SELECT version FROM about") == [(current_version(),)]

    def origin(self) -> tuple[Source, str]:
        """Returns its source and date, which an index of any release can tell."""
        source, date = self._rows("SELECT source, date FROM about")[0]
        return source, date

    def about(self) -> About:
        self._about = self._about or About(*self._rows("SELECT * FROM about")[0])
        return self._about

    def listed(self, name: ListName) -> list[str]:
        return self._list(name).splitlines()

    def _list(self, name: ListName) -> str:
        lines: str = self._rows("SELECT lines FROM lists WHERE name = ?", [name])[0][0]
        return lines

    def bracket_facts(self) -> BracketFacts:
        facts = self._rows("SELECT lines FROM lists WHERE name = 'bracket facts'")[0][0]
        return BracketFacts(*marshal.loads(facts))

    def find_all(self, names: Sequence[str]) -> list[Card | None]:
        asked = self._asked
        if self._cards_until_page < 0:
            self.read_ahead()
        if new := list(filterfalse(asked.__contains__, names)):
            keys = {name: name_key(name) if len(name) <= _LONGEST_NAME else "" for name in new}
            self._fetch(keys.values())
            asked.update(zip(keys, map(self._by_key.__getitem__, keys.values()), strict=True))
        return list(map(asked.__getitem__, names))

    def read_ahead(self, pages: int = 1) -> None:
        """Reads the next pages of the most played cards, which is far quicker than looking each up."""
        self._rows("PRAGMA cache_size = -400")  # kilobytes: nothing is read twice, and fresh memory is slow
        for number in range(self._pages_read, self._pages_read + pages):
            for (page,) in self._rows("SELECT cards FROM most_played WHERE page = ?", [number]):
                try:
                    names, *columns = marshal.loads(page)
                    cards = map(tuple.__new__, repeat(Card), zip(*columns, strict=True))  # quicker than _make
                    self._asked.update(zip(names, cards, strict=True))
                except (EOFError, ValueError, TypeError):
                    raise DamagedCards(self.path) from None
        self._pages_read += pages
        self._cards_until_page = _FEW_CARDS

    def find(self, name: str) -> Card | None:
        return self.find_all([name])[0]

    def find_loosely(self, name: str) -> Card | None:
        """Returns the card whose name differs only in punctuation or mangled accents. Callers say so."""
        keys = [prefix + key for key in loose_keys(name) for prefix in (LOOSE, "")]
        self._fetch(keys)
        return next((card for key in keys if (card := self._by_key[key]) and not card.extra), None)

    def find_spoken(self, names: Sequence[str]) -> list[Card | None]:
        """Returns the real card that has each name's letters and digits."""
        keys = list(map(letters, names))
        self._fetch({prefix + key for key in keys for prefix in (LOOSE, "", SPOKEN_ONLY)})
        found = self._by_key
        cards = [found[LOOSE + key] or found[key] or found[SPOKEN_ONLY + key] for key in keys]
        return [card if card and not card.extra else None for card in cards]

    def nicknamed(self, typed: str) -> str | None:
        """Returns the name of the card that players call this, unless a real card has it for its name."""
        card = self.find(typed) or self.find_loosely(typed)
        if (card and not card.extra) or not folded(typed).isascii():
            return None
        return self.nicknames.get(letters(folded(typed)))

    @cached_property
    def nicknames(self) -> dict[str, str]:
        """Maps the letters of each nickname to its card's name."""
        return dict([line.split(" ", 1) for line in self.listed("nicknames")])

    def require(self, name: str) -> Card:
        """Returns the card of a name or nickname that was typed by itself, not in a list."""
        if meant := self.nicknamed(name):
            self._note(f"Read the nickname '{' '.join(name.split())}' as {meant}.")
            name = meant
        if card := self.find(name) or self.find_loosely(name):
            return card
        guesses = [] if meant else [card.name for card in self.guesses(name)]
        message = self.not_found(name, guesses)[0] + (f" {_did_you_mean(guesses)}" if guesses else "")
        if self.about().source == STARTER:
            raise UnknownCard(message, name, guesses, "every-card")
        raise UnknownCard(message, name, guesses, None if guesses else "new-card")

    def not_found(self, name: str, near: Sequence[str]) -> tuple[str, str]:
        """Returns what to say of an unknown name, and what to do about it."""
        guess = _did_you_mean(near) if near else ""
        if self.about().source == STARTER:
            return (
                f"'{name}' is not among the starter cards.",
                f"{guess} `afo update` gets every card.".strip(),
            )
        return f"No card is named '{name}'.", guess or "Check the spelling; if it is new, run `afo update`."

    def _fetch(self, keys: Iterable[str]) -> None:
        """Looks up the keys that are new, and remembers their cards."""
        new = [key for key in keys if key not in self._by_key]
        self._by_key.update(dict.fromkeys(new))
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            found = self._cards(f"key IN ({','.join('?' * len(batch))})", batch)
            self._by_key.update(found)
            self._cards_until_page -= len(found)

    def record(self, card: Card) -> Any:
        """Returns the card's record."""
        import json

        try:
            return json.loads(self._rows("SELECT record FROM records WHERE number = ?", [card.number])[0][0])
        except (ValueError, IndexError):
            raise DamagedCards(self.path) from None

    def faces(self, card: Card) -> "list[Face]":
        """Returns the faces' texts. SQLite reads them, as importing json is a twentieth of a look-up."""
        query = """SELECT parent, key, atom FROM records, json_tree(CAST(record AS TEXT))
                   WHERE number = ? AND type = 'text' ORDER BY parent"""
        objects: dict[int, Any] = {}
        for parent, key, text in self._rows(query, [card.number]):
            objects.setdefault(parent, {})[key] = text
        named = [texts for texts in objects.values() if "name" in texts]
        # A card with faces has its own name first.
        return named[1:] if len(named) > 1 else named

    def cards_with_records(self) -> list[tuple[Card, Any]]:
        """Returns every card that answers to a name, most played first, with its record."""
        from msgspec.json import decode

        cards = sorted(set(self._cards("1", []).values()), key=lambda card: (card.rank, card.name))
        records = dict(self._rows("SELECT number, record FROM records"))
        try:
            return [(card, decode(records[card.number])) for card in cards]
        except (ValueError, KeyError):
            raise DamagedCards(self.path) from None

    def rulings(self, card: Card) -> list[tuple[str, str]]:
        """Returns the dates and texts of Wizards' own rulings."""
        query = """SELECT date, text FROM records JOIN rulings USING (oracle_id)
                   WHERE number = ? AND source = 'wotc' ORDER BY date, rulings.rowid"""
        return self._rows(query, [card.number])

    def starting_with(self, start: str, role: Role = "") -> list[str]:
        """Returns the names that start so, most played first, a double-faced card's by its front."""
        key = name_key(start)
        if role == "companion":
            return [name for name in self.listed("companions") if name_key(name).startswith(key)]
        found = self._cards("key >= ? AND key < ?", [key, key + LOOSE])
        cards = [card for own, card in found.items() if own == name_key(front_name(card.name))]
        return _front_names(sorted(cards, key=lambda card: card.rank), role)

    def guessed_names(self, typed: str, role: Role = "") -> list[str]:
        """Returns the names that may be meant, as `starting_with` gives them."""
        card = self.find(self.nicknamed(typed) or "")
        return _front_names([card] if card else self.guesses(typed, _MOST_OFFERED), role)

    @cached_property
    def matcher(self) -> "Matcher":
        from afo_cli.cards.matching import Matcher

        return Matcher(self._list("spoken names"))

    def guesses(self, typed: str, most: int = 3) -> list[Card]:
        """Returns the cards that may be meant, best first. No verdict may rest on one."""
        return self._cards_spoken_as([match.name for match in self.matcher.matches(typed)], most)

    @cached_property
    def _speller(self) -> "Speller":
        from afo_cli.cards.spelling import Speller

        return Speller(self._list("spellings"), self.matcher)

    def suggestions(self, line: str) -> list[str]:
        """Returns the cards that a name in a list may mean, best first. A list never accepts a nickname."""
        if meant := self.nicknamed(line):
            return [meant]
        if line not in self._suggested:
            self._suggested[line] = [
                card.name for card in self._cards_spoken_as(self._speller.meant(line), 3)
            ]
        return self._suggested[line]

    def _cards_spoken_as(self, spoken_names: list[str], most: int) -> list[Card]:
        return list(dict.fromkeys(filter(None, self.find_spoken(spoken_names[: 2 * most]))))[:most]


def _front_names(cards: list[Card], role: Role) -> list[str]:
    """Returns the front names of the real cards that can fill this role."""
    if role == "commander":
        cards = [card for card in cards if card.leads or "Background" in card.types]
    return [
        front_name(card.name) for card in cards if not card.extra and (card.companion or role != "companion")
    ]


CARDS = Cache("cards.sqlite", "card data")
STARTER_CARDS = Cache("starter-cards.sqlite", "starter cards")


def origin(home: Home) -> tuple[Source, str] | None:
    """Returns the source and date of the card index, if there is one."""
    if not (path := CARDS.find(home)):
        return None
    with closing(CardIndex(path)) as index:
        return index.origin()


def _did_you_mean(names: Sequence[str]) -> str:
    return f"Did you mean {' or '.join(names)}?"
