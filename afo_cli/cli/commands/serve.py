from typing import Annotated

from afo_cli import terminal
from afo_cli.cli.call import BAD_INPUT, Call, Reply
from afo_cli.cli.command import Flag, FlagOrOption, Option, command
from afo_cli.cli.game_options import GameFile, the_table
from afo_cli.errors import BadInput


def _port(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) <= 5 and int(typed) < 2**16):
        raise BadInput(f"must be a number from 0 to 65535, not '{typed[:40]}'")
    return int(typed)


def _tell_where(urls: list[str], lan_url: str | None) -> None:
    from afo_cli.web.qr import qr_text

    terminal.say(*urls)
    if lan_url is None:
        terminal.note("Open it in a browser. For phones, add --lan. Ctrl-C stops.")
        return
    terminal.say(qr_text(lan_url))
    if len(urls) > 2:
        terminal.note("The code has the second address. For another of them, give --lan its four numbers.")
    terminal.note("Scan the code with a phone on this network. Ctrl-C stops.")


@command("Games", example="afo serve --lan", json=False)
def serve(
    call: Call,
    *,
    lan: Annotated[
        str | None,
        FlagOrOption("--lan", "[ADDRESS]", "Serve the local network too, or this address on it."),
    ] = None,
    port: Annotated[
        int | None, Option("--port", "N", "This port, not the last. 0 is any free one.", read=_port)
    ] = None,
    new_key: Annotated[bool, Flag("--new-key", "Change the address, and shut out who has the old.")] = False,
    game: GameFile = None,
) -> Reply:
    """Show the game in a browser: a board for the table, a seat for each phone."""
    from afo_cli.web.server import AlreadyServed, open_server

    table, follow = the_table(call, game, to_change=True), call.game_file(game) is None
    try:
        with open_server(table, follow=follow, port=port, lan=lan, new_key=new_key) as server:
            _tell_where(server.address.urls(), server.address.lan_url)
            if server.run():
                return Reply(notes=["This address was shut by --new-key, so its server has stopped."])
    except AlreadyServed as error:
        raise BadInput(f"{error} (to change its options, stop that server first)") from None
    return Reply(status=BAD_INPUT)  # uvicorn has told of the fault
