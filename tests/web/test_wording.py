"""No message of a page speaks of the shell, or shows an entry as it is typed."""

import ast
import json
import re

import pytest
from support import ROOT

from afo_cli.api.guide.offers import written_for
from afo_cli.api.guide.snapshot import take_snapshot
from afo_cli.game.entries import FORMS, OF_THE_TABLE, spellings
from afo_cli.render.screens.board import board_view
from afo_cli.render.screens.seat import seat_view
from afo_cli.render.screens.wording import for_a_page, in_words, without_commands, words_of

SHELL = re.compile(r"`afo |afo (?:update|relic|rule|new|serve|resume|undo|validate|event|log)|(?<!\S)--[a-z]")
RAW = re.compile(r"\b(?:[PQN]|RELIC|main[12])\b|Enter:|[`\[]|\(s\)|\w [+]\d+$")
NOT_SHOWN = {
    "entry",
    "before",
    "after",
    "line",
    "key",
    "moment",
    "answers",
    "skips",
    "mends",
    "id",
    "goal",
    "consume",
    "keep",
}


def shown_in(view):
    if isinstance(view, dict):
        return shown_in([part for key, part in view.items() if key not in NOT_SHOWN])
    if isinstance(view, list):
        return [text for part in view for text in shown_in(part)]
    return [view] if isinstance(view, str) else []


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("ana lands +1", "ana adds 1 land"),
        ("ana lands 4", "ana controls 4 lands"),
        ("ana life 31", "ana sets life to 31"),
        ("ana life -3 to bob", "ana loses 3 life to bob"),
        (
            "bob deals 7 commander to cam with Tymna the Weaver",
            "bob deals 7 commander damage to cam with Tymna the Weaver",
        ),
        ("each loses 2 to ana + ana gains 6", "Each opponent loses 2 life to ana; ana gains 6 life"),
        ("cam poison +1 from ana", "cam gets 1 poison counter from ana"),
        ("ana attacks with 3", "ana attacks with 3 creatures"),
        ("cam killed dee", "cam dealt dee the final blow"),
        ("ana completes UB", "ana completes Whisperglass"),
        ("next main2", "On to Main 2"),
        ("turn cam", "The turn passes to cam"),
    ],
)
def test_an_entry_in_words(table, entry, words):
    game = table.look().game
    game.face_down = []
    assert in_words(game, entry) == words


def test_a_button_speaks_to_its_player(table):
    def label(form):
        return words_of(table.look().game, written_for("ana", form), "ana")

    assert label("Q loses 3 to P") == "An opponent loses 3 life to you"
    assert label("P draws 3") == "Draw 3 cards"


def test_every_form_of_entry_has_words(table):
    game = table.look().game
    game.face_down = []
    fillings = {"N": "2", "+N": "+2", "-N": "-2", "N...": "2", "Q": "bob", "T": "each", "RELIC": "UB"}
    fillings |= {"PHASE": "main2", "NAME": "commander Thrasios"}
    for verb in FORMS:
        for slots in spellings(verb):
            subject = [] if verb in OF_THE_TABLE or "N..." in slots else ["ana"]
            words = in_words(game, " ".join([*subject, verb, *[fillings.get(slot, slot) for slot in slots]]))
            assert not RAW.search(words)
            facts = {"2": "N" in slots, "bob": "Q" in slots, "Whisperglass": "RELIC" in slots}
            assert all(fact in words for fact, entered in facts.items() if entered), words


def test_every_boon_of_every_relic_is_offered_in_words(table):
    game = table.look().game
    forms = [f"{relic.spell_entries};{relic.emblem_entries}" for relic in game.setup.relics.values()]
    labels = [words_of(game, written_for("ana", f), "ana") for f in ";".join(forms).split(";") if f.strip()]
    assert len(labels) > 60
    assert [label for label in labels if RAW.search(label) or not label[0].isupper()] == []


