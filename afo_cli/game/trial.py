"""Tries a line on a copy of the game, and finds the short way to type an entry."""

from contextlib import suppress

from afo_cli.errors import AfoError
from afo_cli.game.grammar import split_entries
from afo_cli.game.known_cards import CardLookup
from afo_cli.game.names import players_called, seated_names
from afo_cli.game.reading import Reader
from afo_cli.game.referee import Referee
from afo_cli.game.state import Game
from afo_cli.game.stored import copy_of
from afo_cli.home import Home

# Each word's shortest start. A player's name may need it, so every result is tried before it is shown.
_STARTS = {
    "go": "g", "next": "n", "turn": "t", "combat": "c", "main1": "m1", "main2": "m2", "ending": "e",
    "land": "l", "lands": "la", "creatures": "cr", "draws": "dr", "gains": "g", "loses": "lo", "life": "li",
    "drains": "drain", "each": "e", "kills": "k", "wipes": "w", "commander": "cmd", "casts": "ca",
    "makes": "m",
    "builds": "bu", "attacks": "att", "poison": "p", "infect": "inf", "keeps": "k", "consumes": "c",
}  # fmt: skip
_LEFT_OUT = {"deals": ("deals", "to"), "drains": ("from",), "kills": ("of",), "life": ("life",)}


def read_back(home: Home, game: Game, line: str, cards: CardLookup) -> list[str]:
    """Returns the entries as the log would have them, up to a new turn, which may turn up a relic."""
    copy = copy_of(game)
    reader, referee = Reader(home, copy, cards=cards), Referee(copy, game.face_down)
    written: list[str] = []
    for _, text in split_entries(line):
        reading = reader.read(text)
        copy.remember(reading.played)
        for together in reading.entries:
            if copy.turn != game.turn:
                return [*written, "…"]
            written.append(referee.judge(together)[0])
    return written


def name_starts(game: Game, name: str) -> list[str]:
    """Returns the starts of a name, from the shortest that tells the player apart to the whole name."""
    names = seated_names(game)
    starts = [name[:length].lower() for length in range(1, len(name))]
    return [*[start for start in starts if players_called(start, names) == [name]], name]


def short_way(home: Home, game: Game, entry: str) -> str:
    """Returns the shortest way to type an entry of the log that means the same in this game."""
    plain = entry.removeprefix(f"{game.active} ")
    words = plain.replace("casts commander", "commander").split()
    reader = Reader(home, game)
    with suppress(AfoError):
        meant = reader.read(plain).entries
        for extra in (0, 1, 2):
            short = " ".join(_cut(game, words, extra)).replace(" +", "+").replace(" -", "-")
            with suppress(AfoError):
                if reader.read(short).entries == meant:
                    return short
        return plain
    return entry


def _cut(game: Game, words: list[str], extra: int) -> list[str]:
    """Returns the words cut short, each with `extra` letters more than the least."""
    names = [player.name for player in game.players]
    left_out = [word for verb in words[:2] for word in _LEFT_OUT.get(verb, ())]
    if extra:
        left_out = [word for word in left_out if word not in _LEFT_OUT]  # a verb is put back first
    cut = []
    for word in words:
        if word in names:
            starts = name_starts(game, word)
            cut.append(starts[min(extra, len(starts) - 1)])
        elif word not in left_out:
            start = _STARTS.get(word, word)
            cut.append(word[: len(start) + extra] if word.startswith(start) else start)
    return cut
