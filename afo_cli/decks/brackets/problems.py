"""Words the findings that a bracket or the house forbids, and joins those that are one fault."""

from collections.abc import Iterator, Sequence

from afo_cli.decks.brackets.findings import ANY_GOES, BracketStanding, Finding, FindingKind
from afo_cli.decks.deck import DeckEntry
from afo_cli.decks.problem import ANY_CARD, Problem, about, listing

_FORBIDS: dict[FindingKind, tuple[str, str, str]] = {
    "mass land denial": ("no mass land denial",) * 3,
    "extra turn": ("no extra turns", "no chains of extra turns", "no chains of extra turns"),
    "combo": (
        "no two-card combos",
        "no two-card combos",
        "no two-card combos before turn 6, and no endless turns",
    ),
}
_ASK = "Ask the table whether this counts; a house file can settle it."
_NO_COMBOS = 2  # the bracket whose ruling on combos a house takes over
_HOUSE_BARS_COMBOS = "The house rules allow no two-card combos."


def bracket_problems(
    standing: BracketStanding, commanders: Sequence[DeckEntry], most_in_3: int, cap: int | None
) -> list[Problem]:
    """Returns the problems in the order of their lines. `cap` is the house's on Game Changers."""
    problems = [
        *_game_changer_problems(standing, most_in_3, cap),
        *_card_problems(standing, "mass land denial"),
        *_card_problems(standing, "extra turn"),
        *_combo_problems(standing, commanders),
    ]
    return sorted(problems, key=lambda problem: problem.line or 0)


def _game_changer_problems(standing: BracketStanding, most_in_3: int, cap: int | None) -> Iterator[Problem]:
    """Yields a problem for each Game Changer past the bracket's limit or the house's cap, if that is less."""
    changers = [finding.entries[0] for finding in standing.findings if finding.kind == "Game Changer"]
    most = {1: 0, 2: 0, 3: most_in_3}.get(standing.asked or ANY_GOES, len(changers))
    who, fix = f"Bracket {standing.asked} allows", f"Replace it, or play in bracket {standing.lowest}."
    if cap is not None and cap < len(changers):
        fix = "Replace it."
    if by_house := cap is not None and cap <= most:
        who, most = "The house rules allow", cap or 0
    if most:
        kept = listing([entry.full_name for entry in changers[:most]])
        rule = f", and the deck has {most} before it: {kept}. {who} no more."
        fault = f"{len(changers)} Game Changers: keep any {most}{', by the house rules' if by_house else ''}."
    else:
        rule = f". {who} no Game Changers."
        fault = f"{len(changers)} Game Changers: {who.lower()} none." if len(changers) > 1 else ""
    for entry in changers[most:]:
        yield about(entry, "bracket", f"{entry.full_name} is a Game Changer{rule}", fix)._replace(fault=fault)


def _card_problems(standing: BracketStanding, kind: FindingKind) -> Iterator[Problem]:
    """Yields the problems of land denial or of extra turns: the sure ones are one fault, the rest another."""
    bracket = standing.asked or ANY_GOES
    found = [finding for finding in standing.findings if finding.kind == kind and bracket < finding.may_need]
    if bracket == 1:
        found = [finding for finding in found if len(finding.entries) == 1]  # a chain adds nothing to these
    for finding in found:
        rule = f"Bracket {bracket} allows {_FORBIDS[kind][bracket - 1]}."
        is_sure = bracket < finding.needs
        alike = sum([(bracket < other.needs) == is_sure for other in found])
        things = "extra turns" if kind == "extra turn" else kind
        if is_sure:
            fault = f"{alike} cards count as {things}: replace them, or play in bracket {standing.lowest}."
        else:
            fault = f"{alike} cards may count as {things}: ask the table, or replace them."
        problem = _problem(finding, is_sure, rule, standing.lowest)
        yield problem._replace(fault=f"{fault} {rule}") if alike > 1 else problem


def _combo_problems(standing: BracketStanding, commanders: Sequence[DeckEntry]) -> Iterator[Problem]:
    """Yields a problem for each forbidden combo. Those that share a card are one fault."""
    bracket = _NO_COMBOS if standing.house_bars_combos else standing.asked or ANY_GOES
    lowest = None if standing.house_bars_combos else standing.lowest
    left = {
        finding: _problem(finding, bracket < finding.needs, _combo_rule(finding, standing), lowest)
        for finding in standing.findings
        if finding.kind == "combo" and bracket < finding.may_need
    }
    while shared := _shared_card(left, commanders):
        combos = {finding: left.pop(finding) for finding in list(left) if shared in finding.entries}
        yield from _as_one_fault(combos, shared, leads=shared in commanders, standing=standing)
    yield from left.values()


def _problem(finding: Finding, is_sure: bool, rule: str, allowed_in: int | None) -> Problem:
    """Returns the problem with the finding's last card. `allowed_in` is a bracket that would allow it."""
    which = "it" if len(finding.entries) == 1 else ANY_CARD
    message = f"{finding.fact} {rule}"
    if not is_sure:
        return about(finding.entries[-1], "bracket-doubt", message, f"{_ASK} Or replace {which}.")
    fix = f"Replace {which}, or play in bracket {allowed_in}." if allowed_in else f"Replace {which}."
    return about(finding.entries[-1], "bracket", message, fix)


def _combo_rule(finding: Finding, standing: BracketStanding) -> str:
    if standing.house_bars_combos:
        return _HOUSE_BARS_COMBOS
    bracket = standing.asked or ANY_GOES
    kind: FindingKind = "mass land denial" if finding.denies_lands and finding.needs <= bracket else "combo"
    return f"Bracket {bracket} allows {_FORBIDS[kind][bracket - 1]}."


def _shared_card(combos: dict[Finding, Problem], commanders: Sequence[DeckEntry]) -> DeckEntry | None:
    """Returns the card whose cut ends the most combos, sure ones first; a commander only if no other will."""
    codes: dict[DeckEntry, list[str]] = {}
    for finding, problem in combos.items():
        for entry in dict.fromkeys(finding.entries):
            codes.setdefault(entry, []).append(problem.code)
    return max(
        [entry for entry in codes if len(codes[entry]) > 1],
        key=lambda entry: (entry not in commanders, codes[entry].count("bracket"), len(codes[entry])),
        default=None,
    )


def _as_one_fault(
    combos: dict[Finding, Problem], shared: DeckEntry, *, leads: bool, standing: BracketStanding
) -> Iterator[Problem]:
    name = shared.full_name
    partners = [" + ".join([card for card in finding.cards if card != name]) or name for finding in combos]
    doubtful = sum([problem.code == "bracket-doubt" for problem in combos.values()])
    fix = "replace a card of each" if leads else f"replace {name}"
    count = f"{len(combos)} combos"
    if doubtful == len(combos):
        count, fix = f"{doubtful} doubtful combos", f"ask the table, or {fix}"
    elif doubtful:
        count += f" ({doubtful} doubtful)"
    rules = " ".join(dict.fromkeys([_combo_rule(finding, standing) for finding in combos]))
    fault = f"{count} use {name}: {fix}. They are with {listing(partners)}. {rules}"
    for problem in sorted(combos.values(), key=lambda problem: problem.code == "bracket-doubt"):
        if not leads:
            problem = about(shared, problem.code, problem.message, problem.fix.replace(ANY_CARD, name))
        yield problem._replace(fault=fault)
