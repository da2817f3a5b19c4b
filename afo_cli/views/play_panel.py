"""The table that stays in view under the prompt."""

from afo_cli.game import goals
from afo_cli.game.measures import spoken
from afo_cli.game.relics import Condition
from afo_cli.game.state import Game
from afo_cli.views import game_text
from afo_cli.views.terminal import paint

_BRIEF = {
    "at_least": "{}",
    "at_most": "max {}",
    "lead_each": "+{} on each",
    "lead_some": "+{} on one",
    "trail_each": "-{} on each",
}
GOAL_WIDTH = 46


def _brief(conditions: tuple[Condition, ...]) -> str:
    parts: dict[str, list[str]] = {}
    for name, test, amount in conditions:
        parts.setdefault(spoken(name).replace("opponents", "opps"), []).append(_BRIEF[test].format(amount))
    text = ", ".join([f"{name} {' & '.join(tests)}" for name, tests in parts.items()]) or "the table judges"
    return text if len(text) <= GOAL_WIDTH else text[: GOAL_WIDTH - 1] + "…"


def _who_is_near(game: Game, prize: goals.InPlay) -> str:
    if claimants := goals.claimants(game, prize):
        return paint(f"{claimants[0].name} meets it", "green", "bold")
    rivals = [player for player in prize.rivals if not goals.is_spent(player, prize.relic)]
    standings = [(player, goals.readings(game, player, prize.relic)) for player in rivals]
    player, parts = max(standings, key=lambda standing: goals.nearness(standing[1]), default=(None, []))
    if player is None or not goals.nearness(parts):
        return paint("needs counts", "dim") if any(part.unknown for part in parts) else ""
    text = f"{player.name} {' '.join(map(game_text.fraction, parts))}"
    return paint(text, "yellow") if goals.nearness(parts) >= 0.6 else text


def _relic_lines(game: Game) -> list[str]:
    rows = [
        [
            paint("steal", "red") if prize.holder else f"pile{prize.pile}",
            paint(prize.relic.id, "bold") + paint(" house", "dim") * (prize.relic.origin == "house"),
            _brief(prize.relic.when),
            _who_is_near(game, prize),
        ]
        for prize in goals.in_play(game)
    ]
    return game_text.columns(rows)


def _split(lines: list[str]) -> list[str]:
    return "\n".join(lines).splitlines()


def panel(game: Game, room: int) -> tuple[list[str], bool]:
    """At most `room` lines, and whether they hold both boons of every pending choice."""
    head = [f"── {game_text.headline(game)} ──", *game_text.player_lines(game)]
    relics = _relic_lines(game) + _split(game_text.dropped_lines(game))
    boons = _split(game_text.choice_lines(game, game.pending))
    for lines in (head + relics + boons, head + boons if boons else None):
        if lines and len(lines) <= room:
            return lines, True
    questions = _split([game_text.choice_question(game, choice) for choice in game.pending])
    lines = head + questions + relics
    if len(lines) > room:
        lines[max(room - 1, 1) :] = [paint("… `status` and `goals` show the rest", "dim")]
    return lines, not boons
