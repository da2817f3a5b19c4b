"""afo referees Commander and All For One, and checks decks. docs/library.md shows how to call it."""

import os

__version__ = "0.3.0"

TYPE_CHECKING = False  # typing loads quicker once __main__ has put off the garbage collector

if TYPE_CHECKING:
    from afo_cli.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Loads the names of public.py on first use, since the command line needs few of them."""
        module = os.path.join(os.path.dirname(__file__), name)
        if name.islower() and (name[0] == "_" or os.path.exists(f"{module}.py") or os.path.isdir(module)):
            raise AttributeError(name)  # so that `from afo_cli import terminal` loads that module alone
        return getattr(__import__("afo_cli.public").public, name)
