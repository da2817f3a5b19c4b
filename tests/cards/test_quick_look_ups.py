"""A look-up stays clear of `typing`, for which afo_cli/light_typing.py stands in."""

import pickle
import subprocess
import sys

import pytest

from afo_cli.light_typing import NamedTuple

RUN = "import sys; from afo_cli.cli.run import run; print(run(sys.argv[1:]), 'typing' in sys.modules)"


@pytest.mark.parametrize("call", [["card", "Opt"], ["search", "t:instant"]])
def test_a_look_up_does_not_import_typing(call, afo, starter_cards):
    afo(*call)  # the tables of the search are built once
    done = subprocess.run([sys.executable, "-c", RUN, *call], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "0 False"


class Cost(NamedTuple):
    generic: int
    colored: str = ""

    @property
    def value(self):
        return self.generic + len(self.colored)


def test_the_light_named_tuple_has_fields_defaults_and_methods():
    cost = Cost(2)._replace(colored="GG")
    assert (Cost(2), cost.value, repr(cost)) == ((2, ""), 4, "Cost(generic=2, colored='GG')")
    assert pickle.loads(pickle.dumps(cost)).value == 4
    with pytest.raises(AttributeError):
        cost.other = 1
