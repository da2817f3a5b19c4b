"""Shows the text of relics."""

from afo_cli.game.relics import Relic
from afo_cli.render.game_text import boon_lines
from afo_cli.render.goals import how_to_enter
from afo_cli.render.page import Page, paint


def relic_lines(relics: list[Relic], page: Page) -> list[str]:
    lines = []
    for relic in relics:
        goal = page.prose(f"{relic.goal} {how_to_enter(relic)}".rstrip(), "  goal     ")
        lines += ["", paint(relic.label, "bold"), goal, *boon_lines(relic, page)]
    return lines[1:]
