"""`afo play` with piped input, and on a real terminal."""

import os
import select
import shutil
import subprocess
import time

import pytest
from support import AFO, ROOT, spawn

from afo_cli import Home, events, open_game

STORY = ROOT / "examples" / "long-game.txt"
SEATS = ("ana=Edgar", "bob=Windgrace", "cam=Adrix", "dee=Daretti")
AWARDS = """
    bob wins G, dee wins C, cam wins W, dee wins U, ana wins WR, bob wins R, bob wins B, bob wins WG,
    cam wins BG, cam steals R, cam steals B, cam wins WU, cam wins UB, dee steals R, bob wins UG, ana wins UBR,
    dee claims G WG UG, cam wins G, ana claims C U R UG, cam wins RG, cam wins R, cam wins WBR
"""


def test_a_typo_costs_one_line_and_commands_work_inline(new):
    game = new("ana", "Rule")
    lines = (
        "draws 4|xyzzy|n|keep|undo|redo|rule gains 2|amend 1 draws 5|goals|help|relic u|undo 1 2|t|quit|draws"
    )
    result = spawn("play", stdin=lines.replace("|", "\n"))
    assert result.status == 2
    assert [line.split(":")[0] for line in result.err.splitlines()] == [
        "line 2, 'xyzzy'",
        "line 12, 'undo 1 2'",
    ]
    assert game.entries == ["ana draws 5", "next", "ana keeps U", "Rule gains 2", "turn"]
    assert "15 damage to go" in result.out and "P draws [N]" in result.out


@pytest.mark.parametrize(
    ("lines", "status"),
    [("draws", 0), ("", 0), ("# only a comment", 0), ("bob attacks 2\ndraws", 1), ("redo", 1)],
)
def test_a_refused_line_fails_the_call(game, lines, status):
    assert spawn("play", stdin=lines).status == status


def piped(data):
    return subprocess.run([*AFO, "play"], input=data, capture_output=True, timeout=60)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_piped_input_is_read_however_it_was_saved(new, encoding, newline):
    game = new("ana", "Zoë")
    lines = ["# turn one; draws", "Zoë gains 2", "", "  # more", "draws; land", "oops"]
    assert piped(newline.join(lines).encode(encoding)).returncode == 0
    assert game.entries == ["Zoë gains 2", "ana draws"]


@pytest.mark.parametrize(
    "data",
    [b"draws\n" * 25_001, b"draws\n" + b"#" * 5_000_000, b"draws\n\0\1\2"],
    ids=["entries", "size", "binary"],
)
def test_piped_input_past_a_limit_changes_nothing(game, data):
    result = piped(data)
    assert (result.returncode, result.stderr[:11], game.entries) == (2, b"afo: stdin:", [])


def test_an_empty_line_in_a_pipe_takes_no_offer(game):
    spawn("play", stdin="kills 5\nn\nconsume\n\nana draws 3; ana loses 3\n\n")
    game.expect(ana={"life": 37})


@pytest.mark.parametrize("names", [("ana", "tom", "nia", "dee"), ("ana", "T", "N", "dee")])
def test_short_moves_take_a_phase_or_a_player_and_leave_initials_alone(new, names):
    game = new(*names)
    _, tom, nia, _ = names
    assert spawn("play", stdin="n combat\nt n\nt draws\nn -3\npass\nnext turn\nt d\nn\nt").err == ""
    assert game.entries == [
        *["next combat", f"turn {nia}", f"{tom} draws", f"{nia} life -3"],
        *["turn", "turn", "turn dee", "next", "turn"],
    ]


def test_a_commands_name_gives_way_to_a_players(new):
    game = new("Rolland", "Logan")
    result = spawn("play", stdin="roll gains 2\nlog draws 2\nroll d1\nlog 1\n")
    assert game.entries == ["Rolland gains 2", "Logan draws 2"]
    assert "2  Logan draws 2" in result.out


def test_look_ups_work_inline(afo, home, starter_home, tmp_path):
    shutil.copytree(starter_home, home)  # other tests share that one, so no game may start in it
    afo("new", "ana", "bob", "--game", tmp_path / "a.afo")
    calls = ["rule commander tax", "card sol ring", 'search o:"draw a card" mv<=1']
    result = spawn("play", "--game", tmp_path / "a.afo", stdin="\n".join(calls))
    assert result.out == "".join([afo(*call.split(" ", 1)).out for call in calls])


def test_chance_the_clock_and_mending_work_inline(game):
    result = spawn("play", stdin="gains 1\ngains 2\namend 1 --delete\nroll 2d6\nflip\nclock\n")
    assert (result.status, game.entries) == (0, ["ana gains 2"])
    assert " = " in result.out and "The game: " in result.out


def test_log_shows_the_last_round(game):
    game("gains 7" + "; turn" * 6 + "; gains 8")
    out = spawn("play", stdin="log").out
    assert "gains 8" in out and "gains 7" not in out


def test_no_line_reaches_another_game(game, afo, tmp_path):
    other = tmp_path / "other.afo"
    afo("new", "ana", "bob", "--game", other)
    afo("event", "draws", "--game", other)
    afo("resume", game.status["file"])
    assert spawn("play", stdin=f"undo --game {other}").status == 2
    assert afo("log", "--entries", "--game", other).out == "ana draws\n"


