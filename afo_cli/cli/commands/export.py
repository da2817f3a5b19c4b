from typing import Annotated

from afo_cli.api.export import export_deck
from afo_cli.cli.call import CANNOT_TELL, YES, Call, Reply
from afo_cli.cli.command import Argument, command, files
from afo_cli.cli.deck_options import Commanders, Companion, Rules
from afo_cli.render.export import export_json, export_notes


@command("Decks and cards", example="afo export my-deck.xlsx > my-deck.txt")
def export(
    call: Call,
    *,
    deck: Annotated[str, Argument("DECK", "A deck file, or - for stdin.", complete=files)],
    commanders: Commanders = (),
    companion: Companion = None,
    rules: Rules = "current",
) -> Reply:
    """Print a deck as the plain list that deck sites import."""
    exported = export_deck(
        call.home, call.user_file(deck), commanders=commanders, companion=companion, rules=rules
    )
    return Reply(
        lambda page: exported.text.splitlines(),
        lambda: export_json(exported),
        CANNOT_TELL if exported.unknown else YES,
        notes=export_notes(exported),
    )
