"""Fits the weights of `afo rule`, and writes them to rules/search-weights.yaml.

pip install numpy scipy
AFO_TEST_DATA=DIR python bench/fit_weights.py

It learns from the rulings' own example questions, each asked of an index that was built without it; from the
labelled questions in tests/rulebook/; and from the judges' questions that are not set aside.
"""

import math
import tempfile
from collections import Counter
from itertools import chain
from typing import NamedTuple

import numpy as np
import yaml
from rule_questions import RULES_TEXT, is_set_aside, questions
from scipy.optimize import minimize
from scipy.special import expit
from stage import CARDS, DATA, ROOT

import afo_cli
from afo_cli.cards import store
from afo_cli.rulebook import card_rulings, closest, index, matches, search
from afo_cli.rulebook.build import rulings, tables
from afo_cli.sources.comprehensive_rules import text_at_hand

FOLDS = 5
SHRINKAGE = 1.0  # keeps a weight small unless many questions call for it
UNANSWERED_EVERY = 8  # one question in so many is also asked as if its ruling had not been written
LABELLED = ["questions.yaml", "more-questions.yaml", "table-questions.yaml"]
TABLE_QUESTIONS_COUNT = 5  # times, since a ruling's examples are less like real questions
HEADER = """\
# Written by bench/fit_weights.py: what each piece of evidence is worth to `afo rule`. The names are those of
# afo_cli/rulebook/matches.py and closest.py, which measure the evidence.
"""


class Case(NamedTuple):
    question: object
    matches: list
    right: list[str]  # the ids of the rulings that answer it
    index: index.Index


def table(rows: list[dict]) -> tuple[list[str], np.ndarray]:
    names = list(dict.fromkeys(name for row in rows for name in row))
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)


