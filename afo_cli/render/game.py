"""Words a game under way: the answer to an entry, and to `status`, `goals`, `log` and `clock`."""

from collections.abc import Iterable
from itertools import groupby

from afo_cli.api.table import Change, Position
from afo_cli.game import events, goals
from afo_cli.game.events import Event, Kind, kind_of
from afo_cli.game.history import Step, TurnTime
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.outlook import outlook, remark, remarks
from afo_cli.game.state import Game, Setup
from afo_cli.render import game_text
from afo_cli.render.events import moment, sentence, total_of
from afo_cli.render.page import Page, Style, paint, table

_STYLES: dict[Kind, tuple[Style, ...]] = {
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


def _totals(run: Iterable[Event]) -> str:
    totals = filter(None, map(total_of, run))
    like = groupby(totals, key=lambda total: total[0])
    return " ".join([f"{what}: {', '.join([figure for _, figure in same])}." for what, same in like])


def paragraphs(outcome: Iterable[Event], setup: Setup) -> list[tuple[Kind, str]]:
    """Words the events. Changes that follow each other share a paragraph, and the rest do not."""
    found: list[tuple[Kind, str]] = []
    for are_totals, run in groupby(outcome, key=lambda event: total_of(event) is not None):
        alike = list(run)
        said: list[tuple[Kind, str]] = (
            [("change", _totals(alike))] if are_totals else [(kind_of(e), sentence(e, setup)) for e in alike]
        )
        for kind, text in said:
            if found and kind == found[-1][0] == "change":
                found[-1] = kind, f"{found[-1][1]} {text}"
            else:
                found.append((kind, text))
    return found


def _event_lines(outcome: Iterable[Event], setup: Setup, page: Page, indent: str = "") -> list[str]:
    lines, deeper = [], f"{indent}  "
    for kind, text in paragraphs(outcome, setup):
        paragraph = page.prose(text, deeper if kind == "boon" else indent, deeper)
        lines.append(paint(paragraph, *_STYLES.get(kind, ())))
    return lines


def _worth_saying(outcome: list[Event]) -> list[Event]:
    """Drops the game's end, which the summary tells, and any forecast of phases that have begun."""
    begun = {event.phase for event in outcome if isinstance(event, events.PhaseBegan)}

    def is_outdated(event: Event) -> bool:
        return isinstance(event, events.TriggersLater) and all(phase in begun for _, phase in event.triggers)

    return [event for event in outcome if event.kind != "over" and not is_outdated(event)]


def _less_what_is_offered(event: Event) -> Event:
    """Returns the event without its entries, which the prompt offers on the next line."""
    now = isinstance(event, events.Triggered | events.TitleRecalled) or (
        isinstance(event, events.Boon) and not event.kept
    )
    return type(event)(**vars(event) | {"entries": ""}) if now else event


def outcome_lines(steps: list[Step], setup: Setup, page: Page) -> list[str]:
    lines = []
    hints: list[Event] = []
    for step in steps:
        if step.heard and not page.table_in_view:
            lines.append(paint(page.wrap(step.entry, "Read as: "), "dim"))
        if any(event.kind == "turn" for event in step.outcome):
            hints = []
        news = [event for event in _worth_saying(step.outcome) if event not in hints]
        hints += [event for event in news if event.kind == "hint"]
        lines += _event_lines(map(_less_what_is_offered, news) if page.table_in_view else news, setup, page)
    return lines


def closing_lines(position: Position, steps: list[Step], page: Page) -> list[str]:
    """Returns where the game now stands. A choice shows its boons only when it is new."""
    game = position.game
    if game.over:
        from afo_cli.render.game_summary import summary_lines

        return ["", *summary_lines(position, page)]
    if page.table_in_view:
        return []
    if not steps or any(event.kind == "award" for step in steps for event in step.outcome):
        lines = game_text.choice_lines(game, game.pending, page)
    else:
        lines = [game_text.choice_question(game, choice, page) for choice in game.pending]
    just_said = steps and any(event.kind in ("turn", "phase") for event in steps[-1].outcome)
    return lines if just_said else [*lines, game_text.headline(game)]


def entered_lines(change: Change, page: Page) -> list[str]:
    position, steps, setup = change.position, change.added, change.before.setup
    if change.removed:  # the entries went into a turn that is over
        from afo_cli.render.game_changes import change_lines

        unknown = [e for step in change.entered for e in step.outcome if isinstance(e, events.CountUnknown)]
        still = [event for event in unknown if event.count not in position.game.player(event.player).counts]
        lines = change_lines(change, f"Added to turn {steps[0].turn}", page) + _event_lines(
            still, setup, page
        )
        return lines + closing_lines(position, [], page)
    return outcome_lines(steps, setup, page) + closing_lines(position, steps, page)


def status_lines(position: Position, reveal: bool, page: Page) -> list[str]:
    game = position.game
    piles = game_text.pile_lines(game.piles, list(map(game.top, game.piles)), game.setup.relics, reveal, page)
    if reveal:
        piles.append(f"Seed: {game.setup.seed}")
    if game.over:
        return closing_lines(position, [], page)[1:] + (["", *piles] if reveal else [])
    named = [page.wrap(c.label, "  ") for c in game.commanders if c.name != c.owner]
    met = [remark(game, prize, player, "met") for player, prize in goals.awards(game)]
    return [
        game_text.headline(game),
        *game_text.extra_turn_lines(game, page),
        "",
        *game_text.player_lines(game, page),
        *([paint("Commanders", "dim"), *named] if named else []),
        "",
        *piles,
        *game_text.dropped_lines(game, page),
        *_event_lines(met, game.setup, page),
        *game_text.choice_lines(game, game.pending, page),
    ]


def goals_lines(game: Game, page: Page) -> list[str]:
    lines = []
    standings = outlook(game)
    for prize in goals.in_play(game):
        lines += game_text.goal_lines(game, prize, page)
        about_it = {key: standing for key, standing in standings.items() if key[1] == prize.relic.id}
        lines += _event_lines(remarks(game, about_it), game.setup, page, "  ")
    for name in BOARD_COUNTS:
        unknown = [player.name for player in game.living if name not in player.counts]
        if unknown and name in goals.needed(game):
            form = " ".join([name] + ["N"] * len(game.living))
            hint = f"Unknown: the {name} of {', '.join(unknown)}. Enter `{form}`."
            lines.append(paint(page.prose(hint, "", "  "), "dim"))
    return lines or ["The game is over." if game.over else "No relic is in play."]


def log_lines(steps: list[Step], first_player: str, setup: Setup, page: Page) -> list[str]:
    lines = [paint(moment(1, first_player, "beginning"), "bold")] if steps and steps[0].number == 1 else []
    for step in steps:
        lines.append(f"{step.number:4}  {step.entry}")
        shown = [event for event in step.outcome if kind_of(event) not in ("hint", "reminder", "boon")]
        for begins_turn, run in groupby(shown, key=lambda event: kind_of(event) == "turn"):
            lines += _event_lines(run, setup, page, "" if begins_turn else " " * 8)
    return lines


def duration(seconds: int | None) -> str:
    if seconds is None:
        return "?"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def clock_lines(turns: list[TurnTime]) -> list[str]:
    each = [[str(turn.turn), turn.player, duration(turn.seconds)] for turn in turns]
    totals = []
    for player in dict.fromkeys([turn.player for turn in turns]):
        if times := [turn.seconds for turn in turns if turn.player == player and turn.seconds is not None]:
            totals.append(
                [player, duration(sum(times)), duration(sum(times) // len(times)), duration(max(times))]
            )
    whole = sum([turn.seconds or 0 for turn in turns])
    untimed = ", without the turns that were not timed" if any(turn.seconds is None for turn in turns) else ""
    return [
        *table(each, ["turn", "player", "time"], right=[0, 2]),
        "",
        *([*table(totals, ["player", "in all", "a turn", "longest"], right=[1, 2, 3]), ""] if totals else []),
        f"The game: {duration(whole)}{untimed}.",
    ]
