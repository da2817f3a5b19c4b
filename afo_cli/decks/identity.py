"""Finds the cards that lie outside their commanders' colour identity (903.4, 903.5c)."""

from itertools import combinations, product

from afo_cli.cards.card import Card
from afo_cli.colors import WUBRG, in_order
from afo_cli.record import Record


class ColorFit(Record):
    identity: str  # with any colour that a commander lets its owner choose
    strays: list[Card]
    certain: bool = True  # False under a Rulebreaker whose text is not understood


def color_fit(commanders: list[Card], cards: list[Card]) -> ColorFit:
    """Returns the commanders' colour identity, and the cards that it leaves out."""
    printed = in_order("".join([commander.identity for commander in commanders]))
    strays = [card for card in cards if card.identity.strip(printed)]
    if strays and any(commander.chooses_color or commander.rulebreaker for commander in commanders):
        return _fit_with_exemptions(commanders, printed, strays)
    return ColorFit(printed, strays)


def _fit_with_exemptions(commanders: list[Card], printed: str, strays: list[Card]) -> ColorFit:
    """Returns the best fit that Rulebreakers and chosen colours allow: the deck shows what was chosen."""
    from afo_cli.decks.rulebreakers import exemptions_of

    exemptions = [exemptions_of(commander.rulebreaker) for commander in commanders]
    strays = [card for card in strays if not any(each.allows_any_color(card) for each in exemptions)]
    widened = {card for card in strays if any(each.allows_one_more_color(card) for each in exemptions)}
    certain = all(each.understood for each in exemptions)
    fits = []
    for own, extra in product(_identities(commanders, printed), WUBRG if widened else [""]):
        left = [card for card in strays if card.identity.strip(own + extra if card in widened else own)]
        fits.append(ColorFit(own, left, certain))
    return min(fits, key=lambda option: len(option.strays))


def _identities(commanders: list[Card], printed: str) -> list[str]:
    """Returns each identity that the commanders may have, by the colours that they let their owner choose."""
    choices = sum([commander.chooses_color for commander in commanders])
    chosen = [colors for count in range(choices + 1) for colors in combinations(WUBRG, count)]
    return [in_order(printed + "".join(colors)) for colors in chosen]
