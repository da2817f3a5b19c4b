"""Counts once what a line says twice, and refuses a line whose parts disagree."""

from afo_cli.game.speech.facts import Context, Fact, is_same_kind
from afo_cli.game.speech.gaps import life_after
from afo_cli.game.speech.words import Unclear
from afo_cli.game.state import LETHAL_COMMANDER_DAMAGE, LETHAL_POISON

_ONCE = ("turn", "next", "time", "dies", "concedes", "wins", "monarch")  # said twice running, they are one
_HARM = ("deals", "loses")


def without_repeats(facts: list[Fact], context: Context) -> list[Fact]:
    """Returns each thing that happened once. A later fact may complete an earlier one."""
    told: list[Fact] = []
    for fact in facts:
        told = [*told, fact] if fact.card else _with_fact(told, fact, context)
        if fact.has("lifelink") and not any(each.verb == "gains" and each.has("lifelink") for each in told):
            told.append(Fact("gains", fact.by, sign="+", status="implied").also("lifelink"))
    return told


def _with_fact(told: list[Fact], fact: Fact, context: Context) -> list[Fact]:
    """Returns what is told with one more fact that the line states."""
    if told and _says_again(fact, last := told[-1]):
        return [*told[:-1], last._replace(who=last.who or fact.who, by=last.by or fact.by)]
    if fact.has("all") and any(_spares(each, fact) for each in told):
        return told
    for at, earlier in enumerate(told):
        if _restates(fact, earlier) and _is_meant_as_one(fact, earlier, context):
            return [*told[:at], _merged(earlier, fact), *told[at + 1 :]]
    return _with_news(told, fact, context)


def _with_news(told: list[Fact], fact: Fact, context: Context) -> list[Fact]:
    """Returns what is told with a fact that restates nothing, unless it is an outcome of the others."""
    outcome = _OUTCOMES.get(fact.verb)
    changed = outcome(told, fact, context) if outcome else None
    return [*told, _with_attack(_with_controller(fact, told, context), told)] if changed is None else changed


def _says_again(fact: Fact, last: Fact) -> bool:
    return (
        fact.verb in _ONCE and (fact.verb, fact.name) == (last.verb, last.name) and _agree(fact.who, last.who)
    )


def _spares(effect: Fact, fact: Fact) -> bool:
    """Tells whether `everyone` is said of a card that spares its controller, whose fact this is."""
    return (
        bool(effect.card)
        and effect.has("opponents")
        and effect.by == fact.who
        and is_same_kind(effect.verb, fact.verb)
    )


def _agree(one: str, other: str) -> bool:
    return not one or not other or one == other


def _restates(fact: Fact, earlier: Fact) -> bool:
    """Tells whether a fact can be an earlier one that was expected, or the same blow as its victim has it."""
    same_players = _agree(fact.who, earlier.who) and (_agree(fact.by, earlier.by) or fact.has("sacrificed"))
    return (
        same_players
        and _agree(fact.name, earlier.name)
        and is_same_kind(fact.verb, earlier.verb)
        and (_is_open(earlier) or _is_retold(fact, earlier))
        and not _is_another_deed(fact, earlier)
    )


def _is_open(fact: Fact) -> bool:
    return fact.status != "said" or (fact.verb in _HARM and (fact.amount is None or not fact.who))


def _is_retold(fact: Fact, blow: Fact) -> bool:
    """Tells whether the fact is a blow told again, as in `I attack bob for 5, he takes 5`."""
    is_as_suffered = fact.has("suffered", "retold") or fact.verb == "loses" or not fact.who
    return (
        blow.verb == "deals" and not blow.has("suffered") and is_as_suffered and not fact.has("paid", "more")
    )


def _is_another_deed(fact: Fact, earlier: Fact) -> bool:
    """Tells whether something sets the fact apart: it is the turn's own land or draw, or an attack."""
    differs = earlier.amount not in (None, fact.amount) or earlier.sign != fact.sign
    return (
        fact.has("routine")
        or (fact.has("combat", "commander") and earlier.has("noncombat"))
        or (earlier.verb == "wipes" and fact.verb != "wipes")
        or (
            not earlier.has("loose") and (earlier.sign != fact.sign or (differs and fact.has("more", "then")))
        )
    )


def _is_meant_as_one(fact: Fact, earlier: Fact, context: Context) -> bool:
    """Tells whether a fact that can restate a card's effect does. `cultivate, land` may be two lands."""
    is_whole = earlier.card and earlier.status == "implied" and earlier.who and earlier.amount
    is_another = fact.has("more") and fact.amount == 1 and not earlier.has("source")
    is_bare_land = fact.verb == "lands" and fact.has("unworded") and not fact.has("counted")
    is_in_doubt = is_whole and (fact.has("then") or is_another or is_bare_land)
    return context.doubts.either([True, False]) if is_in_doubt else True


def _merged(earlier: Fact, fact: Fact) -> Fact:
    model = fact if earlier.has("loose") else earlier
    return model._replace(
        who=earlier.who or fact.who,
        amount=_agreed_amount(earlier, fact),
        by=earlier.by or fact.by,
        name=earlier.name or fact.name,
        ways=(earlier.ways | (fact.ways - {"then"}) | {"restated"}) - {"loose"},
        status="implied" if fact.status == "implied" else "said",
        card=earlier.card,
    )


