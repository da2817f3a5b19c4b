"""afo update."""

from collections.abc import Sequence

from afo_cli.commands import update as command
from afo_cli.errors import YES
from afo_cli.views.progress import TerminalWatcher
from afo_cli.views.terminal import say, say_json


def update(*, from_: Sequence[str] = (), json: bool = False) -> int:
    about = command.update(from_, TerminalWatcher())
    if json:
        say_json(
            {"cards": about.cards, "rulings": about.rulings, "cards_date": about.date, "source": about.source}
        )
    else:
        rulings = f" and {about.rulings:,} rulings" if about.rulings else ""
        say(f"Indexed {about.cards:,} cards{rulings}, as of {about.date or 'an unknown date'}.")
    return YES
