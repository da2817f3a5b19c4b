import sys
from collections.abc import Iterator

from afo_cli.api.table import Table
from afo_cli.cli.call import YES, Call, Reply, status_of
from afo_cli.cli.command import command, load
from afo_cli.cli.game_options import GameFile, the_table
from afo_cli.cli.run import run_quickly
from afo_cli.render.page import Page


def _typed_lines() -> Iterator[tuple[int, str]]:
    """Yields the lines from a keyboard, while the answers go to a pipe."""
    for number, line in enumerate(sys.stdin, 1):
        if line.strip():
            yield number, line
            sys.stdout.flush()


@command("Games", example="afo play", json=False)
def play(call: Call, *, game: GameFile = None) -> Reply:
    """Enter a game at a prompt, with the table in view."""
    from afo_cli.api.guide.typing_aid import script_lines
    from afo_cli.play.session import Session

    def run(words: list[str], table: Table, page: Page) -> int | None:
        if not (inner := load(words[0])):
            return None
        flags, plain = inner.split(words[1:])
        # The prompt has its game, and stdin is its own.
        if "--game" in dict(flags) or (inner.name == "amend" and plain[1:] == ["-"]):
            return None
        on_game = [f"--game={table.path}"] if "--game" in inner.options else []
        return run_quickly([words[0], *on_game, *words[1:]], page)

    # Fixed now, so that a game started in another window does not take over this one.
    table = the_table(call, game, to_change=True)
    session = Session(table, run, table_in_view=sys.stdin.isatty() and sys.stdout.isatty())
    if session.page.table_in_view:
        from afo_cli.play.prompt import Prompt

        Prompt(session).run()
        return Reply(lambda page: [f"Every entry is saved. `afo play --game {session.table.path}` resumes."])
    piped = not sys.stdin.isatty()
    session.obey_each(script_lines(call.stdin()._replace(name="stdin")) if piped else _typed_lines())
    return Reply(status=max(map(status_of, session.refusals), default=YES))
