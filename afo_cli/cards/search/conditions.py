"""Turns each term of a query into a condition on the catalog's tables."""

from collections.abc import Iterable, Sequence

from afo_cli.cards.card import BANNED, LEGAL
from afo_cli.cards.names import folded, letters, name_key
from afo_cli.cards.search.keys import SHORT_KEYS, TAKEN, why_refused
from afo_cli.cards.search.mana import colors_fitting, cost_test
from afo_cli.cards.search.query import AllOf, Not, Query, Term
from afo_cli.colors import COLOR_SETS
from afo_cli.errors import BadInput, CannotTell
from afo_cli.light_typing import Any, Literal, Protocol

WordKind = Literal["types", "keywords", "kinds"]
_COLOR_COLUMNS = {
    "c": ("colors", "back_colors"),
    "id": ("identity",),
    "commander": ("identity",),
    "produces": ("produces",),
}
# These are the columns of each number, on a card's front and on its back.
_NUMBERS = {
    "mv": ("mv", "mv"),
    "pow": ("pow", "back_pow"),
    "tou": ("tou", "back_tou"),
    "pt": ("pow + tou", "back_pow + back_tou"),
    "loy": ("loy", "back_loy"),
    "edhrec": ("edhrec", "edhrec"),
}
_ORDERS = {"edhrec": "place", "name": "letters", "mv": "mv", "pow": "pow", "tou": "tou"}
_SORTINGS = {
    "order": ["edhrec", "name", "cmc", "power", "toughness"],
    "direction": ["asc", "desc", "auto"],
    "unique": ["cards"],
}
_ON_STARTER_CARDS = ("", "name", "t", "id", "commander", "mv", "is", "not", "f", "banned")
_KINDS_OF_STARTER_CARDS = ("commander", "gamechanger", "partner", "companion", "permanent", "historic")
_GLOB_SIGNS = str.maketrans({"*": "[*]", "?": "[?]", "[": "[[]", "\0": "\n"})
_IN_ANY_WORD = str.maketrans("", "", "',.-")


class Tables(Protocol):
    abridged: bool  # whether these are the starter cards

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]: ...
    def words(self, kind: WordKind) -> list[str]: ...
    def tagged(self, term: Term) -> list[int]: ...


def offered_values(key: str, tables: Tables) -> list[str]:
    """Returns what TAB offers after a key."""
    key = SHORT_KEYS.get(key, key)
    if key in ("t", "kw"):
        known = [word for word in tables.words("types" if key == "t" else "keywords") if word[:1].isalpha()]
        return [f'"{word}"' if " " in word else word for word in sorted(known)]
    if key == "otag":
        from afo_cli.cards.search.tags import known_tags

        return list(known_tags())
    if key in _COLOR_COLUMNS:
        return ["multicolour", *COLOR_SETS]
    if key in ("f", "banned"):
        return ["commander"]
    return tables.words("kinds") if key in ("is", "not") else _SORTINGS.get(key, [])


def order_by(sorting: list[Term]) -> str:
    """Returns the SQL for `order:` and `direction:`. As on Scryfall, ties go by name."""
    chosen: dict[str, str] = {}
    for term in sorting:
        value = SHORT_KEYS.get(term.value.lower(), term.value.lower())
        known = _SORTINGS[term.key]
        if term.operator not in (":", "=") or value not in [SHORT_KEYS.get(each, each) for each in known]:
            raise BadInput(f"'{term.typed}': afo knows only {term.key}:{f', {term.key}:'.join(known)}")
        if chosen.setdefault(term.key, value) != value:
            raise BadInput(f"'{term.typed}': the query has another {term.key}: already")
    column = _ORDERS[chosen.get("order", "edhrec")]
    return f"{column} {'DESC' if chosen.get('direction') == 'desc' else 'ASC'}, name"