def test_no_view_of_a_whole_game_is_raw(start):
    table, texts = start("ana", "bob", "cam", "dee"), set()
    for line in (ROOT / "examples" / "game.txt").read_text(encoding="utf-8").splitlines():
        for entry in line.split(";") if line and not line.startswith("#") else []:
            table.enter(entry)
            snapshot = take_snapshot(table)
            texts |= set(shown_in([board_view(snapshot), *[seat_view(snapshot, seat) for seat in range(4)]]))
    assert len(texts) > 300
    assert [text for text in texts if RAW.search(text) or SHELL.search(text)] == []


def messages_in(path):
    """Yields the text of each error that a file raises, with a name for whatever is put into it."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Raise | ast.Return) and isinstance(
            call := next(ast.iter_child_nodes(node), None), ast.Call
        ):
            for text in call.args:
                parts = text.values if isinstance(text, ast.JoinedStr) else [text]
                yield "".join(
                    [str(part.value) if isinstance(part, ast.Constant) else "ana" for part in parts]
                )


def test_the_library_words_no_command_and_no_form_reaches_a_page():
    paths = [path for folder in ("game", "api") for path in (ROOT / "afo_cli" / folder).rglob("*.py")]
    messages = [message for path in paths for message in messages_in(path)]
    assert len(messages) > 100
    assert [message for message in messages if SHELL.search(message)] == []
    for shown in map(for_a_page, messages):
        assert not re.search(r"`[^`]*\b[PQN]\b[^`]*`|Nearest form", shown)


def test_a_refusal_keeps_its_cause(table, served):
    table.enter("bob deals 40 to ana")
    tap = {"act": "enter", "receipt": "a-receipt", "seat": 2, "turn": 1, "text": "cam killed ana"}
    assert json.loads(served.ask("tap", tap).text)["refused"] == "ana's final blow is settled."


def test_no_ruling_reaches_a_page_with_a_command():
    import yaml

    def texts(path):
        return shown_in(
            yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        )

    rulings = [text for path in (ROOT / "rules").glob("*rulings/*.yaml") for text in texts(path)]
    changed = [text for text in rulings if without_commands(text) != text]
    assert len(changed) > 10
    assert [text for text in changed if not re.search(r"afo |--", text)] == []
    assert [text for text in map(without_commands, rulings) if SHELL.search(text)] == []


@pytest.mark.parametrize(
    ("kind", "words", "shown"),
    [
        ("rule", "Whisperglass", "exile the top card"),
        ("card", "whisperglass", "exile the top card"),
        ("rule", "the blue relic", "stun counter"),
        ("rule", "what does Tithe Chalice do?", "each opponent loses 2 life"),
        ("rule", "is tax separate for partners", "its own tax"),
        ("rule", "zzzz qq", "No ruling"),
        ("card", "Sol Ring", "Legal in Commander"),
    ],
)
def test_look_up_shows_relics_and_no_command(served, kind, words, shown):
    lines = json.loads(served.ask("look-up", {"kind": kind, "words": words}).text)["lines"]
    answer = "\n".join(["".join([text for _, text in line]) for line in lines])
    assert shown in answer
    assert answer.count("Goal") <= 1  # a relic is shown once
    assert not SHELL.search(answer)
    assert not re.search(r"^Enter\b", answer, re.MULTILINE)


def test_the_pages_own_texts_name_no_command():
    for path in (ROOT / "afo_cli" / "web" / "static").glob("*.js"):
        assert not re.search(r"\bafo [a-z]", path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("more", [{}, {"mends": {"number": 1, "was": "ana gains 1"}}])
def test_a_line_that_is_only_read_names_no_relic_that_it_would_turn_up(served, table, more):
    table.enter("ana gains 1")
    line = "kills 5; next; keep; go; draws 2; lands +2; next; keep"
    answer = served.ask("read", {"read": "line", "text": line} | more).text
    assert json.loads(answer)["reads"][-1] == "ana keeps a relic"
    assert "Tidewood" not in answer and "UG" not in answer
