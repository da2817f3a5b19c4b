"""Shows a card, as text and as JSON."""

from collections.abc import Sequence

from afo_cli.api.cards import CardPage, Playable
from afo_cli.cards.card import BANNED, BANNED_AS_COMPANION, LEGAL, NOT_LEGAL, Card
from afo_cli.cards.index import STARTER
from afo_cli.light_typing import TYPE_CHECKING
from afo_cli.render.page import Page, paint
from afo_cli.render.verdicts import COLORS, cards_used

if TYPE_CHECKING:
    from afo_cli.cards.record import Face
    from afo_cli.decks.brackets.findings import Finding

_FACE_KEYS = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense")


def legality_of(card: Card, by_house: bool = False) -> str:
    if by_house:
        return "Banned by the house rules." if card.legality == BANNED else "Allowed by the house rules."
    if card.newer_than_data:
        return f"Out since {card.due}, after this card data: `afo update` tells if it is legal."
    if card.legality == NOT_LEGAL:
        return f"Not legal in Commander: {card.never_legal_because}."
    if card.legality == BANNED_AS_COMPANION:
        return "Legal in Commander, but banned as a companion."
    return "Banned in Commander." if card.legality == BANNED else "Legal in Commander."


def _can_be_commander(card: Card) -> bool:
    return card.leads and card.is_legal


def _bracket_line(finding: "Finding") -> str:
    """Words the brackets that bar a card. A finding on one card is either sure or doubtful, never both."""
    last = finding.may_need - 1
    brackets = {1: "bracket 1", 2: "brackets 1 and 2"}.get(last, f"brackets 1 to {last}")
    if finding.kind == "Game Changer":
        return f"Barred in {brackets}, as a Game Changer. Bracket 3 limits their number."
    cause = ", as mass land denial" if finding.kind == "mass land denial" else ""
    return f"{'Barred' if finding.needs > 1 else 'Doubtful'} in {brackets}{cause}: {finding.fact}"


def _brackets_json(findings: Sequence["Finding"]) -> dict[str, object]:
    needs = max([finding.needs for finding in findings], default=1)
    may_need = max([finding.may_need for finding in findings], default=1)
    return {
        "lowest_bracket": needs,
        "barred_in_brackets": list(range(1, needs)),
        "doubtful_in_brackets": list(range(needs, may_need)),
        "bracket_reasons": list(map(_bracket_line, findings)),
    }


def card_json(found: CardPage) -> dict[str, object]:
    card, answer, about = found.card, found.playable, found.about
    legality = {NOT_LEGAL: "not_legal", BANNED_AS_COMPANION: LEGAL}.get(card.legality, card.legality)
    result: dict[str, object] = {
        "name": card.name,
        "identity": card.identity or "C",
        "mana_value": card.mana_value,
        "legality": "unknown" if card.newer_than_data else legality,
        "banned_as_companion": card.legality == BANNED_AS_COMPANION,
        "banned_as_commander": found.banned_as_commander,
        "can_be_commander": _can_be_commander(card),
        "game_changer": card.game_changer,
        "faces": [{key: face.get(key) for key in _FACE_KEYS} for face in found.faces],
        "rulings": [{"date": date, "text": text} for date, text in found.rulings],
        "cards_date": about.date,
        **_brackets_json(found.findings),
    }
    if answer:
        result["commanders"] = answer.commanders
        result["playable"] = {"legal": True, "illegal": False}.get(answer.verdict)
        result["problems"] = [problem._asdict() for problem in answer.problems]
    return result


def _answer_lines(card: Card, answer: Playable, page: Page) -> list[str]:
    word, may = {"legal": ("YES", "may"), "illegal": ("NO", "may not")}.get(
        answer.verdict, ("UNSURE", "might")
    )
    headline = f"A deck led by {' + '.join(answer.commanders)} {may} play {card.name}."
    reasons = [
        problem.message + (f" ({problem.rule})" if problem.rule else "") for problem in answer.problems
    ]
    return [
        page.wrap(headline, paint(word, "bold", COLORS[answer.verdict]) + "  "),
        *map(page.wrap, reasons),
        "",
    ]


def _face_lines(face: "Face", page: Page) -> list[str]:
    lines = [
        f"{paint(face.get('name', ''), 'bold')}  {face.get('mana_cost', '')}".rstrip(),
        face.get("type_line", ""),
    ]
    lines += [page.wrap(paragraph, "  ") for paragraph in face.get("oracle_text", "").splitlines()]
    if "toughness" in face:
        lines.append(f"{face.get('power')}/{face['toughness']}")
    return lines + [f"{key.title()} {face.get(key)}" for key in ("loyalty", "defense") if key in face]


def _legality_lines(found: CardPage) -> list[str]:
    card = found.card
    if _can_be_commander(card):
        leads = "Can be a commander."
    elif found.banned_as_commander and card.is_legal:
        leads = "Banned as a commander by the house rules."
    elif "Background" in card.types and card.legality == LEGAL:
        leads = "Can be a second commander, beside one with Choose a Background."
    else:
        leads = "" if card.newer_than_data else "Cannot be a commander."
    changer = "A Game Changer." if card.game_changer else ""
    lines = [f"{legality_of(card, found.by_house)} {leads} {changer}".strip()]
    if card.legality not in (BANNED, NOT_LEGAL) or card.newer_than_data:
        lines += map(_bracket_line, found.findings)
    return lines


def card_lines(found: CardPage, page: Page) -> list[str]:
    card, about = found.card, found.about
    lines = _answer_lines(card, found.playable, page) if found.playable else []
    lines += [line for face in found.faces for line in [*_face_lines(face, page), ""]]
    lines += [f"Colour identity: {card.identity or 'C'}", *map(page.wrap, _legality_lines(found))]
    if found.rulings:
        lines += [
            "",
            paint("Rulings", "bold"),
            *[page.wrap(text, f"{date}  ") for date, text in found.rulings],
        ]
    elif not about.rulings:
        lacking = "its full text and rulings" if about.source == STARTER else "its rulings"
        lines.append(paint(f"`afo update` gets {lacking}.", "dim"))
    return [*lines, paint(page.wrap(cards_used(about)), "dim")]


def guess_lines(typed: str, best: CardPage, runners_up: list[str], page: Page) -> list[str]:
    others = f" Next best: {'; '.join(runners_up)}." if runners_up else ""
    headline = f"'{typed}' may be {best.card.name}.{others}"
    return [page.wrap(headline, paint("GUESS", "bold", "yellow") + "  "), "", *card_lines(best, page)]
