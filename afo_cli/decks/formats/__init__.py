"""Tells a deck file's format from its content, and hands it to that format's reader."""

from afo_cli.decks.decklist import ABOVE_THE_DECK, MAX_ABOVE_THE_DECK, Decklist, NamesACard
from afo_cli.decks.formats.columns import find_header
from afo_cli.decks.formats.text import read_lines
from afo_cli.errors import BadInput


def read_decklist(text: str, names_a_card: NamesACard) -> Decklist:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    start = text.lstrip()[:200]
    if not start:
        raise BadInput("the file is empty")
    if start[0] == "<":
        from afo_cli.decks.formats.xml_deck import read_xml

        decklist = read_xml(text)
    elif start[0] == "{" or (start[0] == "[" and _is_json_array(start)):
        from afo_cli.decks.formats.json_deck import read_json

        decklist = read_json(text)
    elif header := find_header(text):
        from afo_cli.decks.formats.csv_deck import read_csv

        decklist = read_csv(text, header)
    else:
        decklist = read_lines(text, names_a_card)
    if not decklist.lines and not decklist.mentions:
        raise BadInput(how_to_export(start) if is_address(start) else "no cards are listed in it")
    above = [line for line in decklist.lines if line.zone in ABOVE_THE_DECK]
    if len(above) + len(decklist.mentions) + len(decklist.remarks) > MAX_ABOVE_THE_DECK:
        raise BadInput(f"more than the limit of {MAX_ABOVE_THE_DECK} commanders and companions")
    return decklist


def _is_json_array(start: str) -> bool:
    """Not `[Main]` or `[[Sol Ring]]`."""
    inside = start.lstrip("[ \n\t")
    return inside[:1] in '{"]' or not any(map(str.isalpha, inside))


def is_address(text: str) -> bool:
    site = text.lower().partition("/")[0]
    return site in ("http:", "https:") or site.startswith("www.") or ("/" in text and site in _EXPORTS)


_EXPORTS = {
    "moxfield.com": "On Moxfield choose More, Export, Copy for Moxfield",
    "archidekt.com": "On Archidekt choose Extras, Export deck, as text with categories",
    "tappedout.net": "On TappedOut choose Download / Export, as text or CSV",
    "deckstats.net": "On Deckstats choose Export, as a text file",
    "mtggoldfish.com": "On MTGGoldfish choose Download",
    "scryfall.com": "On Scryfall choose Download, as text or CSV",
}


def how_to_export(address: str) -> str:
    steps = [step for site, step in _EXPORTS.items() if site in address.lower()]
    step = steps[0] if steps else "Export the list from the site as text"
    return f"a web address, and afo reads only files. {step}; save it, or paste it into `afo validate -`"
