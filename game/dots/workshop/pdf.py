"""A deck as a PDF to print on both sides. ReportLab is slow to import, so import this only to export."""

import io
from functools import cache
from itertools import product
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.assets import ASSETS
from game.core.palette import INK
from game.dots.deck import Deck
from game.dots.drawing import Figure, figures
from game.dots.faces import BLANK, CORNER_RADIUS, HOLE_RADIUS, Face
from game.dots.workshop.editing import START, sides
from game.dots.workshop.sheets import CELL, GAP, PAPERS, Slot, lay_out

# What is left unpainted in a hole's opening, but for the mark that a punch is aimed at. In cells.
_AIM = Figure(((-HOLE_RADIUS / 2, HOLE_RADIUS / 2), (-HOLE_RADIUS / 2j, HOLE_RADIUS / 2j)), None, INK, 0.01)
_EVEN_ODD = 0
# In millimetres.
_HAIRLINE = 0.15
_CUT_MARK = (0.8, 3.2)  # from the card's corner
_FOOT = 7.5
_TYPE = 2.6


class Words(NamedTuple):
    """What is written on the sheets, in the player's language."""

    title: str
    front: str  # this and `back` hold {sheet} and {sheets}
    back: str
    advice: str
    start: str  # the start card's label; the others have their numbers


@cache
def _font() -> str:
    data = (ASSETS / "fonts" / "Nunito-Bold.ttf").read_bytes()
    pdfmetrics.registerFont(TTFont("Nunito", io.BytesIO(data)))
    return "Nunito"


def _figure(pdf: Canvas, figure: Figure) -> None:
    path = pdf.beginPath()
    for first, *rest in figure.loops:
        path.moveTo(first.real, first.imag)
        for point in rest:
            path.lineTo(point.real, point.imag)
        if figure.fill:
            path.close()
    pdf.setFillColor(HexColor(figure.fill or INK))
    pdf.setStrokeColor(HexColor(figure.stroke or INK))
    pdf.setLineWidth(figure.width)
    pdf.drawPath(path, stroke=bool(figure.stroke), fill=bool(figure.fill), fillMode=_EVEN_ODD)


def _mark(pdf: Canvas, letter: str, at: complex) -> None:
    """Each kind of mark is stored once in the file."""
    name = f"mark{ord(letter)}"
    if not pdf.hasForm(name):
        pdf.beginForm(name, -1, -1, 1, 1)
        pdf.setLineCap(1)
        pdf.setLineJoin(1)
        for figure in figures(letter) + (_AIM,) * letter.islower():
            _figure(pdf, figure)
        pdf.endForm()
    pdf.saveState()
    pdf.transform(CELL, 0, 0, CELL, at.real, at.imag)
    pdf.doForm(name)
    pdf.restoreState()


def _write(pdf: Canvas, words: str, at: complex, room: float) -> None:
    """A centred line, made smaller if it is wider than the room."""
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, at.real, at.imag)
    pdf.setFillGray(0.3)
    pdf.setFont(_font(), _TYPE * room / max(room, pdfmetrics.stringWidth(words, _font(), _TYPE)))
    pdf.drawCentredString(0, 0, words)
    pdf.restoreState()


def _face(pdf: Canvas, face: Face, centre: complex, label: str, *, outlined: bool) -> None:
    width, height = face.width * CELL, face.height * CELL
    corner = centre - complex(width, height) / 2
    pdf.setLineWidth(_HAIRLINE)
    if outlined:
        pdf.setStrokeGray(0.6)
        pdf.roundRect(corner.real, corner.imag, width, height, CORNER_RADIUS * CELL)
    pdf.setStrokeGray(0)
    near, far = _CUT_MARK
    for across, down in product((-1, 1), repeat=2):
        x, y = centre.real + across * width / 2, centre.imag + down * height / 2
        pdf.line(x + across * near, y, x + across * far, y)
        pdf.line(x, y + down * near, x, y + down * far)
    _write(pdf, label, complex(centre.real, corner.imag - GAP / 4), width - 2)
    for y, row in enumerate(face.rows):
        for x, letter in enumerate(row):
            if letter != BLANK:
                _mark(pdf, letter, corner + complex(x + 0.5, y + 0.5) * CELL)


def _page(pdf: Canvas, slots: list[Slot], side: int, paper: str, foot: str, start: str) -> None:
    width, height = PAPERS[paper]
    pdf.transform(mm, 0, 0, -mm, 0, height * mm)  # millimetres, y down
    for slot in slots:
        label = start if slot.number == START else str(slot.number)
        # Cards are cut from the front. An outline on the back would show any slip of the printer.
        outlined = not side or not slot.card.can_be_cut
        _face(pdf, sides(slot.card)[side], slot.place(side, paper), label, outlined=outlined)
    _write(pdf, foot, complex(width / 2, height - _FOOT), width - 20)
    pdf.showPage()


def to_pdf(deck: Deck, paper: str, words: Words) -> bytes:
    """The deck and its start card on one of `PAPERS`: each page of fronts, and then their backs."""
    width, height = PAPERS[paper]
    file = io.BytesIO()
    pdf = Canvas(file, (width * mm, height * mm), pageCompression=1)
    pdf.setTitle(words.title)
    pdf.setAuthor("")
    pdf.setSubject(words.advice)
    pdf.setCreator("Dots & Elevens")
    pdf.setViewerPreference("PrintScaling", "None")
    pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    sheets = lay_out(deck, paper)
    for number, slots in enumerate(sheets, 1):
        for side, template in enumerate((words.front, words.back)):
            foot = " · ".join((words.title, template.format(sheet=number, sheets=len(sheets)), words.advice))
            _page(pdf, slots, side, paper, foot, words.start)
    pdf.save()
    return file.getvalue()
