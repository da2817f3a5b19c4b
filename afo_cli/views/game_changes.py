"""What came out differently after `undo`, `redo` or `amend`."""

from collections.abc import Sequence

from afo_cli.commands.game import Amendment, Step
from afo_cli.game.goals import awards
from afo_cli.game.measures import BOARD_COUNTS, spoken
from afo_cli.game.state import Game, Notice, Player
from afo_cli.views.terminal import paint, wrap

_RULINGS = ("award", "archenemy", "loss", "over", "pile")
# The other tallies follow from these, or from the totals.
_TALLIES = ("drawn", "kills", "damage", "spells", "tokens", "attackers", "artifacts")


def _facts(game: Game, player: Player, tallies: Sequence[str]) -> dict[str, object]:
    meets = [prize.relic.label for winner, prize in awards(game) if winner is player]
    return {
        "is": "out" if player.left else "unable to lose" if player.cannot_lose else "in",
        "life": player.life,
        "poison": player.poison,
        **{name: player.counts[name].value if name in player.counts else "unknown" for name in BOARD_COUNTS},
        **{f"damage from {c.label}": c.dealt.get(player.name, 0) for c in game.commanders},
        **{f"{spoken(name)} this turn": player.tallies.get(name, 0) for name in tallies},
        "stands to win": " + ".join(meets) or "none",
        "tax": "/".join([str(commander.tax(game.setup.rules)) for commander in player.commanders]),
        "emblems": " + ".join(map(game.label, player.emblems)) or "none",
        "consumed": " + ".join(map(game.label, player.consumed)) or "none",
    }


def _differences(before: Game, after: Game) -> list[str]:
    lines = []
    tallies = _TALLIES if before.turn == after.turn else ()
    for was, now in zip(before.players, after.players, strict=True):
        old, new = _facts(before, was, tallies), _facts(after, now, tallies)
        if changed := [f"{name} {old[name]} → {new[name]}" for name in old if old[name] != new[name]]:
            lines.append(wrap(", ".join(changed), f"{now.name}: "))
    return lines


def _rulings(steps: list[Step]) -> list[Notice]:
    return [notice for step in steps for notice in step.outcome if notice.kind in _RULINGS]


def _rulings_changed(old: list[Step], new: list[Step]) -> list[str]:
    was, now = _rulings(old), _rulings(new)
    return [
        *[paint(wrap(notice.text, "  was: "), "red") for notice in was if notice not in now],
        *[paint(wrap(notice.text, "  now: "), "green") for notice in now if notice not in was],
    ]


def change_lines(change: Amendment, verb: str) -> list[str]:
    old, new = change.old, change.new
    differences = _differences(change.before, change.table.game)
    if not (old and new):
        return [f"{verb}: {step.number}  {step.entry}" for step in old or new] + differences
    # An amendment, made or taken back: the entries after it are the same on both sides.
    later = min(len(old), len(new)) - 1
    gone, come = old[: len(old) - later], new[: len(new) - later]
    entries = " → ".join(["; ".join([step.entry for step in steps]) for steps in (gone, come)])
    rulings = _rulings_changed(gone, come)
    for was, now in zip(old[len(gone) :], new[len(come) :], strict=True):
        if changed := _rulings_changed([was], [now]):
            rulings += [f"At {now.number}  {now.entry}", *changed]
    results = rulings + differences or ["No ruling and no total came out differently."]
    return [wrap(entries, f"{verb}: {old[0].number}  "), *results]
