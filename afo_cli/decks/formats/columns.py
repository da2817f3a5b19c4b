"""The header row that makes a file a table, and what its columns hold."""

from typing import NamedTuple

from afo_cli.cards.names import letters
from afo_cli.errors import BadInput

_TITLE_ROWS = 20
# For each role, its headers, best first.
_HEADERS = {
    "name": ("cardname", "card", "name", "cards", "cardtitle", "nom", "nombre", "nome", "karte"),
    "count": ("quantity", "qty", "count", "amount", "copies", "quantityx", "anzahl", "quantite", "cantidad"),
    "board": ("board", "section", "zone", "boardtype", "category", "categories", "role", "tags", "type"),
    "commander": ("commander", "iscommander", "cmdr"),
    "companion": ("companion", "iscompanion"),
    "sideboard": ("sideboard", "sideboarded"),
    "maybeboard": ("maybeboard",),
}


class Header(NamedTuple):
    number: int  # its line
    separator: str
    width: int
    columns: dict[str, int]


def find_header(text: str) -> Header | None:
    for number, line in enumerate(text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS], 1):
        if line[:1].isdecimal() or line.startswith("//"):
            continue
        for separator in ",;\t|":
            if separator in line and (columns := _columns(cells := line[:2000].split(separator))):
                return Header(number, separator, len(cells), columns)
    return None


def _columns(cells: list[str]) -> dict[str, int]:
    """Empty unless the row is a header."""
    names = [letters(cell) or ("count" if "#" in cell else "") for cell in cells]
    columns = {}
    for role, headers in _HEADERS.items():
        if found := [header for header in headers if header in names]:
            columns[role] = names.index(found[0])
    if "name" in columns and "count" in columns and names.count(names[columns["name"]]) > 1:
        raise BadInput("the table has several columns of card names: put all cards in one")
    # "Name;Goblins" above the real header is a title row.
    others = {"set", "setcode", "setname", "edition", "printing", "price", "manacost", "foil", "rarity"}
    return columns if "name" in columns and (len(columns) > 1 or others & set(names)) else {}
