"""Tells who has which role in a clause: its subject, the doer of a deed, the owner of a thing."""

from afo_cli.game.names import find_commander, sure_name
from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import Context, Fact, Players
from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.words import Unclear


def the_one(players: Players) -> str:
    """Returns the only one of the players, or nothing if there is none."""
    if len(players) > 1:
        raise Unclear(f"say which of {', '.join(players)} did it")
    return players[0] if players else ""


def subjects(clause: Clause, context: Context) -> Players:
    """Returns whom a clause is about: those whom it names, or else those of the clause before, or me."""
    slots = clause.fit.slots
    named = context.players(slots.get("who"), stated_cause(clause, context))
    owners = context.owners(slots.get("thing"), named[0] if len(named) == 1 else "")
    if owners and len(named) <= 1:
        _must_be_theirs(clause, named, owners, context)
    if not (named or owners) and clause.subject and clause.subject is slots.get("source"):
        return (stated_cause(clause, context) or context.me,)
    return named or owners or carried_subjects(clause, context) or (context.me,)


def _must_be_theirs(clause: Clause, named: Players, owners: Players, context: Context) -> None:
    """Refuses `I get bob's land` and `cast bob's commander`, in which a thing may change hands."""
    thing = clause.fit.slots["thing"]
    is_taken = clause.fit.deed in ("gain", "play") and thing.owner and thing.joint != "subject"
    if (named or ((context.me,) if is_taken else owners)) != owners:
        raise Unclear(f"say who gets or loses what is {owners[0]}'s")


def carried_subjects(clause: Clause, context: Context) -> Players:
    """Returns the last subject if a clause with none goes on about it, as in `bob gains 3, draws 2`."""
    if context.subject in ((), (context.me,)):
        return context.subject
    if clause.tense in ("s", "past", "ing") or (
        clause.verb and clause.link == "and" and len(context.subject) > 1
    ):
        return context.subject
    return context.doubts.either([context.subject, (context.me,)])


def stated_cause(clause: Clause, context: Context) -> str:
    """Returns whose doing the clause says it is: by their name, or by a source that is known to be theirs."""
    slots = clause.fit.slots
    doer = the_one(context.players(slots.get("cause")))
    if doer or "source" in slots:
        return doer or controller(slots["source"], context)
    return next((fact.by for fact in reversed(context.facts) if fact.verb == "card"), "")


def own_cause(clause: Clause, context: Context) -> str:
    """Returns whose doing the clause itself says it is, whatever the clauses before it have named."""
    return stated_cause(clause, context) if clause.fit.slots.keys() & {"cause", "source"} else ""


def controller(source: Phrase, context: Context, doer: str = "") -> str:
    """Returns whose a source is, by the line or by who was said to play it. It is empty if neither tells."""
    if owners := context.owners(source, doer):
        return the_one(owners)
    players = context.game.permanents.get(source.card.name, ()) if source.card else ()
    if doer in players or not players:
        return doer
    return context.doubts.either(players)


def doer_of(clause: Clause, context: Context) -> str:
    """Returns who does harm. It is empty if the line leaves that to a card, or to whose turn it is."""
    slots = clause.fit.slots
    doer = the_one(context.players(slots.get("who")))
    if doer and "source" in slots and controller(slots["source"], context, doer) != doer:
        raise Unclear(f"say whose doing it is: '{slots['source'].head.text}' is not {doer}'s")
    if doer or "source" in slots or "cause" in slots:
        return doer or stated_cause(clause, context)
    return _unsaid_doer(clause, context)


def _unsaid_doer(clause: Clause, context: Context) -> str:
    last = context.facts[-1] if context.facts else Fact("")
    if clause.fit.has("unworded") and last.verb == "deals" and last.who in context.subject:
        return last.by  # `bob takes 3, 4 to cam`
    is_active_voice = not clause.fit.has("suffered") and clause.tense != "passive"
    carried = carried_subjects(clause, context) if is_active_voice else ()
    return the_one(carried) if carried not in ((), (context.me,)) else stated_cause(clause, context)


def commander_name(phrase: Phrase | None, owner: str, context: Context) -> str:
    """Returns what an entry calls the owner's commander: nothing, if they have just one."""
    player = context.game.player(owner)
    called = (
        phrase.card.commanders if phrase and phrase.card and phrase.card.commanders else player.commanders
    )
    own = [commander for commander in called if commander.owner == owner]
    if not own:
        raise Unclear(f"that is not {owner}'s commander")
    return sure_name(context.game, context.doubts.either(own), player)


def is_commander(phrase: Phrase, owner: str, context: Context) -> bool:
    """Tells whether the phrase names the owner's commander. If it has no name, any legend may be it."""
    if phrase.noun == "commander":
        return True
    is_unnamed = bool(owner) and context.game.player(owner).commanders[0].name == owner
    may_lead = phrase.card is not None and (phrase.card.legend or phrase.card.type == "unknown")
    return is_unnamed and may_lead and context.doubts.either([True, False])


def means_all(thing: Phrase) -> bool:
    return thing.count == "all" or (
        not thing.count and (thing.noun == "board" or thing.head.form == "plural")
    )


def leavers(fact: Fact, thing: Phrase, context: Context) -> list[Fact]:
    """Returns the fact that creatures leave the battlefield. A commander also goes to the command zone."""
    if means_all(thing):
        if thing.noun not in ("creature", "board") or fact.has("quality", "tapped"):
            raise Unclear("say how many creatures that is")
        return [fact._replace(amount=context.count(fact.who, "creatures")).also("all")]
    fact = fact._replace(amount=1 if thing.number is None else thing.number)
    if thing.noun == "unknown-card":
        raise Unclear(f"say what '{thing.head.text}' is: a creature, a land or a commander")
    if not is_commander(thing, fact.who, context):
        return [fact]
    if fact.has("bounced"):
        raise Unclear("say whether the commander goes to the command zone")
    name = commander_name(thing, fact.who, context)
    commander = find_commander(context.game, name, context.game.player(fact.who))
    deaths = [] if commander.name in context.game.setup.noncreatures else [fact.also("incidental")]
    return [*deaths, Fact("returns", fact.who, name=name, status="implied")]