class SqlCondition:
    """Writes a query as SQL. What was typed reaches SQLite only as one of `values`."""

    def __init__(self, query: Query, tables: Tables) -> None:
        self._tables = tables
        self.keys: set[str] = set()  # those that the query uses
        self.values: list[str | float] = []
        self.sql = self._sql_of(query)

    def _sql_of(self, query: Query) -> str:
        if isinstance(query, Term):
            self.keys.add(query.key)
            return self._term(query)
        if isinstance(query, Not):
            return f"NOT ({self._sql_of(query.part)})"
        joint = " AND " if isinstance(query, AllOf) else " OR "
        return f"({joint.join(map(self._sql_of, query.parts)) or 1})"

    def _bound(self, value: str | float) -> str:
        """Adds a value, and returns the placeholder that stands for it."""
        self.values.append(value)
        return f"?{len(self.values)}"

    def _holds(self, column: str, text: str) -> str:
        return f"{column} GLOB {self._bound(f'*{text.translate(_GLOB_SIGNS)}*')}"  # twice as fast as instr

    def _term(self, term: Term) -> str:
        _check_key(term)
        if self._tables.abridged and term.key not in _ON_STARTER_CARDS:
            raise _needs_every_card(term)
        if term.quote == "/":
            return self._pattern(term)
        if term.key in _COLOR_COLUMNS:
            passing = colors_fitting(term)
            return f"({' OR '.join([among(column, passing) for column in _COLOR_COLUMNS[term.key]])})"
        if term.key == "m":
            fits, costs = cost_test(term), self._tables.rows("SELECT place, text FROM costs")
            return among("place", [place for place, cost in costs if fits(cost)])
        if term.key in _NUMBERS:
            return self._number(term, folded(term.value))
        read = {
            "": self._name, "name": self._name, "t": self._type, "o": self._text, "fo": self._text,
            "kw": self._keyword, "is": self._kind, "not": self._kind, "otag": self._tag,
            "f": _legality, "banned": _legality, "game": _game,
        }  # fmt: skip
        return read[term.key](term, folded(term.value))

    def _pattern(self, term: Term) -> str:
        from afo_cli.cards.search.patterns import places_matching

        if term.key not in ("name", "t", "o", "fo"):
            raise BadInput(f"'{term.typed}': a regular expression goes only after name:, t:, o: or fo:")
        if term.key in ("o", "fo"):
            query = f"SELECT place, text FROM {_text_table(term)}"
        else:
            # The whole line, and then each face's own.
            column = "name" if term.key == "name" else "trim(types)"
            query = f"SELECT place, {column} || char(10) || replace({column}, ' // ', char(10)) FROM cards"
        return among("place", places_matching(term, self._tables.rows(query)))

    def _name(self, term: Term, value: str) -> str:
        is_named = self._holds("whole_names", f"\n{name_key(value)}\n")
        if term.operator == "!":
            return is_named
        is_word = value[:1].isalnum() and value.isascii() and value.translate(_IN_ANY_WORD).isalnum()
        # As on Scryfall, spaces and punctuation part no words: `erase` finds Viscera Seer.
        part = self._holds("letters", letters(value)) if is_word else self._holds("name", value)
        condition = f"({part} OR {is_named})"
        # Other signs are a mistyped key or operator, unless a name has them.
        if not (
            is_word or term.quote or value.isalnum() or self._tables.abridged or self._fits_a_card(condition)
        ):
            raise BadInput(f"'{term.typed}' is no term that afo knows, and is in no card's name")
        return condition

    def _fits_a_card(self, condition: str) -> bool:
        """Tells whether a card meets the condition that was made last."""
        return bool(self._tables.rows(f"SELECT 1 FROM cards WHERE {condition} LIMIT 1", self.values))

    def _type(self, term: Term, value: str) -> str:
        # t:rat is no Pirate, though t:legend is Legendary.
        if value in self._tables.words("types"):
            return self._holds("types", f" {value} ")
        condition = self._holds("types", value)
        if not (self._tables.abridged or self._fits_a_card(condition)):
            raise BadInput(f"'{term.typed}': no card has this type; each type needs a t: of its own")
        return condition

    def _text(self, term: Term, value: str) -> str:
        return f"place IN (SELECT place FROM {_text_table(term)} WHERE {self._holds('text', value)})"

    def _keyword(self, term: Term, value: str) -> str:
        keywords = self._tables.words("keywords")
        if not any(keywords):
            raise CannotTell(f"'{term.typed}' needs keywords, which this card data lacks", way_out="update")
        if value not in keywords:
            raise BadInput(f"'{term.typed}': no card has this keyword; o: searches the rules text")
        return self._holds("keywords", f"\n{value}\n")

    def _kind(self, term: Term, value: str) -> str:
        kinds = self._tables.words("kinds")
        if value not in kinds:
            raise BadInput(f"'{term.typed}': afo knows only is:{', is:'.join(kinds)}")
        if self._tables.abridged and value not in _KINDS_OF_STARTER_CARDS:
            raise _needs_every_card(term)
        return f"{'NOT ' if term.key == 'not' else ''}{self._holds('kinds', f' {value} ')}"

    def _tag(self, term: Term, value: str) -> str:
        tagged = among("number", self._tables.tagged(term))
        # Evolving Wilds fetches a land, but brings no more mana.
        return f"({tagged} AND types NOT GLOB ' land *')" if value.endswith("ramp") else tagged

    def _number(self, term: Term, value: str) -> str:
        operator = "=" if term.operator == ":" else term.operator
        if term.key == "mv" and operator == "=" and value in ("even", "odd"):
            return f"mv % 2 = {int(value == 'odd')}"
        if term.key == "edhrec" and not self._tables.rows("SELECT 1 FROM cards WHERE edhrec LIMIT 1"):
            raise CannotTell(f"'{term.typed}' needs play ranks, which this card data lacks", way_out="update")
        if other := _NUMBERS.get(SHORT_KEYS.get(value, value)):
            front, back = other
        elif value.removeprefix("-").replace(".", "", 1).isdecimal():
            front = back = self._bound(float(value))
        else:
            raise BadInput(f"'{term.typed}' needs a number, as in {term.key}<=3")
        own_front, own_back = _NUMBERS[term.key]
        # A card without a power has none that is above 2, so -pow>2 finds it.
        return f"({own_front} {operator} {front} OR {own_back} {operator} {back}) IS TRUE"


