"""Decides whether each named card is played or at work, and whose it is. Its effects take its place."""

from afo_cli.game.speech.effects import effects_of, facts_of_card, may_be_effect
from afo_cli.game.speech.facts import Context, Fact, is_same_kind
from afo_cli.game.speech.words import SpokenCard, Unclear

_NO_EFFECTS = ("casts", "turn", "next", "aim")
_HARM = ("deals", "loses", "kills", "aim")


def with_effects(facts: list[Fact], context: Context) -> tuple[list[Fact], list[tuple[str, str]]]:
    """Returns the facts with each card's effects in its place, and each permanent played, with its player."""
    result: list[Fact] = []
    played = []
    for at, fact in enumerate(facts):
        if fact.verb == "card" and (card := fact.card):
            said, aims = _said_of(facts[at + 1 :]), _aims_of(fact, facts[at + 1 :])
            _must_be_meant(fact, card, [*aims, *said])
            _must_not_be_an_answer(fact, card, result, context)
            fact = fact.also("cast" if _is_played(fact, card, [*aims, *said], context) else "ability")
            if card.is_out and fact.has("cast"):
                raise Unclear(f"if that is {card.name}, played again, say its whole name")
            fact = fact._replace(by=fact.by or _controller(fact, card, [*aims, *said], context))
            effects = facts_of_card(fact, card, aims, context)
            result = (result if said else _before(result, effects, context)) + effects
            if fact.has("cast") and card.name and card.type != "spell":
                played.append((fact.by, card.name))
        elif fact.verb != "aim":
            result.append(fact)
    return result, played


def _said_of(following: list[Fact]) -> list[Fact]:
    """Returns what the line says from a card up to the next one."""
    end = next((at for at, fact in enumerate(following) if fact.verb == "card"), len(following))
    return [fact for fact in following[:end] if fact.verb not in _NO_EFFECTS and not fact.has("routine")]


def _aims_of(named: Fact, following: list[Fact]) -> list[Fact]:
    """Returns what the card is aimed at. In `bolt, bolt at bob` both are aimed at him."""
    aims = []
    for fact in following:
        if fact.verb == "aim":
            aims.append(fact)
        elif aims or fact.card != named.card:
            break
    return aims


def _shows(said: list[Fact], effects: tuple[str, ...]) -> bool:
    return any(fact.verb == "aim" or may_be_effect(fact, effects) for fact in said)


def _must_be_meant(named: Fact, card: SpokenCard, said: list[Fact]) -> None:
    """Refuses an everyday word, like `damn`, if nothing else in the line shows that it is the card."""
    is_at_work = named.has("triggered") and card.type != "spell"
    if named.has("everyday") and not is_at_work and not _shows(said, card.cast + card.ability):
        raise Unclear(f"if that is the card {card.name}, say that it was cast")


def _must_not_be_an_answer(named: Fact, card: SpokenCard, before: list[Fact], context: Context) -> None:
    """Refuses a spell that does nothing tracked if it may counter or prevent what the line has told."""
    doers = {fact.by or context.me for fact in before if fact.verb not in ("lands", "draws") or fact.card}
    if card.type == "spell" and not card.cast and doers and (named.has("named") or doers != {named.by}):
        raise Unclear(f"{card.name} may have stopped that: say only what happened in the end")


def _is_played(named: Fact, card: SpokenCard, said: list[Fact], context: Context) -> bool:
    """Tells whether the card is cast or enters in this line. If not, it is at work on the battlefield."""
    if card.type in ("spell", "effect") or named.has("played", "arrives"):
        return True
    is_out = (named.by or context.me) in context.game.permanents.get(card.name, ())
    if named.has("source", "triggered"):
        # A creature that acts only as it enters, and was not said to be played, may be played now.
        may_enter = named.has("doing") and not (is_out or card.ability) and _shows(said, card.cast)
        return may_enter and context.doubts.either([True, False])
    if not card.ability:
        return True
    is_at_work = _shows(said, card.ability)
    if is_at_work and not (card.cast and _shows(said, card.cast)):
        return False
    return context.doubts.either([True, False]) if is_at_work or is_out else True


def _controller(named: Fact, card: SpokenCard, said: list[Fact], context: Context) -> str:
    """Returns whose the card is, if the line does not say: by who played it, or by whom it serves."""
    if named.has("ability") and (players := context.game.permanents.get(card.name)):
        return context.doubts.either(players)
    own = tuple(filter(None, map(_for_its_controller, effects_of(named, card))))
    served = [
        fact.who
        for fact in said
        if fact.who and may_be_effect(fact, own) and not fact.has("all", "opponents")
    ]
    return served[0] if served else _likely_controller(named, card, said, context)


def _for_its_controller(effect: str) -> str:
    """Returns the part of an effect that happens to the card's controller, if any does."""
    if effect.startswith("drain"):
        return "gain X me"
    return effect if effect.endswith(" me") or effect.startswith(("tokens", "trinkets", "lands")) else ""


def _likely_controller(named: Fact, card: SpokenCard, said: list[Fact], context: Context) -> str:
    """Returns the active player for an attack, and me for a deed with no subject. Otherwise it is a doubt."""
    harmed = tuple([fact.who for fact in said if fact.verb in _HARM and not fact.has("all", "paid")])
    if named.has("combat", "struck") and context.game.active not in harmed:
        return context.game.active
    is_mine = named.has("cast") or not harmed or any(fact.has("opponents") for fact in said)
    if named.has("named") or (is_mine and context.me not in harmed):
        return context.me
    may_hurt_its_own = "unlisted" in effects_of(named, card)
    return context.doubts.either(context.living(but=() if may_hurt_its_own else harmed))


def _before(told: list[Fact], effects: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts before a card. `draw 2, divination` may name the card after what it did."""
    if not told or told[-1].card or told[-1].has("routine"):
        return told
    last = told[-1]
    is_alike = any(
        is_same_kind(last.verb, fact.verb) and (fact.who, fact.amount) == (last.who, last.amount)
        for fact in effects
        if fact.status != "said"
    )
    is_repeat = is_alike and (last.sign != "+" or last.has("counted"))
    return told[:-1] if is_repeat and (last.has("paid") or context.doubts.either([True, False])) else told
