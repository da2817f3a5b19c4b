"""What the prompt asks, offers and shows, at 80 by 24."""

import io
from contextlib import redirect_stdout
from itertools import combinations

import pytest
import yaml
from support import json_lines, made_up

from afo_cli import Home, open_game
from afo_cli.api.guide.suggestions import suggestions
from afo_cli.game.measures import MEASURES
from afo_cli.game.relic_sets import load_relics
from afo_cli.game.state import Choice
from afo_cli.play import commands
from afo_cli.play.session import Session
from afo_cli.play.view import View
from afo_cli.render import panel, progress
from afo_cli.render.page import Page, cells_wide, rendered

COMPLETE = load_relics("complete")


def flat(lines):
    return " ".join(rendered(" ".join(lines), color=False).split())


class AtThePrompt:
    def __init__(self):
        self.commands, self.out = [], io.StringIO()
        table = open_game(Home.from_environment())
        self.session = Session(
            table, lambda words, table, page: self.commands.append(words) or 0, table_in_view=True
        )
        self.view = View(self.session)

    def __call__(self, *lines):
        for line in lines:
            assert self.obeys(line), line
        return self

    def obeys(self, line):
        with redirect_stdout(self.out):
            return self.session.obey(line)

    @property
    def ready(self):
        return self.session.questions.ready(self.session.position)

    def screen(self, typed=""):
        lines = self.view.lines(typed, 24, 80)
        assert len(lines) <= 23 and max(map(cells_wide, lines)) <= 80
        return flat(lines)


def test_progress_is_in_words(game):
    text = AtThePrompt()("bob deals 9 commander to cam; cam kills 5; draws 3").screen("x")
    assert "cam 31 ? ? bob 9" in text and "R deal 15 bob: 6 damage to go" in text
    assert "B kill 5 cam meets it" in text and "ana: 1 draw to go" in text and "n to take B" not in text
    assert "n to take B" in AtThePrompt().screen()
    assert "bob: 6 damage to go. ana, cam, dee: 15 damage to go." in game.run("goals")


def test_every_measure_has_its_words():
    assert progress.UNITS.keys() == MEASURES.keys()


def test_the_table_says_when_a_deed_has_been_counted(game):
    game("bob deals 15 to creatures; next; deny R")
    assert "R deal 15 bob's deed counts once" in AtThePrompt().screen()


def test_every_goal_fits_whole(new):
    new("Anastasia", "Roberto", "Camille", "Deirdre", relics="complete")
    position = AtThePrompt()("draws; land; gains 1; deals 1 to each").session.position
    position.game.face_down = []
    for relic in COMPLETE.values():
        position.game.piles[0] = [relic.id]
        lines = panel.panel(position, 21, 17, Page())
        assert max(map(cells_wide, lines)) <= 80 and progress.goal_in_brief(relic) in flat(lines)


def test_a_tables_own_goal_of_many_parts_wraps(new, tmp_path):
    when = dict.fromkeys(list(MEASURES)[3:13], 1000)
    relic = {"id": "C", "goal": "G.", "when": when, "spell": "S.", "emblem": "E."}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump({"relics": [relic]}))
    new(relics=tmp_path / "own.yaml")
    text = AtThePrompt()("draws").screen("x")
    assert "draw 1000" in text and "gain 1000" in text and "dee 40" in text


def shown_for(*pending):
    position = open_game(Home.from_environment()).look()
    position.game.pending = [Choice("ana", list(relics), "kill") for relics in pending]
    lines = panel.panel(position, 21, 0, Page())
    assert len(lines) <= 21 and max(map(cells_wide, lines)) <= 80
    assert all(f"{name} 40" in flat(lines) for name in ("ana", "bob", "cam", "dee"))
    return flat(lines)


def has_boons(text, relics):
    return all(COMPLETE[relic].spell in text and COMPLETE[relic].emblem in text for relic in relics)


WORDIEST = sorted(COMPLETE, key=lambda relic: -len(COMPLETE[relic].spell + COMPLETE[relic].emblem))[:6]


def test_any_two_relics_won_at_once_fit_with_the_totals(new):
    new(relics="complete")
    for one, other in combinations(WORDIEST, 2):
        assert has_boons(shown_for([one], [other]), [one, other])


def test_any_claim_among_four_fits_with_the_totals(new):
    new(relics="complete")
    assert [four for four in combinations(WORDIEST, 4) if not has_boons(shown_for(four), four)] == []


def test_a_claim_among_more_lists_its_keys(new):
    new(relics="complete")
    assert f"12 keep {WORDIEST[-1]}" in shown_for(WORDIEST)


