"""Reads the deeds by which cards are played, and by which creatures and lands leave the battlefield."""

from afo_cli.game.speech.blows import LANDS, aims, group_ways
from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import Context, Fact, Players
from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.roles import (
    commander_name,
    controller,
    doer_of,
    is_commander,
    leavers,
    means_all,
    own_cause,
    stated_cause,
    subjects,
    the_one,
)
from afo_cli.game.speech.words import SpokenCard, Unclear

_UNCOUNTED = (
    "trinket",
    "artifact",
    "artifact-card",
    "enchantment-card",
    "planeswalker-card",
    "spell",
    "walker",
)
_ARRIVALS = {"creature": "creatures", "sort": "creatures", "kind": "creatures", "artifact": "builds"}
_MOST_COPIES = 9


def play(clause: Clause, context: Context) -> list[Fact]:
    """Returns the casting of a commander, of a named card, or of a kind of card."""
    return [fact for player in subjects(clause, context) for fact in _played(clause, player, context)]


def _played(clause: Clause, player: str, context: Context) -> list[Fact]:
    thing, number = clause.fit.slots["thing"], clause.number or 0
    named = Fact("card", by=player, ways=clause.fit.marks, card=thing.card)
    if thing.noun != "unknown-card" and is_commander(thing, player, context):
        cast = _commander_cast(clause, player, context)
        if not thing.card:
            return [cast]
        # A number that no effect can take is the mana that was paid.
        aimed = [aim for aim in aims(clause, player, context) if aim.who or thing.card.cast]
        return [cast, named.also("commander"), *aimed]
    if thing.card and number <= _MOST_COPIES:
        return [named, *aims(clause, player, context)] * number
    if thing.card or clause.fit.slots.keys() & {"target", "victim"}:
        raise Unclear("say what it did")
    return _kind_cast(thing.noun, player, number)


def _commander_cast(clause: Clause, player: str, context: Context) -> Fact:
    if not (clause.verb or "who" in clause.fit.slots or player == context.me):
        raise Unclear(f"say what happens to {player}'s commander")
    return Fact("casts", player, name=commander_name(clause.fit.slots["thing"], player, context))


def _kind_cast(noun: str, player: str, number: int) -> list[Fact]:
    arrivals = (
        [Fact(_ARRIVALS[noun], player, number, sign="+").also("incidental")] if noun in _ARRIVALS else []
    )
    return [Fact("casts", player, number), *arrivals]


def name_card(clause: Clause, context: Context) -> list[Fact]:
    """Returns the fact of a card that is named with no verb of playing, so that it may be at work instead."""
    thing = clause.fit.slots["thing"]
    card = thing.card or SpokenCard()
    by = the_one(context.players(clause.fit.slots.get("who")) or context.owners(thing))
    if card.ability:
        by = controller(thing, context, by)
    if not by and context.subject not in ((), (context.me,)) and (clause.verb or not card.ability):
        by = the_one(subjects(clause, context))
    ways = clause.fit.marks | {"named"} | ({thing.head.form} & {"everyday"})
    return [Fact("card", by=by, ways=ways, card=card), *aims(clause, by, context)]


def sacrifice_card(clause: Clause, context: Context) -> list[Fact]:
    """Returns the ability of a card that is sacrificed to use it, and else only that the card is gone."""
    card = clause.fit.slots["thing"].card or SpokenCard()
    is_used = card.type in ("fetchland", "artifact") or {"sacrifice 1 me", "lands -1"} & set(card.ability)
    return name_card(clause, context) if is_used else kill(clause, context)


def kill(clause: Clause, context: Context) -> list[Fact]:
    """Returns the deaths, or the removal, of creatures or lands."""
    fit, thing = clause.fit, clause.fit.slots["thing"]
    if thing.noun in _UNCOUNTED or _are_trinkets(clause, context):
        return []
    is_own = fit.has("sacrificed", "lost")
    cause = (own_cause(clause, context) or _forcer(clause, context)) if is_own else doer_of(clause, context)
    owners = _losers(clause, context) if is_own else _victims(clause, cause, context)
    if thing.noun in LANDS:
        return [_lands_lost(thing, owner) for owner in owners]
    if owners == context.living() and _is_wipe(clause):
        return [Fact("wipes", by=cause)]
    model = Fact("removes" if fit.has("removed") else "kills", ways=fit.marks | ({thing.noun} & {"it"}))
    if _is_said_of_everyone(clause):
        model = model.also("everyone")
    deaths = [model._replace(who=owner, by=_killer(clause, owner, cause, context)) for owner in owners]
    return [fact for death in deaths for fact in leavers(death, thing, context)]


def _is_said_of_everyone(clause: Clause) -> bool:
    who = clause.fit.slots.get("who")
    return who is not None and who.head.is_a("player", "all", "opponents", "others")


def _forcer(clause: Clause, context: Context) -> str:
    """Returns who makes every opponent, or every player, sacrifice: a card's controller, or else me."""
    if not (clause.fit.has("sacrificed") and group_ways(clause.fit.slots.get("who"))):
        return ""
    return stated_cause(clause, context) or context.me


