import re
from collections.abc import Sequence

from afo_cli.api.search import complete_search_term, search_cards
from afo_cli.cli.call import YES, Call, Reply
from afo_cli.cli.command import Argument, Cursor, command
from afo_cli.cli.deck_options import SCREENFUL, All, Commanders, status_of_none
from afo_cli.light_typing import Annotated
from afo_cli.render.search import count_lines, found_json, found_lines, found_notes

_SYNTAX = """\
bolt  !"Sol Ring"       words of the name; the whole name
t:elf  kw:flying        type, keyword
o:"draw a card"  fo:    rules text (~ is the card itself); with reminder text
o:/^{T}: add/           a regular expression; also after name: t: fo:
c:rg  commander:esper   colours; what such a deck may play (or id<=esper)
m:2WW  produces:g       mana cost, mana made
mv<=3  pow>tou  loy=4   numbers, with : = != < <= > >=
is:commander            also gamechanger, fetchland, mdfc and more
otag:ramp               what a card does; also removal, draw, tutor and more
banned:commander        the banned cards
order:cmc  dir:desc     also by name, power, toughness, edhrec
-t:land  (a or b)       not, or, brackets"""


# What the shell leaves of o:"draw a card": a key for text, and then words among which is no other term.
_UNQUOTED = (
    r"(?i)(-?(?:(?:o|fo|oracle|fulloracle|t|type|kw|keyword|name|otag|function)[:=]|!))"
    r"""(?!.*\s-?[a-z]+[:<>=!]\S)([^\s"'/][^"()]* [^"()]+)"""
)


def _as_phrase(word: str) -> str:
    found = " " in word and re.fullmatch(_UNQUOTED, word)
    return f'{found[1]}"{found[2]}"' if found else word


def _query(words: Sequence[str]) -> tuple[str, list[str]]:
    """Returns the query and any notes. One among several words is a term; a lone one is a whole query."""
    if len(words) != 1:
        return " ".join(map(_as_phrase, words)), []
    whole, phrase = words[0], _as_phrase(words[0])
    if whole.startswith("!") and " !" not in whole:
        return phrase, []
    if phrase == whole or not whole.lstrip("-").lower().startswith(("o", "fo", "fulloracle")):
        return whole, []
    first, rest = whole.split(maxsplit=1)
    return whole, [f"read as {first}, with '{rest}' in the name. For a phrase: afo search '{phrase}'"]


def _terms(cursor: Cursor) -> list[str]:
    return complete_search_term(cursor.call.home, cursor.typed)


@command(
    "Decks and cards", example="afo search 't:instant o:\"draw a card\" mv<=2 id<=ur'", more_help=_SYNTAX
)
def search(
    call: Call,
    *,
    query: Annotated[
        Sequence[str],
        Argument("QUERY", "As on Scryfall. Put it in single quotes.", complete=_terms, many=True),
    ] = (),
    commanders: Commanders = (),
    everything: All = False,
) -> Reply:
    """Search the Commander-legal cards, most played first."""
    text, notes = _query(query)
    found = search_cards(call.home, text, commanders=commanders)
    most = None if everything else SCREENFUL
    what = "legal card" if found.not_legal else "card"
    return Reply(
        text=lambda page: found_lines(found, most),
        json=lambda: found_json(found),
        status=YES if found.cards else status_of_none(found.about),
        aside=lambda page: count_lines(most, len(found.cards), what, found.about, page),
        notes=notes + found_notes(found),
    )
