"""Draws the marks of cards on a page of a PDF. Lengths are in millimetres, and y runs down."""

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from game.core.palette import INK
from game.dots.drawing import Figure, figures
from game.dots.faces import BLANK, HOLE_RADIUS, Face

EVEN_ODD = 0  # a fill mode

# The thin cross in a hole's opening, for aiming a hole punch. In cells.
_AIM = Figure(((-HOLE_RADIUS / 2, HOLE_RADIUS / 2), (-HOLE_RADIUS / 2j, HOLE_RADIUS / 2j)), None, INK, 0.01)


def figure(pdf: Canvas, shape: Figure) -> None:
    path = pdf.beginPath()
    for first, *rest in shape.loops:
        path.moveTo(first.real, first.imag)
        for point in rest:
            path.lineTo(point.real, point.imag)
        if shape.fill:
            path.close()
    pdf.setFillColor(HexColor(shape.fill or INK))
    pdf.setStrokeColor(HexColor(shape.stroke or INK))
    pdf.setLineWidth(shape.width)
    pdf.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill), fillMode=EVEN_ODD)


def mark(pdf: Canvas, letter: str, at: complex, cell: float, *, aimed: bool = False) -> None:
    """Draw a mark, storing each kind once in the file. An `aimed` hole gets a cross for the hole punch."""
    aimed = aimed and letter.islower()
    name = f"mark{ord(letter)}{'a' if aimed else ''}"
    if not pdf.hasForm(name):
        pdf.beginForm(name, -1, -1, 1, 1)
        pdf.setLineCap(1)
        pdf.setLineJoin(1)
        for shape in (*figures(letter), _AIM) if aimed else figures(letter):
            figure(pdf, shape)
        pdf.endForm()
    pdf.saveState()
    pdf.transform(cell, 0, 0, cell, at.real, at.imag)
    pdf.doForm(name)
    pdf.restoreState()


def of_face(pdf: Canvas, face: Face, corner: complex, cell: float, *, aimed: bool = False) -> None:
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            if letter != BLANK:
                mark(pdf, letter, corner + complex(x + 0.5, y + 0.5) * cell, cell, aimed=aimed)
