"""Reads a typed line as entries, whether it is plain, the short way, or in the table's own words."""

from afo_cli.errors import BadInput
from afo_cli.game.entries import Entry, Together
from afo_cli.game.grammar import MAX_ENTRY_LENGTH, FinalRefusal, Grammar, NotAnEntry
from afo_cli.game.known_cards import CardLookup, commanders_with_face, no_cards
from afo_cli.game.names import NoSuchCommander, commanders_called
from afo_cli.game.state import Game, Played
from afo_cli.home import Home
from afo_cli.record import Record


class ParsedLine(Record):
    entries: list[Together]  # one after the other
    plain: bool  # typed as the entry sheet has it
    played: Played = ()
    uncounted: tuple[str, ...] = ()  # whose creatures the line would have changed, if they were known


class Reader:
    """A reader reads the lines of one game, as that game stands at each."""

    def __init__(
        self, home: Home, game: Game, speaker: str | None = None, cards: CardLookup = no_cards
    ) -> None:
        self._home, self._game, self._cards = home, game, cards
        self._grammar = Grammar(game)
        self._speaker = speaker  # who "I" is, if not the active player

    def read(self, text: str) -> ParsedLine:
        if len(text) > MAX_ENTRY_LENGTH:
            raise BadInput(f"longer than the limit of {MAX_ENTRY_LENGTH} characters")
        try:
            return ParsedLine([self._plain(text)], plain=True)
        except FinalRefusal:
            raise
        except BadInput as error:
            return self._heard(text, error)

    def _plain(self, text: str) -> Together:
        return tuple(map(self._completed, self._grammar.read_together(text)))

    def _heard(self, text: str, not_plain: BadInput) -> ParsedLine:
        """Reads a line that is no plain entry. `not_plain` says why, and is raised if that helps more."""
        from afo_cli.game.speech.short import read_short

        if together := read_short(text, self._game, self._grammar):
            return ParsedLine([tuple(map(self._completed, together))], plain=False)

        from afo_cli.game.speech.cache import load_vocabulary
        from afo_cli.game.speech.readings import Listener
        from afo_cli.game.speech.words import NoFit, NotKnown

        me = self._speaker or self._game.active
        try:
            heard = Listener(load_vocabulary(self._home), self._game, me, self._cards).hear(text)
        except NoFit as error:
            # After `cast`, words that are all known are no attempt at a commander's name.
            is_speech = isinstance(not_plain, NoSuchCommander) and not isinstance(error, NotKnown)
            if error.meant or is_speech or isinstance(not_plain, NotAnEntry):
                raise error from None
            raise not_plain from None
        entries = list(map(self._plain, heard.lines))
        return ParsedLine(entries, plain=False, played=heard.played, uncounted=heard.uncounted)

    def _completed(self, entry: Entry) -> Entry:
        if entry.names_commander and entry.name and not commanders_called(self._game, entry.name):
            card = self._cards([entry.name])[0]
            if not (commanders := commanders_with_face(self._game, card) if card else []):
                raise NoSuchCommander(self._game, entry.name)
            entry = entry._replace(name=commanders[0].name)
        return entry.said_by(self._speaker) if self._speaker else entry
