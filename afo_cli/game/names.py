"""Finds the player or the commander that was typed."""

from afo_cli.errors import BadInput
from afo_cli.game.entries import KEYWORDS
from afo_cli.game.state import Commander, Game, Player


def folded(text: str) -> str:
    """The same for every letter case, and for every way that a keyboard composes an accent."""
    if text.isascii():
        return text.lower()
    from unicodedata import normalize

    return normalize("NFC", normalize("NFD", text).casefold()).replace("’", "'")


def seated_names(game: Game) -> dict[str, str]:
    """Each player's name, by its folded form."""
    return {folded(player.name): player.name for player in game.players}


def players_called(word: str, names: dict[str, str]) -> list[str]:
    """`names` are the `seated_names`. Keywords beat prefixes, and whole names beat both."""
    key = folded(word)
    if key in names:
        return [names[key]]
    return [] if key in KEYWORDS else [name for whole, name in names.items() if whole.startswith(key)]


def _words(name: str) -> list[str]:
    """Nobody types the accents or the commas of a commander's name."""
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
    """By the start of a word, and any that follow it: `ur dragon`, `urdragon`, `atraxa voice`."""
    words, starts = _words(name), _words(typed)
    if any("".join(words[at:]).startswith("".join(starts)) for at in range(len(words))):
        return bool(starts)
    later = iter(words)
    return all(any(word.startswith(start) for word in later) for start in starts)


def _among(commanders: list[Commander], typed: str) -> list[Commander]:
    if whole := [commander for commander in commanders if folded(commander.name) == folded(typed)]:
        return whole
    return [commander for commander in commanders if _words(typed) and is_called(commander.name, typed)]


def commanders_called(
    game: Game, typed: str, player: Player | None = None, own_first: bool = False
) -> list[Commander]:
    key = folded(typed)
    for owner in game.players:
        if key == folded(owner.name):
            return owner.commanders
    for owner in game.players:
        mark = f"{folded(owner.name)}'s "
        if key.startswith(mark) and (found := _among(owner.commanders, typed.split(maxsplit=1)[-1])):
            return found
    found = _among(game.commanders, typed)
    own = [commander for commander in found if player and commander.owner == player.name]
    mirror_match = len({folded(commander.name) for commander in found}) == 1
    if own and (own_first or mirror_match):
        return own
    return found or [commander for commander in game.commanders if folded(commander.owner).startswith(key)]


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
    """What the log calls a commander, so that it reads back as the same one. Empty for one's only own."""
    if len(game.player(commander.owner).commanders) == 1:
        return "" if commander.owner == player.name else commander.owner
    if commanders_called(game, commander.name, player, own_first=False) == [commander]:
        return commander.name
    return f"{commander.owner}'s {commander.name}"
