"""Lists the log for a phone, and makes the buttons that mend one of its entries.

A button with `mends` puts its entry in the place of that one. One with `opens` leads to an entry's buttons.
"""

from afo_cli.api.guide.corrections import Correction, corrected, words_in_full
from afo_cli.api.guide.snapshot import Snapshot
from afo_cli.game import events
from afo_cli.game.entries import JOINER
from afo_cli.game.goals import is_comparison
from afo_cli.game.history import Step
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.state import Choice, Game
from afo_cli.render.screens import Json
from afo_cli.render.screens.buttons import button, move, numbered
from afo_cli.render.screens.wording import in_words


def mends(step: Step) -> Json:
    """Returns what marks a button as a mend of this entry, as it now stands."""
    return {"mends": {"number": step.number, "was": step.entry}}


def players_touched(game: Game, *steps: Step) -> list[str]:
    """Returns those whom the entries name, or whose totals, turn or relics they change."""
    named = {word for step in steps for word in step.entry.split()}
    named |= {getattr(e, "player", "") for step in steps for e in step.outcome if e.kind != "hint"}
    return [player.name for player in game.players if player.name in named]


def log_row(game: Game, step: Step) -> Json:
    hits = [[e.owner, e.player] for e in step.outcome if isinstance(e, events.CommanderHit)]
    return {"label": in_words(game, step.entry), "opens": step.number, "turn": step.turn, "hits": hits}


def _numbers(step: Step) -> list[Json]:
    words = words_in_full(step.entry)
    found: list[Json] = []
    for place, word in enumerate(words):
        if (digits := word.lstrip("+-")).isdecimal():
            before = " ".join([*words[:place], word.removesuffix(digits)])
            form = numbered(f"In place of {digits}", before, " ".join(["", *words[place + 1 :]]))
            found.append({"label": f"Change the {digits}", "pad": [form]})
    return found


def _players(game: Game, step: Step) -> list[Json]:
    names = [player.name for player in game.players]
    named = [word for word in dict.fromkeys(step.entry.split()) if word in names]
    found: list[Json] = []
    for old in named:
        ways = [way for new in names for way in corrected(step, Correction(new, old, frozenset()), game)]
        menu = [button(in_words(game, way), way) | mends(step) for way in ways]
        found.append({"label": f"Not {old}", "menu": menu})
    if len(named) == 2:
        swapped = dict(zip(named, named[::-1], strict=True))
        entry = " ".join([swapped.get(word, word) for word in step.entry.split()])
        found.append(button("The other way round", entry))
    return found


def _as_plain_combat(step: Step) -> list[Json]:
    if JOINER in step.entry or not any(isinstance(event, events.CommanderHit) for event in step.outcome):
        return []
    entry = (
        step.entry.partition(" with ")[0]
        .replace(" commander ", " combat ")
        .replace("infect combat", "infect")
    )
    return [button("Not by a commander", entry)]


def entry_view(game: Game, step: Step) -> Json:
    """Returns an entry in words, with the ways to mend it."""
    ways: list[Json] = [
        *_numbers(step),
        *_players(game, step),
        *_as_plain_combat(step),
        {"label": "Change the words", "line": step.entry},
        button("Drop it", ""),
    ]
    return {"turn": step.turn, "text": in_words(game, step.entry), "buttons": [w | mends(step) for w in ways]}


def _recounts(game: Game, choice: Choice, award: Step) -> list[Json]:
    """Returns a button for each count behind the award. It is entered ahead of the move that judged."""
    counts = {
        (player.name, part.measure): f"Recount {player.name}'s {part.measure}"
        for part in game.setup.relics[choice.relics[0]].when
        for player in (game.living if is_comparison(part) else [game.player(choice.player)])
        if part.measure in BOARD_COUNTS
    }
    return [
        {"label": label, "pad": [numbered(label, f"{name} {count} ", f"; {award.entry}")]} | mends(award)
        for (name, count), label in counts.items()
    ]


def wrong_counts(snapshot: Snapshot, choice: Choice) -> Json:
    """Returns the menu of what may be wrong behind an award. Once it is mended, the goal is judged again."""
    game, relic, menu = snapshot.position.game, choice.relics[0], []
    for step in snapshot.steps:
        if any(isinstance(event, events.Awarded) and event.relic == relic for event in step.outcome):
            deeds = [each for each in snapshot.steps if each.turn == step.turn and each.number < step.number]
            menu = _recounts(game, choice, step)
            menu += [log_row(game, d) for d in deeds[::-1] if choice.player in d.entry.split()]
    deny = move("None of these: give it back", f"deny {relic}")
    sure = "Nobody who met its goal in that phase can win it with the same deed."
    return {
        "label": "A count was wrong",
        "hint": "Mend it, and the goal is judged again.",
        "menu": [*menu, deny | {"sure": sure}],
    }
