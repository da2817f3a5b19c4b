"""Shows who can lead some cards, and who pairs with a commander."""

from afo_cli.api.commanders import Candidates
from afo_cli.decks.leaders import Leaders
from afo_cli.decks.problem import listing
from afo_cli.render.page import Page, paint
from afo_cli.render.search import count_lines


def leaders_json(leaders: Leaders) -> dict[str, object]:
    names = [card.name for card in leaders.commanders]
    return {
        "name": " + ".join(names),
        "commanders": names,
        "identity": leaders.identity or "C",
        "among_cards": leaders.among_cards,
    }


def leaders_lines(found: Candidates, most: int | None) -> list[str]:
    return list(map(_line, found.leaders[:most]))


def _line(leaders: Leaders) -> str:
    names = " + ".join([paint(card.name, "bold") for card in leaders.commanders])
    line = f"{names}  {leaders.identity or 'C'}"
    return f"{line}  {paint('among the cards', 'green')}" if leaders.among_cards else line


def leaders_footer(found: Candidates, most: int | None, page: Page) -> list[str]:
    lines = [f"The cards' colour identity is {found.identity}."] if found.cards else []
    if barred := [card.name for card in [*found.cards, found.beside] if card and not card.is_legal]:
        lines.append(f"Not legal in any deck: {listing(barred)}.")
    if found.beside and not found.beside.pairings and not found.leaders and not found.cards:
        lines.append(f"{found.beside.name} has no partner ability of its own.")
    elif not found.beside and len(found.cards) == 1 and found.cards[0].pairings:
        lines.append(f'For its partners: afo commanders --with "{found.cards[0].name}"')
    return [*map(page.wrap, lines), *count_lines(most, len(found.leaders), "choice", found.about, page)]


def unknown_note(found: Candidates) -> str:
    return f"unsure, as more colours may be in {listing(found.unknown)}; `afo validate` says what to mend"
