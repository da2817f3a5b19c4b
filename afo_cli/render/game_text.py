"""Words the parts of a game, for the commands and for the prompt alike."""

from collections.abc import Iterable, Sequence

from afo_cli.game import goals
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.relics import Relic
from afo_cli.game.state import Choice, Game, Player
from afo_cli.render.events import moment
from afo_cli.render.goals import announce
from afo_cli.render.page import Page, cells_wide, paint, table

_NUMBERS = ("life", "poison", *BOARD_COUNTS, "tax")
_COLUMNS = ("", *_NUMBERS, "cmdr damage", "kept", "used", "notes")
_TIGHT_TITLES = {"poison": "psn", "creatures": "cre", "lands": "lnd"}


def headline(game: Game) -> str:
    if game.over:
        return paint(
            f"Game over in turn {game.turn}: {f'{game.winner} wins' if game.winner else 'a draw'}", "bold"
        )
    archenemy = game.archenemy
    threat = f" · {paint(f'Archenemy: {archenemy.name}', 'red', 'bold')}" if archenemy else ""
    return paint(moment(game.turn, game.active, game.phase, game.is_extra_turn), "bold") + threat


def boon_lines(relic: Relic, page: Page) -> list[str]:
    return [page.prose(relic.spell, "  consume  "), page.prose(relic.emblem, "  keep     ")]


def choice_question(game: Game, choice: Choice, page: Page) -> str:
    name, relic = choice.player, choice.relics[0] if len(choice.relics) == 1 else "RELIC"
    what = " or ".join(map(game.label, choice.relics))
    question = f"{name} must choose for {what}: `{name} consumes {relic}` or `{name} keeps {relic}`"
    return paint(page.prose(question, "", "  "), "yellow", "bold")


def choice_lines(game: Game, choices: Iterable[Choice], page: Page) -> list[str]:
    """Returns each choice's question, with both boons."""
    lines = []
    for choice in choices:
        lines.append(choice_question(game, choice, page))
        for relic in choice.relics:
            if len(choice.relics) > 1:
                lines.append(f" {game.label(relic)}")
            lines += boon_lines(game.setup.relics[relic], page)
    return lines


def starred(relic: Relic) -> str:
    """Returns the relic's id, with a star if it is a house relic."""
    return f"{relic.id}*" if relic.origin == "house" else relic.id


def titles_of(game: Game, player: Player) -> list[str]:
    return [title for title, holder in game.titles.items() if holder == player.name]


def taxes_of(game: Game, player: Player) -> list[int]:
    return [commander.tax(game.setup.rules) for commander in player.commanders]


def _held(game: Game, relic: str) -> str:
    counters = f"({game.counters[relic]})" if relic in game.counters else ""
    return starred(game.setup.relics[relic]) + counters


def _initials(game: Game, name: str) -> str:
    others = [player.name for player in game.players if player.name != name]
    starts = [name[:length] for length in range(2, len(name))]
    return next((start for start in starts if not any(other.startswith(start) for other in others)), name)


def _commander_damage(game: Game, player: Player, tight: bool) -> str:
    parts = []
    for owner in game.players:
        taken = [commander.dealt.get(player.name, 0) for commander in owner.commanders]
        if any(taken):
            parts.append(
                f"{_initials(game, owner.name) if tight else owner.name} {'/'.join(map(str, taken))}"
            )
    return ", ".join(parts)


def _player_cells(game: Game, player: Player, tight: bool) -> dict[str, str]:
    name = paint(player.name, "red", "bold") if player is game.archenemy else player.name
    cells = {"": f"{'>' if player.name == game.active else ' '} {name}", "life": str(player.life)}
    if player.left:
        return {header: paint(cell, "dim") for header, cell in cells.items()} | {"notes": "out"}
    taxes = taxes_of(game, player)
    return cells | {
        "poison": str(player.poison or ""),
        **{name: str(player.counts[name].value) if name in player.counts else "?" for name in BOARD_COUNTS},
        "tax": "/".join(map(str, taxes)) if any(taxes) else "",
        "cmdr damage": _commander_damage(game, player, tight),
        "kept": " ".join([_held(game, relic) for relic in player.emblems]),
        "used": " ".join([_held(game, relic) for relic in player.consumed]),
        "notes": ", ".join(_notes(game, player)),
    }


def _notes(game: Game, player: Player) -> list[str]:
    notes = titles_of(game, player) + [f"{name} {count}" for name, count in player.counters.items() if count]
    return [*notes, "cannot lose"] if player.cannot_lose else notes


def player_lines(game: Game, page: Page) -> list[str]:
    """Returns the players' table. A narrow page gets shorter words."""
    lines = _player_table(game, tight=False)
    return lines if max(map(cells_wide, lines)) <= page.width else _player_table(game, tight=True)


def _player_table(game: Game, *, tight: bool) -> list[str]:
    rows = [_player_cells(game, player, tight) for player in game.players]
    headers = [header for header in _COLUMNS if any(row.get(header) for row in rows)]
    right = [place for place, header in enumerate(headers) if header in _NUMBERS]
    house = any("*" in row.get("kept", "") + row.get("used", "") for row in rows)
    titles = {"": "*house" if house else "", "notes": "", **(_TIGHT_TITLES if tight else {})}
    cells = [[row.get(header, "") for header in headers] for row in rows]
    return table(cells, [titles.get(header, header) for header in headers], right)


def pile_lines(
    piles: list[list[str]], tops: Sequence[str | None], relics: dict[str, Relic], reveal: bool, page: Page
) -> list[str]:
    lines = []
    for number, (pile, top) in enumerate(zip(piles, tops, strict=True), 1):
        start = f"Pile {number} [{len(pile)}]  "
        lines.append(
            page.prose(announce(relics[top]), start) if top else start + ("face down" if pile else "empty")
        )
        if reveal and (cards := [relics[relic].label for relic in reversed(pile) if relic != top]):
            lines.append(
                paint(page.prose(("then " if top else "") + ", ".join(cards), " " * len(start)), "dim")
            )
    return lines


def extra_turn_lines(game: Game, page: Page) -> list[str]:
    """Returns a line that says whose extra turns are to come, in the order in which they are taken."""
    coming = ", then ".join(reversed(game.extra_turns))
    return [page.wrap(coming, "Extra turns to come: ")] if coming else []


def dropped_lines(game: Game, page: Page) -> list[str]:
    return [page.prose(", ".join(map(game.label, game.dropped)), "Dropped: ")] if game.dropped else []


def goal_lines(game: Game, prize: goals.Prize, page: Page) -> list[str]:
    """Returns a relic in play, and how far the players are from it."""
    from afo_cli.render.progress import race

    where = f"{prize.holder.name}'s emblem" if prize.holder else f"Pile {prize.pile}"
    title = paint(page.prose(f"{where}: {announce(prize.relic)}", "", "  "), "bold")
    players = race(game, prize)
    return [title, page.prose(players, "    ").replace("`", "")] if players else [title]
