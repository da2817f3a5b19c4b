"""Holds the checks, each of which is a function from a deck to its problems."""

from collections.abc import Iterator

from afo_cli.cards.card import ANY_NUMBER, BANNED, BANNED_AS_COMPANION, LEGAL, NOT_LEGAL, Card
from afo_cli.cards.index import CardIndex
from afo_cli.colors import COLOR_NAMES
from afo_cli.decks.brackets.judge import BracketJudge
from afo_cli.decks.deck import DECK_SIZE, Deck, DeckEntry, known, may_lack_commanders, total
from afo_cli.decks.house_rules import House
from afo_cli.decks.identity import color_fit
from afo_cli.decks.pairs import can_lead, is_background, is_pair, wanted_partner
from afo_cli.decks.problem import Problem, about, as_one_fault, counted, listing, no_commander
from afo_cli.record import Record

_NEVER_LEGAL_RULES = {
    "an Attraction": "718.2",
    "a sticker sheet": "123.2",
    "a meld result": "713.1b",
    "a playtest card": "100.7",
    "an acorn, silver-border or playtest card": "100.7",
}
_MOST_SUGGESTED = 150  # past so many unknown lines the file is no deck, and suggestions only cost time


class Format(Record):
    """Holds the card data and the rules that a deck is checked against."""

    cards: CardIndex
    brackets: BracketJudge
    classic: bool = False
    house: House = House()


def _each_card_once(entries: list[DeckEntry]) -> Iterator[tuple[DeckEntry, Card]]:
    seen = set()
    for entry in entries:
        if entry.card and entry.card.name not in seen:
            seen.add(entry.card.name)
            yield entry, entry.card


def deck_size(deck: Deck, rules: Format) -> Iterator[Problem]:
    size = deck.size
    if size == DECK_SIZE or not deck.size_is_known or (not deck.commanders and may_lack_commanders(size)):
        return
    from afo_cli.decks.rulebreakers import exemptions_of

    leaders = [card for card in known(deck.commanders or deck.cards) if card.rulebreaker]
    if size > DECK_SIZE and any(exemptions_of(card.rulebreaker).any_size for card in leaders):
        return
    for card in leaders:
        if not exemptions_of(card.rulebreaker).understood and "size" in card.rulebreaker:
            message = f"The deck has {size} cards, and afo cannot tell whether {card.name} allows that."
            yield Problem("unknown-card", message, "Check it by hand.", "903.5e", card.name)
            return
    message = f"The deck has {counted(size, 'card')}; it needs exactly {DECK_SIZE}, commanders included."
    yield Problem("deck-size", message, _size_fix(deck, rules.classic), "903.5a")


def _size_fix(deck: Deck, classic: bool) -> str:
    spare = deck.size - DECK_SIZE
    fix = f"{'Remove' if spare > 0 else 'Add'} {counted(abs(spare), 'card')}."
    companion = next((card for card in known(deck.cards) if card.companion), None)
    if companion and spare == 1 and not deck.companions and not classic:
        fix += f" If {companion.name} is the companion, name it with --companion."
    return fix


def duplicates(deck: Deck, rules: Format) -> Iterator[Problem]:
    suspects = deck.cards
    # Where no card is on two lines, only a count can be too high.
    if len({card.name for card in deck.known_cards}) == len(deck.known_cards):
        suspects = [entry for entry in suspects if entry.copies > 1]
    listed: dict[Card, list[DeckEntry]] = {}
    for entry in suspects:
        if entry.card and entry.card.copies != ANY_NUMBER:
            listed.setdefault(entry.card, []).append(entry)
    for card, entries in listed.items():
        if (copies := total(entries)) > card.copies:
            lines = [str(entry.line) for entry in entries if entry.line]
            where = f" (lines {listing(lines)})" if len(lines) > 1 else ""
            message = f"There are {copies} copies of {card.name}{where}; a deck may have {card.copies}."
            yield about(
                entries[-1], "duplicate", message, f"Replace {copies - card.copies} of them.", "903.5b"
            )


