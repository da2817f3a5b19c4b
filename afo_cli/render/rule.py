"""Shows an answer from the rulebook, each part beside its source."""

from collections.abc import Sequence

from afo_cli.cards.record import without_reminders
from afo_cli.render.page import Page, Style, paint
from afo_cli.rulebook.lookup import Passage
from afo_cli.rulebook.named_cards import CardRuling, NamedCard
from afo_cli.rulebook.ruling import AnswerPart, PartSource, Ruling
from afo_cli.rulebook.search import Answer

SOURCES: dict[PartSource, tuple[str, Style]] = {
    "variant": ("Variant text", "green"),
    "ruling": ("Project ruling", "yellow"),
    "official": ("Official", "cyan"),
    "classic": ("Classic rules", "blue"),
    "referee": ("In afo", "dim"),
}
LABEL_WIDTH = 16
USUAL_LINES = 12  # an answer is never cut to fit them, but nothing more is added past them
_OTHER_TITLES = 2


def answer_lines(answer: Answer, page: Page, *, more: bool = False) -> list[str]:
    """Returns the best answer, whole, and two other titles. With `more`, the cards and the rules follow."""
    if answer.passage:
        return _passage(answer.passage, answer, page)
    rulings = [answer.best, *answer.related] if answer.best else list(answer.related)
    lines = _lead(answer, rulings, page)
    others = rulings[1:] if answer.lead == "ruling" else rulings
    end = [*_listed("Assuming", answer.readings, page), *_titles("See also", others[:_OTHER_TITLES], page)]
    if more:
        return lines + end + _sources(answer, page)
    second = _second_opinion(answer, page)
    return lines + second + end if len(lines + second + end) <= USUAL_LINES else lines + end


def _labelled(label: str, style: Style, text: str, page: Page, most: int | None = None) -> list[str]:
    first = paint(label.ljust(LABEL_WIDTH), style)
    lines = page.wrap(text, first).split("\n")
    if most is None or len(lines) <= most:
        return lines
    last = lines[most - 1]
    return [*lines[: most - 1], (last if len(last) < page.width else last.rpartition(" ")[0]) + "…"]


def _parts(parts: list[AnswerPart], page: Page) -> list[str]:
    lines = []
    for part in parts:
        label, style = SOURCES[part.source]
        lines += _labelled(f"Rule {part.rule}" if part.rule else label, style, part.text, page)
    return lines


def _listed(label: str, texts: Sequence[str], page: Page) -> list[str]:
    return [
        line
        for place, text in enumerate(texts)
        for line in _labelled("" if place else label, "dim", text, page)
    ]


def _titles(label: str, rulings: Sequence[Ruling], page: Page) -> list[str]:
    return _listed(label, [ruling.question for ruling in rulings], page)


def _heading(title: str, page: Page, *, sure: bool) -> list[str]:
    return page.wrap(("" if sure else paint("Not sure. ", "yellow")) + paint(title, "bold")).split("\n")


def _lead(answer: Answer, rulings: list[Ruling], page: Page) -> list[str]:
    if answer.lead == "card ruling":
        name, ruling = answer.card_rulings[0]
        return _heading(f"Wizards on {name}:", page, sure=False) + _labelled(
            "Card ruling", "blue", ruling.text, page
        )
    if answer.lead == "rule" and answer.rules:
        rule, others = answer.rules[0], ", ".join([rule.number for rule in answer.rules[1:]])
        return [
            *_heading(f"The closest rule, on {rule.heading}:", page, sure=False),
            *_labelled(f"Rule {rule.number}", "cyan", rule.text, page),
            *_listed("Other rules", [others] if others else [], page),
        ]
    if not rulings:
        return _card_texts(answer.cards, page)
    return [
        *_heading(rulings[0].question, page, sure=bool(answer.best)),
        *_parts(rulings[0].parts, page),
        *_listed("Enter", rulings[0].enter, page),
    ]


