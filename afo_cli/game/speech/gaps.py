"""Fills in what goes without saying, and refuses facts that still lack something."""

from afo_cli.game.speech.facts import PERMANENTS, Context, Fact
from afo_cli.game.speech.words import NoFit, NotKnown, Unclear

_MOVES = ("turn", "next", "time")
_CREATURES = {"creatures": 1, "tokens": 1, "kills": -1, "removes": -1}
_LIFE = {"gains": 1, "loses": -1, "deals": -1}
# What to ask for if a fact of this verb lacks its player or its amount.
_QUESTIONS = {
    "deals": "who takes how much damage",
    "loses": "who loses how much life",
    "gains": "how much life is gained",
    "draws": "how many cards are drawn",
    "kills": "whose creatures die",
    "removes": "whose creature leaves",
    "tokens": "how many tokens are made",
    "makes": "how many tokens are made",
    "lands": "whose lands come or go",
    "poison": "who gets how much poison",
    "energy": "how much energy is gained",
    "extra": "who takes how many extra turns",
}


class LeftOpen(Unclear):
    """The line does not say all that a named card did."""

    def __init__(self, question: str, facts: list[Fact]) -> None:
        super().__init__(question)
        goes_on = any(fact.verb in _MOVES for fact in facts)  # what is open could not be added after that
        self.sure = [] if goes_on else [fact for fact in facts if not _is_open(fact)]


