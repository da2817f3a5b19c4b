"""Opens the combo index for a call that cannot do without it."""

from afo_cli.combos.index import COMBOS, ComboIndex, combos_at_hand
from afo_cli.home import Home


def current_combos(home: Home) -> ComboIndex | None:
    """Returns the combos, after a download if there are none, or they are outdated or over a week old."""
    index = combos_at_hand(home)
    about = index.about() if index else None
    current = about if index and not index.outdated else None
    if home.offline or (current and not current.downloaded):
        return index
    from afo_cli.sources.policy import fetch_unasked, is_due, may_try

    if (current and not is_due(home, COMBOS, current.date)) or not may_try(home, COMBOS):
        return index
    from afo_cli.combos.upkeep import download_if_newer

    del index  # Windows replaces no open file
    instead = f"the combos of {about.date}" if about else "the combos among the starter cards"
    fetch_unasked(home, COMBOS, download_if_newer, instead=instead)
    return combos_at_hand(home)
