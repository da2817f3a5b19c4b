"""Reads a line in the table's own words in every fair way, and acts only if those ways agree."""

from contextlib import suppress
from itertools import islice, product

from afo_cli.errors import AfoError, BadInput, IsAQuestion
from afo_cli.game.entries import KEYWORDS
from afo_cli.game.grammar import Grammar
from afo_cli.game.heard import Heard, PartlyHeard, SeveralHeard
from afo_cli.game.known_cards import CardLookup
from afo_cli.game.names import folded, seated_names
from afo_cli.game.speech.card_names import (
    with_commanders,
    with_known_cards,
    with_played_cards,
    with_played_legends,
)
from afo_cli.game.speech.clauses import Clause, cut_clauses
from afo_cli.game.speech.deeds import facts_of
from afo_cli.game.speech.entries import uncounted, write_entries
from afo_cli.game.speech.facts import Context, Doubts, in_every_way
from afo_cli.game.speech.gaps import LeftOpen, without_gaps
from afo_cli.game.speech.phrases import gather_phrases
from afo_cli.game.speech.repeats import without_repeats
from afo_cli.game.speech.rewrite import rewrite
from afo_cli.game.speech.tags import tag, with_name_starts, without_filler
from afo_cli.game.speech.tokenize import key_of, tokenize
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import NoFit, NotKnown, Unclear, Word
from afo_cli.game.state import Game

MOST_WORDS = 60
_MOST_READINGS = 5  # that a question offers
_MOST_SLIPS = 2
_MOST_GUESSES = 12
_STOPS = {
    "negation": "says that it did not happen",
    "condition": "makes that a condition",
    "plan": "tells of what is still to come",
    "past": "tells of another time",
    "sum": "leaves a number to be worked out",
    "report": "reports what was said",
    "remark": "makes that a remark",
}


class UnknownWords(NotKnown):
    def __init__(self, words: list[Word], players: str) -> None:
        message = f"'{(words[0].text or words[0].key)[:40]}' is not a player ({players}) or a known word"
        super().__init__(message, way_out="entry-sheet")
        self.keys = list(dict.fromkeys([key_of(word.text) for word in words]))


