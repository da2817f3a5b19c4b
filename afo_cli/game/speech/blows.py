"""Reads the deeds that harm a player or a permanent: damage and drains, and what a card is aimed at."""

from afo_cli.game.names import is_called
from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import PERMANENTS, Context, Fact, Players
from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.roles import (
    carried_subjects,
    commander_name,
    controller,
    doer_of,
    is_commander,
    leavers,
    means_all,
)
from afo_cli.game.speech.words import Unclear

_CREATURES = (
    "creature",
    "sort",
    "kind",
    "creature-token",
    "attacker",
    "creature-card",
    "commander",
    "board",
    "unknown-card",
)
LANDS = ("land", "basic", "land-card", "fetchland-card")


def group_ways(phrase: Phrase | None) -> set[str]:
    """Returns `all` or `opponents` if the phrase names its players so."""
    if not phrase or phrase.head.form == "seated":
        return set()
    group = "all" if phrase.head.form == "excepted" else phrase.head.value
    return {"all": {"all"}, "opponents": {"opponents"}, "others": {"opponents"}, "table": {"opponents"}}.get(
        group, set()
    )


def totals_after(clause: Clause, facts: list[Fact]) -> list[Fact]:
    """Returns the total that the clause ends with, as in `bob takes 5 to 35`."""
    total = clause.fit.slots.get("total")
    return [Fact("life", facts[0].who, total.number)] if total else []


def damage(clause: Clause, context: Context) -> list[Fact]:
    """Returns a blow. One whose amount or target is not given waits for a later clause to give it."""
    slots, by, amount = clause.fit.slots, doer_of(clause, context), _amount(clause)
    ways = clause.fit.marks | group_ways(slots.get("target"))
    blow = _from_source(Fact("deals", "", amount, by, ways=ways), clause, context)
    if "thing" in slots:
        facts = _to_permanents(blow, slots["thing"], context)
    else:
        facts = _to_players(blow, _targets(clause, blow, context))
    attackers = _attackers(clause, blow, context)
    if attackers and amount is None:
        facts = [fact._replace(status="latent") for fact in facts]
    return [*attackers, *facts, *totals_after(clause, facts)]


def _amount(clause: Clause) -> int | None:
    said = clause.fit.slots.get("amount")
    if said and said.number == 0:
        raise Unclear("no damage is dealt, so nothing changes")
    return said.number if said else 1 if clause.fit.has("one") else None


def _to_players(blow: Fact, players: Players) -> list[Fact]:
    if blow.has("total" if len(players) > 1 else "each"):
        raise Unclear("say how much each player takes in all")
    return [blow._replace(who=who) for who in players]


def _targets(clause: Clause, blow: Fact, context: Context) -> Players:
    target, opponents = clause.fit.slots.get("target"), context.living(but=(blow.by or context.me,))
    if not target and blow.has("suffered"):
        return carried_subjects(clause, context) or (context.me,)
    if not target:
        return opponents if len(opponents) == 1 and blow.has("combat") else ("",)
    players = context.players(target, blow.by)
    if blow.has("all") and blow.has("combat", "commander", "struck"):
        others = tuple([player for player in players if player in opponents])
        return others if blow.has("combat", "commander") else context.doubts.either([others, players])
    return players


def _from_source(blow: Fact, clause: Clause, context: Context) -> Fact:
    """Returns the blow with what its source adds: a keyword, or that it is commander damage."""
    source = clause.fit.slots.get("source")
    dealer = blow.by or (context.game.active if blow.has("suffered") else context.me)
    if source and source.noun == "it" and blow.has("combat", "struck"):
        raise Unclear("say what attacks, since it may be a commander")
    if source and source.owner and not blow.has("suffered"):
        blow = blow.also("sourced")
    if source and source.card:
        blow = blow.also(*source.card.keywords, "card")
    if blow.has("commander") or (source and _is_commander_damage(blow, source, dealer, context)):
        return blow._replace(name=commander_name(source, dealer, context)).also("commander")
    return blow


def _is_commander_damage(blow: Fact, source: Phrase, dealer: str, context: Context) -> bool:
    """Tells whether a commander deals the blow in combat. Off their turn, the line must say so."""
    if blow.has("noncombat"):
        return False
    if source.noun == "kind":
        return _may_be_their_commander(source, dealer, context) and context.doubts.either([True, False])
    if blow.has("combat", "struck"):
        return is_commander(source, dealer, context)
    may_attack = (blow.has("suffered") or dealer == context.game.active) and not blow.has("opponents", "all")
    if not (may_attack and is_commander(source, dealer, context)):
        return False
    return not _may_deal_damage_itself(source) or context.doubts.either([True, False])