def _agreed_amount(earlier: Fact, fact: Fact) -> int | None:
    """Returns the amount of both. The line's wins over an ability's, which may have triggered again."""
    is_uncounted = fact.amount is None or (fact.sign == "+" and not fact.has("counted"))
    if is_uncounted and earlier.amount:
        return earlier.amount
    may_differ = earlier.has("loose") or (earlier.has("ability") and earlier.status != "said")
    if earlier.amount not in (None, fact.amount) and not may_differ:
        raise Unclear(f"that says both {earlier.amount} and {fact.amount}: say only what happened in the end")
    return fact.amount


def _with_controller(fact: Fact, told: list[Fact], context: Context) -> Fact:
    """Returns harm that a card does as the doing of the card's controller."""
    card = _last_effect(told)
    if not card or fact.by or fact.has("paid") or not (card.has("loose") or fact.has("card", "drained")):
        return fact
    if fact.verb == "deals" and card.verb == "unlisted" and fact.who == card.by:
        fact = fact._replace(verb=context.doubts.either(["loses", "deals"]))  # it may be life that is paid
    return fact._replace(by=card.by) if fact.verb in (*_HARM, "kills", "wipes") else fact


def _last_effect(told: list[Fact]) -> Fact | None:
    return next((each for each in reversed(told) if each.card and each.by and each.status != "latent"), None)


def _with_attack(fact: Fact, told: list[Fact]) -> Fact:
    """Returns a bare blow after an attack as a part of it: `swing 3 at bob, 4 to cam`."""
    attacks = [
        each for each in told if each.verb == "deals" and each.has("combat") and _agree(each.by, fact.by)
    ]
    if not (attacks and fact.verb == "deals" and fact.has("unworded")):
        return fact
    if any(attack.status == "latent" and attack.who for attack in attacks):
        raise Unclear("say which numbers are attackers, and which are damage")
    return fact.also("combat")


# Each of these returns what is told if the fact only follows from it, and None if the fact is news.


def _with_share(told: list[Fact], share: Fact, context: Context) -> list[Fact] | None:
    """Splits a blow into its commander damage and the rest."""
    at, blow = next((at, fact) for at, fact in enumerate(told) if fact.verb == "deals")
    amount = share.amount or blow.amount or 0
    rest = (blow.amount or 0) - amount
    if not amount or rest < 0 or blow.has("noncombat") or (blow.has("commander") and rest):
        raise Unclear("say how much is commander damage, and how much is not")
    others = [blow._replace(amount=rest).also("combat")] if rest else []
    return [
        *told[:at],
        blow._replace(amount=amount, name=share.name).also("commander"),
        *others,
        *told[at + 1 :],
    ]


def _with_total(told: list[Fact], total: Fact, context: Context) -> list[Fact] | None:
    """Checks a life total against the changes before it, or gives one of them its amount."""
    if not (changes := _changes_of_life(told, total.who, context)):
        return None
    life = life_after(told, total.who, context)
    gap = life - (total.amount or 0)
    if gap == 0:
        return told
    filled = next((fact for fact in changes if _can_make_up(fact, gap)), None)
    if not filled:
        raise Unclear(f"that leaves {total.who} at {life}, not {total.amount}")
    return [
        each._replace(who=total.who, amount=abs(gap), status="said") if each is filled else each
        for each in told
    ]


def _changes_of_life(told: list[Fact], player: str, context: Context) -> list[Fact]:
    return [fact for fact in told if fact.verb in (*_HARM, "gains") and (fact.who or context.me) == player]


def _can_make_up(fact: Fact, loss: int) -> bool:
    is_open = fact.amount is None or (fact.status == "maybe" and fact.amount == loss)
    return is_open and (loss < 0) == (fact.verb == "gains")


def _with_poison(told: list[Fact], poison: Fact, context: Context) -> list[Fact] | None:
    blows = [(each.who, each.amount) for each in told if each.has("infect")]
    return told if poison.sign == "+" and (poison.who, poison.amount) in blows else None


def _with_loss_of_game(told: list[Fact], death: Fact, context: Context) -> list[Fact] | None:
    harm = [each for each in told if each.who == death.who and each.verb in (*_HARM, "decks")]
    if (
        harm
        and life_after(told, death.who, context) > 0
        and not any(_is_lethal(each, context) for each in harm)
    ):
        raise Unclear(f"that does not kill {death.who}: enter the damage, and then `{death.who} dies`")
    return told if harm else None


def _is_lethal(fact: Fact, context: Context) -> bool:
    """Tells whether the fact puts its player out by something other than life."""
    if fact.has("infect"):
        return context.game.player(fact.who).poison + (fact.amount or 0) >= LETHAL_POISON
    if fact.has("commander"):
        commanders = context.game.player(fact.by or context.game.active).commanders
        dealt = min([commander.dealt.get(fact.who, 0) for commander in commanders])
        return dealt + (fact.amount or 0) >= LETHAL_COMMANDER_DAMAGE
    return fact.verb == "decks"


def _with_deaths(told: list[Fact], deaths: Fact, context: Context) -> list[Fact] | None:
    """Checks deaths after a wipe against the counts. A number with no noun is of creatures here."""
    wipe = next((each for each in told if each.verb == "wipes"), None)
    if not wipe or (deaths.verb == "loses" and (deaths.has("paid") or not deaths.has("bare"))):
        return None
    if not deaths.who:
        return [each._replace(amount=deaths.amount) if each is wipe else each for each in told]
    count = context.count(deaths.who, "creatures")
    if deaths.amount != count and not deaths.has("incidental"):
        raise Unclear(f"a wipe kills all {count} of {deaths.who}'s: for another number, enter `wipes N`")
    return told


_OUTCOMES = {
    "share": _with_share,
    "life": _with_total,
    "poison": _with_poison,
    "dies": _with_loss_of_game,
    "kills": _with_deaths,
    "loses": _with_deaths,
}
