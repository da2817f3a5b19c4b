"""Helpers that tests share."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
AFO = [sys.executable, "-m", "afo_cli"]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def spawn(*args, stdin=b"", env=None, **options):
    """Runs a command in a real process."""
    done = subprocess.run(
        [*AFO, *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        env=os.environ | (env or {}),
        capture_output=True,
        timeout=120,
        **options,
    )
    return Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))
