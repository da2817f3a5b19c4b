"""Writes facts as lines of plain entries."""

from itertools import pairwise

from afo_cli.game.entries import FOR_ALL, JOINER, OF_THE_TABLE
from afo_cli.game.goals import needed
from afo_cli.game.speech.facts import Context, Fact, Players
from afo_cli.game.speech.words import Unclear
from afo_cli.game.state import PLAYER_COUNTERS

_ALONE = (*OF_THE_TABLE, "keeps", "consumes", "killed", "wins")  # cannot happen at once with another entry
_SIGNED = ("creatures", "lands", "poison", *PLAYER_COUNTERS)
_MOST_EXTRA_TURNS = 9
_JOINTS = {"loses": "to", "poison": "from", "decks": "by", "dies": "to", "concedes": "to"}


def write_entries(facts: list[Fact], context: Context) -> list[str]:
    """Returns the lines. What can happen at once is one line."""
    facts = _with_net_lands(_with_drains(facts), context)
    facts = [part for fact in facts for part in _as_entries(fact, context)]
    lines: list[list[str]] = []
    last = None
    for fact, players in _grouped(facts):
        if not last or fact.has("then") or fact.verb in _ALONE or last.verb in _ALONE:
            lines.append([])
        lines[-1] += [_written(fact, who, context) for who in _as_one(fact, players, context)]
        last = fact
    return list(map(JOINER.join, lines))


def uncounted(facts: list[Fact], context: Context) -> Players:
    """Returns the players whose creatures the facts change in passing, and are unknown."""
    changed = [
        fact.who
        for fact in facts
        if fact.verb == "tokens"
        or (fact.has("incidental") and fact.verb in ("creatures", "removes", "kills"))
    ]
    return tuple([name for name in context.living() if name in changed and not _is_known(name, context)])


def _is_known(player: str, context: Context) -> bool:
    return "creatures" in context.game.player(player).counts


def _with_net_lands(facts: list[Fact], context: Context) -> list[Fact]:
    """Returns the facts with the lands that a card trades as one change, unless a relic counts new lands."""
    for at, (gone, come) in enumerate(pairwise(facts)):
        if _is_a_trade_of_lands(gone, come) and not _are_new_lands_counted(come.who, context):
            net = (come.amount or 0) - (gone.amount or 0)
            rest = _with_net_lands(facts[at + 2 :], context)
            return [*facts[:at], come._replace(amount=net), *rest] if net else [*facts[:at], *rest]
    return facts


def _is_a_trade_of_lands(gone: Fact, come: Fact) -> bool:
    is_one_deed = gone.card is not None and (gone.card, gone.who) == (come.card, come.who)
    return is_one_deed and gone.verb == come.verb == "lands" and (gone.sign, come.sign) == ("-", "+")


def _are_new_lands_counted(player: str, context: Context) -> bool:
    return "new_lands" in needed(context.game) and "lands" in context.game.player(player).counts


def _with_drains(facts: list[Fact]) -> list[Fact]:
    """Returns the facts with losses, and the gain of all that they lose, as drains."""
    *losses, gain = [fact for fact in facts if fact.has("drained")] or [Fact("")]
    if not _is_whole_drain(losses, gain):
        return facts
    return [fact._replace(verb="drains") if fact in losses else fact for fact in facts if fact is not gain]


def _is_whole_drain(losses: list[Fact], gain: Fact) -> bool:
    is_one_players = all(loss.verb == "loses" and loss.by == gain.who != loss.who for loss in losses)
    return (
        gain.verb == "gains" and is_one_players and gain.amount == sum([loss.amount or 0 for loss in losses])
    )


def _as_entries(fact: Fact, context: Context) -> list[Fact]:
    """Returns the fact as facts that each have the verb of an entry."""
    if fact.verb == "tokens":
        arrival = Fact("creatures", fact.who, fact.amount, sign="+").also("incidental")
        return [fact._replace(verb="makes"), *_as_entries(arrival, context)]
    if fact.verb == "extra":
        return _extra_turns(fact)
    if fact.verb == "removes" or (fact.verb == "kills" and not fact.by):
        fact = fact._replace(verb="creatures", sign="-", by="")
    if fact.verb == "dies" and fact.by and context.game.player(fact.who).left:
        return [fact._replace(verb="killed")]
    is_incidental = fact.verb == "creatures" and fact.has("incidental")
    return [] if is_incidental and not _can_be_counted(fact, context) else [fact]


