"""Words what goes with an exported deck."""

from afo_cli.api.export import Exported
from afo_cli.decks.problem import listing
from afo_cli.render.problems import notes_on


def export_json(exported: Exported) -> dict[str, object]:
    report = exported.report
    return {
        "deck": report.deck,
        "text": exported.text,
        "commanders": report.commanders,
        "companion": report.companion,
        "size": report.size,
        "unknown": exported.unknown,
        "notes": notes_on(report),
    }


def export_notes(exported: Exported) -> list[str]:
    """Returns what the list does not show: its unknown cards, any guess, and what was left out."""
    unknown = [f"Not in the card data, and printed as written: {listing(exported.unknown)}."]
    return (unknown if exported.unknown else []) + notes_on(exported.report)
