"""Tells from a card's wording which rulings are linked to it, and which concepts of the rules are at work."""

from collections.abc import Iterable

from afo_cli.rulebook.named_cards import NamedCard

# Any one of its phrases will do. Each is the pieces that a line must have in order.
Wording = list[list[str]]
# Its ruling, the wording that it asks for, the names of the cards that it excepts, and those that it adds.
StoredLink = tuple[str, Wording, set[str], set[str]]
# Its rules and weight, then what the question, a card and another card must have; an empty one always holds.
Concept = tuple[list[str], float, Wording, Wording, Wording]

_NEXT_RULE = 0.7  # of the weight of the one before


def from_phrases(phrases: Iterable[str]) -> Wording:
    """Splits each phrase at its gaps, which are written `...`."""
    return [[piece.strip() for piece in phrase.split("...")] for phrase in phrases]


def linked_rulings(links: list[StoredLink], card: NamedCard) -> set[str]:
    """Returns the ids of the rulings that are linked to the card, by name or wording, or to a namesake."""
    text, names = f"{card.types}\n{card.own_text}".lower(), [card.front, *card.namesakes]
    return {
        ruling
        for ruling, wording, excepted, added in links
        if not added.isdisjoint(names) or (card.front not in excepted and _holds(wording, text))
    }


def on_namesakes(links: list[StoredLink], card: NamedCard) -> set[str]:
    """Returns the ids of the rulings that are linked to another legend with the card's first name."""
    first = card.front.partition(",")[0] + ","
    return {ruling for ruling, *_, added in links for name in added - {card.front} if name.startswith(first)}


def rule_weights(concepts: list[Concept], question: str, cards: list[NamedCard]) -> dict[str, float]:
    """Returns the weight that the concepts at work give to each of their rules."""
    asked = _spaced(" ".join(question.split()))
    texts = [_spaced(f"{card.types}\n{card.cost}\nlayout {card.layout}\n{card.rules_text}") for card in cards]
    weights: dict[str, float] = {}
    for rules, weight, in_question, in_card, in_other in concepts:
        if in_question and not _holds(in_question, asked):
            continue
        holders = [text for text in texts if _holds(in_card, text)]
        others = [text for text in texts if holders != [text] and _holds(in_other, text)]
        if (holders or not in_card) and (others or not in_other):
            for place, number in enumerate(rules):
                weights[number] = weights.get(number, 0) + weight * _NEXT_RULE**place
    return weights


def _spaced(text: str) -> str:
    """Returns the text in small letters, with a space before every word."""
    return " " + text.lower().replace("’", "'").replace("\n", "\n ").replace('"', " ").replace("(", " ")


def _holds(wording: Wording, text: str) -> bool:
    for pieces in wording:
        if pieces[0] in text and any(_has(line, pieces) for line in text.split("\n")):
            return True
    return False


def _has(line: str, pieces: list[str]) -> bool:
    start = 0
    for piece in pieces:
        if (found := line.find(piece, start)) < 0:
            return False
        start = found + len(piece)
    return True
