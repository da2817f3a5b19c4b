"""Words what an update brought."""

from afo_cli.api.update import Failure, Update
from afo_cli.errors import BadInput
from afo_cli.render.errors import error_text
from afo_cli.render.page import Page


def failure_text(failure: Failure) -> str:
    return error_text(BadInput(failure.reason, way_out=failure.way_out), Page())


def update_json(update: Update) -> dict[str, object]:
    cards, combos = update.cards, update.combos
    return {
        "cards": cards.cards,
        "rulings": cards.rulings,
        "cards_date": cards.date,
        "source": cards.source,
        "combos": combos.combos if combos else 0,
        "combos_date": (combos.date or None) if combos else None,
        "rules_edition": update.rules_edition,
        "updated": update.updated,
        "failed": [{"kind": failure.kind, "reason": failure_text(failure)} for failure in update.failures],
    }


def update_lines(update: Update) -> list[str]:
    cards, combos, lines = update.cards, update.combos, []
    if "cards" in update.updated or "rulings" in update.updated:
        rulings = f" and {cards.rulings:,} rulings" if cards.rulings else ""
        lines.append(f"Indexed {cards.cards:,} cards{rulings}, as of {cards.date or 'an unknown date'}.")
    if "rules" in update.updated:
        lines.append(f"Kept the Comprehensive Rules of {update.rules_edition}.")
    if combos and "combos" in update.updated:
        date = combos.date or "an unknown date"
        lines.append(f"Indexed {combos.combos:,} small combos from commanderspellbook.com, as of {date}.")
    return lines
