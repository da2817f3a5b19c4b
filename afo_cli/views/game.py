"""The commands of a game under way."""

from afo_cli.commands import game as commands
from afo_cli.commands.game import Step, Table
from afo_cli.errors import NO, YES
from afo_cli.game import goals as judge
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.outlook import outlook, remark, remarks
from afo_cli.game.state import Notice
from afo_cli.views import game_text
from afo_cli.views.game_text import notice_line
from afo_cli.views.terminal import note, paint, say, say_json, wrap


def say_with_status(table: Table, **lists: list[Step]) -> int:
    from afo_cli.views.game_json import status_json, steps_json

    steps = {key: steps_json(steps) for key, steps in lists.items()}
    say_json(steps | {"status": status_json(table.path, table.game, table.entries)})
    return YES


def outcome_lines(steps: list[Step]) -> list[str]:
    lines = []
    hints: set[Notice] = set()
    for step in steps:
        for notice in step.outcome:
            if notice.kind == "turn":
                hints.clear()
            if notice.kind == "hint":
                if notice in hints:
                    continue
                hints.add(notice)
            if notice.kind != "over":  # the summary says it
                lines.append(notice_line(notice))
    return lines


def has_award(steps: list[Step]) -> bool:
    return any(notice.kind == "award" for step in steps for notice in step.outcome)


def closing_lines(table: Table, steps: list[Step]) -> list[str]:
    """Where the game now stands. A choice shows its boons when it is new, and is one line after that."""
    game = table.game
    if game.over:
        from afo_cli.views.game_summary import summary_lines

        return ["", *summary_lines(table)]
    if not steps or has_award(steps):
        lines = game_text.choice_lines(game, game.pending)
    else:
        lines = [game_text.choice_question(game, choice) for choice in game.pending]
    just_said = steps and any(notice.kind in ("turn", "phase") for notice in steps[-1].outcome)
    return lines if just_said else [*lines, game_text.headline(game)]


def event(word: str, *words: str, game: str | None = None, json: bool = False) -> int:
    table, steps = commands.record(game, (word, *words))
    if json:
        return say_with_status(table, entries=steps)
    say(*outcome_lines(steps), *closing_lines(table, steps))
    return YES


def status(*, game: str | None = None, reveal: bool = False, json: bool = False) -> int:
    table = commands.look(game)
    if json:
        from afo_cli.views.game_json import status_json

        say_json(status_json(table.path, table.game, table.entries, reveal))
    else:
        say(*status_lines(table, reveal))
    return YES


def status_lines(table: Table, reveal: bool) -> list[str]:
    game = table.game
    piles = game_text.pile_lines(game.piles, list(map(game.top, game.piles)), game.setup.relics, reveal)
    piles += [f"Seed: {game.setup.seed}"] * reveal
    if game.over:
        return closing_lines(table, [])[1:] + ["", *piles] * reveal
    named = [
        wrap(commander.label, "  ") for commander in game.commanders if commander.name != commander.owner
    ]
    return [
        game_text.headline(game),
        "",
        *game_text.player_lines(game),
        *([paint("Commanders", "dim"), *named] if named else []),
        "",
        *piles,
        *game_text.dropped_lines(game),
        *[notice_line(remark(game, prize, player, "met")) for player, prize in judge.awards(game)],
        *game_text.choice_lines(game, game.pending),
    ]


def goals(*, game: str | None = None, json: bool = False) -> int:
    state = commands.look(game).game
    if json:
        from afo_cli.views.game_json import goals_json

        say_json({"goals": goals_json(state)})
        return YES
    lines = []
    standings = outlook(state)
    for prize in judge.in_play(state):
        lines += game_text.goal_lines(state, prize)
        about_it = {key: standing for key, standing in standings.items() if key[1] == prize.relic.id}
        lines += [notice_line(notice, "  ") for notice in remarks(state, about_it)]
    for name in BOARD_COUNTS:
        asked = any(part.measure == name for prize in judge.in_play(state) for part in prize.relic.when)
        if asked and (unknown := [player.name for player in state.living if name not in player.counts]):
            form = " ".join([name] + ["N"] * len(state.living))
            lines.append(
                notice_line(Notice("hint", f"Unknown: the {name} of {', '.join(unknown)}. Enter `{form}`."))
            )
    say(*lines or ["The game is over." if state.over else "No relic is in play."])
    return YES


def archenemy(*, game: str | None = None, json: bool = False) -> int:
    player = commands.look(game).game.archenemy
    if json:
        say_json({"archenemy": player.name if player else None})
    elif player:
        say(player.name)
    else:
        note("There is no Archenemy.")
    return YES if player else NO


def log(*, game: str | None = None, entries: bool = False, json: bool = False) -> int:
    table, steps = commands.history(game)
    if json:
        from afo_cli.views.game_json import steps_json

        say_json({"entries": [step.entry for step in steps] if entries else steps_json(steps)})
    elif not steps:
        note("No entries yet.")
    elif entries:
        say(*[step.entry for step in steps])
    else:
        lines = [paint(f"Turn 1: {table.game.players[0].name}, beginning", "bold")]
        for step in steps:
            lines.append(f"{step.number:4}  {step.entry}")
            for notice in step.outcome:
                if notice.kind not in ("hint", "reminder", "boon"):
                    lines.append(notice_line(notice, "" if notice.kind == "turn" else " " * 8))
        say(*lines)
    return YES


def _say_change(change: commands.Amendment, verb: str, json: bool) -> int:
    if json:
        return say_with_status(change.table, removed=change.old, added=change.new)
    from afo_cli.views.game_changes import change_lines

    say(*change_lines(change, verb), *closing_lines(change.table, []))
    return YES


def undo(count: str = "1", *, game: str | None = None, json: bool = False) -> int:
    return _say_change(commands.undo(game, count), "Undone", json)


def redo(*, game: str | None = None, json: bool = False) -> int:
    return _say_change(commands.redo(game), "Redone", json)


def amend(number: str, word: str, *words: str, game: str | None = None, json: bool = False) -> int:
    return _say_change(commands.amend(game, number, (word, *words)), "Amended", json)
