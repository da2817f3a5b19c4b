"""Words a goal: what it asks, what to enter for it, and the numbers that meet it."""

from afo_cli.game.events import Evidence, Figure
from afo_cli.game.measures import ASKED_FOR, MEASURES, spoken
from afo_cli.game.relics import Relic

_TESTS = {
    "at_least": "at least {}",
    "at_most": "at most {}",
    "lead_each": "{} more than each opponent",
    "lead_some": "{} more than some opponent",
    "trail_each": "{} less than each opponent",
}


def how_to_enter(relic: Relic) -> str:
    """Asks for the entries that a table would not make unasked, if the goal needs any."""
    if not relic.when:
        return f"Enter `P completes {relic.id}`."
    names = [condition.measure for condition in relic.when if condition.measure in ASKED_FOR]
    asks = [f"{spoken(name)} with `{MEASURES[name]}`" for name in dict.fromkeys(names)]
    return f"Enter {', '.join(asks)}." if asks else ""


def announce(relic: Relic) -> str:
    return f"{relic.label}: {relic.goal} {how_to_enter(relic)}".rstrip()


def evidence_text(relic: Relic, evidence: list[Evidence]) -> str:
    parts = []
    for piece in evidence:
        part = f"{spoken(piece.measure)} {_figure(piece.have)}"
        if piece.against:
            part += f" against {', '.join([f'{other.player} {_figure(other)}' for other in piece.against])}"
        wanted = [_TESTS[test].format(amount) for name, test, amount in relic.when if name == piece.measure]
        parts.append(f"{part}; needs {' and '.join(wanted)}")
    return ". And ".join(parts) or "by the table's word"


def _figure(figure: Figure) -> str:
    if figure.value is None:
        return "unknown"
    return f"{figure.value} (turn {figure.turn})" if figure.turn else str(figure.value)
