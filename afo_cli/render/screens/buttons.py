"""A button stands for an entry, written out here in full. A page adds nothing to it but a number.

Beside its `label` it has an `entry`; or a `pad` of entries that take a number; or a `menu` of more buttons.
"""

from afo_cli.api.guide.offers import Blank, Words, entries_of
from afo_cli.game.state import Game
from afo_cli.render.screens import Json
from afo_cli.render.screens.wording import words_of


def button(label: str, entry: str) -> Json:
    return {"label": label, "entry": entry}


def move(label: str, entry: str) -> Json:
    """Returns a button that has no meaning once the turn has passed."""
    return button(label, entry) | {"move": True}


def numbered(label: str, before: str, after: str = "") -> Json:
    """Returns the form of the entry that is `before`, a number, and `after`."""
    return {"label": label, "before": before, "after": after}


def around_number(words: Words) -> tuple[str, str | None]:
    """Returns an entry's words before and after its first N. None follows if it has none."""
    said = list(map(str, words))
    for place, word in enumerate(words):
        if isinstance(word, Blank) and word.letter == "N":
            return " ".join([*said[:place], word.sign]), " ".join(["", *said[place + 1 :]])
    return " ".join(said), None


def entry_button(game: Game, entry: Words, player: str, reader: str, then: str = "") -> Json:
    """Returns the button for an entry of `player`, which asks for its Q and its N. `then` follows it."""
    label = "; ".join([words_of(game, each, reader) for each in entries_of(entry)])
    if Blank("Q") in entry:
        menu = []
        for other in game.opponents(game.player(player)):
            filled = tuple([other.name if word == Blank("Q") else word for word in entry])
            menu.append(entry_button(game, filled, player, reader, then))
        return menu[0] if len(menu) == 1 else {"label": label, "menu": menu}
    before, after = around_number(entry)
    if after is None:
        return button(label, before.replace(" ;", ";") + then)
    return {"label": label, "pad": [numbered(label, before, after + then)]}
