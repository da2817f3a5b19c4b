"""Keeps what the prompt is asking, and reads the lines that answer it.

An answer is a bare key, number or name, so an entry can be typed in its place at any time.
"""

from afo_cli.api.guide.choices import options
from afo_cli.api.guide.offers import Offer, in_order, offers_after
from afo_cli.api.guide.typing_aid import TypingAid
from afo_cli.api.table import Change, Position
from afo_cli.play.commands import FORMS

YES = ("", "y", "yes")
SKIP = "skip"
_NO = (SKIP, "no")
# These keep their meaning while the question is "who?", whatever names they start.
_NEVER_A_NAME = {"n", "t", "g", "go", "pass", *_NO, *FORMS}
# A script cannot see these, so none of its lines may be taken for their answer.
_ONLY_WHEN_SEEN = ("commander", "uncounted")


class Questions:
    def __init__(self) -> None:
        self.meant: str | None = None  # in place of the line just refused
        self.readings: dict[str, str] = {}  # of the line just refused, each by its key
        self.held = ""  # the rest of a line, which waits for the answers
        self.declined: set[str] = set()  # topics
        self._before_the_move: Offer | None = None
        self._offers: list[Offer] = []

    def forget(self) -> None:
        """Drops all that is being asked."""
        self.meant, self.readings, self._offers, self._before_the_move = None, {}, [], None

    def hold(self, line: str, question: Offer | None = None) -> None:
        self.held, self._before_the_move = line, question

    def release(self) -> str:
        """Returns the line that was held, and holds it no more."""
        line = self.held
        self.hold("")
        return line

    def ask_instead(self, meant: str | None, readings: list[str]) -> None:
        """Sets the lines that may take the place of the one just refused."""
        self.meant = meant
        self.readings = {str(key): reading for key, reading in enumerate(readings, 1)}

    def picked(self, line: str) -> str | None:
        """Returns the line that this answer puts in place of the one just refused."""
        return self.meant if line.lower() in YES else self.readings.get(line)

    def offer(self, position: Position) -> Offer | None:
        """Returns the offer in view. Those that follow an entry wait until every choice is made."""
        waiting = self._offers[0] if self._offers and not position.game.pending else None
        return None if self.readings else self._before_the_move or waiting

    def ready(self, position: Position) -> str:
        """Returns the line that stands ready, with its blanks."""
        offer = self.offer(position)
        return self.meant or ((offer.accepted or offer).line if offer else "")

    def is_asking(self, position: Position) -> bool:
        return bool(self.readings or self.ready(position))

    def skips(self, line: str, position: Position) -> bool:
        offer = self.offer(position)
        if self.readings:
            return not line or line.lower() in _NO
        if line.lower() in _NO:
            return bool(self.meant or offer)
        return bool(not line and not self.meant and offer and not offer.accepted)

    def skip(self, *, remember: bool = True) -> None:
        """Drops the question in view. Declining one count declines those that were to follow it."""
        if self.meant or self.readings:
            self.ask_instead(None, [])
            return
        skipped = [self._before_the_move or self._offers.pop(0)]
        self._before_the_move = None
        if skipped[0].why == "count":
            skipped += [offer for offer in self._offers if offer.why == "count"]
            self._offers = [offer for offer in self._offers if offer.why != "count"]
        if remember:
            self.declined |= {offer.topic for offer in skipped if offer.topic}

    def answered(self, line: str, position: Position, aid: TypingAid) -> Offer | None:
        """Returns the offer in view as this line leaves it, if the line is an answer to it."""
        offer = self.offer(position)
        if offer and offer.accepted and line.lower() in YES:
            return offer.accepted
        if offer is None or offer.blank is None:
            return None
        if offer.blank.letter == "N":
            number = line.removeprefix(offer.blank.sign)
            return offer.filled(number) if number.isdecimal() else None
        names = aid.players(line)
        return offer.filled(names[0]) if len(names) == 1 and line.lower() not in _NEVER_A_NAME else None

    def keep_asking(self, offer: Offer) -> None:
        self._offers[0] = offer

    def follow(self, change: Change, *, by_answer: bool, seen: bool) -> None:
        """Moves on to what a change calls for. Any entry takes the place of the offer in view."""
        new = offers_after(change, self.declined)
        new = [offer for offer in new if seen or offer.why not in _ONLY_WHEN_SEEN]
        self._offers = in_order(self._still_waiting(change, by_answer=by_answer) + new)
        self._before_the_move = None

    def _still_waiting(self, change: Change, *, by_answer: bool) -> list[Offer]:
        before, game = change.before, change.position.game
        if game.over or game.turn != before.turn:
            return []
        if not before.pending:
            waiting = self._offers if self._before_the_move else self._offers[1:]
            waiting = [offer for offer in waiting if by_answer or offer.why != "count"]
        elif by_answer or game.choices_made != before.choices_made:
            waiting = self._offers
        else:  # an entry made while a choice is due may be the very one that was waiting
            waiting = []
        return [offer for offer in waiting if offer.why != "final blow" or offer.player in game.spoils]


def key_for(player: str, aid: TypingAid) -> str:
    """Returns the shortest answer to "who?" that names this player."""
    return next((start for start in aid.starts_of(player) if start.lower() not in _NEVER_A_NAME), player)


def chosen(line: str, position: Position) -> str | None:
    """Returns the entry for a choice's key."""
    return next((option.entry for option in options(position) if option.key == line.lower()), None)
