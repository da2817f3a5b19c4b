from collections.abc import Sequence

from afo_cli.api.cards import UnknownCard, look_up_card
from afo_cli.cli.call import CANNOT_TELL, VERDICT_STATUSES, YES, Call, Reply
from afo_cli.cli.command import Argument, command
from afo_cli.cli.deck_options import Commanders, HouseFile, card_names
from afo_cli.light_typing import Annotated
from afo_cli.render.cards import card_json, card_lines, guess_lines


def _guess(call: Call, unknown: UnknownCard, house: str | None) -> Reply:
    """Shows the card that is likeliest meant, with no verdict and no JSON."""
    from afo_cli.render.errors import error_text

    best = look_up_card(call.home, unknown.guesses[0], house=house)
    return Reply(
        text=lambda page: guess_lines(unknown.name, best, unknown.guesses[1:], page),
        status=CANNOT_TELL,
        notes=[error_text(unknown, call.page)],
    )


@command("Decks and cards", example='afo card "Boros Reckoner" --commander "Krenko, Mob Boss"')
def card(
    call: Call,
    *,
    name: Annotated[
        Sequence[str],
        Argument("NAME", "Quoted or not; a part of it gets a guess.", complete=card_names(), many=True),
    ],
    commanders: Commanders = (),
    house: HouseFile = None,
) -> Reply:
    """Show a card and its rulings, or whether a deck may play it."""
    typed = " ".join(name)
    try:
        found = look_up_card(call.home, typed, commanders=commanders, house=house)
    except UnknownCard as unknown:
        if unknown.name != typed or not unknown.guesses:
            raise
        return _guess(call, unknown, house)
    if found.playable:
        status = VERDICT_STATUSES[found.playable.verdict]
    else:
        status = CANNOT_TELL if found.card.newer_than_data else YES
    return Reply(lambda page: card_lines(found, page), lambda: card_json(found), status)
