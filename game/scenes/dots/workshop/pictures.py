"""The pictures that the workshop's screens share."""

from pygame import FRect, Surface

from game.core.palette import mix
from game.dots.faces import BLANK, CORNER_RADIUS, HOLE_RADIUS, Face
from game.scenes.dots import art
from game.ui.art import paper
from game.ui.controls import Gui
from game.ui.painting import paint as painting
from game.ui.painting.cache import cached
from game.ui.rects import around, centre

_MANY_CELLS = 20  # a larger face is quicker to assemble from its marks than to render whole
_SQUARE = 40  # the side of a square of the mat's grid


def _mosaic(face: Face, cell: int, fill: str, edge: str) -> Surface:
    """A face pasted together from the pictures of its marks."""
    style = painting.BoxStyle(fill=fill, border=edge)
    card = painting.box(face.width * cell, face.height * cell, round(CORNER_RADIUS * cell), style)
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            card.blit(cached(art.mark, letter, cell), (x * cell, y * cell))
    return card


def thumbnail(ui: Gui, face: Face, at: complex, cell: float, angle: float = 0.0) -> None:
    if face.width * face.height > _MANY_CELLS and not angle:
        shown = ui.art(at, _mosaic, face, max(1, int(cell * ui.scale)), ui.theme.white, ui.theme.edge)
    else:
        shown = ui.art(at, art.card, face, round(cell * ui.scale, 1), angle, art.TOP)
    if not shown and not angle:
        ui.box(around(at, face.width * cell, face.height * cell), ui.theme.white, CORNER_RADIUS * cell)


def _eraser(size: int) -> Surface:
    body = paper.raised(paper.rounded_box(0, 0, 78, 38, 8), paper.ROSE, lift=2.6)
    body += paper.raised(paper.rounded_box(13, 0, 54, 41, 4), paper.TEAL) + paper.flat(
        paper.rounded_box(13, 0, 54, 11, 0), paper.CREAM
    )
    return paper.render_square(size, paper.placed(body, 2, -2, 1, -35))


def _pencil(size: int) -> Surface:
    body = paper.raised("M-8,-34H8V24L0,46L-8,24Z", paper.CREAM, lift=2.6)
    body += paper.flat(paper.rounded_box(0, -5, 16, 58, 0), paper.GOLD)
    body += paper.flat(paper.rounded_box(5, -5, 6, 58, 0), paper.OLD_GOLD) + paper.flat(
        "M-3.3,37H3.3L0,46Z", paper.PEN
    )
    body += paper.raised("M-8,-34v-5a8,8 0 0 1 16,0v5Z", paper.ROSE)
    return paper.render_square(size, paper.placed(body, turn=38))


def _scissors(size: int) -> Surface:
    blade = paper.raised("M-4,5Q-7,-22 0,-46Q6,-20 4,7Z", mix(paper.SNOW, paper.NAVY, 0.3))
    half = blade + paper.raised_line("M0,6V17" + paper.oval(4, 28, 9, 11), paper.CORAL, 5.5)
    return paper.render_square(
        size, paper.with_mirror(paper.placed(half, turn=-20)) + paper.flat(paper.oval(0, 0, 2.6), paper.NAVY)
    )


def pencil(ui: Gui, tip: complex, size: float) -> None:
    ui.art(tip + (0.28 - 0.36j) * size, _pencil, ui.px(size))


def scissors(ui: Gui, at: complex, size: float) -> None:
    ui.art(at, _scissors, ui.px(size))


def brush(ui: Gui, letter: str, at: complex, size: float) -> None:
    """Draw one mark, or the eraser. A hole is dark, since the mat's green would look like a dot."""
    if letter == BLANK:
        ui.art(at, _eraser, ui.px(size))
        return
    if letter.islower():
        ui.disc(at, size * HOLE_RADIUS, mix(ui.theme.table, ui.theme.black, 0.6))
    ui.art(at, art.mark, letter, ui.px(size))


def sketch(ui: Gui, face: Face, at: complex, cell: float) -> FRect:
    """Draw a large face mark by mark, so that an edit needs no new picture. Return its rectangle."""
    area = around(at, face.width * cell, face.height * cell)
    ui.box(area, ui.theme.white, CORNER_RADIUS * cell, shadow=6)
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            middle = complex(*area.topleft) + complex(x + 0.5, y + 0.5) * cell
            if letter == BLANK:
                ui.disc(middle, cell * 0.34, None, ui.theme.edge + "90", 1.5)
            else:
                brush(ui, letter, middle, cell)
    return area


def mat(ui: Gui, rect: FRect) -> None:
    """A cutting mat, ruled in squares from its middle."""
    theme, inner = ui.theme, rect.inflate(-16, -16)
    ui.box(rect, theme.table, 16, border=theme.outline)
    ruled = mix(theme.table, theme.white, 0.09)
    for half, across in ((inner.w / 2, True), (inner.h / 2, False)):
        for step in range(-int(half / _SQUARE), int(half / _SQUARE) + 1):
            at = centre(inner) + step * _SQUARE * (1 if across else 1j)
            ui.box(around(at, 1, inner.h) if across else around(at, inner.w, 1), ruled, 0)


def fold(ui: Gui, at: complex, height: float) -> None:
    """The dashed line about which a card is turned over."""
    count = int(height / 36)
    for step in range(-count, count + 1):
        ui.box(around(at + step * 18j, 3, 9), ui.theme.light + "90", 1.5)


def badge(ui: Gui, at: complex, colour: str, sign: str = "", radius: float = 13) -> None:
    """A sign on a disc: by default a tick."""
    ui.disc(at, radius, colour)
    if sign:
        ui.text(sign, around(at, 2 * radius, 2 * radius), radius * 1.3, ui.theme.on_accent)
    else:
        ui.icon("tick", at, radius * 1.3, ui.theme.on_accent)
