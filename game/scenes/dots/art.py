"""Pictures of Dots cards, rendered from SVG at the size and angle at which they are shown."""

import cmath
import math
from functools import cache, lru_cache

from pygame import Surface

from game.core.palette import COLOURS, circle
from game.dots.drawing import figures
from game.dots.faces import ACTIONS, CHALLENGE, CORNER_RADIUS, DOT_RADIUS, HOLE_RADIUS, Face
from game.ui.painting import paint
from game.ui.sprites import Look

# The styles of a card. TOP is the top card of the table, and any card in an illustration. CARRIED is a
# clear pane with only its holes and its action, so that nothing on it can be taken for a dot of the table.
HAND, CARRIED, LAID, TOP = "hand", "carried", "laid", "top"
CARRIED_ACTION = 0.6  # the size of its action, as a share of the usual one

PAPER = {HAND: "#fffdf8", CARRIED: "#ffffff2e", LAID: "#eee4d6", TOP: "#ffffff"}
_RIM = "#2a1208d0"
_SHADOW = 0.16  # the margin for it, in cells
_DEAD = f'<circle r="{DOT_RADIUS - 0.02}" fill="#c6c0b8" stroke="#a39a8e" stroke-width="0.025"/>'


@cache
def _mark(letter: str) -> str:
    parts = []
    for loops, fill, stroke, width in figures(letter):
        style = f'{paint.colour("fill", fill)} {paint.colour("stroke", stroke)} stroke-width="{width}"'
        parts.append(f'<path d="{paint.path_data(loops, closed=bool(fill))}" {style}/>')
    return "".join(parts)


def _outline(face: Face, grown: float = 0.0, drop: float = 0.0) -> str:
    r = CORNER_RADIUS + grown
    w, h = face.width - 2 * CORNER_RADIUS, face.height - 2 * CORNER_RADIUS
    bend = f"a{r} {r} 0 0 1"
    right, left = f"h{w}{bend} {r} {r}v{h}{bend} {-r} {r}", f"h{-w}{bend} {-r} {-r}v{-h}{bend} {r} {-r}"
    return f"M{-w / 2} {drop - h / 2 - r}{right}{left}Z"


def _cell(at: complex, letter: str, style: str, is_open: bool) -> str:
    if letter.islower() and not is_open:  # a filled hole is drawn as a dot with a ring
        ring = f'<circle r="0.42" fill="none" stroke="{COLOURS[letter.upper()]}" stroke-width="0.04"/>'
        body = _mark(letter.upper()) + ring
    else:
        body = _mark(letter)
    if letter in COLOURS and style == HAND:  # paler dots make the holes stand out
        body += f'<circle r="0.37" fill="{PAPER[HAND]}" fill-opacity="0.42"/>'
    if letter in ACTIONS and style == CARRIED:
        body = f'<g transform="scale({CARRIED_ACTION})">{body}</g>'
    return f'<g transform="translate({at.real} {at.imag})">{body}</g>'


@lru_cache(maxsize=256)
def _drawing(face: Face, style: str, framing: tuple[bool, ...] | None, dead: frozenset[complex]) -> str:
    opened = {hole.at for i, hole in enumerate(face.holes) if framing is None or framing[i]}
    holes = paint.path_data(circle(HOLE_RADIUS, at) for at in opened)
    body = ""
    if style == CARRIED:  # its white edge must show over white cards too
        body += f'<path d="{_outline(face)}" fill="none" {paint.colour("stroke", _RIM)} stroke-width="0.15"/>'
    else:
        shade = 'fill="none" stroke="#1c0900" stroke-opacity="0.1"'
        for width in (0.08, 0.16, 0.26):
            body += f'<path d="{_outline(face, 0, 0.03)}" {shade} stroke-width="{width}"/>'
    edge = (
        'stroke="#ffffff" stroke-width="0.06"'
        if style == CARRIED
        else 'stroke="#a48c74" stroke-width="0.025"'
    )
    body += f'<path d="{_outline(face)}{holes}" {paint.colour("fill", PAPER[style])} {edge}/>'
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            at = complex(x - (face.width - 1) / 2, y - (face.height - 1) / 2)
            if at in dead:
                body += f'<g transform="translate({at.real} {at.imag})">{_DEAD}</g>'
            elif letter != CHALLENGE and (style != CARRIED or letter.islower() or letter in ACTIONS):
                body += _cell(at, letter, style, at in opened)
    return body


