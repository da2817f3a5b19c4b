from typing import Annotated

from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command
from afo_cli.cli.completion import answer


@command(None, example='afo complete "afo vali"', json=False)
def complete(
    call: Call,
    *,
    line: Annotated[str, Argument("LINE", "Up to the cursor.")],
    kept_by_bash: Annotated[str | None, Argument("[KEPT]", "The part that bash will not replace.")] = None,
) -> Reply:
    """Answer a completion script."""
    lines = answer(call, line, kept_by_bash)
    return Reply(lambda page: lines)
