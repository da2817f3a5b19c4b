"""Reads the deeds that give a player more or less of something, or tell a total."""

from afo_cli.game.speech.blows import group_ways, totals_after
from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import Context, Fact, Status
from afo_cli.game.speech.roles import own_cause, stated_cause, subjects, the_one
from afo_cli.game.speech.words import Unclear

# The verb of the fact that there is more of a thing. Any other noun is that verb itself.
_MORE_OF = {
    "life": "gains", "point": "gains", "card": "draws", "land": "lands", "basic": "lands",
    "creature": "creatures", "sort": "creatures", "kind": "tokens", "creature-token": "tokens",
    "token": "makes", "trinket": "makes", "artifact": "builds", "spell": "casts",
}  # fmt: skip
_TOTAL_OF = {"": "life", "point": "life", "creature": "creatures", "land": "lands"}
_MOST_LANDS = 12  # at once


def _noun(clause: Clause) -> str:
    """Returns what the clause counts: by its noun, by its verb, or else life."""
    thing = clause.fit.slots.get("thing")
    return thing.noun if thing and thing.noun else "card" if clause.fit.has("cards") else "life"


def gain(clause: Clause, context: Context) -> list[Fact]:
    fit, verb, players = clause.fit, _what_comes(clause), subjects(clause, context)
    if fit.has("each") and len(players) == 1:
        raise Unclear("say who 'each' is")
    if verb == "lands" and (clause.number or 0) > _MOST_LANDS:
        raise Unclear("that may tell of a deck: for so many lands, enter `lands +N`")
    is_counted = "thing" in fit.slots and fit.slots["thing"].count
    ways = fit.marks | {"counted"} if is_counted else fit.marks
    giver = _giver(clause, context) if verb == "poison" else ""
    facts = [Fact(verb, who, clause.number, giver, "+", ways) for who in players]
    return [*facts, *totals_after(clause, facts)]


def _what_comes(clause: Clause) -> str:
    """Returns the verb of the fact. A dragon that enters is a card, and what is made is a token."""
    noun = _noun(clause)
    if clause.fit.has("lands"):
        return "lands"
    if noun == "kind" and (clause.fit.has("revived") or (clause.fit.has("arrives") and clause.number == 1)):
        return "creatures"
    return "tokens" if noun == "creature" and clause.fit.has("made") else _MORE_OF.get(noun, noun)


def _giver(clause: Clause, context: Context) -> str:
    if clause.fit.has("given"):
        return stated_cause(clause, context) or context.me
    return the_one(context.players(clause.fit.slots.get("cause")))


def lose(clause: Clause, context: Context) -> list[Fact]:
    noun, players, slots = _noun(clause), subjects(clause, context), clause.fit.slots
    ways = clause.fit.marks | group_ways(slots.get("who"))
    if len(players) > 1 and players == context.living(but=(context.me,)):
        ways |= {"opponents"}
    if noun not in ("life", "point"):
        return [Fact(noun, who, clause.number, sign="-", ways=ways) for who in players]
    if not slots["thing"].noun:
        _must_not_be_creatures(context)
        ways |= {"bare"}
    cause = stated_cause(clause, context) if "opponents" in ways else own_cause(clause, context)
    by = "" if clause.fit.has("paid") else cause
    status: Status = "implied" if clause.fit.has("implied") else "said"  # as by `shock in a land`
    facts = [Fact("loses", who, clause.number, by, ways=ways, status=status) for who in players]
    return [*facts, *totals_after(clause, facts)]


def _must_not_be_creatures(context: Context) -> None:
    """Refuses a bare number after a block, as in `bob blocks, I lose 2`."""
    if any(fact.verb == "kills" and fact.status == "latent" for fact in context.facts):
        raise Unclear("say whether that is life or creatures")


def total(clause: Clause, context: Context) -> list[Fact]:
    """Returns a total. With no subject it is that of whoever was last hit: `hit bob for 5, down to 35`."""
    thing = clause.fit.slots["thing"]
    verb = _TOTAL_OF.get(thing.noun, thing.noun)
    if verb == "life" and "who" not in clause.fit.slots:
        changed = [
            fact.who
            for fact in context.facts
            if fact.verb in ("deals", "loses", "gains") and fact.status == "said"
        ]
        if changed and changed[-1] in context.living():
            return [Fact(verb, changed[-1], thing.number)]
        if not (clause.verb or context.facts or clause.fit.has("up", "down")):
            raise Unclear("say whose total that is")
    return [Fact(verb, who, thing.number) for who in subjects(clause, context)]


def row(clause: Clause, context: Context) -> list[Fact]:
    """Returns the totals of `life 40 36 31 38`, which are in seat order."""
    noun = clause.fit.slots["thing"].noun
    numbers = list(filter(str.isdecimal, clause.fit.slots["row"].head.text.split()))
    if len(numbers) != len(context.living()):
        raise Unclear(f"give one total each for {', '.join(context.living())}")
    totals = zip(context.living(), map(int, numbers), strict=True)
    return [Fact(_TOTAL_OF.get(noun, noun), who, number) for who, number in totals]
