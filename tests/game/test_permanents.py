"""Who was said to play a permanent: kept with the entries, and shown nowhere."""

import pytest

import afo_cli
from afo_cli.api.guide.typing_aid import TypingAid
from afo_cli.game.reading import Reader

ARTIST, RING = "Blood Artist", "Sol Ring"
# Each line's plain entries, and what it says was played.
LINES = {
    "ana's artist": (["ana creatures +1"], (("ana", ARTIST),)),
    "bob's artist": (["bob creatures +1"], (("bob", ARTIST),)),
    "ana's land and ring": (["ana land", "ana builds 1"], (("ana", RING),)),
    "ana's last artist": (["ana creatures +1", "ana concedes", "bob gains 1"], (("ana", ARTIST),)),
}


@pytest.fixture
def table(home, monkeypatch):
    """A game whose reader knows LINES, and `the artist drains`, which needs the memory."""
    read = Reader.read

    def read_known(reader, text):
        if text == "the artist drains":
            return read(reader, f"{reader._game.permanents[ARTIST][0]} drains 1 from cam")
        entries, played = LINES.get(text, ([text], ()))
        readings = [read(reader, entry) for entry in entries]
        return readings[0]._replace(entries=[reading.entries[0] for reading in readings], played=played)

    monkeypatch.setattr(Reader, "read", read_known)
    return afo_cli.start_game(afo_cli.Home.from_environment(), ["ana", "bob", "cam", "dee"], seed="7").table


def permanents(table):
    return table.look().game.permanents


def test_it_is_kept_from_one_call_to_the_next(table):
    for line in ("ana's artist", "go", "bob's artist; ana's artist", "ana's land and ring"):
        table.enter(line)
    assert permanents(table) == {ARTIST: ("ana", "bob"), RING: ("ana",)}


def test_later_entries_of_a_call_see_it_and_so_does_the_read_back(table):
    line, entries = "bob's artist; the artist drains", ["bob creatures +1", "bob drains 1 from cam"]
    position = table.look()
    assert TypingAid(table.home, position).read_back(line) == entries
    assert position.game.permanents == {}
    assert [step.entry for step in table.enter(line).added] == entries


def test_a_refused_call_leaves_none(table):
    with pytest.raises(afo_cli.Refused):
        table.enter("ana's artist; bob attacks 2")
    assert permanents(table) == {}


def test_undo_forgets_it_with_the_last_of_its_entries_and_redo_brings_it_back(table):
    table.enter("ana's land and ring")
    assert table.undo().position.game.permanents == {RING: ("ana",)}
    assert table.undo().position.game.permanents == {}
    assert table.redo().position.game.permanents == {RING: ("ana",)}


@pytest.mark.parametrize(
    ("number", "line", "after"),
    [
        (1, "ana gains 2", {ARTIST: ("ana",), RING: ("ana",)}),
        (1, "bob's artist", {ARTIST: ("bob", "ana"), RING: ("ana",)}),
        (2, "bob's artist", {ARTIST: ("bob",), RING: ("ana",)}),
        (2, "ana creatures +1", {RING: ("ana",)}),
        (2, None, {RING: ("ana",)}),
        (3, None, {ARTIST: ("ana",), RING: ("ana",)}),
    ],
)
def test_amend_keeps_what_it_replays_and_takes_the_new_lines(table, number, line, after):
    table.enter("ana gains 1; ana's artist; ana's land and ring")
    before = permanents(table)
    assert table.amend(number, line).position.game.permanents == permanents(table) == after
    assert table.undo().position.game.permanents == before


def test_a_player_who_leaves_takes_theirs_along(table):
    table.enter("ana's land and ring; bob's artist; ana's last artist")
    assert permanents(table) == {ARTIST: ("bob",)}
    assert table.undo(2).position.game.permanents == {RING: ("ana",), ARTIST: ("bob", "ana")}


def test_it_shows_nowhere(table, afo):
    table.enter("ana's land and ring")
    for call in ("log", "log --entries", "log --json", "status --reveal", "status --json --reveal"):
        result = afo(*call.split())
        assert "ana" in result.out and RING not in result.out
