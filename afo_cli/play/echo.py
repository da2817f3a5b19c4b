"""Shows a typed line again, with how it was read and what would have been enough to type."""

from afo_cli.api.guide.offers import offers_after
from afo_cli.api.guide.suggestions import parts_needed
from afo_cli.api.guide.typing_aid import TypingAid
from afo_cli.api.table import Change
from afo_cli.render.page import Page, cells_wide, paint

_WORTH_TEACHING = 3  # keys saved


def _short_way_note(typed: str, change: Change, aid: TypingAid) -> list[str]:
    """Returns a note of the short way, if that is much shorter."""
    # The short way to an entry is no way to a line that says more, as a creature's name may.
    says_more = any(offer.why == "uncounted" for offer in offers_after(change))
    if len(change.added) != 1 or change.before.pending or says_more:
        return []
    logged = change.added[0].entry
    if not (needed := parts_needed(change.before, logged)):
        return ["(no relic needs this)"]
    short = aid.short_way(needed[0])
    is_shorter = len(short) + _WORTH_TEACHING <= len(typed) and not logged.endswith(short)
    return [f"(short: {short})"] if len(needed) == 1 and is_shorter else []


def annotated_echo(echo: str, typed: str, change: Change, aid: TypingAid, page: Page) -> str:
    """Returns the line as it is shown, with its notes beside it or below it."""
    logged = "; ".join([step.entry for step in change.added])
    notes = [] if logged in (typed, f"{change.before.active} {typed}") else [f"→ {logged}"]
    note = "  ".join(notes + _short_way_note(typed, change, aid))
    if cells_wide(f"{echo}  {note}") > page.width:
        return f"{echo}\n" + paint(page.wrap(note, "  ", "    "), "dim")
    return echo + paint(f"  {note}" if typed and note else note, "dim")
