"""Takes bullets, emphasis, links and tags off a line."""

import re

from afo_cli.decks.reading.lines.exported import leading_count

EMPHASES = ("**", "__", "<b", "<h", "<summary", "[b]")
_BULLET = r"(?:[-*+] )?\[[ xX]\] |[-*+>·–][ \t]|•|-(?=[A-Z])|\d[\d–-]*[.)][ \t]"
_MARKUP = (
    r"(?i)<!--[^<>]*-->|\*\*|`|\[\[(?:[^\[\]|]*\|)?|\]\]|</?(?:h[1-6]|[a-z][a-z-]{0,11})(?: [^<>]{0,300})?/?>"
    r"|\[/?(?:b|i|u|c|card|mtg_card|url)(?:=[^\[\]]*)?\]"
)
_LONGEST_MARKED_UP = 20_000  # a whole deck, each card with its link


def without_bullet(line: str) -> str:
    """Returns the line without its bullet, its box or its number in a list."""
    if bullet := re.match(_BULLET, line):
        return re.sub(r"""^(["'])(.*\d.*)\1$""", r"\2", line[bullet.end() :].lstrip())  # YAML's quotes
    sign, _, rest = line.partition(" ")
    is_a_picture = not sign.isascii() and not any(map(str.isalnum, sign))
    return rest if is_a_picture and leading_count(rest)[0] else line


def without_markup(text: str) -> str:
    """Returns the text without bold, links, and the tags of forums and web pages."""
    text = text[:_LONGEST_MARKED_UP].replace("\xa0", " ")
    if "](" in text:
        text = re.sub(r"!\[[^\[\]]*\]\([^()]*\)", "", text)
        text = re.sub(r"\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)", r"\1", text)
    if text.startswith("**"):
        text = re.sub(r"^\*\*([^*]*)\.\*\*(?= )", r"\1:", text)  # a heading that runs into its text
    if "<br" in text:
        text = re.sub("<br ?/?>", " · ", text).strip(" ·")
    if any(sign in text for sign in ("**", "`", "[[", "<", "[/")):
        text = re.sub(_MARKUP, "", text)
    if "&" in text and ";" in text:
        from html import unescape

        text = re.sub(r"&#?\w{1,10};", lambda entity: unescape(entity[0]), text)
    return text.replace("\\", "").strip()
