"""Shows how two versions of a deck differ."""

from afo_cli.api.diff import DeckDiff
from afo_cli.decks.problem import Problem, problems_kept
from afo_cli.decks.report import Report
from afo_cli.render.brackets import lowest_with_doubt
from afo_cli.render.page import Page, one_line, paint
from afo_cli.render.problems import problem_lines
from afo_cli.render.report import report_json
from afo_cli.render.verdicts import COLORS, cards_used


def diff_lines(diff: DeckDiff, page: Page) -> list[str]:
    old, new = diff.old, diff.new
    lines = [paint(f"- {copies} {card}", "red") for card, copies in diff.removed]
    lines += [paint(f"+ {copies} {card}", "green") for card, copies in diff.added]
    went_in, went_out = (sum([one.copies for one in side]) for side in (diff.added, diff.removed))
    lines += ["", f"{went_in} in, {went_out} out."] if lines else ["The cards are the same."]
    lines = list(map(one_line, lines + _changed_facts(old, new)))
    # What is unclear in either file may be missing from the cards above.
    unclear = [problem for problem in old.problems if problem.code == "unclear-list"]
    if unclear:
        lines += ["", f"Unclear in {one_line(old.deck)}:", *problem_lines(unclear, page)]
    if fresh := _new_problems(old, new):
        lines += ["", f"New in {one_line(new.deck)}:", *problem_lines(fresh, page)]
    return [*lines, paint(page.wrap(cards_used(diff.about)), "dim")]


def _changed_facts(old: Report, new: Report) -> list[str]:
    lines = []
    facts = {
        "Commander": [" + ".join(sorted(one.commanders)) or "none found" for one in (old, new)],
        "Companion": [one.companion or "none" for one in (old, new)],
        "Cards": [str(one.size) for one in (old, new)],
        "Verdict": [paint(one.verdict, COLORS[one.verdict]) for one in (old, new)],
        "Lowest bracket": [lowest_with_doubt(one.standing) for one in (old, new)],
    }
    for name, (before, after) in facts.items():
        if before != after:
            lines.append(f"{name}: {before} -> {after}")
        elif name in ("Verdict", "Lowest bracket"):
            lines.append(f"{name}: {after}, as before")
    return lines


def _new_problems(old: Report, new: Report) -> list[Problem]:
    had = {(problem.code, problem.card) for problem in old.problems if problem.code != "unclear-list"}
    return problems_kept(new.problems, lambda problem: (problem.code, problem.card) not in had)


def diff_json(diff: DeckDiff) -> dict[str, object]:
    return {
        "added": [one._asdict() for one in diff.added],
        "removed": [one._asdict() for one in diff.removed],
        "same": diff.is_same,
        "old": report_json(diff.old, diff.about),
        "new": report_json(diff.new, diff.about),
    }
