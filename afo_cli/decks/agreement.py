"""Makes one answer from the judgements of a file's fair readings: firm if they agree, and else a question."""

from collections.abc import Callable

from afo_cli.decks.brackets.findings import BracketStanding
from afo_cli.decks.deck import Deck
from afo_cli.decks.problem import DOUBTS, Problem, counted, listing, no_commander, problems_kept
from afo_cli.decks.reading.choice.readings import DeckReading
from afo_cli.decks.report import Report

_MOST_QUESTIONS = 3
_Faults = set[tuple[str, str | None]]  # each is a problem's code and its card


def agreed_report(readings: list[DeckReading], judge: Callable[[Deck], Report]) -> Report:
    """Returns the report on the likeliest reading, with a question for each other one that differs."""
    judged = [[judge(deck) for deck in reading.decks] for reading in readings]
    every = [report for reports in judged for report in reports]
    likeliest = judged[0][0]
    shared = set.intersection(*map(_faults, every))
    problems = problems_kept(likeliest.problems, lambda problem: not _is_disputed(problem, shared))
    verdict = likeliest.verdict if len({report.verdict for report in every}) == 1 else "unverified"
    if verdict == "illegal" and not shared:
        problems = list(likeliest.problems)  # each reading has a fault of its own
    report = likeliest._replace(verdict=verdict, problems=tuple(problems), standing=_standing(every))
    report = _with_rivals(report, judged[0], shared)
    questions = [
        _which_cards(reading, likeliest, other, shared)
        for reading, reports in zip(readings[1:], judged[1:], strict=True)
        if (other := next((one for one in reports if _differ(likeliest, one)), None))
    ]
    return report._replace(problems=(*report.problems, *_one_for_each_line(questions)))


def _standing(reports: list[Report]) -> BracketStanding:
    """Returns the lowest standing of any reading, with the bracket that the highest may need."""
    lowest = min(reports, key=lambda report: report.lowest_bracket).standing
    return lowest._replace(if_read_otherwise=max([report.standing.highest for report in reports]))


def _with_rivals(report: Report, by_commander: list[Report], shared: _Faults) -> Report:
    """Returns the report with the question of who leads if that matters, or else a note of the others."""
    likeliest, *rivals = by_commander
    if any(_differ(likeliest, rival) for rival in rivals) or (rivals and not likeliest.commanders):
        if report.verdict == "unverified":
            report = report._replace(commanders=(), found_by=None, identity=None)
        rest = [problem for problem in report.problems if problem.code != "no-commander"]
        return report._replace(problems=(_who_leads(by_commander, shared), *rest))
    if others := _leaders(rivals):
        return report._replace(notes=(f"The verdict is the same if {listing(others, 'or', 3)} leads it.",))
    return report


def _faults(report: Report) -> _Faults:
    return {(problem.code, problem.card) for problem in report.problems if problem.code not in DOUBTS}


def _is_disputed(problem: Problem, shared: _Faults) -> bool:
    """Tells whether the problem is a fault that not every reading has."""
    return problem.code not in DOUBTS and (problem.code, problem.card) not in shared


def _differ(first: Report, second: Report) -> bool:
    return first.verdict != second.verdict or _faults(first) != _faults(second)


def _leaders(reports: list[Report]) -> list[str]:
    return [" + ".join(report.commanders) for report in reports if report.commanders]


def _outcome(report: Report, shared: _Faults) -> str:
    """Words a reading's verdict, with the faults that not every reading has: `illegal (101 cards)`."""
    reasons = [
        counted(report.size or 0, "card")
        if problem.code == "deck-size"
        else f"{problem.code}: {problem.card}"
        for problem in report.problems
        if _is_disputed(problem, shared)
    ]
    if report.verdict == "unverified":
        return "perhaps legal"
    return f"{report.verdict} ({listing(reasons, most=2)})" if reasons else report.verdict


def _who_leads(reports: list[Report], shared: _Faults) -> Problem:
    by_outcome: dict[str, list[str]] = {}
    for report in reports:
        name = " + ".join(report.commanders) or "a card that it does not list"
        by_outcome.setdefault(_outcome(report, shared), []).append(name)
    cases = [f"Led by {listing(names, 'or', 3)}, it is {outcome}." for outcome, names in by_outcome.items()]
    return no_commander(cases[: _MOST_QUESTIONS + 1], _leaders(reports))


def _which_cards(reading: DeckReading, likeliest: Report, other: Report, shared: _Faults) -> Problem:
    still = "still " if other.verdict == likeliest.verdict == "illegal" else ""
    message = (
        f"As read, the deck is {_outcome(likeliest, shared)}."
        f" {reading.difference}, it is {still}{_outcome(other, shared)}."
    )
    return Problem("unclear-list", message, reading.fix, line=reading.line)


def _one_for_each_line(questions: list[Problem]) -> list[Problem]:
    first_on_line: dict[tuple[int | None, str], Problem] = {}
    for question in questions:
        first_on_line.setdefault((question.line, question.fix), question)
    return list(first_on_line.values())[:_MOST_QUESTIONS]
