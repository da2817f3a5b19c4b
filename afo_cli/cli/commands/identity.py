from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.identity import color_identity
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, Flag, command
from afo_cli.cli.deck_options import this_or_another_card
from afo_cli.render.identity import identity_json, identity_reasons


@command("Decks and cards", example='afo identity "Bosh, Iron Golem" --why')
def identity(
    call: Call,
    *,
    names: Annotated[
        Sequence[str], Argument("NAME...", "Quote each name.", complete=this_or_another_card, many=True)
    ],
    why: Annotated[bool, Flag("--why", "Show where each colour comes from.")] = False,
) -> Reply:
    """Print the combined colour identity of cards."""
    found = color_identity(call.home, names)
    reasons = identity_reasons(found) if why else []
    return Reply(lambda page: [found.colors, *reasons], lambda: identity_json(found))