def _may_be_their_commander(kind: Phrase, player: str, context: Context) -> bool:
    """Tells whether a kind of creature is in the name of the player's commander, as in The Ur-Dragon."""
    commanders = context.game.player(player).commanders
    return any(is_called(each.name, kind.head.text) for each in commanders if each.name != player)


def _may_deal_damage_itself(source: Phrase) -> bool:
    ability = source.card.ability if source.card else ()
    return any(effect.startswith(("unlisted", "damage", "maybe damage")) for effect in ability)


def _to_permanents(blow: Fact, thing: Phrase, context: Context) -> list[Fact]:
    """Returns damage to permanents, and their deaths as facts that the line may go on to say."""
    owners = context.owners(thing, blow.by)
    if blow.has("commander"):
        blow = blow._replace(ways=blow.ways - {"commander"}, name="")
    if thing.count == "all" and thing.noun == "creature" and not blow.has("quality", "total"):
        return [_to_all_creatures(blow, owners or context.living(), context)]
    if means_all(thing) or thing.number not in (None, 1) or len(owners) > 1 or blow.has("each"):
        raise Unclear("say how much damage the permanents take in all: `deals N to creatures`")
    death = Fact("kills", owners[0] if owners else "", by=blow.by or context.me, status="latent")
    deaths = (
        leavers(death, thing, context)
        if owners and thing.noun in _CREATURES and thing.noun != "unknown-card"
        else []
    )
    return [blow._replace(who=PERMANENTS), *[fact._replace(status="latent") for fact in deaths]]


def _to_all_creatures(blow: Fact, owners: Players, context: Context) -> Fact:
    count = sum([context.count(owner, "creatures") for owner in owners])
    return blow._replace(who=PERMANENTS, amount=blow.amount and blow.amount * count)


def _attackers(clause: Clause, blow: Fact, context: Context) -> list[Fact]:
    source = clause.fit.slots.get("source")
    if not (source and blow.has("declared") and source.count.isdecimal()):
        return []
    return [Fact("attacks", blow.by or context.me, source.number)]


def drain(clause: Clause, context: Context) -> list[Fact]:
    """Returns the losses, and a gain that is as much as they are."""
    slots, by = clause.fit.slots, doer_of(clause, context)
    players = context.players(slots.get("target"), by)
    victims = [player for player in players if player != (by or context.me) or len(players) == 1]
    ways = frozenset({"drained", *group_ways(slots.get("target"))})
    amount = slots["amount"].number if "amount" in slots else None
    losses = [Fact("loses", who, amount, by, ways=ways) for who in victims or [""]]
    return [*losses, Fact("gains", by, sign="+", ways=frozenset({"drained"}), status="implied")]


def share(clause: Clause, context: Context) -> list[Fact]:
    """Returns how much of the last blow was commander damage: `4 of it commander`."""
    amount = clause.fit.slots.get("amount")
    blows = [fact for fact in context.facts if fact.verb == "deals"]
    if len(blows) != 1:
        raise Unclear("say who takes how much commander damage")
    name = commander_name(clause.fit.slots.get("source"), blows[0].by or context.game.active, context)
    return [Fact("share", blows[0].who, amount.number if amount else None, name=name)]


def aims(clause: Clause, doer: str, context: Context) -> list[Fact]:
    """Returns what a card is aimed at, and any number that goes with it."""
    slots = clause.fit.slots
    aim = Fact("aim", amount=slots["amount"].number if "amount" in slots else None)
    if "victim" in slots:
        return _at_permanents(aim, slots["victim"], doer, context)
    if "target" in slots:
        aim = aim._replace(name="player").also(*group_ways(slots["target"]))
        return [aim._replace(who=who) for who in context.players(slots["target"], doer)]
    return [] if aim.amount is None else [aim]


def _at_permanents(aim: Fact, victim: Phrase, doer: str, context: Context) -> list[Fact]:
    owners = context.owners(victim, doer) or (controller(victim, context),)
    sort = "creature" if victim.noun in _CREATURES else "land" if victim.noun in LANDS else "other"
    aimed = [aim._replace(who=owner, name=sort) for owner in owners]
    return (
        [fact for each in aimed for fact in _at_creatures(each, victim, context)]
        if sort == "creature"
        else aimed
    )


def _at_creatures(aim: Fact, victim: Phrase, context: Context) -> list[Fact]:
    if not aim.who:
        raise Unclear(f"say whose '{victim.head.text}' it is")
    hit, *returns = leavers(aim, victim, context)
    if hit.amount != 1:
        raise Unclear("name one creature for each card, or say what happened to them")
    power = victim.head.text.partition("/")[0]
    return [
        aim._replace(power=int(power) if power.isdecimal() else None).also(*hit.ways),
        *[fact._replace(verb="aim").also("commander") for fact in returns],
    ]
