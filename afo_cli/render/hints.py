"""Words the line under the prompt, which says what is worth typing, and the prompt's help."""

from collections.abc import Callable, Iterable
from itertools import chain

from afo_cli.api.guide.choices import ChoiceOption
from afo_cli.api.guide.offers import Offer
from afo_cli.api.guide.suggestions import Suggestion
from afo_cli.api.table import Position
from afo_cli.render.entry_sheet import ENTRY_SHEET
from afo_cli.render.page import Page, cells_wide, paint, table
from afo_cli.render.progress import amount

Key = tuple[str, str]  # what to type, and what that does

# With P for the active player, and Q for the next.
_SHORT_WAYS = (
    "go", "next combat", "P land", "P lands +2",
    "P creatures +2", "P draws 2", "P casts commander", "P gains 4",
    "P deals 3 to Q", "P deals 5 commander to Q", "P kills 2 of Q", "Q life -3",
)  # fmt: skip
_MENDING = (
    "`last draws 2` adds to the last turn, and `turn 5 draws 2` to that one. "
    "`cam not bob` and `4 not 5` amend an entry."
)


def keys_line(lead: str, keys: list[Key], page: Page, last: Iterable[Key] = ()) -> str:
    """Returns the keys that fit on one line. They give way from the end, but not those that come `last`."""
    while True:
        shown = [
            paint(key, "cyan") if does in ("", key) else f"{paint(key, 'cyan')} {paint(does, 'dim')}"
            for key, does in [*keys, *last]
        ]
        line = "  " + (f"{paint(lead, 'yellow')}  " if lead else "") + paint(" · ", "dim").join(shown)
        if not keys or cells_wide(line) <= page.width:
            return line
        keys = keys[:-1]


def suggestions_line(
    suggested: list[Suggestion],
    position: Position,
    short_way: Callable[[str], str],
    page: Page,
    *,
    was_refused: bool,
) -> str:
    game = position.game
    words = {"award": "to take {}", "records": "{}"}
    keys = [(short_way(each.entry), words[each.why].format(each.about)) for each in suggested]
    # A turn that has just been passed is when a forgotten deed comes to mind.
    if game.turn > 1 and not any(set(player.tallies) - {"drawn"} for player in game.players):
        keys.insert(3, ("last …", "forgot"))
    if game.turn == 1:
        keys.insert(2, ("Tab", "card names"))
    if was_refused:
        keys.insert(0, ("Up", "edits that line"))
    passes = "extra turn" if game.extra_turns else "next turn"
    return keys_line("", keys, page, [(short_way("go"), passes), ("?", "help")])


def game_over_line(key: str, page: Page) -> str:
    keys = [(key, "plays again"), ("oops", "undo"), ("log 1-", "the whole game"), ("quit", "")]
    return keys_line("", keys, page)


def choice_line(ways: list[ChoiceOption], page: Page) -> str:
    claim = [(f"1 to {len(ways)}", "picks one")]
    keys = claim if len(ways) > 2 else [(way.key, "keep" if way.kept else "consume") for way in ways]
    return keys_line(f"{ways[0].player} chooses:", keys, page, [("oops", "undo")])


def ready_line(lead: str, page: Page) -> str:
    return keys_line(lead, [("Enter", "records it"), ("Tab", "edits"), ("Esc", "or any entry skips")], page)


def readings_line(count: int, page: Page) -> str:
    return keys_line("", [(f"1 to {count}", "records that reading"), ("Esc", "or any entry skips")], page)


def _count_line(offer: Offer, page: Page) -> str:
    why = f"For {offer.relic}: " if offer.relic else ""
    if not offer.was:
        now = " now" if offer.why == "uncounted" else ""
        return keys_line(f"{why}How many {offer.about} has {offer.player}{now}?", [("Enter", "skips")], page)
    lead = f"{why}{offer.player} had {amount(offer.was.value, offer.about)} in turn {offer.was.turn}."
    return keys_line(lead, [("Enter", "still"), ("or a number", ""), ("Esc", "skips")], page)


def offer_line(offer: Offer, position: Position, key_for: Callable[[str], str], page: Page) -> str:
    game = position.game
    players = [(key_for(player.name), player.name) for player in game.living]
    if offer.why == "final blow":
        return keys_line(f"Who dealt {offer.player} the final blow?", players, page, [("Enter", "nobody")])
    if offer.why in ("count", "uncounted"):
        return _count_line(offer, page)
    if offer.why == "commander":
        return ready_line("The commander:", page)
    source = f"The {offer.about}" if offer.why == "title" else game.setup.relics[offer.about].name
    if offer.blank is None:
        return ready_line(f"{source}:", page)
    if offer.blank.letter == "Q":
        others = [key for key in players if key[1] != offer.player]
        return keys_line(f"{source}: who is Q?", others, page, [("Enter", "skips")])
    which = "the first N" if offer.filled("0").blank else "N"
    return keys_line(f"{source}: type a number for {which}.", [("Tab", "edits"), ("Enter", "skips")], page)


def help_lines(
    position: Position, short_way: Callable[[str], str], commands: Iterable[str], page: Page
) -> list[str]:
    game = position.game
    names = {"P": game.active, "Q": game.turn_order(skip=1)[0].name if game.living else game.active}
    entries = [" ".join([names.get(word, word) for word in entry.split()]) for entry in _SHORT_WAYS]
    cells = [[paint(short_way(entry), "cyan"), entry.removeprefix(f"{game.active} ")] for entry in entries]
    wide, narrow = (
        table([[*chain(*cells[row::rows])] for row in range(rows)], indent="  ") for rows in (4, 6)
    )
    return [
        ENTRY_SHEET,
        paint("Without P, it is the active player's. Any word or name may be cut short:", "bold"),
        *(wide if max(map(cells_wide, wide)) <= page.width else narrow),
        page.prose(_MENDING, paint("Mend: ", "bold")),
        page.wrap(f"{', '.join(commands)}; or ask a rules question.", paint("Also: ", "bold")),
    ]
