"""Works out from the log which offers are still open, for screens that nobody answers in turn."""

from collections.abc import Sequence

from afo_cli.api.guide.offers import (
    Blank,
    Offer,
    Words,
    entries_of,
    in_order,
    joined,
    offers_for,
)
from afo_cli.api.guide.stages import counts_to_settle
from afo_cli.game import events
from afo_cli.game.entries import JOINER, VERBS
from afo_cli.game.history import Step
from afo_cli.game.state import Game

# A move would lose these for good, so it waits for them.
PRESSING = ("final blow", "boon", "trigger", "title")


def of_this_turn(steps: list[Step], game: Game) -> list[Step]:
    """Returns the steps from the one that began the turn."""
    return steps[max([place for place, step in enumerate(steps) if step.turn < game.turn], default=0) :]


def _is_entered(entry: Words, later: Sequence[Step]) -> bool:
    """Tells whether a later entry has the same subject and verb. The numbers are the table's to say."""

    def verb(words: Sequence[object]) -> list[str]:
        return [VERBS.get(str(word), "").replace("lands", "land") for word in words[1:2]]

    made = [part.split() for step in later for part in step.entry.split(JOINER)]
    return any(entry[0] in (words[0], Blank("Q")) and verb(words) == verb(entry) for words in made)


def _what_is_left(offer: Offer, later: Sequence[Step], game: Game) -> Words:
    if offer.why == "final blow":
        return offer.words
    if game.player(offer.player).left:
        return ()
    return joined([entry for entry in entries_of(offer.words) if not _is_entered(entry, later)])


def open_offers(game: Game, steps: list[Step], at_turn_start: Game) -> list[Offer]:
    """Returns what this turn's entries call for and is not yet entered. Each offer has a topic."""
    steps = of_this_turn(steps, game)
    if game.over:
        return []
    found = [offer for offer in counts_to_settle(game) if not offer.was]
    for offer in offers_for([], at_turn_start, game):
        found.append(offer._replace(topic=f"{offer.line} in turn {game.turn}"))
    for place, step in enumerate(steps):
        if all(isinstance(event, events.LifeChanged | events.Tallied) for event in step.outcome):
            continue  # most entries call for nothing, and a view must be quick
        for offer in offers_for([step.outcome], game, game):
            if offer.why != "count" and (words := _what_is_left(offer, steps[place + 1 :], game)):
                topic = offer.topic or f"{offer.why} {offer.player} {offer.about} at {step.number}"
                found.append(offer._replace(words=words, topic=topic))
    return in_order(found)
