"""Keeps the reminders that follow a blow to one a turn."""

from afo_cli.api.table import Change, Table
from afo_cli.game import events

_AFTER_A_BLOW = (events.DamageRecalled, events.TitleAtStake)


def without_repeats(table: Table, change: Change) -> Change:
    """Returns the change less each such reminder that its turn has had already."""
    if not any(isinstance(event, _AFTER_A_BLOW) for step in change.added for event in step.outcome):
        return change
    first = change.added[0]
    earlier = [step for step in table.log(first.turn) if step.number < first.number]
    given = [(step.turn, event) for step in earlier for event in step.outcome]
    steps = []
    for step in change.added:
        news = [e for e in step.outcome if not (isinstance(e, _AFTER_A_BLOW) and (step.turn, e) in given)]
        given += [(step.turn, event) for event in news]
        steps.append(step._replace(outcome=news))
    return change._replace(added=steps)
