import pytest


class Table:
    """A game, played through the command line."""

    def __init__(self, afo, *args):
        self.afo = afo
        started = afo("new", *args)
        assert started.status == 0, started.err

    def run(self, *args):
        """What a command that succeeds says, on one line."""
        result = self.afo(*args)
        assert result.status == 0, result.err
        return " ".join(result.out.split())

    def __call__(self, entries):
        return self.run("event", entries)

    def fails(self, status, *args):
        before = self.status
        result = self.afo(*args)
        assert (result.status, result.out) == (status, ""), result
        message, *readings = result.err.splitlines()
        assert bool(readings) == message.endswith("Which of these is meant?")
        assert self.status == before
        return result.err

    def refuses(self, entries):
        return self.fails(1, "event", entries)

    def cannot_read(self, entries):
        return self.fails(2, "event", entries)

    @property
    def status(self):
        return self.afo("status", "--json", "--reveal").json

    @property
    def entries(self):
        return self.afo("log", "--entries").out.splitlines()

    def expect(self, **wanted):
        """Keys of `status --json`, players' names for their rows, and short forms of the lists."""
        status = self.status
        status["tops"] = [pile["top"] for pile in status["piles"]]
        status["sizes"] = [pile["size"] for pile in status["piles"]]
        status["meets"] = [f"{met['player']} {met['relic']}" for met in status["met"]]
        status["due"] = [" ".join([c["player"], c["via"], *c["relics"]]) for c in status["pending"]]
        for player in status["players"]:
            status[player["name"]] = {key: player[key] for key in wanted.get(player["name"], ())}
        assert {key: status[key] for key in wanted} == wanted

    def give(self, player, kept="", consumed=""):
        """Relics from the tops of the piles, at the cost of a phase."""
        kept, consumed = kept.split(), consumed.split()
        self("; ".join(f"{player} completes {relic}" for relic in kept + consumed) + "; next main2")
        self("; ".join([f"{player} keeps {r}" for r in kept] + [f"{player} consumes {r}" for r in consumed]))


@pytest.fixture
def new(afo):
    """Seed 7 deals the piles that scenarios.yaml lists."""

    def start(*players, relics="published", rules="current"):
        seats = players or ("ana", "bob", "cam", "dee")
        return Table(afo, *seats, "--seed", 7, "--relics", relics, "--rules", rules)

    return start


@pytest.fixture
def game(new):
    return new()
