"""Runs the `afo` command."""

import gc
import os
import sys

INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> None:
    # A call is short and makes few cycles: collecting them costs more than it frees.
    gc.set_threshold(200_000)
    try:
        from afo_cli.cli.run import run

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
