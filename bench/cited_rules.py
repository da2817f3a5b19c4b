"""Writes rules/cited-rules.tsv anew. Run it after citing a rule that no file of rules/ cited before.

AFO_TEST_DATA=DIR python bench/cited_rules.py
"""

from collections import Counter

from rule_questions import RULES_TEXT, is_set_aside, questions
from stage import DATA, ROOT

from afo_cli.resources import load_rules
from afo_cli.rulebook import index
from afo_cli.rulebook.build import citations, edition, rulings
from afo_cli.sources import comprehensive_rules

HEADER = f"""\
# Written by bench/cited_rules.py. Each rule that rules/ cites, by its number as of {citations.EDITION}:
# how often the judges of RulesGuru (rulesguru.org) cite it, then its fingerprint.
"""

text = comprehensive_rules.whole_text(RULES_TEXT.read_bytes(), RULES_TEXT.name)
assert comprehensive_rules.edition(text) == citations.EDITION
rules = edition.rules_of(text)
ours = {number for ruling in rulings.load().values() for number in ruling.cited}
ours |= {
    number for concept in load_rules(index.VOCABULARY)["concepts"].values() for number in concept["rules"]
}
if unknown := ours - {rule.number for rule in rules}:
    raise SystemExit(f"No such rule: {sorted(unknown)}")
judged = [one for one in questions(DATA / "rules" / "card-questions.jsonl") if not is_set_aside(one)]
times = dict.fromkeys(ours, 0) | Counter(number for one in judged for number in one["rules"])
lines = sorted(map(citations.as_line, citations.fingerprints(rules, times)))
(ROOT / "rules" / index.CITED).write_text(HEADER + "".join(lines), encoding="utf-8")
