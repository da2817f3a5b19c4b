"""Reads the deeds of the table: phases and turns, titles and relics, and leaving the game."""

from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import Context, Fact, Players
from afo_cli.game.speech.roles import doer_of, own_cause, subjects, the_one
from afo_cli.game.speech.words import NoFit, Unclear

_MAIN_AFTER = {"beginning": ["main1"], "combat": ["main2"]}


def title(clause: Clause, context: Context) -> list[Fact]:
    return [Fact(clause.fit.slots["title"].noun, the_one(subjects(clause, context)))]


def phase(clause: Clause, context: Context) -> list[Fact]:
    if context.players(clause.fit.slots.get("who")) not in ((), (context.game.active,)):
        raise Unclear(f"it is {context.game.active}'s turn")
    name = clause.fit.slots["phase"].noun
    if name == "main":
        name = context.doubts.either(_MAIN_AFTER.get(context.game.phase, ["main1", "main2"]))
    return [Fact("next", name="" if name == "phase" else name)]


def end_turn(clause: Clause, context: Context) -> list[Fact]:
    active, slots = context.game.active, clause.fit.slots
    target = slots.get("target")
    is_named = target is not None and (target.head.form == "seated" or target.head.value != "you")
    coming = the_one(context.players(target)) if is_named else ""
    passing = context.players(slots.get("who")) or context.owners(slots.get("turn"), active)
    if not passing and clause.tense == "s":
        passing = context.subject
    if (passing or (active if coming else context.me,)) != (active,) or coming == active:
        raise Unclear(f"it is {active}'s turn, and only they can end it")
    return [Fact("turn", coming)]


def extra_turn(clause: Clause, context: Context) -> list[Fact]:
    turns = clause.fit.slots["thing"]
    if turns.owner:  # `I take my extra turn` begins one
        raise Unclear("`go` begins an extra turn, and `P extra turn` adds one")
    return [Fact("extra", the_one(subjects(clause, context)), turns.number)]


def leave(clause: Clause, context: Context) -> list[Fact]:
    """Returns a win, a loss or a concession, as the frame's mark says."""
    verb = min(clause.fit.marks & {"wins", "concedes", "decks", "dies", "cannot", "can"})
    subject = clause.fit.slots.get("who")
    players = context.players(subject) or context.subject or (context.me,)
    is_named = subject is not None and subject.head.value != "he"
    if verb == "dies" and not is_named:
        _must_have_been_harmed(players, context)
    if verb == "wins" and len(players) > 1:
        raise NoFit("say who wins")
    return [Fact(verb, who, by=own_cause(clause, context)) for who in players]


def eliminate(clause: Clause, context: Context) -> list[Fact]:
    killer = doer_of(clause, context) or ("" if clause.tense == "passive" else context.me)
    target = clause.fit.slots["target"]
    players = context.players(target, killer)
    if killer in players:
        raise Unclear("say who dies, and to whom")
    if target.head.value == "him":
        _must_have_been_harmed(players, context)
    return [Fact("dies", who, by=killer) for who in players]


def _must_have_been_harmed(players: Players, context: Context) -> None:
    """Refuses `he dies` and `I kill them` unless the line harms a player, since a creature may be meant."""
    harmed = {fact.who for fact in context.facts if fact.verb in ("deals", "loses", "decks", "dies")}
    if not harmed.issuperset(players):
        raise NoFit("say who or what it is")


def relic(clause: Clause, context: Context) -> list[Fact]:
    verb = min(clause.fit.marks & {"keeps", "consumes", "completes"})
    player, colours = the_one(subjects(clause, context)), clause.fit.slots["relic"]
    if verb != "completes" and all(choice.player != player for choice in context.game.pending):
        raise Unclear(f"{player} has no relic to keep or consume")
    return [Fact(verb, player, name=colours.head.value if colours.noun == "colours" else "")]


def call_time(clause: Clause, context: Context) -> list[Fact]:
    return [Fact("time", name="called")]
