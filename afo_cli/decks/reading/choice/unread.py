"""Looks for what a short deck lacks in the text that was not read as cards."""

import re

from afo_cli.decks.deck import Deck, is_basic, known, total
from afo_cli.decks.reading.choice.size import cards_short, is_most_of_a_deck
from afo_cli.decks.reading.lookup import Lookup
from afo_cli.decks.reading.outline import LONGEST_LINE, Group, Outline, open_group

_FEW = 3
_LANDS = "(?:basic|land|snow|plains|island|swamp|mountain|forest|waste)"
_MOST_LINES = 300  # that are searched for names


def unread_cards(deck: Deck, outline: Outline, lookup: Lookup) -> Group | None:
    """Returns a group for the words that may stand for the missing cards, if there are any."""
    lands = _lands_with_no_count(deck) or _lands_in_words(deck, outline)
    return lands or _names_in_text(deck, outline, lookup)


def _lands_with_no_count(deck: Deck) -> Group | None:
    """Doubts that a basic land with no count is just one, unless the list repeats its lands."""
    lands = [entry for entry in deck.cards if is_basic(entry)]
    bare = [entry for entry in lands if not entry.counted]
    has_counts = 2 * sum([entry.counted for entry in deck.cards]) > len(deck.cards)
    names_each_once = total(lands) == len(set(known(lands))) and cards_short(deck.size) > _FEW
    if not bare or not (has_counts or names_each_once):
        return None
    return open_group(bare[0].line, "likely out", f"more than one {bare[0].full_name}", "Give it a count.")


def _lands_in_words(deck: Deck, outline: Outline) -> Group | None:
    """Finds `plus 30 basic lands`, where the deck lacks just so many."""
    lacking = cards_short(deck.size)
    for part in outline.parts if lacking > _FEW else ():
        for number, text in part.text.items():
            if re.search(rf"(?i)(?<![\d.$]){lacking}x? {_LANDS}", text):
                fix = "Give each land a line of its own, with its count."
                return open_group(number, "likely out", f"the {lacking} lands that its text speaks of", fix)
    return None


def _names_in_text(deck: Deck, outline: Outline, lookup: Lookup) -> Group | None:
    """Finds half of the missing cards in the deck's own prose, or any card anywhere if it is far short."""
    is_far_short = not is_most_of_a_deck(deck.size)
    texts = _unread_text(outline) if is_far_short else _text_amid_the_deck(outline)
    listed = set(deck.known_cards)
    found = {
        card.name: line
        for line, text in texts[:_MOST_LINES]
        for card in lookup.cards_within(text[:LONGEST_LINE])
        if card not in listed and (is_far_short or " " in card.name)
    }
    if not found or not (is_far_short or 2 * len(found) >= cards_short(deck.size)):
        return None
    name, line = next(iter(found.items()))
    fix = "Give each card of the deck a line of its own, and head the rest Notes."
    return open_group(line, "likely out", f"the cards that its text names, such as {name}", fix)


def _unread_text(outline: Outline) -> list[tuple[int | None, str]]:
    plain = {entry.line for entry in outline.entries if entry.counted or entry.zone != "main"}
    lines = [(line, text) for line, text in enumerate(outline.source, 1) if text and line not in plain]
    return [*lines, *[(None, text) for text in outline.other_text]]


def _text_amid_the_deck(outline: Outline) -> list[tuple[int | None, str]]:
    parts = [part for part in outline.parts if part.zone == "main" and not part.heading.is_aside]
    lines = {line for part in parts for line in (*part.text, *part.remarked)}
    return [(line, text) for line, text in enumerate(outline.source, 1) if line in lines]
