"""Opens the best card index at hand, and fetches or rebuilds it if need be."""

from afo_cli.cards.index import CARDS, STARTER_CARDS, CardIndex, origin
from afo_cli.home import Home


def open_index(home: Home, *, refresh: bool = False, fetch: bool = True) -> CardIndex:
    """Opens the index. It fetches the cards on first use and, with `refresh`, also when they are old."""
    if fetch and not home.offline and (refresh or not CARDS.find(home)):
        _fetch_if_due(home)
    cache = CARDS if CARDS.find(home) else STARTER_CARDS
    if path := cache.find(home):
        index = CardIndex(path, home.watcher.note)
        if index.is_current():
            return index
        index.close()
    from afo_cli.cards.updating import rebuild

    return CardIndex(rebuild(home, cache), home.watcher.note)


def _fetch_if_due(home: Home) -> None:
    from afo_cli.sources.policy import fetch_unasked, is_due, may_try

    if not may_try(home, CARDS):
        return
    at_hand = origin(home)
    if at_hand is None or (at_hand[0] == "scryfall" and is_due(home, CARDS, at_hand[1])):
        from afo_cli.cards.updating import download_if_newer

        instead = f"the cards of {at_hand[1]}" if at_hand else "the starter cards"
        fetch_unasked(home, CARDS, download_if_newer, instead=instead)
