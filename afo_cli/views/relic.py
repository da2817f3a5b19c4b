"""`relic`: the text of one relic or all, on the terminal or as cards to print."""

from afo_cli.commands.new_game import relic_set
from afo_cli.errors import YES, BadInput
from afo_cli.game.goals import how_to_enter
from afo_cli.game.relics import Relic, find_relic
from afo_cli.views.game_json import relic_json
from afo_cli.views.game_text import boon_lines, prose
from afo_cli.views.terminal import paint, say, say_json


def _text(card: Relic) -> str:
    goal = prose(f"{card.goal} {how_to_enter(card)}".rstrip(), "  goal     ")
    return "\n".join([paint(card.label, "bold"), goal, *boon_lines(card)])


def relic(
    *words: str,
    relics: str | None = None,
    sheet: str | None = None,
    game: str | None = None,
    json: bool = False,
) -> int:
    name, known = relic_set(relics, game)
    cards = [known[find_relic(" ".join(words), known)]] if words else list(known.values())
    if sheet is not None:
        _write_sheet(sheet, cards, name, json)
    elif json:
        say_json(relic_json(cards[0]) if words else [relic_json(card) for card in cards])
    else:
        say("\n\n".join(map(_text, cards)))
    return YES


def _write_sheet(path: str, cards: list[Relic], set_name: str, json: bool) -> None:
    from afo_cli.views.relic_sheet import sheet_html

    # A slip of the hand must not write over a game or a deck.
    if not path.lower().endswith((".html", ".htm")):
        raise BadInput(f"--sheet writes a web page: give a name that ends in .html, not '{path}'")
    with open(path, "w", encoding="utf-8", errors="replace") as file:
        file.write(sheet_html(cards))
    if json:
        say_json({"sheet": path, "relics": set_name, "cards": len(cards)})
    else:
        say(f"Wrote {len(cards)} of the {set_name} set to {path}. Print it from a browser, at 100% scale.")
