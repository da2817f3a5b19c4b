"""Keeps the text of Wizards' Comprehensive Rules in the home, as UTF-8 with plain line ends."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, BinaryIO

from afo_cli.cache import Cache
from afo_cli.errors import BadInput, blaming
from afo_cli.home import Home
from afo_cli.sources.policy import fetch_unasked, refuse_far_smaller
from afo_cli.user_files import MAX_FILE_BYTES, as_text

if TYPE_CHECKING:
    from afo_cli.sources.link import Downloader

RULES_TEXT = Cache("comprehensive-rules.txt", "Comprehensive Rules")

_WIZARDS_PAGE = "https://magic.wizards.com/en/rules"
_MIRROR = "https://api.academyruins.com/file/cr"
_TITLE = "Comprehensive Rules"
_EDITION = r"These rules are effective as of ([^.\r\n]+)"
_HEAD = 1000
_LONGEST_PAGE = 5_000_000


def text_at_hand(home: Home) -> str:
    """Returns the home's copy of the rules, or an empty string if it has no whole one."""
    if not (path := RULES_TEXT.find(home)):
        return ""
    with open(path, encoding="utf-8", errors="replace") as file:
        text = file.read()
    return "" if _fault_in(text) else text


def fetch_if_missing(home: Home) -> bool:
    """Downloads the rules unless the home has them whole, and tells whether it has them now."""
    if not text_at_hand(home):
        fetch_unasked(home, RULES_TEXT, download, instead="afo's own rulings")
    return bool(text_at_hand(home))


def is_rules_text(head: bytes) -> bool:
    """Tells whether a file that starts with these bytes is meant to be the rules."""
    return _TITLE.encode() in head[:100].replace(b"\0", b"")


def edition(text: str) -> str | None:
    """Returns the day from which the text holds, as it is written there."""
    found = re.search(_EDITION, text[:_HEAD])
    return found[1] if found else None


def download(home: Home, downloader: "Downloader") -> bool:
    """Downloads the rules by the link on Wizards' page or, if that fails, from Academy Ruins."""
    from afo_cli.sources.link import LinkIsDead

    try:
        text = _downloaded(downloader, "Wizards", _address_on_page(downloader))
    except LinkIsDead:
        raise
    except BadInput:
        text = _downloaded(downloader, "Academy Ruins", _MIRROR)
    _keep(home, text)
    return True


def whole_text(data: bytes, label: str) -> str:
    """Returns the rules with plain line ends. Raises BadInput for anything else, or for a part of them."""
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{label}: too large to be the Comprehensive Rules")
    with blaming(label):
        text = "\n".join(as_text(data).removeprefix("\ufeff").splitlines()) + "\n"
    if fault := _fault_in(text):
        raise BadInput(f"{label}: {fault}")
    return text


def _fault_in(text: str) -> str | None:
    """Returns why a text is not the whole of the rules, or None if it is."""
    if not edition(text) or "\0" in text:
        return "not the text of the Comprehensive Rules"
    # The contents promise credits after the rules.
    contents, *rules = re.split(r"\n\d{3}\.\d", text, maxsplit=1)
    if not rules or ("\nCredits" in contents and "\nCredits" not in rules[0]):
        return "the Comprehensive Rules are cut short"
    return None


def gather(file: BinaryIO, label: str) -> str:
    return whole_text(file.read(MAX_FILE_BYTES + 1), label)


def keep_files(home: Home, texts: Sequence[str], force: bool) -> None:
    if len(texts) > 1:
        raise BadInput("give one edition of the Comprehensive Rules, not several")
    if not force:
        refuse_far_smaller("lines of rules", texts[0].count("\n"), text_at_hand(home).count("\n"))
    _keep(home, texts[0])


def edition_at_hand(home: Home) -> str | None:
    return edition(text_at_hand(home))


def _keep(home: Home, text: str) -> None:
    with RULES_TEXT.building(home) as path, open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(text)


def _address_on_page(downloader: "Downloader") -> str:
    from urllib.parse import quote

    with downloader.download("Wizards", _WIZARDS_PAGE, "Wizards' rules page") as stream:
        page = stream.read(_LONGEST_PAGE).decode(errors="replace")
    if not (found := re.search(r"""https://[\w.-]+\.wizards\.com/[^"'<>\r\n]{1,200}?\.txt\b""", page)):
        raise BadInput("Wizards' page has no link to the rules")
    return quote(found[0], safe=":/%")


def _downloaded(downloader: "Downloader", source: str, address: str) -> str:
    with downloader.download(source, address, "the Comprehensive Rules") as stream:
        return gather(stream, source)
