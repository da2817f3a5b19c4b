"""Defines the facts that a line states, and the context in which each of its clauses is understood."""

from collections.abc import Callable, Iterator, Sequence

from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.words import SpokenCard, Unclear, Word
from afo_cli.game.state import Game
from afo_cli.light_typing import Literal, TypeVar
from afo_cli.record import Record

Option = TypeVar("Option")
Players = tuple[str, ...]
# Unless the line says it, what is `implied` happens, `maybe` is asked about, and `latent` does not happen.
Status = Literal["said", "implied", "maybe", "latent"]

PERMANENTS = "creatures"  # stands for a player where damage is dealt to permanents
_KINDS = {"loses": "deals", "removes": "kills", "wipes": "kills", "tokens": "makes", "creatures": "makes"}
_MOST_READINGS = 48


class Fact(Record):
    """A fact is one thing that happened to one player. What is empty is yet to be said."""

    verb: str  # of a plain entry, or one of `tokens`, `removes`, `card`, `aim`, `share` and `unlisted`
    who: str = ""  # to whom it happened
    amount: int | None = None
    by: str = ""  # whose doing it was
    sign: str = ""
    ways: frozenset[str] = frozenset()  # the marks of its clause and its frame, and those that a stage adds
    name: str = ""  # a commander, a phase, a relic, or what a card is aimed at
    status: Status = "said"
    card: SpokenCard | None = None  # that implies it
    power: int | None = None  # of the creature that a card is aimed at, if the line gives its size

    def has(self, *ways: str) -> bool:
        return not self.ways.isdisjoint(ways)

    def also(self, *ways: str) -> "Fact":
        return self._replace(ways=self.ways.union(ways))


def is_same_kind(verb: str, other: str) -> bool:
    """Tells whether facts of these verbs can tell of one thing, as `deals` and `loses` can."""
    return _KINDS.get(verb, verb) == _KINDS.get(other, other)


def repeated(facts: list[Fact], times: int) -> list[Fact]:
    """Returns the facts of a deed that is done several times, as one deed of so many times the amount."""
    if any(fact.amount is None and not fact.has("drained") for fact in facts):
        raise Unclear("say how much that is in all")
    return [fact._replace(amount=fact.amount and fact.amount * times) for fact in facts]


class Doubts:
    """Lets any stage leave a doubt open. The line is then read once for each answer."""

    def __init__(self, answers: list[int]) -> None:
        self._answers = answers
        self.met: list[int] = []  # how many options each doubt had

    def either(self, options: Sequence[Option]) -> Option:
        """Returns the option that this reading of the line takes."""
        if len(options) == 1:
            return options[0]
        if not options:
            raise Unclear("say who is meant")
        place = len(self.met)
        self.met.append(len(options))
        return options[self._answers[place] if place < len(self._answers) else 0]


def in_every_way(read: Callable[[Doubts], Option]) -> Iterator[Option]:
    """Yields what `read` returns for each set of answers to the doubts that it meets."""
    waiting: list[list[int]] = [[]]
    for _ in range(_MOST_READINGS):
        answers = waiting.pop(0)
        doubts = Doubts(answers)
        yield read(doubts)
        for place in range(len(answers), len(doubts.met)):
            firsts = [0] * (place - len(answers))
            waiting += [[*answers, *firsts, other] for other in range(1, doubts.met[place])]
        if not waiting:
            return
    raise Unclear("that can be read in too many ways: say one thing at a time")


class Context(Record):
    """Holds the game, and what the clauses so far have said."""

    game: Game
    me: str  # the speaker, or else the active player
    doubts: Doubts
    subject: Players = ()  # of the last clause that had one
    named: Players = ()  # so far, of whom `he` is one
    facts: tuple[Fact, ...] = ()

    def living(self, but: Players = ()) -> Players:
        return tuple([player.name for player in self.game.living if player.name not in but])

    def count(self, player: str, what: str) -> int:
        """Returns how many creatures or lands the player has. It refuses if nobody has entered that."""
        if what not in self.game.player(player).counts:
            raise Unclear(f"{player}'s {what} are unknown: say how many, or enter `{player} {what} N` first")
        return self.game.player(player).counts[what].value

    def players(self, phrase: Phrase | None, doer: str = "") -> Players:
        """Returns the players that a phrase names. Opponents are those of the doer, or else mine."""
        words = (phrase.head, *phrase.others) if phrase else ()
        return tuple(dict.fromkeys([name for word in words for name in self._called(word, doer)]))

    def owners(self, phrase: Phrase | None, doer: str = "") -> Players:
        """Returns whose a thing is said to be, or whose commander it is."""
        if phrase and phrase.owner:
            return self._called(phrase.owner, doer)
        if phrase and phrase.card and phrase.card.commanders:
            return (self.doubts.either(sorted({each.owner for each in phrase.card.commanders})),)
        return ()

    def _called(self, word: Word, doer: str) -> Players:
        if word.form == "seated":
            return (word.value,)
        if word.form == "excepted":
            return self.living(but=(word.value,))
        if word.value == "others":
            return self.living(
                but=(doer,) if doer else self.doubts.either(sorted({self.subject or (self.me,), (self.me,)}))
            )
        if word.value in ("he", "him", "his"):
            return (self._pronoun(word.value, doer),)
        if word.value == "you" and len(self.living()) > 2:
            raise Unclear("say who 'you' is")
        groups = {"me": (self.me,), "himself": (doer or self.me,), "all": self.living()}
        return groups.get(word.value) or self.living(but=(doer or self.me,))

    def _pronoun(self, value: str, doer: str) -> str:
        """Returns who is meant. `His` is the doer's own, and `him` is someone else if it can be."""
        if value != "he" and doer in self.named and (value == "his" or self.named == (doer,)):
            return doer
        named = [name for name in self.named if name != doer or value != "him"]
        return self.doubts.either([name for name in named if name != self.me] or named)
