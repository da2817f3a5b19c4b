"""Shows what came out differently after `undo`, `redo`, `amend` or a late entry."""

from collections.abc import Iterable, Sequence

from afo_cli.api.table import Change
from afo_cli.game.events import kind_of
from afo_cli.game.goals import awards
from afo_cli.game.history import Step
from afo_cli.game.measures import BOARD_COUNTS, spoken
from afo_cli.game.state import PLAYER_COUNTERS, Game, Player, Setup
from afo_cli.render.events import sentence
from afo_cli.render.game_text import taxes_of, titles_of
from afo_cli.render.page import Page, paint

_RULINGS = ("award", "archenemy", "loss", "over", "pile")
# The other tallies follow from these, or from the totals.
_TALLIES = ("drawn", "kills", "damage", "spells", "tokens", "attackers", "artifacts")


def _joined(names: Iterable[str], empty: str = "none") -> str:
    return " + ".join(names) or empty


def _facts(game: Game, player: Player, tallies: Sequence[str]) -> dict[str, object]:
    meets = [prize.relic.label for winner, prize in awards(game) if winner is player]
    return {
        "is": "out" if player.left else "unable to lose" if player.cannot_lose else "in",
        "life": player.life,
        "poison": player.poison,
        **{name: player.counts[name].value if name in player.counts else "unknown" for name in BOARD_COUNTS},
        **{f"damage from {c.label}": c.dealt.get(player.name, 0) for c in game.commanders},
        **{f"{spoken(name)} this turn": player.tallies.get(name, 0) for name in tallies},
        **{name: player.counters.get(name, 0) for name in PLAYER_COUNTERS},
        "holds": _joined(titles_of(game, player), "no title"),
        "extra turns to come": game.extra_turns.count(player.name),
        "stands to win": _joined(meets),
        "tax": "/".join(map(str, taxes_of(game, player))),
        "emblems": _joined(map(game.label, player.emblems)),
        "consumed": _joined(map(game.label, player.consumed)),
    }


def _differences(before: Game, after: Game, page: Page) -> list[str]:
    lines = []
    if before.turn == after.turn and before.active != after.active:
        lines.append(page.wrap(f"{before.active} → {after.active}", f"Turn {after.turn}: "))
    tallies = _TALLIES if before.turn == after.turn else ()
    for was, now in zip(before.players, after.players, strict=True):
        old, new = _facts(before, was, tallies), _facts(after, now, tallies)
        if changed := [f"{name} {old[name]} → {new[name]}" for name in old if old[name] != new[name]]:
            lines.append(page.wrap(", ".join(changed), f"{now.name}: "))
    return lines


def _rulings(steps: list[Step], setup: Setup) -> list[str]:
    """Returns the rulings in words, since those are all that format 1 kept."""
    return [sentence(event, setup) for step in steps for event in step.outcome if kind_of(event) in _RULINGS]


def _rulings_changed(old: list[Step], new: list[Step], setup: Setup, page: Page) -> list[str]:
    was, now = _rulings(old, setup), _rulings(new, setup)
    return [
        *[paint(page.wrap(ruling, "  was: "), "red") for ruling in was if ruling not in now],
        *[paint(page.wrap(ruling, "  now: "), "green") for ruling in now if ruling not in was],
    ]


def _replayed(old: list[Step], new: list[Step]) -> int:
    """Returns how many entries come after an amendment."""
    later = min(len(old), len(new))
    is_replaced = later and (len(old) == len(new) or old[-later].entry != new[-later].entry)
    return later - 1 if is_replaced else later


def _replayed_otherwise(old: list[Step], new: list[Step], setup: Setup, page: Page) -> list[str]:
    lines = []
    for was, now in zip(old, new, strict=True):
        if changed := _rulings_changed([was], [now], setup, page):
            lines += [f"At {now.number}  {now.entry}", *changed]
    return lines


def change_lines(change: Change, verb: str, page: Page) -> list[str]:
    old, new, setup = change.removed, change.added, change.before.setup
    differences = _differences(change.before, change.position.game, page)
    if (verb == "Undone" and not new) or (verb == "Redone" and not old):
        return [f"{verb}: {step.number}  {step.entry}" for step in old or new] + differences
    # An amendment, made or taken back: the entries after it are the same on both sides.
    later = _replayed(old, new)
    gone, come = old[: len(old) - later], new[: len(new) - later]
    was, now = ["; ".join([step.entry for step in steps]) or "nothing" for steps in (gone, come)]
    entries = now if verb.startswith("Added") else f"{was} → {now}"
    rulings = _rulings_changed(gone, come, setup, page)
    rulings += _replayed_otherwise(old[len(gone) :], new[len(come) :], setup, page)
    results = rulings + differences or ["No ruling and no total came out differently."]
    return [page.wrap(entries, f"{verb}: {(old or new)[0].number}  "), *results]
