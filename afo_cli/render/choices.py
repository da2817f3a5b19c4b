"""Lays out a pending choice for the prompt, with each boon beside the key that picks it."""

from afo_cli.api.choices import Cost, Option, cost_of, options
from afo_cli.api.table import Position
from afo_cli.game.state import Choice, Game
from afo_cli.render.game_text import starred
from afo_cli.render.page import Page, paint, rows_of

_HOW = {"goal": "won", "steal": "stole", "kill": "claims", "give": "is given"}


def _words(game: Game, way: Option) -> tuple[str, str, str]:
    """Returns what the option does, to which relic, and its boon."""
    relic = game.setup.relics[way.relic]
    return ("keep", starred(relic), relic.emblem) if way.kept else ("consume", starred(relic), relic.spell)


def _boons(game: Game, ways: list[Option], page: Page) -> list[str]:
    lines = []
    for way in ways:
        key, (verb, relic, text) = paint(f"{way.key:>2}", "cyan", "bold"), _words(game, way)
        if len(ways) > 2:
            lines.append(page.wrap(text, f"{key} {paint(f'{verb} {relic}', 'bold')}  ", "     "))
        else:
            lines.append(page.wrap(text, f"{key} {paint(f'{verb:8}', 'bold')}"))
    return rows_of(*lines)


def _run_together(game: Game, ways: list[Option], page: Page) -> list[str]:
    """Returns the options as one paragraph."""
    parts = []
    for way in ways:
        verb, relic, text = _words(game, way)
        parts.append(f"[{way.key}] {verb}{'' if way.kept else f' {relic}'}: {text}")
    paragraph = page.wrap(" ".join(parts))
    for way in ways:
        paragraph = paragraph.replace(f"[{way.key}]", paint(f"[{way.key}]", "cyan", "bold"), 1)
    return rows_of(paragraph)


def _then(game: Game, choice: Choice, page: Page) -> list[str]:
    what = " or ".join(map(game.label, choice.relics))
    return rows_of(paint(page.wrap(f"Then {choice.player} chooses for {what}.", "", "  "), "bold"))


def _costs(position: Position, ways: list[Option], page: Page) -> list[str]:
    """Says which options would end a theft that the chooser has earned."""
    keys: dict[Cost, list[str]] = {}
    for way in ways:
        if cost := cost_of(position.game, way):
            keys.setdefault(cost, []).append(way.key)
    lines = []
    for cost, costly in keys.items():
        which = "Any choice" if len(costly) == len(ways) else f"Choosing {' or '.join(costly)}"
        player, relics = ways[0].player, " and ".join(map(position.game.label, cost.relics))
        result = f"makes {player} the Archenemy" if cost.becomes_archenemy else "leaves no Archenemy"
        text = f"{which} {result}, which ends {player}'s theft of {relics} from {cost.holder}."
        lines += [paint(row, "red") for row in rows_of(page.wrap(text))]
    return lines


def choice_layouts(position: Position, page: Page) -> list[list[str]]:
    """Returns the ways to lay out the choice: from the roomiest, to one that only names the relics."""
    game, ways = position.game, options(position)
    first, *later = game.pending
    what = "one of these" if len(first.relics) > 1 else game.label(first.relics[0])
    title = rows_of(paint(page.wrap(f"{first.player} {_HOW[first.via]} {what}:"), "yellow", "bold"))
    named, in_full = [], []
    for choice in later:
        named += _then(game, choice, page)
        keyless = [
            Option("", choice.player, relic, kept) for relic in choice.relics for kept in (False, True)
        ]
        in_full += _then(game, choice, page) + _boons(game, keyless, page)
    boons = title + _boons(game, ways, page)
    listed = " · ".join([f"`{way.key} {' '.join(_words(game, way)[:2])}`" for way in ways])
    only_names = rows_of(
        page.prose(listed, "  ").replace("`", ""), paint("  `relic RELIC` shows one.", "dim")
    )
    tight = [row for at in range(0, len(ways), 2) for row in _run_together(game, ways[at : at + 2], page)]
    layouts = [boons + in_full, boons + named, tight, _run_together(game, ways, page), title + only_names]
    costs = _costs(position, ways, page)
    return [costs + layout for layout in layouts]
