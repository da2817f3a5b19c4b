"""A function for each command: it shows the result as text or JSON and returns the exit status.

Its positional parameters are the command's words, and its keyword-only ones are the options:
a flag if the default is False, and repeatable if it is ().
"""

from typing import Any

# The module that holds the function named after each command.
COMMANDS = {
    **{name: name for name in ["validate", "update", "relic", "rule", "play"]},
    **dict.fromkeys(["card", "identity", "banned"], "cards"),
    **dict.fromkeys(["setup", "new", "games"], "new_game"),
    **dict.fromkeys(["event", "status", "goals", "archenemy", "log", "undo", "redo", "amend"], "game"),
    **dict.fromkeys(["completion", "complete"], "completion"),
}


def view_of(command: str) -> Any:
    return getattr(__import__(f"{__name__}.{COMMANDS[command]}", fromlist=[command]), command)


def options_of(view: Any) -> dict[str, tuple[str, object]]:
    """For each option as it is typed, its parameter and default."""
    return {"--" + name.rstrip("_"): (name, default) for name, default in (view.__kwdefaults__ or {}).items()}
