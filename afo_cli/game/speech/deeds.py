"""Turns each clause into facts, by the deed that its frame names."""

from collections.abc import Callable

from afo_cli.game.speech import blows, board, gains, turns
from afo_cli.game.speech.clauses import Clause
from afo_cli.game.speech.facts import Context, Fact, Players, repeated
from afo_cli.game.speech.roles import controller
from afo_cli.game.speech.words import Unclear

DEEDS: dict[str, Callable[[Clause, Context], list[Fact]]] = {
    "damage": blows.damage,
    "drain": blows.drain,
    "share": blows.share,
    "gain": gains.gain,
    "lose": gains.lose,
    "total": gains.total,
    "row": gains.row,
    "play": board.play,
    "name": board.name_card,
    "sacrifice card": board.sacrifice_card,
    "kill": board.kill,
    "wipe": board.wipe,
    "steal": board.steal,
    "give away": board.give_away,
    "trade": board.trade,
    "block": board.block,
    "return commander": board.return_commander,
    "title": turns.title,
    "phase": turns.phase,
    "end turn": turns.end_turn,
    "extra turn": turns.extra_turn,
    "leave": turns.leave,
    "eliminate": turns.eliminate,
    "relic": turns.relic,
    "call time": turns.call_time,
    "nothing": lambda clause, context: [],
}
_DONE_BY_THE_SUBJECT = ("damage", "drain", "kill", "wipe")


def facts_of(clauses: tuple[Clause, ...], context: Context) -> list[Fact]:
    """Returns what the clauses say, in order. Each card that they name is a fact before its deed."""
    for clause in clauses:
        context = context._replace(named=(*context.named, *_newly_named(clause, context)))
        facts = [*_source_card(clause, context), *_deed(clause, context)]
        if any(fact.verb == "turn" for fact in context.facts):
            _must_name_its_doer(clause, facts)
        if facts and clause.link == "then":
            facts[0] = facts[0].also("then")
        subject = _subject_after(clause, facts, context) or context.subject
        context = context._replace(facts=(*context.facts, *facts), subject=subject)
    return list(context.facts)


def _deed(clause: Clause, context: Context) -> list[Fact]:
    """Returns the facts of the clause's deed. A card keeps how often it acts as its amount."""
    facts, repeat = DEEDS[clause.fit.deed](clause, context), clause.fit.slots.get("repeat")
    if not (repeat and repeat.number):
        return facts
    if list(clause.fit.slots)[-1] != "repeat":  # as in `ping bob twice, 2 damage`
        raise Unclear("say how much that is in all")
    if facts[0].verb == "card":
        return [facts[0]._replace(amount=repeat.number), *facts[1:]]
    return repeated(facts, repeat.number)


def _newly_named(clause: Clause, context: Context) -> Players:
    words = [word for phrase in clause.fit.slots.values() for word in (phrase.head, phrase.owner) if word]
    return tuple(sorted({word.value for word in words if word.form == "seated"}.difference(context.named)))


def _subject_after(clause: Clause, facts: list[Fact], context: Context) -> Players:
    """Returns whom the next clause may go on about: this one's subject, or the controller of its source."""
    subject = clause.subject
    if subject and subject.noun == "player":
        if subject.others and clause.tense == "s":
            raise Unclear("say who is meant: one of those players, or all of them")
        return context.players(subject)
    if clause.fit.deed == "name" and facts[0].by:
        return (facts[0].by,)
    is_source = subject is not None and subject is clause.fit.slots.get("source")
    return (facts[-1].by,) if is_source and facts and facts[-1].by else ()


def _must_name_its_doer(clause: Clause, facts: list[Fact]) -> None:
    """Refuses `pass, draw`: once the turn has passed, it is unclear who goes without saying."""
    is_told = "who" in clause.fit.slots or clause.tense == "s"
    if any(fact.verb != "turn" and (not is_told or (fact.verb == "deals" and not fact.by)) for fact in facts):
        raise Unclear("end the turn in a line of its own, or say who does what follows")


def _source_card(clause: Clause, context: Context) -> list[Fact]:
    """Returns the fact of the card that the clause names as its source, if it names one."""
    source = clause.fit.slots.get("source")
    if not source or not source.card:
        return []
    is_theirs = clause.fit.deed in _DONE_BY_THE_SUBJECT and not clause.fit.has("sacrificed", "lost")
    doers = context.players(clause.fit.slots.get("who")) if is_theirs else ()
    by = controller(source, context, doers[0] if len(doers) == 1 else "")
    ways = {"source", "doing"} if source is clause.subject else {"source"}
    return [Fact("card", by=by, ways=clause.fit.marks | ways, card=source.card)]