def _is_wipe(clause: Clause) -> bool:
    thing = clause.fit.slots["thing"]
    return (
        means_all(thing) and thing.noun == "creature" and not clause.fit.has("removed", "quality", "tapped")
    )


def _are_trinkets(clause: Clause, context: Context) -> bool:
    """Tells whether what is sacrificed is tokens that are no creatures: `make 3 treasures and sac 2`."""
    noun = clause.fit.slots["thing"].noun
    if not clause.fit.has("sacrificed"):
        return False
    if noun == "token":
        return context.doubts.either([False, True])
    made = [fact.verb for fact in context.facts if fact.verb in ("makes", "tokens", "creatures")]
    return noun in ("", "it") and made[-1:] == ["makes"]


def _losers(clause: Clause, context: Context) -> Players:
    """Returns whose creatures die or are sacrificed. In `it dies` only the clause before can tell."""
    thing = clause.fit.slots["thing"]
    is_named = thing.noun == "commander" or thing.owner or "who" in clause.fit.slots
    if thing.noun != "it" and (is_named or thing.joint != "subject"):
        return subjects(clause, context)
    return (controller(thing, context),)


def _victims(clause: Clause, cause: str, context: Context) -> Players:
    """Returns whose things are killed or removed. It is empty for `kill a creature`, which needs no owner."""
    thing = clause.fit.slots["thing"]
    if owners := context.owners(thing, cause) or context.players(clause.fit.slots.get("target"), cause):
        return owners
    if thing.count == "all":
        return context.living()
    needs_owner = thing.noun in ("commander", *LANDS) or (clause.fit.has("removed") and thing.noun != "it")
    return (controller(thing, context) or (context.doubts.either(context.living()) if needs_owner else ""),)


def _killer(clause: Clause, owner: str, cause: str, context: Context) -> str:
    """Returns who caused a death. It is empty if nobody is known to have, or if a card's controller did."""
    if clause.fit.has("sacrificed"):
        return cause or ("" if clause.fit.has("duress") else owner)
    is_mine = not (clause.fit.has("lost") or clause.tense == "passive" or "source" in clause.fit.slots)
    return cause or (context.me if is_mine else "")


def _lands_lost(thing: Phrase, owner: str) -> Fact:
    return Fact("lands", owner, 0) if means_all(thing) else Fact("lands", owner, thing.number or 1, sign="-")


def wipe(clause: Clause, context: Context) -> list[Fact]:
    deaths, board = clause.fit.slots.get("amount"), clause.fit.slots.get("aside")
    if board and board.owner and context.owners(board) != context.living():
        raise Unclear("a wipe kills every creature: for one player's, say how many die")
    return [Fact("wipes", amount=deaths.number if deaths else None, by=doer_of(clause, context))]


def steal(clause: Clause, context: Context) -> list[Fact]:
    thief = doer_of(clause, context) or context.me
    owner = the_one(
        context.owners(clause.fit.slots["thing"]) or context.players(clause.fit.slots.get("target"))
    )
    if owner in ("", thief):
        raise Unclear("say whose creature it was")
    return _change_of_control(clause, owner, thief)


def give_away(clause: Clause, context: Context) -> list[Fact]:
    """Returns a change of control. A creature that is not said to be the giver's own may be a new token."""
    slots = clause.fit.slots
    giver, taker = the_one(context.players(slots.get("cause"))) or context.me, context.players(slots["who"])
    if context.owners(slots["thing"], giver) != (giver,) or giver in taker:
        raise Unclear("say whose creature it was")
    return _change_of_control(clause, giver, the_one(taker))


def _change_of_control(clause: Clause, loser: str, taker: str) -> list[Fact]:
    return [Fact("creatures", who, clause.number, sign=sign) for who, sign in ((loser, "-"), (taker, "+"))]


def trade(clause: Clause, context: Context) -> list[Fact]:
    one, other = [clause.fit.slots[slot] for slot in ("source", "thing")]
    mine, theirs = the_one(context.owners(one)), the_one(context.owners(other))
    if not mine or not theirs:
        raise Unclear("say whose creatures they were")
    return [
        *leavers(Fact("kills", theirs, by=mine), other, context),
        *leavers(Fact("kills", mine, by=theirs), one, context),
    ]


def block(clause: Clause, context: Context) -> list[Fact]:
    """Returns only that the blocker's owner may go on to lose it."""
    if any(fact.verb == "deals" and fact.amount is not None for fact in context.facts):
        raise Unclear("say only the damage that got through")
    return [Fact("kills", who, status="latent").also("loose") for who in subjects(clause, context)]


def return_commander(clause: Clause, context: Context) -> list[Fact]:
    thing = clause.fit.slots.get("thing")
    if not thing or thing.noun == "it":
        return [Fact("returns")]
    doer = the_one(context.players(clause.fit.slots.get("who")))
    owner = the_one(context.owners(thing, doer) or subjects(clause, context))
    if not is_commander(thing, owner, context):
        raise Unclear("only a commander goes to the command zone")
    return [Fact("returns", owner, name=commander_name(thing, owner, context))]
