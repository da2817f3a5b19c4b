from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.bans import banned_list, look_up_ban
from afo_cli.cli.call import CANNOT_TELL, NO, YES, Call, Reply
from afo_cli.cli.command import Argument, command
from afo_cli.cli.deck_options import HouseFile, card_names
from afo_cli.render.bans import ban_json, ban_lines, bans_json, bans_lines, limits_notes


@command("Decks and cards", example='afo banned "Mana Crypt"')
def banned(
    call: Call,
    *,
    name: Annotated[
        Sequence[str], Argument("[NAME]", "Quoted or not.", complete=card_names(), many=True)
    ] = (),
    house: HouseFile = None,
) -> Reply:
    """List the banned cards, or tell whether one is banned."""
    if not name:
        bans = banned_list(call.home, house=house)
        return Reply(lambda page: bans_lines(bans), lambda: bans_json(bans), notes=limits_notes(bans))
    ban = look_up_ban(call.home, " ".join(name), house=house)
    unless_banned = CANNOT_TELL if ban.card.newer_than_data else YES
    status = NO if ban.card.legality == "banned" else unless_banned
    return Reply(lambda page: ban_lines(ban, page), lambda: ban_json(ban), status, notes=limits_notes(ban))