def test_a_crowded_table_of_four_fits_80_columns(new):
    names = ["Annabel", "Roberto", "Camille", "Deirdre"]
    game = new(*names, relics="complete")
    game("; ".join(f"{p} deals 10 commander to {q}; turn" for p in names for q in names if p != q))
    game("Ann poison 3; Ann casts commander")
    game.give("Annabel", "B R C", "W U")
    game("turn Ann")
    assert "Ro 10, Ca 10, De 10 B(1) R C* W U" in AtThePrompt().screen()


def test_one_key_settles_each_choice_in_turn_and_the_boon_waits_for_enter(game):
    prompt = AtThePrompt()("kills 5; draws 4; n", "c")
    assert prompt.ready == "" and "c consume · k keep" in prompt.screen()
    assert prompt("k").ready == "ana draws 3; ana loses 3"
    assert prompt("goals").ready == "ana draws 3; ana loses 3"
    assert prompt("", "").ready == ""
    assert game.entries[3:] == ["ana consumes B", "ana keeps U", "ana draws 3", "ana loses 3"]


def test_a_number_settles_a_claim(game):
    game.give("bob", "U G")
    AtThePrompt()("40 b", "3")
    assert game.entries[-1] == "ana consumes G"


@pytest.mark.parametrize("instead", ["no", "ana draws 3", "g"])
def test_an_offer_gives_way(game, instead):
    assert AtThePrompt()("kills 5; n", "c", instead, "").ready == ""
    game.expect(ana={"life": 40})


def test_a_bare_number_fills_the_blank_and_an_entry_stays_an_entry(game):
    prompt = AtThePrompt()("cr 1 1 1 1; lands 3 1 1 1; n", "c")
    assert prompt.ready == "ana creatures +N"
    assert "→ ana creatures +2" in prompt.screen("2") and "→ ana deals 2 to bob" in prompt.screen("2 b")
    prompt("2")
    assert game.entries[-1] == "ana creatures +2"


def test_a_player_called_n_is_no_blank(new):
    game = new("N", "Q")
    AtThePrompt()("kills 5", "next", "c", "")
    assert game.entries[-2:] == ["N draws 3", "N loses 3"]


def test_a_trigger_stands_ready(game):
    game.give("ana", "B")
    prompt = AtThePrompt()("cr 0 0 0 0", "g ana")
    assert prompt("n c").ready == "ana creatures +1"
    assert prompt("monarch", "n e").ready == "ana draws"


def test_only_what_a_relic_in_play_needs_is_asked_for(new):
    game = new(relics="complete")
    assert AtThePrompt()("builds 3; n", "c").ready == "ana creatures N"  # for White; no relic counts tokens
    game.give("bob", consumed="G")
    prompt = AtThePrompt()
    assert [
        s.entry for s in suggestions(prompt.session.position) if "land" in s.entry or "builds" in s.entry
    ] == []


def test_counts_are_asked_for_one_by_one(game):
    prompt = AtThePrompt()("creatures 5")
    assert "How many creatures has bob?" in prompt.screen()
    assert prompt("1", "0").ready == "dee creatures N"
    assert "ana meets it" in prompt("1").screen() and prompt.ready == ""


def test_a_count_that_was_let_slide_is_asked_for_when_a_relic_needs_it_again(game):
    game("lands 1 1 1 1")
    game.give("bob", "G")
    game("t; t; t; t; t; ana lands 4")
    prompt = AtThePrompt()("bob completes R; n", "k")
    assert "bob had 1 land in turn 1. Enter still" in prompt.screen()
    assert prompt("").ready == "cam lands 1" and game.entries[-1] == "bob lands 1"
    assert prompt("no").ready == ""


@pytest.mark.parametrize(("answer", "last"), [("d", "dee killed bob"), ("t", "turn"), ("", "bob dies")])
def test_the_final_blow_is_asked_for(new, answer, last):
    game = new("ana", "bob", "tom", "dee")
    game.give("bob", "G")
    prompt = AtThePrompt()("bob dies")
    assert "final blow? a ana · tom · d dee" in prompt.screen()
    prompt(answer)
    assert game.entries[-1] == last


def test_what_was_probably_meant_stands_ready(game):
    prompt = AtThePrompt()
    assert not prompt.obeys("gains 1; land 2; draws")
    assert (prompt.ready, game.entries) == ("gains 1; lands +2; draws", [])
    prompt("")
    assert game.entries == ["ana gains 1", "ana lands +2", "ana draws"]