def _extra_turns(fact: Fact) -> list[Fact]:
    """Returns a fact for each extra turn, since their entry has no number."""
    count = fact.amount or 0
    if not 1 <= count <= _MOST_EXTRA_TURNS:
        raise Unclear(f"one line can give from 1 to {_MOST_EXTRA_TURNS} extra turns")
    return [fact._replace(amount=None, name="turn")] * count


def _can_be_counted(fact: Fact, context: Context) -> bool:
    """Tells whether the player's count of creatures can take the change. One that is unknown stays so."""
    count = context.game.player(fact.who).counts.get("creatures")
    return bool(count and count.value) if fact.sign == "-" else bool(count) or context.game.first_round


def _grouped(facts: list[Fact]) -> list[tuple[Fact, Players]]:
    """Returns each run of facts that differ only in their player as one."""
    groups: list[tuple[Fact, Players]] = []
    for fact in facts:
        if (
            groups
            and fact.who not in groups[-1][1]
            and _likeness(fact) == _likeness(groups[-1][0])
            and not fact.has("then")
        ):
            groups[-1] = (groups[-1][0], (*groups[-1][1], fact.who))
        else:
            groups.append((fact, (fact.who,)))
    return groups


def _likeness(fact: Fact) -> tuple[object, ...]:
    return (
        fact.verb,
        fact.amount,
        fact.by,
        fact.sign,
        fact.ways & {"commander", "combat", "noncombat", "infect"},
    )


def _as_one(fact: Fact, players: Players, context: Context) -> Players:
    """Returns `all` or `each` for several players, where an entry allows it."""
    if len(players) == 1 or fact.has("commander"):
        return players
    if set(players) == set(context.living()) and fact.verb in (*FOR_ALL, "deals"):
        return ("all",)
    is_each = set(players) == set(context.living(but=(fact.by,))) and fact.verb in (
        "deals",
        "drains",
        "loses",
    )
    return ("each",) if is_each else players


def _written(fact: Fact, who: str, context: Context) -> str:
    amount = "" if fact.amount is None else f"{fact.sign if fact.verb in _SIGNED else ''}{fact.amount}"
    if fact.verb in OF_THE_TABLE:
        words = [fact.verb, who, fact.name]
    elif fact.verb == "deals":
        commander = f"with {fact.name}" if fact.name else ""
        words = [fact.by, "deals", amount, *_sorts_of_damage(fact, context), "to", who, commander]
    elif fact.verb in ("drains", "kills", "killed", "wipes"):
        joint = {"drains": "from", "kills": "of"}.get(fact.verb, "")
        words = [fact.by, fact.verb, amount, joint if who else "", who]
    else:
        words = [who, *_after_the_player(fact._replace(who=who), amount)]
    return " ".join(filter(None, words))


def _after_the_player(fact: Fact, amount: str) -> list[str]:
    """Returns the words of an entry that begins with the player to whom it happened."""
    if fact.verb in ("casts", "returns") and not amount:
        return [fact.verb, "commander", fact.name]
    if (fact.verb, amount) == ("lands", "+1"):
        return ["land"]
    cause = (
        f"{_JOINTS[fact.verb]} {fact.by}" if fact.verb in _JOINTS and fact.by not in ("", fact.who) else ""
    )
    return [fact.verb, "lose" if fact.verb in ("can", "cannot") else amount, fact.name, cause]


def _sorts_of_damage(blow: Fact, context: Context) -> list[str]:
    """Returns the words that say how it is dealt. `noncombat` is needed only in combat."""
    sorts = ["commander", "combat", *(["noncombat"] if context.game.phase == "combat" else [])]
    said = [sort for sort in sorts if blow.has(sort)]
    return [*said[:1], *(["infect"] if blow.has("infect") else [])]
