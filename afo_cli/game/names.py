"""Finds the player or the commander that was typed."""

from afo_cli.errors import BadInput
from afo_cli.game.entries import KEYWORDS
from afo_cli.game.state import Commander, Game, Player


def folded(text: str) -> str:
    """Returns the text in a form that is the same for every letter case and every way to type an accent."""
    if text.isascii():
        return text.lower()
    from unicodedata import normalize

    return normalize("NFC", normalize("NFD", text).casefold()).replace("’", "'")


def seated_names(game: Game) -> dict[str, str]:
    """Returns each player's name, by its folded form."""
    return {folded(player.name): player.name for player in game.players}


def players_called(word: str, names: dict[str, str]) -> list[str]:
    """Returns the players with that name, or else that start of one. A keyword starts no name."""
    key = folded(word)
    if key in names:
        return [names[key]]
    return [] if key in KEYWORDS else [name for whole, name in names.items() if whole.startswith(key)]


def _words(name: str) -> list[str]:
    """Returns the words of a commander's name without its accents and commas, which nobody types."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFKD", name)
    kept = [
        " " if letter in " -/" else letter
        for letter in name.casefold()
        if letter.isalnum() or letter in " -/?"
    ]
    return "".join(kept).split()


def is_called(name: str, typed: str) -> bool:
    """Tells whether the text gives starts of a name's words: `ur dragon`, `urdragon`, `atraxa voice`."""
    words, starts = _words(name), _words(typed)
    if any("".join(words[at:]).startswith("".join(starts)) for at in range(len(words))):
        return bool(starts)
    later = iter(words)
    return all(any(word.startswith(start) for word in later) for start in starts)


def _among(commanders: list[Commander], typed: str) -> list[Commander]:
    if whole := [commander for commander in commanders if folded(commander.name) == folded(typed)]:
        return whole
    return [commander for commander in commanders if _words(typed) and is_called(commander.name, typed)]


def _by_owner(game: Game, typed: str) -> list[Commander]:
    """Returns the commanders meant by `ana` or by `ana's tymna`."""
    key = folded(typed)
    for owner in game.players:
        if key == folded(owner.name):
            return owner.commanders
        if key.startswith(f"{folded(owner.name)}'s "):
            return _among(owner.commanders, typed.split(maxsplit=1)[-1])
    return []


def commanders_called(
    game: Game, typed: str, player: Player | None = None, own_first: bool = False
) -> list[Commander]:
    """Returns the commanders that the text may mean. It may name an owner, a commander, or both."""
    if owned := _by_owner(game, typed):
        return owned
    found = _among(game.commanders, typed)
    own = [commander for commander in found if player and commander.owner == player.name]
    mirror_match = len({folded(commander.name) for commander in found}) == 1
    if own and (own_first or mirror_match):
        return own
    return found or [each for each in game.commanders if folded(each.owner).startswith(folded(typed))]


class NoSuchCommander(BadInput):
    def __init__(self, game: Game, typed: str) -> None:
        known = "; ".join([commander.name for commander in game.commanders])
        super().__init__(f"no commander is called '{typed[:40]}' (there are: {known})")


def find_commander(game: Game, typed: str, player: Player, own_first: bool = False) -> Commander:
    found = commanders_called(game, typed, player, own_first) if typed else player.commanders
    if not found:
        raise NoSuchCommander(game, typed)
    if len(found) > 1:
        raise BadInput(f"name the commander: {' or '.join([commander.label for commander in found])}")
    return found[0]


def sure_name(game: Game, commander: Commander, player: Player) -> str:
    """Returns a name for the log that reads back as this commander. A player's only one needs none."""
    if len(game.player(commander.owner).commanders) == 1:
        return "" if commander.owner == player.name else commander.owner
    if commanders_called(game, commander.name, player) == [commander]:
        return commander.name
    return f"{commander.owner}'s {commander.name}"
