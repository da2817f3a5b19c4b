from typing import Annotated

from afo_cli.cli.call import Call, Reply
from afo_cli.cli.command import Argument, command, one_of
from afo_cli.errors import BadInput
from afo_cli.resources import shipped

_SHELLS = ("bash", "zsh", "fish")


@command("The shell", example='eval "$(afo completion bash)"', json=False)
def completion(
    call: Call, *, shell: Annotated[str, Argument("SHELL", "bash, zsh or fish.", complete=one_of(*_SHELLS))]
) -> Reply:
    """Print the script that gives a shell TAB completion."""
    if shell.lower() not in _SHELLS:
        raise BadInput(f"completion is for bash, zsh or fish, not '{shell}'")
    with open(shipped("completions", f"afo.{shell.lower()}"), encoding="utf-8") as file:
        script = file.read().rstrip()
    return Reply(lambda page: [script])
