"""Shows how a deck file was read."""

from afo_cli.decks.problem import listing
from afo_cli.decks.reading.account import LineRead, PassedOver
from afo_cli.render.page import Page, paint, table


def passed_over_note(parts: tuple[PassedOver, ...]) -> str:
    return f"Passed over {listing([_part(part) for part in parts])}. --explain shows how each line was read."


def _part(part: PassedOver) -> str:
    first, last = part.first_line, part.last_line
    lines = f"line {first}" if first == last else f"lines {first}-{last}"
    if not part.heading:
        return lines if first else "some cards"
    return f"'{part.heading[:40]}' ({lines})" if first else f"'{part.heading[:40]}'"


def explained_lines(lines: tuple[LineRead, ...], page: Page) -> list[str]:
    room = max(page.width // 2 - 6, 20) if page.on_screen else 200
    rows = [[str(one.line or ""), _cut(one.text.replace("\t", "  "), room), _made_of(one)] for one in lines]
    return table(rows, ["line", "text", "read as"], right=[0])


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: room - 3] + "..."


def _made_of(line: LineRead) -> str:
    if line.card is None:
        return paint(line.read_as, "dim")
    card = f"{line.copies} {line.card}" if line.copies else line.card
    card = card if line.read_as == "card" else paint(f"{card} (unknown)", "yellow")
    return card if line.zone == "main" else f"{card} [{line.zone}]"
