"""Reads the XML of Cockatrice (.cod), MTGO (.dek) and OCTGN (.o8d)."""

from xml.parsers import expat

from afo_cli.decks.deck import Zone
from afo_cli.decks.reading.lines.card_line import read_name
from afo_cli.decks.reading.lines.keys import read_key
from afo_cli.decks.reading.lines.numbers import count_from
from afo_cli.decks.reading.lookup import LONGEST_NAME, Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, MAX_CARD_LINES, Outline, OutlinePart, too_many_cards
from afo_cli.decks.reading.words import heading_role
from afo_cli.errors import BadInput
from afo_cli.user_files import MAX_NESTING

_MTGO_COMMANDER = "16777728"
_COUNT_FIELDS = ("number", "quantity", "qty", "count")
_MOST_COMMENTS = 100  # lines


def read_xml(text: str, lookup: Lookup) -> Outline:
    reader = _XmlReader(blank_lines=text[: text.index("<")].count("\n"))
    try:
        reader.parser.Parse(text.lstrip().encode(errors="replace"), True)
    except expat.ExpatError as error:
        raise BadInput(f"broken or cut XML on line {error.lineno}: {expat.ErrorString(error.code)}") from None
    outline = reader.outline
    names = ["".join(card.name).strip() for card in reader.cards]
    if not any(names):
        raise BadInput("XML, but not a deck: no cards are in it")
    lookup.index.find_all([name[:LONGEST_NAME] for name in names])
    for card, name in zip(reader.cards, names, strict=True):
        if name:
            read_name(name, lookup, card.copies).add_to(card.part, card.line, card.zone)
    # Cockatrice has no command zone, so people name the commander in the comments.
    for comment in "".join(reader.texts["comments"]).splitlines()[:_MOST_COMMENTS]:
        read_key(None, comment[:LONGEST_LINE], outline, lookup, in_comment=True)
        outline.other_text += [comment.strip()[:LONGEST_LINE]] if comment.strip() else []
    titles = ["".join(reader.texts[tag]) for tag in ("deckname", "bannercard")]
    outline.title = " ".join(titles)[:LONGEST_LINE]
    return outline


def _refuse_doctype(*_: object) -> None:
    raise BadInput("a web page, or XML with a DOCTYPE, whose entities are never expanded: not a deck")


class _XmlCard:
    def __init__(self, line: int, fields: dict[str, str], part: OutlinePart) -> None:
        self.line, self.part = line, part
        self.name = [fields["name"]] if "name" in fields else []
        self.copies = count_from(next((fields[key] for key in _COUNT_FIELDS if key in fields), 1), line)
        self.zone: Zone | None = None
        if fields.get("sideboard", "").lower() == "true":
            self.zone = "commander" if fields.get("annotation") == _MTGO_COMMANDER else "sideboard"


class _XmlReader:
    def __init__(self, blank_lines: int) -> None:
        self.outline = Outline()
        self.cards: list[_XmlCard] = []
        self.texts: dict[str, list[str]] = {"comments": [], "deckname": [], "bannercard": []}
        self._blank_lines = blank_lines
        self._open: list[list[str]] = []  # for each open tag, where its text goes
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = _refuse_doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self._open.pop()
        self.parser.CharacterDataHandler = lambda text: self._open[-1].append(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.lower()
        self._open.append(self.texts.get(tag, []))
        if len(self._open) > MAX_NESTING:
            raise BadInput(f"the XML is nested deeper than the limit of {MAX_NESTING} levels")
        if len(self.cards) > MAX_CARD_LINES:
            raise too_many_cards()
        fields = {key.lower(): value for key, value in attributes.items()}
        line = self.parser.CurrentLineNumber + self._blank_lines
        if tag in ("zone", "section"):
            role = heading_role(name := fields.get("name", ""))
            self.outline.open(line, name, "left out" if role == "tokens" else role, level=1)
        elif tag == "card" or (tag == "cards" and "name" in fields):
            card = _XmlCard(line, fields, self.outline.part)
            self.cards.append(card)
            self.outline.sideboard_leads |= card.zone is not None
            if not card.name:
                self._open[-1] = card.name
