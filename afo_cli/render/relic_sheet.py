"""Draws relics as cards to print: 63 by 88 mm, nine to a page of A4 or Letter, and then their backs."""

from html import escape

from afo_cli.game.relics import Relic
from afo_cli.render.mana_symbols import DEFINITIONS, symbol, with_symbols

CARDS_A_PAGE = 9
# Every release's sheet starts so, and is known by it.
OPENING = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>All For One relics</title>\n'
_INK = {"W": "#e9dfb0", "U": "#5b9fd4", "B": "#8d8491", "R": "#de6b4e", "G": "#58a673", "C": "#b4b1ac"}
# By the number of colours.
_TIERS = {
    1: ("Starting relic", "#5f6468"),
    2: ("Two colours", "#9a5b2a"),
    3: ("Three colours", "#3f6486"),
    4: ("Four colours", "#a07c12"),
    5: ("Five colours", "#6b3d8a"),
}
# A sheet turned on its long edge has its columns the other way round. The backs have no ink near
# their edges, so that a printer's drift marks no card.
_STYLE = """
@page { margin: 6mm; }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { font-family: Georgia, "Times New Roman", serif; color: #16130f; }
section { display: grid; grid: repeat(3, 88mm) / repeat(3, 63mm); width: 189mm; margin: 0 auto; }
section + section { break-before: page; }
.mana { width: 1.05em; height: 1.05em; vertical-align: -.17em; }
.fronts article { display: flex; flex-direction: column; gap: 1mm; padding: 2.6mm; border: .3mm solid #000;
                  overflow: hidden; overflow-wrap: anywhere; }
.fronts article > * { background: #fffdf7; border: .2mm solid #000; border-radius: 1.2mm;
                      padding: 1mm 1.6mm; }
header { display: flex; align-items: center; gap: .3mm; }
header .mana { flex: none; width: 4.2mm; height: 4.2mm; }
h1 { flex: 1; font-size: 9.5pt; line-height: 1.05; }
p { flex: 1 0 auto; line-height: 1.17; }
p b, footer { font: bold 5.8pt sans-serif; letter-spacing: .04em; text-transform: uppercase; }
p b { display: block; }
footer { display: flex; justify-content: space-between; font-weight: normal; }
.backs { direction: rtl; }
.backs article { direction: ltr; display: grid; place-items: center; align-content: space-evenly; margin: 5mm;
                 border: 1.4mm double; border-radius: 4mm; font-size: 12pt; letter-spacing: .1em;
                 text-transform: uppercase; }
.backs svg { width: 38mm; fill: currentColor; }
"""


def _front(relic: Relic) -> str:
    inks = [_INK[color] for color in relic.id]
    frame = f"linear-gradient(100deg, {', '.join(inks * 2 if len(inks) == 1 else inks)})"
    # The type shrinks with the amount of text, so that the longest allowed still fits.
    points = min(9.0, 168 / len(relic.goal + relic.spell + relic.emblem) ** 0.5)
    return (
        f'<article style="background:{frame};font-size:{points:.1f}pt">'
        f"<header><h1>{escape(relic.name)}</h1>{''.join(map(symbol, relic.id))}</header>"
        f"<p><b>Goal</b>{with_symbols(relic.goal)}</p>"
        f"<p><b>Consume it</b>{with_symbols(relic.spell)}</p>"
        f"<p><b>Or keep it as an emblem</b>{with_symbols(relic.emblem)}</p>"
        f"<footer><span>All For One · {relic.id}</span><span>{relic.origin} relic</span></footer></article>"
    )


def _back(tier: int) -> str:
    """Returns a card's back, which has a ring with a gem for each colour."""
    name, ink = _TIERS[tier]
    gem = '<path d="M0-17.5l3.4 5.5-3.4 5.5-3.4-5.5z" transform="rotate({})"/>'
    return (
        f'<article style="color:{ink}"><b>All For One</b><svg viewBox="-20 -20 40 40">'
        '<circle r="12" fill="none" stroke="currentColor" stroke-width=".8"/>'
        + "".join(map(gem.format, range(0, 360, 360 // tier)))
        + f'<text y="3.6" font-size="10" text-anchor="middle" letter-spacing="0">{tier}</text></svg>'
        f"<span>{name}</span></article>"
    )


def sheet_html(relics: list[Relic]) -> str:
    pages = []
    for first in range(0, len(relics), CARDS_A_PAGE):
        cards = relics[first : first + CARDS_A_PAGE]
        pages += ['<section class="fronts">', *map(_front, cards), "</section>"]
        pages += ['<section class="backs">', *[_back(len(card.id)) for card in cards], "</section>"]
    return "\n".join([f"{OPENING}<style>{_STYLE}</style>", DEFINITIONS, *pages, "</html>\n"])
