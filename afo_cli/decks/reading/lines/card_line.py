"""Reads one card in any format: its count, its name, and what stands beside it."""

import re
from typing import NamedTuple

from afo_cli.cards.card import ANY_NUMBER, Card
from afo_cli.decks.deck import DeckEntry, Zone
from afo_cli.decks.reading.lines.beside import Beside
from afo_cli.decks.reading.lines.exported import bare_name, exported_zone, last_tags, leading_count
from afo_cli.decks.reading.lines.numbers import count_from
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup
from afo_cli.decks.reading.outline import BOARDS, LONGEST_LINE, Group, Label, OutlinePart, open_group

_MOST_WORDS = 24
_WORD = r"[^\s,;:|(\[{*#^<\"–—]+\"?"
_END_OF_NAME = r"(?<=.)(?:[(\[{*#|^<;\t–—$€£]| -+ |  |:? [x×]?\d+x?$| [x×]\d)"


class CardLine(NamedTuple):
    """Holds what one line or cell says of a card, before it is known where the card goes."""

    name: str
    card: Card | None
    copies: int | None = None
    zone: Zone | None = None  # if a mark gives one
    is_figure: bool = False  # its count is a bare number after the name
    is_remarked: bool = False
    label: Label | None = None  # if a note questions it
    unexplained: str = ""  # words beside it that may be a card or a count
    other_card: Card | None = None  # that those words name

    @property
    def is_a_card(self) -> bool:
        """Tells whether it is a known card, and no token: those are named like headings."""
        return self.card is not None and not self.card.extra

    def entry(self, line: int | None, zone: Zone) -> DeckEntry:
        is_counted = self.copies is not None
        card = self.card if self.is_a_card or is_counted else None
        if self.zone and not (self.zone == "set aside" and zone in BOARDS):
            zone = self.zone
        zone = "left out" if self.copies == 0 else zone
        return DeckEntry(line, 1 if self.copies is None else self.copies, self.name, card, zone, is_counted)

    def add_to(self, part: OutlinePart, line: int | None, zone: Zone | None = None) -> None:
        """Adds its entry to the part, with any doubt about it."""
        entry = self.entry(line, zone or part.zone)
        part.entries.append(entry)
        if self.label:
            part.questioned[entry] = self.label
        if self.is_remarked and self.copies is None:
            part.remarked.add(line)
        if self.unexplained and entry.zone == part.zone:
            part.doubts.append(self._doubt(line))

    def _doubt(self, line: int | None) -> Group:
        fix = "Give each card a line and a count of its own, or put # before a comment."
        if not (other := self.other_card):
            return open_group(line, "unsure", f"'{self.unexplained[:60]}' beside {self.name} as cards", fix)
        is_counted = other == self.card or self.unexplained[0].isdecimal()
        entry = DeckEntry(line, 1, other.name, other, "main", is_counted)
        if other == self.card:
            return Group([entry], "unsure", f"another {self.name}", fix)
        return Group([entry], "unsure", f"{other.name}, which stands beside {self.name}", fix)


def read_card(text: str, lookup: Lookup, line: int | None) -> CardLine:
    """Reads a card whose count may stand before its name."""
    if _is_struck_out(text):
        return read_card(text.replace("~~", ""), lookup, line)._replace(zone="left out")
    count, rest = leading_count(text)
    if len(count) > 1 and (card := lookup.card(text)):  # some names begin with a number
        return CardLine(text, card)
    # In `2 (Sol Ring, Mana Vault)`, the number is how many are named.
    return read_name(rest, lookup, None if rest.startswith("(") else count_from(count, line))


