"""The parts of a game as lines of text, for the commands and for the prompt alike."""

from collections.abc import Iterable, Sequence

from afo_cli.game import goals
from afo_cli.game.measures import BOARD_COUNTS, spoken
from afo_cli.game.relics import Relic
from afo_cli.game.state import Choice, Game, Notice, Player
from afo_cli.views.grid import cells_wide, columns
from afo_cli.views.terminal import paint, width, wrap

_STYLES = {
    "met": ("green",),
    "award": ("green", "bold"),
    "archenemy": ("red", "bold"),
    "loss": ("red",),
    "over": ("bold",),
    "turn": ("bold",),
    "phase": ("bold",),
    "pile": ("cyan",),
    "reminder": ("yellow",),
    "hint": ("dim",),
}
_TIGHT_TITLES = {"poison": "psn", "creatures": "cre", "lands": "lnd"}


def prose(text: str, first: str = "", rest: str | None = None) -> str:
    """Wraps, but keeps each `entry to type` and each count with its turn on one line."""
    parts = text.replace(" (turn ", "\0(turn\0").split("`")
    parts[1::2] = [part.replace(" ", "\0").replace(";\0", "; ") for part in parts[1::2]]
    return wrap("`".join(parts), first, rest).replace("\0", " ")


def notice_line(notice: Notice, indent: str = "") -> str:
    text = prose(notice.text, indent + "  " * (notice.kind == "boon"), indent + "  ")
    return paint(text, *_STYLES[notice.kind]) if notice.kind in _STYLES else text


def headline(game: Game) -> str:
    if game.over:
        return paint(
            f"Game over in turn {game.turn}: {f'{game.winner} wins' if game.winner else 'a draw'}", "bold"
        )
    archenemy = game.archenemy
    threat = f" · {paint(f'Archenemy: {archenemy.name}', 'red', 'bold')}" if archenemy else ""
    return paint(game.moment, "bold") + threat


def boon_lines(relic: Relic) -> list[str]:
    return [prose(relic.spell, "  consume  "), prose(relic.emblem, "  keep     ")]


def choice_question(game: Game, choice: Choice) -> str:
    name, relic = choice.player, choice.relics[0] if len(choice.relics) == 1 else "RELIC"
    what = " or ".join(map(game.label, choice.relics))
    return paint(
        prose(
            f"{name} must choose for {what}: `{name} consumes {relic}` or `{name} keeps {relic}`", "", "  "
        ),
        "yellow",
        "bold",
    )


def choice_lines(game: Game, choices: Iterable[Choice]) -> list[str]:
    """Each question with both boons."""
    lines = []
    for choice in choices:
        lines.append(choice_question(game, choice))
        for relic in choice.relics:
            lines += [f" {game.label(relic)}"] * (len(choice.relics) > 1) + boon_lines(
                game.setup.relics[relic]
            )
    return lines


def _marked(game: Game, relic: str) -> str:
    counters = f"({game.counters[relic]})" if relic in game.counters else ""
    return relic + "*" * (game.setup.relics[relic].origin == "house") + counters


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
    taxes = [commander.tax(game.setup.rules) for commander in player.commanders]
    return cells | {
        "poison": str(player.poison or ""),
        **{name: str(player.counts[name].value) if name in player.counts else "?" for name in BOARD_COUNTS},
        "tax": "/".join(map(str, taxes)) if any(taxes) else "",
        "cmdr damage": _commander_damage(game, player, tight),
        "kept": " ".join([_marked(game, relic) for relic in player.emblems]),
        "used": " ".join([_marked(game, relic) for relic in player.consumed]),
        "notes": "cannot lose" * player.cannot_lose,
    }


def player_lines(game: Game, tight: bool = False) -> list[str]:
    """A column with nothing in it is left out, and words are cut short if the screen is too narrow."""
    rows = [_player_cells(game, player, tight) for player in game.players]
    order = ["", "life", "poison", *BOARD_COUNTS, "tax", "cmdr damage", "kept", "used", "notes"]
    headers = [header for header in order if any(row.get(header) for row in rows)]
    right = [place for place, header in enumerate(headers) if header in order[1:6]]
    house = any("*" in row.get("kept", "") + row.get("used", "") for row in rows)
    titles = {"": "*house" * house, "notes": "", **(_TIGHT_TITLES if tight else {})}
    cells = [[row.get(header, "") for header in headers] for row in rows]
    top, *lines = columns([[titles.get(header, header) for header in headers], *cells], right)
    lines.insert(0, paint(top, "dim"))
    return lines if tight or max(map(cells_wide, lines)) <= width() else player_lines(game, tight=True)


def pile_lines(
    piles: list[list[str]], tops: Sequence[str | None], relics: dict[str, Relic], reveal: bool
) -> list[str]:
    lines = []
    for number, (pile, top) in enumerate(zip(piles, tops, strict=True), 1):
        start = f"Pile {number} [{len(pile)}]  "
        lines.append(
            prose(goals.announce(relics[top]), start) if top else start + ("face down" if pile else "empty")
        )
        if reveal and pile[1:] + pile[:1] * (not top):
            cards = [relics[relic].label for relic in reversed(pile) if relic != top]
            lines.append(paint(prose(("then " if top else "") + ", ".join(cards), " " * len(start)), "dim"))
    return lines


def dropped_lines(game: Game) -> list[str]:
    return [prose(", ".join(map(game.label, game.dropped)), "Dropped: ")] if game.dropped else []


def fraction(part: goals.Reading) -> str:
    if part.have is None:
        return "?"
    have, need = part.have, "" if part.need is None else part.need
    unsure = "?" * bool(part.unknown)
    return f"{have}/{'max ' * (part.condition.test in goals.CEILINGS)}{need}{unsure}"


def goal_lines(game: Game, prize: goals.InPlay) -> list[str]:
    """A relic in play, and a row for each condition with what each player has of what they need."""
    where = f"{prize.holder.name}'s emblem" if prize.holder else f"Pile {prize.pile}"
    rivals = [player for player in game.living if player in prize.rivals]
    rows = []
    for condition in prize.relic.when:
        row = [spoken(condition.measure) + " lead" * condition.test.startswith("lead")]
        for player in rivals:
            part = goals.read(game, player, condition)
            cell = f"{player.name} {fraction(part)}"
            row.append(cell if part.short or part.unknown else paint(cell, "green"))
        rows.append([f"  {row[0]:21}", *row[1:]])
    title = prose(f"{where}: {goals.announce(prize.relic)}", "", "  ")
    return [paint(title, "bold"), *columns(rows)]