class Terminal:
    def __init__(self):
        pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
        self.screen, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"}
        self.process = subprocess.Popen([*AFO, "play"], stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)

    def type(self, keys, until):
        os.write(self.screen, keys.encode())
        seen, deadline = b"", time.monotonic() + 30
        while not all(text.encode() in seen for text in until):
            assert time.monotonic() < deadline, seen
            if select.select([self.screen], [], [], 0.1)[0]:
                seen += os.read(self.screen, 65536)

    def close(self):
        os.close(self.screen)
        self.process.wait(30)


def test_a_real_terminal_completes_remembers_and_resumes(game):
    terminal = Terminal()
    terminal.type("", until=["ahead of all"])
    terminal.type("bob dra", until=["dra"])
    terminal.type("i\t", until=["ns"])
    terminal.type("2 from c\r", until=["cam 40 → 38", "ahead of all"])
    terminal.type("\x03", until=["resumes"])
    terminal.close()
    assert terminal.process.returncode == 0
    terminal = Terminal()
    terminal.type("", until=["Resuming after entry 1", "ahead of all"])
    terminal.type("\x1b[A", until=["from"])
    terminal.type("\r", until=["cam 38 → 36", "ahead of all"])
    terminal.close()
    assert game.entries == ["bob drains 2 from cam"] * 2


def test_a_paste_that_starts_with_a_comment_is_entered_line_by_line(game):
    terminal = Terminal()
    terminal.type("", until=["ahead of all"])
    paste = "# turn 1\rdraws\r\rxyzzy\r# next\rgains 2; t\r"
    terminal.type(f"\x1b[200~{paste}\x1b[201~\r", until=["Refused, of the paste: line 4", "ahead of all"])
    terminal.close()
    assert game.entries == ["ana draws", "ana gains 2", "turn"]


def test_an_offer_is_skipped_with_escape_and_edited_with_tab(game):
    game("kills 5; next")
    terminal = Terminal()
    terminal.type("", until=["chooses"])
    terminal.type("c\r", until=["records it"])
    terminal.type("\x1b", until=["Not entered: ana draws 3; ana loses 3", "next turn"])
    terminal.type("oops\r", until=["chooses"])
    terminal.type("c\r", until=["records it"])
    terminal.type("\t\x7f5\r", until=["ana 40 → 35", "next turn"])
    terminal.close()
    assert game.entries[-2:] == ["ana draws 3", "ana loses 5"]


def test_one_key_picks_a_reading_and_escape_drops_them(game):
    terminal = Terminal()
    terminal.type("", until=["ahead of all"])
    terminal.type("draws; l 2\r", until=["lands 2", "records that reading"])
    terminal.type("1", until=["ana 40 → 38", "next turn"])
    terminal.type("amend 2 l 5\r", until=["records that reading"])
    terminal.type("1", until=["Amended", "next turn"])
    terminal.type("l 2\r", until=["records that reading"])
    terminal.type("4 b\r", until=["bob 40 → 36", "next turn"])
    terminal.type("l 2\r", until=["records that reading"])
    terminal.type("\x1b", until=["next turn"])
    terminal.type("1 c\r", until=["cam 40 → 39", "next turn"])
    terminal.close()
    assert game.entries == ["ana draws", "ana loses 5", "ana deals 4 to bob", "ana deals 1 to cam"]


def test_the_prompt_stays_with_its_game_and_follows_it(game, afo):
    path = game.status["file"]
    terminal = Terminal()
    terminal.type("", until=["ahead of all"])
    afo("new", "eve", "fay")
    afo("event", "deals 9 to bob", "--game", path)
    terminal.type("", until=["elsewhere> ana deals 9 to bob", "6 damage to go"])
    terminal.type("oops\r", until=["Undone", "ahead of all"])
    terminal.type("l\r", until=["Lands", "ahead of all"])
    terminal.close()
    assert (afo("log", "--entries", "--game", path).out, afo("log", "--entries").out) == ("ana land\n", "")


def awards():
    return [
        f"{event.player} claims {' '.join(event.relics)}"
        if isinstance(event, events.Claimed)
        else f"{event.player} {'steals' if event.holder else 'wins'} {event.relic}"
        for step in open_game(Home.from_environment()).log()
        for event in step.outcome
        if event.kind == "award"
    ]


def test_a_whole_game_is_the_same_pasted_or_piped(new):
    game = new(*SEATS, relics="complete")
    lines = STORY.read_text(encoding="utf-8").splitlines()
    keys = "".join([f"{line}\r" for line in lines if line and not line.startswith("#")])
    terminal = Terminal()
    terminal.type("", until=["ahead of all"])
    terminal.type(f"\x1b[200~{keys}\x1b[201~\r", until=["Game over in turn 37", "the whole game"])
    terminal.close()
    assert len(keys) <= 25 * 37 and "completes" not in keys
    assert awards() == " ".join(AWARDS.split()).split(", ")
    typed = game.entries

    new(*SEATS, relics="complete")
    result = spawn("play", stdin="\n".join(lines))
    assert (result.status, result.err, game.entries) == (0, "", typed)