def _picture(face: Face, cell: float, angle: float, body: str, margin: float) -> Surface:
    extent = face.extent(cmath.rect(1, math.radians(angle)))
    width, height = (2 * math.ceil((side / 2 + margin) * cell) for side in extent)
    frame = f"translate({width / 2} {height / 2}) rotate({angle}) scale({cell})"
    return paint.svg(
        width, height, f'<g transform="{frame}" stroke-linecap="round" stroke-linejoin="round">{body}</g>'
    )


def card(
    face: Face,
    cell: float,
    angle: float,
    style: str,
    framing: tuple[bool, ...] | None = None,
    dead: frozenset[complex] = frozenset(),
) -> Surface:
    """Paint a card with `cell` pixels to a cell.

    `framing` tells which holes of a laid card stay open, and `dead` which dots are grey. A +1 stays
    upright, or it would read as ×1. A carried card is painted without it, since its picture gets rotated.
    """
    body = _drawing(face, style, framing, dead)
    plus = face.action
    if plus and plus.letter == CHALLENGE and style != CARRIED:
        body += (
            f'<g transform="translate({plus.at.real} {plus.at.imag}) rotate({-angle})">{_mark(CHALLENGE)}</g>'
        )
    return _picture(face, cell, angle, body, 0.09 if style == CARRIED else _SHADOW)


def pin(cell: int, head: str, line: str) -> Surface:
    """A drawing pin, whose point is the picture's centre."""
    style = f'stroke="{line}" stroke-width="0.04" stroke-linejoin="round"'
    body = f'<ellipse cx="0.03" cy="0.02" rx="0.17" ry="0.09" fill="{line}" fill-opacity="0.4"/>'
    body += f'<g transform="rotate(24)"><path d="M-0.03 -0.25L0 0L0.03 -0.25Z" fill="#cfd4da" {style}/>'
    neck = "M-0.22 -0.24Q-0.2 -0.36 -0.1 -0.4L-0.08 -0.6H0.08L0.1 -0.4Q0.2 -0.36 0.22 -0.24Z"
    body += f'<path d="{neck}" fill="{head}" {style}/>'
    body += paint.rounded(-0.17, -0.72, 0.34, 0.13, 0.06, f'fill="{head}" {style}') + "</g>"
    return paint.svg(2 * cell, 2 * cell, f'<g transform="translate({cell} {cell}) scale({cell})">{body}</g>')


def halo(face: Face, cell: float, angle: float, colour: str) -> Surface:
    """A line round a card."""
    width = max(0.11, 3.5 / cell)
    path = f'<path d="{_outline(face, 0.06)}" fill="none"'
    lines = f'{path} stroke="#2a1208" stroke-opacity="0.7" stroke-width="{width * 1.5}"/>'
    lines += f'{path} {paint.colour("stroke", colour)} stroke-width="{width}"/>'
    return _picture(face, cell, angle, lines, 0.07 + width)


def mark(letter: str, cell: int) -> Surface:
    """One mark by itself, in a square cell."""
    frame = f"translate({cell / 2} {cell / 2}) scale({cell * 0.96})"
    return paint.svg(
        cell,
        cell,
        f'<g transform="{frame}" stroke-linecap="round" stroke-linejoin="round">{_mark(letter)}</g>',
    )


def level_dots(level: int) -> list[tuple[str, complex]]:
    """Return a coloured dot for each step of a puzzle's level, in centred rows of three, one unit apart."""
    lines = math.ceil(level / 3)
    dots = []
    for index, letter in enumerate("RYGBP"[:level]):
        line, column = divmod(index, 3)
        across = min(3, level - 3 * line)
        dots.append((letter, complex(column - (across - 1) / 2, line - (lines - 1) / 2)))
    return dots


def _card_of_height(
    face: Face, style: str, framing: tuple[bool, ...] | None, height: int, angle: float
) -> Surface:
    return card(face, height / face.height, angle, style, framing)


def look(face: Face, style: str = HAND, framing: tuple[bool, ...] | None = None) -> Look:
    return Look(face, _card_of_height, (face, style, framing))
