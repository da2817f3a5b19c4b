"""What the prompt is asking, and the lines that answer it.

An answer is a bare key, number or name, so an entry can be typed in its place at any time.
"""

from afo_cli.api.entries import Scribe
from afo_cli.api.offers import Offer, offers_after, options
from afo_cli.api.table import Change, Position
from afo_cli.play.commands import FORMS

YES = ("", "y", "yes")
SKIP = "skip"
_NO = (SKIP, "no")
# These keep their meaning while the question is "who?", whatever names they start.
_NEVER_A_NAME = {"n", "t", "g", "go", "pass", *_NO, *FORMS}


class Questions:
    def __init__(self) -> None:
        self.meant: str | None = None  # in place of the line just refused
        self.readings: dict[str, str] = {}  # of the line just refused, each by its key
        self._offers: list[Offer] = []

    def forget(self) -> None:
        self.meant, self.readings, self._offers = None, {}, []

    def ask_instead(self, meant: str | None, readings: list[str]) -> None:
        """Sets the lines that may take the place of the one just refused."""
        self.meant = meant
        self.readings = {str(key): reading for key, reading in enumerate(readings, 1)}

    def picked(self, line: str) -> str | None:
        """Returns the line that this answer puts in place of the one just refused."""
        return self.meant if line.lower() in YES else self.readings.get(line)

    def offer(self, position: Position) -> Offer | None:
        """Offers wait until every choice is made, and a reading is picked."""
        return self._offers[0] if self._offers and not position.game.pending and not self.readings else None

    def ready(self, position: Position) -> str:
        """The line that stands ready, with its blanks."""
        offer = self.offer(position)
        return self.meant or (offer.line if offer else "")

    def skips(self, line: str, position: Position) -> bool:
        offer = self.offer(position)
        if self.readings:
            return not line or line.lower() in _NO
        if line.lower() in _NO:
            return bool(self.meant or offer)
        return bool(not line and not self.meant and offer and offer.blank)

    def skip(self) -> None:
        if self.meant or self.readings:
            self.ask_instead(None, [])
        elif self._offers.pop(0).why == "count":
            self._offers = [offer for offer in self._offers if offer.why != "count"]

    def answered(self, line: str, position: Position, scribe: Scribe) -> Offer | None:
        """The offer in view as this line leaves it, if the line is an answer to it."""
        offer = self.offer(position)
        if offer is None or offer.blank is None:
            return offer if line.lower() in YES else None
        if offer.blank.letter == "N":
            number = line.removeprefix(offer.blank.sign)
            return offer.filled(number) if number.isdecimal() else None
        names = scribe.players(line)
        return offer.filled(names[0]) if len(names) == 1 and line.lower() not in _NEVER_A_NAME else None

    def keep_asking(self, offer: Offer) -> None:
        self._offers[0] = offer

    def follow(self, change: Change, *, by_answer: bool) -> None:
        """Any other entry takes the place of the offer in view, and ends the asking for counts."""
        before, game = change.before, change.position.game
        waiting = self._offers if before.pending else self._offers[1:]
        if game.over or game.turn != before.turn:
            waiting = []
        waiting = [
            offer
            for offer in waiting
            if (offer.why != "count" or by_answer or before.pending)
            and (offer.why != "final blow" or offer.player in game.spoils)
        ]
        # Choices come first, but an entry made meanwhile may be the very one that was waiting.
        if before.pending and game.choices_made == before.choices_made:
            waiting = []
        offers = dict.fromkeys(waiting + offers_after(change))
        # A boon comes first, since its text is the last thing on the screen.
        self._offers = sorted(offers, key=lambda offer: (offer.why != "boon", offer.why == "count"))


def key_for(player: str, scribe: Scribe) -> str:
    """The shortest answer to "who?" that names this player."""
    return next((start for start in scribe.starts_of(player) if start.lower() not in _NEVER_A_NAME), player)


def chosen(line: str, position: Position) -> str | None:
    """The entry for a choice's key."""
    return next((option.entry for option in options(position) if option.key == line.lower()), None)
