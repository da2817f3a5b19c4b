"""Turns a card's effects, such as `damage 3 any`, into facts that the line may restate."""

from afo_cli.game.speech.facts import PERMANENTS, Context, Fact, Status, is_same_kind, repeated
from afo_cli.game.speech.words import SpokenCard, Unclear

# The verb of the fact that an effect stands for, if it is not the effect's own name.
_VERBS = {
    "damage": "deals", "lose": "loses", "drain": "loses", "gain": "gains", "draw": "draws",
    "trinkets": "makes", "kill": "kills", "sacrifice": "kills", "remove": "removes", "bounce": "removes",
    "wipe": "wipes", "turns": "extra",
}  # fmt: skip
_ADDED = ("gains", "draws", "lands", "tokens", "makes", "poison")
_ARRIVALS = {
    "creature": ("creatures",),
    "artifact creature": ("creatures", "builds"),
    "artifact": ("builds",),
    "land": ("lands",),
    "fetchland": ("lands",),
}
_SURE_DEATH = 10  # damage that next to no creature survives


def effects_of(named: Fact, card: SpokenCard) -> tuple[str, ...]:
    """Returns what the card does now. A creature with no ability is at work by what it does as it enters."""
    if named.has("cast"):
        return card.cast
    is_creature = card.type in ("creature", "artifact creature", "unknown")
    if is_creature and named.has("combat", "struck"):
        return ()  # it only attacks
    return card.ability or (card.cast if is_creature else ())


def may_be_effect(fact: Fact, effects: tuple[str, ...]) -> bool:
    names = [effect.removeprefix("maybe ").removeprefix("says ").split()[0] for effect in effects]
    verbs = [_VERBS.get(name, name) for name in names] + (["gains"] if "drain" in names else [])
    return "unlisted" in names or any(is_same_kind(fact.verb, verb) for verb in verbs)


def facts_of_card(named: Fact, card: SpokenCard, aims: list[Fact], context: Context) -> list[Fact]:
    """Returns the card's cast and arrival, if it is played, and then the facts of each effect."""
    facts = _arrival(named, card)
    model = Fact("", by=named.by, ways=named.ways & {"cast", "ability", "source"}, card=card)
    for effect in effects_of(named, card):
        words = effect.removeprefix("maybe ").split()
        facts += _effect(words, model._replace(status=_status(effect, named, card)), aims, context)
    if card.type == "fetchland" and named.has("ability"):  # one land goes and one comes
        facts += [Fact("lands", named.by, 1, sign=sign, status="implied", card=card) for sign in "-+"]
    _must_use_its_aims(card, facts, aims)
    if named.amount:  # the line can no longer give the ability another amount
        facts = [fact._replace(ways=fact.ways - {"ability"}) for fact in repeated(facts, named.amount)]
    return [facts[0].also("then"), *facts[1:]] if facts and named.has("then") else facts


def _must_use_its_aims(card: SpokenCard, facts: list[Fact], aims: list[Fact]) -> None:
    """Refuses a target or a number that no effect takes. A spell may do something untracked to a player."""
    is_untracked = card.type == "spell" and all(aim.name == "player" and aim.amount is None for aim in aims)
    if aims and not is_untracked and not any(fact.has("aimed") for fact in facts):
        raise Unclear(f"say what {card.name or 'the card'} did, in words")


def _status(effect: str, named: Fact, card: SpokenCard) -> Status:
    if not effect.startswith("maybe ") or named.has("untapped", "certain"):
        return "implied"
    return (
        "latent"
        if named.has("tapped", "full-price") or (named.has("source") and card.type != "spell")
        else "maybe"
    )


def _arrival(named: Fact, card: SpokenCard) -> list[Fact]:
    if named.has("ability", "commander"):
        return []
    is_cast = card.type not in ("land", "fetchland", "effect") and not named.has("arrives")
    casts = [Fact("casts", named.by, 1, card=card)] if is_cast else []
    arrivals = [Fact(verb, named.by, 1, sign="+", card=card) for verb in _ARRIVALS.get(card.type, ())]
    return [*casts, *[fact.also("incidental") for fact in arrivals]]


