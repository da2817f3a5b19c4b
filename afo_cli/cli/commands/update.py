from collections.abc import Sequence
from typing import Annotated

from afo_cli.cli.call import BAD_INPUT, YES, Call, Reply
from afo_cli.cli.command import Flag, Option, command, files


@command("Decks and cards", example="afo update --from oracle-cards.jsonl.gz")
def update(
    call: Call,
    *,
    paths: Annotated[
        Sequence[str],
        Option(
            "--from",
            "FILE",
            "A bulk file of cards, rulings or combos, or the Comprehensive Rules; repeatable.",
            complete=files,
            many=True,
        ),
    ] = (),
    force: Annotated[bool, Flag("--force", "Take a file that is far smaller than what it replaces.")] = False,
) -> Reply:
    """Get today's cards, rulings, rules and combos."""
    from afo_cli.api.update import update_data
    from afo_cli.render.update import failure_text, update_json, update_lines

    done = update_data(call.home, paths, force=force)
    # The rules and the combos are fetched again when they are needed, so only a note tells of them.
    failed = any(paths or failure.kind in ("cards", "rulings") for failure in done.failures)
    return Reply(
        lambda page: update_lines(done),
        lambda: update_json(done),
        status=BAD_INPUT if failed else YES,
        notes=list(map(failure_text, done.failures)),
    )
