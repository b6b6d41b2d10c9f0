"""The kit's first sheet: the rules and a ruler on its front, and how to make the cards on its back."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from game.core.palette import COLOURS, INK, WHITE, circle, mix
from game.core.printing import pen
from game.core.printing.paper import PAPERS, TITLE
from game.dots.drawing import Figure
from game.dots.faces import CORNER_RADIUS, HOLE_RADIUS, parse_face
from game.dots.workshop import marks
from game.dots.workshop.kit import Leaflet, Rule

RULER = 100  # millimetres

_INCH = 25.4
_MARGIN = 16.0
_MAX_RULE_HEIGHT = 44.0
_HEADING = mix(COLOURS["G"], INK, 0.5)
_EDGE = mix(INK, WHITE, 0.55)
_UNDER, _OVER = "RYG/BRY/GBR/YGB", "gBR/YRG/rYB/BGY"  # the second fits two cells to the right of the first
_TARGET = 30.0  # the alignment target's distance from the front's right edge, and from the bottom


def _card(pdf: Canvas, text: str, centre: complex, cell: float) -> None:
    """Draw a small card, through whose holes the page shows."""
    face = parse_face(text)
    corner = centre - complex(face.width, face.height) * cell / 2
    path = pdf.beginPath()
    path.roundRect(corner.real, corner.imag, face.width * cell, face.height * cell, CORNER_RADIUS * cell)
    for hole in face.holes:
        at = centre + hole.at * cell
        path.circle(at.real, at.imag, HOLE_RADIUS * cell)
    pdf.setFillColor(HexColor(WHITE))
    pdf.setStrokeColor(HexColor(_EDGE))
    pdf.setLineWidth(0.3)
    pdf.drawPath(path, stroke=True, fill=True, fillMode=marks.EVEN_ODD)
    marks.of_face(pdf, face, corner, cell)


def _example(pdf: Canvas, middle: complex) -> None:
    """Draw two cards, and then the second laid on the first."""
    cell = 8.5
    for text, x in ((_UNDER, -7.5), (_OVER, -2), (_UNDER, 4.5), (_OVER, 6.5)):
        _card(pdf, text, middle + (x + 0.5) * cell, cell)
    for sign, x in (("+", -4.25), ("=", 1.75)):
        pen.line(pdf, sign, middle + x * cell + 4j, 2 * cell, 13, font=TITLE, colour=_HEADING)


def _rule(pdf: Canvas, rule: Rule, corner: complex, room: complex) -> None:
    if len(rule.picture) == 1:
        marks.mark(pdf, rule.picture, corner + 7 + 7j, 15 if rule.picture.islower() else 18)
    else:
        _card(pdf, rule.picture, corner + 7 + 9.5j, 4.5)
    corner, room = corner + 18, room - 18
    pen.line(pdf, rule.title, corner + 4.5j, room.real, 5, font=TITLE, colour=_HEADING, centred=False)
    pen.paragraph(pdf, rule.words, corner + 6.2j, room - 6.2j, 3.6)


def _ruler(pdf: Canvas, zero: complex) -> None:
    """Draw a ruler with centimetres above a line, and inches below it."""
    ticks: list[tuple[float, float]] = [
        (x, -5.0 if x % 10 == 0 else -3.5 if x % 5 == 0 else -2.0) for x in range(RULER + 1)
    ]
    eighths = range(int(RULER / _INCH * 8) + 1)
    ticks += [(n * _INCH / 8, 4.0 if n % 8 == 0 else 2.8 if n % 4 == 0 else 1.6) for n in eighths]
    strokes = [(zero, zero + RULER), *((zero + x, zero + complex(x, length)) for x, length in ticks)]
    marks.figure(pdf, Figure(tuple(strokes), None, INK, 0.2))
    for x in range(0, RULER + 1, 10):
        pen.line(pdf, str(x // 10), zero + x - 6.2j, 8, 3)
    for inches in range(int(RULER / _INCH) + 1):
        pen.line(pdf, str(inches), zero + inches * _INCH + 7.4j, 8, 3)
    for unit, y in (("cm", -6.2), ("in", 7.4)):
        pen.line(pdf, unit, zero + complex(RULER + 3.5, y), 8, 3, centred=False)


def _target(pdf: Canvas, at: complex) -> None:
    rings = ((*ring, ring[0]) for ring in (circle(4, at), circle(8, at)))
    marks.figure(pdf, Figure((*rings, (at - 10, at + 10), (at - 10j, at + 10j)), None, INK, 0.4))


def draw(pdf: Canvas, paper: str, words: Leaflet) -> None:
    """Draw the leaflet on two pages, so that each later page of fronts still has its backs behind it."""
    width, height = PAPERS[paper]
    across, top, foot = width - 2 * _MARGIN, 82.0, height - 50
    with pen.page(pdf, height):
        pen.line(pdf, words.title, complex(width / 2, 25), across, 11, font=TITLE, colour=_HEADING)
        pen.line(pdf, words.motto, complex(width / 2, 34), across, 4.2)
        _example(pdf, complex(width / 2, 57))
        down = -(-len(words.rules) // 2)
        pitch = complex((across + 8) / 2, min(_MAX_RULE_HEIGHT, (foot - top) / down))
        for index, rule in enumerate(words.rules):
            corner = complex(_MARGIN + index // down * pitch.real, top + index % down * pitch.imag)
            _rule(pdf, rule, corner, pitch - 8 - 3j)
        _ruler(pdf, complex(_MARGIN + 2, height - _TARGET - 4))
        pen.paragraph(pdf, words.ruler, complex(_MARGIN, height - 24), complex(across - 32, 10), 3.4)
        _target(pdf, complex(width - _TARGET, height - _TARGET))
    with pen.page(pdf, height):
        pen.line(pdf, words.making, complex(width / 2, 30), across, 11, font=TITLE, colour=_HEADING)
        for index, step in enumerate(words.steps):
            at = complex(_MARGIN + 12, 56 + 32 * index)
            marks.figure(pdf, Figure((circle(6, at),), _HEADING))
            pen.line(pdf, str(index + 1), at + 2.5j, 10, 7, font=TITLE, colour=WHITE)
            pen.paragraph(pdf, step, at + 12 - 6.5j, complex(across - 30, 26), 5)
        _target(pdf, complex(_TARGET, height - _TARGET))
