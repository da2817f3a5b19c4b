"""Works out what a table is asked after an entry: a boon's or a trigger's entries, a final blow, a count."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from afo_cli.api.table import Change
from afo_cli.game import events, goals
from afo_cli.game.measures import BOARD_COUNTS
from afo_cli.game.outlook import outlook
from afo_cli.game.state import Count, Game

# The measures that each of these verbs feeds. The other verbs change totals that always matter.
FEEDS = {
    "creatures": {"creatures"},
    "lands": {"lands", "new_lands"},
    "land": {"lands", "new_lands"},
    "makes": {"tokens"},
    "builds": {"artifacts"},
    "attacks": {"attackers"},
    "casts": {"spells", "off_turn_spells"},
}


class Blank(NamedTuple):
    """A blank stands for a number or a player that only the table knows."""

    letter: Literal["N", "Q"]
    sign: str = ""

    def __str__(self) -> str:
        return self.sign + self.letter


Words = tuple[str | Blank, ...]
_BLANKS = {str(blank): blank for blank in (Blank("N"), Blank("N", "+"), Blank("N", "-"), Blank("Q"))}


class Offer(NamedTuple):
    """An offer holds entries that stand ready, once their blanks are filled in."""

    why: Literal["boon", "trigger", "title", "final blow", "count", "commander", "uncounted"]
    player: str
    about: str  # a relic's id, a title, or a count
    words: Words
    was: Count | None = None  # the old count that it asks about
    relic: str = ""  # that hangs on the count
    topic: str = ""  # once a table has declined it, pass this back in `declined`

    @property
    def line(self) -> str:
        return " ".join(map(str, self.words)).replace(" ;", ";")

    @property
    def key(self) -> str:
        """Returns what tells this offer from the others of its topic."""
        return f"{self.topic}: {self.player} {self.about}"

    @property
    def blank(self) -> Blank | None:
        return next((word for word in self.words if isinstance(word, Blank)), None)

    @property
    def accepted(self) -> "Offer | None":
        """Returns the offer as a plain yes leaves it, or None if yes is no answer."""
        if self.was:
            return self.filled(str(self.was.value))
        return None if self.blank else self

    def filled(self, answer: str) -> "Offer":
        """Returns the offer with the answer in its first blank."""
        assert self.blank
        at = self.words.index(self.blank)
        return self._replace(words=(*self.words[:at], self.blank.sign + answer, *self.words[at + 1 :]))


def written_for(player: str, form: str) -> Words:
    """Returns a form such as `P kills N of P`, with the player's name in it and its blanks marked."""
    return tuple([player if word == "P" else _BLANKS.get(word, word) for word in form.split()])


def worth_recording(game: Game, player: str, forms: str) -> list[Words]:
    """Returns a relic's entries for one player, less the counts and tallies that no relic in play needs."""
    needed = goals.needed(game)
    kept = []
    for words in filter(None, map(str.split, forms.split(";"))):
        verb = words[1] if words[0] == "P" and len(words) > 1 else ""
        if verb in FEEDS and words[2:] != ["commander"]:
            count = "lands" if verb == "land" else verb
            known = count in game.player(player).counts
            # A count that is known stays true for free, unless the table would have to be asked.
            if not FEEDS[verb] & needed and not (known and _BLANKS.keys().isdisjoint(words)):
                continue
            if count in BOARD_COUNTS and not known:
                words = ["P", count, "N"]
        kept.append(written_for(player, " ".join(words)))
    return kept


def joined(entries: list[Words]) -> Words:
    """Returns the entries as one line, with `;` between them."""
    words: Words = ()
    for entry in entries:
        words += (";", *entry) if words else entry
    return words


def entries_of(words: Words) -> list[Words]:
    """Returns each entry of a line by itself."""
    return [tuple(entry) for is_joint, entry in groupby(words, lambda word: word == ";") if not is_joint]


def count_offer(game: Game, player: str, count: str, relic: str = "", topic: str = "") -> Offer:
    was = game.player(player).counts.get(count)
    return Offer("count", player, count, (player, count, Blank("N")), was, relic, topic)


def unknown_counts(game: Game, relic: str, unknown: dict[str, list[str]]) -> list[Offer]:
    """Asks for the counts that a goal hangs on. They are a new topic only if someone else may meet it."""
    measures = {part.measure for part in game.setup.relics[relic].when}
    counts = measures & set(BOARD_COUNTS)
    racing = [
        name for name, goal in outlook(game) if goal == relic and counts <= game.player(name).counts.keys()
    ]
    # A goal that takes a deed as well is raced for anew in each turn.
    topic = " ".join([relic, *sorted(racing), *([f"in turn {game.turn}"] if measures - counts else [])])
    return [
        count_offer(game, name, count, relic, topic)
        for count, names in unknown.items()
        for name in names
        if count not in game.player(name).counts
    ]