def _effect(words: list[str], model: Fact, aims: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts of one effect. One that is `loose` takes any amount that the line gives it."""
    victim, power = (aims[0].who, aims[0].power) if aims else ("", None)
    match words:
        case ["unlisted"]:
            return [model._replace(verb="unlisted").also("loose", "aimed")]
        case ["says", verb]:
            return [model._replace(verb=verb).also("loose", "aimed")]
        case ["victim", "gains", "X"]:
            return [model._replace(verb="gains", who=victim, amount=power, sign="+")]
        case ["victim", verb, number]:
            return [_counted(model._replace(verb=verb, who=victim), number, [])]
        case ["kill" | "remove" | "bounce" as how, what]:
            return _removal(model._replace(verb=_VERBS[how]).also(how), what, aims)
        case ["clear", what, whom]:
            return _to_players(model._replace(verb=what, amount=0), whom, [], context)
        case ["wipe"]:
            return [model._replace(verb="wipes")]
        case ["monarch"]:
            return [model._replace(verb="monarch", who=model.by)]
    return _numbered_effect(words, model, aims, context)


def _numbered_effect(words: list[str], model: Fact, aims: list[Fact], context: Context) -> list[Fact]:
    name, number, whom = [*words, "me"][:3]
    fact = model._replace(verb=_VERBS.get(name, name)).also(name, whom, "noncombat")
    fact = _counted(fact, number, aims if whom != "me" or number == "X" else [])
    if whom == "each-creature":
        return _to_each_creature(fact, context)
    if whom in ("any", "creature") and aims and aims[0].name not in ("player", ""):
        death = model._replace(verb="kills", status="maybe" if aims[0].name == "creature" else "latent")
        return [fact._replace(who=PERMANENTS).also("aimed"), *_removal(death, "permanent", aims)]
    return _to_players(fact, whom, aims, context)


def _counted(fact: Fact, number: str, aims: list[Fact]) -> Fact:
    """Returns the fact with the effect's number, or with the one that the line gives."""
    said = aims[0].amount if aims else None
    amount = said if number == "X" or (said and fact.has("ability")) else abs(int(number))
    if said not in (None, amount):
        raise Unclear(f"that card does {amount}, not {said}: say what happened without its name")
    sign = "-" if number.startswith("-") else "+" if fact.verb in _ADDED else ""
    fact = fact._replace(amount=amount, sign=sign)
    return fact if said is None else fact.also("aimed")


def _to_players(fact: Fact, whom: str, aims: list[Fact], context: Context) -> list[Fact]:
    groups = {"me": (fact.by,), "opponents": context.living(but=(fact.by,)), "all": context.living()}
    aimed = tuple(
        [aim.who for aim in aims if aim.name == "player" and not (aim.has("all") and aim.who == fact.by)]
    )
    players = groups.get(whom, aimed)
    if whom not in groups and len(aimed) > 1 and fact.has("cast"):
        raise Unclear("name one target for each card")
    if aimed and set(aimed) | {fact.by} == set(players) | {fact.by}:
        fact = fact.also("aimed")
    facts = [fact._replace(who=who) for who in players or [""]]
    return _as_a_drain(facts) if fact.has("drain") else facts


def _as_a_drain(losses: list[Fact]) -> list[Fact]:
    gain = losses[0]._replace(verb="gains", who=losses[0].by, amount=None, sign="+")
    return [fact.also("drained") for fact in [*losses, gain]]


def _to_each_creature(fact: Fact, context: Context) -> list[Fact]:
    if fact.amount is None:
        raise Unclear("say how much damage each creature takes, without the card's name")
    deaths = fact._replace(verb="wipes" if fact.amount >= _SURE_DEATH else "kills", amount=None)
    if deaths.verb == "kills" and any("creatures" not in player.counts for player in context.game.living):
        return [fact._replace(who=PERMANENTS, amount=None).also("aimed"), deaths.also("loose")]
    count = sum([context.count(player, "creatures") for player in context.living()])
    return [fact._replace(who=PERMANENTS, amount=fact.amount * count).also("aimed"), deaths.also("loose")]


def _removal(fact: Fact, what: str, aims: list[Fact]) -> list[Fact]:
    """Returns the loss of what the card is aimed at, or a fact that waits for the line to say it."""
    lost_land = fact._replace(verb="lands", sign="-", amount=1)
    if not aims or aims[0].name in ("player", ""):
        return [lost_land if what == "land" else fact._replace(amount=1)]
    aim, *commanders = aims
    if what not in ("permanent", aim.name):
        raise Unclear(f"that card is aimed at a {what}")
    if aim.name != "creature":
        return [
            lost_land._replace(who=aim.who, status=fact.status if aim.name == "land" else "latent").also(
                "aimed"
            )
        ]
    if not all(each.has("commander") for each in commanders):
        raise Unclear("name one target for each card")
    if commanders and fact.has("bounce"):
        raise Unclear("say whether the commander goes to the command zone")
    returns = [
        fact._replace(verb="returns", who=aim.who, name=each.name).also("follows") for each in commanders
    ]
    return [fact._replace(who=aim.who, amount=1).also("aimed", *aim.ways), *returns]
