"""Tells a deck file's format from its content, and hands it to that format's reader."""

from afo_cli.decks.reading.formats.text import lines_of, read_text_list
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import Outline
from afo_cli.errors import BadInput
from afo_cli.user_files import as_text

_PASTE = "or paste the list into `afo validate -`"
_OTHER_KINDS = {
    b"%PDF-": f"a PDF. Export the deck as text from where it was built, {_PASTE}",
    b"{\\rtf": f"an RTF document. Save it as plain text (in TextEdit: Format, Make Plain Text), {_PASTE}",
    b"\xd0\xcf\x11\xe0": "an old or locked Word or Excel file. Save it as plain text, CSV or .xlsx",
    b"\x1f\x8b": "a gzip file. Unpack it first",
    b"\x89PNG": f"a picture. Export the deck as text, {_PASTE}",
    b"\xff\xd8\xff": f"a picture. Export the deck as text, {_PASTE}",
}
_EXPORTS = {
    "moxfield.com": "On Moxfield choose More, Export, Copy for Moxfield",
    "archidekt.com": "On Archidekt choose Extras, Export deck, as text with categories",
    "tappedout.net": "On TappedOut choose Download / Export, as text or CSV",
    "deckstats.net": "On Deckstats choose Export, as a text file",
    "mtggoldfish.com": "On MTGGoldfish choose Download",
    "scryfall.com": "On Scryfall choose Download, as text or CSV",
}
_ODD_SIGNS, _PLAIN_SIGNS = "\v\x85\u2028\u2029\xa0\u3000０１２３４５６７８９", "\n\n\n\n  0123456789"
_MARKDOWN = ("\n##", "\n```", "\n~~~", "\n===", "|--", "| --", "|:-", "| :-", "\n  - ", "\n    - ", "\n  * ")
_HTML_IN_MARKDOWN = ("<!--", "<div", "<p ", "<p>", "<img", "<h1", "<details", "<a ", "<center")
_WEB_PAGE = ("<!doctype html", "<html", "<body", "<ul", "<table")
_RECORDS = ("\n{", " = ", "name: ", "card: ", ": [", ": |")
_START = 400  # characters, in which a plain list shows itself


def outline_of(data: bytes, lookup: Lookup) -> Outline:
    """Returns the outline of a deck file, or raises BadInput with what the file is instead."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise BadInput(kind)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from afo_cli.decks.reading.formats.sheets import read_sheets

        return read_sheets(data, lookup)
    text = _plain_text(data)
    if not text.strip():
        raise BadInput("the file is empty")
    if is_address(text.lstrip()[:200]) and "\n" not in text.strip():
        raise BadInput(how_to_export(text.strip()))
    if "\n1\n" in text or "\n1x\n" in text:
        from afo_cli.decks.reading.formats.wrapping import with_counts_joined

        text = "\n".join(with_counts_joined(lines_of(text), lookup))
    # Each format but a table has one of these signs, and most lists have none.
    has_signs = "  " in text or any(sign in text for sign in "<{[=:#`~|+")
    readers = (_as_tags, _as_records, _as_table, _as_markdown) if has_signs else (_as_table,)
    for read in readers:
        if outline := read(text, lookup):
            return outline
    return read_text_list(text, lookup)


def _plain_text(data: bytes) -> str:
    """Returns the file's text with one kind of line end, of space and of digit."""
    text = as_text(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii() or "\v" in text:
        for odd, plain in zip(_ODD_SIGNS, _PLAIN_SIGNS, strict=True):
            text = text.replace(odd, plain)
    return text


def _as_tags(text: str, lookup: Lookup) -> Outline | None:
    """Reads HTML or XML."""
    start = text.lstrip()[:20]
    if start.lower().startswith(_WEB_PAGE):
        from afo_cli.decks.reading.formats.web_page import read_web_page

        return read_web_page(text, lookup)
    if start[0] != "<" or (start.startswith(_HTML_IN_MARKDOWN) and not text.rstrip().endswith(">")):
        return None
    from afo_cli.decks.reading.formats.xml_deck import read_xml

    return read_xml(text, lookup)


def _as_records(text: str, lookup: Lookup) -> Outline | None:
    """Reads JSON, YAML or TOML."""
    if not text.lstrip().startswith(("{", "[")) and not any(sign in text for sign in _RECORDS):
        return None
    from afo_cli.decks.reading.formats.notations import records_in

    if not (records := records_in(text)):
        return None
    from afo_cli.decks.reading.formats.records import read_records

    outline = Outline()
    outline.is_ordered = records.notation != "JSON"  # which programs write
    read_records(records, outline, lookup)
    if not any(part.entries for part in outline.parts):
        raise BadInput(f"{records.notation}, but not a deck: no list of cards is in it")
    return outline


def _as_table(text: str, lookup: Lookup) -> Outline | None:
    """Reads CSV, whose first lines have separators and do not begin as a list's lines do."""
    if text.count("\n1 ", 0, _START) > _START // 50:
        return None
    top = [line[:2000] for line in text.split("\n", 20)[:20] if line]
    rows = [line for line in top if not _begins_as_a_list(line)]
    for separator in "\t;,":
        if parted := [line for line in rows if separator in line]:
            from afo_cli.decks.reading.formats.tables import read_csv

            if outline := read_csv(lines_of(text), separator, parted, len(top), lookup):
                return outline
    return None


def _begins_as_a_list(line: str) -> bool:
    if line.startswith(("1 ", "//", "- ", "* ", "|", "##", "COMMANDER:")):
        return True
    is_a_count_and_a_name = line.count("\t") == 1 and line.partition("\t")[0].isdecimal()
    return is_a_count_and_a_name or line.partition(" ")[0].rstrip("xX").isdecimal()


def _as_markdown(text: str, lookup: Lookup) -> Outline | None:
    """Reads a document. A lone `# ` is as often a comment, and a lone list needs no more than its lines."""
    has_front_matter = text.startswith(("---\n", "+++\n"))
    lines = "\n" + text
    has_bullets = "\n# " in lines and ("\n- " in lines or "\n* " in lines or "**" in lines)
    if not has_bullets and not has_front_matter and not any(sign in lines for sign in _MARKDOWN):
        return None
    from afo_cli.decks.reading.formats.markdown import read_markdown

    return read_markdown(text, lookup)


def is_address(text: str) -> bool:
    site = text.lower().partition("/")[0]
    return site in ("http:", "https:") or site.startswith("www.") or ("/" in text and site in _EXPORTS)


def how_to_export(address: str) -> str:
    steps = (step for site, step in _EXPORTS.items() if site in address.lower())
    step = next(steps, "Export the list from the site as text")
    return f"a web address, and afo reads only files. {step}; save it, or paste it into `afo validate -`"