def test_a_number_picks_a_reading_for_each_unclear_entry_of_a_line(game, capsys):
    prompt = AtThePrompt()
    assert not prompt.obeys("l 2; draws;; l  2; gains 1")
    listed = capsys.readouterr().err.splitlines()[1:]
    assert [line.split()[0] for line in listed] == ["1", "2", "3"] and listed[2].endswith("lands 2")
    assert "1 to 3 records that reading" in prompt.screen()
    assert not prompt.obeys("3")
    prompt("1")
    assert game.entries == ["ana lands 2", "ana draws", "ana loses 2", "ana gains 1"]


@pytest.mark.parametrize(("line", "entries"), [("", []), ("no", []), ("2 c", ["ana deals 2 to cam"])])
def test_any_other_line_drops_the_readings(game, line, entries):
    prompt = AtThePrompt()
    assert not prompt.obeys("l 2")
    assert (prompt(line).session.questions.readings, game.entries) == ({}, entries)


def test_enter_drops_the_readings_and_leaves_the_offer_behind_them(game):
    prompt = AtThePrompt()("kills 5; n", "c")
    assert not prompt.obeys("l 2")
    assert (prompt.ready, prompt("").ready) == ("", "ana draws 3; ana loses 3")
    game.expect(ana={"life": 40})


def test_a_reading_is_refused_if_the_game_has_moved_on(game):
    prompt = AtThePrompt()
    assert not prompt.obeys("l 2")
    game("ana loses 2")
    assert not prompt.obeys("1")
    assert game.entries == ["ana loses 2"]


def test_an_answer_is_refused_if_the_game_has_moved_on(game):
    prompt = AtThePrompt()("kills 5; n", "c")
    game("ana draws 3; ana loses 3")
    assert not prompt.obeys("")
    game.expect(ana={"life": 37})
    assert prompt("l").ready == ""


def test_a_question_goes_to_rule_and_changes_nothing(game):
    question = "does bob lose 3 life if I cast --this?"
    assert AtThePrompt()(question, "goals?", "? tax").commands == [
        ["rule", "--", question],
        ["goals"],
        ["rule", "tax"],
    ]
    assert game.entries == []


def test_oops_is_undo(game):
    assert AtThePrompt()("Oops!").commands == [["undo"]]


def test_reds_extra_point_is_recalled(game):
    game.give("ana", "R")
    assert "1 more damage" in flat([AtThePrompt()("3 b").out.getvalue()])


@pytest.mark.parametrize(
    "names",
    [("ana", "bob"), ("Lee", "Craig", "Gus"), ("L", "G", "Cr", "Cmdo"), ("Dre", "Drew", "e3")],
    ids=str,
)
def test_what_is_taught_means_what_it_says_whoever_is_seated(new, names):
    new(*names, relics="complete")
    session = AtThePrompt().session
    for entry in ["go", *[each.entry for each in suggestions(session.position)]]:
        assert session.aid.read_back(session.aid.short_way(entry)) == session.aid.read_back(entry) != []


def test_a_long_way_is_answered_with_the_short_one(game):
    out = AtThePrompt()("bob creatures +2", "deals 3 to cam").out.getvalue()
    assert "(short: b cr+2)" in out and "(short: 3 c)" in out


def test_reading_back_changes_nothing_and_tells_nothing_hidden(game):
    prompt = AtThePrompt()
    hidden = "completes R; t; bob keeps R; t; completes {}"
    assert len({tuple(prompt.session.aid.read_back(hidden.format(relic))) for relic in COMPLETE}) == 1
    assert prompt.session.position.game.turn == 1 and game.entries == []


def test_typing_draws_no_table_again(game, monkeypatch):
    prompt = AtThePrompt()
    prompt.screen("d")
    monkeypatch.setattr("tabulate.tabulate", None)
    assert "→ ana deals 3 to bob" in prompt.screen("deals 3 to b")


def test_the_headline_has_the_turns_time(game):
    assert "ana, beginning · 2:05 ─" in flat([panel.headline(AtThePrompt().session.position, 125, Page())])


def test_tab_completes_a_card_and_the_hint_shows_it(afo, new, tmp_path):
    (tmp_path / "cards").write_bytes(json_lines([made_up("Sol Ring")]))
    afo("update", "--from", tmp_path / "cards")
    new()
    prompt = AtThePrompt()
    assert commands.completions("land, cast Sol R", prompt.session.aid) == ("Sol R", ["Sol Ring"])
    assert "Tab Sol Ring" in prompt.screen("cast sol r")
    assert commands.completions("bob dra", prompt.session.aid) == ("dra", ["draws", "drains"])
