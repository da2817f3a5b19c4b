"""Words the banned list, and whether one card is on it."""

from afo_cli.api.bans import Ban, Bans
from afo_cli.cards.card import BANNED, BANNED_AS_COMPANION, LEGAL
from afo_cli.render.cards import legality_of
from afo_cli.render.page import Page, paint


def bans_json(bans: Bans) -> dict[str, object]:
    listed: dict[str, object] = {
        "date": bans.date,
        "banned": bans.banned,
        "banned_as_companion": bans.as_companion,
    }
    of_the_house = {
        "banned_combos": bans.combos,
        "banned_as_commander": bans.as_commander,
        "banned_searches": bans.searches,
    }
    return listed | of_the_house if bans.by_house else listed


def limits_notes(found: Ban | Bans) -> list[str]:
    """Returns a note if the house file has rules that are no bans, and so are not in the answer."""
    note = "the house's limits on brackets, Game Changers and combos are no bans; `afo validate` checks those"
    return [note] if found.has_limits else []


def bans_lines(bans: Bans) -> list[str]:
    heading = f"Banned in Commander as of {bans.date}{', with the house rules' if bans.by_house else ''}:"
    companions = [f"{name} (as a companion only)" for name in bans.as_companion]
    commanders = [f"{name} (as a commander only)" for name in bans.as_commander]
    return [paint(heading, "bold"), *bans.banned, *companions, *commanders, *map(" + ".join, bans.combos)]


def ban_json(ban: Ban) -> dict[str, object]:
    return {
        "name": ban.card.name,
        "banned": ban.card.legality == BANNED,
        "banned_as_companion": ban.card.legality == BANNED_AS_COMPANION,
        "banned_as_commander": ban.as_commander,
        "date": ban.date,
    }


def ban_lines(ban: Ban, page: Page) -> list[str]:
    card = ban.card
    if ban.as_commander and card.is_legal:
        return [page.wrap(f"{card.name} is banned by the house rules as a commander only.")]
    if ban.by_house:
        state = "banned" if card.legality == BANNED else "allowed"
        why = f", for fitting the search {ban.search}" if ban.search else ""
        return [page.wrap(f"{card.name} is {state} by the house rules{why}.")]
    state = "banned" if card.legality == BANNED else "not banned"
    more = "" if card.legality in (LEGAL, BANNED) else f" {legality_of(card)}"
    return [page.wrap(f"{card.name} is {state}, as of {ban.date}.{more}")]
