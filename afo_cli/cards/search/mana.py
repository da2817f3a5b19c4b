"""Compares colours and mana costs."""

from collections.abc import Callable, Collection
from operator import eq, ge, gt, le, lt, ne

from afo_cli.cards.search.query import Term
from afo_cli.colors import COLOR_SETS
from afo_cli.errors import BadInput

_MANA = "WUBRGC"
_COMPARISONS: dict[str, Callable[..., bool]] = {
    "=": eq, "!": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge,
}  # fmt: skip
_SYMBOL = r"\d{1,7}|[wubrgcsxyz]"


def color_bits(colors: Collection[str]) -> int:
    return sum([1 << place for place, color in enumerate(_MANA) if color in colors])


def colors_fitting(term: Term) -> list[int]:
    """Returns the bits of each set of colours that passes. Only mana that is produced can be colourless."""
    kinds = _MANA if term.key == "produces" else _MANA.removesuffix("C")
    sets = [{kind for kind in kinds if bits & color_bits(kind)} for bits in range(2 ** len(kinds))]
    return [color_bits(own) for own in filter(_color_test(term, set(kinds)), sets)]


def _color_test(term: Term, kinds: set[str]) -> Callable[[set[str]], bool]:
    value, operator = term.value.lower(), term.operator
    if value in ("m", "multi", "multicolor", "multicolour") and operator in (":", "=", "!", ">=", "!="):
        return lambda own: len(own) <= 1 if operator == "!=" else len(own) > 1
    if len(value) == 1 and value in "0123456":
        return lambda own: _COMPARISONS[operator.replace(":", "=")](len(own), int(value))
    asked = set(COLOR_SETS.get(value, value).upper())
    if asked != {"C"} and not asked <= kinds:
        key = term.key
        raise BadInput(f"'{term.typed}' needs colours, as in {key}:rg, {key}:blue or {key}:esper")
    asked &= kinds
    if operator == ":":
        operator = ">=" if term.key in ("c", "produces") and asked else "<="
    return lambda own: _COMPARISONS[operator](own, asked)


def cost_test(term: Term) -> Callable[[str], bool]:
    """Returns a test of a card's costs, one a line. One cost is more than another if it has its symbols."""
    import re
    from collections import Counter
    from functools import cache

    def counted(cost: str) -> Counter[str]:
        symbols: Counter[str] = Counter()
        for symbol in re.findall(r"(?<=\{)[^}]+|\d+|[a-z]", cost.lower()):
            if symbol.isdecimal():
                symbols["generic"] += int(symbol)
            else:
                symbols["/".join(sorted(symbol.split("/")))] += 1
        return symbols

    if not re.fullmatch(rf"(?:{_SYMBOL}|\{{(?:{_SYMBOL})(?:/[wubrgp]){{0,2}}\}})++", term.value.lower()):
        raise BadInput(f"'{term.typed}' needs mana symbols, as in m:2WW or m:{{R/P}}")
    asked, compare = counted(term.value), _COMPARISONS[term.operator.replace(":", ">=")]

    def fits(cost: str) -> bool:
        # A land has no cost, which is not the cost {0}.
        return compare(counted(cost), asked) if cost or asked.total() else term.operator == "!="

    return cache(lambda costs: any(map(fits, costs.split("\n"))))
