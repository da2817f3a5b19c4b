"""An entry stays clear of `typing`, for which afo_cli/light_typing.py stands in."""

import subprocess
import sys

import pytest
from support import spawn

RUN = "import sys; from afo_cli.cli.run import run; run(sys.argv[1:]); print('typing' in sys.modules)"


@pytest.mark.parametrize("line", ["ana gains 1", "3 b", "bolt bob, he goes to 37"])
def test_an_entry_does_not_import_typing(line):
    spawn("new", "ana", "bob")
    spawn("event", "I gain a life")  # the rules of speech are compiled once
    done = subprocess.run([sys.executable, "-c", RUN, "event", line], capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "False")
