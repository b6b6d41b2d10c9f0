"""Draws marks and text on a page of a PDF. Lengths are in millimetres, and y runs down."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.assets import ASSETS
from game.core.palette import INK
from game.dots.drawing import Figure, figures
from game.dots.faces import BLANK, HOLE_RADIUS, Face
from game.dots.workshop.kit import BODY, Letters, Picture
from game.dots.workshop.sheets import PAPERS

EVEN_ODD = 0  # a fill mode

# The thin cross in a hole's opening, for aiming a hole punch. In cells.
_AIM = Figure(((-HOLE_RADIUS / 2, HOLE_RADIUS / 2), (-HOLE_RADIUS / 2j, HOLE_RADIUS / 2j)), None, INK, 0.01)
_LEADING = 1.3  # the distance between lines, as a multiple of the text's size
_SHRINK = 0.97  # the factor by which text that does not fit is made smaller at each try


@cache
def _font(name: str) -> str:
    data = (ASSETS / "fonts" / f"{name}.ttf").read_bytes()
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    return name


@contextmanager
def page(pdf: Canvas, paper: str) -> Iterator[None]:
    pdf.transform(mm, 0, 0, -mm, 0, PAPERS[paper][1] * mm)
    yield
    pdf.showPage()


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


def marks(pdf: Canvas, face: Face, corner: complex, cell: float, *, aimed: bool = False) -> None:
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            if letter != BLANK:
                mark(pdf, letter, corner + complex(x + 0.5, y + 0.5) * cell, cell, aimed=aimed)


def _width(words: str, size: float, font: str = BODY) -> float:
    return float(pdfmetrics.stringWidth(words, _font(font), size))


def line(
    pdf: Canvas,
    words: str,
    at: complex,
    room: float,
    size: float,
    *,
    font: str = BODY,
    colour: str = INK,
    centred: bool = True,
) -> None:
    """Draw one line, made smaller if it is wider than the room. `at` is on its baseline."""
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, at.real, at.imag)
    pdf.setFillColor(HexColor(colour))
    pdf.setFont(_font(font), size * room / max(room, _width(words, size, font)))
    (pdf.drawCentredString if centred else pdf.drawString)(0, 0, words)
    pdf.restoreState()


def mixed_line(
    pdf: Canvas, parts: Sequence[Letters | Picture], at: complex, room: float, size: float
) -> None:
    """Like `line`, for one of several fonts and pictures. It is centred."""
    widths = [part.width if isinstance(part, Picture) else _width(part.text, 1, part.font) for part in parts]
    size = min(size, room / sum(widths))
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, at.real, at.imag)
    pdf.setFillColor(HexColor(INK))
    x = -sum(widths) * size / 2
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, Picture):
            image = ImageReader(io.BytesIO(part.png))
            pdf.drawImage(image, x, -part.depth * size, width * size, part.height * size, mask="auto")
        else:
            pdf.setFont(_font(part.font), size)
            pdf.drawString(x, 0, part.text)
        x += width * size
    pdf.restoreState()


def _wrapped(words: str, width: float, size: float) -> list[str]:
    """Wrap at plain spaces only. ReportLab's wrapping would break at the no-break spaces of French."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and _width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(pdf: Canvas, words: str, corner: complex, room: complex, size: float) -> None:
    """Draw lines from the top left of a box, made smaller until they fit it."""
    while len(lines := _wrapped(words, room.real, size)) * size * _LEADING > room.imag:
        size *= _SHRINK
    for number, text in enumerate(lines):
        line(pdf, text, corner + (1 + number * _LEADING) * size * 1j, room.real, size, centred=False)