def _second_opinion(answer: Answer, page: Page) -> list[str]:
    """Returns Wizards' best ruling or else the cards' text, to follow a ruling of ours that is not sure."""
    if answer.best or answer.on_the_variant or answer.lead != "ruling" or not answer.related:
        return []
    return _card_rulings(answer.card_rulings[:1], page) or _card_texts(answer.cards, page)


def _sources(answer: Answer, page: Page) -> list[str]:
    unshown = answer.card_rulings[1:] if answer.lead == "card ruling" else answer.card_rulings
    lines = _card_texts(answer.cards, page) + _card_rulings(unshown, page)
    for rule in answer.rules[1:] if answer.lead == "rule" else answer.rules:
        lines += _labelled(f"Rule {rule.number}", "cyan", rule.text, page)
    if answer.rules:
        lines += _listed("Edition", [f"Comprehensive Rules of {answer.edition}"], page)
    return ["", *lines] if lines else []


def _passage(passage: Passage, answer: Answer, page: Page) -> list[str]:
    """Returns the rule that was asked for, whole. A section gives only the start of each of its rules."""
    lines = [paint(passage.title, "bold") + paint(f"  Comprehensive Rules of {answer.edition}", "dim")]
    if passage.definition:
        lines += _labelled("Glossary", "cyan", passage.definition, page)
    is_section = bool(passage.rules) and "." not in passage.rules[0].number
    for place, rule in enumerate(passage.rules):
        if place or not rule.is_heading:
            lines += _labelled(f"Rule {rule.number}", "cyan", rule.text, page, 1 if is_section else None)
        if not place:
            lines += _listed("", rule.examples, page)
    return lines + _listed("Note", answer.readings, page) + _titles("See also", answer.related, page)


def _card_rulings(rulings: Sequence[tuple[str, CardRuling]], page: Page) -> list[str]:
    texts = [f"{name}: {ruling.text}" for name, ruling in rulings]
    return [line for text in texts for line in _labelled("Card ruling", "blue", text, page)]


def _card_texts(cards: Sequence[NamedCard], page: Page) -> list[str]:
    texts = [f"{card.front}: {' '.join(without_reminders(card.text).split())}" for card in cards if card.text]
    return [line for text in texts for line in _labelled("Card", "blue", text, page)]


def no_answer_lines(answer: Answer, page: Page) -> list[str]:
    """Returns what to say when there is nothing to show. An answer that is not sure says so itself."""
    if answer.best:
        return []
    if answer.missing_rule and answer.has_rules:
        return [f"The Comprehensive Rules of {answer.edition} have no rule {answer.missing_rule}."]
    if not answer.has_rules and answer.on_topic and not answer.on_the_variant:
        return [f"{page.command('update')} gets the Comprehensive Rules to search too."]
    if answer.related or answer.rules or answer.cards:
        return []
    return [f"No ruling answers that. Try a few key words, such as {page.command('rule commander tax')}."]


def answer_json(question: str, answer: Answer) -> dict[str, object]:
    return {
        "question": question,
        "answer": _ruling_json(answer.best) if answer.best else None,
        "related": list(map(_ruling_json, answer.related[:_OTHER_TITLES])),
        "assuming": list(answer.readings),
        "rules": [
            {"number": rule.number, "text": rule.text, "examples": rule.examples} for rule in answer.rules
        ],
        "cards": [_card_json(card, answer) for card in answer.cards],
        "edition": answer.edition,
    }


def _ruling_json(ruling: Ruling) -> dict[str, object]:
    return ruling._asdict() | {"parts": [part._asdict() for part in ruling.parts]}


def _card_json(card: NamedCard, answer: Answer) -> dict[str, object]:
    return {
        "name": card.name,
        "type_line": card.types,
        "text": card.text,
        "rulings": [ruling._asdict() for name, ruling in answer.card_rulings if name == card.name],
    }
