"""Words the questions that are open at the table, and the buttons that answer them."""

from afo_cli.api.guide.offers import Offer, entries_of
from afo_cli.api.guide.snapshot import Snapshot
from afo_cli.game.state import Game, Player
from afo_cli.render.progress import amount
from afo_cli.render.screens import Json, seat_of
from afo_cli.render.screens.buttons import button, entry_button
from afo_cli.render.screens.relics import counters_on
from afo_cli.render.screens.wording import in_words


def _of_a_count(game: Game, offer: Offer) -> tuple[str, str]:
    why = f"{game.setup.relics[offer.relic].name} hangs on it." if offer.relic else "A relic needs it."
    was = f" It was {amount(offer.was.value, offer.about)} in turn {offer.was.turn}." if offer.was else ""
    return f"How many {offer.about} has {offer.player}?", why + was


def question(game: Game, offer: Offer) -> tuple[str, str]:
    """Returns the offer's title and its small print."""
    match offer.why:
        case "final blow":
            return f"Who dealt {offer.player} the final blow?", "They claim a relic."
        case "title":
            return f"{offer.player}, the monarch, draws a card", ""
        case "commander":
            return f"Does the commander change {offer.player}'s creatures?", ""
        case "count" | "uncounted":
            return _of_a_count(game, offer)
    relic = game.setup.relics[offer.about]
    if offer.why == "boon":
        return f"{offer.player} casts {relic.name} now", relic.spell
    counters = counters_on(game, relic.id)
    return f"{offer.player}'s {relic.name} triggers{f' ({counters})' if counters else ''}", relic.emblem


def answers(game: Game, offer: Offer, reader: str, then: str = "") -> list[Json]:
    """Returns the buttons that answer the offer at a seat. `then` is entered after the answer."""
    if offer.why == "final blow":
        names = [player.name for player in game.living]
        return [button("I did" if name == reader else name, offer.filled(name).line + then) for name in names]
    if offer.why in ("count", "uncounted"):
        count = entry_button(game, offer.words, offer.player, reader, then) | {"label": "Count them"}
        if offer.was and offer.accepted:
            return [button(f"Still {offer.was.value}", offer.accepted.line + then), count]
        return [count]
    entries = [offer.words] if offer.accepted else entries_of(offer.words)
    return [entry_button(game, entry, offer.player, reader, then) for entry in entries]


def skip(offer: Offer) -> Json:
    return {"label": "Nobody" if offer.why == "final blow" else "Skip", "skips": offer.topic}


def question_notices(snapshot: Snapshot, me: Player) -> list[Json]:
    """Returns this seat's questions. Whoever waits for one may answer it, for a player with no phone."""
    game, held = snapshot.position.game, snapshot.talk.held
    awaited = snapshot.awaited if held and held.speaker == me.name else []
    found = []
    for offer in snapshot.asked:
        buttons = answers(game, offer, me.name)
        is_mine = offer.player == me.name or offer in awaited
        if not is_mine and (offer.why != "final blow" or me.left):
            continue
        if not is_mine:
            buttons = [buttons[game.living.index(me)]]
        title, text = question(game, offer)
        buttons = [each | {"answers": offer.key} for each in buttons] + ([skip(offer)] if is_mine else [])
        key = f"{offer.key} {offer in awaited}"  # a new key brings it to the top
        found.append({"key": key, "title": title, "text": text, "buttons": buttons, "stays": is_mine})
    return found


def questions(snapshot: Snapshot) -> list[Json]:
    """Returns every open question, with the seat that it is put to. None is every seat."""
    game = snapshot.position.game
    return [
        {
            "title": question(game, offer)[0],
            "seats": None if offer.why == "final blow" else [seat_of(game, offer.player)],
        }
        for offer in snapshot.asked
    ]


def held_view(snapshot: Snapshot) -> Json | None:
    """Returns the move that waits, and the seats that it waits for."""
    game, held = snapshot.position.game, snapshot.talk.held
    if not held:
        return None
    names = [offer.player for offer in snapshot.awaited] or [choice.player for choice in game.pending]
    return {
        "seat": seat_of(game, held.speaker),
        "text": in_words(game, "; ".join(held.entries)),
        "asks": bool(snapshot.awaited),
        "for": [seat for seat, player in enumerate(game.players) if player.name in names],
    }
