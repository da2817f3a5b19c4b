"""Keeps the reminders that follow damage to one of each in a turn."""

from afo_cli.api.table import Step, Table
from afo_cli.game import events

_AFTER_DAMAGE = (events.DamageRecalled, events.TitleAtStake)


def without_repeats(table: Table, steps: list[Step]) -> list[Step]:
    """Returns the log's latest steps, less each such reminder that their turn has had already."""
    if not any(isinstance(event, _AFTER_DAMAGE) for step in steps for event in step.outcome):
        return steps
    earlier = [step for step in table.log(steps[0].turn) if step.number < steps[0].number]
    given = [(step.turn, event) for step in earlier for event in step.outcome]
    shortened = []
    for step in steps:
        news = [e for e in step.outcome if not (isinstance(e, _AFTER_DAMAGE) and (step.turn, e) in given)]
        given += [(step.turn, event) for event in news]
        shortened.append(step._replace(outcome=news))
    return shortened
