"""The entry point: runs a command, and turns whatever stops it into a message and an exit status."""

import gc
import os
import sys

INTERRUPTED = 130
PIPE_CLOSED = 141


def run(args: list[str]) -> int:
    from afo_cli.errors import BAD_INPUT, AfoError
    from afo_cli.shortcut import plain_call
    from afo_cli.views.terminal import note, spell_out_missing_signs

    spell_out_missing_signs()
    try:
        if call := plain_call(args):
            status = call()
        else:
            from afo_cli.app import run_typer

            status = run_typer(args)
        sys.stdout.flush()
    except AfoError as error:
        note(f"afo: {error}")
        return error.status
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        where = f"{error.filename}: " if error.filename else ""
        note(f"afo: {where}{error.strerror or error}")
        return BAD_INPUT
    except MemoryError:
        note("afo: out of memory")
        return BAD_INPUT
    except Exception as error:
        if os.environ.get("AFO_DEBUG"):
            raise
        note(f"afo: a fault in afo itself: {error!r}. AFO_DEBUG=1 shows where; please report it.")
        return BAD_INPUT
    return status


def main() -> None:
    # A call is short and makes few cycles: collecting them costs more than it frees.
    gc.set_threshold(200_000)
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
        sys.stderr.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError:
        status = PIPE_CLOSED
    # Every file is closed by now, and Python's own teardown would add a sixth to a short call.
    os._exit(status)


if __name__ == "__main__":
    main()