def fitted(names: list[str], loss) -> dict[str, float]:
    """Returns the weights with the least loss. `loss` gives its value and its gradient."""

    def shrunk(weights):
        value, gradient = loss(weights)
        return value + SHRINKAGE * weights @ weights / 2, gradient + SHRINKAGE * weights

    weights = minimize(shrunk, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def fit_ranking(choices: list[list[tuple[dict, bool]]]) -> dict[str, float]:
    """Returns the weights that best put a right one first. A choice is pairs of evidence and rightness."""
    choices = [choice for choice in choices if any(right for _, right in choice)]
    names, evidence = table([row for choice in choices for row, _ in choice])
    right = np.array([right for choice in choices for _, right in choice])
    owner = np.repeat(np.arange(len(choices)), list(map(len, choices)))

    def loss(weights):
        odds = np.exp(evidence @ weights)
        of_all, of_right = np.bincount(owner, odds), np.bincount(owner, odds * right)
        shares = odds / of_all[owner] - odds * right / of_right[owner]
        return np.log(of_all / of_right).sum(), shares @ evidence

    return fitted(names, loss)


def fit_chance(firsts: list[tuple[dict, bool]]) -> dict[str, float]:
    """Returns the weights that best tell a right first match from a wrong one."""
    names, evidence = table([row for row, _ in firsts])
    right = np.array([right for _, right in firsts])

    def loss(weights):
        scores = evidence @ weights
        return (np.logaddexp(0, scores) - scores * right).sum(), (expit(scores) - right) @ evidence

    return fitted(names, loss)


def case(text: str, right: list[str], built: index.Index, cards) -> Case:
    asked = search.read(text, built, cards)
    return Case(asked, matches.rank(asked, built), right, built)


def built_without(examples: set[str], text: str) -> index.Index:
    rest = {
        name: one._replace(asked=[asked for asked in one.asked if asked not in examples])
        for name, one in rulings.load().items()
    }
    return index.Index(tables.build("", text, rest))


def left_out_examples(text: str, cards) -> list[Case]:
    """Returns each example question, as an index that lacks it sees it."""
    written, cases = rulings.load(), []
    for fold in range(FOLDS):
        left_out = {name: one.asked[(fold + len(name)) % FOLDS :: FOLDS] for name, one in written.items()}
        built = built_without(set(chain(*left_out.values())), text)
        cases += [case(asked, [name], built, cards) for name in written for asked in left_out[name]]
    return cases


def labelled(text: str, cards) -> list[Case]:
    """Returns each labelled question, as an index that has none of them for an example sees it."""
    folder = ROOT / "tests" / "rulebook"
    labels = dict.fromkeys(yaml.safe_load((folder / "off-topic.yaml").read_bytes()), ())
    for name in LABELLED:
        labels |= yaml.safe_load((folder / name).read_bytes())
    built = built_without(set(labels), text)
    cases = {
        asked: case(asked, [ids] if isinstance(ids, str) else ids, built, cards)
        for asked, ids in labels.items()
    }
    at_tables = yaml.safe_load((folder / LABELLED[-1]).read_bytes())
    return [*cases.values(), *[cases[text] for text in at_tables] * (TABLE_QUESTIONS_COUNT - 1)]


def ranked(found: list, weights: dict[str, float]) -> list:
    scored = [match._replace(score=matches.weighed(match.evidence, weights)) for match in found]
    return sorted(scored, key=lambda match: -match.score)


def fit_rulings(cases: list[Case]) -> dict[str, dict[str, float]]:
    ranking = fit_ranking([[(m.evidence, m.ruling in one.right) for m in one.matches] for one in cases])
    orders = [(ranked(one.matches, ranking), one.right) for one in cases]
    print(
        f"a right ruling first: {np.mean([bool(o) and o[0].ruling in ids for o, ids in orders if ids]):.1%}"
    )
    orders += [([m for m in order if m.ruling not in ids], []) for order, ids in orders[::UNANSWERED_EVERY]]
    firsts = [(matches.first_place(order), order[0].ruling in ids) for order, ids in orders if order]
    sure = fit_chance(firsts)
    chances = [(expit(matches.weighed(row, sure)), right) for row, right in firsts]
    for least in (0.5, 0.7, 0.8, 0.9, 0.95):
        rights = [right for chance, right in chances if chance >= least]
        print(f"chance {least}: {len(rights) / len(firsts):.0%} of questions, {np.mean(rights):.1%} right")
    return {"ranking rulings": ranking, "being sure": sure}


def fit_rules(
    cases: list[tuple[Case, list[str]]], judged: Counter, ranking: dict
) -> dict[str, dict[str, float]]:
    """Returns the weights for each kind of question. Each case comes with the numbers of its rules."""
    choices = {}
    for place, (one, numbers) in enumerate(cases):
        relevant = card_rulings.relevant_to(one.question, one.index)
        evidence = closest.gather(one.question, ranked(one.matches, ranking), relevant, one.index)
        if not one.right:  # a judge's question must not count its own citations
            for number in evidence.keys() & numbers:
                evidence[number]["cited by judges"] = math.log(max(judged[number], 1))
        choice = [(row, number in numbers) for number, row in evidence.items()]
        choices.setdefault(closest.weights_name(one.question), []).append(choice)
        if place % 2:  # the concepts were written from these questions, and fit new ones less well
            rest = [
                ({name: row[name] for name in row if "concepts" not in name}, right) for row, right in choice
            ]
            choices[closest.weights_name(one.question)].append(rest)
    return {kind: fit_ranking(choices[kind]) for kind in sorted(choices)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = afo_cli.Home(folder, offline=True)
        afo_cli.update_data(home, [CARDS, DATA / "cards" / "rulings.jsonl.gz", RULES_TEXT])
        cards, text = store.open_index(home), text_at_hand(home)
        written = rulings.load()
        built = index.Index(tables.build("", text, written))
        examples = left_out_examples(text, cards)
        weights = fit_rulings(examples + labelled(text, cards))
        files = [DATA / "rules" / name for name in ("card-questions.jsonl", "plain-questions.jsonl")]
        judged = [one for file in files for one in questions(file) if not is_set_aside(one)]
        cases = [(case(one["question"], [], built, cards), one["rules"]) for one in judged]
        short = [one for one in examples[::6] if closest.weights_name(one.question) == "ranking rules"]
        cases += [(one, written[one.right[0]].cited) for one in short]
        times = Counter(number for one in judged for number in one["rules"])
        weights |= fit_rules(cases, times, weights["ranking rulings"])
        cards.close()
    (ROOT / "rules" / index.WEIGHTS).write_text(HEADER + yaml.safe_dump(weights, sort_keys=False), "utf-8")


if __name__ == "__main__":
    main()