def without_gaps(facts: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts that happened, each with all that it needs to be an entry."""
    untold = [fact for at, fact in enumerate(facts) if fact.verb == "unlisted" and not _is_told(facts[at:])]
    if any(not (fact.card and fact.card.name) for fact in untold):
        raise NotKnown("that card is not known: say what it did")
    facts = _within_counts(_filled(_that_happened(facts, context), context), context)
    if untold and (card := untold[0].card):
        raise LeftOpen(f"say what {card.name} did", facts)
    if fact := next(filter(_is_open, facts), None):
        question = f"say {_QUESTIONS.get(fact.verb, 'whose it is')}"
        raise (
            LeftOpen(f"{fact.card.name}: {question}", facts)
            if fact.card and fact.card.name
            else NoFit(question)
        )
    _must_have_their_keywords([fact for fact in facts if fact.verb == "deals"], facts)
    return facts


def life_after(facts: list[Fact], player: str, context: Context) -> int:
    life = context.game.player(player).life
    for fact in _filled([fact for fact in facts if fact.status in ("said", "implied")], context):
        if fact.who == player and not fact.has("infect"):
            amount = fact.amount or 0
            life = amount if fact.verb == "life" else life + _LIFE.get(fact.verb, 0) * amount
    return life


def _that_happened(facts: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts less those that did not happen. An effect that may have, unsaid, is a doubt."""
    kept: list[Fact] = []
    answers: dict[object, bool] = {}  # one for all whom an effect reaches
    for fact in facts:
        if fact.verb == "unlisted":
            continue
        options = _chances(fact, facts, kept)
        effect = (fact.card, fact.verb, options)
        if effect not in answers:
            answers[effect] = context.doubts.either(options)
        if answers[effect]:
            kept.append(fact)
    return kept


def _chances(fact: Fact, facts: list[Fact], kept: list[Fact]) -> tuple[bool, ...]:
    """Returns whether the fact happened, or both answers if the line leaves that open."""
    if fact.has("follows"):  # a commander returns only if it has left
        return (bool(kept) and kept[-1].verb in ("kills", "removes"),)
    if fact.status == "said":
        return (True, False) if _may_be_mana(fact, facts) else (True,)
    if fact.status == "latent" or _is_passed_over(fact, facts):
        return (False,)
    # `Draw off Phyrexian Arena` may leave the loss to another line.
    is_left_over = {"ability", "source"} <= fact.ways and not fact.has("drained")
    return (True, False) if fact.status == "maybe" or is_left_over else (True,)


def _may_be_mana(fact: Fact, facts: list[Fact]) -> bool:
    """Tells whether the fact is a bare number that is paid beside a cast: `pay 2, cast Farseek`."""
    return {"paid", "bare"} <= fact.ways and not fact.card and any(each.verb == "casts" for each in facts)


def _is_passed_over(fact: Fact, facts: list[Fact]) -> bool:
    """Tells whether the line names who else sacrificed to a card. This player may have had no creature."""
    is_forced = fact.has("sacrifice") and not fact.has("me")
    return is_forced and any({"sacrifice", "restated"} <= each.ways for each in facts)


def _is_told(following: list[Fact]) -> bool:
    """Tells whether any of the facts after a card may be what it did."""
    return not all(fact.card or fact.verb in _MOVES or fact.has("routine") for fact in following)


def _within_counts(facts: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts with nobody made to lose more creatures than they are known to have."""
    kept: list[Fact] = []
    for fact in facts:
        most = _most_lost(fact, kept, context) if _is_asked_of_them(fact) else None
        if most != 0:
            kept.append(fact if most is None else fact._replace(amount=most))
    return kept


def _is_asked_of_them(fact: Fact) -> bool:
    """Tells whether a loss of creatures follows from a card or from `everyone`, and is not said by name."""
    is_forced = fact.has("sacrifice") and not fact.has("me", "restated")
    return fact.verb in ("kills", "removes") and bool(fact.who) and (is_forced or fact.has("everyone"))


def _most_lost(loss: Fact, before: list[Fact], context: Context) -> int | None:
    """Returns how many creatures the player has, if that is fewer than the loss. An old count is a doubt."""
    if not (count := context.game.player(loss.who).counts.get("creatures")):
        return None
    left = count.value
    for fact in [fact for fact in before if fact.who == loss.who and fact.verb in _CREATURES]:
        amount = _CREATURES[fact.verb] * (fact.amount or 0) * (-1 if fact.sign == "-" else 1)
        left = amount if fact.verb == "creatures" and not fact.sign else max(left + amount, 0)
    if left >= (loss.amount or 0):
        return None
    return context.doubts.either([left, None]) if context.game.is_over_a_round_old(count) else left


def _filled(facts: list[Fact], context: Context) -> list[Fact]:
    facts = [_with_dealer(fact, context) if fact.verb == "deals" else fact for fact in facts]
    facts = [_with_cause(fact, facts[at:], context) for at, fact in enumerate(facts)]
    # Nobody says that they aim an extra turn at themselves.
    facts = [fact._replace(who=fact.who or fact.by) if fact.verb == "extra" else fact for fact in facts]
    return [_with_gain(fact, facts, context) if fact.verb == "gains" else fact for fact in facts]


def _with_dealer(blow: Fact, context: Context) -> Fact:
    """Returns the blow as the active player's, or mine. With no source, a blow to oneself is a loss."""
    by = blow.by or (
        context.game.active if blow.has("suffered") and not blow.has("opponents") else context.me
    )
    if blow.by == blow.who and blow.has("combat", "commander"):
        raise Unclear(f"that has {by} attack {by}: name both players")
    if by != blow.who or blow.card or blow.has("all", "card", "sourced"):
        return blow._replace(by=by)
    if blow.has("combat", "commander", "infect"):
        return blow._replace(by=context.doubts.either(context.living(but=(by,))))
    return blow._replace(verb="loses", by="")


def _with_cause(fact: Fact, following: list[Fact], context: Context) -> Fact:
    """Returns a wipe or a loss with whose doing it is. `bob loses 2 and I gain 2` is my drain."""
    if fact.by or fact.has("paid") or fact.verb not in ("wipes", "loses"):
        return fact
    gainer = "" if fact.verb == "wipes" or fact.has("drained") else _only_gainer(following, context)
    if fact.has("all", "opponents") and gainer not in ("", context.me):
        raise Unclear(f"say who loses life, since it may not be {gainer}")
    if fact.verb == "wipes" or fact.has("drained", "opponents"):
        return fact._replace(by=context.me)
    return fact if fact.who == context.me else fact._replace(by=gainer)


def _only_gainer(facts: list[Fact], context: Context) -> str:
    gainers = {fact.who or context.me for fact in facts if fact.verb == "gains" and not fact.has("lifelink")}
    return gainers.pop() if len(gainers) == 1 else ""


def _with_gain(gain: Fact, facts: list[Fact], context: Context) -> Fact:
    """Returns a gain with its player and its amount, if those go by what was drained or dealt."""
    harm = _harm_behind(gain, facts)
    if not harm:
        return gain._replace(who=gain.who or context.me)
    amounts = [each.amount or 0 for each in harm]
    if gain.amount not in (None, sum(amounts), amounts[0]):
        raise Unclear(f"that gains {sum(amounts)}, not {gain.amount}")
    return gain._replace(who=gain.who or harm[0].by, amount=gain.amount or sum(amounts) or None)


def _harm_behind(gain: Fact, facts: list[Fact]) -> list[Fact]:
    """Returns the damage and the losses that a gain is as much as."""
    harm = [fact for fact in facts if fact.verb in ("deals", "loses")]
    if ties := gain.ways & {"drained", "lifelink"}:
        return [fact for fact in harm if fact.has(*ties)]
    return harm if gain.has("as-much") else []


def _is_open(fact: Fact) -> bool:
    """Tells whether the fact lacks its player or its amount."""
    is_any_creature = fact.verb == "kills" and fact.by and not fact.card and not fact.has("sacrificed", "it")
    lacks_player = not (fact.who or is_any_creature or fact.verb in (*_MOVES, "wipes"))
    return lacks_player or (fact.amount is None and fact.verb in _QUESTIONS)


def _must_have_their_keywords(blows: list[Fact], facts: list[Fact]) -> None:
    if any(blow.has("toxic") for blow in blows) and all(fact.verb != "poison" for fact in facts):
        raise Unclear("say how much poison it gives, too")
    bare = {blow.has("lifelink") for blow in blows if blow.has("unworded") and blow.who != PERMANENTS}
    if len(bare) > 1:
        raise Unclear("say which of the damage has lifelink")
