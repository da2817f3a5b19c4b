"""Getting the Comprehensive Rules."""

import pytest
from local_server import RULES

from afo_cli.errors import BadInput
from afo_cli.home import Home, Watcher
from afo_cli.sources.comprehensive_rules import (
    edition,
    fetch_if_missing,
    is_rules_text,
    text_at_hand,
    whole_text,
)


class Listener(Watcher):
    def __init__(self):
        self.notes = []

    def note(self, text):
        self.notes.append(text)


def test_first_need_follows_the_link_on_wizards_page_once(server, home):
    assert fetch_if_missing(Home(home))
    assert (home / "comprehensive-rules.txt").read_bytes() == RULES.encode()
    assert fetch_if_missing(Home(home))
    assert server.asked == ["rules page", "rules"]


@pytest.mark.parametrize(
    "faults", [{"rules page": 403}, {"rules page": b"<html>"}, {"rules": "cut"}, {"rules": "hang up"}]
)
def test_academy_ruins_stands_in(faults, server, home):
    server.faults = faults
    assert fetch_if_missing(Home(home))
    assert text_at_hand(Home(home)) == RULES
    assert server.asked[-1] == "mirror"


def test_failure_is_one_note_and_no_retry(server, home):
    server.faults = {"rules page": 503, "mirror": 429}
    listener = Listener()
    assert [fetch_if_missing(Home(home, watcher=listener)) for _ in range(2)] == [False, False]
    assert server.asked == ["rules page", "mirror"]
    assert len(listener.notes) == 1
    assert "429" in listener.notes[0]


def test_offline_asks_nobody(server, home):
    assert fetch_if_missing(Home(home, offline=True)) is False
    assert server.asked == []


@pytest.mark.parametrize(
    "damaged",
    ["", RULES[:80], RULES.partition("from the front")[0], RULES.replace("from the front", "\0" * 14)],
    ids=["empty", "cut in the contents", "cut in a rule", "zeroed"],
)
def test_a_damaged_copy_is_not_quoted_and_is_fetched_again(damaged, server, afo, home, monkeypatch):
    assert "ouphes lead from the front" in afo("rule", "903.1").out
    (home / "comprehensive-rules.txt").write_text(damaged)
    with monkeypatch.context() as patch:
        patch.setenv("AFO_OFFLINE", "1")
        offline = afo("rule", "903.1")
    assert "ouphes" not in offline.out
    assert "afo update" in offline.out + offline.err
    assert "ouphes lead from the front" in afo("rule", "903.1").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_however_it_is_saved(encoding, ending):
    text = RULES.replace("Nobody.", "Nobody’s.")
    data = text.replace("\n", ending).encode(encoding)
    assert is_rules_text(data)
    assert whole_text(data, "file") == text


def test_the_real_text_is_whole_and_half_of_it_is_not(test_data):
    data = (test_data / "rules" / "MagicCompRules-20260417.txt").read_bytes()
    assert edition(whole_text(data, "file")) == "April 17, 2026"
    for part in (data[: len(data) // 2], data[:-50_000]):
        with pytest.raises(BadInput, match="cut short"):
            whole_text(part.rpartition(b"\n")[0], "file")