class Listener:
    """Reads the lines of one game. `me` is the speaker, or else the active player."""

    def __init__(self, vocabulary: Vocabulary, game: Game, me: str, cards: CardLookup) -> None:
        self._vocabulary, self._game, self._me, self._cards = vocabulary, game, me, cards
        self._names = seated_names(game)

    def hear(self, text: str) -> Heard:
        """Returns the one reading of the line. It raises SeveralReadings for more, and BadInput for none."""
        words = tokenize(text, self._names, self._vocabulary)
        if len(words) > MOST_WORDS:
            raise BadInput(f"longer than the limit of {MOST_WORDS} words for a line in your own words")
        try:
            readings = self._readings(words)
        except UnknownWords as error:
            if meant := self._respelt(words, error.keys):
                raise NoFit(error.message, meant=meant) from None
            raise
        readings = _that_differ([*readings, *self._with_names_as_words(words)], self._game)
        if len(readings) > 1:
            raise SeveralHeard(readings[:_MOST_READINGS])
        return readings[0]

    def _readings(self, words: list[Word]) -> list[Heard]:
        words = self._understood(words)
        cuttings = cut_clauses(gather_phrases(words), self._vocabulary)
        return list(in_every_way(lambda doubts: self._reading(doubts.either(cuttings), doubts)))

    def _reading(self, clauses: tuple[Clause, ...], doubts: Doubts) -> Heard:
        context = Context(self._game, self._me, doubts)
        facts = facts_of(clauses, context)
        played: list[tuple[str, str]] = []
        if any(fact.card for fact in facts):
            from afo_cli.game.speech.cards import with_effects

            facts, played = with_effects(facts, context)
        try:
            facts = without_gaps(without_repeats(facts, context), context)
        except LeftOpen as error:
            if doubts.met or not (sure := write_entries(error.sure, context)):
                raise
            raise PartlyHeard(
                error.message, Heard(tuple(sure), tuple(played), uncounted(error.sure, context))
            ) from None
        if not (lines := write_entries(facts, context)):
            raise Unclear("that may say nothing that is tracked, so nothing changes")
        return Heard(tuple(lines), tuple(played), uncounted(facts, context))

    def _understood(self, words: list[Word]) -> list[Word]:
        """Returns the words tagged and rewritten."""
        words = with_commanders(tag(words, self._names, self._vocabulary), self._game, self._vocabulary)
        words = with_played_legends(words, self._game, self._vocabulary)
        words = with_known_cards(words, self._game, self._vocabulary, self._cards)
        if any(word.kind == "unknown" for word in words):
            words = with_played_cards(words, self._game, self._vocabulary, self._cards)
            words = list(map(self._as_a_name, words))
        said = without_filler(with_name_starts(words, self._names, self._me))
        words = rewrite(said, self._vocabulary)
        self._must_tell_a_deed(words)
        self._must_know_the_speaker(said)
        return _with_addressee(words)

    def _must_know_the_speaker(self, words: list[Word]) -> None:
        """Refuses `bob hits me` on bob's turn, since whoever says that is not bob."""
        people = {(word.form == "seated", word.value) for word in words if word.kind in ("player", "owner")}
        if {(True, self._me), (False, "me")} <= people:
            raise Unclear(f"'I' and 'me' mean {self._me} here, whom the line also names: say who is meant")

    def _must_tell_a_deed(self, words: list[Word]) -> None:
        """Refuses a line that still has a stop word or an unknown one."""
        if any(word.is_a("stop", "question") for word in words):
            raise IsAQuestion("that is a question, so nothing changes")
        if stop := next((word for word in words if word.kind == "stop"), None):
            raise Unclear(f"'{(stop.text or stop.key)[:40]}' {_STOPS[stop.value]}, so nothing changes")
        if unknown := [word for word in words if word.kind in ("unknown", "name")]:
            raise UnknownWords(unknown, ", ".join(self._names.values()))

    def _as_a_name(self, word: Word) -> Word:
        """Returns an unknown word that is no slip as a `name`, which a rewrite may take for a card."""
        may_be_name = word.kind == "unknown" and word.key.isalpha() and not self._near(word.key)
        return word._replace(kind="name") if may_be_name else word

    def _near(self, key: str) -> list[str]:
        from afo_cli.game.speech.slips import near_words

        return near_words(key, self._names, self._vocabulary)

    def _with_names_as_words(self, words: list[Word]) -> list[Heard]:
        """Returns the readings in which a player's name is the word: `draw and gain 2`, with And seated."""
        readings = []
        for at, word in enumerate(words):
            sense = self._vocabulary.senses.get(word.key) if at and folded(word.text) in self._names else None
            if sense and sense[0] != "player":
                with suppress(BadInput):
                    readings += self._readings([*words[:at], word._replace(form="common"), *words[at + 1 :]])
        return readings

    def _tagged(self, text: str) -> list[Word]:
        return tag(tokenize(text, self._names, self._vocabulary), self._names, self._vocabulary)

    def _respelt(self, words: list[Word], unknown: list[str]) -> str | None:
        """Returns the entries of the line with its slips mended, if that can be read in just one way."""
        guesses = list(map(self._near, unknown)) if len(unknown) <= _MOST_SLIPS else [[]]
        near = [word for keys in guesses for key in keys for word in self._tagged(key)]
        if any(word.is_a("stop", "negation", "condition") for word in near):  # it may say the opposite
            return None
        readings: dict[str, bool] = {}  # each with whether its words are those of the entry sheet
        for keys in islice(product(*guesses), _MOST_GUESSES):
            spellings = dict(zip(unknown, keys, strict=True))
            text = " ".join([spellings.get(word.key, word.text or word.key) for word in words])
            if any(word.kind == "filler" for word in self._tagged(" ".join(keys))):
                continue  # to mend a word into filler would be to drop it
            with suppress(BadInput):
                for reading in self._readings(tokenize(text, self._names, self._vocabulary)):
                    line = "; ".join(reading.lines)
                    readings[line] = readings.get(line, False) or KEYWORDS.issuperset(keys)
        likeliest = [line for line, is_plain in readings.items() if is_plain] or list(readings)
        return likeliest[0] if len(likeliest) == 1 else None


def _with_addressee(words: list[Word]) -> list[Word]:
    """Returns the words with `you` as the player who is spoken to, as in `sorry bob, you take 5`."""
    addressees = {word.value for word in words if word.kind == "addressee"}
    if len(addressees) > 1:
        raise Unclear(f"say what happens to {' and '.join(sorted(addressees))}")
    if not addressees:
        return words
    return _said_to(addressees.pop(), [word for word in words if word.kind != "addressee"])


def _said_to(player: str, words: list[Word]) -> list[Word]:
    yous = [word for word in words if word.value == "you" and word.form != "seated"]
    if not yous and all(word.value != player for word in words):
        raise Unclear(f"say what happens to {player}")
    return [word._replace(value=player, form="seated") if word in yous else word for word in words]


def _that_differ(readings: list[Heard], game: Game) -> list[Heard]:
    """Returns one reading for each game that they would leave."""
    by_lines = {reading.lines: reading for reading in reversed(readings)}
    readings = [reading for reading in dict.fromkeys(readings) if by_lines[reading.lines] == reading]
    if len(readings) == 1:
        return readings
    by_outcome: dict[object, Heard] = {}
    for reading in readings:
        by_outcome.setdefault(_outcome(reading.lines, game), reading)
    return list(by_outcome.values())


def _outcome(lines: tuple[str, ...], game: Game) -> object:
    """Returns the game after each line, in a form that can be compared, or the lines if they are refused."""
    import json

    from afo_cli.game.referee import Referee
    from afo_cli.game.stored import copy_of, write_game

    copy = copy_of(game)
    referee, grammar = Referee(copy, game.face_down), Grammar(copy)
    states = []
    try:
        for line in lines:
            referee.judge(grammar.read_together(line))
            states.append(json.dumps(write_game(copy), sort_keys=True))
    except AfoError:
        return lines
    return tuple(states)