def color_identity(deck: Deck, rules: Format) -> Iterator[Problem]:
    if not deck.knows_commanders:
        return
    identity, strays, certain = color_fit(known(deck.commanders), deck.known_cards)
    if not strays:
        return
    if len(deck.commanders) == 1 and certain and not rules.classic:
        from afo_cli.decks.unmarked_partner import unmarked_partner

        cause, strays = unmarked_partner(deck, identity, strays)
        yield from cause
    outside = {card.number for card in strays}
    stray_entries = [entry for entry in deck.with_companions if entry.card and entry.card.number in outside]
    yield from _off_colour(stray_entries, identity, certain, rules.cards)


def _off_colour(strays: list[DeckEntry], identity: str, certain: bool, index: CardIndex) -> Iterator[Problem]:
    from afo_cli.cards.color_sources import color_sources

    fix = "Replace it with a card inside that identity."
    where = f"outside the deck's colour identity ({identity or 'C'})."
    problems = []
    for entry, card in _each_card_once(strays):
        sources = color_sources(card, index)
        why = [
            f"{COLOR_NAMES[color]} by {source}" for color, source in sources.items() if color not in identity
        ]
        message = f"{card.name} is {' and '.join(why)}, {where}"
        if certain:
            rule = "903.5d" if "land type" in why[0] else "903.5c"
            problems.append(about(entry, "color-identity", message, fix, rule))
        else:
            message += " afo does not understand the commander's Rulebreaker text, which may allow it."
            yield about(entry, "unknown-card", message, "Check it by hand.", "903.5e")
    yield from as_one_fault(problems, f"are {where} Replace them.")


def legality(deck: Deck, rules: Format) -> Iterator[Problem]:
    house = rules.house
    suspects = {card for card in deck.known_cards if card.legality != LEGAL or card.name in house.banned}
    if not (suspects := {card for card in suspects if card.name not in house.allowed}):
        return
    by_ban: dict[str, list[Problem]] = {}
    others = []
    for entry, card in _each_card_once([entry for entry in deck.with_companions if entry.card in suspects]):
        if ban := _ban_on(card, house):
            by_ban.setdefault(ban, []).append(about(entry, "banned", f"{card.name} is {ban}.", "Replace it."))
        else:
            others.append((entry, card))
    for ban, problems in by_ban.items():
        yield from as_one_fault(problems, f"are {ban}. Replace them.")
    yield from _not_legal(others, deck)


def _ban_on(card: Card, house: House) -> str:
    """Returns the words for the ban that keeps the card out of every deck, or nothing."""
    if query := house.search_that_bans(card.name):
        return f"banned by the house rules, for fitting the search {query}"
    if card.name in house.banned:
        return "banned by the house rules"
    return "banned in Commander" if card.legality == BANNED else ""


def _not_legal(suspects: list[tuple[DeckEntry, Card]], deck: Deck) -> Iterator[Problem]:
    for entry, card in suspects:
        if card.legality == BANNED_AS_COMPANION and card in known(deck.companions):
            message = f"{card.name} is banned as a companion."
            yield about(entry, "banned", message, "Play it in the deck, or not at all.")
        elif card.newer_than_data:
            message = (
                f"{card.name} is out since {card.due}, and this card data is too old to say if it is legal."
            )
            yield about(entry, "unknown-card", message, "Run `afo update`.")
        elif card.legality == NOT_LEGAL:
            message = f"{card.name} is not legal in Commander: {card.never_legal_because}."
            rule = _NEVER_LEGAL_RULES.get(card.why_not_legal)
            yield about(entry, "not-legal", message, "Replace it.", rule)


def _why_no_commander(deck: Deck) -> list[str]:
    if may_lack_commanders(deck.size):
        return [f"With {deck.size} cards, it may be the deck without its commander."]
    legends = [card.name for card in known(deck.cards) if card.leads]
    return [f"It has cards outside the colours of {listing(legends, 'and', 3)}."] if legends else []


