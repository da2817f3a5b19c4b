"""Draws mana and tap symbols as inline SVG. The drawings are this project's own."""

import re
from html import escape

_RAY = '<path d="M10 1.6l1.5 3.6h-3z" transform="rotate({} 10 10)"/>'
# Each is a disc's colour, and a figure on a square of 20.
_DRAWINGS = {
    "W": ("#fbf6d5", '<circle cx="10" cy="10" r="3.7"/>' + "".join(map(_RAY.format, range(0, 360, 45)))),
    "U": (
        "#aadcf5",
        '<path d="M10 2.4c1.6 3.4 4.7 6.4 4.7 9.7a4.7 4.7 0 0 1-9.4 0c0-3.3 3.1-6.3 4.7-9.7z"/>',
    ),
    "B": (
        "#cbc2bf",
        '<path fill-rule="evenodd" d="M10 3.2c3.7 0 6 2.4 6 5.4 0 2.2-1 3.5-2.6 4.2v3.4h-1.6v-2h-1v2H9.2'
        "v-2h-1v2H6.6v-3.4C5 12.1 4 10.8 4 8.6c0-3 2.3-5.4 6-5.4zM7.4 7.4a1.6 1.6 0 1 0 .01 0zM12.6 7.4"
        'a1.6 1.6 0 1 0 .01 0zM10 10.6l-.9 1.8h1.8z"/>',
    ),
    "R": (
        "#f6a98e",
        '<path d="M10.4 2.2c0 3.6 5 5.2 5 9.8 0 2.6-1.6 4.4-3.6 5 1-2.2-.4-3.8-1.8-5.6-1.2 1.8-2.8 3.2'
        '-1.8 5.6-2-.6-3.6-2.4-3.6-5 0-2 .9-3.5 2-4.8.1 1.2.5 1.9 1.1 2.4C7.5 6.6 8.2 4 10.4 2.2z"/>',
    ),
    "G": (
        "#9bd3ae",
        '<circle cx="10" cy="6.4" r="3.6"/><circle cx="6.4" cy="9.6" r="3.1"/>'
        '<circle cx="13.6" cy="9.6" r="3.1"/><path d="M9 9h2v5.4l2 2.4H7l2-2.4z"/>',
    ),
    "C": (
        "#d4cfcb",
        '<path fill-rule="evenodd" d="M10 2.6l6.4 7.4-6.4 7.4L3.6 10zM10 6.4L6.9 10l3.1 3.6 3.1-3.6z"/>',
    ),
    "T": (
        "#d4cfcb",
        '<path d="M4 14.4C3 8 6.6 4.4 11.6 5.4l1-2.2 4 6-7 1.6 1-2.6C7.6 8 6.4 10.4 7.2 14.4z"/>',
    ),
}
_DISC = '<circle cx="10" cy="10" r="9.6" fill="{}" stroke="#000" stroke-width=".7"/>'

# A page that shows symbols has this once.
DEFINITIONS = (
    '<svg style="display:none">'
    + "".join(
        [
            f'<symbol id="{sign}" viewBox="0 0 20 20">{_DISC.format(disc)}{figure}</symbol>'
            for sign, (disc, figure) in _DRAWINGS.items()
        ]
    )
    + "</svg>"
)


def symbol(sign: str) -> str:
    """Returns the SVG for a colour, C or T. Any other sign is drawn as a generic cost."""
    if sign in _DRAWINGS:
        figure = f'<use href="#{sign}"/>'
    else:
        lettering = 'x="10" y="14.7" text-anchor="middle" font-family="sans-serif" font-size="13"'
        figure = f'{_DISC.format(_DRAWINGS["C"][0])}<text {lettering} font-weight="bold">{sign}</text>'
    return f'<svg class="mana" viewBox="0 0 20 20" role="img" aria-label="{sign}">{figure}</svg>'


def with_symbols(text: str) -> str:
    """Returns rules text as HTML, with its symbols drawn."""
    return re.sub(r"\{([WUBRGCTX]|\d\d?)\}", lambda found: symbol(found[1]), escape(text))
