"""Helps someone to type an entry. Nothing here changes a game."""

from afo_cli.api.table import Position, card_lookup
from afo_cli.api.table_cards import cards_starting
from afo_cli.errors import AfoError, BadInput, Refused, SeveralReadings, blaming
from afo_cli.game import trial
from afo_cli.game.entries import PHASE_NAMES, VERBS
from afo_cli.game.grammar import split_entries
from afo_cli.game.names import folded, players_called, seated_names
from afo_cli.game.next_words import next_words
from afo_cli.home import Home
from afo_cli.user_files import Pasted, read_text

_MOST_NAME_WORDS = 4
_FEWEST_NAME_LETTERS = 3


def line_meant(error: AfoError, line: str) -> str | None:
    """Returns the whole line that was probably meant in place of a refused one."""
    return _mended(line, error, error.meant) if error.meant else None


def line_readings(error: AfoError, line: str) -> list[str]:
    """Returns the whole of a refused line, once with each reading of its unclear entry."""
    readings = error.readings if isinstance(error, SeveralReadings) else []
    return [mended for reading in readings if (mended := _mended(line, error, reading))]


def _mended(line: str, error: AfoError, entries: str) -> str | None:
    """Puts `entries` in place of the entry that the error is about. Returns None if the line lacks it."""
    place = error.place
    if place is None or place.number:
        return entries
    parts = [" ".join(text.split()) for _, text in split_entries(line)] if line else []
    refused = " ".join(place.text.split())
    if place.index >= len(parts) or not parts[place.index].endswith(refused):
        return None
    parts[place.index] = parts[place.index].removesuffix(refused) + entries  # `amend N` may stand before it
    return "; ".join(parts)


def script_lines(script: Pasted) -> list[tuple[int, str]]:
    """Returns each line with its number, less comments and empty ones, under the limits of `Table.enter`."""
    with blaming(script.name):
        text = read_text(script)
        lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
        if found := [(number, line) for number, line in lines if line.strip("; ") and line[0] != "#"]:
            split_entries(text)
    return found


class TypingAid:
    """A typing aid reads, completes and shortens lines in one position."""

    def __init__(self, home: Home, position: Position) -> None:
        self._home, self._game = home, position.game
        self._cards = card_lookup(home)
        self._names = seated_names(position.game)

    def read_back(self, line: str) -> list[str]:
        """Returns the entries that the line would log, or none if it would be refused."""
        try:
            return trial.read_back(self._home, self._game, line, self._cards)
        except AfoError:
            return []

    def can_read(self, line: str) -> bool:
        """Tells whether the line can be read, whether or not the rules would allow it."""
        try:
            trial.read_back(self._home, self._game, line, self._cards)
        except AfoError as error:
            return isinstance(error, Refused | SeveralReadings)
        return True

    def refusal_of(self, line: str, error: AfoError) -> AfoError:
        """Returns the refusal to show. A card's bare name is answered as its cast would be, unrecorded."""
        if error.meant or isinstance(error, Refused | SeveralReadings) or not self._cards([line])[0]:
            return error
        try:
            entries = trial.read_back(self._home, self._game, f"play {line}", self._cards)
        except AfoError as of_the_cast:
            return of_the_cast
        return BadInput(f"If it was played, that is `{'; '.join(entries)}`", meant=f"play {line}")

    def short_way(self, entry: str) -> str:
        """Returns the shortest spelling: `b cr+2` for `bob creatures +2`, if the players' names allow."""
        return trial.short_way(self._home, self._game, entry)

    def completions(self, typed: str) -> tuple[str, list[str]]:
        """Returns the word that has been begun, and the words that it may become."""
        begun = typed.replace(";", " ").rpartition(" ")[2]
        words = next_words(self._game, typed.removesuffix(begun))
        return begun, [word for word in words if folded(word).startswith(folded(begun))]

    def card_begun(self, typed: str) -> tuple[str, str] | None:
        """Returns the end of the line that starts a card's name, and the card that is likeliest meant."""
        words = typed.replace(";", ",").rpartition(",")[2].lstrip().split(" ")[-_MOST_NAME_WORDS:]
        for start in range(len(words)):
            begun = " ".join(words[start:])
            if len(begun.strip()) < _FEWEST_NAME_LETTERS or self.players(words[start]):
                continue
            played = [name for name in self._game.permanents if folded(name).startswith(folded(begun))]
            if names := played or cards_starting(self._home, begun):
                return begun, names[0]
        return None

    def players(self, word: str) -> list[str]:
        """Returns those whose name it is, or starts."""
        return players_called(word, self._names) if word else []

    def starts_of(self, player: str) -> list[str]:
        """Returns the starts of a name, from the shortest that tells the player apart, to the whole name."""
        return trial.name_starts(self._game, player)

    def with_moves_in_full(self, entry: str) -> str:
        """Spells out the moves `n [PHASE]` and `t [P]`, even where the letter is a player's too."""
        letter, _, rest = " ".join(folded(entry).split()).partition(" ")
        if not self.players(letter):
            return entry
        if letter == "n" and (not rest or rest in PHASE_NAMES):
            return f"next {rest}"
        if letter == "t" and (not rest or (rest not in VERBS and self.players(rest))):
            return f"turn {rest}"
        return entry