def _check_key(term: Term) -> None:
    """Refuses a key that afo lacks, and an operator that the key does not take."""
    if not term.key or term.key in _COLOR_COLUMNS:
        return
    if term.key not in TAKEN:
        raise BadInput(f"'{term.typed}': {why_refused(term.key)}")
    if term.key not in ("m", *_NUMBERS) and term.operator not in (":", "="):
        raise BadInput(f"'{term.typed}': only numbers and colours compare; use a colon")
    if term.operator == "!":
        raise BadInput(f"'{term.typed}': only colours take a bare !; use = or !=")


def among(column: str, numbers: Iterable[int]) -> str:
    return f"{column} IN ({','.join(map(str, numbers))})"


def _text_table(term: Term) -> str:
    return f"{term.key}_own" if "~" in term.value else term.key


def _needs_every_card(term: Term) -> CannotTell:
    return CannotTell(f"'{term.typed}' needs more than the starter cards hold", way_out="update")


def _legality(term: Term, value: str) -> str:
    if value not in ("commander", "edh"):
        raise BadInput(f"'{term.typed}': afo knows only what is banned or legal in Commander")
    return f"legality = '{LEGAL if term.key == 'f' else BANNED}'"


def _game(term: Term, value: str) -> str:
    if value != "paper":
        raise BadInput(f"'{term.typed}': afo knows only game:paper")
    return "in_paper"