def _offers_for(event: events.Event, game: Game) -> Iterator[Offer]:
    relics = game.setup.relics
    match event:
        case events.Boon(kept=False):
            words = joined(worth_recording(game, event.player, relics[event.relic].spell_entries))
            yield Offer("boon", event.player, event.relic, words)
        case events.Triggered():
            words = joined(worth_recording(game, event.player, relics[event.relic].emblem_entries))
            yield Offer("trigger", event.player, event.relic, words)
        case events.TitleRecalled():
            yield Offer("title", event.player, event.title, tuple(event.entries.split()))
        case events.KillerWanted() if event.player in game.spoils:
            yield Offer("final blow", event.player, "", (Blank("Q"), "killed", event.player))
        case events.CountsWanted():
            yield from unknown_counts(game, event.relic, event.unknown)


def _counts_to_refresh(before: Game, game: Game) -> Iterator[Offer]:
    """Asks again for a count that a relic has begun to need, since a table lets it slide meanwhile."""
    for count in BOARD_COUNTS:
        if count in goals.needed(game) - goals.needed(before):
            for player in game.living:
                last = player.counts.get(count)
                if not last or game.is_over_a_round_old(last):
                    yield count_offer(game, player.name, count)


def _uncounted(game: Game, player: str, count: str) -> Offer:
    return count_offer(game, player, count, topic=f"{player} {count}")._replace(why="uncounted")


def _commander_offer(game: Game, player: str, change: str) -> Offer | None:
    count = game.player(player).counts.get("creatures")
    if count is None and not (change == "+1" and game.first_round):
        return _uncounted(game, player, "creatures")
    if count and count.value == 0 and change == "-1":
        return None
    return Offer("commander", player, "creatures", (player, "creatures", change))


def _counts_left_behind(outcomes: Sequence[Sequence[events.Event]], game: Game) -> Iterator[Offer]:
    """Offers the counts that the entries did not change with the board, where a relic needs them."""
    happened = [event for outcome in outcomes for event in outcome]
    changed = {(event.player, event.count) for event in happened if isinstance(event, events.CountChanged)}
    for event in happened:
        offer = None
        match event:
            case events.CommanderCast() | events.CommanderReturned() if (
                event.commander in game.setup.noncreatures
            ):
                continue
            case events.CommanderCast():
                offer = _commander_offer(game, event.owner, "+1")
            case events.CommanderReturned():
                offer = _commander_offer(game, event.owner, "-1")
            case events.CountUnknown():
                offer = _uncounted(game, event.player, event.count)
        if offer and (offer.player, offer.about) not in changed:
            player = game.player(offer.player)
            if not player.left and offer.about in goals.needed(game, player):
                yield offer


def offers_for(
    outcomes: Sequence[Sequence[events.Event]], before: Game, game: Game, declined: Collection[str] = ()
) -> list[Offer]:
    """Returns what entries with these outcomes call for, in the order in which to ask."""
    found: list[Offer] = []
    for outcome in outcomes:
        # A later entry may have recorded a boon or a trigger, so it ends that offer.
        if not any(isinstance(event, events.Chose) for event in outcome):
            found = [offer for offer in found if offer.why in ("final blow", "count")]
        found += [offer for event in outcome for offer in _offers_for(event, game) if offer.words]
    found += [*_counts_to_refresh(before, game), *_counts_left_behind(outcomes, game)]
    return [] if game.over else in_order([offer for offer in found if offer.topic not in declined])


def in_order(offers: list[Offer]) -> list[Offer]:
    """Drops repeats, and puts counts last. A boon comes first, since its text is the last thing shown."""
    unique: dict[object, Offer] = {}
    for offer in offers:
        unique.setdefault(offer.words if offer.why in ("count", "uncounted") else offer, offer)
    return sorted(unique.values(), key=lambda offer: (offer.why != "boon", offer.why == "count"))


def offers_after(change: Change, declined: Collection[str] = ()) -> list[Offer]:
    """Returns what the entries just made call for, less the topics that the table has declined."""
    return offers_for([step.outcome for step in change.added], change.before, change.position.game, declined)