def commanders(deck: Deck, rules: Format) -> Iterator[Problem]:
    if not deck.commanders:
        yield no_commander(_why_no_commander(deck))
    for entry, card in _each_card_once(deck.commanders):
        if card.name in rules.house.banned_as_commander and card.name not in rules.house.banned:
            message = f"{card.name} is banned as a commander by the house rules."
            yield about(entry, "banned", message, "Choose another commander.")
        # Whether a Background may be here is for the pair to tell.
        if can_lead(card, rules.classic) or (is_background(card) and len(deck.commanders) > 1):
            continue
        if rules.classic:
            why = "under the classic rules only a legendary creature can"
        elif is_background(card):
            why = "a Background needs a commander with Choose a Background beside it"
        else:
            why = (
                "it is no legendary creature, Vehicle or Spacecraft with power, and its text does not say so"
            )
        message = f"{card.name} cannot be a commander: {why}."
        yield about(entry, "not-commander", message, "Choose another commander.", "903.3")


def pairing(deck: Deck, rules: Format) -> Iterator[Problem]:
    leaders = [card for _, card in _each_card_once(deck.commanders)]
    count = len(leaders) + len([entry for entry in deck.commanders if not entry.card and entry.counted])
    if count > (most := 1 if rules.classic else 2):
        allowed = "the classic rules allow one" if rules.classic else "at most two may share a deck"
        message = f"The deck has {count} commanders; {allowed}."
        yield about(deck.commanders[most], "bad-pair", message, "Move the others into the deck.", "702.124")
    elif len(leaders) == 2 and not is_pair(*leaders):
        wants = [f"{card.name} {wanted_partner(card) or 'has no partner ability'}" for card in leaders]
        both = "" if all(card.is_a("Legendary") for card in leaders) else "; both must be legendary"
        message = f"The two commanders do not pair: {'; '.join(wants)}{both}."
        yield about(deck.commanders[-1], "bad-pair", message, "Keep one, or choose two that pair.", "702.124")


def companion(deck: Deck, rules: Format) -> Iterator[Problem]:
    drop = "Play without this companion."
    for place, (entry, card) in enumerate(_each_card_once(deck.companions)):
        if rules.classic:
            yield about(entry, "companion", "The classic rules have no companions.", drop)
        elif not card.companion:
            yield about(entry, "companion", f"{card.name} has no companion ability.", drop, "702.139a")
        elif place or entry.copies > 1:
            yield about(entry, "companion", "A deck may have only one companion.", drop, "103.2b")
        else:
            from afo_cli.decks.companions import unmet_condition

            if card in known(deck.cards):
                message = f"{card.name} is the companion, and also in the deck."
                yield about(entry, "companion", message, "Play it in one place only.", "903.11a")
            yield from unmet_condition(entry, deck, rules.cards)


def unknown_cards(deck: Deck, rules: Format) -> Iterator[Problem]:
    if not deck.unknown:
        return
    problems = list(_unknown_names(deck, rules))
    # A name with a likely spelling keeps its own sentence, which gives that spelling.
    unlike_any = [one for one in problems if not one.suggestions and not rules.cards.find(one.card or "")]
    predicate = "are not in the card data. Check their spelling, or run `afo update`."
    with_fault = dict(zip(unlike_any, as_one_fault(unlike_any, predicate), strict=True))
    yield from [with_fault.get(problem, problem) for problem in problems]


def _unknown_names(deck: Deck, rules: Format) -> Iterator[Problem]:
    for place, entry in enumerate(deck.unknown):
        if not entry.counted and (card := rules.cards.find(entry.name)) and not card.extra:
            message = f"'{entry.name}' may be a heading or a card."
            yield about(entry, "unknown-card", message, "End a heading with a colon; give a card its count.")
            continue
        near = rules.cards.suggestions(entry.name) if place < _MOST_SUGGESTED else []
        message, fix = rules.cards.not_found(entry.name, near)
        yield about(entry, "unknown-card", message, fix)._replace(suggestions=tuple(near))


CHECKS = (commanders, pairing, deck_size, legality, color_identity, duplicates, companion, unknown_cards)