def read_name(text: str, lookup: Lookup, copies: int | None = None) -> CardLine:
    """Reads a name with whatever is around it, whose count is known or may come after it."""
    if len(text) > LONGEST_LINE:
        start = read_name(text[:LONGEST_NAME], lookup, copies)
        return start if start.card and start.is_remarked else CardLine(text[:LONGEST_NAME], None, copies)
    if _is_struck_out(text):
        return read_name(text.replace("~~", ""), lookup, copies)._replace(zone="left out")
    name = bare_name(text)
    zone = exported_zone(text[len(name) :])
    if zone and (card := lookup.index.find(name)):
        other = next(filter(None, map(lookup.card, last_tags(text))), None)
        tag = other.name if other else ""
        marked = None if zone == "main" else zone
        return CardLine(name, card, copies, zone=marked, unexplained=tag, other_card=other)
    return _read_longest_name(_name_first(text, lookup), lookup, copies)


def _is_struck_out(text: str) -> bool:
    return text.startswith("~~") and text.count("~~") > 1


def _name_first(text: str, lookup: Lookup) -> str:
    """Moves `[C21]` behind the name, and takes off a cost, quotes, italics and emoji."""
    if text[:1] == "[" and (tag := text.partition("]"))[2].strip() and not lookup.card(tag[0][1:]):
        name, sign, hashtags = tag[2].strip().partition(" #")
        return f"{name} {tag[0].partition('#')[0]}]{sign}{hashtags}"
    if text[:1] == "{":
        text = re.sub(r"^(?:\{[^{} ]{1,5}\})+ *", "", text)
    for opener, closer in ('""', "[]", "**", "__"):
        inside, closed, rest = text[1:].replace('""', "\0").partition(closer)
        if text[:1] == opener and closed and inside and not lookup.card(bare_name(text)):
            return inside.replace("\0", '"') + rest.replace(",", "\t")
    start = next((place for place, sign in enumerate(text) if sign.isalnum() or sign in '_+"'), 0)
    return text[start:]


def _read_longest_name(text: str, lookup: Lookup, copies: int | None) -> CardLine:
    """Reads the longest beginning of the text that is a card, or else an unknown name."""
    ends = [word.end() for word in re.finditer(_WORD, text[:LONGEST_NAME])][:_MOST_WORDS]
    for name, card in lookup.longest_first([text[:end] for end in ends]):
        beside = Beside(name, text[len(name) :], card, lookup)
        if not beside.runs_on and not (card.extra and beside.is_remarked):
            return _card_line(name, card, copies, beside)
    name = re.split(_END_OF_NAME, text, maxsplit=1)[0].strip()
    respelt = lookup.spelt_otherwise(name)
    rest = text[len(name) :]
    found = _card_line(name, respelt, copies, Beside(name, rest, respelt, lookup))
    # On a line that has its count, a last number may be part of an unknown name.
    may_go_on = rest.startswith(";") or (copies is not None and rest.strip().isdecimal())
    is_cut_cleanly = name and name.isprintable() and not may_go_on
    return found if respelt or is_cut_cleanly else found._replace(name=text, unexplained="")


def _card_line(name: str, card: Card | None, copies: int | None, beside: Beside) -> CardLine:
    unexplained = beside.unexplained
    figure = beside.figure if card else None  # 0 is a land's mana value, and no count
    is_figure = copies is None and beside.count is None and figure is not None
    if copies is None:
        copies = (figure or None) if beside.count is None else beside.count
    elif beside.count not in (None, copies):
        unexplained = f"x{beside.count}"
        beside.other_card = card if card and card.copies == 1 else None
    elif card and figure and copies == 1 and _may_be_copies(figure, card):
        unexplained = str(figure)
    return CardLine(
        name=name,
        card=card,
        copies=copies,
        zone=beside.zone,
        is_figure=is_figure,
        is_remarked=beside.is_remarked,
        label=beside.label,
        unexplained=unexplained,
        other_card=beside.other_card,
    )


def _may_be_copies(figure: int, card: Card) -> bool:
    """Tells whether the 4 of `1 Sol Ring (4)` is neither a likely collector's number nor its cost."""
    most = 99 if card.copies == ANY_NUMBER else 9
    return 1 < figure <= most and figure != card.mana_value
