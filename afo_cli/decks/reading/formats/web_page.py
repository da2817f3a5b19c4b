"""Reads a web page, by writing it out as Markdown."""

from html.parser import HTMLParser

from afo_cli.decks.deck import total
from afo_cli.decks.reading.choice.size import is_most_of_a_deck
from afo_cli.decks.reading.formats.markdown import read_markdown
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Outline
from afo_cli.errors import BadInput

_MOST_TAGS = 50_000  # and lines
_MOST_WORDS = 300_000  # and attributes, for each of which the library takes 500 bytes
_UNSEEN = ("script", "style", "title", "template")
_AROUND_THE_PAGE = ("nav", "footer", "select", "button")
_STRUCK_OUT = ("del", "s", "strike")
_STARTS = {f"h{level}": "#" * level + " " for level in range(1, 7)} | {"li": "- ", "tr": "| "}
_BLOCKS = frozenset(
    [*_STARTS, "p", "div", "br", "ul", "ol", "table", "pre", "textarea", "summary", "dt", "dd"]
)
_NO_LIST = "a web page that shows no whole deck. Export the list from the site as text"


def read_web_page(text: str, lookup: Lookup) -> Outline:
    """Returns the outline of a page that lists most of a deck. Menus and adverts name a few cards too."""
    if text.count("<") + text.count("\n") > _MOST_TAGS or sum(map(text.count, " \t\f/\"'")) > _MOST_WORDS:
        raise BadInput(_NO_LIST)
    page = _PageLines()
    try:
        page.feed(text)  # not closed: going back over unclosed tags takes quadratic time
    except (AssertionError, ValueError):  # the library's words for a broken declaration or entity
        raise BadInput(_NO_LIST) from None
    lines = [" ".join("".join(pieces).split()) for pieces in page.lines]
    outline = read_markdown("\n".join(lines), lookup)
    if not is_most_of_a_deck(total(entry for entry in outline.entries if entry.card)):
        raise BadInput(_NO_LIST)
    outline.other_text += page.around
    return outline


class _PageLines(HTMLParser):
    """Collects the lines of a page, which keep their numbers unless several blocks share one."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = []
        self.around: list[str] = []  # the words of its menus and its footer
        self._start: str | None = ""  # of the next line, if one is due
        self._unseen = ""
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = self._unseen or (tag if tag in _UNSEEN + _AROUND_THE_PAGE else "")
        self._keeps_lines |= tag in ("pre", "textarea")
        if tag in _BLOCKS:
            self._start = _STARTS.get(tag, self._start or "")
        elif tag in _STRUCK_OUT:
            self.handle_data("~~")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = "" if tag == self._unseen else self._unseen
        self._keeps_lines &= tag not in ("pre", "textarea")
        if tag in _BLOCKS:
            self._start = ""
        elif tag in ("td", "th"):
            self.handle_data(" | ")
        elif tag == "span" or tag in _STRUCK_OUT:
            self.handle_data(" " if tag == "span" else "~~")

    def handle_data(self, data: str) -> None:
        if self._unseen in _AROUND_THE_PAGE and data.strip(" |\n"):
            self.around.append(data.strip()[:LONGEST_LINE])
        for below, words in enumerate([] if self._unseen else data.split("\n")):
            if below and self._keeps_lines:
                self._start = ""
            if self._start is not None and words.strip():
                # A blank line would end a table or a list.
                gap = 0 if self._start == "| " else self.getpos()[0] + below - len(self.lines) - 1
                self.lines += [[] for _ in range(gap)] + [[self._start]]
                self._start = None
            if self._start is None:
                self.lines[-1].append(" " + words if below else words)
