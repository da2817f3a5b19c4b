from typing import Annotated

from afo_cli.api.decks import DeckRules
from afo_cli.api.diff import diff_decks
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command, files
from afo_cli.cli.deck_options import Bracket, Commanders, HouseFile, Rules
from afo_cli.errors import BadInput
from afo_cli.render.diff import diff_json, diff_lines


@command("Decks and cards", example="afo diff last-week.txt today.csv")
def diff(
    call: Call,
    *,
    old: Annotated[str, Argument("OLD", "A deck file, or - for stdin.", complete=files)],
    new: Annotated[str, Argument("NEW", "Another, in any format.", complete=files)],
    commanders: Commanders = (),
    rules: Rules = "current",
    bracket: Bracket = None,
    house: HouseFile = None,
) -> Reply:
    """Show what went in and out of a deck, and what that changed."""
    if old == new == "-":
        raise BadInput("only one of the two decks can come from stdin")
    before, after = call.user_file(old), call.user_file(new)
    found = diff_decks(call.home, before, after, DeckRules(rules, bracket, house), commanders=commanders)
    return Reply(lambda page: diff_lines(found, page), lambda: diff_json(found))
