import os
from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.commanders import find_commanders
from afo_cli.cli.call import CANNOT_TELL, YES, Call, Reply
from afo_cli.cli.command import FILES, Argument, Cursor, Option, command
from afo_cli.cli.deck_options import SCREENFUL, All, card_names, status_of_none, this_or_another_card
from afo_cli.render.commanders import leaders_footer, leaders_json, leaders_lines, unknown_note
from afo_cli.render.search import order_notes


def _is_deck(word: str) -> bool:
    """Tells whether a word names a deck. A missing file is told by its extension: `Mr. House` has none."""
    return word == "-" or os.path.isfile(word) or os.path.splitext(word)[1][1:].isalpha()


def _card_or_deck(cursor: Cursor) -> list[str]:
    folder, start = os.path.split(cursor.typed)
    if folder or any(name.startswith(start) for name in os.listdir()):
        return FILES
    return this_or_another_card(cursor)


@command("Decks and cards", example='afo commanders "Rhystic Study" "Lightning Helix"')
def commanders(
    call: Call,
    *,
    cards: Annotated[
        Sequence[str],
        Argument("[CARD|DECK]...", "Quoted names, files, or - for stdin.", complete=_card_or_deck, many=True),
    ] = (),
    beside: Annotated[
        str | None,
        Option(
            "--with", "NAME", "Only the pairs that this commander is in.", complete=card_names("commander")
        ),
    ] = None,
    everything: All = False,
) -> Reply:
    """Find who can lead these cards, or who pairs with a commander."""
    found = find_commanders(
        call.home,
        [word for word in cards if not _is_deck(word)],
        decks=[call.user_file(word) for word in cards if _is_deck(word)],
        beside=beside,
    )
    most = None if everything else SCREENFUL
    if_any = CANNOT_TELL if found.unknown else YES
    return Reply(
        text=lambda page: leaders_lines(found, most),
        json=lambda: list(map(leaders_json, found.leaders)),
        status=if_any if found.leaders else status_of_none(found.about),
        aside=lambda page: leaders_footer(found, most, page),
        notes=order_notes(found.about) + ([unknown_note(found)] if found.unknown else []),
    )
