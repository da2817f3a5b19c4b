from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.relics import RELIC_WORDS, relic_set
from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, Option, command, files, one_of
from afo_cli.cli.game_options import RELICS, GameFile
from afo_cli.errors import BadInput, blaming
from afo_cli.render.game_json import relic_json
from afo_cli.render.relic import relic_lines


@command("Rules and relics", example="afo relic dimir")
def relic(
    call: Call,
    *,
    words: Annotated[
        Sequence[str],
        Argument("[RELIC]", "Its colours or its name.", complete=one_of(*RELIC_WORDS), many=True),
    ] = (),
    relics: Annotated[str | None, RELICS] = None,
    sheet: Annotated[
        str | None, Option("--sheet", "FILE.html", "Write cards to print.", complete=files)
    ] = None,
    game: GameFile = None,
) -> Reply:
    """Show the goal, spell and emblem of one relic, or of all."""
    known = relic_set(call.home, relics, game=call.game_file(game))
    cards = [known.find(" ".join(words))] if words else list(known.relics.values())
    if sheet is None:
        return Reply(
            lambda page: relic_lines(cards, page),
            lambda: relic_json(cards[0]) if words else list(map(relic_json, cards)),
        )
    from afo_cli.render.relic_sheet import OPENING, sheet_html
    from afo_cli.user_files import write_own

    # A slip of the hand must not write over a game or a deck.
    if not sheet.lower().endswith((".html", ".htm")):
        raise BadInput(f"--sheet writes a web page: give a name that ends in .html, not '{sheet}'")
    with blaming(sheet):
        write_own(sheet, sheet_html(cards), OPENING)
    done = f"Wrote {len(cards)} of the {known.name} set to {sheet}."
    how = "Print it from a browser at 100% scale, double-sided, turning on the long edge."
    return Reply(
        lambda page: [done, how], lambda: {"sheet": sheet, "relics": known.name, "cards": len(cards)}
    )
