"""Reads a count, and tells what a run of bare numbers beside cards means."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from afo_cli.cards.card import ANY_NUMBER, Card
from afo_cli.decks.deck import DeckEntry, is_basic
from afo_cli.decks.reading.outline import Outline
from afo_cli.errors import BadInput

Numbers = Literal["counts", "row numbers", "other figures", "unclear"]

MAX_COUNT_DIGITS = 9
_SHORTEST_RUN = 5
_PLAYSET = 4


def digits_in(written: object) -> str:
    """Returns the digits of `4`, `4x` or a spreadsheet's `4.0`, and nothing for anything else."""
    whole, _, fraction = str(written).strip("xX×' \t\xa0").replace(",", ".").partition(".")
    return whole if whole.isdecimal() and fraction in ("", "0", "00") else ""


def count_from(written: object, line: int | None) -> int | None:
    """Returns the count, or None if none is given. Anything else is refused."""
    if written is None or not str(written).strip("xX× \t"):
        return None
    place = f"line {line}: " if line else ""
    if not (digits := digits_in(written)):
        raise BadInput(f"{place}'{str(written).strip()[:30]}' is not a number of cards")
    if len(digits) > MAX_COUNT_DIGITS:
        raise BadInput(f"{place}a count has more than the limit of {MAX_COUNT_DIGITS} digits")
    return int(digits)


def kind_of_numbers(numbers: Sequence[int], cards: Sequence[Card | None]) -> Numbers:
    """Tells what the numbers beside these cards are. Counts are mostly 1, except for basic lands."""
    steps = [after - before for before, after in pairwise(numbers)]
    if steps.count(1) >= max(_SHORTEST_RUN - 1, 0.8 * len(steps)):
        return "row numbers"
    pairs = [(number, card) for number, card in zip(numbers, cards, strict=True) if card]
    costs = [number for number, card in pairs if number == card.mana_value]
    if len(costs) >= max(_SHORTEST_RUN, 0.8 * len(pairs)) and set(costs) != {1}:
        return "other figures"
    singles = [number for number, card in pairs if card.copies != ANY_NUMBER]
    if 2 * singles.count(1) >= len(singles):
        return "counts"
    return "other figures" if 2 * sum([number > _PLAYSET for number in singles]) > len(singles) else "unclear"


def drop_false_counts(outline: Outline) -> None:
    """Takes the counts off the lines whose numbers turn out to number the lines, or to be other figures."""
    counted = [entry for entry in outline.entries if entry.counted]
    before = [entry for entry in counted if entry.line not in outline.figures]
    after = [entry for entry in counted if entry.line in outline.figures and not is_basic(entry)]
    uncounted = set(before if _kind_of_run(before) == "row numbers" else ())
    uncounted.update(after if _kind_of_run(after) != "counts" else ())
    for part in outline.parts:
        part.entries = [entry._replace(copies=1) if entry in uncounted else entry for entry in part.entries]


def _kind_of_run(run: list[DeckEntry]) -> Numbers:
    if len(run) < _SHORTEST_RUN:
        return "counts"
    return kind_of_numbers([entry.copies for entry in run], [entry.card for entry in run])
