"""Lays out a pending choice for the prompt, with each boon beside the key that picks it."""

from collections.abc import Callable

from afo_cli.api.guide.choices import ChoiceOption, LostThefts, options, options_of, thefts_lost
from afo_cli.api.table import Position
from afo_cli.game.state import Choice, Game
from afo_cli.render.game_text import starred
from afo_cli.render.page import Page, paint, rows_of

_HOW = {"goal": "won", "steal": "stole", "kill": "claims", "give": "is given"}


def _words(game: Game, way: ChoiceOption) -> tuple[str, str, str]:
    """Returns what the option does, to which relic, and its boon."""
    relic = game.setup.relics[way.relic]
    return ("keep", starred(relic), relic.emblem) if way.kept else ("consume", starred(relic), relic.spell)


def _boons(game: Game, ways: list[ChoiceOption], page: Page) -> list[str]:
    lines = []
    for way in ways:
        key, (verb, relic, text) = paint(f"{way.key:>2}", "cyan", "bold"), _words(game, way)
        if len(ways) > 2:
            lines.append(page.wrap(text, f"{key} {paint(f'{verb} {relic}', 'bold')}  ", "     "))
        else:
            lines.append(page.wrap(text, f"{key} {paint(f'{verb:8}', 'bold')}"))
    return rows_of(*lines)


def _run_together(game: Game, ways: list[ChoiceOption], page: Page) -> list[str]:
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


def theft_warnings(
    game: Game, choice: Choice, picking: Callable[[list[ChoiceOption]], str], name_of: Callable[[str], str]
) -> list[str]:
    """Says which options would end a theft that the chooser has earned. `picking` words some options."""
    ways, player = options_of(choice), choice.player
    costly: dict[LostThefts, list[ChoiceOption]] = {}
    for way in ways:
        if lost := thefts_lost(game, way):
            costly.setdefault(lost, []).append(way)
    warnings = []
    for lost, some in costly.items():
        which = "Any choice" if some == ways else picking(some)
        result = f"makes {player} the Archenemy" if lost.becomes_archenemy else "leaves no Archenemy"
        relics = " and ".join(map(name_of, lost.relics))
        warnings.append(f"{which} {result}, which ends {player}'s theft of {relics} from {lost.holder}.")
    return warnings


def _by_keys(ways: list[ChoiceOption]) -> str:
    return f"Choosing {' or '.join([way.key for way in ways])}"


def choice_layouts(position: Position, page: Page) -> list[list[str]]:
    """Returns the ways to lay out the choice: from the roomiest, to one that only names the relics."""
    game, ways = position.game, options(position)
    first, *later = game.pending
    what = "one of these" if len(first.relics) > 1 else game.label(first.relics[0])
    title = rows_of(paint(page.wrap(f"{first.player} {_HOW[first.via]} {what}:"), "yellow", "bold"))
    named, in_full = [], []
    for choice in later:
        named += _then(game, choice, page)
        keyless = [way._replace(key="") for way in options_of(choice)]
        in_full += _then(game, choice, page) + _boons(game, keyless, page)
    boons = title + _boons(game, ways, page)
    listed = " · ".join([f"`{way.key} {' '.join(_words(game, way)[:2])}`" for way in ways])
    only_names = rows_of(
        page.prose(listed, "  ").replace("`", ""), paint("  `relic RELIC` shows one.", "dim")
    )
    tight = [row for at in range(0, len(ways), 2) for row in _run_together(game, ways[at : at + 2], page)]
    layouts = [boons + in_full, boons + named, tight, _run_together(game, ways, page), title + only_names]
    warnings = rows_of(*map(page.wrap, theft_warnings(game, first, _by_keys, game.label)))
    return [[paint(row, "red") for row in warnings] + layout for layout in layouts]
